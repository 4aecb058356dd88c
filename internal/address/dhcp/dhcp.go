// Package dhcp adds and removes the host entries of a libvirt network, in its live and its saved definition.
package dhcp

import (
	"context"
	"errors"
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ReservationOf returns an entry in the form that is stored.
func ReservationOf(network string, host hypervisor.DHCPHost) v1beta1.Reservation {
	return v1beta1.Reservation{Network: network, IP: host.IP.String(), MAC: host.MAC, Name: host.Name}
}

// HostOf is the reverse of ReservationOf.
func HostOf(r v1beta1.Reservation) hypervisor.DHCPHost {
	// An address that does not parse matches no entry.
	ip, _ := netip.ParseAddr(r.IP)
	return hypervisor.DHCPHost{IP: ip, MAC: r.MAC, Name: r.Name}
}

// Subnet returns the index of the subnet with DHCP for IPv4, or else IPv6, or -1. libvirt allows one for
// each family, and it has all of that family's entries, even those that lie outside it.
func Subnet(subnets []hypervisor.Subnet, ipv4 bool) int {
	return slices.IndexFunc(subnets, func(s hypervisor.Subnet) bool { return s.DHCP && s.Gateway.Addr().Is4() == ipv4 })
}

// Changes are the calls that add or remove one entry, the live definition's first.
type Changes []hypervisor.DHCPChange

// ChangesOf makes one call serve both definitions, unless an edit has moved the subnet in the saved one.
func ChangesOf(network hypervisor.Network, host hypervisor.DHCPHost, scope hypervisor.Scope) (changes Changes) {
	add := func(subnet int, scope hypervisor.Scope) {
		if scope != (hypervisor.Scope{}) {
			changes = append(changes, hypervisor.DHCPChange{Network: network.Name, Subnet: subnet, DHCPHost: host, Scope: scope})
		}
	}
	live, saved := Subnet(network.Subnets, host.IP.Is4()), Subnet(network.SavedSubnets(), host.IP.Is4())
	if live == saved {
		add(live, scope)
	} else {
		add(live, hypervisor.Scope{Live: scope.Live})
		add(saved, hypervisor.Scope{Saved: scope.Saved})
	}
	return changes
}

// MissingScope returns which of the network's definitions lack an entry and can take it. The error says why
// the entry cannot work in one of the others.
func MissingScope(network hypervisor.Network, host hypervisor.DHCPHost) (missing hypervisor.Scope, obstacle error) {
	has := network.ScopeOf(host)
	var taken hypervisor.Scope
	for _, e := range network.Entries {
		sameName := e.Name != "" && e.Name == host.Name && e.IP.Is4() == host.IP.Is4()
		if e.DHCPHost != host && (e.IP == host.IP || (e.MAC != "" && e.MAC == host.MAC) || sameName) {
			taken = hypervisor.Scope{Live: taken.Live || (e.Live && !has.Live), Saved: taken.Saved || (e.Saved && !has.Saved)}
		}
	}
	serves := func(s hypervisor.Subnet) bool { return s.DHCP && IsGuestAddress(host.IP, s.Gateway) }
	now, later := slices.ContainsFunc(network.Subnets, serves), slices.ContainsFunc(network.SavedSubnets(), serves)
	switch {
	case !now:
		obstacle = problem.Of(problem.AddressUnavailable, "network %q no longer has a DHCP subnet for %s", network.Name, host.IP).
			Fix("restore it, or replace the Machine")
	case !later:
		obstacle = LostAtRestart(network.Name, host.IP)
	case taken != hypervisor.Scope{}:
		obstacle = problem.Of(problem.AddressUnavailable,
			"someone else has changed or taken the DHCP entry for %s on network %q", host.IP, network.Name).
			Fix("remove theirs, or replace the Machine")
	}
	return hypervisor.Scope{
		Live:  network.Active && now && !has.Live && !taken.Live,
		Saved: network.Persistent && later && !has.Saved && !taken.Saved && !taken.Live,
	}, obstacle
}

// LostAtRestart is the problem of an address that only the live definition has a subnet for.
func LostAtRestart(network string, ip netip.Addr) error {
	return problem.Of(problem.AddressUnavailable,
		"network %q was edited, and the guest will lose address %s when the network restarts", network, ip).
		Fix("undo the edit, or replace the Machine after the restart")
}

// Remove removes the entry only if its IP, MAC and name still match the reservation.
func Remove(ctx context.Context, c hypervisor.Client, r v1beta1.Reservation) error {
	network, err := c.Network(ctx, r.Network)
	if errors.Is(err, hypervisor.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	for _, change := range ChangesOf(network, HostOf(r), network.ScopeOf(HostOf(r))) {
		if err := c.RemoveDHCPHost(ctx, change); err != nil {
			return err
		}
	}
	return nil
}

// IsGuestAddress reports whether an address is in a subnet, and is not its own, the host's or the broadcast
// address.
func IsGuestAddress(ip netip.Addr, gateway netip.Prefix) bool {
	broadcast := ip.Is4() && !gateway.Contains(ip.Next())
	return gateway.Contains(ip) && ip != gateway.Masked().Addr() && ip != gateway.Addr() && !broadcast
}
