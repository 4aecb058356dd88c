package volume

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
)

const (
	// chunkBytes bounds a copy's memory. libvirt's client queues all of a stream that the host sends, so one stream for
	// the whole volume would fill the memory whenever the target is the slower side.
	chunkBytes = 8 << 20
	// chunksAtOnce lets one chunk be read while another is written.
	chunksAtOnce = 2
	// holeBytes is the smallest run of zeros that is worth a call of its own to leave out.
	holeBytes = 256 << 10
	// spaceCheckBytes is how much is copied between two looks at the target's free space.
	spaceCheckBytes = 256 << 20
	// zeroingBytes is how much of a logical volume one call fills with zeros.
	zeroingBytes = 64 << 20
)

// Progress counts the bytes of a long write. It is safe for concurrent use.
type Progress struct{ done, total atomic.Uint64 }

// Percent returns how much is done.
func (p *Progress) Percent() uint64 { return p.done.Load() * 100 / max(p.total.Load(), 1) }

// Create makes a disk that reads as zeros.
func (d Disk) Create(ctx context.Context, capacity uint64, progress *Progress) error {
	if err := d.CreateEmpty(ctx, capacity); err != nil {
		return err
	}
	return d.zeroFrom(ctx, 0, progress)
}

// zeroFrom clears the rest of a logical volume, whose extents may hold another VM's data.
func (d Disk) zeroFrom(ctx context.Context, start uint64, progress *Progress) error {
	if !d.IsBlock() {
		return nil
	}
	data, err := d.Describe(ctx)
	if err != nil {
		return err
	}
	progress.total.Store(data.Length)
	for offset := start; offset < data.Length; offset += zeroingBytes {
		length := min(zeroingBytes, data.Length-offset)
		if err := d.Client.WriteZeros(ctx, d.Pool.Name, d.Name, offset, length); err != nil {
			return OnHost(d.Host, err)
		}
		progress.done.Add(length)
	}
	return nil
}

// SpaceFor returns how much of the pool a copy of some data would take, if it is to have a capacity.
func (s Site) SpaceFor(data hypervisor.Volume, capacity uint64) uint64 {
	if s.IsBlock() {
		return max(data.Length, capacity)
	}
	return data.Allocation
}

// FillFrom makes the disk from another of the same kind, verifies it, and has it flushed. A logical volume gets at
// least the given capacity. No guest may have the source.
func (d Disk) FillFrom(ctx context.Context, source Disk, capacity uint64, progress *Progress) error {
	if err := source.checkUnlocked(ctx); err != nil {
		return err
	}
	before, err := source.Describe(ctx)
	if err != nil {
		return err
	}
	length := before.Length
	if d.IsBlock() {
		length = max(length, capacity)
	}
	if err := d.create(ctx, d.Name, hypervisor.Raw, length); err != nil {
		return err
	}
	progress.total.Store(length)
	if err := d.copyChunks(ctx, source, before.Length, progress); err != nil {
		return err
	}
	if err := d.zeroFrom(ctx, before.Length, progress); err != nil {
		return err
	}
	if d.Backing != source.Backing {
		if err := d.rebase(ctx); err != nil {
			return err
		}
	}
	if err := d.flush(ctx); err != nil {
		return err
	}
	after, err := source.Describe(ctx)
	if err != nil {
		return err
	}
	if !after.Modified.Equal(before.Modified) || after.Length != before.Length {
		return problem.Of(problem.VolumeInUse, "something has written to %s on host %s while it was copied", before.Path, source.Host).
			Fix("find that with fuser, and stop it")
	}
	return source.checkUnlocked(ctx)
}

func (d Disk) isQCOW2File() bool { return d.Format == hypervisor.QCOW2 && !d.IsBlock() }

// checkUnlocked takes QEMU's lock for a moment, which changes the file's timestamps.
func (d Disk) checkUnlocked(ctx context.Context) error {
	if !d.isQCOW2File() {
		return nil
	}
	return d.Grow(ctx, 0)
}

// flush has nothing to do for a logical volume, which the kernel flushes as each upload closes it. libvirt
// cannot flush a raw file.
func (d Disk) flush(ctx context.Context) error {
	if !d.isQCOW2File() {
		return nil
	}
	// libvirt takes the file for raw until the pool is refreshed.
	if _, err := storage.VolumeNames(ctx, d.Client, d.Pool); err != nil {
		return OnHost(d.Host, err)
	}
	return d.Grow(ctx, 0)
}

func (d Disk) copyChunks(ctx context.Context, source Disk, length uint64, progress *Progress) error {
	pool, err := d.Client.Pool(ctx, d.Pool.Name)
	if err != nil {
		return OnHost(d.Host, err)
	}
	reserve := storage.Reserve(pool.Available)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(chunksAtOnce)
	for offset := uint64(0); offset < length && running.Err() == nil; offset += chunkBytes {
		group.Go(func() error {
			if offset > 0 && offset%spaceCheckBytes == 0 && !d.IsBlock() {
				if err := d.checkReserve(running, reserve); err != nil {
					return err
				}
			}
			size := min(chunkBytes, length-offset)
			defer progress.done.Add(size)
			return d.copyChunk(running, source, offset, size)
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// checkReserve stops a copy before the pool's running guests are paused. libvirt refreshes a pool after each upload.
func (d Disk) checkReserve(ctx context.Context, reserve uint64) error {
	pool, err := d.Client.Pool(ctx, d.Pool.Name)
	if err == nil {
		err = storage.CheckSpaceAndReserve(pool, chunkBytes, reserve)
	}
	return OnHost(d.Host, err)
}

func (d Disk) copyChunk(ctx context.Context, source Disk, offset, size uint64) error {
	chunk, err := source.Client.Download(ctx, source.Pool.Name, source.Name, offset, size)
	if err != nil {
		return OnHost(source.Host, err)
	}
	if uint64(len(chunk)) != size {
		return fmt.Errorf("host %s has sent %d bytes of %s in place of %d", source.Host, len(chunk), source.Name, size)
	}
	err = d.write(ctx, offset, chunk)
	if errors.Is(err, hypervisor.ErrNoSpace) {
		err = storage.PoolFull(d.Pool.Name)
	}
	if err != nil {
		return OnHost(d.Host, err)
	}
	written, err := d.Client.Download(ctx, d.Pool.Name, d.Name, offset, size)
	if err == nil && !bytes.Equal(written, chunk) {
		err = fmt.Errorf("the copy differs from the original near byte %d: check that host's storage", offset)
	}
	return OnHost(d.Host, err)
}

func (d Disk) write(ctx context.Context, offset uint64, chunk []byte) error {
	switch {
	case d.IsBlock() && storage.IsZero(chunk):
		return d.Client.WriteZeros(ctx, d.Pool.Name, d.Name, offset, uint64(len(chunk)))
	case d.IsBlock():
		return d.Client.Upload(ctx, d.Pool.Name, d.Name, offset, chunk)
	}
	for start, data := range storage.DataRuns(chunk, holeBytes) {
		if err := d.Client.Upload(ctx, d.Pool.Name, d.Name, offset+uint64(start), data); err != nil {
			return err
		}
	}
	return nil
}
