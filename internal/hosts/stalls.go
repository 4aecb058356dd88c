package hosts

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// stallAfter returns how long a call may take on a healthy host. For most calls it is far below the
// timeout, because skipping a host during placement is cheaper than abandoning a call.
func stallAfter(call hypervisor.Call) time.Duration {
	if isCopy(call) {
		return copyTimeout
	}
	switch call.Op {
	case "Pool", "Volume", "VolumeByKey":
		return 5 * time.Second
	case "CreateVolume", "DeleteVolume":
		return 10 * time.Second
	case "AllPools", "RefreshPool", "Download":
		return 15 * time.Second
	case "GrowVolume":
		// It flushes all that has just been uploaded.
		return writeTimeout
	default:
		return 30 * time.Second
	}
}

// stalls has an error for each call that is taking too long, oldest first.
type stalls struct {
	mu     sync.Mutex
	errors []error
}

// Stalled returns an error while a call is taking too long. libvirtd answers
// pings even while its storage hangs, so the connection stays open.
func (s *Session) Stalled() error {
	s.stalls.mu.Lock()
	defer s.stalls.mu.Unlock()
	if len(s.stalls.errors) == 0 {
		return nil
	}
	return s.stalls.errors[0]
}

// watchForStall counts a call as stalled from stallAfter until answered is called.
func (s *Session) watchForStall(call hypervisor.Call) (answered func()) {
	// A silent guest agent says nothing about its host.
	if call.Op == "GuestAddresses" {
		return func() {}
	}
	limit, added := stallAfter(call), make(chan error, 1)
	timer := time.AfterFunc(limit, func() {
		err := fmt.Errorf("libvirt has not answered the call %s within %s: check the host's storage and its libvirt log", call.Op, limit)
		s.changeStalls(func(all []error) []error { return append(all, err) })
		added <- err
	})
	return func() {
		if !timer.Stop() {
			err := <-added
			s.changeStalls(func(all []error) []error {
				return slices.DeleteFunc(all, func(other error) bool { return errors.Is(other, err) })
			})
		}
	}
}

func (s *Session) changeStalls(change func([]error) []error) {
	s.stalls.mu.Lock()
	wasStalled := len(s.stalls.errors) > 0
	s.stalls.errors = change(s.stalls.errors)
	isStalled := len(s.stalls.errors) > 0
	s.stalls.mu.Unlock()
	if onChange := s.host.pool.OnChange; wasStalled != isStalled && onChange != nil {
		onChange(s.host)
	}
}

// callError wraps an error from a libvirt call, to tell it from an API server error in the same job.
type callError struct{ error }

func (e callError) Unwrap() error { return e.error }

// wrapCallError wraps an error in callError, unless it is an expected result such as "not found", already
// has a reason, or comes from the caller's cancellation.
func wrapCallError(err error) error {
	ordinary := []error{
		hypervisor.ErrNotFound, hypervisor.ErrExists, hypervisor.ErrNoSpace, hypervisor.ErrBusy, hypervisor.ErrLocked,
		context.Canceled,
	}
	if problem.ReasonOf(err) != problem.Transient ||
		slices.ContainsFunc(ordinary, func(e error) bool { return errors.Is(err, e) }) {
		return err
	}
	return callError{err}
}

// CallFailed reports whether an error comes from a failed call to a connected host, and whether that call
// timed out.
func CallFailed(err error) (failed, timedOut bool) {
	_, failed = errors.AsType[callError](err)
	return failed, errors.Is(err, errTimeout) || errors.Is(err, errStuck)
}
