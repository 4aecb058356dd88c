package compat

import (
	"slices"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestTheManagerFinishesTheReleasesRolloutsAndDrains(t *testing.T) {
	inEachVersion(t, "day-two", func(t *testing.T, w *world) {
		var staying []string
		for _, m := range w.Machines() {
			if !metav1.HasAnnotation(m.ObjectMeta, "libvirtproviderconfig.openshift.io/replacing") {
				staying = append(staying, m.Name)
			}
		}
		extremes := w.WatchExtremes()
		w.Start()
		w.Until(func() error { return w.DrainSays("retired", "True Returned") })
		old, err := w.hosts["retired"].DomainByName(w.Ctx, "released")
		check.NoError(t, err)
		check.True(t, !old.Active(), "the retired host's old VM runs")

		for _, m := range w.Machines() {
			w.Change(m.Name, func(m *machinev1.Machine) { m.Spec.LifecycleHooks.PreTerminate = nil })
		}
		w.joinAll(5)
		for _, set := range []string{"surge", "handed-over", "delete-first", "drained"} {
			w.Until(func() error { return w.RolloutSays(set, "True") })
		}
		w.Until(func() error { return w.DrainSays("draining", "True Empty") })
		check.NoError(t, w.RolloutSays("paused", "False Paused"))
		for _, name := range staying {
			check.True(t, scene.HasNode(w.Get(name)), "%s has been replaced", name)
		}
		// Only the Machine that was deleted first had no replacement yet.
		check.Equal(t, extremes().Created, 1)

		w.expectPublishedValuesUpdated()
		w.expectCleanDeletion(slices.DeleteFunc(w.inventory(), func(item string) bool {
			return !strings.HasPrefix(item, "retired:")
		})...)
	})
}

// joinAll gives each new Machine a Ready Node, until there are only so many Machines, each with a Node and in a set.
func (w *world) joinAll(count int) {
	w.T.Helper()
	joined := map[string]bool{}
	w.Until(func() error {
		for _, m := range w.Machines() {
			if scene.Made(&m) && m.Status.NodeRef == nil && !joined[m.Name] {
				joined[m.Name] = true
				w.Add(rig.ReadyNode(&m))
			}
		}
		return w.AllMeet(scene.Any, map[string]int{"a": count})
	})
}

// expectPublishedValuesUpdated checks that the manager takes the release's values for its own, and not for a user's.
func (w *world) expectPublishedValuesUpdated() {
	w.T.Helper()
	w.Kubectl("", "patch", "machineset/prefetching", "--type=merge", "-p",
		`{"spec":{"template":{"spec":{"metadata":{"labels":{"tier":"new"}}}}}}`)
	w.Eventually("the autoscaler's labels are not updated", func() bool {
		return strings.Contains(w.MachineSet("prefetching").
			Annotations["capacity.cluster-autoscaler.kubernetes.io/labels"], "tier=new")
	})
	w.Kubectl("", "wait", "machineset/prefetching", "--for=condition=ImagePrefetched", "--timeout=170s")
	check.Equal(w.T, w.images.Downloads.Load(), 0)
}
