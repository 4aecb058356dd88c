package api

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestAPCIDeviceGoesToOneMachine(t *testing.T) {
	w := newFleetWorld(t)
	theirs := &libvirtxml.Domain{Name: "theirs", UUID: uuid.NewString()}
	check.NoError(t,
		theirs.Unmarshal(`<domain><devices><hostdev mode="subsystem" type="pci"><source><address domain="0" bus="1" `+
			`slot="0" function="1"/></source></hostdev></devices></domain>`))
	check.NoError(t, w.host.DefineDomain(w.Ctx, theirs))
	w.AfterMachines(func() { check.NoError(t, w.host.Act(w.Ctx, theirs.UUID, hypervisor.Undefine)) })
	w.AddHost("gpus", w.host.URI, func(h *v1beta1.LibvirtHost) {
		for bus := range 4 {
			h.Spec.PCIDevices = append(h.Spec.PCIDevices, v1beta1.PCIDevice{
				Name: "l4", GPU: true, Addresses: []string{fmt.Sprintf("0000:%02x:00.0", bus), fmt.Sprintf("0000:%02x:00.1", bus)},
			})
		}
	})
	w.AwaitHost("gpus", "Connected")
	spec := rig.AnyHost(rig.HaltImage)
	spec.PCIDevices = []v1beta1.PCIDeviceRequest{{Name: "l4"}}
	w.Add(rig.MachineSet(w.Namespace, "gpu", 2, spec))
	w.AwaitSome(2, scene.Made)
	check.Contains(t, w.Kubectl("", "get", "machineset", "gpu", "-o", "yaml"),
		`machine.openshift.io/GPU: "1"`, `gpu-count: "1"`)

	w.Manager.Kill()
	w.Start()
	w.Scale("gpu", 5)
	w.AwaitSome(3, scene.Made)
	w.AwaitSome(2, scene.Waits(problem.NoHostFits, "1 short of device l4"))
	domains, err := w.host.AllDomains(w.Ctx)
	check.NoError(t, err)
	var given []string
	for _, domain := range domains {
		given = append(given, domain.PCI...)
	}
	slices.Sort(given)
	check.Equal(t, given, []string{
		"0000:00:00.0", "0000:00:00.1", "0000:01:00.1", "0000:02:00.0", "0000:02:00.1", "0000:03:00.0", "0000:03:00.1",
	})
}

func TestAHostWhereTheGuestDoesNotStartIsLeft(t *testing.T) {
	w := newFleetWorld(t)
	failStarts(w.host, "Cannot get interface MTU on 'br0'")
	w.AddHost("a-first", w.host.URI)
	w.Create("a", rig.AnyHost(rig.HaltImage))
	w.Await("a", scene.Waits(problem.NoHostFits, "'br0'"))
	w.AddHost("b-second", w.addHost().URI)
	check.Equal(t, w.Await("a", scene.Made).Labels[v1beta1.HostLabel], "b-second")
	check.Equal(t, w.host.TakeCalls()["Start"], 1)
}

// fromPool returns a spec with one NIC on a bridge, and its address from IPAM.
func (w *world) fromPool() *v1beta1.LibvirtMachineProviderConfig {
	spec := w.spec()
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress, spec.CloudInit = "", "", &v1beta1.CloudInit{}
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0", AddressesFromPools: scene.FromPool, Gateway: "192.0.2.254"}}
	return spec
}

func TestClaimsAreReleased(t *testing.T) {
	w := newWorld(t)
	w.Create("waiting", w.fromPool())
	w.Create("made", w.fromPool())
	w.Await("waiting", scene.Waits(problem.WaitingForAddress, "waiting-claim-0-0"))
	w.AnswerClaim("made-claim-0-0", "192.0.2.9/24", "192.0.2.1")
	check.Equal(t, rig.IP(w.Await("made", scene.Made)), "192.0.2.9")
	iso, err := w.host.Download(w.Ctx, rig.Lab, "made_cloud-init", 0, 1<<20)
	check.NoError(t, err)
	check.Contains(t, string(iso),
		`"addresses":["192.0.2.9/24"],"routes":[{"to":"0.0.0.0/0","via":"192.0.2.254","metric":50}]`)

	w.ChangeSpec("waiting", rig.Spec("broken", rig.HaltImage))
	w.DeleteAll()
	check.Equal(t, w.Kubectl("", "get", "ipaddressclaims", "-o", "name"), "")
}

func TestDeletingTheLastWaiterEndsAnImport(t *testing.T) {
	w := newWorld(t)
	server := w.ServeImage(bytes.Repeat([]byte("disk"), 1<<20))
	server.Stall.Store(true)
	spec := w.spec()
	spec.Volume = &v1beta1.Volume{PoolName: rig.Lab, Image: &server.Image}
	w.Create("a", spec)
	w.Await("a", scene.Waits(problem.ImportingImage, "50%"))
	check.Equal(t, len(w.host.Inventory()), 2)
	w.Delete("a")
	w.Eventually("the partial image stays", func() bool { return len(w.host.Inventory()) == 1 })
	check.Equal(t, strings.Count(w.Events("a"), "ImportingImage"), 1)
}

func TestAnImportGoesThroughTheProxy(t *testing.T) {
	w := newIdleWorld(t)
	proxy := w.ServeImage(bytes.Repeat([]byte("disk"), 1<<10))
	w.Options.Env = []string{"HTTP_PROXY=" + proxy.URL, "NO_PROXY=", "no_proxy="}
	w.Start()
	w.AfterMachines(func() {
		stored, err := image.List(w.Ctx, w.host.Host)
		check.NoError(t, err)
		noOtherHost := image.Guard{InUse: func(context.Context, hypervisor.Volume) (string, error) { return "", nil }}
		check.NoError(t, image.Prune(w.Ctx, w.host.Host, stored[0], noOtherHost))
	})
	spec := w.spec()
	spec.Volume = &v1beta1.Volume{
		PoolName: rig.Lab, Image: &v1beta1.Image{URL: "http://images.invalid/latest", SHA256: proxy.Image.SHA256},
	}
	w.Create("a", spec)
	w.Await("a", scene.Made)
	check.Equal(t, proxy.Downloads.Load(), 1)
}

func TestAClaimThatCannotBeReleasedHoldsItsMachineUntilThatIsReleased(t *testing.T) {
	w := newWorld(t)
	w.Create("a", w.fromPool())
	w.AnswerClaim("a-claim-0-0", "192.0.2.9/24", "192.0.2.1")
	w.Await("a", scene.Made)

	// The IPAM provider's own webhook is down.
	w.Kubectl(fmt.Sprintf(
		`{"apiVersion":"admissionregistration.k8s.io/v1","kind":"ValidatingWebhookConfiguration","metadata":{"name":%[1]q},
		"webhooks":[{"name":"down.ipam.test","admissionReviewVersions":["v1"],"sideEffects":"None",
		"clientConfig":{"url":"https://127.0.0.1:1"},
		"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":%[1]q}},
		"rules":[{"apiGroups":["ipam.cluster.x-k8s.io"],"apiVersions":["*"],
		"resources":["ipaddressclaims"],"operations":["*"]}]}]}`,
		w.Namespace), "create", "-f", "-")
	w.Eventually("the webhook is not asked", func() bool {
		return w.tryPatch("ipaddressclaim", "a-claim-0-0", `{"metadata":{"finalizers":null}}`) != nil
	})

	w.BeginDelete("a")
	w.Await("a", scene.Says(v1beta1.InstanceDeleted, problem.Transient, `release IPAddressClaim "a-claim-0-0"`))
	w.Annotate("a", v1beta1.ReleaseAnnotation, "true")
	w.Delete("a")
	w.AwaitEvent("a", "an IPAddressClaim stays")
}
