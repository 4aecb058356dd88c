package render

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// Linux bridges take a VLAN tag from this libvirt on.
	bridgeVLANSince = 11_000_000
	// An x86 guest with more CPUs than this needs an IOMMU, which libvirt adds by itself from autoIOMMUSince on.
	maxVCPUsWithoutIOMMU = 255
	autoIOMMUSince       = 10_007_000
)

// withoutPCI are the machine types that have no bus for the virtio devices that every guest gets.
var withoutPCI = []string{"isapc", "microvm", "x-remote", "none"}

// Check gives every reason why a host cannot run a spec, or returns nil.
func Check(spec *v1beta1.LibvirtMachineProviderConfig, host hypervisor.Host, domainType DomainType) error {
	p, known := platforms[host.Arch]
	kvm := usesKVM(host, domainType)
	uefi := spec.Firmware == v1beta1.UEFI || spec.Firmware == v1beta1.UEFISecureBoot || p.uefi
	taggedBridge := slices.ContainsFunc(spec.Interfaces(), func(n v1beta1.NetworkInterface) bool {
		return n.VLAN != 0 && n.Bridge != "" && !n.OpenVSwitch
	})
	machine := machineType(spec, host, len(spec.PCIDevices) > 0)
	mostCPUs, limitedBy := maxVCPUs(host, machine, kvm)
	const basicRules = 3
	var causes, remedies []string
	for i, rule := range []struct {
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
		{slices.Contains(withoutPCI, machine), fmt.Sprintf("the machine type %q has no PCI bus", machine), "remove machineType, or use q35"},
		{spec.DomainVcpu > mostCPUs, fmt.Sprintf("%s allows at most %d virtual CPUs", limitedBy, mostCPUs), "lower domainVcpu"},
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
			causes, remedies = append(causes, rule.cause), append(remedies, rule.remedy)
		}
		// A host that can run no guest of this architecture lacks everything else too.
		if rule.broken && i < basicRules {
			break
		}
	}
	if len(causes) == 0 {
		return nil
	}
	return problem.Of(problem.HostUnsuitable, "%s", strings.Join(causes, ", and ")).Fix("%s", strings.Join(remedies, "; "))
}

// MissingFeatures names what a spec can ask for, and a host cannot give.
func MissingFeatures(host hypervisor.Host) (missing []string) {
	// The smallest size is that of ordinary pages.
	sizes := slices.Sorted(maps.Keys(host.PageCounts))
	hugePages := len(sizes) > 1 && slices.ContainsFunc(sizes[1:], func(size int64) bool {
		return host.PageCounts[size] > 0
	})
	for _, feature := range []struct {
		name    string
		offered bool
	}{
		{"KVM", host.KVM}, {"UEFI", host.UEFI}, {"SecureBoot", host.SecureBoot}, {"TPM", host.TPM}, {"VNC", host.VNC},
		{"HugePages", hugePages}, {"BridgeVLANs", host.LibvirtVersion >= bridgeVLANSince},
	} {
		if !feature.offered {
			missing = append(missing, feature.name)
		}
	}
	return missing
}

// maxVCPUs returns the lowest limit on a guest's CPUs, and what sets it.
func maxVCPUs(host hypervisor.Host, machine string, kvm bool) (limit int64, limitedBy string) {
	limit = math.MaxInt64
	lower := func(applies bool, to int64, by string) {
		if applies && to > 0 && to < limit {
			limit, limitedBy = to, by
		}
	}
	lower(true, host.MaxVCPUs[machine], fmt.Sprintf("the machine type %q", machine))
	lower(kvm, host.MaxKVMVCPUs, "the host's KVM")
	lower(host.Arch == "x86_64" && host.LibvirtVersion < autoIOMMUSince, maxVCPUsWithoutIOMMU, "the host's libvirt, which is older than 10.7,")
	return limit, limitedBy
}

func usesKVM(host hypervisor.Host, domainType DomainType) bool { return domainType != QEMU && host.KVM }

func pageKiB(spec *v1beta1.LibvirtMachineProviderConfig) int64 {
	return spec.HugePageSize.Value() >> 10
}
