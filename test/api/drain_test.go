package api

import (
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) awaitDrainOfA(texts ...string) {
	w.T.Helper()
	w.Until(func() error { return w.DrainSays("a", texts...) })
}

func TestADrainNamesAndLeavesWhatNothingWouldReplace(t *testing.T) {
	w, _ := newSetWorld(t, 1)
	w.Create("single", w.spec())
	w.Add(rig.MachineSet(w.Namespace, "pinned", 1, w.spec()))
	w.AwaitSome(5, scene.HasNode)
	w.SetRollout("workers", "rollout-paused=true")
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Drain = true })
	w.awaitDrainOfA("False Blocked", "single is left, because no MachineSet would replace it", "MachineSet pinned has the uri of host a", "the rollout is paused")
	check.Equal(t, domainsOn(w.host), []int{3})

	w.SetRollout("workers", "rollout-paused-")
	w.AwaitSome(0, scene.OnHost("a"))
	check.Equal(t, domainsOn(w.host), []int{2})
	w.Scale("pinned", 0)
	w.Delete("single")
	w.awaitDrainOfA("True Empty")
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Drain = false })
	w.Eventually("the condition stays", func() bool { return len(w.Host("a").Status.Conditions) == 1 })
}

func TestDrainingEveryHostDeletesNothing(t *testing.T) {
	w, _ := newSetWorld(t, 1)
	w.SetRollout("workers", "rollout-paused=true", "max-unavailable=1")
	for _, name := range []string{"a", "b", "c"} {
		w.ChangeHost(name, func(s *v1beta1.LibvirtHostSpec) { s.Drain = true })
	}
	w.awaitDrainOfA("False Blocked", "matches no schedulable host")
	extremes := w.WatchExtremes()
	w.SetRollout("workers", "rollout-paused-")
	time.Sleep(2 * time.Second)
	check.Equal(t, extremes(), scene.Extremes{FewestReady: 3, MostMachines: 3})
}

func TestRetiringAHostThatAnswersDeletesItsVMs(t *testing.T) {
	w, _ := newSetWorld(t, 1)
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Retired = true })
	w.awaitDrainOfA("True Returned", "no old VMs")
	check.Equal(t, domainsOn(w.host), []int{0})
	w.AwaitSome(3, scene.HasNode)
}

func TestRetiringLeavesAControlPlaneThatHasNoMajorityElsewhere(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("a", w.host.URI)
	w.Create("single", rig.AnyHost(rig.HaltImage))
	w.Create("master", rig.AnyHost(rig.HaltImage))
	w.Change("master", func(m *machinev1.Machine) { m.Labels["machine.openshift.io/cluster-api-machine-role"] = "master" })
	w.AwaitSome(2, scene.Made)
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Retired = true })
	w.awaitDrainOfA("False Blocked: master is left, because its control plane has no majority")
	check.Equal(t, domainsOn(w.host), []int{1})
}
