package libvirt

import (
	"bytes"
	"context"

	lv "libvirt.org/go/libvirt"
)

// streamChunk is the most that any libvirt daemon takes in one stream message.
const streamChunk = 256<<10 - 24

func (c *connection) withStream(volume string, open, use func(*lv.Stream) error) error {
	stream, err := c.conn.NewStream(0)
	if err != nil {
		return err
	}
	defer free(stream)
	// libvirt refuses an upload as "still in use" while another stream of that volume is being opened.
	c.opening.LockKey(volume)
	err = open(stream)
	// It never fails.
	_ = c.opening.UnlockKey(volume)
	if err != nil {
		return err
	}
	if err := use(stream); err != nil {
		_ = stream.Abort()
		return err
	}
	return stream.Finish()
}

func (c *connection) Upload(ctx context.Context, pool, name string, offset uint64, data []byte) error {
	return c.withVolume(pool, name, fenced(ctx, func(volume *lv.StorageVol) error {
		return c.upload(name, volume, offset, data)
	}))
}

func (c *connection) upload(name string, volume *lv.StorageVol, offset uint64, data []byte) error {
	open := func(stream *lv.Stream) error { return volume.Upload(stream, offset, uint64(len(data)), 0) }
	return c.withStream(name, open, func(stream *lv.Stream) error {
		_, err := streamIO{stream}.Write(data)
		return err
	})
}

// WriteZeros is not for a file, which libvirt would cut off at the end of the hole.
func (c *connection) WriteZeros(ctx context.Context, pool, name string, offset, length uint64) error {
	return c.withVolume(pool, name, fenced(ctx, func(volume *lv.StorageVol) error {
		open := func(stream *lv.Stream) error {
			return volume.Upload(stream, offset, length, lv.STORAGE_VOL_UPLOAD_SPARSE_STREAM)
		}
		return c.withStream(name, open, func(stream *lv.Stream) error { return stream.SendHole(int64(length), 0) })
	}))
}

// maxPreallocated is the most that a download allocates before it has seen that the volume is so long.
const maxPreallocated = 16 << 20

func (c *connection) Download(_ context.Context, pool, name string, offset, limit uint64) (data []byte, err error) {
	err = c.withVolume(pool, name, func(volume *lv.StorageVol) error {
		data, err = c.download(name, volume, offset, limit)
		return err
	})
	return data, err
}

func (c *connection) download(name string, volume *lv.StorageVol, offset, limit uint64) ([]byte, error) {
	// A Buffer grows when it has less than MinRead to spare.
	data := bytes.NewBuffer(make([]byte, 0, min(limit, maxPreallocated)+bytes.MinRead))
	open := func(stream *lv.Stream) error {
		return volume.Download(stream, offset, limit, lv.STORAGE_VOL_DOWNLOAD_SPARSE_STREAM)
	}
	err := c.withStream(name, open, func(stream *lv.Stream) error {
		_, err := data.ReadFrom(streamIO{stream})
		return err
	})
	return data.Bytes(), err
}

type streamIO struct{ *lv.Stream }

// Read gets zeros for a hole, which the client library fills in.
func (s streamIO) Read(p []byte) (int, error) { return s.Recv(p) }

func (s streamIO) Write(p []byte) (done int, _ error) {
	for done < len(p) {
		n, err := s.Send(p[done:min(len(p), done+streamChunk)])
		if err != nil {
			return done, err
		}
		done += n
	}
	return done, nil
}
