package image

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// smallPool is a host whose pool fills up, and shows that only after a refresh.
type smallPool struct {
	*fakeHost
	size, shown, leastFree, uploaded uint64
	used                             map[string]uint64
	// neighbour is what another writer takes during each upload.
	neighbour uint64
	busy      bool
}

func newSmallPool(size uint64) *smallPool {
	return &smallPool{fakeHost: fake.New(), size: size, shown: size, leastFree: size, used: map[string]uint64{}}
}

func (p *smallPool) free() uint64 {
	free := p.size
	for _, n := range p.used {
		free -= min(n, free)
	}
	return free
}

func (p *smallPool) RefreshPool(context.Context, string) error {
	if p.busy {
		return errors.New("asynchronous jobs running")
	}
	p.shown = p.free()
	return nil
}

func (p *smallPool) Pool(_ context.Context, name string) (hypervisor.Pool, error) {
	return hypervisor.Pool{Name: name, Available: p.shown}, nil
}

func (p *smallPool) Upload(ctx context.Context, pool, name string, offset uint64, data []byte) error {
	p.used[name] += uint64(len(data))
	p.used["neighbour"] += p.neighbour
	p.uploaded += uint64(len(data))
	p.leastFree = min(p.leastFree, p.free())
	return p.fakeHost.Upload(ctx, pool, name, offset, data)
}

func (p *smallPool) DeleteVolume(ctx context.Context, pool, name string) error {
	delete(p.used, name)
	return p.fakeHost.DeleteVolume(ctx, pool, name)
}

const poolBytes = 10 << 20

var tooBig = bytes.Repeat([]byte("disk"), 3<<20)

func TestWhatAnnouncesTooMuchIsRefusedBeforeAnyWrite(t *testing.T) {
	for _, content := range [][]byte{tooBig, append(qcow2(func(*qcow2Header) {}), tooBig...)} {
		pool := newSmallPool(poolBytes)
		attempt, stop := serve(pool, content)
		attempt.source.URL += "/with-length"
		err := attempt.run(ctx)
		check.Equal(t, problem.ReasonOf(err), problem.PoolFull)
		check.ErrorSays(t, err, "has 10 MiB free", "reserve of 1 MiB")

		attempt = attempt.next(pool)
		attempt.limit = poolBytes
		check.ErrorIs(t, attempt.run(ctx), errTooLarge)
		check.Equal(t, attempt.progress.done.Load(), 0)
		check.Equal(t, pool.uploaded, 0)
		stop()
	}
}

func TestASparseImageLongerThanThePoolImports(t *testing.T) {
	pool := newSmallPool(poolBytes)
	attempt, stop := serve(pool, slices.Concat(disk, make([]byte, poolBytes), disk))
	defer stop()
	attempt.source.URL += "/with-length"
	check.NoError(t, attempt.run(ctx))
	check.Equal(t, pool.uploaded, uint64(2*len(disk)))
}

func TestAnImageOfUnknownSizeStopsAtTheReserveOnce(t *testing.T) {
	for _, content := range [][]byte{tooBig, gzipped(tooBig)} {
		pool := newSmallPool(poolBytes)
		attempt, stop := serve(pool, content)
		check.Equal(t, problem.ReasonOf(attempt.run(ctx)), problem.PoolFull)
		check.True(t, pool.uploaded > 0 && pool.leastFree >= poolBytes/10, "%d bytes were written, and %d left", pool.uploaded, pool.leastFree)
		check.Equal(t, pool.Inventory(), fake.New().Inventory())

		pool.uploaded = 0
		check.Equal(t, problem.ReasonOf(attempt.next(pool).run(ctx)), problem.PoolFull)
		check.Equal(t, pool.uploaded, 0)

		pool.size *= 2
		check.NoError(t, attempt.next(pool).run(ctx))
		stop()
	}
}

func TestAnImageOverTheLimitIsNotWrittenTwice(t *testing.T) {
	pool := newSmallPool(1 << 40)
	attempt, stop := serve(pool, gzipped(tooBig))
	defer stop()
	attempt.limit = poolBytes
	check.ErrorIs(t, attempt.run(ctx), errTooLarge)
	pool.uploaded = 0
	check.ErrorIs(t, attempt.next(pool).run(ctx), errTooLarge)
	check.Equal(t, pool.uploaded, 0)
}

func TestOtherWritersCount(t *testing.T) {
	pool := newSmallPool(poolBytes)
	pool.neighbour = blockBytes
	attempt, stop := serve(pool, tooBig[:6<<20])
	defer stop()
	check.Equal(t, problem.ReasonOf(attempt.run(ctx)), problem.PoolFull)
	check.True(t, pool.leastFree >= poolBytes/10, "%d bytes were left", pool.leastFree)
}

func TestABusyPoolGetsHalfOfItsLastKnownRoom(t *testing.T) {
	pool := newSmallPool(poolBytes)
	pool.busy = true
	attempt, stop := serve(pool, tooBig)
	defer stop()
	check.ErrorSays(t, attempt.run(ctx), "cannot be measured")
	check.True(t, pool.uploaded > 0 && pool.uploaded <= poolBytes/2, "%d bytes were written", pool.uploaded)
	check.Equal(t, pool.Inventory(), fake.New().Inventory())
}

func TestRetriesInOnePoolCountEachOther(t *testing.T) {
	pool := newSmallPool(poolBytes)
	attempt, stop := serve(pool, tooBig)
	defer stop()
	check.Equal(t, problem.ReasonOf(attempt.run(ctx)), problem.PoolFull)
	pool.size, pool.uploaded = 2*poolBytes, 0
	other := attempt.next(pool)
	attempt.sizes.remember(content{url: "other"}, poolBytes)
	attempt.sizes.claim(other, content{url: "other"})
	check.Equal(t, problem.ReasonOf(attempt.next(pool).run(ctx)), problem.PoolFull)
	check.Equal(t, pool.uploaded, 0)
	attempt.sizes.unclaim(other)
	check.NoError(t, attempt.next(pool).run(ctx))
}
