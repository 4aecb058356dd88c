package engine

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// Reconcile implements Interface.
func (e *Engine) Reconcile(ctx context.Context, m Machine) Status {
	state, err := e.stateOf(ctx, m)
	if err != nil {
		return Status{State: Waiting, Problem: err}
	}
	c := &reconciliation{engine: e, machine: m, state: state}
	if !m.Provisioned {
		return c.create(ctx)
	}
	state.moves.cancelUnless(m.Request)
	isStepDue := state.steps.isDue()
	out := c.run(ctx, observeJob, func(ctx context.Context, job *jobContext) result {
		out := job.converge(ctx, isStepDue)
		out.asked = askedOf(m)
		return out
	})
	// The event of a change has only collected the job that was started before it.
	if out.err == nil && out.asked != askedOf(m) {
		c.enqueue(0)
	}
	switch {
	case errors.Is(out.err, vm.ErrGone):
		return Status{State: Gone, OutOfService: e.options.TaintStoppedGuests}
	case out.err != nil:
		status := c.requeue(observeJob, out.err)
		status.Unsettled = state.moves.progress()
		return status
	default:
		return c.provisioned(ctx, out)
	}
}

// asked is what an observation acts on, of all that others can change in a Machine while it runs.
type asked struct {
	generation  int64
	request     maintenance.Request
	maintenance maintenance.State
	standby     bool
}

func askedOf(m Machine) asked { return asked{m.Generation, m.Request, m.Maintenance, m.Standby} }

// provisioned returns the status of a VM that has just been observed, and plans when to observe it next.
func (c *reconciliation) provisioned(ctx context.Context, out result) Status {
	status := Status{
		State:        Provisioned,
		VM:           out.Observation,
		Host:         c.libvirtHost(ctx),
		HostName:     c.machine.hostEvidence().Current().Name,
		Sharing:      out.OtherHolders.Problem(c.machine.Namespace),
		Unsettled:    out.unsettled,
		Uniqueness:   c.uniqueness(out.Observation),
		Drift:        cmp.Or(c.machine.SpecError, out.RepairError),
		OutOfService: c.engine.options.TaintStoppedGuests && c.machine.staysOff(out.Observation),
	}
	if status.Drift == nil {
		status.Drift = c.drift(ctx, out.Observation, out.nextSize)
	}
	status.Events = c.newEvents(out, status.Sharing)

	c.state.macs = c.state.macs[:0]
	for _, nic := range out.NICs {
		c.state.macs = append(c.state.macs, nic.MAC)
	}
	c.engine.observed.Store(c.machine.UID, out.LeftStandby)
	c.planNextObservation(out)
	return status
}

// newEvents returns what the user has yet to be told.
func (c *reconciliation) newEvents(out result, sharing error) (events []problem.Event) {
	if out.step != nil {
		events = append(events, out.step.event(out.stepErr))
	}
	if c.state.wasResetAfterPanic(c.machine.Spec.RestartPolicy, out) {
		const message = "The guest's kernel crashed, and libvirt has restarted it, as restartPolicy asks"
		events = append(events, problem.Event{Warning: true, Reason: "Restarted", Message: message})
	}
	if problem.ReasonOf(sharing) == problem.Shared && out.OtherHolders[0].UID != c.state.sharedWith {
		c.state.sharedWith = out.OtherHolders[0].UID
		events = append(events, problem.Event{Warning: true, Reason: string(problem.Shared), Message: sharing.Error()})
	}
	return events
}

// planNextObservation enqueues the Machine for what no event of its host would.
func (c *reconciliation) planNextObservation(out result) {
	if out.step != nil && !out.step.isUrgent() {
		c.state.steps.lastTried = time.Now()
	}
	switch next := nextStep(c.engine.desiredOf(c.machine), out.Observation); {
	case next == nil:
		c.state.steps.cancel()
	case next.isUrgent():
		c.enqueue(0)
	default:
		c.enqueue(c.state.steps.plan())
	}
	if out.Recheck > 0 {
		c.enqueue(out.Recheck)
	}
	if out.RepairError != nil {
		c.enqueue(maxCheckDelay)
	}
}

// Pause implements Interface.
func (e *Engine) Pause(ctx context.Context, m Machine) {
	state, err := e.stateOf(ctx, m)
	if err != nil {
		return
	}
	c := &reconciliation{engine: e, machine: m, state: state}
	out := c.run(ctx, holdJob, func(ctx context.Context, job *jobContext) (out result) {
		// No guest is left paused, even by a Machine that is paused.
		if job.ownMove().HoldsGuest() {
			return result{err: job.settleMove(ctx)}
		}
		out.Recheck, out.err = job.vm.KeepHold(ctx)
		return out
	})
	if out.Recheck > 0 {
		c.enqueue(out.Recheck)
	}
	if out.err != nil && !errors.Is(out.err, errNoHost) {
		c.requeue(holdJob, out.err)
	}
}
