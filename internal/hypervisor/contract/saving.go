package contract

import (
	"testing"

	"github.com/google/uuid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// saving has the calls of a standby.
func (s *suite) saving(t *testing.T) {
	id := uuid.NewString()
	disk := s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: "saved", Format: hypervisor.Raw, Capacity: 1 << 20})
	hasSavedMemory := func() bool {
		defs, err := s.Definitions(s.ctx, id)
		check.NoError(t, err)
		return defs.HasSavedMemory
	}
	free, err := s.SpaceForSaves(s.ctx)
	check.NoError(t, err)
	check.True(t, free > 1<<20, "%d bytes are free", free)

	check.NoError(t, s.DefineDomain(s.ctx, definition(id, disk.Path)))
	check.True(t, s.Act(s.ctx, id, hypervisor.Save) != nil, "a guest that is off was saved")
	for range 2 {
		check.NoError(t, s.Act(s.ctx, id, hypervisor.Start))
		check.Equal(t, s.domain(t, id).State, hypervisor.StateRunning)
		check.Equal(t, hasSavedMemory(), false)
		check.NoError(t, s.Act(s.ctx, id, hypervisor.Save))
		saved := s.domain(t, id)
		check.True(t, !saved.Active() && saved.Cause == hypervisor.CauseSaved, "it is %+v", saved)
		check.Equal(t, hasSavedMemory(), true)
	}

	check.NoError(t, s.Act(s.ctx, id, hypervisor.Undefine))
	check.ErrorIs(t, errOf(s.Domain(s.ctx, id)), hypervisor.ErrNotFound)
	check.NoError(t, s.DefineDomain(s.ctx, definition(id, disk.Path)))
	check.Equal(t, hasSavedMemory(), false)
	check.NoError(t, s.Act(s.ctx, id, hypervisor.Undefine))
}
