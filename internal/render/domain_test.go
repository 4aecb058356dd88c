package render

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	"libvirt.org/go/libvirtxml"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var update = flag.Bool("update", false, "Write the golden files.")

func host(arch, machine string, kvm bool) hypervisor.Host {
	return hypervisor.Host{
		Arch:           arch,
		KVM:            kvm,
		MachineTypes:   []string{"none", machine},
		CPUs:           16,
		MemoryMiB:      64 << 10,
		LibvirtVersion: 9_000_000,
		QEMUVersion:    7_002_000,
		UEFI:           true,
		SecureBoot:     true,
		TPM:            true,
		VNC:            true,
		VGA:            true,
		CPUModels:      []string{"Nehalem"},
		PageCounts:     map[int64]int64{2048: 1024},
	}
}

// input reads a spec, and names its volumes as package vm would.
func input(t *testing.T, on hypervisor.Host, spec string) Input {
	t.Helper()
	raw, err := yaml.YAMLToJSON(
		[]byte("uri: qemu:///system\ndomainMemory: 2048\ndomainVcpu: 4\nvolume: {poolName: p, baseVolumeID: b}\n" + spec))
	check.NoError(t, err)
	decoded := v1beta1.DecodeSpec(&runtime.RawExtension{Raw: raw}, nil)
	check.NoError(t, decoded.Errors.ToAggregate())
	check.Equal(t, decoded.Warnings, nil)
	in := Input{
		Name: "worker", UUID: "00000000-0000-4000-8000-000000000001", Spec: decoded.Config, Host: on, Type: Auto,
		Mark: `<machine xmlns="` + hypervisor.MetadataNamespace + `" version="1"/>`,
		Disks: []Disk{{
			File: File{Path: "/pool/worker"}, Format: hypervisor.QCOW2, DiskOptions: decoded.Config.Volume.DiskOptions,
		}},
		ConsoleLog: "/pool/worker_console",
	}
	for _, disk := range in.Spec.Disks {
		in.Disks = append(in.Disks, Disk{
			File:        File{Path: "/dev/vg/" + disk.Name, Block: true},
			Format:      hypervisor.Raw,
			Serial:      disk.Name,
			DiskOptions: disk.DiskOptions,
		})
	}
	if len(in.Spec.PCIDevices) > 0 {
		in.PCI = []string{"0000:c1:00.0", "0000:c1:00.1"}
	}
	if kind, _ := in.Spec.Boot(); kind != v1beta1.BootNone {
		in.BootData = File{Path: "/pool/worker-boot"}
	}
	for i := range in.Spec.Interfaces() {
		in.MACs = append(in.MACs, fmt.Sprintf("52:00:00:00:00:%02x", i+1))
	}
	return in
}

// golden holds a domain to its file, which the end-to-end tests check against libvirt's schema.
func golden(t *testing.T, name string, in Input) {
	t.Helper()
	def, err := Domain(in)
	check.NoError(t, err)
	got, err := def.Marshal()
	check.NoError(t, err)
	file := filepath.Join("testdata", name+".xml")
	if *update {
		check.NoError(t, os.WriteFile(file, []byte(got+"\n"), 0o644))
	}
	want, err := os.ReadFile(file)
	check.NoError(t, err)
	check.Equal(t, got+"\n", string(want))
}

func TestArchitectures(t *testing.T) {
	for arch, machine := range map[string]string{
		"x86_64": "pc", "aarch64": "virt", "s390x": "s390-ccw-virtio", "ppc64le": "pseries",
	} {
		golden(t, arch+"-kvm-ignition", input(t, host(arch, machine, true), "ignition: {userDataSecret: s}"))
		golden(t, arch+"-qemu-cloud-init", input(t, host(arch, machine, false), "cloudInit: {userDataSecret: s}"))
	}
}

func TestFeatures(t *testing.T) {
	modern := host("x86_64", "pc", true)
	modern.MachineTypes, modern.LibvirtVersion = append(modern.MachineTypes, "q35"), 11_000_000
	for name, spec := range map[string]string{
		"uefi":        "firmware: UEFI",
		"secure-boot": "firmware: UEFISecureBoot\ntpm: true\ngraphics: None",
		"cpu":         "cpu: {model: Nehalem, sockets: 2, threads: 2}\nmachineType: q35",
		"huge-pages":  "hugePageSize: 2Mi\ncpu: {mode: HostModel}",
		"pci":         "uri: ''\nhostSelector: {}\npciDevices: [{name: l4}]",
		"disks": "cloudInit: {}\ndisks: [{name: a, size: 1Gi, cache: None, discard: true}, {name: b, size: " +
			"1Gi, bus: SCSI}, {name: c, size: 1Gi, bus: SATA}]",
		"interfaces": "networkInterfaces: [{network: net, model: E1000E}, {bridge: br0, vlan: 7, mtu: " +
			"9000}, {bridge: ovs0, openVSwitch: true, vlan: 8}, {direct: eno1}]",
	} {
		golden(t, name, input(t, modern, spec))
	}
}

func TestWhatAHostCannotDo(t *testing.T) {
	bare := hypervisor.Host{Arch: "x86_64", MachineTypes: []string{"pc"}, MemoryMiB: 4096, LibvirtVersion: 9_000_000}
	for spec, want := range map[string]string{
		"firmware: UEFI": "no UEFI", "tpm: true": "swtpm", "machineType: q35": "no machine type", "graphics: VNC": "no VNC",
		"cpu: {mode: HostPassthrough}": "emulates", "cpu: {model: EPYC}": "CPU model", "hugePageSize: 2Mi": "huge pages",
		"architecture: arm64": "is not arm64", "networkInterfaces: [{bridge: b, vlan: 1}]": "cannot tag",
	} {
		_, err := Domain(input(t, bare, spec))
		check.ErrorSays(t, err, want)
	}
}

func TestUnsuitableHosts(t *testing.T) {
	for want, change := range map[string]func(*Input){
		"architecture is riscv64": func(in *Input) { in.Host.Arch = "riscv64" },
		"no QEMU":                 func(in *Input) { in.Host.MachineTypes = nil },
		"no KVM":                  func(in *Input) { in.Type = KVM },
		"domainMemory":            func(in *Input) { in.Host.MemoryMiB = 1024 },
	} {
		in := input(t, host("x86_64", "pc", false), "")
		change(&in)
		_, err := Domain(in)
		check.Equal(t, problem.ReasonOf(err), problem.HostUnsuitable)
		check.ErrorSays(t, err, want)
	}
}

func TestTheMostCPUsThatAHostAllows(t *testing.T) {
	for _, c := range []struct {
		spec       string
		libvirt    uint32
		domainType DomainType
		limit      int64
		by         string
	}{
		{"", 11_000_000, KVM, 255, `the machine type "pc"`},
		{"machineType: q35", 11_000_000, QEMU, 4096, `the machine type "q35"`},
		{"firmware: UEFI", 11_000_000, KVM, 1024, "the host's KVM"},
		{"uri: ''\nhostSelector: {}\npciDevices: [{name: l4}]", 11_000_000, Auto, 1024, "the host's KVM"},
		{"machineType: q35", 10_000_000, KVM, 255, "older than 10.7,"},
	} {
		on := host("x86_64", "pc", true)
		on.MachineTypes, on.LibvirtVersion = []string{"pc", "q35"}, c.libvirt
		on.MaxVCPUs, on.MaxKVMVCPUs = map[string]int64{"pc": 255, "q35": 4096}, 1024
		spec := input(t, on, c.spec).Spec
		spec.DomainVcpu = c.limit
		check.NoError(t, Check(spec, on, c.domainType))
		spec.DomainVcpu++
		err := Check(spec, on, c.domainType)
		check.Equal(t, problem.ReasonOf(err), problem.HostUnsuitable)
		check.ErrorSays(t, err, fmt.Sprintf("%s allows at most %d virtual CPUs: lower domainVcpu", c.by, c.limit))
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const text = `"/><disk>'&`
	in := input(t, host("x86_64", "pc", true), "")
	in.Spec.NetworkInterfaceName, in.Disks[0].Path = text, text
	def, err := Domain(in)
	check.NoError(t, err)
	encoded, err := def.Marshal()
	check.NoError(t, err)
	back := &libvirtxml.Domain{}
	check.NoError(t, back.Unmarshal(encoded))
	domain := hypervisor.DescribeDomain(back)
	check.Equal(t, domain.Disks, []hypervisor.Source{{Path: text}})
	check.Equal(t, domain.NICs[0].Network, text)
}

func TestOnCrashFollowsTheRestartPolicy(t *testing.T) {
	for spec, want := range map[string]string{
		"": "destroy", "restartPolicy: OnFailure": "restart", "restartPolicy: Always": "restart",
	} {
		def, err := Domain(input(t, host("x86_64", "pc", true), spec))
		check.NoError(t, err)
		check.Equal(t, def.OnCrash, want)
	}
}

func TestADeprecatedMachineTypeIsOnlyUsedOnRequestOrForLackOfAnother(t *testing.T) {
	rhel := host("x86_64", "pc", true)
	rhel.DeprecatedMachineTypes = []string{"pc"}
	chosen := func(spec string) string {
		def, err := Domain(input(t, rhel, spec))
		check.NoError(t, err)
		return def.OS.Type.Machine
	}
	check.Equal(t, chosen(""), "pc")
	rhel.MachineTypes = append(rhel.MachineTypes, "q35")
	check.Equal(t, chosen(""), "q35")
	check.Equal(t, chosen("machineType: pc"), "pc")
}

func TestAllThatAHostLacksIsNamed(t *testing.T) {
	bare := hypervisor.Host{Arch: "x86_64", MachineTypes: []string{"pc"}, MemoryMiB: 4096, PageCounts: map[int64]int64{4: 1 << 20, 2048: 0}}
	in := input(t, bare, "firmware: UEFI\ntpm: true")
	check.ErrorSays(t, Check(in.Spec, bare, Auto),
		"the host has no UEFI firmware, and the host cannot emulate a TPM: install OVMF (edk2) there; install swtpm there")
	check.Equal(t, MissingFeatures(bare), []string{"KVM", "UEFI", "SecureBoot", "TPM", "VNC", "HugePages", "BridgeVLANs"})
	bare.MachineTypes = nil
	check.Equal(t, problem.CauseOf(Check(in.Spec, bare, Auto)), "the host has no QEMU for its architecture")

	full := host("x86_64", "pc", true)
	full.LibvirtVersion, full.PageCounts[4] = bridgeVLANSince, 1<<20
	check.Equal(t, MissingFeatures(full), nil)
}

func TestWhatADiskGetsByDefault(t *testing.T) {
	for _, tc := range []struct {
		block   bool
		options v1beta1.DiskOptions
		// want is the cache, the I/O mode and the discard mode.
		want [3]string
	}{
		{false, v1beta1.DiskOptions{}, [3]string{"", "", "unmap"}},
		{false, v1beta1.DiskOptions{IgnoreDiscard: true, Cache: "None"}, [3]string{"none", "", ""}},
		{true, v1beta1.DiskOptions{}, [3]string{"none", "native", ""}},
		{true, v1beta1.DiskOptions{Discard: true, Cache: "DirectSync"}, [3]string{"directsync", "native", "unmap"}},
		{true, v1beta1.DiskOptions{Cache: "WriteBack"}, [3]string{"writeback", "", ""}},
	} {
		driver := Disk{File: File{Block: tc.block}, DiskOptions: tc.options}.driver()
		check.Equal(t, [3]string{driver.Cache, driver.IO, driver.Discard}, tc.want)
	}
}
