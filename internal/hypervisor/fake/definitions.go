package fake

import (
	"context"
	"maps"
	"slices"

	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

// newDomain keeps persistent volumes apart from the definition, as if they had been attached.
func newDomain(def *libvirtxml.Domain) (*domain, error) {
	text, err := def.Marshal()
	if err != nil {
		return nil, err
	}
	d, fixed := &domain{definition: text}, *def
	if def.Devices != nil {
		fixed.Devices = new(*def.Devices)
		fixed.Devices.Disks = nil
		for _, disk := range def.Devices.Disks {
			if volumeid.IsFile(hypervisor.PathOf(&disk)) {
				d.attached.saved = with(d.attached.saved, disk.Serial, hypervisor.PathOf(&disk))
			} else {
				fixed.Devices.Disks = append(fixed.Devices.Disks, disk)
			}
		}
	}
	d.Domain = hypervisor.DescribeDomain(&fixed)
	return d, nil
}

// Definitions implements hypervisor.Client.
func (h *Host) Definitions(_ context.Context, uuid string) (defs hypervisor.Definitions, err error) {
	err = h.withDomain(uuid, func(d *domain) error {
		defs.Autostart, defs.HasSavedMemory = d.autostart, !d.Active() && d.Cause == hypervisor.CauseSaved
		if d.Active() {
			defs.Live, err = d.definitionWith(d.attached.live, d.Size())
		}
		if err == nil && !d.transient {
			defs.Saved, err = d.definitionWith(d.attached.saved, ptr.Deref(d.nextSize, d.Size()))
		}
		return err
	})
	return defs, err
}

func (d *domain) definitionWith(attached map[string]string, size hypervisor.Size) (*libvirtxml.Domain, error) {
	def := &libvirtxml.Domain{}
	if err := def.Unmarshal(d.definition); err != nil {
		return nil, err
	}
	def.Memory = &libvirtxml.DomainMemory{Unit: "KiB", Value: uint(size.MemoryMiB) << 10}
	def.VCPU = &libvirtxml.DomainVCPU{Value: uint(size.VCPUs)}
	def.Metadata = &libvirtxml.DomainMetadata{XML: d.Metadata}
	def.Devices.Disks = slices.DeleteFunc(def.Devices.Disks, func(disk libvirtxml.DomainDisk) bool {
		return volumeid.IsFile(hypervisor.PathOf(&disk))
	})
	for _, serial := range slices.Sorted(maps.Keys(attached)) {
		def.Devices.Disks = append(def.Devices.Disks, libvirtxml.DomainDisk{
			Device: "disk", Serial: serial, Target: &libvirtxml.DomainDiskTarget{Dev: "sd-" + serial},
			Driver: &libvirtxml.DomainDiskDriver{Type: string(hypervisor.QCOW2)},
			Source: &libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: attached[serial]}},
		})
	}
	return def, nil
}

// FirmwareState implements hypervisor.Client.
func (h *Host) FirmwareState(_ context.Context, uuid string) (state hypervisor.FirmwareState, err error) {
	err = h.withDomain(uuid, func(d *domain) error {
		state = d.firmware
		return nil
	})
	return state, err
}

// SetFirmwareState implements hypervisor.Client.
func (h *Host) SetFirmwareState(_ context.Context, uuid string, state hypervisor.FirmwareState) error {
	return h.withDomain(uuid, func(d *domain) error {
		d.firmware = state
		return nil
	})
}
