package hypervisor

import (
	"errors"
	"fmt"
	"slices"

	"libvirt.org/go/libvirtxml"
)

// Host is what a host is and can do.
type Host struct {
	// Arch is libvirt's name for the architecture, such as x86_64.
	Arch string
	// KVM is whether the host offers it. Emulation is always there.
	KVM bool
	// MachineTypes are QEMU's, aliases included.
	MachineTypes []string
	CPUs         int64
	MemoryMiB    int64
	// LibvirtVersion and QEMUVersion are major*1,000,000 + minor*1,000 + release.
	LibvirtVersion, QEMUVersion uint32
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
	host := Host{Arch: caps.Host.CPU.Arch}
	for _, guest := range caps.Guests {
		if guest.OSType != "hvm" || guest.Arch.Name != host.Arch {
			continue
		}
		for _, machine := range guest.Arch.Machines {
			host.MachineTypes = append(host.MachineTypes, machine.Name)
		}
		host.KVM = slices.ContainsFunc(guest.Arch.Domains, func(d libvirtxml.CapsGuestDomain) bool { return d.Type == "kvm" })
	}
	return host, nil
}
