package engine

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// savePoll is the rate while a save that an earlier manager has begun is still running.
const savePoll = time.Second

// serveStandby does the VM's part for a standby, and for one that has just joined its set. docs/design/standby.md
// explains the phases.
func (j *jobContext) serveStandby(ctx context.Context, out result) result {
	state := j.machine.Maintenance
	switch {
	case j.machine.Standby && out.LeftStandby:
		return j.leavePool(ctx, out)
	case state.Goal != maintenance.ToStandBy:
		return j.enter(ctx, out, maintenance.State{Goal: maintenance.ToStandBy}.In(maintenance.Booting))
	case out.Active() && out.Cause == hypervisor.CauseSaved:
		out.recheckIn(savePoll)
	case state.Phase == maintenance.Waking:
		return j.wake(ctx, out)
	case !j.machine.Standby && state.Phase != maintenance.Ending:
		return j.endStandby(ctx, out)
	case state.Phase == maintenance.Saving:
		return j.saveMemory(ctx, out)
	case state.Phase == maintenance.Saved && out.Active():
		// Someone else has started the guest.
		return j.enter(ctx, out, state.Woken())
	case (state.Phase == maintenance.Awake || state.Phase == maintenance.Rejoining) && !out.Active():
		return j.failToWake(ctx, out, "its guest has stopped")
	}
	out.unsettled = inMaintenance(state)
	return out
}

// HasSeenAsStandby reports whether this process has seen a standby's VM, and that has not been put into service.
func (e *Engine) HasSeenAsStandby(uid types.UID) bool {
	hasLeft, isObserved := e.observed.Load(uid)
	return isObserved && !hasLeft.(bool)
}

// leavePool is for a Machine from a backup that is older than its VM's time in service.
func (j *jobContext) leavePool(ctx context.Context, out result) result {
	out.err = j.changeRecord(ctx, func(m *Machine) error {
		m.Standby = false
		return nil
	})
	if out.err == nil {
		j.frontend.Emit(j.machine, problem.Event{
			Warning: true, Reason: "LeftStandby",
			Message: "The VM has been put into service since this Machine was a standby, so it is kept, outside any MachineSet",
		})
	}
	return out
}

func (j *jobContext) saveMemory(ctx context.Context, out result) result {
	state := j.machine.Maintenance
	err := j.vm.SaveMemory(ctx)
	if isInterrupted(ctx, err) {
		return result{err: err}
	}
	if err != nil {
		// It is of more use awake than not at all.
		next := state.In(maintenance.Awake)
		next.Waits, next.NeedsUser = problem.Truncate("it cannot be saved: "+err.Error()), true
		return j.enter(ctx, out, next)
	}
	isSaved, err := j.vm.HasSavedMemory(ctx)
	switch {
	case err != nil:
		return result{err: err}
	case !isSaved:
		return j.failToWake(ctx, out, "its guest has stopped")
	}
	return j.enter(ctx, out, state.In(maintenance.Saved))
}

func (j *jobContext) wake(ctx context.Context, out result) result {
	err := j.vm.Wake(ctx)
	if isInterrupted(ctx, err) {
		return result{err: err}
	}
	if err != nil {
		return j.failToWake(ctx, out, err.Error())
	}
	next := j.machine.Maintenance.In(maintenance.Rejoining)
	next.WakeBegan = j.machine.Maintenance.WakeBegan
	return j.enter(ctx, out, next)
}

// isInterrupted reports whether an error says nothing about the step itself.
func isInterrupted(ctx context.Context, err error) bool {
	isUnreachable := problem.ReasonOf(err) == problem.HostUnreachable
	return err != nil && (ctx.Err() != nil || isPending(err) || isMoved(err) || isUnreachable)
}

func (j *jobContext) failToWake(ctx context.Context, out result, why string) result {
	out = j.enter(ctx, out, j.machine.Maintenance.FailedToWake(why))
	if out.err == nil {
		metrics.WakesFailed.Inc()
	}
	return out
}

// endStandby has the Node uncordoned. The guest is only still saved if a user has taken it out of its pool.
func (j *jobContext) endStandby(ctx context.Context, out result) result {
	state := j.machine.Maintenance
	if (state.Phase == maintenance.Saving || state.Phase == maintenance.Saved) && !out.Active() {
		return j.enter(ctx, out, state.Woken())
	}
	if err := j.vm.LeaveStandby(ctx); err != nil {
		return result{err: err}
	}
	return j.enter(ctx, out, state.In(maintenance.Ending))
}
