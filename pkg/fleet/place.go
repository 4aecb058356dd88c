package fleet

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// Matching returns the LibvirtHosts that a selector picks. Callers must not change them.
func Matching(ctx context.Context, from client.Reader, namespace string, selector *metav1.LabelSelector) ([]v1beta1.LibvirtHost, error) {
	match, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		return nil, err
	}
	list := &v1beta1.LibvirtHostList{}
	err = from.List(ctx, list, client.InNamespace(namespace), client.MatchingLabelsSelector{Selector: match}, client.UnsafeDisableDeepCopy)
	return list.Items, err
}

// Allocate chooses the best host for a Machine, allocates the Machine its share, and returns the host's
// name. It calls no host. refused holds the hosts that could not take the Machine, and why. A Machine
// keeps an earlier allocation for as long as that host could still be chosen.
func (f *Fleet) Allocate(ctx context.Context, m Demand, refused map[string]string) (string, error) {
	spec := m.Spec
	if f.Hosts == nil {
		return "", errDisabled
	}
	objects, err := Matching(ctx, f.Hosts, m.Namespace, spec.HostSelector)
	if err != nil {
		return "", err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if b := f.allocations[m.UID]; b != nil && reflect.DeepEqual(b.need, needOf(spec)) && refused[b.host.Name] == "" && f.entry(b.host).closed() == "" &&
		slices.ContainsFunc(objects, func(h v1beta1.LibvirtHost) bool { return h.Name == b.host.Name && h.IsSchedulable() }) {
		return b.host.Name, nil
	}
	f.setAllocation(m.UID, nil)

	candidates := make([]placement.Host, len(objects))
	for i := range objects {
		object := &objects[i]
		e := f.entry(client.ObjectKeyFromObject(object))
		if why := m.filterReason(object); why != "" {
			candidates[i] = placement.Host{Name: object.Name, Unfit: why}
			continue
		}
		unfit, err := e.unfit(object)
		if err != nil {
			return "", err
		}
		candidates[i] = e.usage(object).Host
		candidates[i].Unfit = cmp.Or(unfit, refused[object.Name])
		if m.Group != "" {
			candidates[i].Siblings = e.siblings[m.Group]
		}
		candidates[i].LastResort = e.failing() != nil || (m.AvoidSiblings && candidates[i].Siblings > 0)
	}
	chosen, err := placement.Choose(needOf(spec), candidates)
	if err != nil {
		return "", err
	}
	f.setAllocation(m.UID, &allocation{host: Key{Namespace: m.Namespace, Name: chosen.Name}, need: needOf(spec), group: m.Group, domain: string(m.UID)})
	return chosen.Name, nil
}

// closed returns why a host takes no new Machine although it may be connected, or "".
func (e *entry) closed() string {
	switch {
	case e.Err != nil:
		return "not ready"
	case e.stalled() != nil:
		return placement.NotAnswering
	default:
		return ""
	}
}

// unfit returns ErrNotYet for a host that is about to be known, since placing without it would skew the spread.
func (e *entry) unfit(object *v1beta1.LibvirtHost) (string, error) {
	switch {
	case !object.IsSchedulable() || (e.Object != nil && e.Object.DeletionTimestamp != nil):
		return "cordoned", nil
	case e.Object == nil || e.Object.UID != object.UID || e.Object.Generation < object.Generation:
		return "", ErrNotYet
	}
	if why := e.closed(); why != "" {
		return why, nil
	}
	_, err := e.Host.Session()
	last := cmp.Or(meta.FindStatusCondition(object.Status.Conditions, v1beta1.HostReady), &metav1.Condition{})
	switch measured := e.facts.Arch != ""; {
	case problem.ReasonOf(err) == problem.HostUnreachable:
		return "unreachable", nil
	case err != nil && last.Reason == string(problem.HostUnreachable) && last.ObservedGeneration == object.Generation:
		// A host that was down before a restart must not hold up every new Machine after it.
		return "unreachable", nil
	case err == nil && measured:
		return "", nil
	case last.Reason == string(problem.Transient):
		return "not ready", nil
	default:
		return "", ErrNotYet
	}
}

// Confirm measures the chosen host once more, just before a Machine is created on it.
func (f *Fleet) Confirm(ctx context.Context, key Key, uid types.UID, view vm.View) error {
	if err := f.Measure(ctx, key, view); err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.entry(key)
	b := e.allocations[uid]
	if b == nil || e.Object == nil {
		return problem.New(problem.NoHostFits, "not ready")
	}
	// The create's plan has worked, so the host does.
	e.failures = failures{}
	host := e.usage(e.Object).Host
	host.Unfit = e.closed()
	host.Allocated, host.Machines = host.Allocated.Minus(b.need.Size), host.Machines-1
	// Its PCI devices have been allocated already.
	if why := host.Misfit(placement.Need{Size: b.need.Size}); why != "" {
		// At once, so that the next Machine to ask finds this room.
		f.setAllocation(uid, nil)
		return problem.New(problem.NoHostFits, "%s", why)
	}
	return nil
}

// GuestOn returns what a guest can be told of its host.
func GuestOn(host *v1beta1.LibvirtHost) bootdata.Guest {
	return bootdata.Guest{Host: host.Name, Zone: host.Labels[corev1.LabelTopologyZone], Region: host.Labels[corev1.LabelTopologyRegion]}
}
