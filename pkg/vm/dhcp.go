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
		return unavailable("network %q no longer has a DHCP subnet for %s: restore it, or replace the Machine", r.Network, r.IP)
	case taken:
		return unavailable("someone else has changed or taken the DHCP entry for %s on network %q: remove theirs, or replace the Machine", r.IP, r.Network)
	}
	klog.FromContext(ctx).Info("Restoring a DHCP entry", "network", r.Network, "ip", r.IP)
	return v.Client.AddDHCPHost(ctx, change)
}

// removeEntry removes the entry only if it is still exactly ours.
func (v *VM) removeEntry(ctx context.Context, r v1beta1.Reservation) error {
	network, err := v.Client.Network(ctx, r.Network)
	if err != nil {
		return unlessMissing(err)
	}
	change := changeOf(network, hostOf(r), network.ScopeOf(hostOf(r)))
	if change.Scope == (hypervisor.Scope{}) {
		return nil
	}
	return v.Client.RemoveDHCPHost(ctx, change)
}
