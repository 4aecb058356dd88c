package rollout

import (
	"cmp"
	"context"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/controller/machineset"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hostselector"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machinenode"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Loader reads what a plan needs. The manager gives it a cache, and the plugin the API server.
type Loader struct {
	// Node returns a Node, or nil if there is none.
	Node func(name string) *corev1.Node
	// Hosts are the namespace's LibvirtHosts.
	Hosts []v1beta1.LibvirtHost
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
		return name == set.Name && (replacement.IsSurge(m) || (err == nil && uid == set.UID && selector.Matches(labels.Set(m.Labels))))
	}
}

// Load returns a set with those of the Machines that belong to it.
func (l Loader) Load(set *machinev1.MachineSet, machines []machinev1.Machine) replacement.Set {
	loaded, belongs := replacement.Set{MachineSet: set}, Belongs(set)
	draining := slices.DeleteFunc(slices.Clone(l.Hosts), func(h v1beta1.LibvirtHost) bool {
		return !h.Spec.Drain || h.Spec.Retired || WhyNoHost(set, l.Hosts) != ""
	})
	for i := range machines {
		if !belongs(&machines[i]) {
			continue
		}
		m := &replacement.Machine{Machine: &machines[i], Outdated: replacement.IsOutdated(set, &machines[i])}
		m.OnDrainingHost = slices.ContainsFunc(draining, func(h v1beta1.LibvirtHost) bool { return IsOn(m.Machine, &h) })
		m.Available, m.WaitingSince = l.availability(m.Machine, set.Spec.MinReadySeconds)
		loaded.Machines = append(loaded.Machines, m)
	}
	return loaded
}

func (l Loader) availability(m *machinev1.Machine, minReadySeconds int32) (available bool, waitingSince time.Time) {
	waitingSince = m.CreationTimestamp.Time
	// A Node stays Ready for most of a minute after its guest has stopped.
	if running := conditions.Get(m, v1beta1.InstanceRunning); running != nil && running.Status == corev1.ConditionFalse {
		return false, running.LastTransitionTime.Time
	}
	if m.Status.NodeRef == nil {
		return false, waitingSince
	}
	node := l.Node(m.Status.NodeRef.Name)
	if node == nil || !machinenode.Owns(m, node) {
		return false, waitingSince
	}
	if ready := machineset.GetReadyCondition(&node.Status); ready != nil && ready.LastTransitionTime.After(waitingSince) {
		waitingSince = ready.LastTransitionTime.Time
	}
	return machineset.IsNodeAvailable(node, minReadySeconds, metav1.Now()), waitingSince
}

// IsOn reports whether a Machine was placed on a host, or names it by its uri.
func IsOn(m *machinev1.Machine, host *v1beta1.LibvirtHost) bool {
	ref := HostOf(m)
	return ref.Name == host.Name || (ref.Name == "" && sameURI(ref.URI, host.Spec.URI))
}

// HostOf returns the host that a Machine has recorded, which is empty until it is placed.
func HostOf(m *machinev1.Machine) v1beta1.HostReference {
	if name := m.Labels[v1beta1.HostLabel]; name != "" {
		return v1beta1.HostReference{Name: name}
	}
	location, _ := ownership.LocationOf(m)
	if status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus); err == nil && status.Host != nil {
		return *status.Host
	}
	return location.Host.HostReference
}

func sameURI(a, b string) bool {
	first, err := v1beta1.ParseURI(a)
	second, otherErr := v1beta1.ParseURI(b)
	return err == nil && otherErr == nil && first.String() == second.String()
}

// WhyNoHost returns why a set's new Machines would have no host to go to, or "". It does not count the room on the hosts.
func WhyNoHost(set *machinev1.MachineSet, all []v1beta1.LibvirtHost) string {
	spec := v1beta1.DecodeSpec(set.Spec.Template.Spec.ProviderSpec.Value, nil).Config
	if spec.HostSelector == nil {
		if i := slices.IndexFunc(all, func(h v1beta1.LibvirtHost) bool {
			return (h.Spec.Drain || h.Spec.Retired) && sameURI(spec.URI, h.Spec.URI)
		}); i >= 0 {
			return "the template of MachineSet " + set.Name + " has the uri of host " + all[i].Name
		}
	} else if !slices.ContainsFunc(all, func(h v1beta1.LibvirtHost) bool {
		return h.IsSchedulable() && hostselector.Selects(spec.HostSelector, &h)
	}) {
		return "the hostSelector of MachineSet " + set.Name + " matches no schedulable host"
	}
	return ""
}
