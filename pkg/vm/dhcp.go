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

func changeOf(network hypervisor.Network, host hypervisor.DHCPHost, scope hypervisor.Scope) hypervisor.DHCPChange {
	return hypervisor.DHCPChange{Network: network.Name, Subnet: network.SubnetOf(host.IP), DHCPHost: host, Scope: scope}
}

// addEntries adds DHCP entries in order, and returns how many we may have added. A failed call counts,
// because it may still have taken effect.
func (v *VM) addEntries(ctx context.Context, changes []hypervisor.DHCPChange) (int, error) {
	for i, change := range changes {
		err := v.Client.AddDHCPHost(ctx, change)
		if errors.Is(err, hypervisor.ErrExists) {
			return i, errAddressLost
		}
		if err != nil {
			return i + 1, fmt.Errorf("reserve %s: %w", change.IP, err)
		}
	}
	return len(changes), nil
}

// missingScope returns which of the network's live and persistent configurations lack an entry.
func missingScope(network hypervisor.Network, host hypervisor.DHCPHost) hypervisor.Scope {
	has := network.ScopeOf(host)
	return hypervisor.Scope{Live: network.Active && !has.Live, Saved: network.Persistent && !has.Saved}
}

// restoreEntry adds a missing DHCP entry again, and persists one that was only live.
func (v *VM) restoreEntry(ctx context.Context, r v1beta1.Reservation) error {
	host := hostOf(r)
	network, err := v.View.Network(ctx, r.Network)
	if err != nil || missingScope(network, host) == (hypervisor.Scope{}) {
		return ignoreNotFound(err)
	}
	// A network update is slow even when it fails, so confirm with the host that one is needed.
	if network, err = v.Client.Network(ctx, r.Network); err != nil {
		return ignoreNotFound(err)
	}
	change := changeOf(network, host, missingScope(network, host))
	taken := slices.ContainsFunc(network.Entries, func(e hypervisor.DHCPEntry) bool {
		return e.DHCPHost != host && (e.IP == host.IP || (e.MAC != "" && e.MAC == host.MAC))
	})
	switch {
	case change.Scope == (hypervisor.Scope{}):
		return nil
	case change.Subnet < 0:
		return problem.Of(problem.AddressUnavailable, "network %q no longer has a DHCP subnet for %s", r.Network, r.IP).
			Fix("restore it, or replace the Machine")
	case taken:
		return problem.Of(problem.AddressUnavailable, "someone else has changed or taken the DHCP entry for %s on network %q", r.IP, r.Network).
			Fix("remove theirs, or replace the Machine")
	}
	klog.FromContext(ctx).Info("Restoring a DHCP entry", "network", r.Network, "ip", r.IP)
	return v.Client.AddDHCPHost(ctx, change)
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
	change := changeOf(network, hostOf(r), network.ScopeOf(hostOf(r)))
	if change.Scope == (hypervisor.Scope{}) {
		return nil
	}
	return c.RemoveDHCPHost(ctx, change)
}
