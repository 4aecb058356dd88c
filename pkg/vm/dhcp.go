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

// errAddressLost means that someone took an address between our look and our claim.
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

// addEntries returns how many of the entries may now be there by our doing.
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

// absence returns where a reservation should be and is not.
func absence(network hypervisor.Network, host hypervisor.DHCPHost) hypervisor.Scope {
	has := network.ScopeOf(host)
	return hypervisor.Scope{Live: network.Active && !has.Live, Saved: network.Persistent && !has.Saved}
}

// restoreEntry puts a missing DHCP entry back, and saves one that was only live.
func (v *VM) restoreEntry(ctx context.Context, r v1beta1.Reservation) error {
	host := hostOf(r)
	network, err := v.View.Network(ctx, r.Network)
	if err != nil || absence(network, host) == (hypervisor.Scope{}) {
		return unlessMissing(err)
	}
	// Even a refused update is slow, so be sure first.
	if network, err = v.Client.Network(ctx, r.Network); err != nil {
		return unlessMissing(err)
	}
	change := changeOf(network, host, absence(network, host))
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

// removeEntries removes a list's DHCP entries. Unless they are known to be ours, as when the VM
// is provisioned, an entry stays if another domain has its MAC. domain is nil if it has gone.
func (v *VM) removeEntries(ctx context.Context, list v1beta1.Resources, domain *owned) error {
	var others domains
	if len(list.Reservations) > 0 && (domain == nil || !domain.mark.Provisioned) {
		// A domain that has our UUID and is not ours holds on to what it uses.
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
		if others.holdEntry(r, v.Owner.Name) {
			v.warn("The DHCP entry for %s on network %q is kept, because another domain has its MAC", r.IP, r.Network)
		} else if err := removeEntry(ctx, v.Client, r); err != nil {
			return fmt.Errorf("release %s: %w", r.IP, err)
		}
	}
	return nil
}

// holdEntry reports whether an entry may be another domain's. A rival for the
// same address has the same MAC, but its mark would give the entry its own name.
func (ds domains) holdEntry(r v1beta1.Reservation, name string) bool {
	return slices.ContainsFunc(ds, func(d hypervisor.Domain) bool {
		mark, _ := MarkOf(d)
		// An IPv6 entry has no MAC, so only a mark can tell.
		if r.MAC == "" {
			return mark != nil && slices.Contains(mark.Reservations, r)
		}
		return d.HasMAC(r.MAC) && (mark == nil || r.Name == "" || mark.Name == name)
	})
}

// removeEntry removes the entry only if it is still exactly ours.
func removeEntry(ctx context.Context, c hypervisor.Client, r v1beta1.Reservation) error {
	network, err := c.Network(ctx, r.Network)
	if err != nil {
		return unlessMissing(err)
	}
	change := changeOf(network, hostOf(r), network.ScopeOf(hostOf(r)))
	if change.Scope == (hypervisor.Scope{}) {
		return nil
	}
	return c.RemoveDHCPHost(ctx, change)
}
