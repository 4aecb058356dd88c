package vm

import (
	"context"
	"fmt"
	"iter"
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata/hostname"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// addressPicker picks a free address, based on the network's definitions and leases.
type addressPicker struct {
	network hypervisor.Network
	leases  []hypervisor.Lease
	others  domains
	// book holds the addresses of others, and owner is this VM's UUID.
	book  address.Book
	owner string
	// lost counts the addresses that this create has lost to others.
	lost int
	// name is for the DHCP entry, and may be empty.
	name      string
	addresses Addresses
	// nameOptional is false if only DHCP can give the guest its host name.
	nameOptional bool
}

func (v *VM) newPicker(
	ctx context.Context, p *plan, network hypervisor.Network, addresses Addresses,
) (c addressPicker, err error) {
	kind, _ := v.Spec.Boot()
	c = addressPicker{
		network:      network,
		addresses:    addresses,
		book:         address.Book{},
		owner:        v.UID,
		nameOptional: kind != v1beta1.BootSharedIgnition,
	}
	if name := v.hostname(); hostname.FitsDHCP(name) {
		c.name = name
	}
	// A name can have only one DHCP entry in a subnet, so a second NIC on this network gets an unnamed
	// one.
	for _, r := range p.meta.Reservations {
		if r.Network == network.Name {
			c.name, c.network.Entries = "", append(c.network.Entries, hypervisor.DHCPEntry{DHCPHost: dhcp.HostOf(r)})
		}
	}
	if len(network.Subnets) > 0 {
		c.leases, err = v.Client.Leases(ctx, network.Name)
		if err != nil {
			return c, err
		}
	}
	c.others, err = v.others(ctx, v.UID)
	c.book.Add(address.UsesOnHost(thisHost, c.others)...)
	return c, err
}

// thisHost stands for the VM's own host in an address.Book. No other has such a name.
const thisHost = "this host"

// isFree reports whether no other VM or cluster has an address that this VM wants.
func (c addressPicker) isFree(use address.Use, exact bool) bool {
	use.Owner, use.Host, use.Exact = c.owner, thisHost, exact
	return c.book.IsFree(use)
}

// choose picks an address to reserve, in a prefix that both of the network's definitions have DHCP for.
// Without mayLease, only an address will do whose old lease the guest can take over.
func (c addressPicker) choose(prefix netip.Prefix, mayLease bool) (hypervisor.DHCPHost, error) {
	none := hypervisor.DHCPHost{}
	var err error
	c.name, err = c.entryName(prefix)
	if err != nil {
		return none, err
	}
	live, saved := subnetFor(c.network.Subnets, prefix).Gateway, subnetFor(c.network.SavedSubnets(), prefix).Gateway
	var obstacle error
	for ip := range candidates(prefix, live) {
		// An address that the spec asks for by itself may be the very one that a DNS name was made for.
		use, used := c.network.UseOf(ip)
		if used && (use.Taken || !prefix.IsSingleIP()) {
			continue
		}
		entry, free := c.entryFor(ip)
		switch _, leased := c.leaseOn(ip); {
		case !free, !c.isFree(address.Use{IP: ip, Scope: address.OnHost, Network: c.network.Name}, prefix.IsSingleIP()):
		case !dhcp.IsGuestAddress(ip, saved):
			if obstacle == nil {
				obstacle = awaitsRestart(c.network.Name, prefix)
			}
		case !mayLease && !leased:
			if problem.ReasonOf(obstacle) != problem.AddressUnavailable {
				obstacle = leaseLimitReached(c.network)
			}
		case c.addresses.Claim(ip):
			return entry, nil
		}
	}
	switch {
	case obstacle != nil:
		return none, obstacle
	case prefix.IsSingleIP():
		return none, c.taken(prefix.Addr())
	default:
		return none, problem.Of(problem.AddressUnavailable, "no address is free in %s on network %q, counting from host %d",
			prefix, c.network.Name, firstHost).
			Fix("delete a Machine or widen the range")
	}
}

// entryName returns the name for a new entry, which is empty if an abandoned entry has it.
func (c addressPicker) entryName(prefix netip.Prefix) (string, error) {
	if prefix.Addr().Is6() && c.name == "" {
		return "", problem.Of(problem.AddressUnavailable, "an IPv6 address is reserved by name").
			Fix("reserve one only on the Machine's first NIC on network %q", c.network.Name)
	}
	for _, entry := range c.network.Entries {
		// libvirt compares the names in an <ip> element, even of entries that an edit has left outside its subnet.
		if c.name == "" || entry.Name != c.name || entry.IP.Is4() != prefix.Addr().Is4() {
			continue
		}
		if !c.nameOptional || !c.isAbandoned(entry) || (prefix.IsSingleIP() && prefix.Addr() == entry.IP) {
			return "", problem.Of(problem.NameClash,
				"network %q has a DHCP entry named %q that was not made for this Machine", c.network.Name, c.name).
				Fix("use another name, or remove it with %s", c.removeCommand(entry))
		}
		// We cannot prove that the old entry is ours, so it stays. The guest takes its host name from the
		// boot data.
		return "", nil
	}
	return c.name, nil
}

// taken is the problem of an exact address that is not free.
func (c addressPicker) taken(ip netip.Addr) error {
	if use, _ := c.network.UseOf(ip); use.Taken {
		return problem.Of(problem.AddressUnavailable, "address %s is taken on network %q, where it is %s", ip, c.network.Name, use.Role).
			Fix("choose another")
	}
	return problem.Of(problem.AddressUnavailable, "address %s is taken on network %q", ip, c.network.Name).
		Fix("free it, or choose another")
}

func (c addressPicker) warnOfUse(p *plan, ip netip.Addr) {
	if use, used := c.network.UseOf(ip); used {
		p.warn("address %s is %s of network %q: choose another, unless this Machine is meant to play that part", ip, use.Role, c.network.Name)
	}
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
			if dhcp.IsGuestAddress(ip, gateway) && !yield(ip) {
				return
			}
		}
	}
}
