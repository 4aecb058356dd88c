package clusterapi

import (
	"cmp"
	"net/netip"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func loadBalancerRange(spec v1alpha1.LibvirtClusterSpec) (iprange.Range, error) {
	return iprange.Parse(string(cmp.Or(spec.LoadBalancer.AddressRange, spec.ControlPlaneAddress.AddressRange)))
}

// LacksBlock reports whether a cluster has asked for addresses for its Services, and has none yet.
func LacksBlock(spec v1alpha1.LibvirtClusterSpec) bool {
	return spec.LoadBalancer.Size > 0 && spec.LoadBalancer.Block == ""
}

// ValidateLoadBalancer checks what the CRD cannot.
func ValidateLoadBalancer(spec v1alpha1.LibvirtClusterSpec, root *field.Path) field.ErrorList {
	invalid := func(name string, err error) field.ErrorList {
		return field.ErrorList{field.Invalid(root.Child("loadBalancer", name), field.OmitValueType{}, err.Error())}
	}
	block, err := address.ParseBlock(spec.LoadBalancer.Block)
	if err != nil {
		return invalid("block", err)
	}
	if _, err := loadBalancerRange(spec); err != nil && spec.LoadBalancer.Size > 0 && block == nil {
		return invalid("addressRange", err)
	}
	return nil
}

// BlockRequestOf returns what a valid spec asks for, without its Claim. nics are those of the cluster's Machines.
func BlockRequestOf(spec v1alpha1.LibvirtClusterSpec, nics []v1beta1.NetworkInterface) endpoint.BlockRequest {
	r, _ := loadBalancerRange(spec)
	avoid := endpoint.ToAvoid(r, nics)
	if own, err := netip.ParseAddr(spec.ControlPlaneEndpoint.Host); err == nil {
		avoid.Insert(own)
	}
	return endpoint.BlockRequest{
		Range: r, Size: int(spec.LoadBalancer.Size), Avoid: avoid, Excluded: address.ExcludedFrom(r, nics),
	}
}
