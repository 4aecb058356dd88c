package image

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// slotUnits bounds the memory of all imports together. An import takes one
	// unit for its buffer, or largeSlot units if it needs xz's or zstd's window.
	slotUnits = 11
	largeSlot = 3

	// A download is slow if it has not received fastBytes in slowAfter.
	fastBytes = 10 << 20
	slowAfter = 10 * time.Second
	// overShareAfter is how long a fast download may run while its namespace holds more than its fair
	// share.
	overShareAfter = time.Minute
)

// Both errors send an import back to the queue, to start again.
var (
	errPreempted      = errors.New("the import gave way to another")
	errNeedsLargeSlot = errors.New("the import needs more memory than is free")
)

// request is an import's request for a slot.
type request struct {
	namespace, url string
	units          int64
	// served is how long the import held slots before.
	served   time.Duration
	progress *progress
}

// slot is a request that waits or has been granted.
type slot struct {
	request
	queue *queue
	// ctx ends when the slot is preempted or released.
	ctx     context.Context
	cancel  context.CancelCauseFunc
	granted chan struct{}

	grantedAt, preemptedAt time.Time
}

// queue shares the slots fairly. The semaphore's own first-in, first-out order would let one namespace's
// backlog, or a few slow servers, hold up everyone.
//
// A preempted import restarts from the beginning, because a paused decompressor would keep its memory.
type queue struct {
	units *semaphore.Weighted

	mu               sync.Mutex
	waiting, running []*slot
}

func newQueue() *queue { return &queue{units: semaphore.NewWeighted(slotUnits)} }

// join returns a slot, which the caller must release.
func (q *queue) join(ctx context.Context, r request) *slot {
	s := &slot{request: r, queue: q, granted: make(chan struct{})}
	s.ctx, s.cancel = context.WithCancelCause(ctx)
	q.mu.Lock()
	defer q.mu.Unlock()
	r.progress.queued.Store(true)
	q.waiting = append(q.waiting, s)
	q.schedule()
	return s
}

func (s *slot) wait() error {
	for {
		select {
		case <-s.granted:
			return nil
		case <-s.ctx.Done():
			return s.ctx.Err()
		case <-time.After(time.Second):
			// A download may have become slow.
			s.queue.mu.Lock()
			s.queue.schedule()
			s.queue.mu.Unlock()
		}
	}
}

// grow makes a granted slot a large one, if there is room now.
func (s *slot) grow() bool {
	s.queue.mu.Lock()
	defer s.queue.mu.Unlock()
	if !s.queue.units.TryAcquire(largeSlot - s.units) {
		return false
	}
	s.units = largeSlot
	return true
}

func (s *slot) isLarge() bool {
	s.queue.mu.Lock()
	defer s.queue.mu.Unlock()
	return s.units == largeSlot
}

// swapSize passes a large slot's memory on to an import that goes on with its decompressor. Both slots must be granted.
func (s *slot) swapSize(other *slot) {
	s.queue.mu.Lock()
	defer s.queue.mu.Unlock()
	s.units, other.units = other.units, s.units
}

// release may be called more than once.
func (s *slot) release() {
	q := s.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	s.cancel(nil)
	q.waiting = without(q.waiting, s)
	if slices.Contains(q.running, s) {
		q.running = without(q.running, s)
		s.served += time.Since(s.grantedAt)
		q.units.Release(s.units)
	}
	q.schedule()
}

func without(slots []*slot, s *slot) []*slot {
	return slices.DeleteFunc(slots, func(other *slot) bool { return other == s })
}

// schedule grants slots: first to the namespace that holds the fewest, and
// within it to the import that has run least.
func (q *queue) schedule() {
	held := map[string]int64{}
	for _, s := range q.running {
		held[s.namespace] += s.units
	}
	for left := slices.Clone(q.waiting); len(left) > 0; {
		next := slices.MinFunc(left, func(a, b *slot) int {
			return cmp.Or(cmp.Compare(held[a.namespace], held[b.namespace]), cmp.Compare(a.served, b.served))
		})
		left = without(left, next)
		if q.units.TryAcquire(next.units) {
			q.waiting, q.running = without(q.waiting, next), append(q.running, next)
			held[next.namespace] += next.units
			next.grantedAt = time.Now()
			next.progress.restart()
			next.progress.queued.Store(false)
			close(next.granted)
		} else if q.preemptFor(next, held) {
			// Stop here, so that later requests do not take the units that are being freed.
			return
		}
	}
}

// preemptFor cancels enough running imports to make room for next, slowest first. If that is not possible,
// it cancels none and returns false.
func (q *queue) preemptFor(next *slot, held map[string]int64) bool {
	free := int64(slotUnits)
	var candidates []*slot
	for _, s := range q.running {
		// A recently preempted import counts as free. After slowAfter it is probably stuck in a libvirt
		// call.
		if time.Since(s.preemptedAt) > slowAfter {
			free -= s.units
		}
		if s.preemptedAt.IsZero() && s.yieldsTo(next, held) {
			candidates = append(candidates, s)
		}
	}
	slices.SortStableFunc(candidates, func(a, b *slot) int {
		return cmp.Compare(a.progress.lastFast.Load(), b.progress.lastFast.Load())
	})
	count := 0
	for ; free < next.units; count++ {
		if count == len(candidates) {
			return false
		}
		free += candidates[count].units
	}
	for _, s := range candidates[:count] {
		s.preemptedAt = time.Now()
		s.cancel(errPreempted)
	}
	return true
}

// yieldsTo reports whether a waiting import may preempt a running one:
//   - Not if they have the same URL, because the waiting one would be no faster.
//   - Not until the running one has run twice as long as the waiting one has in total. Turns
//     therefore get longer, and slow downloads eventually finish.
//   - Otherwise, if the running one is slow or its namespace has more than its share.
func (s *slot) yieldsTo(next *slot, held map[string]int64) bool {
	ran := time.Since(s.grantedAt)
	if s.url == next.url || ran < 2*next.served {
		return false
	}
	overShare := held[s.namespace]-s.units >= held[next.namespace]+next.units
	return s.progress.hasBeenSlow() || (overShare && ran > overShareAfter)
}
