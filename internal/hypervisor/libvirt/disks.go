package libvirt

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/utils/ptr"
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

func (change deviceChange) apply(ctx context.Context, device libvirtxml.Document, flags lv.DomainDeviceModifyFlags) error {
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
			placed, controller := place(*disk, def.Devices)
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

const (
	virtioSCSI = "virtio-scsi"
	// firstUnit is the disk sdaa. The names with one letter are for a VM's own disks.
	firstUnit = 26
)

// place gives a disk the first free name and unit. It also returns the controller if that has to be added. Left to
// itself, libvirt would add one of a model that many guests cannot drive.
func place(
	disk libvirtxml.DomainDisk, devices *libvirtxml.DomainDeviceList,
) (_ libvirtxml.DomainDisk, missing *libvirtxml.DomainController) {
	index, exists := scsiController(devices)
	if !exists {
		missing = &libvirtxml.DomainController{Type: "scsi", Model: virtioSCSI, Index: &index}
	}
	unit := uint(firstUnit)
	isTaken := func(other libvirtxml.DomainDisk) bool {
		hasUnit := other.Address != nil && other.Address.Drive != nil && ptr.Deref(other.Address.Drive.Unit, 0) == unit
		return hasUnit || other.Target.Dev == nameOfUnit(unit)
	}
	for slices.ContainsFunc(devices.Disks, isTaken) {
		unit++
	}
	disk.Target = &libvirtxml.DomainDiskTarget{Dev: nameOfUnit(unit), Bus: "scsi"}
	disk.Address = &libvirtxml.DomainAddress{Drive: &libvirtxml.DomainAddressDrive{Controller: &index, Unit: &unit}}
	return disk, missing
}

func nameOfUnit(unit uint) string { return fmt.Sprintf("sd%c%c", 'a'+unit/26-1, 'a'+unit%26) }

// scsiController returns the index of a virtio-scsi controller, or else the next free one.
func scsiController(devices *libvirtxml.DomainDeviceList) (index uint, exists bool) {
	for _, controller := range devices.Controllers {
		if controller.Type != "scsi" {
			continue
		}
		if controller.Model == virtioSCSI {
			return ptr.Deref(controller.Index, 0), true
		}
		index = max(index, ptr.Deref(controller.Index, 0)+1)
	}
	return index, false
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

func (c *connection) GrowDisk(ctx context.Context, uuid, serial string, capacity uint64) error {
	return c.withDefinitions(uuid, func(domain *lv.Domain, defs definitions) error {
		disk := hypervisor.DiskWithSerial(defs.live, serial)
		if disk == nil {
			return fmt.Errorf("the running guest's disk %q: %w", serial, hypervisor.ErrNotFound)
		}
		// libvirt would shrink the disk without complaint.
		info, err := domain.GetBlockInfo(disk.Target.Dev, 0)
		if err != nil || info.Capacity >= capacity {
			return err
		}
		if err := fence.Recheck(ctx); err != nil {
			return err
		}
		return domain.BlockResize(disk.Target.Dev, capacity, lv.DOMAIN_BLOCK_RESIZE_BYTES)
	})
}
