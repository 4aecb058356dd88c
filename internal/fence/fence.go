// Package fence stops a manager from writing once its leader lease may have passed to another.
//
// Leader election alone does not: a process that was paused (SIGSTOP, a frozen VM, heavy
// swapping) wakes up believing that it leads, and goes on until its next renewal has timed out.
package fence

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// ErrLeaseExpired is returned in place of a write.
var ErrLeaseExpired = errors.New("this manager's leader lease has expired, so it changes nothing")

// Lease is the leader lease as this process's own clock sees it.
type Lease struct {
	renewDeadline, duration time.Duration

	mu sync.Mutex
	// renewed is when the last successful renewal was sent. Standbys time the lease from when they see the
	// renewal, which is later, so it always expires here first.
	renewed time.Time
	lost    bool
}

// New returns a lease that is not held yet. Writes are allowed for renewDeadline after each
// renewal, which leaves the rest of the lease's duration for calls that are under way.
func New(renewDeadline, duration time.Duration) *Lease {
	return &Lease{renewDeadline: renewDeadline, duration: duration}
}

// Renew runs a request that acquires or renews the lease. Once another manager may have been the leader,
// it always fails, because work planned before then must never resume.
func (l *Lease) Renew(request func() error) error {
	sent := time.Now()
	if l.isLost() {
		return ErrLeaseExpired
	}
	if err := request(); err != nil {
		return err
	}
	if l.isLost() {
		return ErrLeaseExpired
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.renewed = sent
	return nil
}

// Lose records that the API server names another leader.
func (l *Lease) Lose() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lost = !l.renewed.IsZero()
}

func (l *Lease) isLost() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lost = l.lost || (!l.renewed.IsZero() && time.Since(l.renewed) > l.duration)
	return l.lost
}

// Check returns ErrLeaseExpired unless this process may write now.
func (l *Lease) Check() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	// The monotonic clock stands still while the machine is suspended, and the wall clock does not.
	age := max(time.Since(l.renewed), time.Since(l.renewed.Round(0)))
	if l.lost || l.renewed.IsZero() || age > l.renewDeadline {
		return ErrLeaseExpired
	}
	return nil
}

type contextKey struct{}

// Guard returns a builder whose clients check the lease before each write.
func (l *Lease) Guard(build hypervisor.Builder) hypervisor.Builder {
	return func(ctx context.Context, endpoint hypervisor.Endpoint, notify func(
		hypervisor.Event,
	)) (hypervisor.Client, error) {
		c, err := build(ctx, endpoint, notify)
		if err != nil {
			return nil, err
		}
		return hypervisor.Intercept(c,
			func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
				if !call.Writes {
					return run(ctx)
				}
				if err := l.Check(); err != nil {
					return err
				}
				return run(context.WithValue(ctx, contextKey{}, l))
			}), nil
	}
}

// Recheck is for a write that takes several round trips: it checks the lease again between
// them. Outside a guarded write it returns nil.
func Recheck(ctx context.Context) error {
	if l, ok := ctx.Value(contextKey{}).(*Lease); ok {
		return l.Check()
	}
	return nil
}
