package image

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// admit opens the download, and refuses it if an earlier attempt or its Content-Length shows that it does
// not fit in the pool. It writes nothing.
func (t *transfer) admit(ctx context.Context) (*stream, *spaceGuard, error) {
	guard, err := newSpaceGuard(ctx, t.client, t.pool.Name)
	if err != nil {
		return nil, nil, err
	}
	disk, err := t.openStream(ctx)
	if err != nil {
		return nil, nil, err
	}
	need, claimed := t.sizes.claim(t, t.contentOf(disk))
	switch tooLong := guard.check(disk.body.length); {
	case need > uint64(t.limit):
		err = errTooLarge
	case guard.check(need+claimed) != nil:
		err = guard.check(max(need+claimed, disk.denseLength()))
	case tooLong == nil:
		return disk, guard, nil
	case disk.denseLength() > 0:
		err = tooLong
	default:
		err = t.dryRun(ctx, disk, guard)
	}
	disk.close()
	if err != nil {
		return nil, nil, err
	}
	disk, err = t.openStream(ctx)
	return disk, guard, err
}

// denseLength returns the space that the image needs according to its Content-Length. It is 0 for an
// uncompressed raw image, which may be mostly zeros and is written sparsely.
func (s *stream) denseLength() uint64 {
	if !s.compressed && s.format == hypervisor.Raw {
		return 0
	}
	return s.body.length
}

// dryRun downloads an image that is longer than the free space, without writing it, to find out whether it
// fits as a sparse file. It stops as soon as the answer is no.
func (t *transfer) dryRun(ctx context.Context, disk *stream, guard *spaceGuard) error {
	t.progress.dryRun.Store(true)
	defer t.progress.dryRun.Store(false)
	need := uint64(len(disk.head))
	_, err := disk.copyRest(ctx, func(_ uint64, data []byte) error {
		need += uint64(len(data))
		return guard.check(need)
	})
	if err == nil {
		err = disk.body.verify()
	}
	return t.rememberIfTooBig(disk, guard, need, err)
}

// rememberIfTooBig records the size of an image that did not fit, so that a retry fails before it writes
// anything. It returns the error to report. seen is the space that the image has taken so far.
func (t *transfer) rememberIfTooBig(disk *stream, guard *spaceGuard, seen uint64, err error) error {
	switch {
	case errors.Is(err, errTooLarge):
		t.sizes.remember(t.contentOf(disk), uint64(t.limit)+1)
	case problem.ReasonOf(err) == problem.PoolFull, errors.Is(err, hypervisor.ErrNoSpace):
		// The full size is unknown. Add a margin, so that small changes in free space do not trigger a
		// retry.
		need := min(seen+seen/16, uint64(t.limit))
		if !disk.compressed && disk.body.length > 0 {
			need = min(need, disk.body.length)
		}
		t.sizes.remember(t.contentOf(disk), need)
		return cmp.Or(guard.check(need), err)
	}
	return err
}

func (t *transfer) contentOf(disk *stream) content {
	return content{t.source.URL, t.source.Checksum(), disk.body.length, sha256.Sum256(disk.head)}
}
