package hypervisor

import (
	"net/netip"
	"slices"
)

// Network is a libvirt network. Unless a field says otherwise, it describes the live definition, or the
// saved one if the network is stopped.
type Network struct {
	Name, UUID         string
	Active, Persistent bool
	// Forward says how guests reach the world outside the network.
	Forward ForwardMode
	// Bridge is the name of the network's bridge on the host, or "" if it has none.
	Bridge string
	// Domain is the network's DNS domain, or "".
	Domain string
	// NoDNS is whether the network's DNS server is turned off.
	NoDNS   bool
	Subnets []Subnet
	// Edit is nil unless the saved definition has other subnets than the live one.
	Edit *NetworkEdit
	// Entries are the DHCP host entries, live or saved.
	Entries []DHCPEntry
	// Ranges are where the DHCP server finds an address for a guest that has no entry.
	Ranges []AddressRange
	// LeaseLimit is how many leases the DHCP server gives out, with or without an entry. 0 means unknown.
	LeaseLimit int
	// Uses are the addresses that the live or the saved definition names, apart from its Entries and Ranges.
	Uses []AddressUse
}

// NetworkEdit is a change, as from virsh net-edit, that takes effect when the network next starts.
type NetworkEdit struct{ Subnets []Subnet }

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
	// Subnet is an index into the network's Subnets, or its SavedSubnets. libvirt uses the same index in
	// both definitions, so where they differ it takes one change for each.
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

// SavedSubnets returns the subnets that the network will have when it next starts.
func (n Network) SavedSubnets() []Subnet {
	if n.Edit != nil {
		return n.Edit.Subnets
	}
	return n.Subnets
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
