package clusterapi

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// Shape is what is known of a control plane's Machines.
type Shape int

const (
	// OnLibvirt is a control plane with a LibvirtMachineTemplate, or a cluster without a control plane.
	OnLibvirt Shape = iota
	// Missing is one that has yet to be created, or whose template has.
	Missing
	// Unreadable is one that the manager may not read.
	Unreadable
	// OnOtherMachines is one with another infrastructure provider's template.
	OnOtherMachines
	// Hosted is one without Machines. It runs elsewhere, as pods for example, and supplies its cluster's endpoint.
	Hosted
)

// ErrAwaitsControlPlane holds back a choice of addresses. That is final, and depends on the control plane's template,
// which a manifest may have further down.
var ErrAwaitsControlPlane = problem.New(problem.WaitingForCluster, "waiting for the Cluster's control plane and its LibvirtMachineTemplate")

// ShapeOf goes by the machine template that a control plane names.
func ShapeOf(controlPlane *unstructured.Unstructured) Shape {
	switch {
	case len(templateRefsIn(controlPlane)) == 0:
		return Hosted
	case TemplateNameIn(controlPlane) == "":
		return OnOtherMachines
	default:
		return OnLibvirt
	}
}

// WhyNotAllocate returns why the manager must not choose an endpoint for a control plane of this shape, or nil.
func (s Shape) WhyNotAllocate(ref clusterv1.ContractVersionedObjectReference, spec v1alpha1.LibvirtClusterSpec) error {
	// A pool knows its own gateway.
	usesPool := spec.ControlPlaneAddress.AddressFromPool != nil
	switch {
	case s == Missing:
		return ErrAwaitsControlPlane
	case s == Hosted:
		return problem.Of(problem.WaitingForCluster, "waiting for %s %q to supply the endpoint, since it names no machine template",
			ref.Kind, ref.Name).Fix("if it will not, set spec.controlPlaneEndpoint.host")
	case s == Unreadable:
		return problem.Of(problem.AddressUnavailable, "the manager may not read %s %q, and so cannot tell whether it supplies the endpoint",
			ref.Kind, ref.Name).Fix("allow it to get that kind in the group %s, or set spec.controlPlaneEndpoint.host", ref.APIGroup)
	case s == OnOtherMachines && !usesPool:
		return problem.Of(problem.AddressUnavailable, "%s %q names no LibvirtMachineTemplate, so the network of its Machines is unknown",
			ref.Kind, ref.Name).Fix("set spec.controlPlaneEndpoint.host, or spec.controlPlaneAddress.addressFromPool")
	default:
		return nil
	}
}
