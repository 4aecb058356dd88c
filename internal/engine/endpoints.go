package engine

import (
	"net/netip"

	"k8s.io/apimachinery/pkg/types"
)

// TrackEndpoint keeps Machines from being given a cluster's control plane address. The zero address forgets it.
//
// An endpoint counts in every namespace, since clusters that are made from one template have the same range, and an
// address that is chosen for one cannot be changed.
func (e *Engine) TrackEndpoint(cluster types.UID, ip netip.Addr) {
	a := e.addresses
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.endpoints, cluster)
	if ip.IsValid() {
		a.endpoints[cluster] = ip
	}
}

// ClaimEndpoint is TrackEndpoint for an address that is being chosen. It fails if a Machine or another cluster has it.
func (e *Engine) ClaimEndpoint(cluster types.UID, ip netip.Addr) bool {
	a := e.addresses
	a.mu.Lock()
	defer a.mu.Unlock()
	for allocated := range a.owners {
		if allocated.ip == ip {
			return false
		}
	}
	if a.endpoints[cluster] != ip && a.isEndpointLocked(ip) {
		return false
	}
	a.endpoints[cluster] = ip
	return true
}

func (a *ipAllocator) isEndpointLocked(ip netip.Addr) bool {
	for _, endpoint := range a.endpoints {
		if endpoint == ip {
			return true
		}
	}
	return false
}
