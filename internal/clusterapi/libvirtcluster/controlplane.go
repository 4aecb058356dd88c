package libvirtcluster

import (
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// controlPlane is what decides where the next control plane Machine can go.
type controlPlane struct {
	// spec is empty if the control plane's template is not known. missing is whether it, or the control plane, has yet to
	// be created.
	spec    v1beta1.LibvirtMachineProviderConfig
	missing bool
	// occupied holds the hosts of its Machines.
	occupied []ownership.Host
}

func (s *scope) readControlPlane(ctx context.Context) (controlPlane, error) {
	var cp controlPlane
	machines, err := clusterapi.MachinesOf(ctx, s, s.object.Namespace, s.cluster.Name)
	if err != nil {
		return cp, err
	}
	for i := range machines {
		if m := &machines[i]; clusterapi.IsControlPlane(m) && m.DeletionTimestamp == nil {
			cp.occupied = append(cp.occupied, machine.HostOfLibvirtMachine(m))
		}
	}
	name, err := s.controlPlaneTemplate(ctx)
	cp.missing = apierrors.IsNotFound(err)
	if name == "" {
		return cp, client.IgnoreNotFound(err)
	}
	template, err := kube.Find[v1alpha1.LibvirtMachineTemplate](ctx, s, s.object.Namespace, name)
	cp.missing = template == nil
	if !cp.missing {
		cp.spec = *clusterapi.DecodeSpec(template.Spec.Template.Spec, clusterapi.TemplateSpecPath).Config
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
	if meta.IsNoMatchError(err) || apierrors.IsForbidden(err) {
		return "", nil
	}
	return clusterapi.TemplateNameIn(object), err
}

// isOn reports whether a host's hypervisor has one of the control plane's Machines.
func (cp controlPlane) isOn(host *v1beta1.LibvirtHost) bool {
	return slices.ContainsFunc(cp.occupied, ownership.HostOf(host).Is)
}

// fits reports whether a host can take a control plane Machine, as far as its status shows.
func (cp controlPlane) fits(host *v1beta1.LibvirtHost) bool {
	spec, status := &cp.spec, host.Status
	switch {
	case !host.IsSchedulable(), !placement.Selects(spec.HostSelector, host),
		meta.IsStatusConditionFalse(status.Conditions, v1beta1.HostReady),
		host.Spec.MaxMachines != nil && status.Machines >= *host.Spec.MaxMachines:
		return false
	case status.Free == nil, spec.Volume == nil:
		// The host has yet to be measured, or the template is not known.
		return true
	default:
		return status.Free.Cpu().Value() >= spec.DomainVcpu &&
			status.Free.Memory().Value()>>20 >= spec.DomainMemory && placement.HostHasAllFor(host, spec)
	}
}
