package hypervisor

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"

	"libvirt.org/go/libvirtxml"
)

// Network is a libvirt network.
type Network struct {
	Name, UUID         string
	Active, Persistent bool
	// Forward says how guests reach the world outside the network.
	Forward ForwardMode
	// Bridge is the name of the network's bridge on the host, or "" if it has none.
	Bridge string
	// Domain is the network's DNS domain, or "".
	Domain  string
	Subnets []Subnet
	// Entries are the DHCP host entries, live or saved.
	Entries []DHCPEntry
}

// ForwardMode is the mode of a network's <forward> element. libvirt has more modes than those named here.
type ForwardMode string

// The common forward modes.
const (
	// ForwardIsolated is a network without a <forward> element.
	ForwardIsolated ForwardMode = "isolated"
	ForwardNAT      ForwardMode = "nat"
	ForwardRoute    ForwardMode = "route"
	ForwardOpen     ForwardMode = "open"
	ForwardBridge   ForwardMode = "bridge"
)

// Subnet is one <ip> element of a network.
type Subnet struct {
	// Gateway is the host's address, with the subnet's length.
	Gateway netip.Prefix
	DHCP    bool
}

// DHCPHost ties an address to a guest. IPv6 entries have no MAC.
type DHCPHost struct {
	IP        netip.Addr
	MAC, Name string
}

// Scope is where a DHCP entry is: in the running server, in the saved definition, or both.
type Scope struct{ Live, Saved bool }

// DHCPEntry is a DHCPHost, and where it is.
type DHCPEntry struct {
	DHCPHost
	Scope
}

// DHCPChange adds or removes an entry.
type DHCPChange struct {
	Network string
	// Subnet is an index into the network's Subnets.
	Subnet int
	DHCPHost
	Scope
}

// Lease is an address that the DHCP server has handed out.
type Lease struct {
	IP  netip.Addr
	MAC string
	// Expiry is in Unix seconds, and 0 for never.
	Expiry int64
}

// HasDHCP reports whether the network hands out addresses.
func (n Network) HasDHCP() bool {
	return slices.ContainsFunc(n.Subnets, func(s Subnet) bool { return s.DHCP })
}

// SubnetOf returns the index of the DHCP subnet that holds an address, or -1.
func (n Network) SubnetOf(ip netip.Addr) int {
	return slices.IndexFunc(n.Subnets, func(s Subnet) bool { return s.DHCP && s.Gateway.Contains(ip) })
}

// ScopeOf returns where exactly this entry is.
func (n Network) ScopeOf(host DHCPHost) Scope {
	for _, entry := range n.Entries {
		if entry.DHCPHost == host {
			return entry.Scope
		}
	}
	return Scope{}
}

// DescribeNetwork joins a network's running and saved definitions. One may be nil.
func DescribeNetwork(live, saved *libvirtxml.Network) Network {
	def := cmp.Or(live, saved)
	n := Network{Name: def.Name, UUID: def.UUID, Active: live != nil, Persistent: saved != nil, Forward: ForwardIsolated}
	if def.Forward != nil && def.Forward.Mode != "none" {
		n.Forward = cmp.Or(ForwardMode(def.Forward.Mode), ForwardNAT)
	}
	if def.Bridge != nil {
		n.Bridge = def.Bridge.Name
	}
	if def.Domain != nil {
		n.Domain = def.Domain.Name
	}
	for _, ip := range def.IPs {
		n.Subnets = append(n.Subnets, Subnet{Gateway: gatewayOf(ip), DHCP: ip.DHCP != nil})
	}
	index := map[DHCPHost]int{}
	for _, host := range hostsOf(live) {
		index[host] = len(n.Entries)
		n.Entries = append(n.Entries, DHCPEntry{host, Scope{Live: true}})
	}
	for _, host := range hostsOf(saved) {
		if i, ok := index[host]; ok {
			n.Entries[i].Saved = true
		} else {
			n.Entries = append(n.Entries, DHCPEntry{host, Scope{Saved: true}})
		}
	}
	return n
}

func hostsOf(def *libvirtxml.Network) []DHCPHost {
	if def == nil {
		return nil
	}
	var hosts []DHCPHost
	for _, ip := range def.IPs {
		if ip.DHCP == nil {
			continue
		}
		for _, host := range ip.DHCP.Hosts {
			// libvirt has checked the address.
			addr, _ := netip.ParseAddr(host.IP)
			hosts = append(hosts, DHCPHost{IP: addr, MAC: strings.ToLower(host.MAC), Name: host.Name})
		}
	}
	return hosts
}

func gatewayOf(ip libvirtxml.NetworkIP) netip.Prefix {
	addr, err := netip.ParseAddr(ip.Address)
	switch {
	case err != nil:
		return netip.Prefix{}
	case ip.Prefix != 0:
		return netip.PrefixFrom(addr, int(ip.Prefix))
	case addr.Is6():
		return netip.PrefixFrom(addr, 64)
	}
	// With neither a prefix nor a netmask, libvirt takes the address's class.
	mask := net.IP(addr.AsSlice()).DefaultMask()
	if ip.Netmask != "" {
		mask = net.IPMask(net.ParseIP(ip.Netmask).To4())
	}
	bits, _ := mask.Size()
	return netip.PrefixFrom(addr, bits)
}
