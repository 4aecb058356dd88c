package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// addUnmanagedVM makes a running VM as the archived provider and the installer did, and returns its UUID.
func (w *world) addUnmanagedVM(name string, n int) string {
	w.T.Helper()
	mac := fmt.Sprintf("52:54:00:12:34:%02x", n)
	w.virsh("vol-create-as", rig.Lab, name, "1M", "--format", "qcow2", "--backing-vol", rig.HaltImage, "--backing-vol-format", "qcow2")
	w.virsh("net-update", rig.Lab, "add", "ip-dhcp-host",
		fmt.Sprintf("<host mac='%s' name='%s' ip='192.168.126.%d'/>", mac, name, n), "--live")
	check.NoError(w.T, w.host.Define(w.Ctx, "define", &libvirtxml.Domain{
		Type: "qemu", Name: name, Memory: &libvirtxml.DomainMemory{Unit: "MiB", Value: 16},
		OS: &libvirtxml.DomainOS{Type: &libvirtxml.DomainOSType{Type: "hvm"}},
		Devices: &libvirtxml.DomainDeviceList{
			Disks: []libvirtxml.DomainDisk{{
				Driver: &libvirtxml.DomainDiskDriver{Type: "qcow2"},
				Source: &libvirtxml.DomainDiskSource{
					File: &libvirtxml.DomainDiskSourceFile{File: filepath.Join(w.host.PoolDir(), name)},
				},
				Target: &libvirtxml.DomainDiskTarget{Dev: "vda", Bus: "virtio"},
			}},
			Interfaces: []libvirtxml.DomainInterface{{
				MAC:    &libvirtxml.DomainInterfaceMAC{Address: mac},
				Source: &libvirtxml.DomainInterfaceSource{Network: &libvirtxml.DomainInterfaceSourceNetwork{Network: rig.Lab}},
			}},
		},
	}))
	w.virsh("start", name)
	return w.virsh("domuuid", name)
}

// addArchivedMachine creates a Machine as the archived provider left it. It has no UUID if it is half made.
func (w *world) addArchivedMachine(name, uuid string) {
	w.T.Helper()
	m := rig.Machine(w.Namespace, name, w.halt())
	m.Finalizers = []string{machinev1.MachineFinalizer}
	w.Add(m)
	m.Status.Phase = new(machinev1.PhaseProvisioning)
	if uuid != "" {
		m.Status.Phase = new(machinev1.PhaseProvisioned)
		m.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: "192.168.126.99"}}
		m.Status.ProviderStatus = &runtime.RawExtension{Raw: fmt.Appendf(nil,
			`{"kind":"LibvirtMachineProviderStatus","apiVersion":"libvirtproviderconfig.openshift.io/v1beta1",`+
				`"instanceID":%q,"instanceState":"Running","conditions":null}`, uuid)}
	}
	check.NoError(w.T, w.Cluster.Client.Status().Update(w.Ctx, m))
}

func TestTakeOver(t *testing.T) {
	w := newIdleWorld(t, lab)
	master := rig.ClusterID + "-master-0"
	uuids := map[string]string{}
	for i, name := range []string{"archived", master, "adopted", "deleted", "half-made", "half-made-deleted"} {
		uuids[name] = w.addUnmanagedVM(name, 11+i)
	}
	w.addArchivedMachine("archived", uuids["archived"])
	w.Create(master, w.halt())
	w.Create("adopted", w.halt())
	w.Annotate("adopted", v1beta1.AdoptAnnotation, strings.ToUpper(uuids["adopted"]))
	w.addArchivedMachine("deleted", uuids["deleted"])
	for _, name := range []string{"half-made", "half-made-deleted"} {
		w.virsh("destroy " + name + "; undefine " + name)
		w.addArchivedMachine(name, "")
	}
	w.BeginDelete("deleted")
	w.BeginDelete("half-made-deleted")
	runs := w.virsh("domid archived; domid adopted; domid " + master)

	w.Start()
	for _, name := range []string{"archived", master, "adopted"} {
		check.Equal(t, *w.Await(name, scene.Made).Spec.ProviderID, "libvirt:///"+uuids[name])
		check.Equal(t, len(w.inventory("name='"+name+"'")), 2)
	}
	check.Equal(t, w.virsh("domid archived; domid adopted; domid "+master), runs)
	check.Equal(t, rig.IP(w.Get("archived")), "192.168.126.99")
	w.Await("half-made", scene.Made)
	w.Delete("deleted")
	w.Delete("half-made-deleted")
	check.Equal(t, w.inventory("deleted"), nil)
}

func TestNameClashes(t *testing.T) {
	owner := newWorld(t)
	owner.Create("twin", owner.halt())
	owner.Await("twin", scene.Made)
	owner.addUnmanagedVM("unmanaged", 11)
	owner.virsh("destroy", "unmanaged")
	owner.AfterMachines(func() {
		owner.virsh(`undefine unmanaged --remove-all-storage; net-update lab delete ip-dhcp-host "<host ip='192.168.126.11'/>" --live`)
	})
	owner.addVolume("file", "precious")
	before := owner.virsh("dumpxml twin; dumpxml unmanaged")

	w := newWorld(t)
	for name, text := range map[string]string{
		"twin": "belongs to another Machine", "unmanaged": `domain "unmanaged"`, "file": `volume "file"`,
	} {
		w.Create(name, w.halt())
		m := w.Await(name, scene.Waits(problem.NameClash, text))
		check.Equal(t, rig.Status(m).InstanceState, "")
		w.Delete(name)
	}
	check.Equal(t, w.virsh("dumpxml twin; dumpxml unmanaged"), before)
}

func TestRestoreAndOrphans(t *testing.T) {
	// A manager that watches another namespace must find no orphan in this one.
	neighbour := newWorld(t)
	neighbour.Create("neighbour", neighbour.halt())
	neighbour.Await("neighbour", scene.Made)
	neighbour.Manager.Kill()
	neighbour.Options.Args = []string{"--orphan-policy=delete", "--orphan-grace-period=0s"}
	neighbour.Start()

	w := newWorld(t)
	w.Create("restored", w.halt())
	w.Create("lost", w.halt())
	backup := w.Await("restored", scene.Made)
	w.Await("lost", scene.Made)
	run := w.virsh("domid", "restored")
	w.Manager.Kill()
	w.Abandon("restored")
	w.Abandon("lost")
	m := rig.Machine(w.Namespace, "restored", w.halt())
	m.Spec.ProviderID = backup.Spec.ProviderID
	w.Add(m)

	w.Start("--orphan-grace-period=0s")
	w.Await("restored", scene.Made)
	w.Eventually("the orphan is not counted", func() bool { return w.Metric("mapi_libvirt_orphans") == 1 })
	check.Contains(t, w.Manager.Log(), "Found an orphan", `domain="lost"`)
	w.AwaitOrphanSearches()
	check.Equal(t, w.virsh("domstate", "lost"), "running")

	w.Manager.Kill()
	w.Start("--orphan-policy=delete", "--orphan-grace-period=1s")
	w.Eventually("the orphan stays", func() bool { return strings.Contains(w.Manager.Log(), "Removed the orphan") })
	check.Equal(t, w.inventory("lost"), nil)
	check.Equal(t, w.virsh("domid", "restored"), run)
}

func TestTwoManagersShareAHost(t *testing.T) {
	worlds := []*world{newWorld(t), newWorld(t)}
	for i := range 6 {
		w := worlds[i%2]
		w.Create(fmt.Sprint("m", i), w.halt())
	}
	ips := sets.New[string]()
	for _, w := range worlds {
		for _, m := range w.AwaitSome(3, scene.Made) {
			r := rig.Status(&m).Resources.Reservations[0]
			check.Equal(t, len(w.inventory(fmt.Sprintf("name='%s' ip='%s'", m.Name, r.IP))), 2)
			ips.Insert(r.IP)
		}
	}
	check.Equal(t, ips.Len(), 6)
	worlds[0].DeleteAll()
	check.Equal(t, len(worlds[1].inventory("dhcp lab live")), 3)
	check.Equal(t, worlds[1].inventory("domain "), []string{"domain m1", "domain m3", "domain m5"})
}

func TestADiskThatAnUnmanagedDomainGetsAtItsNextStartSurvives(t *testing.T) {
	w := newWorld(t)
	unmanaged := []string{"running", "stopped"}
	for i, name := range unmanaged {
		w.addUnmanagedVM(name, 11+i)
		w.AfterMachines(func() {
			w.virsh(fmt.Sprintf(`undefine %s --remove-all-storage; net-update lab delete ip-dhcp-host "<host ip='192.168.126.%d'/>" --live`,
				name, 11+i))
		})
		w.Create("for-"+name, w.halt())
	}
	w.virsh("destroy", "stopped")
	w.AfterMachines(func() { w.virsh("destroy", "running") })
	w.AwaitSome(2, scene.Made)

	for _, name := range unmanaged {
		w.virsh("attach-disk", name, filepath.Join(w.host.PoolDir(), "for-"+name), "vdb", "--config")
	}
	w.DeleteAll()
	check.Equal(t, w.inventory("volume lab/for-"), []string{"volume lab/for-running", "volume lab/for-stopped"})
}
