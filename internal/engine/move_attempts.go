package engine

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

const (
	// movesPerHost counts those that leave a host and those that arrive there.
	movesPerHost = 2
	// maxRejections is how often libvirt may fail a live migration before the VM counts as one that cannot have one.
	maxRejections = 3

	// moveRetry is for a move that waits for its turn, for room or for a host, and refusalRetry for one that was refused.
	moveRetry    = 2 * time.Second
	refusalRetry = 15 * time.Second
	// costlyRetry is for one that has failed after it had shut the guest down, or had slowed it for long.
	costlyRetry = 30 * time.Minute
)

// moveAttempts is what this process knows of its attempts at one request. It is safe for concurrent use.
type moveAttempts struct {
	mu      sync.Mutex
	request maintenance.Request
	// cancel and status are nil unless an attempt is running.
	cancel context.CancelFunc
	status error
	// failure stands until retryAt. failures counts the moves that were begun and undone, and rejections those of
	// them that libvirt has failed.
	failure              error
	retryAt              time.Time
	failures, rejections int
}

// lastFailure returns why a request is not tried again yet, and for how long, or nil.
func (a *moveAttempts) lastFailure(request maintenance.Request) (time.Duration, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.request != request {
		a.request, a.failure, a.failures, a.rejections = request, nil, 0, 0
	}
	if wait := time.Until(a.retryAt); a.failure != nil && wait > 0 {
		return wait, a.failure
	}
	return 0, nil
}

// begin returns a context that ends if the request changes.
func (a *moveAttempts) begin(ctx context.Context) (_ context.Context, end func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	ctx, a.cancel = context.WithCancel(ctx)
	return ctx, func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.cancel()
		a.cancel, a.status = nil, nil
	}
}

func (a *moveAttempts) cancelUnless(request maintenance.Request) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.cancel != nil && a.request != request {
		a.cancel()
	}
}

// setProgress reports whether the text is new.
func (a *moveAttempts) setProgress(status error) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	isNew := a.status == nil || a.status.Error() != status.Error()
	a.status = status
	return isNew
}

func (a *moveAttempts) progress() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.status
}

// refused notes why no move was begun.
func (a *moveAttempts) refused(err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delay := moveRetry
	if reason := problem.ReasonOf(err); reason == problem.NotMovable || reason == problem.NotMovableLive {
		delay = refusalRetry
	}
	a.failure, a.retryAt = err, time.Now().Add(delay)
}

// failed notes a move that was begun and undone, and returns its error as the user is to see it.
func (a *moveAttempts) failed(err error, wasShutDown bool) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.failures++
	if errors.Is(err, hypervisor.ErrRejected) {
		a.rejections++
	}
	reason, delay := problem.ReasonOf(err), min(time.Second<<min(a.failures-1, 10), maxStepDelay)
	switch {
	case !wasShutDown && a.rejections >= maxRejections:
		err, delay = problem.New(problem.NotMovableLive, "its live migration has failed %d times (%v)", a.rejections, err), costlyRetry
	case reason == problem.NotMovable, reason == problem.NotMovableLive:
		delay = costlyRetry
	case wasShutDown && a.failures >= maxRejections:
		err, delay = problem.New(problem.NotMovable, "its migration has failed %d times (%v)", a.failures, err), costlyRetry
	}
	a.failure, a.retryAt = err, time.Now().Add(delay)
	return err
}

// moveSlots counts the moves that each host takes part in.
type moveSlots struct {
	mu    sync.Mutex
	taken map[*hosts.Host]int
}

// take returns nil if one of the hosts has no slot left. It does not wait, since the job has other work for the VM.
func (s *moveSlots) take(from, to *hosts.Host) (release func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.taken[from] >= movesPerHost || s.taken[to] >= movesPerHost {
		return nil
	}
	if s.taken == nil {
		s.taken = map[*hosts.Host]int{}
	}
	s.taken[from]++
	s.taken[to]++
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.taken[from]--
		s.taken[to]--
		maps.DeleteFunc(s.taken, func(_ *hosts.Host, count int) bool { return count == 0 })
	}
}
