package engine

import (
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// TrackEndpoint keeps Machines from being given a cluster's control plane address. The zero address forgets it.
func (e *Engine) TrackEndpoint(cluster types.UID, namespace string, ip netip.Addr) {
	a := e.addresses
	a.mu.Lock()
	defer a.mu.Unlock()
	if delete(a.endpoints, cluster); ip.IsValid() {
		a.endpoints[cluster] = scopedIP{namespace: namespace, ip: ip}
	}
}

// ClaimEndpoint is TrackEndpoint for an address that is being chosen. It fails if a Machine of the namespace has the
// address, or any other cluster: clusters that are made from one template have the same range, whatever their namespace.
func (e *Engine) ClaimEndpoint(cluster types.UID, namespace string, ip netip.Addr) bool {
	a, scoped := e.addresses, scopedIP{namespace: namespace, ip: ip}
	a.mu.Lock()
	defer a.mu.Unlock()
	for other, endpoint := range a.endpoints {
		if other != cluster && endpoint.ip == ip {
			return false
		}
	}
	if a.owners[scoped] != "" {
		return false
	}
	a.endpoints[cluster] = scoped
	return true
}

func (a *ipAllocator) isEndpointLocked(namespace string, ip netip.Addr) bool {
	for _, endpoint := range a.endpoints {
		if endpoint.namespace == namespace && endpoint.ip == ip {
			return true
		}
	}
	return false
}

// asksFor reports whether a spec names this very address, and not a range that holds it.
func asksFor(spec *v1beta1.LibvirtMachineProviderConfig, ip netip.Addr) bool {
	isAddress := func(text string) bool {
		prefix, err := v1beta1.ParseAddress(text)
		return err == nil && prefix.IsSingleIP() && prefix.Addr() == ip
	}
	isRange := func(text string) bool {
		r, err := iprange.Parse(text)
		return err == nil && r.IsOneAddress() && r.First == ip
	}
	return slices.ContainsFunc(spec.Interfaces(), func(nic v1beta1.NetworkInterface) bool {
		return slices.ContainsFunc(nic.Addresses, isAddress) || slices.ContainsFunc(nic.AddressRanges, isRange)
	})
}
