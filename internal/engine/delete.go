package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// shutdownRetryInterval is how often the power button is pressed, since a guest that is still booting misses it.
const shutdownRetryInterval = 5 * time.Second

// ErrUndrained says that nothing but its drain keeps a standby from being deleted.
var ErrUndrained = errors.New("its Node has to be drained first")

// Delete implements Interface.
func (e *Engine) Delete(ctx context.Context, m Machine) Status {
	state, err := e.stateOf(ctx, m)
	switch {
	case err != nil:
		return Status{State: Waiting, Problem: err}
	case state.deleted != nil:
		return *state.deleted
	}
	c, grace := &reconciliation{engine: e, machine: m, state: state}, gracePeriodLeft(m)
	out := c.run(ctx, deleteJob, func(ctx context.Context, job *jobContext) result {
		if m.Decisions.KeepVM {
			return result{err: errVMKept}
		}
		// An unfinished copy on a host that does not answer keeps the Machine, but not its VM.
		settleErr := job.settleMove(ctx)
		if isPending(settleErr) || (settleErr != nil && job.ownMove().Phase != ownership.ClearingTarget) {
			return result{err: settleErr}
		}
		if err := job.checkStandby(ctx, m.IsUndrained); err != nil {
			return result{err: err}
		}
		err := job.deleteVM(ctx, grace > 0)
		return result{err: cmp.Or(err, settleErr), withdrawn: job.vm.Withdrawn() && settleErr == nil}
	})
	switch reason := problem.ReasonOf(out.err); {
	case out.withdrawn:
		state.deleted = &Status{State: Gone, AddressesInUse: true}
	case out.err == nil, hasNoVM(m, out.err):
		e.addresses.release(m.UID, state.macs)
		state.deleted = &Status{State: Gone}
	case reason == problem.ShuttingDown:
		c.enqueue(min(grace, shutdownRetryInterval))
		return c.requeue(deleteJob, out.err)
	case errors.Is(out.err, ErrUndrained):
		return c.requeue(deleteJob, out.err)
	case m.Release && !isPending(out.err), errors.Is(out.err, errVMKept):
		return c.release(ctx, out.err)
	default:
		return c.requeue(deleteJob, out.err)
	}
	return *state.deleted
}

// hasNoVM reports whether a Machine is sure to have no VM, although it has no host or cannot reach it.
func hasNoVM(m Machine, err error) bool {
	neverReached := problem.ReasonOf(err) == problem.HostUnreachable && m.recordedHost() == nil && !m.Inherited
	return (neverReached || errors.Is(err, errNoHost)) && !m.Provisioned
}

// gracePeriodLeft counts from the time that the front end has stored, so a new manager does not start the wait again.
func gracePeriodLeft(m Machine) time.Duration {
	switch grace := m.Spec.GracePeriod(); {
	case grace <= 0 || !m.Provisioned:
		return 0
	case m.ShutdownBegan.IsZero():
		return grace
	default:
		// The API server stores times without their fraction of a second.
		return time.Until(m.ShutdownBegan.Add(grace + time.Second))
	}
}

// checkStandby returns why a standby's VM may not be deleted yet.
func (j *jobContext) checkStandby(ctx context.Context, isUndrained bool) error {
	if j.machine.Standby {
		if err := j.vm.CheckIsStillStandby(ctx); err != nil {
			return err
		}
	}
	if isUndrained {
		return ErrUndrained
	}
	return nil
}

func (j *jobContext) deleteVM(ctx context.Context, graceful bool) error {
	if graceful {
		up, err := j.vm.PressPower(ctx)
		cannotProceed := []problem.Reason{problem.HostUnreachable, problem.LocationUnknown, problem.WaitingForHolder}
		if isMoved(err) || slices.Contains(cannotProceed, problem.ReasonOf(err)) {
			return err
		}
		// If the guest cannot even be asked to shut down, its grace period must run out all the same.
		if up || err != nil {
			return problem.New(problem.ShuttingDown, "waiting for the guest to shut down, for as long as shutdownGracePeriod allows")
		}
	}
	return j.engine.slots.run(ctx, slotKey{j.host, deleteJob}, func() error { return j.vm.Destroy(ctx) })
}
