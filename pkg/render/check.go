package render

import (
	"fmt"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// Linux bridges take a VLAN tag from this libvirt on.
const bridgeVLANSince = 11_000_000

// Check says why a host cannot run a spec, or returns nil.
func Check(spec *v1beta1.LibvirtMachineProviderConfig, host hypervisor.Host, domainType DomainType) error {
	p, known := platforms[host.Arch]
	kvm := usesKVM(host, domainType)
	uefi := spec.Firmware == v1beta1.UEFI || spec.Firmware == v1beta1.UEFISecureBoot || p.uefi
	taggedBridge := slices.ContainsFunc(spec.Interfaces(), func(n v1beta1.NetworkInterface) bool { return n.VLAN != 0 && n.Bridge != "" && !n.OpenVSwitch })
	for _, rule := range []struct {
		broken        bool
		cause, remedy string
	}{
		{!known, fmt.Sprintf("the host's architecture is %s", host.Arch), "use x86_64, aarch64, s390x or ppc64le"},
		{spec.Architecture != "" && v1beta1.KubernetesArch(spec.Architecture) != v1beta1.KubernetesArch(host.Arch),
			fmt.Sprintf("the host's architecture is not %s", spec.Architecture), "use another host, or correct architecture"},
		{len(host.MachineTypes) == 0, "the host has no QEMU for its architecture", "install it there"},
		{domainType == KVM && !host.KVM, "the host has no KVM", "enable it, or use --domain-type=auto"},
		{spec.DomainMemory > host.MemoryMiB, fmt.Sprintf("the host has only %d MiB", host.MemoryMiB), "lower domainMemory"},
		{spec.Firmware == v1beta1.BIOS && p.uefi, "the host's architecture has no BIOS", "remove firmware"},
		{uefi && !host.UEFI, "the host has no UEFI firmware", "install OVMF (edk2) there"},
		{spec.Firmware == v1beta1.UEFISecureBoot && !host.SecureBoot, "the host has no Secure Boot firmware", "install it there, or use UEFI"},
		{spec.TPM && !host.TPM, "the host cannot emulate a TPM", "install swtpm there"},
		{spec.MachineType != "" && !slices.Contains(host.MachineTypes, spec.MachineType),
			fmt.Sprintf("the host has no machine type %q", spec.MachineType), "choose one from virsh capabilities"},
		{spec.CPU.Mode == v1beta1.HostPassthrough && !kvm, "the host emulates its guests", "remove cpu.mode HostPassthrough, or enable KVM"},
		{spec.CPU.Model != "" && kvm == host.KVM && !slices.Contains(host.CPUModels, spec.CPU.Model),
			fmt.Sprintf("the host cannot run the CPU model %q", spec.CPU.Model), "choose a usable one from virsh domcapabilities"},
		{spec.HugePageSize != nil && host.PageCounts[pageKiB(spec)]*pageKiB(spec) < spec.DomainMemory<<10,
			"the host has too few huge pages of that size", "reserve more there, or remove hugePageSize"},
		{spec.Graphics == v1beta1.GraphicsVNC && !host.VNC, "the host's QEMU has no VNC", "remove graphics"},
		{taggedBridge && host.LibvirtVersion < bridgeVLANSince,
			"the host's libvirt cannot tag a Linux bridge's ports", "use libvirt 11, Open vSwitch, or a bridge on the VLAN itself"},
	} {
		if rule.broken {
			return problem.Of(problem.HostUnsuitable, "%s", rule.cause).Fix("%s", rule.remedy)
		}
	}
	return nil
}

func usesKVM(host hypervisor.Host, domainType DomainType) bool { return domainType != QEMU && host.KVM }

func pageKiB(spec *v1beta1.LibvirtMachineProviderConfig) int64 {
	return spec.HugePageSize.Value() >> 10
}
