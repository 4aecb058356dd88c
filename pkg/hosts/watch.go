package hosts

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// pace is how often something is polled.
type pace struct {
	// eager holds for a while after a Machine began to wait, patient for the rest of its wait.
	eager, patient, resting time.Duration
}

// eagerFor is longer than any guest should need to get an address.
const eagerFor = 5 * time.Minute

func (p pace) interval(waitingSince time.Time) time.Duration {
	switch {
	case waitingSince.IsZero():
		return wait.Jitter(p.resting, 0.1)
	case time.Since(waitingSince) < eagerFor:
		return p.eager
	default:
		return p.patient
	}
}

// watch holds a value that libvirt sends no event for, and polls it.
type watch[T any] struct {
	pace pace
	read func(context.Context) (T, error)
	// concerns says which domains care about the value, and affected which care about one change.
	concerns func(domain string) bool
	affected func(before, after T) func(domain string) bool

	followers *followers
	poke      chan struct{}
	reading   sync.Mutex

	mu    sync.Mutex
	value T
	fresh bool
	epoch int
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
		w.followers.wakeIf(w.affected(before, after))
	}
	return after, nil
}

// poll runs until no followed domain cares.
func (w *watch[T]) poll(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.poke:
		case <-time.After(w.pace.interval(w.followers.lastWait(w.concerns))):
		}
		if !w.followers.anyMatch(w.concerns) {
			return
		}
		w.reading.Lock()
		// On an error the last value stands, and the next poll tries again.
		_, _ = w.refresh(ctx)
		w.reading.Unlock()
	}
}

func (w *watch[T]) pollNow() {
	select {
	case w.poke <- struct{}{}:
	default:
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
	w.followers, w.poke = &s.host.followers, make(chan struct{}, 1)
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

// hurry polls at once whatever a Machine is waiting for.
func (ws *watches[K, T]) hurry() {
	ws.mu.Lock()
	all := slices.Collect(maps.Values(ws.byKey))
	ws.mu.Unlock()
	for _, w := range all {
		if !w.followers.lastWait(w.concerns).IsZero() {
			w.pollNow()
		}
	}
}
