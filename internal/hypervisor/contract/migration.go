package contract

import (
	"errors"
	"testing"

	"github.com/google/uuid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// arrival has the calls of a migration that one host can answer.
func (s *suite) arrival(t *testing.T) {
	id := uuid.NewString()
	disk := s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: "arriving", Format: hypervisor.Raw, Capacity: 1 << 20})
	check.NoError(t, s.DefineDomain(s.ctx, definition(id, disk.Path)))
	defer func() {
		check.NoError(t, errors.Join(s.Act(s.ctx, id, hypervisor.PowerOff), s.Act(s.ctx, id, hypervisor.Undefine)))
	}()
	defs, err := s.Definitions(s.ctx, id)
	check.NoError(t, err)
	check.True(t, defs.Saved != nil && defs == hypervisor.Definitions{Saved: defs.Saved}, "the definitions are %+v", defs)
	firmware, err := s.FirmwareState(s.ctx, id)
	check.NoError(t, err)
	check.Equal(t, len(firmware.NVRAM)+len(firmware.TPM), 0)
	check.ErrorIs(t, errOf(s.MigrationProgress(s.ctx, id)), hypervisor.ErrNotFound)

	check.NoError(t, s.Act(s.ctx, id, hypervisor.StartPaused))
	waiting := s.domain(t, id)
	check.True(t, waiting.State == hypervisor.StatePaused && waiting.Cause == hypervisor.CauseUser, "it is %+v", waiting)
	for _, action := range []hypervisor.Action{
		hypervisor.Resume, hypervisor.Resume, hypervisor.AbortMigration, hypervisor.EnableAutostart,
	} {
		check.NoError(t, s.Act(s.ctx, id, action))
		check.Equal(t, s.domain(t, id).State, hypervisor.StateRunning)
	}
	defs, err = s.Definitions(s.ctx, id)
	check.NoError(t, err)
	check.True(t, defs.Live != nil && defs.Autostart, "the definitions are %+v", defs)
	check.Equal(t, hypervisor.PathOf(&defs.Live.Devices.Disks[0]), disk.Path)
	check.ErrorIs(t, errOf(s.MigrationProgress(s.ctx, id)), hypervisor.ErrNotFound)
}
