package image

import (
	"context"
	"fmt"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/space"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

// An import measures the free space again after so many bytes, or so long.
const (
	measureBytes = 64 << 20
	measureEvery = time.Second
)

// spaceGuard stops an import before the pool's reserve is touched. It goes by
// the pool's own figure, which counts every writer on every host.
type spaceGuard struct {
	client  hypervisor.Client
	pool    hypervisor.Pool
	reserve uint64
	// written counts all of this import's bytes, and measured those that pool.Available includes.
	written, measured uint64
	// tried is when a measurement was last tried, and triedAt is what was written by then.
	tried   time.Time
	triedAt uint64
}

// newSpaceGuard expects that the pool has just been refreshed, if it could be.
func newSpaceGuard(ctx context.Context, c hypervisor.Client, name string) (*spaceGuard, error) {
	pool, err := c.Pool(ctx, name)
	if err != nil {
		return nil, err
	}
	all, err := c.AllVolumes(ctx, name)
	// Images count as free space here, or each import would keep less than the one before.
	free := pool.Available
	for _, v := range all {
		if _, isData := parseData(v); isData {
			free += v.Allocation
		}
	}
	return &spaceGuard{client: c, pool: pool, reserve: space.Reserve(free)}, err
}

// pieceBytes is the most to write in one call. It is small in a small pool, to keep the margin small.
func (g *spaceGuard) pieceBytes() uint64 {
	return min(max(g.reserve/32/blockBytes*blockBytes, blockBytes), chunkBytes)
}

// margin is for the pieces that parallel imports are writing while we measure.
func (g *spaceGuard) margin() uint64 { return min(slotUnits*g.pieceBytes(), g.reserve) }

// check returns a PoolFull problem unless this import may take so many bytes in all.
func (g *spaceGuard) check(total uint64) error {
	pool := g.pool
	pool.Available += g.measured
	return space.CheckReserve(pool, total+g.margin(), g.reserve)
}

// take accounts for a piece that is about to be written, or refuses it.
func (g *spaceGuard) take(ctx context.Context, n uint64) error {
	before := g.written
	g.written += n
	room := g.pool.Available - min(g.reserve+g.margin(), g.pool.Available)
	// Between measurements, all imports together use up less than the room.
	if g.written-g.triedAt <= min(room/(slotUnits+1), measureBytes) && time.Since(g.tried) < measureEvery {
		return g.check(g.written)
	}
	g.tried, g.triedAt = time.Now(), before
	// A full copy keeps a pool busy for minutes. Until then, leave half of the room to the writers that we cannot see.
	if g.written-g.measured <= room/2 {
		if g.client.RefreshPool(ctx, g.pool.Name) != nil {
			return g.check(g.written)
		}
	} else if err := refreshPool(ctx, g.client, g.pool.Name); err != nil {
		return fmt.Errorf("the free space cannot be measured: %w", err)
	}
	pool, err := g.client.Pool(ctx, g.pool.Name)
	if err != nil {
		return err
	}
	g.pool, g.measured = pool, before
	return g.check(g.written)
}
