package libvirt

import (
	"fmt"
	"slices"

	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

const (
	virtioSCSI = "virtio-scsi"
	// firstVolumeUnit is the disk sdaa. The names with one letter are for a VM's own disks.
	firstVolumeUnit = 26
)

// place gives a disk the first free name and unit on its bus. It also returns the controller if that has to be added.
// Left to itself, libvirt would add one of a model that many guests cannot drive.
func place(
	disk libvirtxml.DomainDisk, def *libvirtxml.Domain,
) (_ libvirtxml.DomainDisk, missing *libvirtxml.DomainController) {
	bus, unit := disk.Target.Bus, uint(0)
	if volumeid.IsHandle(disk.Serial) {
		unit = firstVolumeUnit
	}
	isTaken := func(other libvirtxml.DomainDisk) bool {
		hasUnit := other.Address != nil && other.Address.Drive != nil && ptr.Deref(other.Address.Drive.Unit, 0) == unit
		return (hasUnit && other.Target.Bus == bus) || other.Target.Dev == nameOfUnit(bus, unit)
	}
	for slices.ContainsFunc(def.Devices.Disks, isTaken) {
		unit++
	}
	disk.Target = &libvirtxml.DomainDiskTarget{Dev: nameOfUnit(bus, unit), Bus: bus}
	// The first release's VMs have no I/O thread.
	if def.IOThreads == 0 {
		disk.Driver = new(*disk.Driver)
		disk.Driver.IOThread = nil
	}
	if bus != "scsi" {
		return disk, nil
	}
	index, exists := scsiController(def.Devices)
	if !exists {
		missing = &libvirtxml.DomainController{Type: "scsi", Model: virtioSCSI, Index: &index}
	}
	disk.Address = &libvirtxml.DomainAddress{Drive: &libvirtxml.DomainAddressDrive{Controller: &index, Unit: &unit}}
	return disk, missing
}

func nameOfUnit(bus string, unit uint) string {
	name := "sd"
	if bus == "virtio" {
		name = "vd"
	}
	if unit >= 26 {
		name += fmt.Sprintf("%c", 'a'+unit/26-1)
	}
	return name + fmt.Sprintf("%c", 'a'+unit%26)
}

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
