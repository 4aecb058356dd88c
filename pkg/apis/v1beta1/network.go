package v1beta1

import (
	"cmp"
	"fmt"
	"net/netip"
	"regexp"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
)

// NetworkInterface is one NIC of the guest. It has one of network, bridge and direct.
type NetworkInterface struct {
	// Network is a libvirt network.
	Network string `json:"network,omitempty"`
	// Bridge is a bridge of the host.
	Bridge string `json:"bridge,omitempty"`
	// OpenVSwitch says that the bridge is Open vSwitch's.
	OpenVSwitch bool `json:"openVSwitch,omitempty"`
	// Direct is a device of the host, shared through macvtap.
	Direct string `json:"direct,omitempty"`

	// Model is Virtio, E1000, E1000E or RTL8139. The default is Virtio.
	Model string `json:"model,omitempty"`
	MTU   int64  `json:"mtu,omitempty"`
	VLAN  int64  `json:"vlan,omitempty"`

	// Addresses are reserved in the network's DHCP server: an IP or a CIDR, at most one of each family.
	// In a subnet without DHCP, an IP is set through the boot data instead.
	Addresses []string `json:"addresses,omitempty"`
	// AddressRanges give the NIC static addresses, which are set in the guest without DHCP. Each is written as
	// 192.0.2.100-192.0.2.149/24. The NIC gets one address of each family, from the first range that has one free.
	AddressRanges []string `json:"addressRanges,omitempty"`
	// AddressesFromPools are claimed from Cluster API IPAM pools, and set in the guest without DHCP.
	AddressesFromPools []machinev1.AddressesFromPool `json:"addressesFromPools,omitempty"`
	// Gateway goes with addressRanges, or takes the place of the pools' own for its family.
	Gateway string `json:"gateway,omitempty"`
	// Nameservers go with addressRanges or addressesFromPools.
	Nameservers []string `json:"nameservers,omitempty"`
	// Gateways is Gateway for several: one of each family, or one in each subnet of addressRanges.
	Gateways []string `json:"gateways,omitempty"`
	// ExcludedAddresses are never given to the NIC. Each is an IP address, a CIDR, or FIRST-LAST.
	ExcludedAddresses []string `json:"excludedAddresses,omitempty"`
	// Routes are added to those of the gateways and of DHCP.
	Routes []Route `json:"routes,omitempty"`
	// SearchDomains complete the short names that the guest looks up.
	SearchDomains []string `json:"searchDomains,omitempty"`
}

// Interfaces returns the guest's NICs, of which there is at least one.
func (c *LibvirtMachineProviderConfig) Interfaces() []NetworkInterface {
	if len(c.NetworkInterfaces) > 0 {
		return c.NetworkInterfaces
	}
	nic := NetworkInterface{Network: cmp.Or(c.NetworkInterfaceName, "default")}
	if c.NetworkInterfaceAddress != "" {
		nic.Addresses = []string{c.NetworkInterfaceAddress}
	}
	return []NetworkInterface{nic}
}

const (
	maxInterfaces    = 8
	maxPools         = 4
	maxRanges        = 16
	maxExclusions    = 64
	maxNameservers   = 8
	maxSearchDomains = 16
	maxDomainLength  = 253
)

var (
	deviceName = regexp.MustCompile(`^([A-Za-z0-9_][A-Za-z0-9_.-]{0,14})?$`)
	domainName = regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9_-]{0,62}(\.[A-Za-z0-9_][A-Za-z0-9_-]{0,62})*\.?$`)
)

func (v *checker) networks(c *LibvirtMachineProviderConfig, root *field.Path) {
	v.name(root.Child("networkInterfaceName"), c.NetworkInterfaceName)
	if c.NetworkInterfaceAddress != "" {
		v.address(root.Child("networkInterfaceAddress"), c.NetworkInterfaceAddress)
	}
	list := root.Child("networkInterfaces")
	v.check(list, len(c.NetworkInterfaces) == 0 || c.NetworkInterfaceName+c.NetworkInterfaceAddress == "",
		"takes the place of networkInterfaceName and networkInterfaceAddress: remove those")
	kind, _ := c.Boot()
	for i, nic := range atMost(v, list, c.NetworkInterfaces, maxInterfaces) {
		v.attachment(nic, list.Index(i))
		v.reserved(nic, list.Index(i).Child("addresses"))
		// The other checks compare with each of the ranges.
		nic.AddressRanges = atMost(v, list.Index(i).Child("addressRanges"), nic.AddressRanges, maxRanges)
		v.ranges(nic, list.Index(i).Child("addressRanges"))
		v.exclusions(nic, list.Index(i).Child("excludedAddresses"))
		v.static(nic, list.Index(i), kind)
		v.guestSettings(nic, list.Index(i), kind)
	}
}

func (v *checker) address(path *field.Path, s string) (netip.Prefix, bool) {
	prefix, err := ParseAddress(s)
	return prefix, v.check(path, err == nil, "must be a CIDR such as 192.168.126.0/24, or one IP address")
}

func (v *checker) ip(path *field.Path, s string) {
	ip, err := netip.ParseAddr(s)
	v.check(path, err == nil && ip.Zone() == "", "must be an IP address")
}

func (v *checker) attachment(nic NetworkInterface, path *field.Path) {
	given := slices.DeleteFunc([]string{nic.Network, nic.Bridge, nic.Direct}, func(s string) bool { return s == "" })
	v.check(path, len(given) == 1, "give exactly one of network, bridge and direct")
	v.name(path.Child("network"), nic.Network)
	v.check(path.Child("bridge"), deviceName.MatchString(nic.Bridge), "must name a device of the host, such as br0")
	v.check(path.Child("direct"), deviceName.MatchString(nic.Direct), "must name a device of the host, such as eno1")
	v.check(path.Child("openVSwitch"), !nic.OpenVSwitch || nic.Bridge != "", "is only for a bridge")
	oneOf(v, path.Child("model"), nic.Model, "Virtio", "E1000", "E1000E", "RTL8139")
	v.check(path.Child("mtu"), nic.MTU == 0 || (nic.MTU >= 68 && nic.MTU <= 65535), "must be from 68 to 65535")
	v.check(path.Child("vlan"), nic.VLAN >= 0 && nic.VLAN <= 4094, "must be from 1 to 4094")
	v.check(path.Child("vlan"), nic.VLAN == 0 || nic.Direct == "", "is not for direct: name the host's VLAN device there, such as eno1.100")
}

func (v *checker) reserved(nic NetworkInterface, list *field.Path) {
	v.check(list, len(nic.Addresses) == 0 || (nic.Network != "" && len(nic.AddressesFromPools) == 0),
		"needs a network's DHCP server or subnet, and no addressesFromPools: for a static address, use addressRanges")
	families := sets.New[bool]()
	for i, address := range atMost(v, list, nic.Addresses, 2) {
		if prefix, ok := v.address(list.Index(i), address); ok {
			v.check(list.Index(i), !families.Has(prefix.Addr().Is4()), "give at most one of IPv4 and one of IPv6")
			families.Insert(prefix.Addr().Is4())
		}
	}
}

func (v *checker) ranges(nic NetworkInterface, list *field.Path) {
	v.check(list, len(nic.AddressRanges) == 0 || len(nic.Addresses)+len(nic.AddressesFromPools) == 0,
		"cannot be combined with addresses or addressesFromPools: keep one of them")
	for i, text := range nic.AddressRanges {
		_, err := iprange.Parse(text)
		v.check(list.Index(i), err == nil, fmt.Sprint(err))
	}
}

func (v *checker) exclusions(nic NetworkInterface, list *field.Path) {
	if len(nic.ExcludedAddresses) == 0 {
		return
	}
	v.check(list, len(nic.Addresses)+len(nic.AddressRanges)+len(nic.AddressesFromPools) > 0,
		"goes with addresses, addressRanges or addressesFromPools, since a DHCP server chooses by itself")
	texts := atMost(v, list, nic.ExcludedAddresses, maxExclusions)
	for i, text := range texts {
		_, err := iprange.ParseSpan(text)
		v.check(list.Index(i), err == nil, fmt.Sprint(err))
	}
	excluded := iprange.SetOf(texts)
	for _, family := range iprange.Families(nic.AddressRanges) {
		v.check(list, slices.ContainsFunc(family, func(r iprange.Range) bool { return !excluded.Covers(r) }),
			"leaves no address of one family in addressRanges: exclude less, or add a range")
	}
	for _, text := range nic.Addresses {
		prefix, err := ParseAddress(text)
		v.check(list, err != nil || !prefix.IsSingleIP() || !excluded.Has(prefix.Addr()),
			"holds the very address that addresses asks for: remove one of the two")
	}
}

const needsBootData = "needs ignition or cloudInit to reach the guest"

// guestSettings checks what a NIC can have whether or not its addresses are static.
func (v *checker) guestSettings(nic NetworkInterface, path *field.Path, boot BootKind) {
	v.check(path.Child("routes"), len(nic.Routes) == 0 || boot.isOwn(), needsBootData)
	v.routes(nic, path.Child("routes"))
	list := path.Child("searchDomains")
	v.check(list, len(nic.SearchDomains) == 0 || boot.isOwn(), needsBootData)
	for i, domain := range atMost(v, list, nic.SearchDomains, maxSearchDomains) {
		v.check(list.Index(i), len(domain) <= maxDomainLength && domainName.MatchString(domain),
			"must be one DNS domain of at most 253 characters, such as lab.example.com")
	}
}

func (v *checker) static(nic NetworkInterface, path *field.Path, boot BootKind) {
	list := path.Child("addressesFromPools")
	if len(nic.AddressRanges) > 0 {
		list = path.Child("addressRanges")
	} else if len(nic.AddressesFromPools) == 0 {
		v.require(list, nic.Gateway == "" && len(nic.Gateways)+len(nic.Nameservers) == 0,
			"gateway and nameservers go with it or with addressRanges, since DHCP brings its own")
		return
	}
	v.check(list, boot.isOwn(), needsBootData)
	list = path.Child("addressesFromPools")
	for i, pool := range atMost(v, list, nic.AddressesFromPools, maxPools) {
		v.require(list.Index(i), pool.Group != "" && pool.Resource != "" && pool.Name != "",
			"give the pool's group, resource (its kind) and name")
		v.objectName(list.Index(i).Child("name"), pool.Name)
	}
	v.gateways(nic, path)
	for i, server := range atMost(v, path.Child("nameservers"), nic.Nameservers, maxNameservers) {
		v.ip(path.Child("nameservers").Index(i), server)
	}
}
