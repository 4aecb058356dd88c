package vm

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// errAddressLost means that someone took an address after we chose it and before we reserved it.
var errAddressLost = errors.New("someone else took the address first")

func reservationOf(network string, host hypervisor.DHCPHost) v1beta1.Reservation {
	return v1beta1.Reservation{Network: network, IP: host.IP.String(), MAC: host.MAC, Name: host.Name}
}

func hostOf(r v1beta1.Reservation) hypervisor.DHCPHost {
	// An address that does not parse matches no entry.
	ip, _ := netip.ParseAddr(r.IP)
	return hypervisor.DHCPHost{IP: ip, MAC: r.MAC, Name: r.Name}
}

// dhcpSubnet returns the index of the subnet with DHCP for IPv4, or else IPv6, or -1. libvirt allows one for
// each family, and it has all of that family's entries, even those that lie outside it.
func dhcpSubnet(subnets []hypervisor.Subnet, ipv4 bool) int {
	return slices.IndexFunc(subnets, func(s hypervisor.Subnet) bool { return s.DHCP && s.Gateway.Addr().Is4() == ipv4 })
}

// entryChanges are the calls that add or remove one entry, the live definition's first.
type entryChanges []hypervisor.DHCPChange

// changesOf makes one call serve both definitions, unless an edit has moved the subnet in the saved one.
func changesOf(network hypervisor.Network, host hypervisor.DHCPHost, scope hypervisor.Scope) (changes entryChanges) {
	add := func(subnet int, scope hypervisor.Scope) {
		if scope != (hypervisor.Scope{}) {
			changes = append(changes, hypervisor.DHCPChange{Network: network.Name, Subnet: subnet, DHCPHost: host, Scope: scope})
		}
	}
	if live, saved := dhcpSubnet(network.Subnets, host.IP.Is4()), dhcpSubnet(network.SavedSubnets(), host.IP.Is4()); live == saved {
		add(live, scope)
	} else {
		add(live, hypervisor.Scope{Live: scope.Live})
		add(saved, hypervisor.Scope{Saved: scope.Saved})
	}
	return changes
}

// claimAddresses adds a plan's DHCP entries in order, and returns how many we may have added. A failed call
// counts, because it may still have taken effect.
func (v *VM) claimAddresses(ctx context.Context, p *plan) (int, error) {
	if err := v.confirmStatic(ctx, p.meta); err != nil {
		return 0, err
	}
	for i, changes := range p.entries {
		for done, change := range changes {
			switch err := v.Client.AddDHCPHost(ctx, change); {
			case errors.Is(err, hypervisor.ErrExists) && done == 0:
				return i, errAddressLost
			case errors.Is(err, hypervisor.ErrExists):
				return i + 1, errAddressLost
			case err != nil:
				return i + 1, fmt.Errorf("reserve %s: %w", change.IP, err)
			}
		}
	}
	return len(p.entries), nil
}

// restoreEntry adds a missing DHCP entry again, and persists one that was only live.
func (v *VM) restoreEntry(ctx context.Context, r v1beta1.Reservation) error {
	host := hostOf(r)
	network, err := v.View.Network(ctx, r.Network)
	if err != nil {
		return ignoreNotFound(err)
	}
	if missing, obstacle := missingScope(network, host); missing == (hypervisor.Scope{}) && obstacle == nil {
		return nil
	}
	// A network update is slow even when it fails, so confirm with the host that one is needed.
	if network, err = v.Client.Network(ctx, r.Network); err != nil {
		return ignoreNotFound(err)
	}
	missing, obstacle := missingScope(network, host)
	for _, change := range changesOf(network, host, missing) {
		klog.FromContext(ctx).Info("Restoring a DHCP entry", "network", r.Network, "ip", r.IP)
		if err := v.Client.AddDHCPHost(ctx, change); err != nil {
			return err
		}
	}
	return obstacle
}

// missingScope returns which of the network's definitions lack an entry and can take it. The error says why
// the entry cannot work in one of the others.
func missingScope(network hypervisor.Network, host hypervisor.DHCPHost) (missing hypervisor.Scope, obstacle error) {
	has := network.ScopeOf(host)
	var taken hypervisor.Scope
	for _, e := range network.Entries {
		sameName := e.Name != "" && e.Name == host.Name && e.IP.Is4() == host.IP.Is4()
		if e.DHCPHost != host && (e.IP == host.IP || (e.MAC != "" && e.MAC == host.MAC) || sameName) {
			taken = hypervisor.Scope{Live: taken.Live || (e.Live && !has.Live), Saved: taken.Saved || (e.Saved && !has.Saved)}
		}
	}
	serves := func(s hypervisor.Subnet) bool { return s.DHCP && isGuestAddress(host.IP, s.Gateway) }
	now, later := slices.ContainsFunc(network.Subnets, serves), slices.ContainsFunc(network.SavedSubnets(), serves)
	switch {
	case !now:
		obstacle = problem.Of(problem.AddressUnavailable, "network %q no longer has a DHCP subnet for %s", network.Name, host.IP).
			Fix("restore it, or replace the Machine")
	case !later:
		obstacle = lostAtRestart(network.Name, host.IP)
	case taken != hypervisor.Scope{}:
		obstacle = problem.Of(problem.AddressUnavailable, "someone else has changed or taken the DHCP entry for %s on network %q", host.IP, network.Name).
			Fix("remove theirs, or replace the Machine")
	}
	return hypervisor.Scope{
		Live:  network.Active && now && !has.Live && !taken.Live,
		Saved: network.Persistent && later && !has.Saved && !taken.Saved && !taken.Live,
	}, obstacle
}

func lostAtRestart(network string, ip netip.Addr) error {
	return problem.Of(problem.AddressUnavailable, "network %q was edited, and the guest will lose address %s when the network restarts", network, ip).
		Fix("undo the edit, or replace the Machine after the restart")
}

// removeEntries removes the DHCP entries in a resource list. A provisioned VM's entries are known to be
// ours. Otherwise an entry is kept if another domain may own it. domain is nil if it no longer exists.
func (v *VM) removeEntries(ctx context.Context, list v1beta1.Resources, domain *ownedDomain) error {
	var others domains
	if len(list.Reservations) > 0 && (domain == nil || !domain.meta.Provisioned) {
		// Exclude only a domain that is proven ours. Someone else's domain with our UUID keeps its
		// entries.
		except := ""
		if domain != nil {
			except = domain.UUID
		}
		var err error
		if others, err = v.others(ctx, except); err != nil {
			return err
		}
	}
	for _, r := range list.Reservations {
		if others.mayOwnEntry(r, v.Owner.Name) {
			v.warn("The DHCP entry for %s on network %q is kept, because another domain has its MAC", r.IP, r.Network)
		} else if err := removeEntry(ctx, v.Client, r); err != nil {
			return fmt.Errorf("release %s: %w", r.IP, err)
		}
	}
	return nil
}

// mayOwnEntry reports whether an entry may belong to one of these domains. Another Machine that raced us
// for the address has the same MAC, but its entry would carry its own name.
func (ds domains) mayOwnEntry(r v1beta1.Reservation, name string) bool {
	return slices.ContainsFunc(ds, func(d hypervisor.Domain) bool {
		meta, _ := MarkOf(d)
		// An IPv6 entry has no MAC, so only ownership metadata can link it to a domain.
		if r.MAC == "" {
			return meta != nil && slices.Contains(meta.Reservations, r)
		}
		return d.HasMAC(r.MAC) && (meta == nil || r.Name == "" || meta.Name == name)
	})
}

// removeEntry removes the entry only if its IP, MAC and name still match the reservation.
func removeEntry(ctx context.Context, c hypervisor.Client, r v1beta1.Reservation) error {
	network, err := c.Network(ctx, r.Network)
	if err != nil {
		return ignoreNotFound(err)
	}
	for _, change := range changesOf(network, hostOf(r), network.ScopeOf(hostOf(r))) {
		if err := c.RemoveDHCPHost(ctx, change); err != nil {
			return err
		}
	}
	return nil
}
