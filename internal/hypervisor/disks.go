package hypervisor

import (
	"context"

	"libvirt.org/go/libvirtxml"
)

// Disks changes the disks of a domain that exists. A disk is named by its serial.
type Disks interface {
	Attachment(ctx context.Context, uuid, serial string) (Attachment, error)
	// AttachDisk adds a disk to each definition that lacks its serial, with a virtio-scsi controller if it needs one. It
	// chooses the disk's name and address on the bus of its target.
	AttachDisk(ctx context.Context, uuid string, disk *libvirtxml.DomainDisk) error
	// DetachDisk takes a disk out of those definitions in the scope that have it. It does not ask the guest.
	DetachDisk(ctx context.Context, uuid, serial string, scope Scope) error
	// GrowDisk makes the disk that a running guest has in a file at least so large, and tells the guest.
	GrowDisk(ctx context.Context, uuid, file string, capacity uint64) error
}

// Attachment says whether a domain has a disk.
type Attachment struct {
	// Active is whether the domain has a QEMU process.
	Active bool
	// HasSavedMemory is whether a stopped guest will go on where it left off, with the disks that it had then.
	HasSavedMemory bool
	// Live and Saved are the disk's path in the running guest and in the persistent definition, or "". For a transient
	// domain they are the same.
	Live, Saved string
}

// IsComplete reports whether the guest has a file now, if it runs, and will have it at its next start.
func (a Attachment) IsComplete(file string) bool {
	return a.Saved == file && (a.Live == file || !a.Active)
}

// DiskWithSerial returns a definition's disk, or nil.
func DiskWithSerial(def *libvirtxml.Domain, serial string) *libvirtxml.DomainDisk {
	if def == nil || def.Devices == nil {
		return nil
	}
	for i := range def.Devices.Disks {
		if def.Devices.Disks[i].Serial == serial {
			return &def.Devices.Disks[i]
		}
	}
	return nil
}

// PathOf returns the file or the device of a disk, or "" for nil.
func PathOf(disk *libvirtxml.DomainDisk) string {
	if disk == nil {
		return ""
	}
	return SourceOf(disk.Source).Path
}
