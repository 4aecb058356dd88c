package vm

import (
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// newLease is a lease that a planned guest will ask for. ip is zero if the DHCP server is to choose it.
type newLease struct {
	network string
	ip      netip.Addr
}

// expectedLeases returns the network's leases, and those that the plan adds.
func (p *plan) expectedLeases(c address.Picker) []hypervisor.Lease {
	leases := slices.Clone(c.Leases)
	for _, lease := range p.newLeases {
		if lease.network == c.Network.Name {
			leases = append(leases, hypervisor.Lease{IP: lease.ip})
		}
	}
	return leases
}

// planLeases checks that the DHCP server can serve a NIC, beyond the reservations that choose has checked.
func (p *plan) planLeases(c address.Picker, nic bootdata.NIC) error {
	hasIPv4 := slices.ContainsFunc(nic.Reserved, netip.Addr.Is4) ||
		slices.ContainsFunc(nic.Addresses, func(a netip.Prefix) bool { return a.Addr().Is4() })
	if !hasIPv4 && dhcp.Subnet(c.Network.Subnets, true) >= 0 {
		leases := p.expectedLeases(c)
		unchosen := len(slices.DeleteFunc(slices.Clone(leases), func(l hypervisor.Lease) bool { return l.IP.IsValid() }))
		switch err := address.WhyNoDynamicLease(c.Network, leases, unchosen); {
		case err == nil:
			p.newLeases = append(p.newLeases, newLease{network: c.Network.Name})
		case len(p.guest.NICs) > 0 || len(nic.Reserved)+len(nic.Addresses) > 0 || !address.HasIPv4Range(c.Network):
			// The guest has another address, or is probably meant to set its own.
			p.warn("%v", err)
			return nil
		default:
			return err
		}
	}
	// A guest without a lease may be booting, or may never ask for one, so this is no reason to wait.
	expected := p.expectedLeases(c)
	if len(expected) > len(c.Leases) && c.Network.LeasesLeft(expected) < c.NICsWithoutLease() {
		p.warn("network %q has more guests than the %d leases that its DHCP server gives out, so one may get no address: %s",
			c.Network.Name, c.Network.LeaseLimit, address.WidenRange)
	}
	return nil
}
