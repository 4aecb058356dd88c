package libvirt

import (
	"context"
	"errors"
	"strings"

	lv "libvirt.org/go/libvirt"
)

// IsLocked has libvirt run qemu-img resize, which is the only quick call that takes QEMU's write lock.
func (c *connection) IsLocked(ctx context.Context, pool, name string) (locked bool, err error) {
	err = c.withVolume(pool, name, fenced(ctx, func(volume *lv.StorageVol) error {
		info, err := volume.GetInfo()
		if err != nil {
			return err
		}
		// libvirt refuses a size below the allocation, and qemu-img one that is not whole sectors.
		const sector = 512
		err = volume.Resize(max(info.Capacity, (info.Allocation+sector-1)/sector*sector), 0)
		failure, _ := errors.AsType[lv.Error](err)
		// qemu-img's messages are not localized.
		if !strings.Contains(failure.Message, "qemu-img") {
			return err
		}
		// If it has failed for another reason, such as a damaged image, there is no sign of a lock.
		locked = strings.Contains(failure.Message, "Is another process using the image")
		return nil
	}))
	return locked, err
}
