package hosts

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// libvirtd runs at most five calls per connection. We use four, so the health check never queues.
	maxCalls = 4
	// Slow calls leave one slot free, so that reads do not wait behind a burst of creates.
	maxSlowCalls = maxCalls - 1
	// A volume copy takes minutes, so copies leave one more slot free for the other writes.
	maxCopies = maxSlowCalls - 1

	// overdueCheckInterval is how often a waiting call checks whether all running calls are overdue.
	overdueCheckInterval = time.Second
)

var errStuck = errors.New("libvirt has not answered earlier calls: check the host's storage and its libvirt log")

// callLimit limits how many calls of one kind run at once.
type callLimit struct {
	slots *semaphore.Weighted
	size  int64
	// overdue counts the calls that have passed their deadline and still hold a slot.
	overdue atomic.Int64
}

func newCallLimit(size int64) *callLimit {
	return &callLimit{slots: semaphore.NewWeighted(size), size: size}
}

// acquire waits for a slot until the caller's or the session's context ends. It returns errStuck if
// overdue calls hold all slots, because those may never return.
func (l *callLimit) acquire(ctx, session context.Context) error {
	for l.overdue.Load() < l.size {
		if err := cmp.Or(ctx.Err(), session.Err()); err != nil {
			return err
		}
		if l.slots.TryAcquire(1) || l.acquireWithin(ctx, session, overdueCheckInterval) {
			return nil
		}
	}
	return errStuck
}

func (l *callLimit) acquireWithin(ctx, session context.Context, timeout time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	stop := context.AfterFunc(session, cancel)
	defer stop()
	return l.slots.Acquire(ctx, 1) == nil
}

// callLimits are the limits that apply to one call. The smallest comes first, so that a call does
// not hold a slot that other kinds of call could use while it waits for its own kind.
type callLimits []*callLimit

func (ls callLimits) acquire(ctx, session context.Context) error {
	for i, l := range ls {
		if err := l.acquire(ctx, session); err != nil {
			ls[:i].release()
			return err
		}
	}
	return nil
}

func (ls callLimits) release() {
	for _, l := range ls {
		l.slots.Release(1)
	}
}

// runAndRelease runs a call whose slots have been acquired. The call counts as overdue from the
// timeout until it returns.
func (ls callLimits) runAndRelease(timeout time.Duration, run func()) {
	defer ls.release()
	late := time.AfterFunc(timeout, func() { ls.addOverdue(1) })
	run()
	if !late.Stop() {
		ls.addOverdue(-1)
	}
}

func (ls callLimits) addOverdue(n int64) {
	for _, l := range ls {
		l.overdue.Add(n)
	}
}
