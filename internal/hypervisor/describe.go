package hypervisor

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"

	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

// DescribeDomain reads a definition. The state is left for the caller to fill in.
func DescribeDomain(def *libvirtxml.Domain) Domain {
	d := Domain{UUID: def.UUID, Name: def.Name, Media: FirmwareFiles(def)}
	if def.Memory != nil {
		// libvirt always answers in KiB.
		d.MemoryMiB = int64(def.Memory.Value / 1024)
	}
	if def.VCPU != nil {
		d.VCPUs = int64(cmp.Or(def.VCPU.Current, def.VCPU.Value))
	}
	if def.Metadata != nil {
		d.Metadata = findMark(def.Metadata.XML)
	}
	if def.Devices != nil {
		d.describeDevices(def.Devices)
	}
	if def.OS != nil && def.OS.NVRam != nil {
		d.addPrivate(Source{Path: strings.TrimSpace(def.OS.NVRam.NVRam)})
	}
	d.addPrivate(Source{Path: d.ConsoleLog})
	return d
}

// ignitionSerial is that of the disk from which Ignition reads its config where there is no fw_cfg.
const ignitionSerial = "ignition"

func (d *Domain) addPrivate(source Source) {
	if source != (Source{}) {
		d.Private = append(d.Private, source)
	}
}

func (d *Domain) describeDevices(devices *libvirtxml.DomainDeviceList) {
	for _, disk := range devices.Disks {
		if (disk.Device == "" || disk.Device == "disk") && !volumeid.IsFile(PathOf(&disk)) {
			d.Disks = append(d.Disks, SourceOf(disk.Source))
		} else {
			d.Media = append(d.Media, SourceOf(disk.Source))
		}
		if disk.Serial != ignitionSerial {
			d.addPrivate(SourceOf(disk.Source))
		}
		for backing := disk.BackingStore; backing != nil && backing.Source != nil; backing = backing.BackingStore {
			d.Media = append(d.Media, SourceOf(backing.Source))
		}
	}
	for _, iface := range devices.Interfaces {
		var nic NIC
		if iface.MAC != nil {
			nic.MAC = strings.ToLower(iface.MAC.Address)
		}
		if iface.Source != nil && iface.Source.Network != nil {
			nic.Network = iface.Source.Network.Network
		}
		d.NICs = append(d.NICs, nic)
	}
	d.describePassthrough(devices)
	d.OpenVNC = OpenVNC(devices) != nil
	for _, console := range devices.Consoles {
		if console.Log != nil {
			d.ConsoleLog = console.Log.File
		}
	}
	for _, channel := range devices.Channels {
		if t := channel.Target; t != nil && t.VirtIO != nil && t.VirtIO.Name == AgentChannel {
			d.Agent = t.VirtIO.State == "connected"
		}
	}
}

// PCIFormat is the fmt format of a PCI address.
const PCIFormat = "%04x:%02x:%02x.%x"

func (d *Domain) describePassthrough(devices *libvirtxml.DomainDeviceList) {
	add := func(source *libvirtxml.DomainHostdevSubsysPCISource) {
		if source != nil && source.Address != nil {
			a := source.Address
			d.PCI = append(d.PCI,
				fmt.Sprintf(PCIFormat, ptr.Deref(a.Domain, 0), ptr.Deref(a.Bus, 0), ptr.Deref(a.Slot, 0), ptr.Deref(a.Function, 0)))
		}
	}
	for _, device := range devices.Hostdevs {
		if device.SubsysPCI != nil {
			add(device.SubsysPCI.Source)
		}
	}
	for _, iface := range devices.Interfaces {
		if iface.Source != nil && iface.Source.Hostdev != nil {
			add(iface.Source.Hostdev.PCI)
		}
	}
}

// AgentChannel is the virtio channel of QEMU's guest agent.
const AgentChannel = "org.qemu.guest_agent.0"

// SourceOf returns the zero value for a source that is neither a file, a device nor a volume.
func SourceOf(s *libvirtxml.DomainDiskSource) Source {
	switch {
	case s != nil && s.File != nil:
		return Source{Path: s.File.File}
	case s != nil && s.Block != nil:
		return Source{Path: s.Block.Dev}
	case s != nil && s.Volume != nil:
		return Source{Pool: s.Volume.Pool, Volume: s.Volume.Volume}
	default:
		return Source{}
	}
}

// FirmwareFiles returns those that the guest reads through fw_cfg.
func FirmwareFiles(def *libvirtxml.Domain) []Source {
	var files []Source
	for _, info := range def.SysInfo {
		if info.FWCfg == nil {
			continue
		}
		for _, entry := range info.FWCfg.Entry {
			files = append(files, Source{Path: entry.File})
		}
	}
	// The archived provider and the installer pass fw_cfg on QEMU's command line.
	if def.QEMUCommandline != nil {
		for _, arg := range def.QEMUCommandline.Args {
			if _, file, ok := strings.Cut(arg.Value, ",file="); ok {
				files = append(files, Source{Path: strings.ReplaceAll(file, ",,", ",")})
			}
		}
	}
	return files
}

// findMark extracts our ownership element from a domain's metadata, which other programs use too.
func findMark(metadata string) string {
	decoder := xml.NewDecoder(strings.NewReader(metadata))
	for {
		from := decoder.InputOffset()
		token, err := decoder.Token()
		if err != nil {
			return ""
		}
		if start, ok := token.(xml.StartElement); ok && decoder.Skip() == nil && start.Name.Space == MetadataNamespace {
			return metadata[from:decoder.InputOffset()]
		}
	}
}
