package libvirt

import (
	"context"
	"errors"
	"strings"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// GrowVolume has libvirt run qemu-img resize, which rewrites the header and then calls fdatasync.
func (c *connection) GrowVolume(ctx context.Context, pool, name string, capacity uint64) error {
	return c.withVolume(pool, name, fenced(ctx, func(volume *lv.StorageVol) error {
		info, err := volume.GetInfo()
		if err != nil {
			return err
		}
		// libvirt refuses a size below the allocation, and qemu-img one that is not whole sectors.
		const sector = 512
		return volume.Resize(max(capacity, info.Capacity, (info.Allocation+sector-1)/sector*sector), 0)
	}))
}

// IsLocked resizes the volume, since that is the only quick call that takes QEMU's write lock.
func (c *connection) IsLocked(ctx context.Context, pool, name string) (bool, error) {
	err := c.GrowVolume(ctx, pool, name, 0)
	failure, _ := errors.AsType[lv.Error](err)
	// qemu-img's messages are not localized.
	if !strings.Contains(failure.Message, "qemu-img") {
		return false, err
	}
	// If it has failed for another reason, such as a damaged image, there is no sign of a lock.
	return errors.Is(kindOf(failure), hypervisor.ErrLocked), nil
}
