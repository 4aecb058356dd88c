package fleet

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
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

// Place books a Machine on the best host and returns its name. It calls no
// host: refused holds those that turned the Machine down, and why. A Machine
// keeps its booking for as long as the host would still be a fair choice.
func (f *Fleet) Place(ctx context.Context, m *machinev1.Machine, spec *v1beta1.LibvirtMachineProviderConfig, refused map[string]string) (string, error) {
	if f.Hosts == nil {
		return "", errDisabled
	}
	objects, err := Matching(ctx, f.Hosts, m.Namespace, spec.HostSelector)
	if err != nil {
		return "", err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if b := f.bookings[m.UID]; b != nil && reflect.DeepEqual(b.need, needOf(spec)) && refused[b.host.Name] == "" && f.entry(b.host).closed() == "" &&
		slices.ContainsFunc(objects, func(h v1beta1.LibvirtHost) bool { return h.Name == b.host.Name && !cordoned(&h) }) {
		return b.host.Name, nil
	}
	f.book(m.UID, nil)

	candidates := make([]placement.Host, len(objects))
	for i := range objects {
		object := &objects[i]
		e := f.entry(client.ObjectKeyFromObject(object))
		unfit, err := e.unfit(object)
		if err != nil {
			return "", err
		}
		candidates[i] = e.usage(object).Host
		candidates[i].Unfit = cmp.Or(unfit, refused[object.Name])
		candidates[i].LastResort = e.failing() != nil
		if set := setOf(m); set != "" {
			candidates[i].Siblings = e.siblings[set]
		}
	}
	chosen, err := placement.Choose(needOf(spec), candidates)
	if err != nil {
		return "", err
	}
	f.book(m.UID, &booking{host: Key{Namespace: m.Namespace, Name: chosen.Name}, need: needOf(spec), set: setOf(m), domain: string(m.UID)})
	return chosen.Name, nil
}

func cordoned(host *v1beta1.LibvirtHost) bool {
	return host.Spec.Unschedulable || host.DeletionTimestamp != nil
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

// unfit returns ErrNotYet for a host that is about to be known, since a choice without it would be lopsided.
func (e *entry) unfit(object *v1beta1.LibvirtHost) (string, error) {
	switch {
	case cordoned(object) || (e.Object != nil && e.Object.DeletionTimestamp != nil):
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

// Confirm measures a booked host once more, just before a Machine is made on it.
func (f *Fleet) Confirm(ctx context.Context, key Key, uid types.UID, view vm.View) error {
	if err := f.Measure(ctx, key, view); err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.entry(key)
	b := e.bookings[uid]
	if b == nil || e.Object == nil {
		return problem.New(problem.NoHostFits, "not ready")
	}
	// The create's plan has worked, so the host does.
	e.failures = failures{}
	host := e.usage(e.Object).Host
	host.Unfit = e.closed()
	host.Allocated, host.Machines = host.Allocated.Minus(b.need.Size), host.Machines-1
	// Its devices are settled already.
	if why := host.Misfit(placement.Need{Size: b.need.Size}); why != "" {
		// At once, so that the next Machine to ask finds this room.
		f.book(uid, nil)
		return problem.New(problem.NoHostFits, "%s", why)
	}
	return nil
}

// GuestOn returns what a guest can be told of its host.
func GuestOn(host *v1beta1.LibvirtHost) bootdata.Guest {
	return bootdata.Guest{Host: host.Name, Zone: host.Labels[corev1.LabelTopologyZone], Region: host.Labels[corev1.LabelTopologyRegion]}
}
