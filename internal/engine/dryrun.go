package engine

import (
	"net/netip"
	"strconv"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
)

// DryRunAddresses allocates addresses as the engine does, to Machines that are never created.
type DryRunAddresses struct {
	allocator *ipAllocator
	claims    int
}

// NewDryRunAddresses knows of no Machine.
func NewDryRunAddresses() *DryRunAddresses { return &DryRunAddresses{allocator: newIPAllocator()} }

// Add allocates the addresses of a Machine that exists.
func (d *DryRunAddresses) Add(m Machine) { d.allocator.add(m) }

// For returns the allocator for any number of Machines like one, on a host.
func (d *DryRunAddresses) For(m Machine, host *hosts.Host) *DryRunClaims {
	return &DryRunClaims{all: d, claims: addressClaims{allocator: d.allocator, machine: m, host: host}}
}

// DryRunClaims implements address.Allocator. It hands out each address once.
type DryRunClaims struct {
	all    *DryRunAddresses
	claims addressClaims
	// open holds the claims that Undo takes back.
	open []types.UID
}

// Claim implements address.Allocator.
func (c *DryRunClaims) Claim(ip netip.Addr) bool {
	c.claims.machine.UID = types.UID("dry-run-" + strconv.Itoa(c.all.claims))
	if !c.claims.Claim(ip) {
		return false
	}
	c.all.claims++
	c.open = append(c.open, c.claims.machine.UID)
	return true
}

// Released implements address.Allocator.
func (*DryRunClaims) Released(string) bool { return false }

// Keep makes the claims so far final.
func (c *DryRunClaims) Keep() { c.open = nil }

// Undo frees the addresses that were claimed since the last Keep.
func (c *DryRunClaims) Undo() {
	for _, uid := range c.open {
		c.all.allocator.forget(uid)
	}
	c.open = nil
}
