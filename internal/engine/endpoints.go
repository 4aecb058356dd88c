package engine

import (
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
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
	if a.isAllocatedLocked(ip) || a.blockOwnerLocked(ip) != "" {
		return false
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

// TrackBlock is TrackEndpoint for the addresses of a cluster's Services.
func (e *Engine) TrackBlock(cluster types.UID, block address.Block) {
	a := e.addresses
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.blocks, cluster)
	if len(block) > 0 {
		a.blocks[cluster] = block
	}
}

// ClaimBlock is TrackBlock for a block that is being chosen. It fails if anything else has one of the addresses.
func (e *Engine) ClaimBlock(cluster types.UID, block address.Block) bool {
	a := e.addresses
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, ip := range block {
		owner := a.blockOwnerLocked(ip)
		if a.isAllocatedLocked(ip) || a.isEndpointLocked(ip) || (owner != "" && owner != cluster) {
			return false
		}
	}
	a.blocks[cluster] = block
	return true
}

// ofClusters returns the endpoints and the blocks.
func (a *ipAllocator) ofClusters() (uses []address.Use) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for cluster, ip := range a.endpoints {
		uses = append(uses, address.Use{IP: ip, Scope: address.AsEndpoint, Owner: string(cluster)})
	}
	for cluster, block := range a.blocks {
		uses = append(uses, block.Uses(string(cluster), "a cluster's Services")...)
	}
	return uses
}

func (a *ipAllocator) isAllocatedLocked(ip netip.Addr) bool {
	for allocated := range a.owners {
		if allocated.ip == ip {
			return true
		}
	}
	return false
}

// blockOwnerLocked returns the cluster whose block has an address, or "".
func (a *ipAllocator) blockOwnerLocked(ip netip.Addr) types.UID {
	for cluster, block := range a.blocks {
		if slices.Contains(block, ip) {
			return cluster
		}
	}
	return ""
}
