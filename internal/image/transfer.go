package image

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const importTimeout = 6 * time.Hour

// dataState is how far an attempt has come with its data volume.
type dataState int

const (
	notCreated dataState = iota
	// private means that no marker has ever pointed to the data, so nothing can be using it.
	private
	// maybePublished means that the call to create the marker failed, but may have taken effect.
	maybePublished
	published
)

// transfer is one attempt to write an image into a pool.
type transfer struct {
	client      hypervisor.Client
	pool        hypervisor.Pool
	source      v1beta1.Image
	host        string
	owner, data string
	// previous is the data of the attempt before this one, and since is when this process began.
	previous string
	since    time.Time
	limit    int64
	grace    time.Duration
	progress *progress
	slot     *slot
	sizes    *sizes
	feeds    *feeds

	disk  *subscriber
	state dataState
}

// run needs its slot to have been granted, and releases it.
func (t *transfer) run(ctx context.Context) error {
	// It subscribes before it asks its host anything, so that hosts that answer at different speeds still share a
	// download.
	t.disk = t.subscribe()
	release := func() {
		t.disk.close()
		t.slot.release()
	}
	defer release()
	working, cancel := context.WithTimeout(t.slot.ctx, importTimeout)
	defer cancel()
	if found, err := t.prepare(working); found || err != nil {
		return err
	}
	t.sweep(working, false)
	marker, err := t.write(working)
	release()

	finishing, cancel := context.WithTimeout(ctx, 2*cleanUpTimeout)
	defer cancel()
	if err == nil {
		err = t.publish(finishing, marker)
	}
	if t.state == private {
		t.discard(ctx)
	}
	if t.state == notCreated || ctx.Err() != nil {
		return err
	}
	// A concurrent import that finishes first deletes our data, which fails our next upload.
	if err != nil && t.awaitMarker(finishing, 0) {
		err = nil
	}
	t.sweep(finishing, err == nil)
	return err
}

// prepare looks for the image, which another host may have put in the pool,
// and removes a marker whose data someone has deleted.
func (t *transfer) prepare(ctx context.Context) (found bool, _ error) {
	stale := refreshPool(ctx, t.client, t.pool.Name)
	existing, err := lookUp(ctx, t.client, t.pool.Name, t.source.Checksum())
	switch {
	case !errors.Is(err, hypervisor.ErrNotFound):
		return err == nil, err
	case existing.marker.Name == "":
		return false, nil
	case stale != nil:
		return false, stale
	default:
		return false, t.client.DeleteVolume(ctx, t.pool.Name, existing.marker.Name)
	}
}

// discard deletes private data. It needs no refresh, so that even a busy pool gets its space back.
func (t *transfer) discard(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTimeout)
	defer cancel()
	if err := t.client.DeleteVolume(ctx, t.pool.Name, t.data); err != nil && !errors.Is(err, hypervisor.ErrNotFound) {
		klog.FromContext(ctx).Info("Cannot remove the data of an import", "pool", t.pool.Name, "volume", t.data, "err", err)
	}
}

// write uploads the data, and returns the spec of its marker. The first block is written last, so the file
// has no valid header until the checksum is verified.
func (t *transfer) write(ctx context.Context) (marker hypervisor.VolumeSpec, err error) {
	defer t.sizes.unclaim(t)
	guard, err := t.admit(ctx)
	if err != nil {
		return marker, err
	}
	disk := t.disk

	err = t.client.CreateVolume(ctx, hypervisor.VolumeSpec{Pool: t.pool.Name, Name: t.data, Format: hypervisor.Raw})
	if !errors.Is(err, hypervisor.ErrExists) {
		t.state = private
	}
	if err != nil {
		return marker, err
	}
	upload := func(offset uint64, data []byte) error { return t.upload(ctx, guard, offset, data) }
	length, err := disk.copyRest(ctx, upload)
	if err == nil {
		err = t.checkData(ctx, length)
	}
	if err == nil {
		err = upload(0, disk.head)
	}
	return hypervisor.VolumeSpec{
		Pool:     t.pool.Name,
		Name:     markerName(t.source.Checksum()),
		Format:   hypervisor.QCOW2,
		Capacity: cmp.Or(disk.size, length),
		Backing:  hypervisor.Backing{Path: t.pool.VolumePath(t.data), Format: disk.format},
	}, t.rememberIfTooBig(guard, guard.written, err)
}

// checkData refuses what only the whole download shows: a disk with nothing on it, or a qcow2 that was
// already cut short when its checksum was taken.
func (t *transfer) checkData(ctx context.Context, length uint64) error {
	disk := t.disk
	if disk.format == hypervisor.QCOW2 {
		_, wrong, err := qcow2File{
			t.client, hypervisor.Volume{Pool: t.pool.Name, Name: t.data, Length: length}, disk.head,
		}.lastData(ctx)
		return cmp.Or(err, wrong.asImportProblem())
	}
	if !disk.hasData {
		return (&wrongContent{"all zeros", replaceIt}).asImportProblem()
	}
	return nil
}

func (t *transfer) upload(ctx context.Context, guard *spaceGuard, offset uint64, data []byte) error {
	for piece := range slices.Chunk(data, int(guard.pieceBytes())) {
		if err := guard.take(ctx, uint64(len(piece))); err != nil {
			return err
		}
		if err := t.client.Upload(ctx, t.pool.Name, t.data, offset, piece); err != nil {
			return err
		}
		offset += uint64(len(piece))
	}
	return nil
}
