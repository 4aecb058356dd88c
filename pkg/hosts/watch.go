package hosts

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"
)

// pace is how often something is polled.
type pace struct {
	// eager holds for a while after a Machine began to wait, patient for the rest of its wait.
	eager, patient, resting time.Duration
	// earliest is the least time from the start of a wait to a poll for it.
	earliest time.Duration
}

// eagerFor is longer than any guest should need to get an address.
const eagerFor = 5 * time.Minute

// interval returns when a Machine that has waited so long needs the next poll.
func (p pace) interval(waited time.Duration) time.Duration {
	if waited < eagerFor {
		return max(p.eager, p.earliest-waited)
	}
	return p.patient
}

// watch holds a value that libvirt sends no event for, and polls it.
type watch[T any] struct {
	pace pace
	read func(context.Context) (T, error)
	// concerns says which domains care about the value, and affected which care about one change.
	concerns func(domain string) bool
	affected func(before, after T) func(domain string) bool

	followers *followers
	reading   sync.Mutex

	mu    sync.Mutex
	value T
	fresh bool
	epoch int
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
	w.epoch++
}

// get only calls the host if the value is not fresh.
func (w *watch[T]) get(ctx context.Context) (T, error) {
	if value, fresh := w.last(); fresh {
		return value, nil
	}
	w.reading.Lock()
	defer w.reading.Unlock()
	if value, fresh := w.last(); fresh {
		return value, nil
	}
	return w.refresh(ctx)
}

func (w *watch[T]) refresh(ctx context.Context) (T, error) {
	w.mu.Lock()
	before, epoch := w.value, w.epoch
	w.mu.Unlock()
	after, err := w.read(ctx)
	if err != nil {
		return after, err
	}
	w.mu.Lock()
	w.value, w.fresh = after, epoch == w.epoch
	w.mu.Unlock()
	if !reflect.DeepEqual(before, after) {
		w.followers.answer(w.affected(before, after))
	}
	return after, nil
}

// poll runs until no followed domain cares.
func (w *watch[T]) poll(ctx context.Context) {
	defer w.timer.Stop()
	for {
		// At rest all hosts are polled on one beat, which wakes the process once.
		w.pollWithin(time.Until(time.Now().Truncate(w.pace.resting).Add(w.pace.resting)))
		w.hurry()
		select {
		case <-ctx.Done():
			return
		case <-w.timer.C:
		}
		w.mu.Lock()
		w.due = time.Time{}
		w.mu.Unlock()
		if !w.followers.anyMatch(w.concerns) {
			return
		}
		w.reading.Lock()
		// On an error the last value stands, and the next poll tries again.
		_, _ = w.refresh(ctx)
		w.reading.Unlock()
	}
}

// hurry brings the next poll forward for the Machines that wait.
func (w *watch[T]) hurry() {
	for _, waited := range w.followers.waits(w.concerns) {
		w.pollWithin(w.pace.interval(waited))
	}
}

// pollWithin only ever brings the next poll forward, so Machines that begin to wait share it.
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
	w.followers, w.timer = &s.host.followers, time.NewTimer(w.pace.resting)
	ws.byKey[key] = w
	go func() {
		w.poll(s.ctx)
		ws.mu.Lock()
		delete(ws.byKey, key)
		ws.mu.Unlock()
		// Whoever came for the value just now must start a new watch.
		w.followers.wakeIf(w.concerns)
	}()
	return w, true
}

func (ws *watches[K, T]) invalidate(key K) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.byKey[key]; w != nil {
		w.invalidate()
	}
}

func (ws *watches[K, T]) hurry() {
	ws.mu.Lock()
	all := slices.Collect(maps.Values(ws.byKey))
	ws.mu.Unlock()
	for _, w := range all {
		w.hurry()
	}
}
