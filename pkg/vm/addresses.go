package vm

import (
	"cmp"
	"context"
	"crypto/sha256"
	"iter"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// firstHost is where reservations start. Users hard-code .51.
const firstHost = 51

// maxCandidates bounds the search in a large prefix.
const maxCandidates = 1 << 16

// Addresses is what this process knows of addresses beyond what a host shows.
type Addresses interface {
	// Claim holds an address for this Machine, unless another Machine has it.
	Claim(ip netip.Addr) bool
	// Released reports whether a MAC belonged to a Machine that is now deleted.
	Released(mac string) bool
}

func (v *VM) planInterfaces(ctx context.Context, p *plan, req Request) error {
	for i, spec := range v.Spec.Interfaces() {
		nic := bootdata.NIC{MAC: macOf(v.UID, strconv.Itoa(i)), MTU: spec.MTU}
		if spec.Network != "" {
			if err := v.join(ctx, p, spec, &nic, req.Addresses); err != nil {
				return err
			}
		}
		p.input.MACs, p.guest.NICs = append(p.input.MACs, nic.MAC), append(p.guest.NICs, nic)
	}
	return nil
}

func (v *VM) join(ctx context.Context, p *plan, spec v1beta1.NetworkInterface, nic *bootdata.NIC, addresses Addresses) error {
	network, err := v.network(ctx, spec.Network)
	if err != nil || !network.HasDHCP() {
		return err
	}
	nic.DHCPv6 = slices.ContainsFunc(network.Subnets, func(s hypervisor.Subnet) bool { return s.DHCP && s.Gateway.Addr().Is6() })
	// A name can have one entry in a subnet, so a second NIC on this network goes without.
	name := dhcpName(v.Owner.Name)
	for _, planned := range p.entries {
		if planned.Network == network.Name {
			name, network.Entries = "", append(network.Entries, hypervisor.DHCPEntry{DHCPHost: planned.DHCPHost})
		}
	}
	for _, address := range spec.Addresses {
		entry, err := v.reserve(ctx, p, chooser{network: network, name: name, addresses: addresses}, address)
		if err != nil {
			return err
		}
		nic.MAC, nic.Reserved = cmp.Or(entry.MAC, nic.MAC), append(nic.Reserved, entry.IP)
		p.guest.NamedByDHCP = p.guest.NamedByDHCP || (len(v.Spec.Interfaces()) == 1 && entry.Name != "" && entry.IP.Is4() && len(spec.Addresses) == 1)
	}
	return nil
}

func (v *VM) network(ctx context.Context, name string) (hypervisor.Network, error) {
	network, err := v.Client.Network(ctx, name)
	switch {
	case missing(err):
		return network, problem.New(problem.NetworkUnavailable, "the host has no network %q: create it, or correct the name in the spec", name)
	case err == nil && !network.Active:
		return network, problem.New(problem.NetworkUnavailable, "network %q is stopped: start it with virsh net-start", name)
	}
	return network, err
}

// macOf derives a locally administered unicast MAC, with 40 bits from its parts.
func macOf(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return net.HardwareAddr(append([]byte{0x52}, sum[:5]...)).String()
}

func (v *VM) reserve(ctx context.Context, p *plan, c chooser, address string) (hypervisor.DHCPHost, error) {
	network := c.network
	prefix, err := v1beta1.ParseAddress(address)
	if err != nil {
		return hypervisor.DHCPHost{}, problem.New(problem.InvalidSpec, "%w", err)
	}
	if c.leases, err = v.Client.Leases(ctx, network.Name); err != nil {
		return hypervisor.DHCPHost{}, err
	}
	if c.others, err = v.others(ctx, v.UID); err != nil {
		return hypervisor.DHCPHost{}, err
	}
	entry, err := c.choose(prefix)
	if err != nil {
		return entry, err
	}
	if lease, ok := c.leaseOn(entry.IP); ok {
		p.mark.StaleLeases = append(p.mark.StaleLeases, StaleLease{IP: lease.IP.String(), Expiry: lease.Expiry})
	}
	p.mark.Reservations = append(p.mark.Reservations, reservationOf(network.Name, entry))
	p.entries = append(p.entries, changeOf(network, entry, hypervisor.Scope{Live: true, Saved: network.Persistent}))
	return entry, nil
}

// dhcpName returns "" for a name that libvirt or dnsmasq would refuse.
func dhcpName(machine string) string {
	tooLong := func(label string) bool { return len(label) > validation.DNS1123LabelMaxLength }
	if !unicode.IsLetter(rune(machine[0])) || slices.ContainsFunc(strings.Split(machine, "."), tooLong) {
		return ""
	}
	return machine
}

// chooser picks an address from what the network itself shows.
type chooser struct {
	network   hypervisor.Network
	leases    []hypervisor.Lease
	others    domains
	name      string
	addresses Addresses
}

func (c chooser) choose(prefix netip.Prefix) (hypervisor.DHCPHost, error) {
	none := hypervisor.DHCPHost{}
	subnet := slices.IndexFunc(c.network.Subnets, func(s hypervisor.Subnet) bool { return s.DHCP && s.Gateway.Overlaps(prefix) })
	if subnet < 0 {
		return none, unavailable("network %q has no DHCP subnet that holds %s: correct the address in the spec", c.network.Name, describe(prefix))
	}
	gateway := c.network.Subnets[subnet].Gateway
	if prefix.Addr().Is6() && c.name == "" {
		return none, unavailable("an IPv6 address is reserved by name: reserve one a network, for a Machine whose name starts with a letter and has at most 63 characters")
	}
	if slices.ContainsFunc(c.network.Entries, func(e hypervisor.DHCPEntry) bool {
		return c.name != "" && e.Name == c.name && gateway.Contains(e.IP)
	}) {
		return none, problem.New(problem.NameClash,
			"network %q has a DHCP entry named %q that was not made for this Machine: remove it, or use another name", c.network.Name, c.name)
	}

	for ip := range candidates(prefix, gateway) {
		if entry, free := c.entryFor(ip); free && c.addresses.Claim(ip) {
			return entry, nil
		}
	}
	if prefix.IsSingleIP() {
		return none, unavailable("address %s is taken on network %q: free it, choose another, or give a CIDR", prefix.Addr(), c.network.Name)
	}
	return none, unavailable("no address is free in %s on network %q, counting from host %d: delete a Machine or widen the range",
		prefix, c.network.Name, firstHost)
}

func unavailable(format string, args ...any) error {
	return problem.New(problem.AddressUnavailable, format, args...)
}

func describe(prefix netip.Prefix) string {
	if prefix.IsSingleIP() {
		return prefix.Addr().String()
	}
	return prefix.String()
}

// entryFor gives an address the same MAC every time. A lease outlives its
// guest, and until it ends dnsmasq gives that address to no other MAC.
func (c chooser) entryFor(ip netip.Addr) (entry hypervisor.DHCPHost, free bool) {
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

func (c chooser) leaseOn(ip netip.Addr) (hypervisor.Lease, bool) {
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
