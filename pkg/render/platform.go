package render

import (
	"slices"

	"libvirt.org/go/libvirtxml"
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
	// maxCPU is whether emulation can offer every feature, as new distributions need.
	maxCPU      bool
	console     string
	panicDevice string
}

// x86 prefers pc as the archived provider did: on q35 a guest's NIC has another name.
var platforms = map[string]platform{
	"x86_64": {
		machines: []string{"pc", "q35"}, acpi: true, apic: true, fwcfg: true, vnc: true, maxCPU: true,
		console: "serial", panicDevice: "isa",
	},
	"aarch64": {machines: []string{"virt"}, uefi: true, acpi: true, fwcfg: true, maxCPU: true, console: "serial"},
	"s390x":   {machines: []string{"s390-ccw-virtio"}, console: "sclp"},
	"ppc64le": {machines: []string{"pseries"}, console: "serial"},
}

// The first libvirt with the CPU mode "maximum".
const maximumCPUSince = 7_001_000

func (b *builder) machine() {
	var machine string
	if i := slices.IndexFunc(b.machines, func(m string) bool { return slices.Contains(b.Host.MachineTypes, m) }); i >= 0 {
		machine = b.machines[i]
	}
	b.def.OS = &libvirtxml.DomainOS{
		Type:        &libvirtxml.DomainOSType{Type: "hvm", Arch: b.Host.Arch, Machine: machine},
		BootDevices: []libvirtxml.DomainBootDevice{{Dev: "hd"}},
	}
	if b.uefi {
		b.def.OS.Firmware = "efi"
	}
	if b.acpi {
		b.def.Features = &libvirtxml.DomainFeatureList{ACPI: &libvirtxml.DomainFeature{}}
	}
	if b.apic {
		b.def.Features.APIC = &libvirtxml.DomainFeatureAPIC{}
	}
}

func (b *builder) cpu() {
	switch {
	case b.kvm:
		b.def.CPU = &libvirtxml.DomainCPU{Mode: "host-passthrough"}
	case b.maxCPU && b.Host.LibvirtVersion >= maximumCPUSince:
		b.def.CPU = &libvirtxml.DomainCPU{Mode: "maximum"}
	case b.Host.Arch == "aarch64":
		// QEMU's default for virt is a 32-bit CPU.
		b.def.CPU = &libvirtxml.DomainCPU{Mode: "custom", Model: &libvirtxml.DomainCPUModel{Value: "cortex-a57"}}
	}
}
