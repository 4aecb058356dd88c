package api

import (
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

// respelt returns another URI for a host, which only the host's UUID shows to be the same.
func respelt(host *sim.Host) string {
	const prefix = "qemu+unix:///system?socket="
	return prefix + "/." + host.URI[len(prefix):]
}

func TestDrainingTheOldNameKeepsTheReplacementOffTheServer(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	w.AddHost("old", w.host.URI)
	w.Add(rig.MachineSet(w.Namespace, "workers", 1, rig.AnyHost(rig.HaltImage)))
	w.AwaitSome(1, scene.HasNode)
	w.AddHost("new", respelt(w.host))
	check.Equal(t, w.AwaitHost("new", "Connected").Status.Machines, 1)
	w.ChangeHost("old", func(s *v1beta1.LibvirtHostSpec) { s.Drain = true })
	w.AwaitHost("new", "Cordoned: LibvirtHost "+w.Namespace+"/old is the same hypervisor")
	w.Create("single", rig.AnyHost(rig.HaltImage))
	w.Await("single", scene.Waits(problem.NoHostFits, "cordoned as "+w.Namespace+"/old"))
	w.Delete("single")

	spare := w.addHost()
	w.AddHost("spare", spare.URI)
	w.Until(func() error { return w.DrainSays("old", "True Empty") })
	check.Equal(t, domainsOn(w.host, spare), []int{0, 1})
}

func TestTwoServersWithOneFirmwareUUIDStayApart(t *testing.T) {
	w := newIdleWorld(t)
	twin := w.addHost()
	for name, host := range map[string]*sim.Host{"a": w.host, "b": twin} {
		host.ChangeFacts(func(h *hypervisor.Host) { h.UUID, h.Hostname = "03000200-0400-0500-0006-000700080009", name })
		w.AddHost(name, host.URI, func(h *v1beta1.LibvirtHost) { h.Spec.Unschedulable = name == "a" })
	}
	w.StartStandalone()
	w.Create("single", rig.AnyHost(rig.HaltImage))
	w.Await("single", scene.On("b"))
	for _, name := range []string{"a", "b"} {
		w.Eventually("the duplicate UUID is not reported", func() bool {
			return meta.IsStatusConditionFalse(w.Host(name).Status.Conditions, v1beta1.HostUUIDUnique)
		})
	}
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Drain = true })
	w.awaitDrainOfA("True Empty")
	check.Equal(t, domainsOn(w.host, twin), []int{0, 1})
}

func TestAMachineWithAURICountsAgainstItsNamespacesHost(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("a", w.host.URI, func(h *v1beta1.LibvirtHost) { h.Spec.MaxMachines = new(int32(1)) })
	byURI := rig.Spec(respelt(w.host), rig.HaltImage)
	w.Create("first", byURI)
	w.Await("first", scene.Made)
	w.Manager.Kill()
	w.Create("by-uri", byURI)
	w.Create("placed", rig.AnyHost(rig.HaltImage))
	w.Start()
	w.AwaitSome(2, scene.Waits(problem.NoHostFits, "at maxMachines"))
	w.Delete("first")
	w.AwaitSome(1, scene.Made)
	check.Equal(t, domainsOn(w.host), []int{1})
}
