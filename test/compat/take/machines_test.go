package take

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// TestMachines leaves Machines at each step of their creation, and an orphan.
func TestMachines(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "machines")
	check.NoError(t, w.Cluster.InstallIPAM(w.Ctx))
	host := w.startHost(rig.Lab)
	w.Start()
	w.AddHost(rig.Lab, host.URI(), scene.InZone("a"))

	w.addBooted(host)
	w.addAdopted(host)
	w.Create("orphan", rig.Spec(host.URI(), rig.HaltImage))
	w.Await("orphan", scene.Made)
	placed := rig.AnyHost("")
	placed.DomainMemory = 16
	placed.CloudInit = &v1beta1.CloudInit{}
	placed.Volume.Image = w.serveHaltImage()
	w.Create("placed", placed)
	w.Await("placed", scene.Made)
	w.addClaims(host)
	w.addHalfMade(host)
	w.savePages()
	w.addImporting(host)

	w.Manager.Kill()
	w.Abandon("orphan")
	w.save("ipaddressclaims", "ipaddresses.ipam.cluster.x-k8s.io")
	w.write("stored/machines/images.json", w.plugin().Run(t, "", "images", "-o", "json", "-n", w.Namespace).Stdout)
	w.saveCommands(string(rig.Encode(rig.AnyHost(rig.HaltImage)).Value.Raw),
		"status -o json", "explain adopted -o json", "check -f - -o json", "render -f -",
		"init "+host.URI()+" --pool lab --base halt -o json",
		"images --prune --dry-run -o json", "orphans --prune --dry-run -o json", "orphans --prune")
}

// addBooted boots a guest at an address that an earlier guest has a lease for, and gives it a Node.
func (w *world) addBooted(host *rig.Host) {
	w.T.Helper()
	w.Secret("ignition", `{"ignition":{"version":"3.2.0"}}`)
	spec := rig.Spec(host.URI(), rig.GuestImage)
	spec.NetworkInterfaceAddress = "192.168.126.20"
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: "ignition"}
	spec.Disks = []v1beta1.Disk{{Name: "data", Size: new(resource.MustParse("1Mi"))}}
	w.Create("earlier", spec)
	w.Await("earlier", scene.Addressed)
	w.virsh(host, "destroy", "earlier")
	w.Delete("earlier")
	w.Create("made", spec)
	w.Add(rig.ReadyNode(w.Await("made", scene.Addressed)))
	w.Await("made", scene.InPhase(machinev1.PhaseRunning))
}

// addAdopted takes over a domain that was defined with virsh.
func (w *world) addAdopted(host *rig.Host) {
	w.T.Helper()
	id := uuid.NewString()
	domain := fmt.Sprintf(`<domain type='qemu'><name>adopted</name><uuid>%s</uuid><memory unit='MiB'>16</memory>
		<os><type>hvm</type></os><devices>
		<disk type='file'><driver type='qcow2'/><source file='%s/adopted'/><target dev='vda'/></disk>
		<interface type='network'><mac address='52:54:00:12:34:0b'/><source network='lab'/><model type='virtio'/></interface>
		</devices></domain>`, id, host.PoolDir())
	_, err := rig.Output(w.Ctx, domain, "virsh", "-c", host.URI(), "define", "/dev/stdin")
	check.NoError(w.T, err)
	w.virsh(host, "vol-create-as lab adopted 1M --format qcow2 --backing-vol halt --backing-vol-format qcow2")
	w.virsh(host, "net-update", rig.Lab, "add", "ip-dhcp-host", "--live", "--config",
		"<host mac='52:54:00:12:34:0b' name='adopted' ip='192.168.126.11'/>")
	w.virsh(host, "start", "adopted")
	m := rig.Machine(w.Namespace, "adopted", rig.Spec(host.URI(), rig.HaltImage))
	m.Annotations = map[string]string{v1beta1.AdoptAnnotation: id}
	w.Add(m)
	w.Await("adopted", scene.Made)
}

// serve serves an image until the test ends.
func (w *world) serve(content string) (*rig.ImageServer, *v1beta1.Image) {
	server := rig.ServeImage([]byte(content))
	w.T.Cleanup(server.Close)
	w.replace(server.URL, "${IMAGE_SERVER}")
	return server, &v1beta1.Image{URL: server.URL + "/latest", SHA256: server.Image.SHA256}
}

func (w *world) serveHaltImage() *v1beta1.Image {
	w.T.Helper()
	_, image := w.serve(surface.ReadFile(w.T, rig.Path("bin", "guest", "halt.qcow2")))
	return image
}

// addClaims leaves one IPAddressClaim answered, and one not.
func (w *world) addClaims(host *rig.Host) {
	w.T.Helper()
	spec := rig.Spec(host.URI(), rig.HaltImage)
	spec.CloudInit = &v1beta1.CloudInit{}
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Network: rig.Lab, AddressesFromPools: scene.FromPool}}
	w.Create("claimed", spec)
	w.Create("claiming", spec)
	w.AnswerClaim("claimed-claim-0-0", "192.168.126.150/24", "192.168.126.1")
	w.Await("claimed", scene.Made)
	w.awaitText("machine.machine.openshift.io/claiming", "claiming-claim-0-0")
}

// addHalfMade leaves a domain with its root disk. The pool of its data disk is read-only.
func (w *world) addHalfMade(host *rig.Host) {
	w.T.Helper()
	w.shell(host, `mount --bind -o ro "$1" "$1"`, w.addPool("extra", host))
	spec := rig.Spec(host.URI(), rig.HaltImage)
	spec.Disks = []v1beta1.Disk{{Name: "data", PoolName: "extra", Size: new(resource.MustParse("1Mi"))}}
	w.Create("half-made", spec)
	w.awaitText("machine.machine.openshift.io/half-made", "Read-only")
}

// addImporting leaves a download that has stopped halfway.
func (w *world) addImporting(host *rig.Host) {
	w.T.Helper()
	spec := rig.Spec(host.URI(), rig.HaltImage)
	server, image := w.serve(strings.Repeat("disk", 1<<20))
	server.Stall.Store(true)
	spec.Volume = &v1beta1.Volume{PoolName: rig.Lab, Image: image}
	w.Create("importing", spec)
	w.Await("importing", scene.Waits(problem.ImportingImage, "50%"))
}

// savePages writes what the running manager serves.
func (w *world) savePages() {
	w.T.Helper()
	metrics, err := w.Manager.Get(w.Ctx, "/metrics")
	check.NoError(w.T, err)
	w.write("offered/metrics.txt", sortedLines(surface.Metrics(metrics)))
	status, err := w.Manager.Get(w.Ctx, "/statusz")
	check.NoError(w.T, err)
	w.write("offered/statusz.json", status)
}
