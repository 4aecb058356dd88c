package libvirtcluster

import (
	"context"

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

// controlPlane is what decides where the endpoint comes from, and where the next control plane Machine can go.
type controlPlane struct {
	shape clusterapi.Shape
	// spec is empty if the control plane's template is not known.
	spec v1beta1.LibvirtMachineProviderConfig
	// endpoint is the one that it has published, if any.
	endpoint v1alpha1.Endpoint
	// occupied holds the hosts of its Machines.
	occupied []ownership.Host
}

func (s *scope) readControlPlane(ctx context.Context) (controlPlane, error) {
	cp, err := s.readControlPlaneObject(ctx)
	if err != nil {
		return cp, err
	}
	machines, err := clusterapi.MachinesOf(ctx, s, s.object.Namespace, s.cluster.Name)
	for i := range machines {
		if m := &machines[i]; clusterapi.IsControlPlane(m) && m.DeletionTimestamp == nil {
			cp.occupied = append(cp.occupied, machine.HostOfLibvirtMachine(m))
		}
	}
	return cp, err
}

func (s *scope) readControlPlaneObject(ctx context.Context) (controlPlane, error) {
	if !s.cluster.Spec.ControlPlaneRef.IsDefined() {
		// A ClusterClass may set the reference later than that to the LibvirtCluster.
		if s.cluster.Spec.Topology.IsDefined() {
			return controlPlane{shape: clusterapi.Missing}, nil
		}
		return controlPlane{shape: clusterapi.OnLibvirt}, nil
	}
	object, err := s.getControlPlane(ctx)
	switch {
	case meta.IsNoMatchError(err), apierrors.IsNotFound(err):
		return controlPlane{shape: clusterapi.Missing}, nil
	case apierrors.IsForbidden(err):
		return controlPlane{shape: clusterapi.Unreadable}, nil
	case err != nil:
		return controlPlane{}, err
	}
	cp := controlPlane{shape: clusterapi.ShapeOf(object), endpoint: clusterapi.EndpointIn(object)}
	if cp.shape != clusterapi.OnLibvirt {
		return cp, nil
	}
	name := clusterapi.TemplateNameIn(object)
	template, err := kube.Find[v1alpha1.LibvirtMachineTemplate](ctx, s, s.object.Namespace, name)
	if template == nil {
		cp.shape = clusterapi.Missing
		return cp, err
	}
	cp.spec = *clusterapi.DecodeSpec(template.Spec.Template.Spec, clusterapi.TemplateSpecPath).Config
	return cp, nil
}

func (s *scope) getControlPlane(ctx context.Context) (*unstructured.Unstructured, error) {
	ref := s.cluster.Spec.ControlPlaneRef
	mapping, err := s.Server.RESTMapper().RESTMapping(ref.GroupKind())
	if err != nil {
		return nil, err
	}
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(mapping.GroupVersionKind)
	err = s.Server.Get(ctx, client.ObjectKey{Namespace: s.object.Namespace, Name: ref.Name}, object)
	return object, err
}

// isOn reports whether a host's hypervisor has one of the control plane's Machines.
func (cp controlPlane) isOn(host *v1beta1.LibvirtHost) bool { return cp.countOn(host) > 0 }

func (cp controlPlane) countOn(host *v1beta1.LibvirtHost) (count int) {
	hypervisor := ownership.HostOf(host)
	for _, occupied := range cp.occupied {
		if hypervisor.Is(occupied) {
			count++
		}
	}
	return count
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
