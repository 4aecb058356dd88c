package address

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// firstHost is the host number at which reservations start. Users hard-code .51.
const firstHost = 51

// maxCandidates bounds the search in a large prefix.
const maxCandidates = 1 << 16

// Allocator is the in-memory IP allocator. It knows of allocations that the host does not show yet.
type Allocator interface {
	// Claim holds an address for this Machine, unless another Machine has it.
	Claim(ip netip.Addr) bool
	// Released reports whether a MAC belonged to a Machine that is now deleted.
	Released(mac string) bool
}

// Picker picks free addresses for one NIC of a new VM.
type Picker struct {
	// Network and Leases are empty for a bridge or a macvtap device.
	Network hypervisor.Network
	Leases  []hypervisor.Lease
	// Others are the host's other domains.
	Others []hypervisor.Domain
	// Book holds the addresses of others, and Owner is this VM's UUID.
	Book  Book
	Owner string
	// Excluded are the NIC's excludedAddresses.
	Excluded iprange.Set
	// Lost counts the addresses that this create has lost to others.
	Lost int
	// Name is for the DHCP entry, and may be empty.
	Name string
	// NameOptional is false if only DHCP can give the guest its host name.
	NameOptional bool
	Allocator    Allocator
}

// ThisHost stands for the VM's own host in an Book. No other has such a name.
const ThisHost = "this host"

// IsFree reports whether no other VM or cluster has an address that this VM wants.
func (p Picker) IsFree(use Use, exact bool) bool {
	return p.Book.IsFree(p.asOwn(use, exact))
}

func (p Picker) asOwn(use Use, exact bool) Use {
	use.Owner, use.Host, use.Exact = p.Owner, ThisHost, exact
	return use
}

// Choose picks an address to reserve, in a prefix that both of the network's definitions have DHCP for.
// Without mayLease, only an address will do whose old lease the guest can take over.
func (p Picker) Choose(prefix netip.Prefix, mayLease bool) (hypervisor.DHCPHost, error) {
	none := hypervisor.DHCPHost{}
	var err error
	p.Name, err = p.entryName(prefix)
	if err != nil {
		return none, err
	}
	live, saved := SubnetFor(p.Network.Subnets, prefix).Gateway, SubnetFor(p.Network.SavedSubnets(), prefix).Gateway
	var obstacle error
	for ip := range candidates(prefix, live) {
		// An address that the spec asks for by itself may be the very one that a DNS name was made for.
		use, used := p.Network.UseOf(ip)
		if p.Excluded.Has(ip) || (used && (use.Taken || !prefix.IsSingleIP())) {
			continue
		}
		entry, free := p.EntryFor(ip)
		switch _, leased := p.LeaseOn(ip); {
		case !free, !p.IsFree(Use{IP: ip, Scope: OnHost, Network: p.Network.Name}, prefix.IsSingleIP()):
		case !dhcp.IsGuestAddress(ip, saved):
			if obstacle == nil {
				obstacle = AwaitsRestart(p.Network.Name, prefix)
			}
		case !mayLease && !leased:
			if problem.ReasonOf(obstacle) != problem.AddressUnavailable {
				obstacle = leaseLimitReached(p.Network)
			}
		case p.Allocator.Claim(ip):
			return entry, nil
		}
	}
	switch {
	case obstacle != nil:
		return none, obstacle
	case prefix.IsSingleIP():
		return none, p.Taken(prefix.Addr())
	default:
		return none, problem.Of(problem.AddressUnavailable, "no address is free in %s on network %q, counting from host %d",
			prefix, p.Network.Name, firstHost).
			Fix("delete a Machine or widen the range")
	}
}

// entryName returns the name for a new entry, which is empty if an abandoned entry has it.
func (p Picker) entryName(prefix netip.Prefix) (string, error) {
	if prefix.Addr().Is6() && p.Name == "" {
		return "", problem.Of(problem.AddressUnavailable, "an IPv6 address is reserved by name").
			Fix("reserve one only on the Machine's first NIC on network %q", p.Network.Name)
	}
	for _, entry := range p.Network.Entries {
		// libvirt compares the names in an <ip> element, even of entries that an edit has left outside its subnet.
		if p.Name == "" || entry.Name != p.Name || entry.IP.Is4() != prefix.Addr().Is4() {
			continue
		}
		if !p.NameOptional || !p.isAbandoned(entry) || (prefix.IsSingleIP() && prefix.Addr() == entry.IP) {
			return "", problem.Of(problem.NameClash,
				"network %q has a DHCP entry named %q that was not made for this Machine", p.Network.Name, p.Name).
				Fix("use another name, or remove it with %s", p.removeCommand(entry))
		}
		// We cannot prove that the old entry is ours, so it stays. The guest takes its host name from the
		// boot data.
		return "", nil
	}
	return p.Name, nil
}

// Taken is the problem of an exact address that is not free.
func (p Picker) Taken(ip netip.Addr) error {
	if use, _ := p.Network.UseOf(ip); use.Taken {
		return problem.Of(problem.AddressUnavailable, "address %s is taken on network %q, where it is %s", ip, p.Network.Name, use.Role).
			Fix("choose another")
	}
	return problem.Of(problem.AddressUnavailable, "address %s is taken on network %q", ip, p.Network.Name).
		Fix("free it, or choose another")
}

// isAbandoned reports whether an entry was left behind by a deleted VM, as the archived provider does on
// every delete. No domain may have its MAC. It must also be live-only, like that provider's entries, or
// have the MAC that we derive for its address.
func (p Picker) isAbandoned(e hypervisor.DHCPEntry) bool {
	return e.MAC != "" && !p.OthersHaveMAC(e.MAC) && (!e.Saved || e.MAC == MACOf(p.Network.UUID, e.IP.String()))
}

// removeCommand returns the virsh command that removes an entry.
func (p Picker) removeCommand(e hypervisor.DHCPEntry) string {
	command := fmt.Sprintf(`virsh net-update %q delete ip-dhcp-host "<host ip='%s'/>"`, p.Network.Name, e.IP)
	if e.Live {
		command += " --live"
	}
	if e.Saved {
		command += " --config"
	}
	return command
}

// EntryFor returns the DHCP entry for an address, and whether the address is free. An address always gets
// the same MAC, because a lease outlives its guest and dnsmasq gives the address to no other MAC until the
// lease expires.
func (p Picker) EntryFor(ip netip.Addr) (entry hypervisor.DHCPHost, free bool) {
	entry = hypervisor.DHCPHost{IP: ip, Name: p.Name}
	if ip.Is4() {
		entry.MAC = MACOf(p.Network.UUID, ip.String())
	}
	if lease, leased := p.LeaseOn(ip); leased {
		if !ip.Is4() || (lease.MAC != entry.MAC && !p.Allocator.Released(lease.MAC)) {
			return entry, false
		}
		entry.MAC = lease.MAC
	}
	clashes := func(e hypervisor.DHCPEntry) bool { return e.IP == ip || (e.MAC != "" && e.MAC == entry.MAC) }
	return entry, !slices.ContainsFunc(p.Network.Entries, clashes) && !p.OthersHaveMAC(entry.MAC)
}

// LeaseOn returns the lease of an address.
func (p Picker) LeaseOn(ip netip.Addr) (hypervisor.Lease, bool) {
	i := slices.IndexFunc(p.Leases, func(lease hypervisor.Lease) bool { return lease.IP == ip })
	if i < 0 {
		return hypervisor.Lease{}, false
	}
	return p.Leases[i], true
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
			if dhcp.IsGuestAddress(ip, gateway) && !yield(ip) {
				return
			}
		}
	}
}

// OthersHaveMAC reports whether another domain of the host has a MAC.
func (p Picker) OthersHaveMAC(mac string) bool {
	return slices.ContainsFunc(p.Others, func(d hypervisor.Domain) bool { return d.HasMAC(mac) })
}

// MACOf derives a locally administered unicast MAC from 40 bits of the hash of parts.
func MACOf(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return net.HardwareAddr(append([]byte{0x52}, sum[:5]...)).String()
}
