package vm

import (
	"cmp"
	"context"
	"crypto/sha256"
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

// firstHost is the host number at which reservations start. Users hard-code .51.
const firstHost = 51

// maxCandidates bounds the search in a large prefix.
const maxCandidates = 1 << 16

// Addresses is the in-memory IP allocator. It knows of allocations that the host does not show yet.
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
			if err := v.planNetwork(ctx, p, spec, &nic, req.Addresses); err != nil {
				return err
			}
		}
		p.input.MACs, p.guest.NICs = append(p.input.MACs, nic.MAC), append(p.guest.NICs, nic)
	}
	return nil
}

func (v *VM) planNetwork(ctx context.Context, p *plan, spec v1beta1.NetworkInterface, nic *bootdata.NIC, addresses Addresses) error {
	network, err := v.network(ctx, spec.Network)
	if err != nil || !network.HasDHCP() {
		return err
	}
	nic.DHCPv6 = slices.ContainsFunc(network.Subnets, func(s hypervisor.Subnet) bool { return s.DHCP && s.Gateway.Addr().Is6() })
	// A name can have only one DHCP entry in a subnet, so a second NIC on this network gets an unnamed
	// one.
	name := dhcpName(v.Owner.Name)
	for _, planned := range p.entries {
		if planned.Network == network.Name {
			name, network.Entries = "", append(network.Entries, hypervisor.DHCPEntry{DHCPHost: planned.DHCPHost})
		}
	}
	kind, _ := v.Spec.Boot()
	for _, address := range spec.Addresses {
		entry, err := v.reserve(ctx, p, addressPicker{network: network, name: name, addresses: addresses, nameOptional: kind != v1beta1.BootSharedIgnition}, address)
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
	case isNotFound(err):
		return network, problem.Of(problem.NetworkUnavailable, "the host has no network %q", name).
			Fix("create it, or correct the name in the spec")
	case err == nil && !network.Active:
		return network, problem.Of(problem.NetworkUnavailable, "network %q is stopped", name).Fix("start it with virsh net-start")
	}
	return network, err
}

// macOf derives a locally administered unicast MAC from 40 bits of the hash of parts.
func macOf(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return net.HardwareAddr(append([]byte{0x52}, sum[:5]...)).String()
}

func (v *VM) reserve(ctx context.Context, p *plan, c addressPicker, address string) (hypervisor.DHCPHost, error) {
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
		p.meta.StaleLeases = append(p.meta.StaleLeases, StaleLease{IP: lease.IP.String(), Expiry: lease.Expiry})
	}
	p.meta.Reservations = append(p.meta.Reservations, reservationOf(network.Name, entry))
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
