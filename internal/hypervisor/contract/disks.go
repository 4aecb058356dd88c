package contract

import (
	"bytes"
	"cmp"
	"errors"
	"testing"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// parallelStreams writes and reads parts of one volume at once, as a copy does.
func (s *suite) parallelStreams(t *testing.T) {
	const parts, partBytes = 3, 512
	s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: "parts", Format: hypervisor.Raw, Capacity: parts * partBytes})
	var group errgroup.Group
	for part := range uint64(parts) {
		group.Go(func() error {
			for round := range byte(20) {
				data := bytes.Repeat([]byte{round + 1}, partBytes)
				if err := s.Upload(s.ctx, lab, "parts", part*partBytes, data); err != nil {
					return err
				}
				read, err := s.Download(s.ctx, lab, "parts", part*partBytes, partBytes)
				if !bytes.Equal(read, data) {
					return cmp.Or(err, errors.New("a part reads otherwise than it was written"))
				}
			}
			return nil
		})
	}
	check.NoError(t, group.Wait())
}

// disks starts with a domain that has no SCSI controller, as those of earlier releases may.
func (s *suite) disks(t *testing.T) {
	const serial, size = "pv-0123456789abcdef0123456789abcdef", 32 << 20
	id := uuid.NewString()
	root := s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: "root", Format: hypervisor.Raw, Capacity: 1 << 20})
	name := volumeid.File{ID: id, Number: 1}.Name()
	data := s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: name, Format: hypervisor.QCOW2, Capacity: size})
	disk := render.PersistentVolume(serial, render.File{Path: data.Path})
	def := definition(id, root.Path)
	// PCI hotplug needs it.
	def.Features = &libvirtxml.DomainFeatureList{ACPI: &libvirtxml.DomainFeature{}}
	check.NoError(t, s.DefineDomain(s.ctx, def))
	defer func() {
		check.NoError(t, errors.Join(s.Act(s.ctx, id, hypervisor.PowerOff), s.Act(s.ctx, id, hypervisor.Undefine)))
	}()
	expect := func(want hypervisor.Attachment, capacity uint64) {
		t.Helper()
		got, err := s.Attachment(s.ctx, id, serial)
		check.NoError(t, err)
		check.Equal(t, got, want)
		volume, err := s.Volume(s.ctx, lab, name)
		check.NoError(t, err)
		check.Equal(t, volume.Capacity, capacity)
	}
	expect(hypervisor.Attachment{}, size)
	check.NoError(t, s.Act(s.ctx, id, hypervisor.Start))
	for range 2 {
		check.NoError(t, s.AttachDisk(s.ctx, id, disk))
	}
	attached := hypervisor.Attachment{Active: true, Live: data.Path, Saved: data.Path}
	expect(attached, size)
	domain := s.domain(t, id)
	check.True(t, domain.Uses(data) && len(domain.Disks) == 1, "the domain is %+v", domain)

	check.ErrorIs(t, s.GrowVolume(s.ctx, lab, name, 2*size), hypervisor.ErrLocked)
	for _, capacity := range []uint64{2 * size, size} {
		check.NoError(t, s.GrowDisk(s.ctx, id, data.Path, capacity))
		expect(attached, 2*size)
	}

	check.NoError(t, s.DetachDisk(s.ctx, id, serial, hypervisor.Scope{Live: true}))
	expect(hypervisor.Attachment{Active: true, Saved: data.Path}, 2*size)
	for _, capacity := range []uint64{3 * size, 0} {
		check.NoError(t, s.GrowVolume(s.ctx, lab, name, capacity))
	}
	check.NoError(t, s.Act(s.ctx, id, hypervisor.PowerOff))
	expect(hypervisor.Attachment{Saved: data.Path}, 3*size)
	check.ErrorIs(t, s.GrowDisk(s.ctx, id, data.Path, 4*size), hypervisor.ErrNotFound)
	check.NoError(t, s.Act(s.ctx, id, hypervisor.Start))
	expect(attached, 3*size)

	for range 2 {
		check.NoError(t, s.DetachDisk(s.ctx, id, serial, hypervisor.Scope{Live: true, Saved: true}))
		expect(hypervisor.Attachment{Active: true}, 3*size)
	}
	s.resizes(t, id)
	check.ErrorIs(t, errOf(s.Attachment(s.ctx, uuid.NewString(), serial)), hypervisor.ErrNotFound)
}

// resizes gives a running guest a disk of its own, and another size from its next start on.
func (s *suite) resizes(t *testing.T, id string) {
	own := s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: "own", Format: hypervisor.QCOW2, Capacity: 1 << 20})
	disk := render.Disk{File: render.File{Path: own.Path}, Format: hypervisor.QCOW2, Serial: "data"}
	check.NoError(t, s.AttachDisk(s.ctx, id, disk.Definition()))
	before := s.domain(t, id)
	check.Equal(t, before.Disks[1:], []hypervisor.Source{{Path: own.Path}})

	for _, size := range []hypervisor.Size{{MemoryMiB: 96, VCPUs: 3}, {MemoryMiB: 48, VCPUs: 2}} {
		check.NoError(t, s.SetNextSize(s.ctx, id, size))
		next, err := s.NextSize(s.ctx, id)
		check.NoError(t, err)
		check.Equal(t, []hypervisor.Size{s.domain(t, id).Size(), next}, []hypervisor.Size{before.Size(), size})
	}
	for _, action := range []hypervisor.Action{hypervisor.PowerOff, hypervisor.Start} {
		check.NoError(t, s.Act(s.ctx, id, action))
		check.Equal(t, s.domain(t, id).Size(), hypervisor.Size{MemoryMiB: 48, VCPUs: 2})
	}
}
