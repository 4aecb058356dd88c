package replacement

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// drawModel returns a set with any budgets, and a check that they hold.
func drawModel(t *rapid.T, settings ...string) (*model, func()) {
	replicas, surge := rapid.IntRange(1, 9).Draw(t, "replicas"), rapid.IntRange(0, 3).Draw(t, "surge")
	unavailable := rapid.IntRange(oneIf(surge == 0), 3).Draw(t, "unavailable")
	w := newModel(replicas, append(settings, MaxSurgeAnnotation, fmt.Sprint(surge), MaxUnavailableAnnotation, fmt.Sprint(unavailable))...)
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
		check.Equal(t, w.Status(time.Time{}), Status{Desired: replicas, Machines: replicas, Ready: replicas, Reason: Complete, UpToDate: true})
		// After a crash between two promotions, another process may delete the other old Machine, whose surge Machine is then wasted.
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
			check.Equal(t, names(w.where(func(m *Machine) bool { return MetadataOf(m) == Metadata{Outdated: true} })), []string{"m01", "m02", "m03"})
			check.Equal(t, w.created, 3)
			check.Equal(t, w.Status(time.Time{}).Reason, reason)
		})
	}
}

func TestATemplateThatIsInvalidReplacesNothing(t *testing.T) {
	w := newModel(2, StrategyAnnotation, RollingUpdate, MaxUnavailableAnnotation, "1")
	w.changeImage("")
	plan := w.Plan(false)
	check.Equal(t, len(plan.Delete)+len(plan.Replace), 0)
	check.Contains(t, w.Status(time.Time{}).Message, "spec.template.spec.providerSpec.value.volume")
}

func TestAnotherProcessIsOnlyToldOfOutdatedMachinesIfNoOneElseChooses(t *testing.T) {
	annotated := func(change func(*model)) (count int) {
		w := newModel(3)
		w.changeImage("new")
		change(w)
		for _, want := range w.Plan(true).Update {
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
