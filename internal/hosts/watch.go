package hosts

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"
)

// intervals says how often a value is polled.
type intervals struct {
	// fast applies for fastPollDuration after a Machine starts to wait for an address, and slow for the
	// rest of its wait. idle applies while no Machine waits.
	fast, slow, idle time.Duration
	// initialDelay is the minimum time between the start of a wait and the first poll for it.
	initialDelay time.Duration
}

// fastPollDuration is longer than any guest should need to get an address.
const fastPollDuration = 5 * time.Minute

// interval returns the time until the next poll, for a Machine that has already waited this long.
func (p intervals) interval(waited time.Duration) time.Duration {
	if waited < fastPollDuration {
		return max(p.fast, p.initialDelay-waited)
	}
	return p.slow
}

// watch caches and polls a value for which libvirt sends no events.
type watch[T any] struct {
	intervals intervals
	read      func(context.Context) (T, error)
	// usedBy matches the domains that depend on the value, and affected those that a given change affects.
	usedBy   func(domain string) bool
	affected func(before, after T) func(domain string) bool

	subscribers *subscribers
	reading     callLock

	mu         sync.Mutex
	value      T
	fresh      bool
	generation int
	// timer fires for the next poll, at due.
	timer *time.Timer
	due   time.Time
}

func (w *watch[T]) last() (value T, fresh bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.value, w.fresh
}

func (w *watch[T]) invalidate() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.fresh = false
	w.generation++
}

// get only calls the host if the value is not fresh.
func (w *watch[T]) get(ctx context.Context) (T, error) {
	if value, fresh := w.last(); fresh {
		return value, nil
	}
	if err := w.reading.lock(ctx); err != nil {
		var none T
		return none, err
	}
	defer w.reading.unlock()
	if value, fresh := w.last(); fresh {
		return value, nil
	}
	return w.refresh(ctx)
}

func (w *watch[T]) refresh(ctx context.Context) (T, error) {
	w.mu.Lock()
	before, generation := w.value, w.generation
	w.mu.Unlock()
	after, err := w.read(ctx)
	if err != nil {
		return after, err
	}
	w.mu.Lock()
	w.value, w.fresh = after, generation == w.generation
	w.mu.Unlock()
	if !reflect.DeepEqual(before, after) {
		w.subscribers.notifyChange(w.affected(before, after))
	}
	return after, nil
}

// poll runs until no subscribed domain depends on the value.
func (w *watch[T]) poll(ctx context.Context) {
	defer w.timer.Stop()
	for {
		// Align idle polls to the clock, so that the process wakes up once for all hosts.
		w.pollWithin(time.Until(time.Now().Truncate(w.intervals.idle).Add(w.intervals.idle)))
		w.pollSooner()
		select {
		case <-ctx.Done():
			return
		case <-w.timer.C:
		}
		w.mu.Lock()
		w.due = time.Time{}
		w.mu.Unlock()
		if !w.subscribers.anyMatch(w.usedBy) {
			return
		}
		if w.reading.lock(ctx) != nil {
			return
		}
		// On an error, keep the last value and try again at the next poll.
		_, _ = w.refresh(ctx)
		w.reading.unlock()
	}
}

// pollSooner brings the next poll forward if Machines are waiting for an address.
func (w *watch[T]) pollSooner() {
	for _, waited := range w.subscribers.waitTimes(w.usedBy) {
		w.pollWithin(w.intervals.interval(waited))
	}
}

// pollWithin schedules a poll within delay. It never postpones one, so waiting Machines share polls.
func (w *watch[T]) pollWithin(delay time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if due := time.Now().Add(delay); w.due.IsZero() || due.Before(w.due) {
		w.due = due
		w.timer.Reset(delay)
	}
}

// watches holds the running watches of one kind.
type watches[K comparable, T any] struct {
	mu    sync.Mutex
	byKey map[K]*watch[T]
}

// ensure returns the watch for a key, starting the given one if there is none.
func (ws *watches[K, T]) ensure(s *Session, key K, build func() *watch[T]) (w *watch[T], started bool) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.byKey[key]; w != nil {
		return w, false
	}
	if ws.byKey == nil {
		ws.byKey = map[K]*watch[T]{}
	}
	w = build()
	w.reading = newCallLock()
	w.subscribers, w.timer = &s.host.subscribers, time.NewTimer(w.intervals.idle)
	ws.byKey[key] = w
	go func() {
		w.poll(s.ctx)
		ws.mu.Lock()
		delete(ws.byKey, key)
		ws.mu.Unlock()
		// A Machine may have read this watch just as it stopped. Enqueue it so that it starts a new one.
		w.subscribers.enqueueIf(w.usedBy)
	}()
	return w, true
}

// last returns the value that a key's watch has read last, or the zero value.
func (ws *watches[K, T]) last(key K) (value T) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.byKey[key]; w != nil {
		value, _ = w.last()
	}
	return value
}

func (ws *watches[K, T]) invalidate(key K) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.byKey[key]; w != nil {
		w.invalidate()
	}
}

func (ws *watches[K, T]) pollSooner() {
	ws.mu.Lock()
	all := slices.Collect(maps.Values(ws.byKey))
	ws.mu.Unlock()
	for _, w := range all {
		w.pollSooner()
	}
}
