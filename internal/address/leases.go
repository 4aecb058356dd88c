package address

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// NICsWithoutLease counts the other guests' NICs on the network that may yet ask for a lease.
func (p Picker) NICsWithoutLease() (count int) {
	leased, reserved := sets.New[string](), sets.New[string]()
	for _, lease := range p.Leases {
		leased.Insert(lease.MAC)
	}
	for _, entry := range p.Network.Entries {
		reserved.Insert(entry.MAC)
	}
	for _, domain := range p.Others {
		for _, nic := range domain.NICs {
			if nic.Network == p.Network.Name && !leased.Has(nic.MAC) && (domain.Active() || reserved.Has(nic.MAC)) {
				count++
			}
		}
	}
	return count
}

// WhyNoLease returns why the DHCP server has no address for a running guest's NIC, or nil if it has one.
func WhyNoLease(network hypervisor.Network, leases []hypervisor.Lease, mac string) error {
	switch {
	case slices.ContainsFunc(leases, func(l hypervisor.Lease) bool { return l.MAC == mac && l.IP.Is4() }):
		// The guest can renew the lease that an earlier one left.
		return nil
	case dhcp.Subnet(network.Subnets, true) >= 0 &&
		!slices.ContainsFunc(network.Entries, func(e hypervisor.DHCPEntry) bool { return e.Live && e.MAC == mac }):
		return WhyNoDynamicLease(network, leases, 0)
	case network.LeasesLeft(leases) <= 0:
		return leaseLimitReached(network)
	default:
		return nil
	}
}

// WhyNoDynamicLease is WhyNoLease for an IPv4 address that is not reserved. unchosen counts those of the
// leases that have no address yet.
func WhyNoDynamicLease(network hypervisor.Network, leases []hypervisor.Lease, unchosen int) error {
	switch hasAddress := network.DynamicIPv4Left(leases) > unchosen; {
	case !hasAddress && !HasIPv4Range(network):
		return problem.Of(problem.AddressUnavailable,
			"network %q has no IPv4 DHCP range, so a guest without a reserved address gets none", network.Name).
			Fix("give the NIC an address or a CIDR, or add a range with virsh net-update")
	case network.LeasesLeft(leases) <= 0:
		return leaseLimitReached(network)
	case !hasAddress:
		return problem.Of(problem.AddressUnavailable, "every address in the IPv4 DHCP range of network %q is leased or reserved", network.Name).
			Fix("%s, or wait for a lease to expire", WidenRange)
	default:
		return nil
	}
}

// HasIPv4Range reports whether the DHCP server hands out IPv4 addresses that are not reserved.
func HasIPv4Range(network hypervisor.Network) bool {
	return slices.ContainsFunc(network.Ranges, func(r hypervisor.AddressRange) bool { return r.First.Is4() })
}

// WidenRange is the fix for a DHCP server that has run out.
const WidenRange = "widen the network's DHCP range with virsh net-update"

func leaseLimitReached(network hypervisor.Network) error {
	return problem.Of(problem.AddressUnavailable,
		"the DHCP server of network %q has reached its limit of %d leases, "+
			"which libvirt takes from the size of the DHCP range and which counts reserved addresses too",
		network.Name, network.LeaseLimit).Fix("%s, or wait for a lease to expire", WidenRange)
}
