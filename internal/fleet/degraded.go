package fleet

import (
	"fmt"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
)

const (
	// failureLimit is how many creates in a row must fail before a host is avoided.
	failureLimit = 3
	// avoidFor is how long it is then avoided, since only another create can show
	// that it works again. It outlasts the back-off of a Machine that keeps trying.
	avoidFor = 45 * time.Second
)

// failures are the creates in a row that a host has failed.
type failures struct {
	count int
	last  error
	until time.Time
}

// CreateFailed notes that a call to a host has failed a create. It
// reports whether placement now passes the host over.
func (f *Fleet) CreateFailed(key Key, err error) (degraded bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.entry(key)
	// A stall ends by itself, as soon as the host answers.
	if e.stalled() != nil {
		return true
	}
	wasFailing := e.failing() != nil
	e.failures.count++
	if _, timedOut := hosts.CallFailed(err); !timedOut && e.failures.count < failureLimit {
		return false
	}
	e.failures.until = time.Now().Add(avoidFor)
	// The first error stays, so that each retry does not rewrite the status.
	if !wasFailing {
		e.failures.last = err
		f.OnAllocationChange(key)
	}
	return true
}

// Degraded returns why placement passes over a host that is connected, or nil.
func (f *Fleet) Degraded(key Key) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.entry(key)
	if err := e.stalled(); err != nil {
		return err
	}
	return e.failing()
}

func (e *entry) stalled() error {
	if e.Host == nil {
		return nil
	}
	if session, _ := e.Host.Session(); session != nil {
		return session.Stalled()
	}
	return nil
}

func (e *entry) failing() error {
	if !time.Now().Before(e.failures.until) {
		return nil
	}
	return fmt.Errorf("creates fail here, so new Machines try other hosts first: %w", e.failures.last)
}
