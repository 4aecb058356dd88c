package vm

import (
	"cmp"
	"context"
	"crypto/sha256"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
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

func (v *VM) survey(ctx context.Context, askHosts bool) ([]address.Use, error) {
	if v.Survey == nil {
		return nil, nil
	}
	return v.Survey(ctx, askHosts)
}

func (v *VM) planInterfaces(ctx context.Context, p *plan, req Request) error {
	for i, spec := range v.Spec.Interfaces() {
		nic := bootdata.NIC{MAC: macOf(v.UID, strconv.Itoa(i)), MTU: spec.MTU}
		var err error
		if spec.Network != "" {
			err = v.planNetwork(ctx, p, spec, &nic, req.Addresses)
		} else if len(spec.AddressRanges) > 0 {
			err = v.planRanges(ctx, p, spec, hypervisor.Network{}, &nic, req.Addresses)
		}
		if err != nil {
			return err
		}
		p.input.MACs, p.guest.NICs = append(p.input.MACs, nic.MAC), append(p.guest.NICs, nic)
	}
	v.planHostname(p)
	return nil
}

func (v *VM) planNetwork(
	ctx context.Context, p *plan, spec v1beta1.NetworkInterface, nic *bootdata.NIC, addresses Addresses,
) error {
	network, err := v.network(ctx, spec.Network)
	if err != nil {
		return err
	}
	nic.DHCPv6 = dhcp.Subnet(network.Subnets, false) >= 0
	if len(spec.AddressRanges) > 0 {
		return v.planRanges(ctx, p, spec, network, nic, addresses)
	}
	if len(spec.AddressesFromPools) > 0 || (len(spec.Addresses) == 0 && !network.HasDHCP()) {
		return nil
	}
	picker, err := v.newPicker(ctx, p, network, addresses)
	if err != nil {
		return err
	}
	for _, addr := range spec.Addresses {
		prefix, err := v1beta1.ParseAddress(addr)
		if err != nil {
			return problem.New(problem.InvalidSpec, "%w", err)
		}
		if err := v.planAddress(p, picker, prefix, nic); err != nil {
			return err
		}
	}
	// The MAC is only final once the NIC has all of its addresses.
	for _, static := range nic.Addresses {
		p.meta.StaticAddresses = append(p.meta.StaticAddresses,
			address.StaticOn(spec, nic.MAC, static.Addr(), address.FromAddresses))
		nic.KeepDHCP = dhcp.Subnet(network.Subnets, !static.Addr().Is4()) >= 0
	}
	if len(v.Spec.Interfaces()) == 1 && len(spec.Addresses) == 1 && len(p.meta.Reservations) == 1 {
		p.guest.NamedByDHCP = p.meta.Reservations[0].Name != "" && nic.Reserved[0].Is4()
	}
	return picker.planLeases(p, *nic)
}

// planAddress gives a NIC one address, in the first of these ways that the network allows:
//  1. by a DHCP entry, if a subnet with DHCP holds the address;
//  2. through the boot data, if another subnet holds it;
//  3. not at all, with a warning. Manifests carry an address over to networks where it was always ignored.
func (v *VM) planAddress(p *plan, c addressPicker, prefix netip.Prefix, nic *bootdata.NIC) error {
	name := c.network.Name
	live, saved := subnetFor(c.network.Subnets, prefix), subnetFor(c.network.SavedSubnets(), prefix)
	ignore := func(why, fix string) error {
		p.warn("address %s is ignored, because network %q has no DHCP for it and %s: %s", describe(prefix), name, why, fix)
		return nil
	}
	switch known := live.Gateway.IsValid(); {
	case live.DHCP != saved.DHCP, !live.DHCP && live != saved && prefix.IsSingleIP() && v.hasOwnBootData():
		return awaitsRestart(name, prefix)
	case live.DHCP:
		return reserve(p, c, prefix, nic)
	case !known && c.network.HasDHCP():
		return problem.Of(problem.AddressUnavailable, "network %q has no DHCP subnet that holds %s", name, describe(prefix)).
			Fix("correct the address in the spec")
	case !known:
		return ignore("no <ip> that gives its prefix and gateway", "remove the address, or use addressRanges")
	case !prefix.IsSingleIP():
		return ignore("a CIDR is only reserved through DHCP", "give one IP address, or use addressRanges")
	case !v.hasOwnBootData():
		return ignore("the Machine has no boot data of its own to set it", "use ignition or cloudInit, without ignKey")
	default:
		return planStaticAddress(p, c, prefix.Addr(), live.Gateway, nic)
	}
}

// subnetFor returns a subnet that overlaps a prefix, and prefers one with DHCP. It is zero if there is none.
func subnetFor(subnets []hypervisor.Subnet, prefix netip.Prefix) (found hypervisor.Subnet) {
	for _, subnet := range subnets {
		if subnet.Gateway.Overlaps(prefix) && (subnet.DHCP || !found.Gateway.IsValid()) {
			found = subnet
		}
	}
	return found
}

// awaitsRestart is the problem of an address that would only work before, or only after, the network's next
// start.
func awaitsRestart(network string, prefix netip.Prefix) error {
	return problem.Of(problem.NetworkUnavailable,
		"network %q was edited but not restarted, and its live and saved definitions disagree on the subnet for %s", network, describe(prefix)).
		Fix("undo the edit, or restart the network with virsh net-destroy and net-start")
}

func reserve(p *plan, c addressPicker, prefix netip.Prefix, nic *bootdata.NIC) error {
	entry, err := c.choose(prefix, c.network.LeasesLeft(c.expectedLeases(p)) > 0)
	if err != nil {
		return err
	}
	c.warnOfUse(p, entry.IP)
	c.warnOfSameName(p, entry.Name)
	if lease, ok := c.leaseOn(entry.IP); ok {
		p.meta.StaleLeases = append(p.meta.StaleLeases, ownership.StaleLease{IP: lease.IP.String(), Expiry: lease.Expiry})
	} else {
		p.newLeases = append(p.newLeases, newLease{c.network.Name, entry.IP})
	}
	nic.MAC, nic.Reserved = cmp.Or(entry.MAC, nic.MAC), append(nic.Reserved, entry.IP)
	p.meta.Reservations = append(p.meta.Reservations, dhcp.ReservationOf(c.network.Name, entry))
	p.entries = append(p.entries,
		dhcp.ChangesOf(c.network, entry, hypervisor.Scope{Live: true, Saved: c.network.Persistent}))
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
