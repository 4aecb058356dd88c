package hypervisor

import (
	"net/netip"
	"path"
	"slices"
)

// MetadataNamespace is the XML namespace of the ownership metadata, our element in a domain's <metadata>.
const MetadataNamespace = "https://libvirtproviderconfig.openshift.io/machine"

// State is a domain's state. The values are the archived provider's.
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
	// Disks are in the order of the XML, without CD-ROMs and persistent volumes.
	Disks []Source
	// Media is everything else that the domain uses: CD-ROMs, persistent volumes, fw_cfg files, backing files, and
	// disks that are only in the persistent definition of a running domain. If the domain has ownership metadata,
	// only AllDomains returns those disks.
	Media []Source
	// Private holds the files with the guest's own data: its disks, CD-ROMs, firmware variables and console log. It
	// leaves out what VMs may share, which is backing files and an Ignition config.
	Private []Source
	NICs    []NIC
	// PCI holds the addresses of the host's devices that the domain has, such as 0000:01:00.0.
	PCI []string
	// ConsoleLog is the file that the serial console is written to, or "".
	ConsoleLog string
	// OpenVNC is whether its screen may be open to every account on the host. A password does not show here.
	OpenVNC bool
	// Agent is whether a guest agent is listening.
	Agent bool
	// Metadata is the XML of the ownership metadata, or "".
	Metadata string
}

// Size is a guest's memory and virtual CPUs.
type Size struct{ MemoryMiB, VCPUs int64 }

// Size returns what the guest has now, or at its next start if it is off.
func (d Domain) Size() Size { return Size{MemoryMiB: d.MemoryMiB, VCPUs: d.VCPUs} }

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

// AddressSource is where a guest's addresses are read from.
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
