package address

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The values of v1beta1.StaticAddress.From, which are stored.
const (
	FromAddresses = "addresses"
	FromRanges    = "addressRanges"
	FromPools     = "addressesFromPools"
)

// StaticOn returns the record of a NIC's static address.
func StaticOn(nic v1beta1.NetworkInterface, mac string, ip netip.Addr, from string) v1beta1.StaticAddress {
	address := v1beta1.StaticAddress{
		Network: nic.Network, Device: cmp.Or(nic.Bridge, nic.Direct), IP: ip.String(), MAC: mac, From: from,
	}
	if address.Device != "" && nic.VLAN != 0 {
		address.Device += fmt.Sprint(".", nic.VLAN)
	}
	return address
}

// AsksFor reports whether a spec names this very address, and not a range that holds it.
func AsksFor(spec *v1beta1.LibvirtMachineProviderConfig, ip netip.Addr) bool {
	isAddress := func(text string) bool {
		prefix, err := v1beta1.ParseAddress(text)
		return err == nil && prefix.IsSingleIP() && prefix.Addr() == ip
	}
	isRange := func(f iprange.Family) bool { return f.IsOneAddress() && f[0].First == ip }
	return slices.ContainsFunc(spec.Interfaces(), func(nic v1beta1.NetworkInterface) bool {
		return slices.ContainsFunc(nic.Addresses, isAddress) ||
			slices.ContainsFunc(iprange.Families(nic.AddressRanges), isRange)
	})
}

// HasStatic reports whether a VM has a static address, on any of its NICs.
func HasStatic(meta *ownership.Metadata, addr v1beta1.StaticAddress) bool {
	return slices.ContainsFunc(meta.StaticAddresses, func(a v1beta1.StaticAddress) bool {
		return a.Network == addr.Network && a.Device == addr.Device && a.IP == addr.IP
	})
}

// MayKeep reports whether a static address that a VM has recorded is still free of rivals.
func (p Picker) MayKeep(spec *v1beta1.LibvirtMachineProviderConfig, addr v1beta1.StaticAddress) bool {
	use := UseOf(addr)
	if addr.From == FromPools {
		return p.Book.WhyTaken(p.asOwn(use, false)) == ""
	}
	return p.IsFree(use, AsksFor(spec, use.IP))
}
