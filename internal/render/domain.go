// Package render builds a domain's definition from a spec and a host's capabilities. It does no I/O.
package render

import (
	"cmp"
	"fmt"
	"strings"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// DomainType chooses between KVM and emulation.
type DomainType string

// The domain types.
const (
	Auto DomainType = "auto"
	KVM  DomainType = "kvm"
	QEMU DomainType = "qemu"
)

// Input is all that a domain is made from.
type Input struct {
	Name, UUID string
	Spec       *v1beta1.LibvirtMachineProviderConfig
	Host       hypervisor.Host
	Type       DomainType
	// Mark is the XML of the ownership metadata.
	Mark string
	// Disks starts with the root disk.
	Disks []Disk
	// BootData is the path of the Ignition or cloud-init volume, if the spec has one.
	BootData File
	// MACs has one address for each of the spec's interfaces.
	MACs []string
	// ConsoleLog is the path of the file for the serial console, if there is one.
	ConsoleLog string
	// PCI holds the addresses of the host's devices to pass through.
	PCI []string
}

// File is a volume, named by path. AppArmor denies access to the backing file of a volume that is attached
// by pool and name.
type File struct {
	Path  string
	Block bool
}

// Disk is a volume that the guest writes to.
type Disk struct {
	File
	Format hypervisor.Format
	Serial string
	// Backing is the image under an overlay. With nil, libvirt reads it from the overlay's header.
	Backing *Backing
	v1beta1.DiskOptions
}

// Backing is an image in a disk's backing chain.
type Backing struct {
	File
	Format hypervisor.Format
	// Backing is the next image down. With nil, libvirt reads it from this one's header.
	Backing *Backing
}

// Domain returns the definition, or Check's error.
func Domain(in Input) (*libvirtxml.Domain, error) {
	if err := Check(in.Spec, in.Host, in.Type); err != nil {
		return nil, err
	}
	b := builder{Input: in, platform: platforms[in.Host.Arch], kvm: usesKVM(in.Host, in.Type)}
	b.def = &libvirtxml.Domain{
		Type:     string(QEMU),
		Name:     in.Name,
		UUID:     in.UUID,
		Metadata: &libvirtxml.DomainMetadata{XML: in.Mark},
		Memory:   &libvirtxml.DomainMemory{Unit: "KiB", Value: uint(in.Spec.DomainMemory) * 1024},
		VCPU:     &libvirtxml.DomainVCPU{Value: uint(in.Spec.DomainVcpu)},
		Clock:    &libvirtxml.DomainClock{Offset: "utc", Timer: b.timers},
		Devices:  &libvirtxml.DomainDeviceList{},
		OnCrash:  "destroy",
	}
	// libvirt does this with no help from the manager, which may be down, or running in that very guest.
	if in.Spec.RestartPolicy.RestartsAfterCrash() {
		b.def.OnCrash = "restart"
	}
	if b.kvm {
		b.def.Type = string(KVM)
	}
	b.machine()
	b.cpu()
	b.disks()
	b.bootFirst()
	b.bootData()
	b.interfaces()
	b.devices()
	return b.def, b.passthrough()
}

type builder struct {
	Input
	platform
	kvm bool
	def *libvirtxml.Domain
}

// maxNICQueues bounds the host's threads and file descriptors for one NIC.
const maxNICQueues = 64

func (b *builder) interfaces() {
	for i, nic := range b.Spec.Interfaces() {
		iface := libvirtxml.DomainInterface{
			MAC:    &libvirtxml.DomainInterfaceMAC{Address: b.MACs[i]},
			Model:  &libvirtxml.DomainInterfaceModel{Type: strings.ToLower(cmp.Or(nic.Model, "virtio"))},
			Source: &libvirtxml.DomainInterfaceSource{},
		}
		switch {
		case nic.Bridge != "":
			iface.Source.Bridge = &libvirtxml.DomainInterfaceSourceBridge{Bridge: nic.Bridge}
		case nic.Direct != "":
			iface.Source.Direct = &libvirtxml.DomainInterfaceSourceDirect{Dev: nic.Direct, Mode: "bridge"}
		default:
			iface.Source.Network = &libvirtxml.DomainInterfaceSourceNetwork{Network: nic.Network}
		}
		if iface.Model.Type == "virtio" && b.Spec.DomainVcpu > 1 {
			iface.Driver = &libvirtxml.DomainInterfaceDriver{Queues: uint(min(b.Spec.DomainVcpu, maxNICQueues))}
		}
		if nic.OpenVSwitch {
			iface.VirtualPort = &libvirtxml.DomainInterfaceVirtualPort{Params: &libvirtxml.DomainInterfaceVirtualPortParams{
				OpenVSwitch: &libvirtxml.DomainInterfaceVirtualPortParamsOpenVSwitch{},
			}}
		}
		if nic.VLAN != 0 {
			iface.VLan = &libvirtxml.DomainInterfaceVLan{Tags: []libvirtxml.DomainInterfaceVLanTag{{ID: uint(nic.VLAN)}}}
		}
		// libvirt refuses to set the MTU of a macvtap device, so there only the boot data sets it.
		if nic.MTU != 0 && nic.Direct == "" {
			iface.MTU = &libvirtxml.DomainInterfaceMTU{Size: uint(nic.MTU)}
		}
		b.def.Devices.Interfaces = append(b.def.Devices.Interfaces, iface)
	}
}

func (b *builder) devices() {
	devices := b.def.Devices
	devices.Consoles = []libvirtxml.DomainConsole{{
		Source: &libvirtxml.DomainChardevSource{Pty: &libvirtxml.DomainChardevSourcePty{}},
		Target: &libvirtxml.DomainConsoleTarget{Type: b.console},
	}}
	if b.ConsoleLog != "" {
		devices.Consoles[0].Log = &libvirtxml.DomainChardevLog{File: b.ConsoleLog, Append: "on"}
	}
	if b.Spec.TPM {
		devices.TPMs = []libvirtxml.DomainTPM{
			{Backend: &libvirtxml.DomainTPMBackend{Emulator: &libvirtxml.DomainTPMBackendEmulator{Version: "2.0"}}},
		}
	}
	devices.Channels = []libvirtxml.DomainChannel{{
		Source: &libvirtxml.DomainChardevSource{UNIX: &libvirtxml.DomainChardevSourceUNIX{}},
		Target: &libvirtxml.DomainChannelTarget{VirtIO: &libvirtxml.DomainChannelTargetVirtIO{Name: hypervisor.AgentChannel}},
	}}
	devices.RNGs = []libvirtxml.DomainRNG{{
		Model:   "virtio",
		Backend: &libvirtxml.DomainRNGBackend{Random: &libvirtxml.DomainRNGBackendRandom{Device: "/dev/urandom"}},
	}}
	if b.Host.LibvirtVersion >= freePageReportingSince && b.Host.QEMUVersion >= freePageReportingSinceQEMU {
		devices.MemBalloon = &libvirtxml.DomainMemBalloon{Model: "virtio", FreePageReporting: "on"}
	}
	if b.panicDevice != "" {
		devices.Panics = []libvirtxml.DomainPanic{{Model: b.panicDevice}}
	}
	b.screen()
}

// vgaSlot is a PCI slot that libvirt gives out late. In its usual slot, the device would move the NIC and so rename it.
const vgaSlot = 0x1c

func (b *builder) screen() {
	switch {
	case b.Spec.Graphics == v1beta1.GraphicsVNC || (b.Spec.Graphics == "" && b.vnc && b.Host.VNC):
		// libvirt adds a video device to go with it.
		b.def.Devices.Graphics = []libvirtxml.DomainGraphic{hypervisor.PrivateVNC()}
	case b.vga && b.Host.VGA:
		// Without one, the GRUB of Debian's cloud images never starts the kernel.
		b.def.Devices.Videos = []libvirtxml.DomainVideo{{
			Model:   libvirtxml.DomainVideoModel{Type: "vga"},
			Address: &libvirtxml.DomainAddress{PCI: &libvirtxml.DomainAddressPCI{Slot: new(uint(vgaSlot))}},
		}}
	}
}

func (b *builder) passthrough() error {
	for _, text := range b.PCI {
		address := &libvirtxml.DomainAddressPCI{Domain: new(uint), Bus: new(uint), Slot: new(uint), Function: new(uint)}
		_, err := fmt.Sscanf(text, hypervisor.PCIFormat, address.Domain, address.Bus, address.Slot, address.Function)
		if err != nil {
			return fmt.Errorf("read the PCI address %q: %w", text, err)
		}
		b.def.Devices.Hostdevs = append(b.def.Devices.Hostdevs, libvirtxml.DomainHostdev{
			Managed:   "yes",
			SubsysPCI: &libvirtxml.DomainHostdevSubsysPCI{Source: &libvirtxml.DomainHostdevSubsysPCISource{Address: address}},
		})
	}
	return nil
}
