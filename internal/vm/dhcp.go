package vm

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// errAddressLost means that someone took an address after we chose it and before we reserved it.
var errAddressLost = errors.New("someone else took the address first")

// claimAddresses adds a plan's DHCP entries in order, and returns how many we may have added. A failed call
// counts, because it may still have taken effect.
func (v *VM) claimAddresses(ctx context.Context, p *plan) (int, error) {
	if err := v.confirmStatic(ctx, p); err != nil {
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
	host := dhcp.HostOf(r)
	network, err := v.Cache.Network(ctx, r.Network)
	if err != nil {
		return ignoreNotFound(err)
	}
	if missing, obstacle := dhcp.MissingScope(network, host); missing == (hypervisor.Scope{}) && obstacle == nil {
		return nil
	}
	// A network update is slow even when it fails, so confirm with the host that one is needed.
	network, err = v.Client.Network(ctx, r.Network)
	if err != nil {
		return ignoreNotFound(err)
	}
	missing, obstacle := dhcp.MissingScope(network, host)
	for _, change := range dhcp.ChangesOf(network, host, missing) {
		klog.FromContext(ctx).Info("Restoring a DHCP entry", "network", r.Network, "ip", r.IP)
		if err := v.Client.AddDHCPHost(ctx, change); err != nil {
			return err
		}
	}
	return obstacle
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
		others, err = v.others(ctx, except)
		if err != nil {
			return err
		}
	}
	for _, r := range list.Reservations {
		if others.mayOwnEntry(r, v.Owner.Name) {
			v.warn("The DHCP entry for %s on network %q is kept, because another domain has its MAC", r.IP, r.Network)
		} else if err := dhcp.Remove(ctx, v.Client, r); err != nil {
			return fmt.Errorf("release %s: %w", r.IP, err)
		}
	}
	return nil
}

// mayOwnEntry reports whether an entry may belong to one of these domains. Another Machine that raced us
// for the address has the same MAC, but its entry would carry its own name.
func (ds domains) mayOwnEntry(r v1beta1.Reservation, name string) bool {
	return slices.ContainsFunc(ds, func(d hypervisor.Domain) bool {
		meta, _ := ownership.MetadataOf(d)
		// An IPv6 entry has no MAC, so only ownership metadata can link it to a domain.
		if r.MAC == "" {
			return meta != nil && slices.Contains(meta.Reservations, r)
		}
		return d.HasMAC(r.MAC) && (meta == nil || r.Name == "" || meta.Name == name)
	})
}
