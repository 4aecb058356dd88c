package scene

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// Extremes is the worst that a namespace's Machines have been at any moment.
type Extremes struct {
	// FewestReady counts the Machines that have a Node and are not being deleted.
	FewestReady, MostMachines, Created int
}

// WatchExtremes follows every change to the Machines, until the function that it returns is called.
func (s *Scene) WatchExtremes() func() Extremes {
	s.T.Helper()
	list, machines := &machinev1.MachineList{}, map[string]*machinev1.Machine{}
	check.NoError(s.T, s.Cluster.Client.List(s.Ctx, list, client.InNamespace(s.Namespace)))
	for i := range list.Items {
		machines[list.Items[i].Name] = &list.Items[i]
	}
	watcher, err := s.Cluster.Client.Watch(s.Ctx, list, &client.ListOptions{
		Namespace: s.Namespace, Raw: &metav1.ListOptions{ResourceVersion: list.ResourceVersion},
	})
	check.NoError(s.T, err)
	s.T.Cleanup(watcher.Stop)
	events := make(chan watch.Event, 1<<14)
	go func() {
		defer close(events)
		for event := range watcher.ResultChan() {
			events <- event
		}
	}()
	return func() Extremes {
		s.T.Helper()
		defer watcher.Stop()
		// The watch may lag, so it is read up to a change of our own.
		const end = "test/end-of-watch"
		s.Annotate(s.Machines()[0].Name, end, list.ResourceVersion)
		worst := Extremes{FewestReady: math.MaxInt}
		for event := range events {
			m, isMachine := event.Object.(*machinev1.Machine)
			check.True(s.T, isMachine, "the watch has failed: %v", event.Object)
			machines[m.Name] = m
			switch event.Type {
			case watch.Added:
				worst.Created++
			case watch.Deleted:
				delete(machines, m.Name)
			}
			worst.note(machines)
			if m.Annotations[end] == list.ResourceVersion {
				return worst
			}
		}
		s.T.Fatal("the watch has ended early")
		return worst
	}
}

func (e *Extremes) note(machines map[string]*machinev1.Machine) {
	ready := 0
	for _, m := range machines {
		if HasNode(m) {
			ready++
		}
	}
	e.FewestReady, e.MostMachines = min(e.FewestReady, ready), max(e.MostMachines, len(machines))
}

// HasNode is met by a Machine that is linked to a Node, and is not being deleted.
func HasNode(m *machinev1.Machine) bool { return m.Status.NodeRef != nil && m.DeletionTimestamp == nil }

// HasBase is met by a Machine whose spec names a base volume.
func HasBase(name string) Goal {
	return func(m *machinev1.Machine) bool {
		return v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil).Config.Volume.BaseVolumeID == name
	}
}

// OnHost is met by a Machine that was placed on a LibvirtHost.
func OnHost(name string) Goal {
	return func(m *machinev1.Machine) bool { return m.Labels[v1beta1.HostLabel] == name }
}

// AllMeet returns an error unless the Machines are spread over the hosts so, and each has a Node, is in its set, and
// meets a goal.
func (s *Scene) AllMeet(goal Goal, spread map[string]int) error {
	machines := s.Machines()
	for i := range machines {
		if m := &machines[i]; !HasNode(m) || !goal(m) || metav1.GetControllerOf(m).Kind != "MachineSet" {
			return errors.New(rig.Describe(m))
		}
	}
	if got := Spread(machines, v1beta1.HostLabel); !maps.Equal(got, spread) {
		return fmt.Errorf("the spread is %v, not %v", got, spread)
	}
	return nil
}

// MachineSet returns a MachineSet as it is now.
func (s *Scene) MachineSet(name string) *machinev1.MachineSet {
	s.T.Helper()
	set := &machinev1.MachineSet{}
	check.NoError(s.T, s.Cluster.Client.Get(s.Ctx, client.ObjectKey{Namespace: s.Namespace, Name: name}, set))
	return set
}

// ChangeTemplate sets fields of a MachineSet's providerSpec, which are given as JSON.
func (s *Scene) ChangeTemplate(name, fields string) {
	s.T.Helper()
	s.Kubectl("", "patch", "machineset", name, "--type=merge", "-p", `{"spec":{"template":{"spec":{"providerSpec":{"value":`+fields+`}}}}}`)
}

// SetRollout annotates a MachineSet with settings such as max-surge=2.
func (s *Scene) SetRollout(name string, settings ...string) {
	s.T.Helper()
	args := []string{"annotate", "--overwrite", "machineset", name}
	for _, setting := range settings {
		args = append(args, v1beta1.Group+"/"+setting)
	}
	s.Kubectl("", args...)
}

// RolloutSays returns an error unless a set's condition MachinesUpToDate, as "status reason: message", holds all the
// texts.
func (s *Scene) RolloutSays(name string, texts ...string) error {
	c := cmp.Or(conditions.Get(s.MachineSet(name), replacement.UpToDateCondition), &machinev1.Condition{})
	return holdsAll(fmt.Sprintf("%s %s: %s", c.Status, c.Reason, c.Message), texts)
}

// DrainSays is RolloutSays for a host's condition Drained, which must be current.
func (s *Scene) DrainSays(name string, texts ...string) error {
	host := s.Host(name)
	c := meta.FindStatusCondition(host.Status.Conditions, fleet.DrainedCondition)
	if c == nil || c.ObservedGeneration != host.Generation {
		return fmt.Errorf("host %s has no current condition %s", name, fleet.DrainedCondition)
	}
	return holdsAll(fmt.Sprintf("%s %s: %s", c.Status, c.Reason, c.Message), texts)
}

func holdsAll(got string, texts []string) error {
	if slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(got, text) }) {
		return fmt.Errorf("the condition says %q, not %q", got, texts)
	}
	return nil
}

// IsOutOfService reports whether a Node has the out-of-service taint.
func (s *Scene) IsOutOfService(node string) bool {
	s.T.Helper()
	return strings.Contains(s.Kubectl("", "get", "node", node, "-o", "jsonpath={.spec.taints}"), corev1.TaintNodeOutOfService)
}
