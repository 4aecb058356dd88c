package machineset

import (
	"cmp"
	"context"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/controller/machineset"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machinenode"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Loader reads what a plan needs. The manager gives it a cache, and the plugin the API server.
type Loader struct {
	// Node returns a Node, or nil if there is none.
	Node  func(name string) *corev1.Node
	Hosts Hosts
}

// cachedNodes is a Loader's Node function.
func cachedNodes(ctx context.Context, cache client.Reader) func(string) *corev1.Node {
	return func(name string) *corev1.Node {
		node := &corev1.Node{}
		// The cache only fails otherwise as the manager stops, and a Node that is not Ready lets nothing be deleted.
		if cache.Get(ctx, client.ObjectKey{Name: name}, node, client.UnsafeDisableDeepCopy) != nil {
			return nil
		}
		return node
	}
}

// IsOurs reports whether a MachineSet creates libvirt Machines.
func IsOurs(set *machinev1.MachineSet) bool {
	return set.DeletionTimestamp == nil && !v1beta1.IsForeign(set.Spec.Template.Spec.ProviderSpec.Value)
}

// ListMachines reads the Machines that may belong to a set.
func ListMachines(ctx context.Context, from client.Reader, set *machinev1.MachineSet) ([]machinev1.Machine, error) {
	// In this order, a Machine that is promoted in between is in both lists, and not in neither.
	surging, members := &machinev1.MachineList{}, &machinev1.MachineList{}
	err := cmp.Or(from.List(ctx, surging, client.InNamespace(set.Namespace), client.HasLabels{replacement.SurgeKey}),
		from.List(ctx, members, client.InNamespace(set.Namespace), client.MatchingLabels(set.Spec.Selector.MatchLabels)))
	return append(members.Items, slices.DeleteFunc(surging.Items, func(surge machinev1.Machine) bool {
		return slices.ContainsFunc(members.Items, func(m machinev1.Machine) bool { return m.UID == surge.UID })
	})...), err
}

// Belongs reports whether a set owns a Machine and still selects it, or whether the Machine is to join the set.
func Belongs(set *machinev1.MachineSet) func(*machinev1.Machine) bool {
	selector, err := metav1.LabelSelectorAsSelector(&set.Spec.Selector)
	return func(m *machinev1.Machine) bool {
		name, uid := replacement.SetOf(m)
		// The name still holds after a restore from a backup.
		return name == set.Name &&
			(replacement.IsSurge(m) || (err == nil && uid == set.UID && selector.Matches(labels.Set(m.Labels))))
	}
}

// Load returns a set with those of the Machines that belong to it.
func (l Loader) Load(set *machinev1.MachineSet, machines []machinev1.Machine) replacement.Set {
	loaded, belongs := replacement.Set{MachineSet: set, Cause: l.Hosts.Cause(set)}, Belongs(set)
	for i := range machines {
		if !belongs(&machines[i]) {
			continue
		}
		m := replacement.MachineOf(set, &machines[i])
		m.OnDrainingHost = l.Hosts.drains(m.Machine) && l.Hosts.WhyNoHost(set, m.Machine) == "" &&
			!keepsItsVM(l.Hosts.CandidateOf(set, m.Machine))
		l.observe(m, set.Spec.MinReadySeconds)
		loaded.Machines = append(loaded.Machines, m)
	}
	return loaded
}

// observe fills in whether a Machine is available or down. Where the evidence is missing or Unknown, it is neither.
func (l Loader) observe(m *replacement.Machine, minReadySeconds int32) {
	m.WaitingSince = m.CreationTimestamp.Time
	// A Node stays Ready for most of a minute after its guest has stopped.
	running := conditions.Get(m.Machine, v1beta1.InstanceRunning)
	if running != nil && running.Status == corev1.ConditionFalse {
		m.Down, m.WaitingSince = true, running.LastTransitionTime.Time
		return
	}
	if m.Status.NodeRef == nil {
		m.Down = !v1beta1.IsMade(m.Machine)
		return
	}
	node := l.Node(m.Status.NodeRef.Name)
	if node == nil || !machinenode.Owns(m.Machine, node) {
		return
	}
	ready := machineset.GetReadyCondition(&node.Status)
	if ready == nil {
		return
	}
	if ready.LastTransitionTime.After(m.WaitingSince) {
		m.WaitingSince = ready.LastTransitionTime.Time
	}
	isOutOfService := maintenance.StateOf(m).IsDisruptive() || maintenance.RequestOf(m).Resize
	m.Available = !isOutOfService && machineset.IsNodeAvailable(node, minReadySeconds, metav1.Now())
	m.Down = ready.Status == corev1.ConditionFalse
}

func keepsItsVM(c maintenance.Candidate) bool {
	return c.KeepsItsVM() || maintenance.Choose(c).Migrates()
}
