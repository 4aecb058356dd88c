package contract

import (
	"testing"

	"github.com/google/uuid"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func (s *suite) locks(t *testing.T) {
	base := s.addVolume(t, hypervisor.VolumeSpec{
		Pool: lab, Name: "locked-base", Format: hypervisor.QCOW2, Capacity: 1 << 30,
	})
	disk := s.addVolume(t, hypervisor.VolumeSpec{
		Pool: lab, Name: "locked", Format: hypervisor.QCOW2, Capacity: 1 << 30,
		Backing: hypervisor.Backing{Path: base.Path, Format: hypervisor.QCOW2},
	})
	expectLocked := func(want bool) {
		t.Helper()
		for _, name := range []string{disk.Name, base.Name} {
			locked, err := s.IsLocked(s.ctx, lab, name)
			check.NoError(t, err)
			check.Equal(t, locked, want)
		}
	}
	id := uuid.NewString()
	def := definition(id, disk.Path)
	def.Devices.Disks[0].Driver = &libvirtxml.DomainDiskDriver{Name: "qemu", Type: string(hypervisor.QCOW2)}
	// AppArmor only lets QEMU open a backing file that the definition names.
	def.Devices.Disks[0].BackingStore = &libvirtxml.DomainDiskBackingStore{
		Format: &libvirtxml.DomainDiskFormat{Type: string(hypervisor.QCOW2)},
		Source: &libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: base.Path}},
	}
	check.NoError(t, s.DefineDomain(s.ctx, def))
	expectLocked(false)
	check.NoError(t, s.Act(s.ctx, id, hypervisor.Start))
	expectLocked(true)
	check.NoError(t, s.Act(s.ctx, id, hypervisor.PowerOff))
	expectLocked(false)
	check.NoError(t, s.Act(s.ctx, id, hypervisor.Undefine))

	after, err := s.Volume(s.ctx, lab, disk.Name)
	check.NoError(t, err)
	check.Equal(t, after.Capacity, disk.Capacity)
	check.ErrorIs(t, errOf(s.IsLocked(s.ctx, lab, "none")), hypervisor.ErrNotFound)
}
