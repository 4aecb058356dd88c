package image

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// feedChunks is how many chunks a feed holds. It unpacks the next ones while its subscribers upload the first.
	feedChunks = 3

	// A subscriber may keep a faster one waiting for maxHoldUp, plus one part in holdUpShare of the feed's time.
	maxHoldUp   = time.Second
	holdUpShare = 10
	holdUpPoll  = 100 * time.Millisecond
)

// errFellBehind sends an import back to the queue. It must start again, since only the whole of a download can be
// verified.
var errFellBehind = errors.New("the host is slower than the others that share its download")

// feeds lets imports of one file that start together share its download and its decompression.
type feeds struct {
	// mu also guards every feed and subscriber.
	mu sync.Mutex
	// joinable holds the feeds that still have their first chunk.
	joinable map[v1beta1.Image]*feed
}

func newFeeds() *feeds { return &feeds{joinable: map[v1beta1.Image]*feed{}} }

// feed is one download. It begins when a subscriber first asks for it, and is cancelled when the last one leaves.
type feed struct {
	*feeds
	source v1beta1.Image
	limit  int64
	ctx    context.Context
	cancel context.CancelFunc

	began       time.Time
	subscribers []*subscriber
	// changed is closed and replaced at every change.
	changed chan struct{}
	// largeWindow is whether the decompressor needs one subscriber to hold a large slot.
	largeWindow bool
	start       *diskStart
	// chunks follow the head. freed counts those that every subscriber has finished with.
	chunks []chunk
	freed  int
	// end is io.EOF once the download has been verified, or else why it has failed.
	end error
}

type chunk struct {
	data []byte
	// inUse is whether a subscriber has left without finishing it. Its call to libvirt may still read the buffer.
	inUse bool
}

func (f *feed) notify() {
	close(f.changed)
	f.changed = make(chan struct{})
}

func (f *feed) closeToNewcomers() {
	if f.joinable[f.source] == f {
		delete(f.joinable, f.source)
	}
}

// update makes a change under the lock.
func (f *feed) update(change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change()
	f.notify()
}

func (f *feed) run() {
	err := f.download()
	f.update(func() {
		f.end = cmp.Or(err, io.EOF)
		f.closeToNewcomers()
	})
}

func (f *feed) download() (err error) {
	defer recoverFromDecompressor(&err)
	body, err := open(f.ctx, f.source, f.report, f.limit)
	if err != nil {
		return err
	}
	s, err := newStream(body, f.reserveMemory)
	if err != nil {
		return err
	}
	defer s.close()
	f.update(func() { f.start = &s.diskStart })
	for length := int64(len(s.head)); ; {
		buffer, err := f.awaitBuffer()
		if err == nil {
			buffer, err = readSome(s.rest, buffer)
		}
		length += int64(len(buffer))
		switch {
		case err != nil:
			return err
		case length > f.limit:
			return errTooLarge
		case len(buffer) == 0:
			return body.verify()
		}
		f.update(func() { f.chunks = append(f.chunks, chunk{data: buffer}) })
	}
}

func (f *feed) report(received, length int64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, s := range f.subscribers {
		s.progress.set(received, length)
	}
}

func (f *feed) reserveMemory() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.largeWindow = f.hasLargeSlot() || (len(f.subscribers) > 0 && f.subscribers[0].slot.grow())
	return f.largeWindow
}

func (f *feed) hasLargeSlot() bool {
	return slices.ContainsFunc(f.subscribers, func(s *subscriber) bool { return s.slot.isLarge() })
}

// awaitBuffer returns a buffer for the next chunk, once the feed has room for one.
func (f *feed) awaitBuffer() ([]byte, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for f.ctx.Err() == nil && len(f.chunks) == feedChunks {
		slowest := slices.DeleteFunc(slices.Clone(f.subscribers), func(s *subscriber) bool { return s.next > f.freed })
		if len(slowest) > 0 {
			f.waitFor(slowest)
			continue
		}
		oldest := f.chunks[0]
		f.chunks, f.freed = slices.Delete(f.chunks, 0, 1), f.freed+1
		f.closeToNewcomers()
		if !oldest.inUse {
			return oldest.data[:chunkBytes], nil
		}
	}
	return make([]byte, chunkBytes), f.ctx.Err()
}

// waitFor waits for a change without the lock, and drops those of the slowest subscribers that have held another up for
// too long.
func (f *feed) waitFor(slowest []*subscriber) {
	var poll <-chan time.Time
	if slices.ContainsFunc(f.subscribers, func(s *subscriber) bool { return s.next == f.freed+len(f.chunks) }) {
		poll = time.After(holdUpPoll)
	}
	changed, since := f.changed, time.Now()
	f.mu.Unlock()
	select {
	case <-changed:
	case <-poll:
	}
	f.mu.Lock()
	if poll == nil {
		return
	}
	for _, s := range slowest {
		s.heldUp += time.Since(since)
		if s.heldUp > maxHoldUp+time.Since(f.began)/holdUpShare && len(f.subscribers) > 1 {
			s.leave(errFellBehind)
		}
	}
}
