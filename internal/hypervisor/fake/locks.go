package fake

import (
	"context"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// opener is a domain on a host.
type opener struct {
	host *Host
	uuid string
	// serial is set for a disk that can be detached.
	serial string
}

// isRunning needs the filesystem's lock, which every change to a domain holds too.
func (o opener) isRunning() bool {
	d := o.host.domains[o.uuid]
	return d != nil && d.Active() && (o.serial == "" || d.attached.live[o.serial] != "")
}

// IsLocked implements hypervisor.Client. The fake's lock keeps a second guest only from a hot-plugged disk.
func (h *Host) IsLocked(_ context.Context, pool, name string) (locked bool, err error) {
	err = h.withVolume(pool, name, func(f *file) error {
		locked = f.format == hypervisor.QCOW2 && slices.ContainsFunc(f.openedBy, opener.isRunning)
		return nil
	})
	return locked, err
}

// GrowVolume implements hypervisor.Client.
func (h *Host) GrowVolume(_ context.Context, pool, name string, capacity uint64) error {
	return h.withVolume(pool, name, func(f *file) error {
		if slices.ContainsFunc(f.openedBy, opener.isRunning) {
			return hypervisor.ErrLocked
		}
		return f.grow(capacity)
	})
}
