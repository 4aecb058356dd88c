package vm

import (
	"fmt"
	"iter"
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// addressPicker picks a free address, based on the network's DHCP entries and leases.
type addressPicker struct {
	network   hypervisor.Network
	leases    []hypervisor.Lease
	others    domains
	name      string
	addresses Addresses
	// nameOptional is false if only DHCP can give the guest its host name.
	nameOptional bool
}

func (c addressPicker) choose(prefix netip.Prefix) (hypervisor.DHCPHost, error) {
	none := hypervisor.DHCPHost{}
	subnet := slices.IndexFunc(c.network.Subnets, func(s hypervisor.Subnet) bool { return s.DHCP && s.Gateway.Overlaps(prefix) })
	if subnet < 0 {
		return none, problem.Of(problem.AddressUnavailable, "network %q has no DHCP subnet that holds %s", c.network.Name, describe(prefix)).
			Fix("correct the address in the spec")
	}
	gateway := c.network.Subnets[subnet].Gateway
	if prefix.Addr().Is6() && c.name == "" {
		return none, problem.Of(problem.AddressUnavailable, "an IPv6 address is reserved by name").
			Fix("reserve only one per network, for a Machine whose name starts with a letter and has at most 63 characters")
	}
	if i := slices.IndexFunc(c.network.Entries, func(e hypervisor.DHCPEntry) bool {
		return c.name != "" && e.Name == c.name && gateway.Contains(e.IP)
	}); i >= 0 {
		entry := c.network.Entries[i]
		if !c.nameOptional || !c.isAbandoned(entry) || (prefix.IsSingleIP() && prefix.Addr() == entry.IP) {
			return none, problem.Of(problem.NameClash, "network %q has a DHCP entry named %q that was not made for this Machine", c.network.Name, c.name).
				Fix("use another name, or remove it with %s", c.removeCommand(entry))
		}
		// We cannot prove that the old entry is ours, so it stays. The new entry gets no name, and the
		// guest takes its host name from the boot data.
		c.name = ""
	}

	for ip := range candidates(prefix, gateway) {
		if entry, free := c.entryFor(ip); free && c.addresses.Claim(ip) {
			return entry, nil
		}
	}
	if prefix.IsSingleIP() {
		return none, problem.Of(problem.AddressUnavailable, "address %s is taken on network %q", prefix.Addr(), c.network.Name).
			Fix("free it, choose another, or give a CIDR")
	}
	return none, problem.Of(problem.AddressUnavailable, "no address is free in %s on network %q, counting from host %d", prefix, c.network.Name, firstHost).
		Fix("delete a Machine or widen the range")
}

// isAbandoned reports whether an entry was left behind by a deleted VM, as the archived provider does on
// every delete. No domain may have its MAC. It must also be live-only, like that provider's entries, or
// have the MAC that we derive for its address.
func (c addressPicker) isAbandoned(e hypervisor.DHCPEntry) bool {
	return e.MAC != "" && !c.others.haveMAC(e.MAC) && (!e.Saved || e.MAC == macOf(c.network.UUID, e.IP.String()))
}

// removeCommand returns the virsh command that removes an entry.
func (c addressPicker) removeCommand(e hypervisor.DHCPEntry) string {
	command := fmt.Sprintf(`virsh net-update %q delete ip-dhcp-host "<host ip='%s'/>"`, c.network.Name, e.IP)
	if e.Live {
		command += " --live"
	}
	if e.Saved {
		command += " --config"
	}
	return command
}

func describe(prefix netip.Prefix) string {
	if prefix.IsSingleIP() {
		return prefix.Addr().String()
	}
	return prefix.String()
}

// entryFor returns the DHCP entry for an address, and whether the address is free. An address always gets
// the same MAC, because a lease outlives its guest and dnsmasq gives the address to no other MAC until the
// lease expires.
func (c addressPicker) entryFor(ip netip.Addr) (entry hypervisor.DHCPHost, free bool) {
	entry = hypervisor.DHCPHost{IP: ip, Name: c.name}
	if ip.Is4() {
		entry.MAC = macOf(c.network.UUID, ip.String())
	}
	if lease, leased := c.leaseOn(ip); leased {
		if !ip.Is4() || (lease.MAC != entry.MAC && !c.addresses.Released(lease.MAC)) {
			return entry, false
		}
		entry.MAC = lease.MAC
	}
	clashes := func(e hypervisor.DHCPEntry) bool { return e.IP == ip || (e.MAC != "" && e.MAC == entry.MAC) }
	return entry, !slices.ContainsFunc(c.network.Entries, clashes) && !c.others.haveMAC(entry.MAC)
}

func (c addressPicker) leaseOn(ip netip.Addr) (hypervisor.Lease, bool) {
	i := slices.IndexFunc(c.leases, func(lease hypervisor.Lease) bool { return lease.IP == ip })
	if i < 0 {
		return hypervisor.Lease{}, false
	}
	return c.leases[i], true
}

// candidates yields the addresses of a prefix that a guest on the subnet can
// have: from host number 51 up, or all of them if the prefix is too small for that.
func candidates(prefix, gateway netip.Prefix) iter.Seq[netip.Addr] {
	subnet := gateway.Masked()
	if subnet.Bits() > prefix.Bits() {
		prefix = subnet
	}
	first := prefix.Addr()
	for range firstHost {
		first = first.Next()
	}
	if !prefix.Contains(first) {
		first = prefix.Addr()
	}
	return func(yield func(netip.Addr) bool) {
		for ip, n := first, 0; prefix.Contains(ip) && n < maxCandidates; ip, n = ip.Next(), n+1 {
			broadcast := ip.Is4() && !subnet.Contains(ip.Next())
			if ip != subnet.Addr() && ip != gateway.Addr() && !broadcast && !yield(ip) {
				return
			}
		}
	}
}
