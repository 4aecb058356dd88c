// Package deadline has a timeout that does not run while its work waits in a queue.
package deadline

import (
	"context"
	"sync"
	"time"
)

type timerKey struct{}

type timer struct {
	mu    sync.Mutex
	clock *time.Timer
	// left is the time that remained at since.
	left   time.Duration
	since  time.Time
	pauses int
}

// WithTimeout returns a context that is cancelled, with the cause context.DeadlineExceeded, once it has not been paused
// for so long.
func WithTimeout(parent context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	t := &timer{clock: time.AfterFunc(timeout, func() {
		cancel(context.DeadlineExceeded)
	}), left: timeout, since: time.Now()}
	return context.WithValue(ctx, timerKey{}, t), func() {
		t.clock.Stop()
		cancel(nil)
	}
}

// Pause stops the timeout of WithTimeout, if the context has one, until resume is called. What happens meanwhile needs
// a bound of its own.
func Pause(ctx context.Context) (resume func()) {
	t, has := ctx.Value(timerKey{}).(*timer)
	if !has {
		return func() {}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pauses++
	if t.pauses == 1 {
		t.clock.Stop()
		t.left -= time.Since(t.since)
	}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.pauses--
		if t.pauses == 0 {
			t.since = time.Now()
			t.clock.Reset(t.left)
		}
	}
}
