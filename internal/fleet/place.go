package fleet

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Matching returns the LibvirtHosts that a selector picks. Callers must not change them.
func Matching(
	ctx context.Context, from client.Reader, namespace string, selector *metav1.LabelSelector,
) ([]v1beta1.LibvirtHost, error) {
	match, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		return nil, err
	}
	list := &v1beta1.LibvirtHostList{}
	err = from.List(ctx, list, client.InNamespace(namespace),
		client.MatchingLabelsSelector{Selector: match}, client.UnsafeDisableDeepCopy)
	return list.Items, err
}

// Allocate chooses the best host for a Machine, allocates the Machine its share, and returns the host's
// name. It calls no host. refused holds the hosts that could not take the Machine, and why. A Machine
// keeps an earlier allocation for as long as that host could still be chosen.
func (f *Fleet) Allocate(ctx context.Context, m Demand, refused map[string]string) (string, error) {
	if f.Hosts == nil {
		return "", errDisabled
	}
	selector, err := metav1.LabelSelectorAsSelector(m.Spec.HostSelector)
	if err != nil {
		return "", err
	}
	objects, err := f.listAll(ctx)
	if err != nil {
		return "", err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.noteWork(m.Namespace)
	all := f.declare(objects)
	var matching []declared
	for _, d := range all {
		// It may turn out to cordon a hypervisor that would be chosen under another name.
		if isCordoned(d.object) && d.isAboutToBeIdentified() {
			return "", ErrNotYet
		}
		if d.object.Namespace == m.Namespace && selector.Matches(labels.Set(d.object.Labels)) {
			matching = append(matching, d)
		}
	}
	need, earlier := placement.NeedOf(m.Spec), f.allocations[m.UID]
	if earlier != nil && reflect.DeepEqual(earlier.need, need) && refused[earlier.host.Name] == "" {
		isOpen := func(d declared) bool {
			return d.entry.key == earlier.host && d.forbidden(all) == "" && d.entry.closed() == ""
		}
		if slices.ContainsFunc(matching, isOpen) {
			return earlier.host.Name, nil
		}
	}
	f.setAllocation(m.UID, nil)

	chosen, err := f.choose(m, matching, all, refused)
	if m.mayLeaveDomain(chosen, matching) && !errors.Is(err, ErrNotYet) {
		anywhere := m
		anywhere.FailureDomain = ""
		other, otherErr := f.choose(anywhere, matching, all, refused)
		if errors.Is(otherErr, ErrNotYet) || (otherErr == nil && !other.LastResort) {
			chosen, err = other, otherErr
		}
	}
	if err != nil {
		return "", err
	}
	f.assign(m, chosen.Name, string(m.UID))
	f.allocations[m.UID].isSuccessor = chosen.AwaitsSuccessor
	return chosen.Name, nil
}

func (f *Fleet) choose(m Demand, matching, all []declared, refused map[string]string) (*placement.Host, error) {
	candidates := make([]placement.Host, len(matching))
	for i, d := range matching {
		var err error
		candidates[i], err = d.candidate(m, all)
		if err != nil {
			return nil, err
		}
		candidates[i].FilterReason = cmp.Or(candidates[i].FilterReason, refused[d.object.Name])
		candidates[i].Pools = f.poolsOf(d.entry)
		candidates[i].AwaitsSuccessor = f.awaitsSuccessor(d.entry, m)
	}
	return placement.Choose(placement.NeedOf(m.Spec), candidates)
}

// mayLeaveDomain reports whether a control plane Machine's failure domain has one of its siblings, and no other host
// for it. best is the host that was chosen there, or nil. Some providers pick a domain at random.
func (m Demand) mayLeaveDomain(best *placement.Host, matching []declared) bool {
	if !m.AvoidSiblings || m.FailureDomain == "" || (best != nil && best.Siblings == 0) {
		return false
	}
	return slices.ContainsFunc(matching, func(d declared) bool {
		return FailureDomainOf(d.object) == m.FailureDomain && d.entry.countOf(m.Group) > 0
	})
}

// countOf returns how many Machines of a group a hypervisor has, under any of its names.
func (e *entry) countOf(group types.UID) (count int) {
	if group == "" {
		return 0
	}
	for alias := range e.withAliases() {
		count += alias.siblings[group]
	}
	return count
}

// candidate returns a host as placement sees it for one Machine.
func (d declared) candidate(m Demand, all []declared) (placement.Host, error) {
	e := d.entry
	if why := m.filterReason(d.object); why != "" {
		return placement.Host{Name: d.object.Name, FilterReason: why}, nil
	}
	if e.Idle {
		return placement.Host{}, ErrNotYet
	}
	err := e.CheckManager(m.Kind)
	if err != nil {
		return placement.Host{}, err
	}
	host := e.usage(d.object).Host
	host.FilterReason = d.forbidden(all)
	if host.FilterReason == "" {
		host.FilterReason, err = e.unavailable(d.object)
	}
	host.Siblings += e.countOf(m.Group)
	host.LastResort = e.failing() != nil || (m.AvoidSiblings && host.Siblings > 0)
	return host, err
}

// forbidden returns why no new Machine may go to a host, whatever its state, or "".
func (d declared) forbidden(all []declared) string {
	e := d.entry
	if e.Other != nil {
		return "left to the manager with the lease " + e.Other.Lease
	}
	if isCordoned(d.object) || d.object.DeletionTimestamp != nil ||
		(e.Object != nil && e.Object.DeletionTimestamp != nil) {
		return "cordoned"
	}
	if alias := e.cordonedAlias(all); alias != "" {
		return "cordoned as " + alias
	}
	return ""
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

// unavailable returns why a host cannot be used now, or "". It returns ErrNotYet for a host that is about to be known,
// since placing without it would skew the spread.
func (e *entry) unavailable(object *v1beta1.LibvirtHost) (string, error) {
	if e.Object == nil || e.Object.UID != object.UID || e.Object.Generation < object.Generation {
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
func (f *Fleet) Confirm(ctx context.Context, key Key, uid types.UID, view vm.HostReader) error {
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
	host.FilterReason = e.closed()
	host.Allocated, host.Machines = host.Allocated.Minus(b.need.Size), host.Machines-1
	// Its PCI devices have been allocated already.
	if why := host.FilterReasonFor(placement.Need{Size: b.need.Size}); why != "" {
		// At once, so that the next Machine to ask finds this room.
		f.setAllocation(uid, nil)
		return problem.New(problem.NoHostFits, "%s", why)
	}
	return nil
}

// GuestOn returns what a guest can be told of its host.
func GuestOn(host *v1beta1.LibvirtHost) bootdata.Guest {
	return bootdata.Guest{
		Host: host.Name, Zone: host.Labels[corev1.LabelTopologyZone], Region: host.Labels[corev1.LabelTopologyRegion],
	}
}
