package replacement

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// drawModel returns a set with any budgets, and a check that they hold.
func drawModel(t *rapid.T, settings ...string) (*model, func()) {
	replicas, surge := rapid.IntRange(1, 9).Draw(t, "replicas"), rapid.IntRange(0, 3).Draw(t, "surge")
	unavailable := rapid.IntRange(oneIf(surge == 0), 3).Draw(t, "unavailable")
	w := newModel(replicas,
		append(settings, MaxSurgeAnnotation, fmt.Sprint(surge), MaxUnavailableAnnotation, fmt.Sprint(unavailable))...)
	w.standalone = rapid.Bool().Draw(t, "standalone")
	most := replicas + surge
	if !w.standalone && unavailable > 0 {
		// The MachineSet controller of another process replaces a deleted Machine before it has gone.
		most = math.MaxInt
	}
	return w, func() {
		check.True(t, w.ready() >= replicas-unavailable, "only %d are Ready", w.ready())
		check.True(t, len(w.Machines) <= most, "there are %d Machines", len(w.Machines))
	}
}

func TestARolloutKeepsItsBudgetsAndEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, budgets := drawModel(t, StrategyAnnotation, RollingUpdate)
		w.changeImage("new")
		w.run(t, budgets)
		replicas := Replicas(w.MachineSet)
		check.Equal(t, w.Status(time.Time{}), Status{
			Desired: replicas, Machines: replicas, Ready: replicas, Reason: Complete, UpToDate: true,
		})
		// After a crash between two promotions, another process may delete the other old Machine, whose surge Machine is then
		// wasted.
		check.True(t, w.created == 2*replicas || !w.standalone, "%d Machines were created", w.created)
		check.True(t, slices.Max(w.spread())-slices.Min(w.spread()) <= 1, "the spread is %v", w.spread())
	})
}

func TestADrainReplacesOnlyTheHostsMachines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, budgets := drawModel(t)
		w.draining = "a"
		onHost := w.spread()[0]
		w.run(t, budgets)
		spread := w.spread()
		check.Equal(t, w.created, Replicas(w.MachineSet)+onHost)
		check.True(t, spread[0] == 0 && slices.Max(spread)-slices.Min(spread[1:]) <= 1, "the spread is %v", spread)
	})
}

func TestABadImageSpendsTheBudgetsOnceAndCanBeTakenBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, budgets := drawModel(t, StrategyAnnotation, RollingUpdate)
		settings, _ := SettingsOf(w.MachineSet)
		w.badImage = true
		w.changeImage("bad")
		w.run(t, budgets)
		check.True(t, w.created <= Replicas(w.MachineSet)+settings.MaxSurge+settings.MaxUnavailable, "%d Machines were created", w.created)
		check.Equal(t, w.Status(time.Time{}.Add(defaultDeadline)).Reason, Progressing)
		check.Equal(t, w.Status(time.Time{}.Add(defaultDeadline+time.Second)).Reason, NodeNotReady)

		w.badImage = false
		w.changeImage(rapid.SampledFrom([]string{"old", "new"}).Draw(t, "image"))
		w.run(t, budgets)
		check.Equal(t, w.Status(time.Time{}).Reason, Complete)
	})
}

func TestNothingIsReplacedUnlessAskedFor(t *testing.T) {
	for reason, settings := range map[Reason][]string{
		NotEnabled:  nil,
		Paused:      {StrategyAnnotation, RollingUpdate, PausedAnnotation, "true"},
		InvalidSpec: {StrategyAnnotation, RollingUpdate, MaxSurgeAnnotation, "one"},
	} {
		rapid.Check(t, func(t *rapid.T) {
			w := newModel(3, settings...)
			w.changeImage("new")
			w.run(t, func() {})
			check.Equal(t, names(w.where(func(m *Machine) bool {
				return MetadataOf(m) == Metadata{Outdated: true}
			})), []string{"m01", "m02", "m03"})
			check.Equal(t, w.created, 3)
			check.Equal(t, w.Status(time.Time{}).Reason, reason)
		})
	}
}

func TestATemplateThatIsInvalidReplacesNothing(t *testing.T) {
	w := newModel(2, StrategyAnnotation, RollingUpdate, MaxUnavailableAnnotation, "1")
	w.changeImage("")
	plan := w.Plan(true)
	check.Equal(t, len(plan.Delete)+len(plan.Replace), 0)
	check.Contains(t, w.Status(time.Time{}).Message, "spec.template.spec.providerSpec.value.volume")
}

func TestAnotherProcessIsOnlyToldOfOutdatedMachinesIfNoOneElseChooses(t *testing.T) {
	annotated := func(change func(*model)) (count int) {
		w := newModel(3)
		w.changeImage("new")
		change(w)
		for _, want := range w.Plan(false).Update {
			count += oneIf(want.DeleteNext)
		}
		return count
	}
	check.Equal(t, []int{
		annotated(func(*model) {}),
		annotated(func(w *model) { w.Spec.DeletePolicy = "Newest" }),
		annotated(func(w *model) { w.Annotations = map[string]string{autoscalerAnnotation: "9"} }),
		annotated(func(w *model) { w.Machines[1].Annotations = map[string]string{DeleteAnnotation: "true"} }),
	}, []int{3, 0, 0, 0})
}

func TestARolloutEndsThoughOldMachinesBreakOrAreDeleted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, _ := drawModel(t, StrategyAnnotation, RollingUpdate)
		settings, _ := SettingsOf(w.MachineSet)
		w.standalone = true
		w.changeImage("new")
		w.run(t, func() {
			old := w.where(func(m *Machine) bool { return m.isMember() && m.Outdated })
			if len(old) > 0 && rapid.IntRange(0, 9).Draw(t, "fault") == 9 {
				m := rapid.SampledFrom(old).Draw(t, "victim")
				if w.beingReplaced().Has(m.UID) && rapid.Bool().Draw(t, "deleted") {
					remove(m)
				}
				w.broken[m], m.Available = true, false
			}
			live := w.where(func(m *Machine) bool { return m.DeletionTimestamp == nil })
			check.True(t, len(live) <= Replicas(w.MachineSet)+settings.MaxSurge, "there are %d Machines", len(live))
		})
		check.Equal(t, w.Status(time.Time{}).Reason, Complete)
	})
}

func TestASurgeMachineTakesThePlaceOfOneThatSomeoneDeletes(t *testing.T) {
	w := newModel(2, StrategyAnnotation, RollingUpdate)
	w.changeImage("new")
	surge := w.create(w.Machines[0].Machine)
	remove(w.Machines[0])
	check.Equal(t, names(w.Leaving()), []string{"m01"})
	check.Equal(t, names(w.Plan(true).Promote), []string{surge.Name})
	// The MachineSet controller of another process is already creating a new one.
	check.Equal(t, names(w.Plan(false).Delete), []string{surge.Name})
}

func TestASurgeMachineIsHiddenFromTheSetsSelectorUntilItIsPromoted(t *testing.T) {
	w := newModel(1)
	w.Spec.Selector.MatchLabels = map[string]string{machinev1.MachineClusterIDLabel: "lab", "set": "workers"}
	w.Spec.Template.Labels = labels.Merge(w.Spec.Selector.MatchLabels, labels.Set{"role": "ci"})
	m := NewSurgeMachine(w.MachineSet, w.Machines[0].Machine)
	check.Equal(t, m.Labels, map[string]string{machinev1.MachineClusterIDLabel: "lab", "role": "ci", SurgeKey: "uid"})
	check.Equal(t, len(m.OwnerReferences), 1)
	Promote(w.MachineSet, m)
	check.Equal(t, m.Labels, w.Spec.Template.Labels)
	check.True(t, len(m.OwnerReferences) == 1 && metav1.IsControlledBy(m, w) && len(m.Annotations) == 0, "it is %+v", m.ObjectMeta)
}

func TestMinReadySecondsDoNotCountForTheDeadline(t *testing.T) {
	w := newModel(1)
	w.Spec.MinReadySeconds, w.Machines[0].Available = 900, false
	check.Equal(t, w.Status(time.Time{}.Add(20*time.Minute)).Reason, Progressing)
	check.Equal(t, w.Status(time.Time{}.Add(26*time.Minute)).Reason, NodeNotReady)
}
