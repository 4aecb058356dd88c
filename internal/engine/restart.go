package actuator

import (
	"context"
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

const (
	firstRestartDelay = time.Second
	lastRestartDelay  = 5 * time.Minute
	// A guest that ran this long starts its back-off afresh.
	steadyAfter = 10 * time.Minute
)

// restarter applies a restartPolicy, with back-off.
type restarter struct {
	delay time.Duration
	// due is zero unless a restart is planned.
	due, last time.Time
}

func wantsRestart(policy v1beta1.RestartPolicy, domain hypervisor.Domain) bool {
	failed := domain.Cause == hypervisor.CauseCrashed || domain.Cause == hypervisor.CauseStartFailed
	switch {
	case domain.Active() && domain.Cause != hypervisor.CauseCrashed:
		return false
	case domain.Cause == hypervisor.CauseMigration:
		// It runs elsewhere, perhaps on the same disk.
		return false
	default:
		return policy == v1beta1.RestartAlways || (policy == v1beta1.RestartOnFailure && failed)
	}
}

// plan returns when to look at the guest again to restart it.
func (r *restarter) plan(policy v1beta1.RestartPolicy, domain hypervisor.Domain) (time.Duration, bool) {
	if !wantsRestart(policy, domain) {
		r.due = time.Time{}
		return 0, false
	}
	if r.due.IsZero() || r.last.After(r.due) {
		if time.Since(r.last) > steadyAfter {
			r.delay = 0
		}
		r.delay = min(max(2*r.delay, firstRestartDelay), lastRestartDelay)
		r.due = time.Now().Add(r.delay)
	}
	return time.Until(r.due), true
}

// ripe reports whether a planned restart is due and has not been tried.
func (r *restarter) ripe() bool {
	return !r.due.IsZero() && !r.last.After(r.due) && time.Now().After(r.due)
}

// observeAndRestart looks first, since someone may have started the guest meanwhile.
func (at *site) observeAndRestart(ctx context.Context, due bool) outcome {
	out := at.observe(ctx)
	if !due || out.err != nil || !wantsRestart(at.vm.Spec.RestartPolicy, out.Domain) {
		return out
	}
	err := at.vm.Restart(ctx)
	if _, moved := errors.AsType[*ownership.MovedError](err); moved {
		return outcome{err: err}
	}
	out = at.observe(ctx)
	out.restarted, out.restartErr = true, err
	return out
}

func (s *scope) reportRestart(err error) {
	s.state.restart.last = time.Now()
	if err != nil {
		s.warn("FailedUpdate", "%v", err)
		return
	}
	s.inform("Restarted", "Started the guest again, as restartPolicy asks")
}
