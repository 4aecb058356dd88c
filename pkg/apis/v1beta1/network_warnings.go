package v1beta1

import (
	"fmt"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
)

// leastIPv6MTU is the MTU below which Linux turns IPv6 off.
const leastIPv6MTU = 1280

func (w *warnings) networks(c *LibvirtMachineProviderConfig, root *field.Path) {
	w.address(root.Child("networkInterfaceAddress"), c.NetworkInterfaceAddress)
	boot, _ := c.Boot()
	nics := c.NetworkInterfaces[:min(len(c.NetworkInterfaces), maxInterfaces)]
	for i, nic := range nics {
		path := root.Child("networkInterfaces").Index(i)
		for j, address := range nic.Addresses {
			w.address(path.Child("addresses").Index(j), address)
		}
		// A longer list is an error already, and would be slow to compare.
		if len(nic.AddressRanges) <= maxRanges && len(nic.Gateways) <= maxGateways &&
			len(nic.ExcludedAddresses) <= maxExclusions {
			w.distantGateways(path.Child("addressRanges"), nic)
			w.idleExclusions(path.Child("excludedAddresses"), nic)
		}
		w.mtu(path.Child("mtu"), nic, boot)
	}
	w.onlyRanges(root.Child("networkInterfaces").Index(0), nics)
}

// address cannot be an error or one address, because installed manifests rely on it being a subnet.
func (w *warnings) address(path *field.Path, s string) {
	if prefix, err := netip.ParsePrefix(s); err == nil && prefix != prefix.Masked() {
		w.add(path, fmt.Sprintf("is read as the whole subnet %s: write %s, with no /%d, to get that one address",
			prefix.Masked(), prefix.Addr(), prefix.Bits()))
	}
}

// distantGateways finds a range whose gateway is outside its subnet. Some hosting companies have that, but so has a
// typing mistake. The subnet of a /32 has no room for a gateway.
func (w *warnings) distantGateways(list *field.Path, nic NetworkInterface) {
	for i, text := range nic.AddressRanges {
		r, err := iprange.Parse(text)
		if err != nil || r.Subnet.IsSingleIP() {
			continue
		}
		gateways := slices.DeleteFunc(nic.AllGateways(), func(ip netip.Addr) bool { return ip.Is4() != r.First.Is4() })
		isNear := func(ip netip.Addr) bool { return r.Subnet.Contains(ip) || ip.IsLinkLocalUnicast() }
		if len(gateways) > 0 && !slices.ContainsFunc(gateways, isNear) {
			w.add(list.Index(i), fmt.Sprintf("has no gateway in its subnet, so the guest looks for %s directly on the link: "+
				"if the router is not there, correct the gateway or the prefix length", gateways[0]))
		}
	}
}

func (w *warnings) idleExclusions(list *field.Path, nic NetworkInterface) {
	subnets := nic.subnets()
	ranges := slices.Concat(iprange.Families(nic.AddressRanges)...)
	for i, text := range nic.ExcludedAddresses {
		span, err := iprange.ParseSpan(text)
		if err != nil || len(ranges) == 0 {
			continue
		}
		inRange := slices.ContainsFunc(ranges, func(r iprange.Range) bool { return span.Has(r.First) || r.Has(span.First) })
		inSubnet := slices.ContainsFunc(subnets, func(s netip.Prefix) bool { return s.Contains(span.First) })
		w.addIf(!inRange && !inSubnet, list.Index(i), "is in no subnet of addressRanges, so it excludes nothing: correct it")
	}
}

func (w *warnings) mtu(path *field.Path, nic NetworkInterface, boot BootKind) {
	if nic.MTU == 0 {
		return
	}
	toldByQEMU := nic.Direct == "" && (nic.Model == "" || nic.Model == "Virtio")
	w.addIf(!toldByQEMU && !boot.isOwn(), path,
		"does not reach the guest, since only boot data can set it for direct or this model: use ignition or cloudInit, without ignKey")
	hasIPv6 := slices.ContainsFunc(nic.subnets(), func(s netip.Prefix) bool { return s.Addr().Is6() })
	w.addIf(hasIPv6 && nic.MTU < leastIPv6MTU, path, "is too small for IPv6: give at least 1280")
}

// onlyRanges warns if no DHCP server, IPv6 router or IPAM pool can supply what the spec leaves out.
func (w *warnings) onlyRanges(first *field.Path, nics []NetworkInterface) {
	hasNoRange := func(nic NetworkInterface) bool { return len(nic.AddressRanges) == 0 }
	if len(nics) == 0 || slices.ContainsFunc(nics, hasNoRange) {
		return
	}
	var hasIPv4, hasWayOut, hasNameserver bool
	for _, nic := range nics {
		hasIPv4 = hasIPv4 || slices.ContainsFunc(nic.subnets(), func(s netip.Prefix) bool { return s.Addr().Is4() })
		hasWayOut = hasWayOut || slices.ContainsFunc(nic.AllGateways(), netip.Addr.Is4) ||
			slices.ContainsFunc(nic.Routes, isIPv4Default)
		hasNameserver = hasNameserver || len(nic.Nameservers) > 0
	}
	w.addIf(hasIPv4 && !hasWayOut, first.Child("gateway"), "is not set for IPv4, so the guest has no default route")
	w.addIf(!hasNameserver, first.Child("nameservers"), "is not set, so the guest cannot resolve names")
}

func isIPv4Default(route Route) bool {
	to, err := route.Destination()
	return err == nil && to.Bits() == 0 && to.Addr().Is4()
}
