package libvirt

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fence"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// definitions are a domain's two. live is nil unless it runs, and saved is nil if it is transient.
type definitions struct{ live, saved *libvirtxml.Domain }

func definitionsOf(domain *lv.Domain) (definitions, error) {
	current, err := definitionOf[libvirtxml.Domain](domain.GetXMLDesc, 0)
	if err != nil {
		return definitions{}, err
	}
	// Only a running domain has an ID.
	if current.ID == nil {
		return definitions{saved: current}, nil
	}
	isPersistent, err := domain.IsPersistent()
	if err != nil || !isPersistent {
		return definitions{live: current}, err
	}
	saved, err := definitionOf[libvirtxml.Domain](domain.GetXMLDesc, lv.DOMAIN_XML_INACTIVE)
	return definitions{live: current, saved: saved}, err
}

func (c *connection) withDefinitions(uuid string, use func(*lv.Domain, definitions) error) error {
	return c.withDomain(uuid, func(domain *lv.Domain) error {
		defs, err := definitionsOf(domain)
		if err != nil {
			return err
		}
		return use(domain, defs)
	})
}

func (c *connection) Attachment(_ context.Context, uuid, serial string) (found hypervisor.Attachment, err error) {
	err = c.withDefinitions(uuid, func(domain *lv.Domain, defs definitions) (err error) {
		found.Active = defs.live != nil
		found.Live = hypervisor.PathOf(hypervisor.DiskWithSerial(defs.live, serial))
		found.Saved = hypervisor.PathOf(hypervisor.DiskWithSerial(cmp.Or(defs.saved, defs.live), serial))
		if !found.Active {
			found.HasSavedMemory, err = domain.HasManagedSaveImage(0)
		}
		return err
	})
	return found, err
}

// deviceChange is AttachDeviceFlags or DetachDeviceFlags.
type deviceChange func(xml string, flags lv.DomainDeviceModifyFlags) error

func (change deviceChange) apply(
	ctx context.Context, device libvirtxml.Document, flags lv.DomainDeviceModifyFlags,
) error {
	text, err := device.Marshal()
	if err != nil {
		return err
	}
	if err := fence.Recheck(ctx); err != nil {
		return err
	}
	return change(text, flags)
}

// AttachDisk changes the persistent definition first. If the running guest has no slot for a controller, a restart then
// helps.
func (c *connection) AttachDisk(ctx context.Context, uuid string, disk *libvirtxml.DomainDisk) error {
	return c.withDefinitions(uuid, func(domain *lv.Domain, defs definitions) error {
		attach := deviceChange(domain.AttachDeviceFlags)
		addTo := func(def *libvirtxml.Domain, flags lv.DomainDeviceModifyFlags) error {
			if def == nil || hypervisor.DiskWithSerial(def, disk.Serial) != nil {
				return nil
			}
			placed, controller := place(*disk, def)
			if controller != nil {
				if err := attach.apply(ctx, controller, flags); err != nil {
					return err
				}
			}
			return attach.apply(ctx, &placed, flags)
		}
		if err := addTo(defs.saved, lv.DOMAIN_DEVICE_MODIFY_CONFIG); err != nil {
			return err
		}
		return addTo(defs.live, lv.DOMAIN_DEVICE_MODIFY_LIVE)
	})
}

func (c *connection) DetachDisk(ctx context.Context, uuid, serial string, scope hypervisor.Scope) error {
	return c.withDefinitions(uuid, func(domain *lv.Domain, defs definitions) error {
		detach := deviceChange(domain.DetachDeviceFlags)
		if disk := hypervisor.DiskWithSerial(defs.saved, serial); disk != nil && scope.Saved {
			if err := detach.apply(ctx, disk, lv.DOMAIN_DEVICE_MODIFY_CONFIG); err != nil {
				return err
			}
		}
		if disk := hypervisor.DiskWithSerial(defs.live, serial); disk != nil && scope.Live {
			return detach.apply(ctx, disk, lv.DOMAIN_DEVICE_MODIFY_LIVE)
		}
		return nil
	})
}

func (c *connection) GrowDisk(ctx context.Context, uuid, file string, capacity uint64) error {
	return c.withDefinitions(uuid, func(domain *lv.Domain, defs definitions) error {
		isFile := func(disk libvirtxml.DomainDisk) bool { return hypervisor.PathOf(&disk) == file }
		if defs.live == nil || !slices.ContainsFunc(defs.live.Devices.Disks, isFile) {
			return fmt.Errorf("the running guest's disk %q: %w", file, hypervisor.ErrNotFound)
		}
		// libvirt would shrink the disk without complaint.
		info, err := domain.GetBlockInfo(file, 0)
		if err != nil || info.Capacity >= capacity {
			return err
		}
		if err := fence.Recheck(ctx); err != nil {
			return err
		}
		return domain.BlockResize(file, capacity, lv.DOMAIN_BLOCK_RESIZE_BYTES)
	})
}
