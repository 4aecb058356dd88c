package hypervisor

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"
)

// Host describes a host's hardware and capabilities.
type Host struct {
	// UUID identifies the hypervisor, whichever URI leads to it. libvirtd picks a new one at each start if
	// neither the firmware nor libvirtd.conf provides one.
	UUID string
	// Hostname is the host's own. It may have a domain.
	Hostname string
	// SecurityDriver is what confines the guests: apparmor, selinux or none.
	SecurityDriver string
	// Arch is libvirt's name for the architecture, such as x86_64.
	Arch string
	// KVM is whether the host offers it. Emulation is always there.
	KVM bool
	// MachineTypes are QEMU's, aliases included.
	MachineTypes []string
	// DeprecatedMachineTypes are those that the host's QEMU will drop.
	DeprecatedMachineTypes []string
	// MaxVCPUs holds how many virtual CPUs each machine type can have, where libvirt says so.
	MaxVCPUs map[string]int64
	// MaxKVMVCPUs is a further limit for guests that use KVM, or 0.
	MaxKVMVCPUs int64
	// CPUs counts the host's own logical CPUs.
	CPUs      int64
	MemoryMiB int64
	// LibvirtVersion and QEMUVersion are major*1,000,000 + minor*1,000 + release.
	LibvirtVersion, QEMUVersion uint32

	UEFI, SecureBoot, TPM, VNC, VGA bool
	// CPUModels are those that a guest can have here.
	CPUModels []string
	// PageCounts holds how many memory pages the host has of each size in KiB.
	PageCounts map[int64]int64
	// CPU describes the processors, their microcode and what QEMU makes of them. It is only for comparing two hosts.
	CPU string
	// RelaysMigrations is whether the connection can carry the streams of a live migration.
	RelaysMigrations bool
}

// ParseCapabilities reads a host's capabilities XML.
func ParseCapabilities(text string) (Host, error) {
	var caps libvirtxml.Caps
	if err := caps.Unmarshal(text); err != nil {
		return Host{}, fmt.Errorf("read the host's capabilities: %w", err)
	}
	if caps.Host.CPU == nil {
		return Host{}, errors.New("the host's capabilities name no architecture")
	}
	host := Host{
		UUID: caps.Host.UUID, Arch: caps.Host.CPU.Arch, PageCounts: map[int64]int64{}, MaxVCPUs: map[string]int64{},
	}
	host.CPU = describeCPU(caps.Host.CPU)
	host.SecurityDriver = "none"
	for _, model := range caps.Host.SecModel {
		// The dac driver only changes the owner of files, and is always there.
		if model.Name != "dac" {
			host.SecurityDriver = model.Name
		}
	}
	if numa := caps.Host.NUMA; numa != nil && numa.Cells != nil {
		for _, cell := range numa.Cells.Cells {
			for _, pages := range cell.PageInfo {
				host.PageCounts[int64(pages.Size)] += int64(pages.Count)
			}
		}
	}
	for _, guest := range caps.Guests {
		if guest.OSType != "hvm" || guest.Arch.Name != host.Arch {
			continue
		}
		for _, machine := range guest.Arch.Machines {
			host.MachineTypes = append(host.MachineTypes, machine.Name)
			host.MaxVCPUs[machine.Name] = int64(machine.MaxCPUs)
			if machine.Deprecated == "yes" {
				host.DeprecatedMachineTypes = append(host.DeprecatedMachineTypes, machine.Name)
			}
		}
		host.KVM = slices.ContainsFunc(guest.Arch.Domains, func(d libvirtxml.CapsGuestDomain) bool { return d.Type == "kvm" })
	}
	return host, nil
}

// describeCPU leaves out what a guest cannot see, such as the number of cores.
func describeCPU(cpu *libvirtxml.CapsHostCPU) string {
	microcode := ptr.Deref(cpu.Microcode, libvirtxml.CapsHostCPUMicrocode{})
	signature := ptr.Deref(cpu.Signature, libvirtxml.CapsHostCPUSignature{})
	return fmt.Sprint(cpu.Arch, cpu.Vendor, cpu.Model, signature, microcode, cpu.FeatureFlags)
}

// CPUFingerprint is the same for two hosts between which a guest can migrate even if it has its host's own CPU.
func (h *Host) CPUFingerprint() string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, h.CPU, h.KVM, h.QEMUVersion)))
}

// ModernMachine returns the machine type with the most features, or "" for the default.
func (h *Host) ModernMachine() string {
	for _, machine := range []string{"q35", "virt"} {
		if slices.Contains(h.MachineTypes, machine) {
			return machine
		}
	}
	return ""
}

// ParseDomainCapabilities adds the guest features from a domain capabilities XML.
func (h *Host) ParseDomainCapabilities(text string) error {
	var caps libvirtxml.DomainCaps
	if err := caps.Unmarshal(text); err != nil {
		return fmt.Errorf("read the host's domain capabilities: %w", err)
	}
	offers := func(enums []libvirtxml.DomainCapsEnum, name, value string) bool {
		return slices.ContainsFunc(enums, func(e libvirtxml.DomainCapsEnum) bool {
			return e.Name == name && slices.Contains(e.Values, value)
		})
	}
	// This is the lower of KVM's limit and the machine type's, and no machine type exceeds the modern one.
	if caps.Domain == "kvm" && caps.VCPU != nil {
		h.MaxKVMVCPUs = int64(caps.VCPU.Max)
	}
	if caps.OS != nil {
		h.UEFI = offers(caps.OS.Enums, "firmware", "efi")
		h.SecureBoot = caps.OS.Loader != nil && offers(caps.OS.Loader.Enums, "secure", "yes")
	}
	if d := caps.Devices; d != nil {
		h.TPM = d.TPM != nil && offers(d.TPM.Enums, "backendModel", "emulator")
		h.VNC = d.Graphics != nil && offers(d.Graphics.Enums, "type", "vnc")
		h.VGA = d.Video != nil && offers(d.Video.Enums, "modelType", "vga")
	}
	for _, mode := range cmp.Or(caps.CPU, &libvirtxml.DomainCapsCPU{}).Modes {
		if mode.Name == "host-model" {
			h.CPU += fmt.Sprint(mode.Models, mode.Features)
		}
		for _, model := range mode.Models {
			if mode.Name == "custom" && model.Usable != "no" {
				h.CPUModels = append(h.CPUModels, model.Name)
			}
		}
	}
	return nil
}
