package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// serveRequest takes the next step towards what the Machine's annotations ask for. settleErr says why the last move has
// not been cleared up, or is nil.
func (j *jobContext) serveRequest(ctx context.Context, out result, settleErr error) result {
	m := j.machine
	goal := j.goalOf(out)
	wait, lastFailure := j.whyNoMoveNow(goal, settleErr)
	wantsMove := goal == maintenance.ToMigrate || (goal == "" && m.Request.Leaves(j.ref.Name))
	if !wantsMove || lastFailure != nil {
		j.engine.options.Fleet.ReleaseRoom(m.UID)
	}
	if lastFailure != nil && (wantsMove || m.Location.Move.Phase != "") {
		out.unsettled = lastFailure
		out.recheckIn(wait)
	}
	// Such a request takes over from a maintenance whose Node does not come back.
	mayTakeOver := m.Maintenance.Phase == maintenance.Joining && (wantsMove || goal != "") && !m.Stopped
	patience := m.Maintenance.UntilOpenToRequests()
	switch {
	case mayTakeOver && patience > 0:
		out.recheckIn(patience)
		return j.maintain(ctx, out, goal)
	case m.Maintenance.IsUnderWay() && !mayTakeOver:
		return j.maintain(ctx, out, goal)
	case m.Request.GivenUp.Cause != "" && !wantsMove && goal == "":
		return j.forgetGivenUp(ctx, out)
	case wantsMove && lastFailure != nil:
		return out
	case wantsMove && (goal == "" || !out.Active()):
		return j.migrate(ctx, out)
	case goal != "":
		return j.beginMaintenance(ctx, out, goal)
	case m.Request.Resize:
		return j.endResize(ctx, out)
	default:
		return out
	}
}

// whyNoMoveNow returns why no move is tried for now, or nil. The wait is zero if only the user can end it.
func (j *jobContext) whyNoMoveNow(goal maintenance.Goal, settleErr error) (wait time.Duration, _ error) {
	m := j.machine
	wait, lastFailure := j.state.moves.lastFailure(m.Request)
	switch {
	case m.Location.Move.Phase != "":
		return settleRetry, fmt.Errorf("its last migration has not ended (%s)",
			cmp.Or(settleErr, errors.New("another copy of the Machine has begun it")).Error())
	case m.Request.IsGivenUp() && goal == maintenance.ToMigrate:
		return 0, problem.Of(problem.NotMovable, "%s", problem.Truncate(m.Request.GivenUp.Cause)).
			Fix("to try again, remove the annotation %s", maintenance.GivenUpAnnotation)
	default:
		return wait, lastFailure
	}
}

// forgetGivenUp is for a request that has been withdrawn, so that the next one is tried.
func (j *jobContext) forgetGivenUp(ctx context.Context, out result) result {
	out.err = j.changeRecord(ctx, func(m *Machine) error {
		m.Request.GivenUp = maintenance.Failure{}
		return nil
	})
	return out
}

// goalOf returns what the guest has to be off for, or "".
func (j *jobContext) goalOf(out result) maintenance.Goal {
	request := j.machine.Request
	needsRestart := out.Size() != out.nextSize || problem.ReasonOf(out.editErr) == problem.RestartPending
	switch {
	case request.Evacuate == maintenance.ShutDown:
		return maintenance.ToStayOff
	case request.Leaves(j.ref.Name) && request.IsOffline(), j.hasOutgrownHost(out):
		return maintenance.ToMigrate
	case request.Resize && out.Active() && needsRestart:
		return maintenance.ToResize
	default:
		return ""
	}
}

// endResize removes a request that needs no restart, unless an edit has failed.
func (j *jobContext) endResize(ctx context.Context, out result) result {
	if out.editErr != nil && problem.ReasonOf(out.editErr) != problem.RestartPending {
		out.unsettled = out.editErr
		return out
	}
	// The spec may have been edited since this job was given it.
	out.err = j.changeRecord(ctx, func(m *Machine) error {
		m.Request.Resize = m.Request.Resize && m.Generation != j.generation
		return nil
	})
	return out
}

// beginMaintenance touches no Node for a move that would be refused.
func (j *jobContext) beginMaintenance(ctx context.Context, out result, goal maintenance.Goal) result {
	if len(out.OtherHolders) > 0 {
		out.unsettled = problem.Of(problem.Shared, "another copy of the Machine holds the VM too").Fix("delete one of the two")
		return out
	}
	if goal == maintenance.ToMigrate {
		move, err := j.planMove(ctx, j.moveRequest(out), out.Size())
		if err != nil {
			return j.moveRefused(ctx, out, err)
		}
		move.release()
	}
	if j.machine.Maintenance.IsUnderWay() {
		// It keeps its turn, and stays hidden from health checks.
		return j.enter(ctx, out, maintenance.State{Goal: goal, TookOver: true}.In(maintenance.Draining))
	}
	state := maintenance.State{Goal: goal, WasOff: !out.Active()}
	if state.WasOff {
		return j.enter(ctx, out, state.In(maintenance.Off))
	}
	return j.enter(ctx, out, state.In(maintenance.Waiting))
}

// enter stores the next phase. That enqueues the Machine.
func (j *jobContext) enter(ctx context.Context, out result, next maintenance.State) result {
	last := j.machine.Maintenance
	out.err = j.changeRecord(ctx, func(m *Machine) error {
		if m.Maintenance.Phase != last.Phase && m.Maintenance != next {
			return errMachineChanged
		}
		m.Maintenance = next
		// One restart is all that is asked for, whatever comes of it.
		if next.Goal == maintenance.ToResize && next.Phase == maintenance.Starting && m.Generation == j.generation {
			m.Request.Resize = false
		}
		return nil
	})
	out.unsettled = cmp.Or(out.unsettled, inMaintenance(next))
	out.recheckIn(syncPoll)
	return out
}

func inMaintenance(state maintenance.State) error {
	return problem.New(problem.InMaintenance, "%s", state.Describe())
}

// maintain does the engine's part of a maintenance that has begun. goal is what is asked for now.
func (j *jobContext) maintain(ctx context.Context, out result, goal maintenance.Goal) result {
	state := j.machine.Maintenance
	// A move that has just failed is not worth keeping the guest off for.
	hasFailed := goal == maintenance.ToMigrate && out.unsettled != nil && !problem.ReasonOf(out.unsettled).IsProgress()
	isWanted := goal == state.Goal && !hasFailed
	switch {
	case state.IsBeforeShutdown() && !out.Active():
		return j.enter(ctx, out, state.In(maintenance.Off))
	case state.IsBeforeShutdown() && !isWanted:
		return j.enter(ctx, out, state.In(maintenance.Ending))
	case state.Phase == maintenance.Off && !isWanted:
		return j.enter(ctx, out, state.In(maintenance.Starting))
	case state.Phase == maintenance.Off:
		return j.keepOff(ctx, out)
	case state.Phase == maintenance.Starting:
		return j.startAgain(ctx, out)
	case state.Phase == maintenance.Joining && j.machine.Stopped:
		return j.enter(ctx, out, state.In(maintenance.Ending))
	default:
		out.unsettled = cmp.Or(out.unsettled, inMaintenance(state))
		return out
	}
}

// keepOff never cuts the power, since that is for a person to decide.
func (j *jobContext) keepOff(ctx context.Context, out result) result {
	state := j.machine.Maintenance
	switch {
	case out.Active():
		out.unsettled = cmp.Or(j.vm.ShutDown(ctx), inMaintenance(state))
		out.recheckIn(shutdownRetryInterval)
	case state.Goal != maintenance.ToMigrate:
		// A guest that was off before may still have autostart.
		out.unsettled = cmp.Or[error](j.vm.ShutDown(ctx),
			problem.New(problem.InMaintenance, "its guest is off until its host is uncordoned"))
	case out.unsettled == nil:
		return j.migrate(ctx, out)
	}
	return out
}

func (j *jobContext) startAgain(ctx context.Context, out result) result {
	state := j.machine.Maintenance
	if j.machine.Stopped || (state.WasOff && state.Goal != maintenance.ToStayOff) {
		return j.enter(ctx, out, state.In(maintenance.Ending))
	}
	err := j.vm.RestoreAutostart(ctx)
	if err == nil && !out.Active() && !state.WasOff {
		err = j.vm.Restart(ctx)
	}
	if isMoved(err) {
		return result{err: err}
	}
	if err != nil {
		out.unsettled = err
		out.recheckIn(refusalRetry)
		return out
	}
	if state.WasOff {
		return j.enter(ctx, out, state.In(maintenance.Ending))
	}
	return j.enter(ctx, out, state.In(maintenance.Joining))
}

// ChangeMaintenance stores the next state of a Machine's maintenance, unless that is no longer as it was read.
func (e *Engine) ChangeMaintenance(ctx context.Context, read Machine, next maintenance.State) error {
	return e.frontends[read.Kind].UpdateRecord(ctx, read.Key, func(m *Machine) error {
		if m.UID == read.UID && m.Maintenance == read.Maintenance {
			m.Maintenance = next
		}
		return nil
	})
}

// Get returns a Machine as its front end has it.
func (e *Engine) Get(ctx context.Context, key Key) (Machine, error) {
	return e.frontends[key.Kind].Get(ctx, key)
}
