package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// migrate makes one attempt at the move that the Machine asks for. The result is pending once the VM has arrived.
func (j *jobContext) migrate(ctx context.Context, out result) result {
	wasShutDown := j.machine.Maintenance.Phase == maintenance.Off
	ctx, end := j.state.moves.begin(ctx)
	defer end()
	request := j.moveRequest(out)
	request.Live = out.Active()
	request.Runs = out.Active() || (wasShutDown && !j.machine.Maintenance.WasOff && !j.machine.Stopped)
	release, err := j.allowMove(ctx, request.Live)
	if err != nil {
		return j.moveRefused(ctx, out, err)
	}
	defer release()
	move, err := j.planMove(ctx, request, out.Size())
	if err != nil {
		return j.moveRefused(ctx, out, err)
	}
	defer move.release()
	j.reportProgress(move.to, 0)
	err = move.mover.Run(ctx, move.plan)
	record := j.ownMove()
	if record.Phase != "" && !record.HoldsGuest() {
		j.reportEnd(record, err == nil)
	}
	if record.Home().Name == move.to {
		j.announceArrival(move)
		return result{err: errOnNewHost}
	}
	if ctx.Err() == nil {
		err = j.state.moves.failed(err, wasShutDown)
		message := fmt.Sprintf("Could not migrate the VM to host %s: %v", move.to, err)
		j.frontend.Emit(j.machine, problem.Event{Warning: true, Reason: "FailedMigration", Message: message})
		if wasShutDown && problem.ReasonOf(err) == problem.NotMovable {
			j.giveUp(ctx, err)
		}
	}
	return result{err: pending("the migration is being undone", time.Millisecond)}
}

// giveUp keeps every manager from shutting the guest down again for a move that is going to fail again.
func (j *jobContext) giveUp(ctx context.Context, cause error) {
	asked := j.machine.Request
	err := j.changeRecord(ctx, func(m *Machine) error {
		if m.Request == asked {
			m.Request.GivenUp = maintenance.Failure{To: asked.Target(), Cause: problem.Truncate(problem.CauseOf(cause))}
		}
		return nil
	})
	if err != nil {
		klog.FromContext(ctx).Error(err, "Cannot record that the migration is given up, so it is going to be tried again")
	}
}

// moveRequest has the size that the spec asks for if the VM has outgrown its host.
func (j *jobContext) moveRequest(out result) vm.MoveRequest {
	if j.hasOutgrownHost(out) {
		return vm.MoveRequest{Size: j.machine.size()}
	}
	return vm.MoveRequest{Size: out.nextSize}
}

func (j *jobContext) hasOutgrownHost(out result) bool {
	return j.machine.Request.Resize && problem.ReasonOf(out.editErr) == problem.NoHostFits
}

func (j *jobContext) moveRefused(ctx context.Context, out result, err error) result {
	j.engine.options.Fleet.ReleaseRoom(j.machine.UID)
	switch {
	case isMoved(err):
		return result{err: err}
	case ctx.Err() != nil, errors.Is(err, fleet.ErrNotYet):
		return result{err: pending("the migration has not been planned", 2*syncPoll)}
	case problem.ReasonOf(err) == problem.HostUnreachable:
		// That reason would seem to be about the VM's own host.
		err = fmt.Errorf("its migration waits: %s", err.Error())
	}
	j.state.moves.refused(err)
	out.unsettled = err
	out.recheckIn(moveRetry)
	return out
}

func (j *jobContext) announceArrival(move *plannedMove) {
	// The room on the target is the Machine's own from now on, and the informer may lag.
	j.engine.Track(j.machine)
	j.engine.options.Fleet.ReleaseRoom(j.machine.UID)
	if move.joinsSibling {
		j.frontend.Emit(j.machine, problem.Event{Warning: true, Reason: "ControlPlaneOnOneHost", Message: fmt.Sprintf(
			"Host %s now has two members of the control plane: run kubectl libvirt rebalance once another host is free", move.to)})
	}
}
