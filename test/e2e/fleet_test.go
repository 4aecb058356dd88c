package e2e

import (
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestSlowAMachineSetOverThreeHosts(t *testing.T) {
	hosts := map[string]*rig.Host{"a": lab, "b": newHost(t, rig.HostOptions{}), "c": newHost(t, rig.HostOptions{})}
	expectUnchanged(t, hosts["b"])
	expectUnchanged(t, hosts["c"])
	w := newIdleWorld(t, lab)
	w.StartStandalone()
	for name, host := range hosts {
		w.AddHost(name, host.URI())
	}
	spread := func(count int) map[string]int { return scene.Spread(w.AwaitSome(count, scene.Made), v1beta1.HostLabel) }
	w.Add(rig.MachineSet(w.Namespace, "workers", 9, rig.AnyHost(rig.HaltImage)))
	check.Equal(t, spread(9), map[string]int{"a": 3, "b": 3, "c": 3})
	check.Equal(t, len(w.inventory("domain ")), 3)
	w.Eventually("the host does not count its Machines", func() bool { return w.Host("a").Status.Machines == 3 })
	check.Contains(t, w.Kubectl("", "get", "libvirthosts", "-o", "wide"), "FREE MEMORY", "True    Connected   3 ", "x86_64")
	networkUUID := strings.TrimSpace(w.virsh("net-uuid", rig.Lab))
	check.Equal(t, w.Host("a").Status.Networks, []v1beta1.HostNetwork{
		{Name: rig.Lab, UUID: networkUUID, Active: true, Subnets: []string{rig.LabCIDR}, Forward: "nat"},
	})

	// Someone else's running domain fills b.
	other := &world{w.Scene, hosts["b"]}
	other.addUnmanagedVM("unmanaged", 11)
	w.AfterMachines(func() {
		other.virsh(
			`destroy unmanaged; undefine unmanaged --remove-all-storage; net-update lab delete ip-dhcp-host "<host ip='192.168.126.11'/>" --live`)
	})
	memory := w.Host("b").Status.Capacity[corev1.ResourceMemory]
	memory.Sub(resource.MustParse("70Mi"))
	w.ChangeHost("b", func(s *v1beta1.LibvirtHostSpec) { s.ReservedMemory = &memory })
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Unschedulable = true })
	check.NoError(t, hosts["c"].KillDaemon(w.Ctx))
	w.Scale("workers", 10)
	w.AwaitSome(1, scene.Waits(problem.NoHostFits, "0/3 hosts fit: 1 cordoned, 1 short of memory, 1 unreachable"))
	check.NoError(t, hosts["c"].StartDaemon(w.Ctx))
	check.Equal(t, spread(10), map[string]int{"a": 3, "b": 3, "c": 4})

	w.Add(&machinev1.MachineHealthCheck{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "workers"},
		Spec: machinev1.MachineHealthCheckSpec{
			UnhealthyConditions: []machinev1.UnhealthyCondition{{Type: corev1.NodeReady, Status: corev1.ConditionFalse}},
		},
	})
	victim := strings.TrimPrefix(w.inventory("domain ")[0], "domain ")
	w.virsh("destroy " + victim + "; undefine " + victim)
	w.AwaitSome(0, func(m *machinev1.Machine) bool { return m.Name == victim })
	check.Equal(t, spread(10), map[string]int{"a": 2, "b": 3, "c": 5})
}

func TestSlowZonesAndLimitsHoldThoughTheManagerDies(t *testing.T) {
	far := newHost(t, rig.HostOptions{})
	expectUnchanged(t, far)
	w := newIdleWorld(t, lab)
	w.StartStandalone()
	atMost := func(machines int32) func(*v1beta1.LibvirtHost) {
		return func(h *v1beta1.LibvirtHost) { h.Spec.MaxMachines = &machines }
	}
	// Two LibvirtHosts may name one hypervisor, and then the lower limit holds.
	w.AddHost("a1", lab.URI(), scene.InZone("a"), atMost(3))
	w.AddHost("a2", lab.URI(), scene.InZone("a"), atMost(4))
	w.AddHost("b", far.URI(), scene.InZone("b"), atMost(3))
	w.Add(rig.MachineSet(w.Namespace, "workers", 4, rig.AnyHost(rig.HaltImage)))
	check.Equal(t, scene.Spread(w.AwaitSome(4, scene.Made), "machine.openshift.io/zone"), map[string]int{"a": 2, "b": 2})

	w.Scale("workers", 8)
	w.Eventually("no create has begun", func() bool { return len(w.inventory("domain ")) > 2 })
	w.Manager.Kill()
	w.Start()
	check.Equal(t, scene.Spread(w.AwaitSome(6, scene.Made), "machine.openshift.io/zone"), map[string]int{"a": 3, "b": 3})
	w.AwaitSome(2, scene.Waits(problem.NoHostFits, "3 at maxMachines"))

	w.Kubectl("", "delete", "libvirthost", "b", "--wait=false")
	w.AwaitHost("b", "Deleting")
	w.Scale("workers", 0)
	w.Eventually("the host stays", func() bool { return !strings.Contains(w.Kubectl("", "get", "libvirthosts", "-o", "name"), "/b") })
}
