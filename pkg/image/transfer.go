package image

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

const (
	importTimeout = 6 * time.Hour
	// chunkBytes is all that an import holds of its image.
	chunkBytes = 8 << 20
	// A block of zeros is not written. Smaller ones would cost too many calls.
	blockBytes = 512 << 10
)

var (
	errTooLarge = fmt.Errorf("it is over the limit of %d GiB", maxBytes>>30)
	zeros       [blockBytes]byte
)

// transfer is one attempt at an import.
type transfer struct {
	client      hypervisor.Client
	pool        hypervisor.Pool
	source      v1beta1.Image
	owner, data string
	// previous is the data of the attempt before this one, and since is when this process began.
	previous string
	since    time.Time
	limit    int64
	progress *progress
}

func (t *transfer) run(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, importTimeout)
	defer cancel()
	// A marker whose data someone has removed, and our own earlier attempts, are in the way.
	if marker, err := Find(ctx, t.client, t.pool.Name, t.source.SHA256); !errors.Is(err, hypervisor.ErrNotFound) {
		return err
	} else if marker.Name != "" {
		if err := t.client.DeleteVolume(ctx, t.pool.Name, marker.Name); err != nil {
			return err
		}
	}
	if err := t.sweep(ctx, t.isOver); err != nil {
		return err
	}

	marker, err := t.write(ctx)
	if err == nil {
		err = t.client.CreateVolume(ctx, marker)
	}
	whole := err == nil || errors.Is(err, hypervisor.ErrExists)
	// The sweep looks first, since a marker that seemed to fail may be there. What it misses, the next one gets.
	_ = t.sweep(context.WithoutCancel(ctx), func(s Stored) bool { return whole || t.isOver(s) })
	if whole {
		return nil
	}
	return err
}

// isOver reports whether nothing can be writing some data any more. Its owner alone
// does not say so: a manager may reach one pool by two URIs, and import through both.
func (t *transfer) isOver(s Stored) bool {
	return s.Data.Name == t.data || s.Data.Name == t.previous || (s.owner == t.owner && s.Began.Before(t.since))
}

// sweep removes the matching attempts at this image that came to nothing.
func (t *transfer) sweep(ctx context.Context, match func(Stored) bool) error {
	stored, stopped, err := survey(ctx, t.client)
	for _, s := range stored {
		// Data that once had a marker may have overlays in a pool that cannot be seen.
		safe := s.Marker == nil && s.Users == 0 && (stopped == "" || s.Data.Name == t.data)
		if err == nil && safe && s.Pool == t.pool.Name && strings.EqualFold(s.SHA256, t.source.SHA256) && match(s) {
			err = t.client.DeleteVolume(ctx, s.Pool, s.Data.Name)
		}
	}
	return err
}

// write stores the data, and returns its marker. The first block goes last, so
// until the sum is right the file is no image at all.
func (t *transfer) write(ctx context.Context) (marker hypervisor.VolumeSpec, _ error) {
	body, err := open(ctx, t.source.URL, t.progress, t.limit)
	if err != nil {
		return marker, err
	}
	defer body.body.Close()
	disk, err := unpack(body)
	if err != nil {
		return marker, cmp.Or(body.verify(t.source.SHA256), err)
	}
	defer disk.Close()

	head, err := readSome(disk, make([]byte, blockBytes))
	if err != nil {
		return marker, err
	}
	format, size, err := inspect(head)
	if err != nil {
		return marker, err
	}
	if err := t.client.CreateVolume(ctx, hypervisor.VolumeSpec{Pool: t.pool.Name, Name: t.data, Format: hypervisor.Raw}); err != nil {
		return marker, err
	}
	length, err := t.copyRest(ctx, disk, uint64(len(head)))
	if err != nil {
		return marker, err
	}
	if err := body.verify(t.source.SHA256); err != nil {
		return marker, err
	}
	return hypervisor.VolumeSpec{
		Pool: t.pool.Name, Name: markerName(t.source.SHA256), Format: hypervisor.QCOW2, Capacity: cmp.Or(size, length),
		Backing: hypervisor.Backing{Path: t.pool.VolumePath(t.data), Format: format},
	}, t.upload(ctx, 0, head)
}

func (t *transfer) upload(ctx context.Context, offset uint64, data []byte) error {
	return t.client.Upload(ctx, t.pool.Name, t.data, offset, data)
}

// readSome fills the buffer, unless the stream ends. Unlike io.ReadFull, it tells that from a truncated one.
func readSome(r io.Reader, buffer []byte) ([]byte, error) {
	n := 0
	for n < len(buffer) {
		more, err := r.Read(buffer[n:])
		n += more
		if err == io.EOF {
			break
		}
		if err != nil {
			return nil, err
		}
	}
	return buffer[:n], nil
}

// copyRest writes all but the blocks of zeros, and returns the whole length.
func (t *transfer) copyRest(ctx context.Context, disk io.Reader, offset uint64) (uint64, error) {
	buffer, written := make([]byte, chunkBytes), offset
	for {
		chunk, err := readSome(disk, buffer)
		switch {
		case cmp.Or(err, ctx.Err()) != nil:
			return 0, cmp.Or(err, ctx.Err())
		case offset+uint64(len(chunk)) > uint64(t.limit):
			return 0, errTooLarge
		case len(chunk) == 0 && written < offset:
			// The last byte gives the file its length.
			return offset, t.upload(ctx, offset-1, []byte{0})
		case len(chunk) == 0:
			return offset, nil
		}
		for from, to := range dataRuns(chunk) {
			if err := t.upload(ctx, offset+uint64(from), chunk[from:to]); err != nil {
				return 0, err
			}
			written = offset + uint64(to)
		}
		offset += uint64(len(chunk))
	}
}

// dataRuns yields the start and end of each stretch of blocks that are not all zeros.
func dataRuns(chunk []byte) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		from, at := 0, 0
		for block := range slices.Chunk(chunk, blockBytes) {
			if bytes.Equal(block, zeros[:len(block)]) {
				if from < at && !yield(from, at) {
					return
				}
				from = at + len(block)
			}
			at += len(block)
		}
		if from < at {
			yield(from, at)
		}
	}
}
