package v1beta1

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
)

// Firmware is what boots a guest.
// +kubebuilder:validation:Enum=BIOS;UEFI;UEFISecureBoot
type Firmware string

// The firmwares.
const (
	BIOS           Firmware = "BIOS"
	UEFI           Firmware = "UEFI"
	UEFISecureBoot Firmware = "UEFISecureBoot"
)

// Graphics is a guest's screen.
// +kubebuilder:validation:Enum=VNC;None
type Graphics string

// The kinds of graphics.
const (
	GraphicsVNC  Graphics = "VNC"
	GraphicsNone Graphics = "None"
)

// CPUMode says how a guest's processor is chosen.
// +kubebuilder:validation:Enum=HostPassthrough;HostModel;Custom
type CPUMode string

// The CPU modes.
const (
	HostPassthrough CPUMode = "HostPassthrough"
	HostModel       CPUMode = "HostModel"
	CustomCPU       CPUMode = "Custom"
)

// CPU describes a guest's processor.
// +kubebuilder:validation:XValidation:message="model is required with the mode Custom, and is only for that mode",rule=`!has(self.mode) || (self.mode == 'Custom') == has(self.model)`
type CPU struct {
	// Mode is Custom with a model, or else by default HostPassthrough under KVM.
	Mode CPUMode `json:"mode,omitempty"`
	// Model is one of virsh cpu-models.
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	Model string `json:"model,omitempty"`
	// Sockets, Cores and Threads multiply to domainVcpu. One that is left out is 1.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=4096
	Sockets int64 `json:"sockets,omitempty"`
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=4096
	Cores int64 `json:"cores,omitempty"`
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=4096
	Threads int64 `json:"threads,omitempty"`
}

// HasTopology reports whether any of sockets, cores and threads is given.
func (c CPU) HasTopology() bool { return c.Sockets != 0 || c.Cores != 0 || c.Threads != 0 }

// PCIDeviceRequest asks for devices that a LibvirtHost offers under a name.
type PCIDeviceRequest struct {
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	Name string `json:"name"`
	// Count is 1 by default.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=16
	Count int64 `json:"count,omitempty"`
}

// PCIDevice is one device that a host offers. Devices that are alike share a name.
type PCIDevice struct {
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`
	// Addresses are the functions that go to a guest together, such as 0000:01:00.0 and 0000:01:00.1.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=8
	// +kubebuilder:validation:items:Pattern=`^[0-9a-f]{4}:[0-9a-f]{2}:[01][0-9a-f]\.[0-7]$`
	Addresses []string `json:"addresses"`
	// GPU counts the device in the autoscaler's annotations.
	GPU bool `json:"gpu,omitempty"`
}

// DeviceCounts returns how many PCI devices of each name the guest needs.
func (c *LibvirtMachineProviderConfig) DeviceCounts() map[string]int {
	if len(c.PCIDevices) == 0 {
		return nil
	}
	counts := map[string]int{}
	for _, request := range c.PCIDevices {
		counts[request.Name] += int(max(request.Count, 1))
	}
	return counts
}

const maxPCIDevices = 16

func (v *checker) hardware(c *LibvirtMachineProviderConfig, root *field.Path) {
	oneOf(v, root.Child("firmware"), c.Firmware, BIOS, UEFI, UEFISecureBoot)
	oneOf(v, root.Child("graphics"), c.Graphics, GraphicsVNC, GraphicsNone)
	v.name(root.Child("consoleLogPoolName"), c.ConsoleLogPoolName)
	v.name(root.Child("machineType"), c.MachineType)
	i440fx := c.MachineType == "pc" || strings.Contains(c.MachineType, "i440fx")
	v.check(root.Child("machineType"), c.Firmware != UEFISecureBoot || !i440fx, "must be q35 for UEFISecureBoot")
	if size := c.HugePageSize; size != nil {
		ok := size.CmpInt64(64<<10) >= 0 && size.CmpInt64(16<<30) <= 0 && size.Value()&(size.Value()-1) == 0
		if v.check(root.Child("hugePageSize"), ok, "must be a page size such as 2Mi or 1Gi") {
			v.check(root.Child("hugePageSize"), (c.DomainMemory<<20)%size.Value() == 0, "must divide domainMemory")
		}
	}
	v.cpu(c.CPU, c.DomainVcpu, root.Child("cpu"))

	list := root.Child("pciDevices")
	v.check(list, len(c.PCIDevices) == 0 || c.HostSelector != nil, "needs hostSelector, since a LibvirtHost offers the devices")
	for i, request := range atMost(v, list, c.PCIDevices, maxPCIDevices) {
		v.require(list.Index(i).Child("name"), request.Name != "", "give a name from a LibvirtHost's pciDevices")
		v.name(list.Index(i).Child("name"), request.Name)
		v.count(list.Index(i).Child("count"), cmp.Or(request.Count, 1), maxPCIDevices, "say how many")
	}
}

func (v *checker) cpu(cpu CPU, vcpus int64, path *field.Path) {
	oneOf(v, path.Child("mode"), cpu.Mode, HostPassthrough, HostModel, CustomCPU)
	v.name(path.Child("model"), cpu.Model)
	v.require(path.Child("model"), cpu.Mode != CustomCPU || cpu.Model != "", "name one of virsh cpu-models")
	v.check(path.Child("model"), cpu.Model == "" || cpu.Mode == "" || cpu.Mode == CustomCPU, "is only for the mode Custom")
	sockets, cores, threads := cmp.Or(cpu.Sockets, 1), cmp.Or(cpu.Cores, 1), cmp.Or(cpu.Threads, 1)
	inRange := min(sockets, cores, threads) > 0 && max(sockets, cores, threads) <= maxVCPUs
	v.check(path, !cpu.HasTopology() || (inRange && sockets*cores*threads == vcpus), "sockets times cores times threads must be domainVcpu")
}
