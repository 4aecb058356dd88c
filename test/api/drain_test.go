package api

import (
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/resource"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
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
	w.awaitDrainOfA("False Blocked", "single is left", "no MachineSet would replace it",
		"MachineSet pinned has the uri of host a", "the rollout is paused")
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
	w.Until(func() error { return w.DrainSays("c", "False Blocked", "the rollout is paused") })
	extremes := w.WatchExtremes()
	w.SetRollout("workers", "rollout-paused-")
	w.awaitDrainOfA("False Blocked", "matches no schedulable host")
	w.ChangeTemplate("workers", twoCPUs)
	w.AwaitSome(3, isOutdated)
	w.awaitRollout("False RolloutNotEnabled", "0 to replace")
	check.Equal(t, extremes(), scene.Extremes{FewestReady: 3, MostMachines: 3})
}

func (w *world) drainA() {
	w.T.Helper()
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Drain = true })
}

func withDataDisk(spec *v1beta1.LibvirtMachineProviderConfig) *v1beta1.LibvirtMachineProviderConfig {
	spec.Disks = []v1beta1.Disk{{Name: "data", Size: new(resource.MustParse("1Mi"))}}
	return spec
}

// newDiskWorld has the MachineSet workers, which asks for replacement, with one Machine that has a data disk on the
// host a. The host b is empty.
func newDiskWorld(t *testing.T) (w *world, old string) {
	t.Helper()
	w = newFleetWorld(t)
	w.AddHost("a", w.host.URI)
	w.StartKubelets()
	w.Add(rig.MachineSet(w.Namespace, "workers", 1, withDataDisk(rig.AnyHost(rig.HaltImage))))
	old = w.AwaitSome(1, scene.HasNode)[0].Name
	w.SetRollout("workers", "on-drain=Replace")
	w.AddHost("b", w.addHost().URI)
	w.AwaitHost("b", "Connected")
	return w, old
}

func (w *world) awaitOnlyOn(host string) {
	w.T.Helper()
	w.Until(func() error { return w.AllMeet(scene.Any, map[string]int{host: 1}) })
}

func TestADrainLeavesADataDiskUntilItIsDisposable(t *testing.T) {
	w, old := newDiskWorld(t)
	extremes := w.WatchExtremes()
	w.SetRollout("workers", "disposable-disks=another")
	w.drainA()
	w.awaitDrainOfA("False Blocked", old+"_disk-data", replacement.DisposableAnnotation+"=data")
	w.awaitRollout("False Blocked", old+"_disk-data")
	check.Equal(t, extremes().Created, 0)

	w.SetRollout("workers", "disposable-disks=another, data")
	w.awaitDrainOfA("True Empty")
	w.awaitOnlyOn("b")
}

func TestARebalanceLeavesADataDiskThatARolloutNames(t *testing.T) {
	w, old := newDiskWorld(t)
	// The disk stays on the VM, whatever the spec says now.
	w.ChangeSpec(old, rig.AnyHost(rig.HaltImage))
	w.Annotate(old, replacement.RequestAnnotation, "true")
	w.awaitRollout("False Blocked", old+"_disk-data")

	w.SetRollout("workers", "rollout-paused=true", "rollout=RollingUpdate")
	w.awaitRollout("False Paused", "deleting their data disks ("+old+"_disk-data)")
	w.SetRollout("workers", "rollout-paused-")
	w.awaitRollout("True")
	check.True(t, w.Machines()[0].Name != old, "%s was not replaced", old)
}

func TestADrainHonoursThePauseOfAMachineAndOfItsSet(t *testing.T) {
	w, old := newDiskWorld(t)
	extremes := w.WatchExtremes()
	w.SetRollout("workers", "disposable-disks=*")
	w.Annotate(old, clusterv1.PausedAnnotation, "")
	w.drainA()
	w.awaitDrainOfA("False Blocked", "it is paused")
	w.awaitRollout("False Blocked", "it is paused")
	w.Kubectl("", "annotate", "machineset/workers", clusterv1.PausedAnnotation+"=")
	w.awaitRollout("False Paused")
	w.Change(old, func(m *machinev1.Machine) { delete(m.Annotations, clusterv1.PausedAnnotation) })
	w.awaitDrainOfA("False Blocked", "MachineSet workers is paused")
	check.Equal(t, extremes().Created, 0)
}

func TestADrainUnderANewNameEmptiesTheSameServer(t *testing.T) {
	w, _ := newDiskWorld(t)
	w.SetRollout("workers", "disposable-disks=*")
	w.Create("by-uri", rig.Spec(w.host.URI+"&mode=direct", rig.HaltImage))
	w.Await("by-uri", scene.Made)
	w.AddHost("renamed", w.host.URI+"&mode=auto", func(h *v1beta1.LibvirtHost) { h.Spec.Drain = true })
	w.Until(func() error { return w.DrainSays("renamed", "False Blocked: by-uri is left") })
	w.Delete("by-uri")
	w.Until(func() error { return w.DrainSays("renamed", "True Empty") })
	check.Equal(t, domainsOn(w.host), []int{0})
	w.awaitOnlyOn("b")
}

func TestAHostIsNotEmptyWhileAnotherManagersVMRuns(t *testing.T) {
	w := newFleetWorld(t)
	other := &world{Scene: scene.New(t, cluster), host: w.host}
	other.Options.Program = simManager
	other.Start()
	other.Create("theirs", other.spec())
	other.Await("theirs", scene.Made)
	w.AddHost("a", w.host.URI)
	w.drainA()
	w.awaitDrainOfA("False Blocked", "no Machine for there (theirs)")
	other.Delete("theirs")
	w.awaitDrainOfA("True Empty")
}

func TestOnlyAHostThatHasAnsweredIsEmpty(t *testing.T) {
	w := newFleetWorld(t)
	w.host.SetDown(true)
	w.AddHost("a", w.host.URI)
	w.drainA()
	w.awaitDrainOfA("False Blocked", "it does not answer")
	w.host.SetDown(false)
	w.awaitDrainOfA("True Empty")

	w.host.SetDown(true)
	w.AwaitHost("a", string(problem.HostUnreachable))
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Unschedulable = true })
	w.awaitDrainOfA("True Empty")
}

func TestUnknownNodesAreNotFreeToDelete(t *testing.T) {
	w, kubelets := newSetWorld(t, 1)
	kubelets.SetDown(scene.Any)
	w.SetRollout("workers", "rollout=RollingUpdate", "max-surge=0", "max-unavailable=1", "rollout-paused=true")
	w.ChangeTemplate("workers", twoCPUs)
	w.awaitRollout("0 of 3 Machines ready, 3 outdated")
	extremes := w.WatchExtremes()
	w.SetRollout("workers", "rollout-paused-")
	w.awaitRollout("False Progressing", "not known to be available")
	check.Equal(t, extremes(), scene.Extremes{FewestReady: 3, MostMachines: 3})

	kubelets.SetDown(func(*machinev1.Machine) bool { return false })
	w.awaitEach(1, hasTwoCPUs)
}

func TestReplaceInATemplateReplacesNothing(t *testing.T) {
	w, _ := newSetWorld(t, 1)
	extremes := w.WatchExtremes()
	w.Kubectl("", "patch", "machineset/workers", "--type=merge", "-p",
		`{"spec":{"replicas":4,"template":{"metadata":{"annotations":{"`+replacement.RequestAnnotation+`":"true"}}}}}`)
	w.awaitRollout("False InvalidSpec", "4 of 4 Machines ready", "would have every new Machine replaced again")
	check.Equal(t, extremes().Created, 1)
}

func TestReplacementsThatDoNotLastAreHalted(t *testing.T) {
	w, kubelets := newSetWorld(t, 1)
	kubelets.SetDown(hasTwoCPUs)
	extremes := w.WatchExtremes()
	w.SetRollout("workers", "rollout=RollingUpdate")
	w.ChangeTemplate("workers", twoCPUs)
	// A MachineHealthCheck would do this.
	w.Until(func() error {
		for _, m := range w.Machines() {
			if hasTwoCPUs(&m) {
				check.NoError(t, client.IgnoreNotFound(w.Cluster.Client.Delete(w.Ctx, &m)))
			}
		}
		return w.RolloutSays("workers", "False Halted", "after 5 replacements")
	})
	w.Manager.Kill()
	w.Start()
	w.Settle()
	check.Equal(t, extremes().Created, 5)

	kubelets.SetDown(func(*machinev1.Machine) bool { return false })
	w.SetRollout("workers", "replacements-")
	w.awaitEach(1, hasTwoCPUs)
}
