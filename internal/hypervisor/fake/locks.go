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
}

// isRunning needs the filesystem's lock, which every change to a domain holds too.
func (o opener) isRunning() bool {
	d := o.host.domains[o.uuid]
	return d != nil && d.Active()
}

// IsLocked implements hypervisor.Client. Unlike QEMU's lock, the fake's does not keep a second guest from starting.
func (h *Host) IsLocked(_ context.Context, pool, name string) (locked bool, err error) {
	err = h.withVolume(pool, name, func(f *file) error {
		locked = f.format == hypervisor.QCOW2 && slices.ContainsFunc(f.openedBy, opener.isRunning)
		return nil
	})
	return locked, err
}
