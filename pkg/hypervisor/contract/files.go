package contract

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func (s *suite) files(t *testing.T) {
	pool, err := s.Pool(s.ctx, lab)
	check.NoError(t, err)
	files := hypervisor.FilesOf(s.Client)
	overlay := s.addVolume(t, hypervisor.VolumeSpec{
		Pool: lab, Name: "overlay", Format: hypervisor.QCOW2, Capacity: 1 << 20, Backing: hypervisor.Backing{Path: pool.VolumePath(base), Format: hypervisor.QCOW2},
	})
	raw := s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: "raw", Format: hypervisor.Raw, Capacity: 12345})
	check.Equal(t, raw.Capacity, 12345)
	names, err := files.VolumeNames(s.ctx, lab)
	check.NoError(t, err)
	check.True(t, sets.New(names...).HasAll(base, "overlay", "raw"), "the pool lists %q", names)

	// A file is the same, and has the same Stat, when it is read without its pool.
	found, err := files.ReadDirectory(s.ctx, pool.Path)
	check.NoError(t, err)
	overlay.Pool = ""
	check.True(t, overlay.Stat != "" && overlay.Stat != raw.Stat && slices.Contains(found, overlay), "%+v is not among %+v", overlay, found)
	check.ErrorIs(t, errOf(files.ReadDirectory(s.ctx, "/none/none")), hypervisor.ErrNotFound)
	pools, err := s.AllPools(s.ctx)
	check.NoError(t, err)
	check.Equal(t, len(pools), 1)

	check.NoError(t, s.Upload(s.ctx, lab, "raw", 12345, []byte("more")))
	written, err := s.Volume(s.ctx, lab, "raw")
	check.NoError(t, err)
	check.True(t, written.Stat != raw.Stat, "a write left Stat at %q", raw.Stat)
}
