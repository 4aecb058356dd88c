package image

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// admit opens the download, and refuses it if an earlier attempt or its Content-Length shows that it does
// not fit in the pool. It writes nothing.
func (t *transfer) admit(ctx context.Context) (*spaceGuard, error) {
	guard, err := newSpaceGuard(ctx, t.client, t.pool.Name)
	if err != nil {
		return nil, err
	}
	disk := t.disk
	if err := disk.awaitStart(ctx); err != nil {
		return nil, err
	}
	need, claimed := t.sizes.claim(t, t.content())
	switch tooLong := guard.check(disk.contentLength); {
	case need > uint64(t.limit):
		return nil, errTooLarge
	case guard.check(need+claimed) != nil:
		return nil, guard.check(max(need+claimed, disk.denseLength()))
	case tooLong == nil || disk.denseLength() > 0:
		return guard, tooLong
	}
	if err := t.dryRun(ctx, guard); err != nil {
		return nil, err
	}
	disk.close()
	t.disk = t.subscribe()
	return guard, t.disk.awaitStart(ctx)
}

// denseLength returns the space that the image needs according to its Content-Length. It is 0 for an
// uncompressed raw image, which may be mostly zeros and is written sparsely.
func (s diskStart) denseLength() uint64 {
	if !s.compressed && s.format == hypervisor.Raw {
		return 0
	}
	return s.contentLength
}

// dryRun downloads an image that is longer than the free space, without writing it, to find out whether it
// fits as a sparse file. It stops as soon as the answer is no.
func (t *transfer) dryRun(ctx context.Context, guard *spaceGuard) error {
	t.progress.dryRun.Store(true)
	defer t.progress.dryRun.Store(false)
	need := uint64(len(t.disk.head))
	_, err := t.disk.copyRest(ctx, func(_ uint64, data []byte) error {
		need += uint64(len(data))
		return guard.check(need)
	})
	return t.rememberIfTooBig(guard, need, err)
}

// rememberIfTooBig records the size of an image that did not fit, so that a retry fails before it writes
// anything. It returns the error to report. seen is the space that the image has taken so far.
func (t *transfer) rememberIfTooBig(guard *spaceGuard, seen uint64, err error) error {
	switch {
	case errors.Is(err, errTooLarge):
		t.sizes.remember(t.content(), uint64(t.limit)+1)
	case problem.ReasonOf(err) == problem.PoolFull, errors.Is(err, hypervisor.ErrNoSpace):
		// The full size is unknown. Add a margin, so that small changes in free space do not trigger a
		// retry.
		need := min(seen+seen/16, uint64(t.limit))
		if !t.disk.compressed && t.disk.contentLength > 0 {
			need = min(need, t.disk.contentLength)
		}
		t.sizes.remember(t.content(), need)
		return cmp.Or(guard.check(need), err)
	}
	return err
}

func (t *transfer) content() content {
	return content{t.source.URL, t.source.Checksum(), t.disk.contentLength, sha256.Sum256(t.disk.head)}
}
