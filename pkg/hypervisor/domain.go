package hypervisor

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"net/netip"
	"path"
	"slices"
	"strings"

	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"
)

// MarkNamespace is the XML namespace of our element in a domain's metadata.
const MarkNamespace = "https://libvirtproviderconfig.openshift.io/machine"

const markPrefix = "mapi"

// State is a domain's state, in the words of the archived provider.
type State string

// The states.
const (
	StateNone      State = "None"
	StateRunning   State = "Running"
	StateBlocked   State = "Blocked"
	StatePaused    State = "Paused"
	StateShutdown  State = "Shutdown"
	StateShutoff   State = "Shutoff"
	StateCrashed   State = "Crashed"
	StateSuspended State = "Suspended"
	StateUnknown   State = "Unknown"
)

// Cause is why a domain is not running. It is empty when libvirt does not know.
type Cause string

// The causes.
const (
	CauseGuestShutdown Cause = "GuestShutdown"
	CausePoweredOff    Cause = "PoweredOff"
	CauseCrashed       Cause = "Crashed"
	CauseStartFailed   Cause = "StartFailed"
	CauseSaved         Cause = "Saved"
	CauseMigration     Cause = "Migration"
	CauseUser          Cause = "PausedByUser"
	CauseIOError       Cause = "IOError"
	CauseWatchdog      Cause = "Watchdog"
	CauseSnapshot      Cause = "Snapshot"
	CauseStarting      Cause = "Starting"
)

// Domain is a domain as the host has it now.
type Domain struct {
	UUID, Name string
	State      State
	Cause      Cause
	MemoryMiB  int64
	VCPUs      int64
	// Disks are in the order of the XML, without CD-ROMs.
	Disks []Source
	// Media is all else that the domain reads: CD-ROMs, fw_cfg files and backing files.
	Media []Source
	NICs  []NIC
	// PCI holds the addresses of the host's devices that the domain has, such as 0000:01:00.0.
	PCI []string
	// ConsoleLog is the file that the serial console is written to, or "".
	ConsoleLog string
	// Agent is whether a guest agent is listening.
	Agent bool
	// Mark is our element of the metadata, or "".
	Mark string
}

// Source is storage that a domain uses, named by path or by pool and volume.
type Source struct{ Path, Pool, Volume string }

// Is reports whether the source is that volume.
func (s Source) Is(v Volume) bool {
	if s.Path != "" {
		return path.Clean(s.Path) == v.Path
	}
	return s.Pool == v.Pool && s.Volume == v.Name
}

// NIC is a domain's network interface. Network is empty unless it is on a libvirt network.
type NIC struct{ MAC, Network string }

// AddressSource is who knows a guest's addresses.
type AddressSource string

// The sources, other than leases.
const (
	FromAgent AddressSource = "Agent"
	FromARP   AddressSource = "ARP"
)

// GuestAddress is an address on one of a guest's interfaces.
type GuestAddress struct {
	MAC string
	IP  netip.Addr
}

// Active reports whether the domain has a QEMU process.
func (d Domain) Active() bool { return d.State != StateShutoff }

// Uses reports whether the domain reads or writes the volume.
func (d Domain) Uses(v Volume) bool {
	is := func(s Source) bool { return s.Is(v) }
	return slices.ContainsFunc(d.Disks, is) || slices.ContainsFunc(d.Media, is) || is(Source{Path: d.ConsoleLog})
}

// HasMAC reports whether one of the domain's NICs has that address.
func (d Domain) HasMAC(mac string) bool {
	return slices.ContainsFunc(d.NICs, func(nic NIC) bool { return nic.MAC == mac })
}

// MarkKey returns the prefix and namespace under which libvirt stores a mark.
func MarkKey() (prefix, namespace string) { return markPrefix, MarkNamespace }

// DescribeDomain reads a definition. The state is left for the caller to fill in.
func DescribeDomain(def *libvirtxml.Domain) Domain {
	d := Domain{UUID: def.UUID, Name: def.Name, Media: firmwareFiles(def)}
	if def.Memory != nil {
		// libvirt always answers in KiB.
		d.MemoryMiB = int64(def.Memory.Value / 1024)
	}
	if def.VCPU != nil {
		d.VCPUs = int64(cmp.Or(def.VCPU.Current, def.VCPU.Value))
	}
	if def.Metadata != nil {
		d.Mark = findMark(def.Metadata.XML)
	}
	if def.Devices != nil {
		d.describeDevices(def.Devices)
	}
	return d
}

func (d *Domain) describeDevices(devices *libvirtxml.DomainDeviceList) {
	for _, disk := range devices.Disks {
		if disk.Device == "" || disk.Device == "disk" {
			d.Disks = append(d.Disks, sourceOf(disk.Source))
		} else {
			d.Media = append(d.Media, sourceOf(disk.Source))
		}
		for backing := disk.BackingStore; backing != nil && backing.Source != nil; backing = backing.BackingStore {
			d.Media = append(d.Media, sourceOf(backing.Source))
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

// PCIFormat spells a PCI address.
const PCIFormat = "%04x:%02x:%02x.%x"

func (d *Domain) describePassthrough(devices *libvirtxml.DomainDeviceList) {
	add := func(source *libvirtxml.DomainHostdevSubsysPCISource) {
		if source != nil && source.Address != nil {
			a := source.Address
			d.PCI = append(d.PCI, fmt.Sprintf(PCIFormat, ptr.Deref(a.Domain, 0), ptr.Deref(a.Bus, 0), ptr.Deref(a.Slot, 0), ptr.Deref(a.Function, 0)))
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

func sourceOf(s *libvirtxml.DomainDiskSource) Source {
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

func firmwareFiles(def *libvirtxml.Domain) []Source {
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
				files = append(files, Source{Path: file})
			}
		}
	}
	return files
}

// findMark cuts our element out of the metadata, which other programs share.
func findMark(metadata string) string {
	decoder := xml.NewDecoder(strings.NewReader(metadata))
	for {
		from := decoder.InputOffset()
		token, err := decoder.Token()
		if err != nil {
			return ""
		}
		if start, ok := token.(xml.StartElement); ok && decoder.Skip() == nil && start.Name.Space == MarkNamespace {
			return metadata[from:decoder.InputOffset()]
		}
	}
}
