package vm

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"strconv"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (v *VM) survey(ctx context.Context, askHosts bool) ([]address.Use, error) {
	if v.Survey == nil {
		return nil, nil
	}
	return v.Survey(ctx, askHosts)
}

func (v *VM) planInterfaces(ctx context.Context, p *plan, req Request) error {
	for i, spec := range v.Spec.Interfaces() {
		nic := address.NICOf(spec)
		nic.MAC = address.MACOf(v.UID, strconv.Itoa(i))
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
		p.warnOfUnreachable(i)
	}
	v.planHostname(p)
	return nil
}

func (v *VM) planNetwork(
	ctx context.Context, p *plan, spec v1beta1.NetworkInterface, nic *bootdata.NIC, addresses address.Allocator,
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
	picker.Excluded = iprange.SetOf(spec.ExcludedAddresses)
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
	return p.planLeases(picker, *nic)
}

// planAddress gives a NIC one address, in the first of these ways that the network allows:
//  1. by a DHCP entry, if a subnet with DHCP holds the address;
//  2. through the boot data, if another subnet holds it;
//  3. not at all, with a warning. Manifests carry an address over to networks where it was always ignored.
func (v *VM) planAddress(p *plan, c address.Picker, prefix netip.Prefix, nic *bootdata.NIC) error {
	name := c.Network.Name
	live, saved := address.SubnetFor(c.Network.Subnets, prefix), address.SubnetFor(c.Network.SavedSubnets(), prefix)
	ignore := func(why, fix string) error {
		p.warn("address %s is ignored, because network %q has no DHCP for it and %s: %s", address.Describe(prefix), name, why, fix)
		return nil
	}
	switch known := live.Gateway.IsValid(); {
	case live.DHCP != saved.DHCP, !live.DHCP && live != saved && prefix.IsSingleIP() && v.hasOwnBootData():
		return address.AwaitsRestart(name, prefix)
	case live.DHCP:
		return reserve(p, c, prefix, nic)
	case !known && c.Network.HasDHCP():
		return problem.Of(problem.AddressUnavailable, "network %q has no DHCP subnet that holds %s", name, address.Describe(prefix)).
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

func reserve(p *plan, c address.Picker, prefix netip.Prefix, nic *bootdata.NIC) error {
	entry, err := c.Choose(prefix, c.Network.LeasesLeft(p.expectedLeases(c)) > 0)
	if err != nil {
		return err
	}
	p.warnOfUse(c, entry.IP)
	p.warnOfSameName(c, entry.Name)
	if lease, ok := c.LeaseOn(entry.IP); ok {
		p.meta.StaleLeases = append(p.meta.StaleLeases, ownership.StaleLease{IP: lease.IP.String(), Expiry: lease.Expiry})
	} else {
		p.newLeases = append(p.newLeases, newLease{c.Network.Name, entry.IP})
	}
	nic.MAC, nic.Reserved = cmp.Or(entry.MAC, nic.MAC), append(nic.Reserved, entry.IP)
	p.meta.Reservations = append(p.meta.Reservations, dhcp.ReservationOf(c.Network.Name, entry))
	p.entries = append(p.entries,
		dhcp.ChangesOf(c.Network, entry, hypervisor.Scope{Live: true, Saved: c.Network.Persistent}))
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

// warnOfUnreachable names the gateways and routes of a family in which a NIC has got no address.
func (p *plan) warnOfUnreachable(index int) {
	nic := p.guest.NICs[index]
	targets := slices.Clone(nic.Gateways)
	for _, route := range nic.Routes {
		targets = append(targets, route.To.Addr())
	}
	for _, ip := range targets {
		if !nic.CanReach(ip) {
			p.warn("networkInterfaces[%d] has no address of the family of %s, so that gateway or route is ignored: give it one", index, ip)
		}
	}
}
