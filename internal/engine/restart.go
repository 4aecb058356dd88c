package engine

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	firstRestartDelay = time.Second
	maxRestartDelay   = 5 * time.Minute
	// stableAfter is how long a guest must run before its next restart is quick again.
	stableAfter = 10 * time.Minute
)

// StoppedAnnotation is "true" once a user has stopped the guest and turned its autostart off.
const StoppedAnnotation = v1beta1.Group + "/stopped"

func (m Machine) restartPolicy() v1beta1.RestartPolicy {
	if m.Stopped {
		return v1beta1.RestartNever
	}
	return m.Spec.RestartPolicy
}

// staysOff reports whether a guest is certainly off, and nothing is going to start it. A guest that was saved goes on
// where it left off, as a paused one does, and one that was migrated may run elsewhere.
func (m Machine) staysOff(o vm.Observation) bool {
	mayBeRunning := o.Active() || o.Cause == hypervisor.CauseSaved || o.Cause == hypervisor.CauseMigration
	mayBeStarted := wantsRestart(m.restartPolicy(), o.Domain) || (m.Spec.Autostart && !m.Stopped)
	return !mayBeRunning && !mayBeStarted
}

// restartBackoff decides when a restartPolicy starts a stopped guest again.
type restartBackoff struct {
	delays wait.Backoff
	// due is zero unless a restart is planned.
	due, lastTried time.Time
}

func wantsRestart(policy v1beta1.RestartPolicy, domain hypervisor.Domain) bool {
	failed := domain.Cause == hypervisor.CauseCrashed || domain.Cause == hypervisor.CauseStartFailed
	switch {
	case domain.Active() && domain.Cause != hypervisor.CauseCrashed:
		return false
	case domain.Cause == hypervisor.CauseMigration:
		// It may run on another host, on the same disk.
		return false
	default:
		return policy == v1beta1.RestartAlways || (policy == v1beta1.RestartOnFailure && failed)
	}
}

// plan reports whether the guest is to be restarted, and how long from now.
func (r *restartBackoff) plan(policy v1beta1.RestartPolicy, domain hypervisor.Domain) (time.Duration, bool) {
	if !wantsRestart(policy, domain) {
		r.due = time.Time{}
		return 0, false
	}
	if r.due.IsZero() || !r.lastTried.Before(r.due) {
		if time.Since(r.lastTried) > stableAfter {
			r.delays = doubling(firstRestartDelay, maxRestartDelay)
		}
		r.due = time.Now().Add(r.delays.Step())
	}
	return time.Until(r.due), true
}

// isDue reports whether the time of a planned restart has come, and it has not been tried.
func (r *restartBackoff) isDue() bool {
	return !r.due.IsZero() && r.lastTried.Before(r.due) && !time.Now().Before(r.due)
}

// observeAndRestart observes first, since someone may have started the guest meanwhile.
func (j *jobContext) observeAndRestart(ctx context.Context, due bool) result {
	out := j.observe(ctx)
	if !due || out.err != nil || !wantsRestart(j.machine.restartPolicy(), out.Domain) {
		return out
	}
	err := j.vm.Restart(ctx)
	if _, moved := errors.AsType[*ownership.MovedError](err); moved {
		return result{err: err}
	}
	out = j.observe(ctx)
	out.restarted, out.restartErr = true, err
	return out
}

func restartEvent(err error) Event {
	if err != nil {
		return Event{Warning: true, Reason: "FailedUpdate", Message: err.Error()}
	}
	return Event{Reason: "Restarted", Message: "Started the guest again, as restartPolicy asks"}
}

// wasResetAfterPanic reports, once for each panic, whether libvirt has restarted the guest by itself. That
// is so quick that the guest may never be observed as crashed.
func (s *machineState) wasResetAfterPanic(policy v1beta1.RestartPolicy, out result) bool {
	if !out.lastPanic.After(s.lastPanic) || out.State == hypervisor.StateCrashed {
		return false
	}
	s.lastPanic = out.lastPanic
	return out.Active() && !out.restarted && policy.RestartsAfterCrash()
}
