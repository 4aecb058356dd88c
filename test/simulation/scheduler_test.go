package simulation

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"testing/synctest"
)

// Every call of a manager stops at the scheduler, which lets one go at a time. The seed therefore
// decides the whole order of events, and a manager can be paused or killed at any call.

var (
	errKilled   = errors.New("the manager was killed")
	errInjected = errors.New("injected fault")
)

// verdict is what becomes of a call.
type verdict int

const (
	succeed verdict = iota
	fail
	// loseReply has the call take effect, and return an error.
	loseReply
)

type pendingCall struct {
	job     *job
	name    string
	verdict chan verdict
}

type scheduler struct {
	mu      sync.Mutex
	pending []*pendingCall
}

// call waits for its turn, and then runs.
func (s *scheduler) call(j *job, name string, run func() error) error {
	if j.manager.killed.Load() {
		return errKilled
	}
	c := &pendingCall{j, name, make(chan verdict)}
	s.mu.Lock()
	s.pending = append(s.pending, c)
	s.mu.Unlock()
	switch v := <-c.verdict; {
	case j.manager.killed.Load():
		return errKilled
	case v == fail:
		return errInjected
	case v == loseReply:
		_ = run()
		return errInjected
	default:
		return run()
	}
}

// runnable returns the calls of managers that are not paused, in an order that does not depend on goroutines.
func (s *scheduler) runnable() []*pendingCall {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	calls := slices.DeleteFunc(slices.Clone(s.pending), func(c *pendingCall) bool { return c.job.manager.paused && !c.job.manager.killed.Load() })
	slices.SortStableFunc(calls, func(a, b *pendingCall) int { return cmp.Or(a.job.id-b.job.id, cmp.Compare(a.name, b.name)) })
	return calls
}

func (s *scheduler) release(c *pendingCall, v verdict) {
	s.mu.Lock()
	s.pending = slices.DeleteFunc(s.pending, func(other *pendingCall) bool { return other == c })
	s.mu.Unlock()
	c.verdict <- v
	synctest.Wait()
}
