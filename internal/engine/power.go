package engine

import (
	"context"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// startGuest is the step that starts a guest which has stopped or crashed.
type startGuest struct{}

func (startGuest) isNeeded(desired Desired, observed vm.Observation) bool {
	crashed := observed.Cause == hypervisor.CauseCrashed
	switch {
	case observed.Active() && !crashed:
		return false
	case observed.Cause == hypervisor.CauseMigration:
		// It may run on another host, on the same disk.
		return false
	case desired.Power == OnUnlessShutDown:
		return crashed || observed.Cause == hypervisor.CauseStartFailed
	default:
		return desired.Power == AlwaysOn
	}
}

func (startGuest) isUrgent() bool { return false }

func (startGuest) take(ctx context.Context, _ Desired, v *vm.VM) error { return v.Restart(ctx) }

func (startGuest) event(err error) problem.Event {
	if err != nil {
		return problem.Event{Warning: true, Reason: "FailedUpdate", Message: err.Error()}
	}
	return problem.Event{Reason: "Restarted", Message: "Started the guest again, as restartPolicy asks"}
}

// staysOff reports whether a guest is certainly off, and nothing is going to start it. A guest that was saved goes on
// where it left off, as a paused one does, and one that was migrated may run elsewhere.
func (m Machine) staysOff(o vm.Observation) bool {
	mayBeRunning := o.Active() || o.Cause == hypervisor.CauseSaved || o.Cause == hypervisor.CauseMigration
	mayBeStarted := startGuest{}.isNeeded(m.Desired(), o) || (m.Spec.Autostart && !m.Stopped) ||
		m.Maintenance.IsUnderWay()
	return !mayBeRunning && !mayBeStarted
}

// wasResetAfterPanic reports, once for each panic, whether libvirt has restarted the guest by itself. That
// is so quick that the guest may never be observed as crashed.
func (s *machineState) wasResetAfterPanic(policy v1beta1.RestartPolicy, out result) bool {
	if !out.lastPanic.After(s.lastPanic) || out.State == hypervisor.StateCrashed {
		return false
	}
	s.lastPanic = out.lastPanic
	return out.Active() && out.step == nil && policy.RestartsAfterCrash()
}
