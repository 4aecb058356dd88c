package render

import (
	"cmp"
	"slices"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// platform is what differs between architectures.
type platform struct {
	// machines are machine types, best first.
	machines []string
	uefi     bool
	acpi     bool
	apic     bool
	fwcfg    bool
	vnc      bool
	// vga is whether boot loaders expect a video device.
	vga bool
	// maxCPU is whether emulation can offer every feature, as new distributions need.
	maxCPU      bool
	console     string
	panicDevice string
	timers      []libvirtxml.DomainTimer
}

// x86Timers keep the guest's clock right when the host is busy.
var x86Timers = []libvirtxml.DomainTimer{
	{Name: "rtc", TickPolicy: "catchup"}, {Name: "pit", TickPolicy: "delay"}, {Name: "hpet", Present: "no"},
}

// x86 prefers pc as the archived provider did: on q35 a guest's NIC has another name.
var platforms = map[string]platform{
	"x86_64": {
		machines: []string{"pc", "q35"}, acpi: true, apic: true, fwcfg: true, vnc: true, vga: true, maxCPU: true,
		console: "serial", panicDevice: "isa", timers: x86Timers,
	},
	"aarch64": {machines: []string{"virt"}, uefi: true, acpi: true, fwcfg: true, maxCPU: true, console: "serial"},
	"s390x":   {machines: []string{"s390-ccw-virtio"}, console: "sclp"},
	"ppc64le": {machines: []string{"pseries"}, console: "serial"},
}

// The first libvirt version that supports each feature.
const (
	maximumCPUSince        = 7_001_000
	firmwareFeaturesSince  = 7_002_000
	freePageReportingSince = 6_009_000
)

const freePageReportingSinceQEMU = 5_001_000

// machineType returns the one that a guest gets, or "" for libvirt's default.
func machineType(spec *v1beta1.LibvirtMachineProviderConfig, host hypervisor.Host, hasPCI bool) string {
	machine, preferred := spec.MachineType, platforms[host.Arch].machines
	// Secure Boot and PCI Express need q35, and some hosts' UEFI does too.
	if machine == "" && (spec.Firmware == v1beta1.UEFI || spec.Firmware == v1beta1.UEFISecureBoot || hasPCI) {
		machine = host.ModernMachine()
	}
	offered := slices.DeleteFunc(slices.Clone(preferred), func(m string) bool {
		return !slices.Contains(host.MachineTypes, m)
	})
	// RHEL deprecates pc. A VM of that type would not start on a later release.
	current := slices.DeleteFunc(slices.Clone(offered), func(m string) bool {
		return slices.Contains(host.DeprecatedMachineTypes, m)
	})
	return cmp.Or(machine, cmp.Or(current...), cmp.Or(offered...))
}

func (b *builder) machine() {
	secure := b.Spec.Firmware == v1beta1.UEFISecureBoot
	machine := machineType(b.Spec, b.Host, len(b.PCI) > 0)
	b.def.OS = &libvirtxml.DomainOS{Type: &libvirtxml.DomainOSType{Type: "hvm", Arch: b.Host.Arch, Machine: machine}}
	if b.uefi || secure || b.Spec.Firmware == v1beta1.UEFI {
		b.firmware(secure)
	}
	if b.Spec.HugePageSize != nil {
		b.def.MemoryBacking = &libvirtxml.DomainMemoryBacking{MemoryHugePages: &libvirtxml.DomainMemoryHugepages{
			Hugepages: []libvirtxml.DomainMemoryHugepage{{Size: uint(pageKiB(b.Spec)), Unit: "KiB"}},
		}}
	}
	if b.acpi {
		b.def.Features = &libvirtxml.DomainFeatureList{ACPI: &libvirtxml.DomainFeature{}}
	}
	if b.apic {
		b.def.Features.APIC = &libvirtxml.DomainFeatureAPIC{}
		if secure {
			b.def.Features.SMM = &libvirtxml.DomainFeatureSMM{State: "on"}
		}
	}
}

// firmware lets libvirt choose the files. Unless it is told, it prefers those that enforce Secure Boot.
func (b *builder) firmware(secure bool) {
	b.def.OS.Firmware = "efi"
	features := []libvirtxml.DomainOSFirmwareFeature{{Name: "enrolled-keys", Enabled: "no"}}
	if secure {
		features = []libvirtxml.DomainOSFirmwareFeature{{Name: "enrolled-keys", Enabled: "yes"}, {Name: "secure-boot", Enabled: "yes"}}
	} else if b.Host.Arch == "aarch64" {
		// Debian 12 describes a Secure Boot firmware without keys, but lacks its file. On x86, RHEL has no other kind.
		features = append(features, libvirtxml.DomainOSFirmwareFeature{Name: "secure-boot", Enabled: "no"})
	}
	if b.Host.LibvirtVersion >= firmwareFeaturesSince {
		b.def.OS.FirmwareInfo = &libvirtxml.DomainOSFirmwareInfo{Features: features}
	} else if secure {
		b.def.OS.Loader = &libvirtxml.DomainLoader{Secure: "yes"}
	}
}

func (b *builder) cpu() {
	want := b.Spec.CPU
	switch {
	case want.Model != "":
		b.def.CPU = &libvirtxml.DomainCPU{Mode: "custom", Model: &libvirtxml.DomainCPUModel{Value: want.Model, Fallback: "forbid"}}
	case want.Mode == v1beta1.HostModel:
		b.def.CPU = &libvirtxml.DomainCPU{Mode: "host-model"}
	case b.kvm:
		b.def.CPU = &libvirtxml.DomainCPU{Mode: "host-passthrough"}
	case b.maxCPU && b.Host.LibvirtVersion >= maximumCPUSince:
		b.def.CPU = &libvirtxml.DomainCPU{Mode: "maximum"}
	case b.Host.Arch == "aarch64":
		// QEMU's default for virt is a 32-bit CPU.
		b.def.CPU = &libvirtxml.DomainCPU{Mode: "custom", Model: &libvirtxml.DomainCPUModel{Value: "cortex-a57"}}
	}
	if want.HasTopology() {
		b.def.CPU = cmp.Or(b.def.CPU, &libvirtxml.DomainCPU{})
		b.def.CPU.Topology = &libvirtxml.DomainCPUTopology{
			Sockets: int(max(want.Sockets, 1)), Cores: int(max(want.Cores, 1)), Threads: int(max(want.Threads, 1)),
		}
	}
}
