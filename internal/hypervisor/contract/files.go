package contract

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func (s *suite) files(t *testing.T) {
	pool, err := s.Pool(s.ctx, lab)
	check.NoError(t, err)
	files := s.Client
	overlay := s.addVolume(t, hypervisor.VolumeSpec{
		Pool:     lab,
		Name:     "overlay",
		Format:   hypervisor.QCOW2,
		Capacity: 1 << 20,
		Backing:  hypervisor.Backing{Path: pool.VolumePath(base), Format: hypervisor.QCOW2},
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
	check.True(t, written.Length == 12349 && time.Since(written.Modified).Abs() < time.Hour, "after a write it is %+v", written)
}

// formats shows that a qcow2 reads as its file, and that a refresh finds the format of what was uploaded.
func (s *suite) formats(t *testing.T) {
	original, err := s.Volume(s.ctx, lab, base)
	check.NoError(t, err)
	content, err := s.Download(s.ctx, lab, base, 0, 8<<20)
	check.NoError(t, err)
	check.True(t, bytes.HasPrefix(content, []byte("QFI\xfb")) && uint64(len(content)) == original.Length,
		"read %d bytes of %+v", len(content), original)

	s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: "uploaded", Format: hypervisor.Raw, Capacity: 4 << 20})
	check.NoError(t, s.Upload(s.ctx, lab, "uploaded", 0, content))
	check.NoError(t, s.RefreshPool(s.ctx, lab))
	uploaded, err := s.Volume(s.ctx, lab, "uploaded")
	check.NoError(t, err)
	check.True(t, uploaded.Format == hypervisor.QCOW2 && uploaded.Capacity == original.Capacity &&
		uploaded.Length == 4<<20, "it is %+v", uploaded)
}
