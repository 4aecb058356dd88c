package api

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/openshift/api/features"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/controller/machineset"
	"github.com/openshift/machine-api-operator/pkg/controller/nodelink"
	"k8s.io/component-base/featuregate"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/config"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

// newSetWorld has the MachineSet workers on the hosts a, b and c, with stand-in kubelets.
func newSetWorld(t *testing.T, perHost int, changes ...func(*v1beta1.LibvirtHost)) (*world, *scene.Kubelets) {
	t.Helper()
	w := newFleetWorld(t)
	for name, host := range map[string]*sim.Host{"a": w.host, "b": w.addHost(), "c": w.addHost()} {
		w.AddHost(name, host.URI, changes...)
	}
	kubelets := w.StartKubelets()
	w.Add(rig.MachineSet(w.Namespace, "workers", int32(3*perHost), rig.AnyHost(rig.HaltImage)))
	w.awaitEach(perHost, scene.Any)
	return w, kubelets
}

// awaitEach waits until each host has so many Machines, and all meet a goal.
func (w *world) awaitEach(count int, goal scene.Goal) {
	w.T.Helper()
	w.Until(func() error { return w.AllMeet(goal, map[string]int{"a": count, "b": count, "c": count}) })
}

func (w *world) awaitRollout(texts ...string) {
	w.T.Helper()
	w.Until(func() error { return w.RolloutSays("workers", texts...) })
}

// twoCPUs is a change of the template that takes no more memory.
const twoCPUs = `{"domainVcpu":2}`

func hasTwoCPUs(m *machinev1.Machine) bool {
	return v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil).Config.DomainVcpu == 2
}

func isOutdated(m *machinev1.Machine) bool { return m.Labels[replacement.OutdatedLabel] == "true" }

func TestASetShrinksByItsOutdatedMachinesAndThenEvenly(t *testing.T) {
	w, _ := newSetWorld(t, 2)
	w.ChangeTemplate("workers", twoCPUs)
	w.AwaitSome(6, isOutdated)
	w.awaitRollout("False RolloutNotEnabled", "6 outdated")
	// The policy Newest goes by creation times, which are in whole seconds.
	time.Sleep(time.Second)
	w.Scale("workers", 9)
	w.awaitEach(3, scene.Any)
	w.Scale("workers", 6)
	w.awaitEach(2, scene.Any)
	chosen := w.AwaitSome(3, hasTwoCPUs)[0].Name
	w.Annotate(chosen, replacement.DeleteAnnotation, "true")
	w.Settle()
	w.Scale("workers", 5)
	w.AwaitSome(5, scene.Any)
	w.AwaitSome(3, isOutdated)

	w.Kubectl("", "patch", "machineset/workers", "--type=merge", "-p", `{"spec":{"deletePolicy":"Newest","replicas":3}}`)
	w.AwaitSome(3, scene.Any)
	w.AwaitSome(3, isOutdated)
}

func TestAFullFleetSaysSoAndRollsWithMaxUnavailable(t *testing.T) {
	w, _ := newSetWorld(t, 1, withRoom(1))
	w.SetRollout("workers", "rollout=RollingUpdate")
	extremes := w.WatchExtremes()
	w.ChangeTemplate("workers", twoCPUs)
	w.awaitRollout("False NoRoomToSurge", "3 short of memory", "max-unavailable=1")
	w.AwaitEvent("workers", "Warning NoRoomToSurge")
	w.Settle()
	before := w.Writes()
	w.AwaitRolloutPolls()
	check.Equal(t, w.Writes(), before)

	w.SetRollout("workers", "max-unavailable=1")
	w.awaitEach(1, hasTwoCPUs)
	check.Equal(t, extremes(), scene.Extremes{FewestReady: 2, MostMachines: 4, Created: 3})
}

func TestARolloutWithoutSurgeWaitsForEachDeletion(t *testing.T) {
	w, _ := newSetWorld(t, 1)
	w.SetRollout("workers", "rollout=RollingUpdate", "max-surge=0", "max-unavailable=1")
	extremes := w.WatchExtremes()
	w.ChangeTemplate("workers", twoCPUs)
	w.awaitEach(1, hasTwoCPUs)
	w.awaitRollout("True")
	check.Equal(t, extremes(), scene.Extremes{FewestReady: 2, MostMachines: 3, Created: 3})
}

func TestAPodDisruptionBudgetHoldsARolloutUp(t *testing.T) {
	w, _ := newSetWorld(t, 1)
	// No controller gives this budget a status, so it allows no eviction.
	w.Kubectl("", "create", "poddisruptionbudget", "db", "--selector=run=db", "--min-available=1")
	w.Kubectl("", "run", "db", "--image=localhost/none")
	w.Kubectl("", "wait", "pod/db", "--for=condition=Ready", "--timeout=2m")
	held := w.Kubectl("", "get", "pod/db", "-o", "jsonpath={.spec.nodeName}")
	extremes := w.WatchExtremes()
	w.Annotate(held, replacement.RequestAnnotation, "true")
	w.awaitRollout("waiting for "+held+" to be deleted", "PodDisruptionBudget "+w.Namespace+"/db", "pod "+w.Namespace+"/db")
	w.SetRollout("workers", "rollout=RollingUpdate")
	w.ChangeTemplate("workers", twoCPUs)
	w.awaitRollout("3 outdated, 3 to replace", held)
	w.AwaitRolloutPolls()
	check.Equal(t, w.Kubectl("", "get", "pod/db", "-o", "jsonpath={.metadata.deletionTimestamp}"), "")
	w.AwaitSome(0, hasTwoCPUs)

	w.Kubectl("", "delete", "poddisruptionbudget/db")
	w.awaitEach(1, hasTwoCPUs)
	check.Equal(t, extremes(), scene.Extremes{FewestReady: 3, MostMachines: 4, Created: 4})
}

func TestScalingDuringARollout(t *testing.T) {
	w, kubelets := newSetWorld(t, 2)
	kubelets.SetDown(hasTwoCPUs)
	w.SetRollout("workers", "rollout=RollingUpdate", "max-surge=2")
	w.ChangeTemplate("workers", twoCPUs)
	w.AwaitSome(2, hasTwoCPUs)
	w.Scale("workers", 0)
	w.AwaitSome(0, scene.Any)
	kubelets.SetDown(isOutdated)
	w.Scale("workers", 3)
	w.awaitEach(1, hasTwoCPUs)
	w.awaitRollout("True")
}

// machine-api-operator runs the MachineSet controller in another process, which here is the test's.
func TestARolloutBesideAnotherMachineSetController(t *testing.T) {
	w := newIdleWorld(t)
	w.Grant(rig.HostsRole)
	w.Start()
	w.AddHost("a", w.host.URI)
	w.StartKubelets()
	w.runMachineSetController()
	w.Add(rig.MachineSet(w.Namespace, "workers", 3, rig.AnyHost(rig.HaltImage)))
	all := func(count int, goal scene.Goal) {
		w.Until(func() error { return w.AllMeet(goal, map[string]int{"a": count}) })
	}
	all(3, scene.Any)
	w.ChangeTemplate("workers", twoCPUs)
	w.Scale("workers", 5)
	all(5, scene.Any)
	w.AwaitSome(3, func(m *machinev1.Machine) bool { return replacement.MetadataOf(m).DeleteNext })
	w.Scale("workers", 4)
	all(4, scene.Any)
	w.AwaitSome(2, hasTwoCPUs)

	extremes := w.WatchExtremes()
	w.SetRollout("workers", "rollout=RollingUpdate")
	all(4, hasTwoCPUs)
	check.Equal(t, extremes(), scene.Extremes{FewestReady: 4, MostMachines: 5, Created: 2})
}

// runMachineSetController runs machine-api-operator's MachineSet and nodelink controllers as they are, until the
// Machines are gone.
func (w *world) runMachineSetController() {
	w.T.Helper()
	mgr, err := ctrlmanager.New(cluster.Config, ctrlmanager.Options{
		Scheme:     cluster.Client.Scheme(),
		Metrics:    metricsserver.Options{BindAddress: "0"},
		Controller: config.Controller{SkipNameValidation: new(true)},
		Cache:      cache.Options{DefaultNamespaces: map[string]cache.Config{w.Namespace: {}}},
	})
	check.NoError(w.T, err)
	gate := featuregate.NewFeatureGate()
	check.NoError(w.T,
		gate.Add(map[featuregate.Feature]featuregate.FeatureSpec{
			featuregate.Feature(features.FeatureGateMachineAPIMigration): {},
		}))
	check.NoError(w.T,
		errors.Join(machineset.Add(mgr, ctrlmanager.Options{}, gate), nodelink.Add(mgr, ctrlmanager.Options{})))
	ctx, cancel := context.WithCancel(w.Ctx)
	ended := make(chan error)
	go func() { ended <- mgr.Start(ctx) }()
	w.AfterMachines(func() {
		cancel()
		check.NoError(w.T, <-ended)
	})
}

func TestARefusedWriteIsReported(t *testing.T) {
	w, _ := newSetWorld(t, 1)
	w.Kubectl("", "create", "quota", "machines", "--hard=count/machines.machine.openshift.io=3")
	w.Kubectl("", "patch", "quota/machines", "--subresource=status", "--type=merge", "-p",
		`{"status":{"hard":{"count/machines.machine.openshift.io":"3"},"used":{"count/machines.machine.openshift.io":"3"}}}`)
	w.Eventually("the quota does not hold", func() bool {
		_, err := w.try(rig.Machine(w.Namespace, "probe", w.spec()))
		return err != nil
	})
	w.Annotate(w.Machines()[0].Name, replacement.RequestAnnotation, "true")
	w.awaitRollout("False Refused", "exceeded quota")
	w.Kubectl("", "delete", "quota/machines")
	w.awaitRollout("True")
}
