package image

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// admit opens the image, and refuses it if it is known not to fit: from an
// earlier attempt, or from its Content-Length. Nothing is written yet.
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

// denseLength is the space that the Content-Length says the image will take.
// It says nothing of a plain raw image, which may be mostly zeros.
func (s *stream) denseLength() uint64 {
	if !s.packed && s.format == hypervisor.Raw {
		return 0
	}
	return s.body.length
}

// dryRun reads an image that is longer than the free space, to learn whether
// it fits without its blocks of zeros. It stops as soon as it does not.
func (t *transfer) dryRun(ctx context.Context, disk *stream, guard *spaceGuard) error {
	t.progress.dryRun.Store(true)
	defer t.progress.dryRun.Store(false)
	need := uint64(len(disk.head))
	_, err := disk.copyRest(ctx, func(_ uint64, data []byte) error {
		need += uint64(len(data))
		return guard.check(need)
	})
	if err == nil {
		err = disk.body.verify(t.source.SHA256)
	}
	return t.rememberIfTooBig(disk, guard, need, err)
}

// rememberIfTooBig keeps a retry from writing the same bytes in vain, and
// returns the error to report. seen is how much space the image took so far.
func (t *transfer) rememberIfTooBig(disk *stream, guard *spaceGuard, seen uint64, err error) error {
	switch {
	case errors.Is(err, errTooLarge):
		t.sizes.remember(t.contentOf(disk), uint64(t.limit)+1)
	case problem.ReasonOf(err) == problem.PoolFull, errors.Is(err, hypervisor.ErrNoSpace):
		// The rest is unknown. Asking for a little more keeps small swings in free space from starting a retry.
		need := min(seen+seen/16, uint64(t.limit))
		if !disk.packed && disk.body.length > 0 {
			need = min(need, disk.body.length)
		}
		t.sizes.remember(t.contentOf(disk), need)
		return cmp.Or(guard.check(need), err)
	}
	return err
}

func (t *transfer) contentOf(disk *stream) content {
	return content{t.source.URL, strings.ToLower(t.source.SHA256), disk.body.length, sha256.Sum256(disk.head)}
}
