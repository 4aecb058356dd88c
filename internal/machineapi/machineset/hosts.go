package machineset

import (
	"context"
	"fmt"
	"hash/fnv"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Hosts holds the LibvirtHosts of all namespaces, since one server may have a name in each. The zero value has none.
type Hosts struct {
	All []v1beta1.LibvirtHost
	// These are the servers that have that field under any of their names.
	Draining, ShutDown, Retired machine.Hypervisors
}

// ListHosts reads the LibvirtHosts of all namespaces or, if that is forbidden, of one. Callers must not change them.
func ListHosts(ctx context.Context, from client.Reader, namespace string) (Hosts, error) {
	list := &v1beta1.LibvirtHostList{}
	err := from.List(ctx, list, client.UnsafeDisableDeepCopy)
	if apierrors.IsForbidden(err) {
		err = from.List(ctx, list, client.InNamespace(namespace), client.UnsafeDisableDeepCopy)
	}
	if meta.IsNoMatchError(err) {
		return Hosts{}, nil
	}
	return NewHosts(list.Items), err
}

// NewHosts works out which servers are being drained or are retired.
func NewHosts(all []v1beta1.LibvirtHost) Hosts {
	return Hosts{
		All: all,
		Draining: machine.HypervisorsWhere(all, func(h *v1beta1.LibvirtHost) bool {
			return h.Spec.Drain && !h.Spec.ShutDown && !h.Spec.Retired
		}),
		ShutDown: machine.HypervisorsWhere(all, func(h *v1beta1.LibvirtHost) bool {
			return h.Spec.ShutDown && !h.Spec.Retired
		}),
		Retired: machine.HypervisorsWhere(all, func(h *v1beta1.LibvirtHost) bool { return h.Spec.Retired }),
	}
}

// With returns the hosts with one of them changed.
func (h Hosts) With(changed *v1beta1.LibvirtHost) Hosts {
	others := slices.DeleteFunc(slices.Clone(h.All), func(other v1beta1.LibvirtHost) bool {
		return other.Namespace == changed.Namespace && other.Name == changed.Name
	})
	return NewHosts(append(others, *changed))
}

// Empties reports whether a host, as a Machine of some namespace names it, is being drained or is retired.
func (h Hosts) Empties(namespace string, host ownership.Host) bool {
	return h.Draining.Have(namespace, host) || h.Retired.Have(namespace, host)
}

// Takes reports whether new Machines may go to a LibvirtHost.
func (h Hosts) Takes(object *v1beta1.LibvirtHost) bool {
	return object.IsSchedulable() && !h.Draining.Include(object) && !h.ShutDown.Include(object) &&
		!h.Retired.Include(object)
}

// Selected returns a namespace's LibvirtHosts that a selector picks.
func (h Hosts) Selected(namespace string, selector *metav1.LabelSelector) []*v1beta1.LibvirtHost {
	var selected []*v1beta1.LibvirtHost
	for i := range h.All {
		object := &h.All[i]
		if object.Namespace == namespace && placement.Selects(selector, object) {
			selected = append(selected, object)
		}
	}
	return selected
}

// Named returns nil if a namespace has no such LibvirtHost.
func (h Hosts) Named(namespace, name string) *v1beta1.LibvirtHost {
	for i := range h.All {
		if h.All[i].Namespace == namespace && h.All[i].Name == name {
			return &h.All[i]
		}
	}
	return nil
}

// Open returns those of the Selected hosts that new Machines may go to.
func (h Hosts) Open(namespace string, selector *metav1.LabelSelector) []*v1beta1.LibvirtHost {
	return slices.DeleteFunc(h.Selected(namespace, selector), func(object *v1beta1.LibvirtHost) bool {
		return !h.Takes(object)
	})
}

// Cause returns the cause for the tally of a MachineSet, a MachineDeployment or a control plane.
func (h Hosts) Cause(owner metav1.Object) string {
	var drains []string
	for _, server := range h.Draining {
		drains = append(drains, fmt.Sprint(server.Objects[0].UID, "/", server.Objects[0].Generation))
	}
	slices.Sort(drains)
	sum := fnv.New64a()
	fmt.Fprint(sum, owner.GetUID(), owner.GetGeneration(), drains)
	return fmt.Sprintf("%x", sum.Sum64())
}

// drains reports whether a Machine's host is being drained. It reads nothing of the Machine while no host is.
func (h Hosts) drains(m *machinev1.Machine) bool {
	return len(h.Draining) > 0 && h.Draining.Have(m.Namespace, machine.HostOf(m))
}

// WhyNoHost returns why the replacement of a Machine on a draining host would have no other host to go to, or "".
func (h Hosts) WhyNoHost(set *machinev1.MachineSet, old *machinev1.Machine) string {
	spec := v1beta1.DecodeSpec(set.Spec.Template.Spec.ProviderSpec.Value, nil).Config
	if spec.HostSelector != nil {
		if len(h.Open(set.Namespace, spec.HostSelector)) == 0 {
			return "the hostSelector of MachineSet " + set.Name + " matches no schedulable host"
		}
		return ""
	}
	target := ownership.HostEvidence{SpecURI: spec.URI}.Current()
	// The template may spell the URI in another way than any LibvirtHost does. The old Machine knows where it leads.
	current := machine.HostOf(old)
	if current.URI == target.URI {
		target.UUID = current.UUID
	}
	for _, server := range slices.Concat(h.Draining, h.Retired) {
		if server.Is(set.Namespace, target) {
			return "the template of MachineSet " + set.Name + " has the uri of host " + server.Objects[0].Name
		}
	}
	return ""
}
