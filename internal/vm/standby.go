package vm

import (
	"context"
	"fmt"
	"net/netip"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

var errLeftStandby = problem.Of(problem.Drifted, "the Machine is a standby, but its VM has been put into service").
	Fix("remove its label standby-for to delete the VM, or annotate it with %s=true to keep the VM", v1beta1.ReleaseAnnotation)

// SaveMemory writes a standby's memory to its host's disk, and keeps that host from starting the guest when it boots.
func (v *VM) SaveMemory(ctx context.Context) error {
	domain, err := v.acquireAlone(ctx)
	if err != nil || !domain.Active() {
		return err
	}
	if domain.meta.LeftStandby {
		return errLeftStandby
	}
	if err := v.checkSpaceForSave(ctx, domain.MemoryMiB); err != nil {
		return err
	}
	if v.Spec.Autostart {
		if err := v.Client.Act(ctx, domain.UUID, hypervisor.DisableAutostart); err != nil {
			return err
		}
	}
	return v.Client.Act(ctx, domain.UUID, hypervisor.Save)
}

// checkSpaceForSave counts all of the guest's memory, since that disk is often the host's own root.
func (v *VM) checkSpaceForSave(ctx context.Context, memoryMiB int64) error {
	free, err := v.Client.SpaceForSaves(ctx)
	if err != nil {
		return fmt.Errorf("read the free space for saved guests: %w", err)
	}
	if uint64(memoryMiB)<<20 > free-storage.Reserve(free) {
		return problem.Of(problem.PoolFull, "its host has %d MiB free for saved guests, and it has %d MiB of memory", free>>20, memoryMiB).
			Fix("free some space under /var/lib/libvirt/qemu")
	}
	return nil
}

// HasSavedMemory asks the host, since libvirt forgets why a domain is off when it restarts.
func (v *VM) HasSavedMemory(ctx context.Context) (bool, error) {
	defs, err := v.Client.Definitions(ctx, v.domainUUID())
	return defs.HasSavedMemory, err
}

// Wake lets a saved guest go on.
func (v *VM) Wake(ctx context.Context) error {
	domain, err := v.acquireAlone(ctx)
	if err != nil || domain.Active() {
		return err
	}
	return v.powerOn(ctx, domain.UUID)
}

// LeaveStandby records that the VM is put into service, and gives it the autostart that its spec asks for.
func (v *VM) LeaveStandby(ctx context.Context) error {
	domain, err := v.acquire(ctx, toStart)
	if err != nil {
		return err
	}
	domain.meta.LeftStandby = true
	if err := v.writeMetadata(ctx, domain.meta); err != nil {
		return err
	}
	return v.enableAutostart(ctx, domain.UUID)
}

// CheckIsStillStandby returns a problem if the VM has been put into service.
func (v *VM) CheckIsStillStandby(ctx context.Context) error {
	domain, err := v.acquire(ctx, toDelete)
	switch {
	case hasNoDomainToDelete(err):
		return nil
	case err == nil && domain.meta.LeftStandby:
		return errLeftStandby
	default:
		return err
	}
}

// heldByDHCP returns a NIC's leased addresses. A lease may have run out while a standby was saved. Its guest does not
// know that, and keeps the address that is reserved for it.
func heldByDHCP(leases []hypervisor.Lease, nic hypervisor.NIC, meta *ownership.Metadata) []netip.Addr {
	ips := leased(leases, nic.MAC, meta)
	if len(ips) > 0 || !meta.LeftStandby {
		return ips
	}
	for _, r := range meta.Reservations {
		ip, err := netip.ParseAddr(r.IP)
		if err == nil && r.Network == nic.Network {
			ips = append(ips, ip)
		}
	}
	return ips
}
