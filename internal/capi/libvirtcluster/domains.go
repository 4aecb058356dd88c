package libvirtcluster

import (
	"cmp"
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/capi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
)

// maxFailureDomains is Cluster API's limit.
const maxFailureDomains = 100

// controlPlane is what decides where the next control plane Machine can go.
type controlPlane struct {
	// spec is nil if the control plane's template is not known.
	spec *v1alpha1.VMSpec
	// occupied holds the hosts that have one of its Machines.
	occupied sets.Set[string]
}

func (s *scope) readControlPlane(ctx context.Context) (controlPlane, error) {
	cp := controlPlane{occupied: sets.New[string]()}
	machines, err := capi.MachinesOf(ctx, s, s.object.Namespace, s.cluster.Name)
	if err != nil {
		return cp, err
	}
	for i := range machines {
		if m := &machines[i]; capi.IsControlPlane(m) && m.DeletionTimestamp == nil {
			cp.occupied.Insert(m.Labels[v1beta1.HostLabel])
		}
	}
	name, err := s.controlPlaneTemplate(ctx)
	if err != nil {
		return cp, err
	}
	template, err := capi.Find[v1alpha1.LibvirtMachineTemplate](ctx, s, s.object.Namespace, name)
	if template != nil {
		cp.spec = &template.Spec.Template.Spec
	}
	return cp, err
}

// controlPlaneTemplate returns the name of the control plane's LibvirtMachineTemplate, or "" if that cannot be told.
func (s *scope) controlPlaneTemplate(ctx context.Context) (string, error) {
	ref, object := s.cluster.Spec.ControlPlaneRef, &unstructured.Unstructured{}
	if !ref.IsDefined() {
		return "", nil
	}
	mapping, err := s.Server.RESTMapper().RESTMapping(ref.GroupKind())
	if err == nil {
		object.SetGroupVersionKind(mapping.GroupVersionKind)
		err = s.Server.Get(ctx, client.ObjectKey{Namespace: s.object.Namespace, Name: ref.Name}, object)
	}
	if meta.IsNoMatchError(err) || apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		return "", nil
	}
	return capi.TemplateNameIn(object), err
}

// fits reports whether a host can take a control plane Machine, as far as its status shows.
func (cp controlPlane) fits(host *v1beta1.LibvirtHost) bool {
	spec, status := cmp.Or(cp.spec, &v1alpha1.VMSpec{}), host.Status
	switch {
	case host.Spec.Unschedulable, host.DeletionTimestamp != nil, !capi.Selects(spec.HostSelector, host),
		meta.IsStatusConditionFalse(status.Conditions, v1beta1.HostReady), host.Spec.MaxMachines != nil && status.Machines >= *host.Spec.MaxMachines:
		return false
	case status.Free == nil:
		// It has yet to be measured.
		return true
	default:
		return status.Free.Cpu().Value() >= spec.DomainVcpu && status.Free.Memory().Value()>>20 >= spec.DomainMemory &&
			(spec.Architecture == "" || v1beta1.KubernetesArch(spec.Architecture) == v1beta1.KubernetesArch(status.Architecture))
	}
}

// failureDomains lists the hosts' zones, and the hosts that have none.
//
// A control plane provider takes the domain with the fewest of its Machines, knowing nothing of hosts, and that choice
// binds placement. So a domain is only offered to it if a Machine would fit there. And if its choice could put two
// Machines on one host while another host has none, only the domains with such a host are offered.
func failureDomains(hosts []v1beta1.LibvirtHost, cp controlPlane) (domains []clusterv1.FailureDomain) {
	all, fitting, withFreeHost, withMachine := sets.New[string](), sets.New[string](), sets.New[string](), sets.New[string]()
	for i := range hosts {
		host := &hosts[i]
		name := fleet.FailureDomainOf(host)
		all.Insert(name)
		if cp.occupied.Has(host.Name) {
			withMachine.Insert(name)
		}
		if cp.fits(host) {
			if fitting.Insert(name); !cp.occupied.Has(host.Name) {
				withFreeHost.Insert(name)
			}
		}
	}
	offered := fitting
	if withFreeHost.Len() > 0 && withMachine.IsSuperset(withFreeHost) {
		offered = withFreeHost
	}
	for _, name := range sets.List(all)[:min(all.Len(), maxFailureDomains)] {
		domains = append(domains, clusterv1.FailureDomain{Name: name, ControlPlane: new(offered.Has(name))})
	}
	return domains
}
