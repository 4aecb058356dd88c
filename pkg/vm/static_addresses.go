package vm

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// The values of v1beta1.StaticAddress.From, which are stored.
const (
	fromAddresses = "addresses"
	fromRanges    = "addressRanges"
	fromPools     = "addressesFromPools"
)

func staticAddressOn(nic v1beta1.NetworkInterface, mac string, ip netip.Addr, from string) v1beta1.StaticAddress {
	address := v1beta1.StaticAddress{Network: nic.Network, Device: cmp.Or(nic.Bridge, nic.Direct), IP: ip.String(), MAC: mac, From: from}
	if address.Device != "" && nic.VLAN != 0 {
		address.Device += fmt.Sprint(".", nic.VLAN)
	}
	return address
}

// planStaticAddress has the boot data set an address, with the gateway and name server that libvirt's DHCP
// would have sent. gateway is the host's address in the subnet.
func planStaticAddress(p *plan, c addressPicker, ip netip.Addr, gateway netip.Prefix, nic *bootdata.NIC) error {
	// The MAC is derived as for a DHCP entry, so the ARP caches of other guests stay right when a Machine
	// is replaced.
	entry, free := c.entryFor(ip)
	use, _ := c.network.UseOf(ip)
	address := v1beta1.StaticAddress{Network: c.network.Name, IP: ip.String(), From: fromAddresses}
	free = free && !hasStatic(p.meta, address) && c.isFree(useOf(address), true)
	if !free || use.Taken || !dhcp.IsGuestAddress(ip, gateway) || !c.addresses.Claim(ip) {
		return c.taken(ip)
	}
	c.warnOfUse(p, ip)
	if entry.MAC != "" {
		nic.MAC = entry.MAC
	}
	nic.Addresses = append(nic.Addresses, netip.PrefixFrom(ip, gateway.Bits()))
	if c.network.Forward != hypervisor.ForwardIsolated {
		nic.Gateways, nic.FallbackRoute = append(nic.Gateways, gateway.Addr()), len(p.guest.NICs) > 0
	}
	if !c.network.NoDNS {
		nic.Nameservers = append(nic.Nameservers, gateway.Addr())
	}
	return nil
}

// hasStatic reports whether a VM has a static address, on any of its NICs.
func hasStatic(meta *Mark, address v1beta1.StaticAddress) bool {
	return slices.ContainsFunc(meta.StaticAddresses, func(a v1beta1.StaticAddress) bool {
		return a.Network == address.Network && a.Device == address.Device && a.IP == address.IP
	})
}

// confirmStatic checks that nobody else has got one of our static addresses since we chose it. There is no atomic
// claim for them. But each create defines its domain and stores its record before it calls this, so of two that race,
// at least one sees the other.
func (v *VM) confirmStatic(ctx context.Context, p *plan) error {
	if !slices.ContainsFunc(p.meta.StaticAddresses, func(a v1beta1.StaticAddress) bool { return a.From != fromPools }) {
		return nil
	}
	here, err := v.Client.AllDomains(ctx)
	if err != nil {
		return err
	}
	picker := addressPicker{book: AddressBook{}, owner: v.UID}
	picker.book.Add(UsesOnHost(thisHost, here)...)
	if slices.ContainsFunc(p.meta.StaticAddresses, func(a v1beta1.StaticAddress) bool { return a.From == fromRanges }) {
		elsewhere, err := v.survey(ctx, true)
		if err != nil {
			return err
		}
		picker.book.Add(elsewhere...)
	}
	for _, address := range p.meta.StaticAddresses {
		use := useOf(address)
		// An IPAM provider's choice is final, so there would be no other address to try.
		if address.From != fromPools && !picker.isFree(use, AsksFor(v.Spec, use.IP)) {
			v.addressesLost++
			return errAddressLost
		}
	}
	return nil
}

// AsksFor reports whether a spec names this very address, and not a range that holds it.
func AsksFor(spec *v1beta1.LibvirtMachineProviderConfig, ip netip.Addr) bool {
	isAddress := func(text string) bool {
		prefix, err := v1beta1.ParseAddress(text)
		return err == nil && prefix.IsSingleIP() && prefix.Addr() == ip
	}
	isRange := func(text string) bool {
		r, err := iprange.Parse(text)
		return err == nil && r.IsOneAddress() && r.First == ip
	}
	return slices.ContainsFunc(spec.Interfaces(), func(nic v1beta1.NetworkInterface) bool {
		return slices.ContainsFunc(nic.Addresses, isAddress) || slices.ContainsFunc(nic.AddressRanges, isRange)
	})
}

// staticOn returns a NIC's static addresses, and whether they take the place of DHCP altogether.
func staticOn(meta *Mark, mac string) (ips []netip.Addr, withoutDHCP bool) {
	for _, address := range meta.StaticAddresses {
		if ip, err := netip.ParseAddr(address.IP); err == nil && address.MAC == mac {
			ips, withoutDHCP = append(ips, ip), address.From != fromAddresses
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
