package image

import (
	"context"
	"fmt"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
)

// An import measures the free space again after this many bytes or this much time.
const (
	measureBytes = 64 << 20
	measureEvery = time.Second
)

// spaceGuard stops an import before it uses the pool's reserve. It relies on the pool's own free space
// figure, which includes the writes of every host.
type spaceGuard struct {
	client  hypervisor.Client
	pool    hypervisor.Pool
	reserve uint64
	// written counts all of this import's bytes, and measured those that pool.Available includes.
	written, measured uint64
	// tried is the time of the last attempt to measure, and triedAt is the value of written at that time.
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
	// Count existing images as free space. Otherwise each import would leave a smaller reserve than the
	// last.
	free := pool.Available
	for _, v := range all {
		if _, isData := parseData(v); isData {
			free += v.Allocation
		}
	}
	return &spaceGuard{client: c, pool: pool, reserve: storage.Reserve(free)}, err
}

// pieceBytes is the most to write in one call. It is small in a small pool, to keep the margin small.
func (g *spaceGuard) pieceBytes() uint64 {
	return min(max(g.reserve/32/blockBytes*blockBytes, blockBytes), chunkBytes)
}

// margin is the space to allow for pieces that parallel imports write while we measure.
func (g *spaceGuard) margin() uint64 { return min(slotUnits*g.pieceBytes(), g.reserve) }

// check returns a PoolFull problem unless this import can write total bytes.
func (g *spaceGuard) check(total uint64) error {
	pool := g.pool
	pool.Available += g.measured
	return storage.CheckSpaceAndReserve(pool, total+g.margin(), g.reserve)
}

// take accounts for a piece that is about to be written, or refuses it.
func (g *spaceGuard) take(ctx context.Context, n uint64) error {
	before := g.written
	g.written += n
	room := g.pool.Available - min(g.reserve+g.margin(), g.pool.Available)
	// Measure often enough that all imports together cannot use up the room between two measurements.
	if g.written-g.triedAt <= min(room/(slotUnits+1), measureBytes) && time.Since(g.tried) < measureEvery {
		return g.check(g.written)
	}
	g.tried, g.triedAt = time.Now(), before
	// A pool cannot be refreshed during a volume copy, which takes minutes. Go on without a measurement
	// until we have used half of the room, and leave the other half to other writers.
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
