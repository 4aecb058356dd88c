package vm

import (
	"context"
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// planStaticAddress has the boot data set an address, with the gateway and name server that libvirt's DHCP
// would have sent. gateway is the host's address in the subnet.
func planStaticAddress(p *plan, c address.Picker, ip netip.Addr, gateway netip.Prefix, nic *bootdata.NIC) error {
	// The MAC is derived as for a DHCP entry, so the ARP caches of other guests stay right when a Machine
	// is replaced.
	entry, free := c.EntryFor(ip)
	use, _ := c.Network.UseOf(ip)
	addr := v1beta1.StaticAddress{Network: c.Network.Name, IP: ip.String(), From: address.FromAddresses}
	free = free && !address.HasStatic(p.meta, addr) && c.IsFree(address.UseOf(addr), true)
	if !free || use.Taken || !dhcp.IsGuestAddress(ip, gateway) || !c.Allocator.Claim(ip) {
		return c.Taken(ip)
	}
	p.warnOfUse(c, ip)
	if entry.MAC != "" {
		nic.MAC = entry.MAC
	}
	nic.Addresses = append(nic.Addresses, netip.PrefixFrom(ip, gateway.Bits()))
	if c.Network.Forward != hypervisor.ForwardIsolated {
		nic.Gateways = append(nic.Gateways, gateway.Addr())
	}
	if !c.Network.NoDNS {
		nic.Nameservers = append(nic.Nameservers, gateway.Addr())
	}
	return nil
}

// confirmStatic checks that nobody else has got one of our static addresses since we chose it. There is no atomic
// claim for them. But each create defines its domain and stores its record before it calls this, so of two that race,
// at least one sees the other.
func (v *VM) confirmStatic(ctx context.Context, p *plan) error {
	if len(p.meta.StaticAddresses) == 0 {
		return nil
	}
	here, err := v.Client.AllDomains(ctx)
	if err != nil {
		return err
	}
	picker := address.Picker{Book: address.Book{}, Owner: v.UID}
	picker.Book.Add(address.UsesOnHost(address.ThisHost, here)...)
	if slices.ContainsFunc(p.meta.StaticAddresses, func(a v1beta1.StaticAddress) bool {
		return a.From != address.FromAddresses
	}) {
		elsewhere, err := v.survey(ctx, true)
		if err != nil {
			return err
		}
		picker.Book.Add(elsewhere...)
	}
	for _, addr := range p.meta.StaticAddresses {
		if !picker.MayKeep(v.Spec, addr) {
			v.addressesLost++
			return errAddressLost
		}
	}
	return nil
}

// staticOn returns a NIC's static addresses, and whether they take the place of DHCP altogether.
func staticOn(meta *ownership.Metadata, mac string) (ips []netip.Addr, withoutDHCP bool) {
	for _, addr := range meta.StaticAddresses {
		if ip, err := netip.ParseAddr(addr.IP); err == nil && addr.MAC == mac {
			ips, withoutDHCP = append(ips, ip), addr.From != address.FromAddresses
		}
	}
	return ips, withoutDHCP
}

// checkStatic reports an edit of the network that breaks a static address, now or at its next start.
func checkStatic(network hypervisor.Network, ips []netip.Addr) error {
	for _, ip := range ips {
		holds := func(s hypervisor.Subnet) bool { return dhcp.IsGuestAddress(ip, s.Gateway) }
		if !slices.ContainsFunc(network.Subnets, holds) {
			return problem.Of(problem.AddressUnavailable, "network %q no longer has a subnet for %s", network.Name, ip).
				Fix("restore it, or replace the Machine")
		}
		if !slices.ContainsFunc(network.SavedSubnets(), holds) {
			return dhcp.LostAtRestart(network.Name, ip)
		}
	}
	return nil
}
