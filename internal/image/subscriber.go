package image

import (
	"cmp"
	"context"
	"io"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
)

// subscriber is one import's place in a feed.
type subscriber struct {
	feed     *feed
	slot     *slot
	progress *progress

	// diskStart is set by awaitStart.
	diskStart
	// hasData is whether anything but zeros has been read.
	hasData bool

	// next is the number of the first chunk that it has not finished with.
	next int
	// heldUp is how long it has kept a faster subscriber waiting.
	heldUp time.Duration
	// gone is why it has left the feed, or nil.
	gone error
}

// subscribe joins a feed of the transfer's file, or makes one. The caller must close the subscriber before it releases
// its slot.
func (t *transfer) subscribe() *subscriber {
	t.feeds.mu.Lock()
	defer t.feeds.mu.Unlock()
	source := t.source
	source.PoolName = ""
	f := t.feeds.joinable[source]
	if f == nil {
		f = &feed{feeds: t.feeds, source: source, limit: t.limit, changed: make(chan struct{})}
		// It outlives any one import. Each has a deadline, and the last to leave cancels it.
		f.ctx, f.cancel = context.WithCancel(context.Background())
		t.feeds.joinable[source] = f
	}
	s := &subscriber{feed: f, slot: t.slot, progress: t.progress}
	f.subscribers = append(f.subscribers, s)
	return s
}

// close may be called more than once.
func (s *subscriber) close() {
	s.feed.mu.Lock()
	defer s.feed.mu.Unlock()
	s.leave(context.Canceled)
}

func (s *subscriber) leave(why error) {
	if s.gone != nil {
		return
	}
	f := s.feed
	s.gone, f.subscribers = why, slices.DeleteFunc(f.subscribers, func(other *subscriber) bool { return other == s })
	if i := s.next - f.freed; i < len(f.chunks) {
		f.chunks[i].inUse = true
	}
	if len(f.subscribers) == 0 {
		f.closeToNewcomers()
		f.cancel()
	} else if f.largeWindow && !f.hasLargeSlot() {
		s.slot.swapSize(f.subscribers[0].slot)
	}
	f.notify()
}

// await calls take under the lock until it succeeds, or until the feed has ended and it still fails.
func (s *subscriber) await(ctx context.Context, take func(*feed) bool) error {
	for f := s.feed; ; {
		f.mu.Lock()
		err, changed := cmp.Or(context.Cause(ctx), s.gone), f.changed
		taken := err == nil && take(f)
		err = cmp.Or(err, f.end)
		f.mu.Unlock()
		if taken {
			return nil
		} else if err != nil {
			return err
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}

// awaitStart begins the download if no other subscriber has, and waits for its first block.
func (s *subscriber) awaitStart(ctx context.Context) error {
	return s.await(ctx, func(f *feed) bool {
		if f.began.IsZero() {
			f.began = time.Now()
			go f.run()
		}
		if f.start != nil {
			s.diskStart, s.hasData = *f.start, !storage.IsZero(f.start.head)
		}
		return f.start != nil
	})
}

// copyRest writes what follows the first block, except blocks of zeros. It returns the whole length, once the download
// is verified.
func (s *subscriber) copyRest(ctx context.Context, write func(offset uint64, data []byte) error) (uint64, error) {
	offset := uint64(len(s.head))
	for written := offset; ; {
		var data []byte
		err := s.await(ctx, func(f *feed) bool {
			if i := s.next - f.freed; i < len(f.chunks) {
				data = f.chunks[i].data
			}
			return data != nil
		})
		switch verified := err == io.EOF; { //nolint:errorlint // A broken connection's error can wrap io.EOF.
		case verified && written < offset:
			// The last byte gives the file its length.
			return offset, write(offset-1, []byte{0})
		case verified:
			return offset, nil
		case err != nil:
			return 0, err
		}
		for from, to := range dataRuns(data) {
			if err := write(offset+uint64(from), data[from:to]); err != nil {
				return 0, err
			}
			written, s.hasData = offset+uint64(to), true
		}
		offset += uint64(len(data))
		s.feed.update(func() { s.next++ })
	}
}
