package image

import (
	"cmp"
	"context"
	"strings"
	"time"

	"k8s.io/utils/lru"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
)

// libvirt does not report uploads, so a file counts as complete once it has not changed for some time.
const (
	// A qcow2's tables show most unfinished uploads. Nothing in a raw image does.
	quietQCOW2 = 3 * time.Second
	quietRaw   = 10 * time.Second
	// quietHollow is for a qcow2 whose last data is zeros. That is rare in a complete file, and usual while
	// an upload fills a volume that was created at its full size.
	quietHollow = 5 * time.Minute

	quietPoll  = time.Second
	knownBases = 1024
)

// Bases checks base images that users have put in a pool. It remembers the good ones until they change.
// A nil Bases remembers nothing.
type Bases struct{ capacities, digests *lru.Cache }

// NewBases returns a Bases that is safe for concurrent use.
func NewBases() *Bases { return &Bases{lru.New(knownBases), lru.New(knownBases)} }

// Check returns the volume with its true format and capacity, or a problem that says what it holds in
// place of a complete disk. It waits up to 10 seconds for a file that has just been written.
func (b *Bases) Check(ctx context.Context, c hypervisor.Client, base hypervisor.Volume) (hypervisor.Volume, error) {
	// A device's timestamps need not change with its content.
	if b == nil || base.Stat == "" || strings.HasPrefix(base.Path, "/dev/") {
		return checkBase(ctx, c, base)
	}
	if capacity, known := b.capacities.Get(versionOf(base)); known {
		base.Capacity = capacity.(uint64)
		return base, nil
	}
	checked, err := checkBase(ctx, c, base)
	if err == nil {
		base.Format = checked.Format
		b.capacities.Add(versionOf(base), checked.Capacity)
	}
	return checked, err
}

func versionOf(v hypervisor.Volume) [3]string { return [3]string{v.Path, v.Stat, string(v.Format)} }

func checkBase(ctx context.Context, c hypervisor.Client, base hypervisor.Volume) (hypervisor.Volume, error) {
	if base.Format == "dir" {
		return base, (&wrongContent{"a directory", replaceIt}).asBaseProblem(base)
	}
	head, err := c.Download(ctx, base.Pool, base.Name, 0, blockBytes)
	if err != nil {
		return base, err
	}
	format, wrong := identify(head)
	switch {
	case storage.IsZero(head):
		return base, (&wrongContent{"empty, or starts with only zeros", "upload a disk image into it"}).asBaseProblem(base)
	case wrong != nil:
		return base, wrong.asBaseProblem(base)
	}
	quiet, capacity := quietRaw, base.Length
	if format == hypervisor.QCOW2 {
		quiet = quietQCOW2
		capacity, err = checkQCOW2Base(ctx, qcow2File{c, base, head})
		if err != nil {
			return base, err
		}
	}
	if err := awaitQuiet(ctx, c, base, quiet); err != nil {
		return base, err
	}
	base.Capacity = cmp.Or(capacity, base.Capacity)
	if base.Format == format {
		return base, nil
	}
	return probeAgain(ctx, c, base, format)
}

func checkQCOW2Base(ctx context.Context, f qcow2File) (capacity uint64, _ error) {
	last, wrong, err := f.lastData(ctx)
	if err != nil || wrong != nil {
		return 0, cmp.Or(err, wrong.asBaseProblem(f.volume))
	}
	if last != 0 && time.Since(f.volume.Modified).Abs() < quietHollow {
		data, err := f.read(ctx, last, min(64<<10, f.volume.Length-last))
		if err != nil {
			return 0, err
		}
		if storage.IsZero(data) {
			return 0, problem.Of(problem.BaseUnavailable, "base image %q ends in zeros, so its upload may not have finished", f.volume.Name).
				Fix("finish it, or wait until the file is 5 minutes old")
		}
	}
	h, _ := readQCOW2Header(f.head)
	return h.Size, nil
}

// awaitQuiet fails if the file changes before it is as old as quiet. If the host's clock is ahead of ours,
// it watches the file for all of that time.
func awaitQuiet(ctx context.Context, c hypervisor.Client, base hypervisor.Volume, quiet time.Duration) error {
	for left := quiet - max(time.Since(base.Modified), 0); left > 0; left -= quietPoll {
		if err := sleep(ctx, min(left, quietPoll)); err != nil {
			return err
		}
		now, err := c.Volume(ctx, base.Pool, base.Name)
		if err != nil {
			return err
		}
		if !now.Modified.Equal(base.Modified) || now.Length != base.Length {
			return problem.Of(problem.BaseUnavailable, "base image %q is still being written", base.Name).
				Fix("let its upload finish, or stop what writes to it")
		}
	}
	return nil
}

// probeAgain corrects the format that libvirt has cached for a file, which it would use to copy the file.
func probeAgain(
	ctx context.Context, c hypervisor.Client, base hypervisor.Volume, format hypervisor.Format,
) (hypervisor.Volume, error) {
	if err := refreshPool(ctx, c, base.Pool); err != nil {
		return base, err
	}
	now, err := c.Volume(ctx, base.Pool, base.Name)
	if err == nil && now.Format != format {
		// libvirt does not probe logical volumes, and knows some formats that we do not.
		err = problem.Of(problem.BaseUnavailable, "base image %q looks like %s, but libvirt reads it as %s", base.Name, format, now.Format).
			Fix("convert it to raw with qemu-img convert")
	}
	return now, err
}

// asBaseProblem returns nil for nil.
func (w *wrongContent) asBaseProblem(base hypervisor.Volume) error {
	if w == nil {
		return nil
	}
	return problem.Of(problem.BaseUnavailable, "base image %q is %s", base.Name, w.what).Fix("%s", w.remedy)
}
