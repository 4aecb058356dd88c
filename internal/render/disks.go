package render

import (
	"cmp"
	"strings"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const ignitionKey = "opt/com.coreos/config"

// ioThread is the one thread that serves the guest's disks, apart from QEMU's main loop.
const ioThread = 1

// disks also adds a SCSI controller that nothing may use yet, so that a disk can be attached while the guest runs.
func (b *builder) disks() {
	b.def.IOThreads = ioThread
	b.def.Devices.Controllers = []libvirtxml.DomainController{{
		Type: "scsi", Model: "virtio-scsi", Driver: &libvirtxml.DomainControllerDriver{IOThread: ioThread},
	}}
	for _, disk := range b.Disks {
		b.attach(*disk.Definition(), disk.bus())
	}
}

// Definition returns the disk's XML, without its name and address.
func (d Disk) Definition() *libvirtxml.DomainDisk {
	return &libvirtxml.DomainDisk{
		Device: "disk", Driver: d.driver(), Source: d.source(), BackingStore: d.Backing.Definition(), Serial: d.Serial,
		Target: &libvirtxml.DomainDiskTarget{Bus: d.bus()},
	}
}

func (d Disk) bus() string { return strings.ToLower(cmp.Or(d.Bus, "virtio")) }

func (d Disk) driver() *libvirtxml.DomainDiskDriver {
	driver := &libvirtxml.DomainDiskDriver{Name: "qemu", Type: string(d.Format), Cache: strings.ToLower(d.Cache)}
	if d.Block {
		driver.Cache = cmp.Or(driver.Cache, "none")
	}
	// Native I/O needs the host's cache to be bypassed.
	if d.Block && (driver.Cache == "none" || driver.Cache == "directsync") {
		driver.IO = "native"
	}
	if isThin := !d.Block; d.Discard || (isThin && !d.IgnoreDiscard) {
		driver.Discard = "unmap"
	}
	// A SCSI disk has its controller's thread.
	if d.bus() == "virtio" {
		driver.IOThread = new(uint(ioThread))
	}
	return driver
}

// Definition returns nil for nil.
func (b *Backing) Definition() *libvirtxml.DomainDiskBackingStore {
	if b == nil {
		return nil
	}
	return &libvirtxml.DomainDiskBackingStore{
		Format: &libvirtxml.DomainDiskFormat{Type: string(b.Format)}, Source: b.source(),
		BackingStore: b.Backing.Definition(),
	}
}

// bootFirst names the root disk itself, since libvirt orders "hd" by bus.
func (b *builder) bootFirst() { b.def.Devices.Disks[0].Boot = &libvirtxml.DomainDeviceBoot{Order: 1} }

// UsesFirmwareConfig reports whether a host's guests get their Ignition config through fw_cfg, and not as a disk.
func UsesFirmwareConfig(host hypervisor.Host) bool { return platforms[host.Arch].fwcfg }

func (b *builder) bootData() {
	// Never let the format be probed: user data that looks like a qcow2 could name any host file as its
	// backing file.
	medium := libvirtxml.DomainDisk{
		Driver:   &libvirtxml.DomainDiskDriver{Name: "qemu", Type: string(hypervisor.Raw)},
		Source:   b.BootData.source(),
		ReadOnly: &libvirtxml.DomainDiskReadOnly{},
	}
	switch kind, _ := b.Spec.Boot(); {
	case b.BootData.Path == "":
	case kind == v1beta1.BootCloudInit:
		// Cloud images often lack AHCI, and q35 has no IDE.
		medium.Device = "cdrom"
		b.attach(medium, "scsi")
	case b.fwcfg && !strings.ContainsAny(b.BootData.Path, `,'"<>&`):
		// Unlike a QEMU argument, this makes libvirt grant access to the file.
		b.def.SysInfo = []libvirtxml.DomainSysInfo{{FWCfg: &libvirtxml.DomainSysInfoFWCfg{
			Entry: []libvirtxml.DomainSysInfoEntry{{Name: ignitionKey, File: b.BootData.Path}},
		}}}
		// QEMU has a /dev of its own, where libvirt puts the devices of disks but not those of fw_cfg.
		if b.BootData.Block {
			b.attachIgnition(medium)
		}
	default:
		if b.fwcfg {
			// libvirt garbles such a path in fw_cfg. So we pass it ourselves, and the disk grants the access.
			b.def.QEMUCommandline = &libvirtxml.DomainQEMUCommandline{Args: []libvirtxml.DomainQEMUCommandlineArg{
				{Value: "-fw_cfg"}, {Value: "name=" + ignitionKey + ",file=" + strings.ReplaceAll(b.BootData.Path, ",", ",,")},
			}}
		}
		b.attachIgnition(medium)
	}
}

func (b *builder) attachIgnition(medium libvirtxml.DomainDisk) {
	medium.Device, medium.Serial = "disk", "ignition"
	b.attach(medium, "virtio")
}

// attach adds a disk under the next free name on its bus.
func (b *builder) attach(disk libvirtxml.DomainDisk, bus string) {
	devices := b.def.Devices
	prefix, letter := "sd", 'a'
	if bus == "virtio" {
		prefix = "vd"
	}
	for _, other := range devices.Disks {
		if strings.HasPrefix(other.Target.Dev, prefix) {
			letter++
		}
	}
	disk.Target = &libvirtxml.DomainDiskTarget{Dev: prefix + string(letter), Bus: bus}
	if bus == "scsi" {
		// libvirt would put the eighth on a second controller, of a model that many guests cannot drive.
		disk.Address = &libvirtxml.DomainAddress{
			Drive: &libvirtxml.DomainAddressDrive{Controller: new(uint), Unit: new(uint(letter - 'a'))},
		}
	}
	devices.Disks = append(devices.Disks, disk)
}

func (f File) source() *libvirtxml.DomainDiskSource {
	if f.Block {
		return &libvirtxml.DomainDiskSource{Block: &libvirtxml.DomainDiskSourceBlock{Dev: f.Path}}
	}
	return &libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: f.Path}}
}

// VolumeFormat returns the format of a persistent volume, which is never taken from its content.
func VolumeFormat(block bool) hypervisor.Format {
	if block {
		return hypervisor.Raw
	}
	return hypervisor.QCOW2
}

// PersistentVolume returns a volume's SCSI disk, without its name and address.
func PersistentVolume(handle string, file File) *libvirtxml.DomainDisk {
	def := Disk{
		File: file, Format: VolumeFormat(file.Block), Serial: handle, DiskOptions: v1beta1.DiskOptions{Bus: "SCSI"},
	}.Definition()
	def.WWN = volumeid.WWN(handle)
	// An empty element says that there is no backing file, whatever the header does.
	def.BackingStore = &libvirtxml.DomainDiskBackingStore{}
	return def
}
