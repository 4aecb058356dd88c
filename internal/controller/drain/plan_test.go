package drain

import (
	"fmt"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// scenario has what the first step says, and what carrying out all steps does.
type scenario struct {
	change func(*lab)
	says   string
	does   []string
}

func (s scenario) run(t *testing.T, setups ...func(*lab)) {
	l := newLab()
	for _, change := range append(setups, s.change) {
		change(l)
	}
	c := l.serve(t)
	steps := l.plan(t, c)
	check.Contains(t, steps[0].String(), s.says)
	runAll(t, c, steps)
	check.Equal(t, changes(t, c), s.does)
}

func asItIs(*lab) {}

func addDisk(l *lab) { l.m[0].vm.Spec.Disks = []v1beta1.Disk{{Name: "data"}} }

func disposable(disks string) func(*lab) {
	return func(l *lab) {
		addDisk(l)
		l.deployment.Annotations[replacement.DisposableAnnotation] = disks
	}
}

func TestADeploymentIsDrainedWithinItsBudget(t *testing.T) {
	deleted, detached := []string{"m0 deleted"}, []string{"m0 detached"}
	unknown := func(l *lab) { l.m[0].setAvailable("Unknown"); l.m[1].setAvailable("Unknown") }
	for name, s := range map[string]scenario{
		"one that can be spared is deleted": {asItIs, "as far as maxUnavailable allows", deleted},
		"two do not spend one budget":       {func(l *lab) { l.moveSecondToA() }, "deleted", deleted},
		"without a budget it is detached":   {func(l *lab) { l.maxUnavailable("0") }, "Machine first", detached},
		"a percentage is rounded down":      {func(l *lab) { l.maxUnavailable("33%") }, "Machine first", detached},
		"Available=Unknown frees nothing":   {unknown, "not known to be available (m1)", nil},
		"a guest that is off costs nothing": {func(l *lab) {
			l.moveSecondToA()
			l.m[0].powerOff()
			l.m[1].setAvailable("Unknown")
		}, "deleted", deleted},
		"a rollout goes first": {func(l *lab) {
			l.m[1].Status.Conditions = conditionOf(clusterv1.MachineUpToDateCondition, "False")
		}, "waits for a rollout", nil},
		"a data disk holds it":            {addDisk, "would destroy its data disks (m0_disk-data)", nil},
		"another disposable disk does so": {disposable("scratch"), "would destroy", nil},
		"a disposable disk does not":      {disposable("data"), "deleted", deleted},
		"it needs another host":           {func(l *lab) { l.b.Spec.Unschedulable = true }, "no schedulable host", nil},
		"it needs its failure domain":     {func(l *lab) { l.m[0].Spec.FailureDomain = "a" }, "failure domain", nil},
		"it needs an owner":               {func(l *lab) { l.m[0].OwnerReferences = nil }, "no MachineDeployment", nil},
	} {
		t.Run(name, func(t *testing.T) { s.run(t) })
	}
}

func TestAControlPlaneIsAskedToReplaceOneMachineAtATime(t *testing.T) {
	outdated := []string{"m0 outdated"}
	for name, s := range map[string]scenario{
		"one on the host":    {asItIs, "replaced by KubeadmControlPlane masters", outdated},
		"two on the host":    {func(l *lab) { l.moveSecondToA() }, "replaced by", outdated},
		"another is unknown": {func(l *lab) { l.m[2].setAvailable("Unknown") }, "available (m2)", nil},
		"another is missing": {func(l *lab) { l.m = l.m[:2] }, "finish another change", nil},
		"it has no template": {func(l *lab) { l.m[0].vm.Annotations = nil }, "would not replace it", nil},
	} {
		t.Run(name, func(t *testing.T) { s.run(t, (*lab).makeControlPlane) })
	}
}

func TestARetiredHostLosesOnlyMachinesThatCanBeSpared(t *testing.T) {
	deleted := []string{"m0 deleted"}
	for name, s := range map[string]scenario{
		"no budget holds a Machine":     {func(l *lab) { l.maxUnavailable("0") }, retireAction, deleted},
		"a VM with a data disk is kept": {addDisk, retireAction, []string{"m0 deleted", "m0 keeps its VM"}},
		"a Ready Node holds it": {func(l *lab) {
			l.m[0].Status.Conditions = conditionOf(clusterv1.MachineNodeReadyCondition, "True")
		}, nodeIsReady, nil},
		"two of three are a majority": {(*lab).makeControlPlane, retireAction, deleted},
		"one of three is none":        {func(l *lab) { l.makeControlPlane(); l.moveSecondToA() }, noQuorum, nil},
		"one of two is none":          {func(l *lab) { l.makeControlPlane(); l.m = l.m[:2] }, noQuorum, nil},
		"another retired host gives none": {
			func(l *lab) { l.makeControlPlane(); l.b.Spec.Retired = true }, noQuorum, nil,
		},
	} {
		t.Run(name, func(t *testing.T) { s.run(t, (*lab).retire) })
	}
}

func TestEveryFormOfPauseHoldsADrainAndARetirement(t *testing.T) {
	const annotation, moved = clusterv1.PausedAnnotation, "clusterctl.cluster.x-k8s.io/delete-for-move"
	paused := conditionOf(clusterv1.PausedCondition, "True")
	for name, pause := range map[string]func(*lab){
		"the Cluster's spec":                 func(l *lab) { l.cluster.Spec.Paused = new(true) },
		"the Cluster's annotation":           func(l *lab) { l.cluster.Annotations[annotation] = "" },
		"the Cluster's condition":            func(l *lab) { l.cluster.Status.Conditions = paused },
		"the LibvirtCluster's annotation":    func(l *lab) { l.infrastructure.Annotations[annotation] = "" },
		"the MachineDeployment's spec":       func(l *lab) { l.deployment.Spec.Paused = new(true) },
		"the MachineDeployment's annotation": func(l *lab) { l.deployment.Annotations[annotation] = "" },
		"the MachineSet's condition":         func(l *lab) { l.set.Status.Conditions = paused },
		"the Machine's annotation":           func(l *lab) { l.m[0].Annotations[annotation] = "" },
		"a move of the Machine":              func(l *lab) { l.m[0].Annotations[moved] = "" },
		"the LibvirtMachine's condition":     func(l *lab) { l.m[0].vm.Status.Conditions = paused },
	} {
		t.Run(name, func(t *testing.T) {
			s := scenario{pause, "is paused", nil}
			s.run(t)
			s.run(t, (*lab).retire)
		})
	}
}

func TestAPauseAfterThePlanStillHoldsTheMachine(t *testing.T) {
	for name, object := range map[string]func(*lab) client.Object{
		"of the Machine":           func(l *lab) client.Object { return l.m[0].Machine },
		"of the LibvirtMachine":    func(l *lab) client.Object { return l.m[0].vm },
		"of the MachineDeployment": func(l *lab) client.Object { return &l.deployment },
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab()
			c := l.serve(t)
			steps := l.plan(t, c)
			check.True(t, steps[0].run != nil, "nothing is planned: %s", steps[0])
			object(l).SetAnnotations(map[string]string{clusterv1.PausedAnnotation: ""})
			check.NoError(t, c.Update(t.Context(), object(l)))
			runAll(t, c, steps)
			check.Equal(t, changes(t, c), nil)
		})
	}
}

func TestUncordoningTakesBackWhatWasAskedFor(t *testing.T) {
	for name, tc := range map[string]struct {
		change func(*lab)
		asked  []string
	}{
		"of a MachineDeployment": {func(l *lab) { l.maxUnavailable("0") }, []string{"m0 detached"}},
		"of a control plane":     {(*lab).makeControlPlane, []string{"m0 outdated", "m0 goes first"}},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab()
			tc.change(l)
			c := l.serve(t)
			runAll(t, c, l.plan(t, c))
			runAll(t, c, l.plan(t, c))
			withdrawn := func() []string {
				plan, err := Planner{Cache: c, Server: c}.planFor(t.Context(), &l.a)
				check.NoError(t, err)
				check.NoError(t, plan.withdrawAll(t.Context(), c))
				return changes(t, c)
			}
			check.Equal(t, withdrawn(), tc.asked)
			l.a.Spec.Drain = false

			// Cluster API has created the first half of a replacement.
			vms := &v1alpha1.LibvirtMachineList{}
			check.NoError(t, c.List(t.Context(), vms))
			early := &v1alpha1.LibvirtMachine{ObjectMeta: metav1.ObjectMeta{
				Namespace: vms.Items[0].Namespace, Name: "early", Labels: vms.Items[0].Labels, CreationTimestamp: metav1.Now(),
			}}
			check.NoError(t, c.Create(t.Context(), early))
			plan, err := Planner{Cache: c, Server: c}.planFor(t.Context(), &l.a)
			check.NoError(t, err)
			check.Contains(t, fmt.Sprint(plan.withdrawAll(t.Context(), c)), "early has no Machine yet")
			check.Equal(t, changes(t, c), tc.asked)

			check.NoError(t, c.Delete(t.Context(), early))
			check.Equal(t, withdrawn(), nil)
		})
	}
}

func TestWhatBecomesOfAMachineOfTheMachineAPI(t *testing.T) {
	type objects struct {
		machine machinev1.Machine
		set     machinev1.MachineSet
		node    corev1.Node
	}
	spec := func(raw string) *runtime.RawExtension { return &runtime.RawExtension{Raw: []byte(raw)} }
	plain := func(*objects) {}
	disk := func(o *objects) { o.machine.Spec.ProviderSpec.Value = spec(`{"disks":[{"name":"data"}]}`) }
	paused := func(o *objects) { o.set.Annotations[replacement.PausedAnnotation] = "true" }
	alone := func(o *objects) { o.machine.OwnerReferences = nil }
	ready := func(o *objects) { o.node.Status.Conditions = []corev1.NodeCondition{{Type: "Ready", Status: "True"}} }
	master := func(o *objects) { o.machine.Labels["machine.openshift.io/cluster-api-machine-role"] = "master" }
	for name, tc := range map[string]struct {
		change          func(*objects)
		says            string
		retired, writes bool
	}{
		"a drain leaves it to its set":          {plain, "replaced by MachineSet old", false, false},
		"a drain needs a set":                   {alone, "no MachineSet would replace it", false, false},
		"a data disk holds a drain":             {disk, "would destroy its data disks", false, false},
		"a paused rollout holds a drain":        {paused, "is paused", false, false},
		"a retirement deletes it":               {plain, retireAction, true, true},
		"a paused rollout holds a retirement":   {paused, "is paused", true, false},
		"a Ready Node holds a retirement":       {ready, nodeIsReady, true, false},
		"the only master outlasts a retirement": {master, noQuorum, true, false},
	} {
		t.Run(name, func(t *testing.T) {
			o := &objects{}
			o.machine.ObjectMeta, o.set.ObjectMeta = named("old-0"), named("old")
			o.node.ObjectMeta = metav1.ObjectMeta{Name: "node"}
			o.machine.OwnerReferences = controlledBy("old", machinev1.GroupVersion.WithKind("MachineSet"))
			o.machine.Labels[v1beta1.HostLabel], o.machine.Spec.ProviderID = "a", new(providerID)
			o.machine.Status.NodeRef = &corev1.ObjectReference{Name: "node"}
			tc.change(o)
			l := newLab()
			l.m, l.others, l.a.Spec.Retired = nil, []client.Object{&o.machine, &o.set, &o.node}, tc.retired
			step := l.plan(t, l.serve(t))[0]
			check.Contains(t, step.String(), tc.says)
			check.Equal(t, step.run != nil, tc.writes)
		})
	}
}
