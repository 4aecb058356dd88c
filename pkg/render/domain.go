// Package render turns a spec and facts about a host into a domain's
// definition. It is pure: it looks at nothing and changes nothing.
package render

import (
	"maps"
	"slices"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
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
	// Mark is our element of the metadata.
	Mark string
	// Disks starts with the root disk.
	Disks []Disk
	// BootData is the path of the Ignition or cloud-init volume, if the spec has one.
	BootData File
	// MACs has one address for each of the spec's interfaces.
	MACs []string
}

// File is a volume, by path: AppArmor denies the backing image of one attached by pool.
type File struct {
	Path  string
	Block bool
}

// Disk is a volume that the guest writes to.
type Disk struct {
	File
	Format hypervisor.Format
}

// Check says why a host cannot run a spec, or returns nil.
func Check(spec *v1beta1.LibvirtMachineProviderConfig, host hypervisor.Host, domainType DomainType) error {
	_, known := platforms[host.Arch]
	switch {
	case !known:
		return unsuitable("the host's architecture is %s: use one of %v", host.Arch, slices.Sorted(maps.Keys(platforms)))
	case spec.Architecture != "" && v1beta1.KubernetesArch(spec.Architecture) != v1beta1.KubernetesArch(host.Arch):
		return unsuitable("the host's architecture is not %s: use another host, or correct architecture", spec.Architecture)
	case len(host.MachineTypes) == 0:
		return unsuitable("the host has no QEMU for %s: install it there", host.Arch)
	case domainType == KVM && !host.KVM:
		return unsuitable("the host has no KVM, which --domain-type=kvm asks for: enable it, or use --domain-type=auto")
	case spec.DomainMemory > host.MemoryMiB:
		return unsuitable("domainMemory is %d MiB and the host has %d MiB in all: ask for less", spec.DomainMemory, host.MemoryMiB)
	}
	return nil
}

func unsuitable(format string, args ...any) error {
	return problem.New(problem.HostUnsuitable, format, args...)
}

// Domain returns the definition, or Check's error.
func Domain(in Input) (*libvirtxml.Domain, error) {
	if err := Check(in.Spec, in.Host, in.Type); err != nil {
		return nil, err
	}
	b := builder{Input: in, platform: platforms[in.Host.Arch], kvm: in.Type != QEMU && in.Host.KVM}
	b.def = &libvirtxml.Domain{
		Type:     string(QEMU),
		Name:     in.Name,
		UUID:     in.UUID,
		Metadata: &libvirtxml.DomainMetadata{XML: in.Mark},
		Memory:   &libvirtxml.DomainMemory{Unit: "KiB", Value: uint(in.Spec.DomainMemory) * 1024},
		VCPU:     &libvirtxml.DomainVCPU{Value: uint(in.Spec.DomainVcpu)},
		Clock:    &libvirtxml.DomainClock{Offset: "utc"},
		Devices:  &libvirtxml.DomainDeviceList{},
	}
	if b.kvm {
		b.def.Type = string(KVM)
	}
	b.machine()
	b.cpu()
	b.disks()
	b.bootData()
	b.interfaces()
	b.devices()
	return b.def, nil
}

type builder struct {
	Input
	platform
	kvm bool
	def *libvirtxml.Domain
}

func (b *builder) interfaces() {
	for i, nic := range b.Spec.Interfaces() {
		b.def.Devices.Interfaces = append(b.def.Devices.Interfaces, libvirtxml.DomainInterface{
			MAC:    &libvirtxml.DomainInterfaceMAC{Address: b.MACs[i]},
			Model:  &libvirtxml.DomainInterfaceModel{Type: "virtio"},
			Source: &libvirtxml.DomainInterfaceSource{Network: &libvirtxml.DomainInterfaceSourceNetwork{Network: nic.Network}},
		})
	}
}

func (b *builder) devices() {
	devices := b.def.Devices
	devices.Consoles = []libvirtxml.DomainConsole{{
		Source: &libvirtxml.DomainChardevSource{Pty: &libvirtxml.DomainChardevSourcePty{}},
		Target: &libvirtxml.DomainConsoleTarget{Type: b.console},
	}}
	devices.Channels = []libvirtxml.DomainChannel{{
		Source: &libvirtxml.DomainChardevSource{UNIX: &libvirtxml.DomainChardevSourceUNIX{}},
		Target: &libvirtxml.DomainChannelTarget{VirtIO: &libvirtxml.DomainChannelTargetVirtIO{Name: hypervisor.AgentChannel}},
	}}
	devices.RNGs = []libvirtxml.DomainRNG{{
		Model:   "virtio",
		Backend: &libvirtxml.DomainRNGBackend{Random: &libvirtxml.DomainRNGBackendRandom{Device: "/dev/urandom"}},
	}}
	if b.panicDevice != "" {
		devices.Panics = []libvirtxml.DomainPanic{{Model: b.panicDevice}}
	}
	if b.vnc {
		devices.Graphics = []libvirtxml.DomainGraphic{{VNC: &libvirtxml.DomainGraphicVNC{AutoPort: "yes", Listen: "127.0.0.1"}}}
	}
}
