package vm

import (
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// newLease is a lease that a planned guest will ask for. ip is zero if the DHCP server is to choose it.
type newLease struct {
	network string
	ip      netip.Addr
}

// expectedLeases returns the network's leases, and those that the plan adds.
func (c addressPicker) expectedLeases(p *plan) []hypervisor.Lease {
	leases := slices.Clone(c.leases)
	for _, lease := range p.newLeases {
		if lease.network == c.network.Name {
			leases = append(leases, hypervisor.Lease{IP: lease.ip})
		}
	}
	return leases
}

// planLeases checks that the DHCP server can serve a NIC, beyond the reservations that choose has checked.
func (c addressPicker) planLeases(p *plan, nic bootdata.NIC) error {
	hasIPv4 := slices.ContainsFunc(nic.Reserved, netip.Addr.Is4) ||
		slices.ContainsFunc(nic.Addresses, func(a netip.Prefix) bool { return a.Addr().Is4() })
	if !hasIPv4 && dhcp.Subnet(c.network.Subnets, true) >= 0 {
		leases := c.expectedLeases(p)
		unchosen := len(slices.DeleteFunc(slices.Clone(leases), func(l hypervisor.Lease) bool { return l.IP.IsValid() }))
		switch err := whyNoDynamicLease(c.network, leases, unchosen); {
		case err == nil:
			p.newLeases = append(p.newLeases, newLease{network: c.network.Name})
		case len(p.guest.NICs) > 0 || len(nic.Reserved)+len(nic.Addresses) > 0 || !hasIPv4Range(c.network):
			// The guest has another address, or is probably meant to set its own.
			p.warn("%v", err)
			return nil
		default:
			return err
		}
	}
	// A guest without a lease may be booting, or may never ask for one, so this is no reason to wait.
	expected := c.expectedLeases(p)
	if len(expected) > len(c.leases) && c.network.LeasesLeft(expected) < c.nicsWithoutLease() {
		p.warn("network %q has more guests than the %d leases that its DHCP server gives out, so one may get no address: %s",
			c.network.Name, c.network.LeaseLimit, widenRange)
	}
	return nil
}

// nicsWithoutLease counts the other guests' NICs on the network that may yet ask for a lease.
func (c addressPicker) nicsWithoutLease() (count int) {
	leased, reserved := sets.New[string](), sets.New[string]()
	for _, lease := range c.leases {
		leased.Insert(lease.MAC)
	}
	for _, entry := range c.network.Entries {
		reserved.Insert(entry.MAC)
	}
	for _, domain := range c.others {
		for _, nic := range domain.NICs {
			if nic.Network == c.network.Name && !leased.Has(nic.MAC) && (domain.Active() || reserved.Has(nic.MAC)) {
				count++
			}
		}
	}
	return count
}

// whyNoLease returns why the DHCP server has no address for a running guest's NIC, or nil if it has one.
func whyNoLease(network hypervisor.Network, leases []hypervisor.Lease, mac string) error {
	switch {
	case slices.ContainsFunc(leases, func(l hypervisor.Lease) bool { return l.MAC == mac && l.IP.Is4() }):
		// The guest can renew the lease that an earlier one left.
		return nil
	case dhcp.Subnet(network.Subnets, true) >= 0 &&
		!slices.ContainsFunc(network.Entries, func(e hypervisor.DHCPEntry) bool { return e.Live && e.MAC == mac }):
		return whyNoDynamicLease(network, leases, 0)
	case network.LeasesLeft(leases) <= 0:
		return leaseLimitReached(network)
	default:
		return nil
	}
}

// whyNoDynamicLease is whyNoLease for an IPv4 address that is not reserved. unchosen counts those of the
// leases that have no address yet.
func whyNoDynamicLease(network hypervisor.Network, leases []hypervisor.Lease, unchosen int) error {
	switch hasAddress := network.DynamicIPv4Left(leases) > unchosen; {
	case !hasAddress && !hasIPv4Range(network):
		return problem.Of(problem.AddressUnavailable,
			"network %q has no IPv4 DHCP range, so a guest without a reserved address gets none", network.Name).
			Fix("give the NIC an address or a CIDR, or add a range with virsh net-update")
	case network.LeasesLeft(leases) <= 0:
		return leaseLimitReached(network)
	case !hasAddress:
		return problem.Of(problem.AddressUnavailable, "every address in the IPv4 DHCP range of network %q is leased or reserved", network.Name).
			Fix("%s, or wait for a lease to expire", widenRange)
	default:
		return nil
	}
}

func hasIPv4Range(network hypervisor.Network) bool {
	return slices.ContainsFunc(network.Ranges, func(r hypervisor.AddressRange) bool { return r.First.Is4() })
}

const widenRange = "widen the network's DHCP range with virsh net-update"

func leaseLimitReached(network hypervisor.Network) error {
	return problem.Of(problem.AddressUnavailable,
		"the DHCP server of network %q has reached its limit of %d leases, "+
			"which libvirt takes from the size of the DHCP range and which counts reserved addresses too",
		network.Name, network.LeaseLimit).Fix("%s, or wait for a lease to expire", widenRange)
}
