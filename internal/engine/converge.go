package engine

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// step is one kind of change to a provisioned VM. It keeps no state, since a new manager must be able to go on.
type step interface {
	// isNeeded reports whether the VM differs from the desired state in a way that this step changes.
	isNeeded(Desired, vm.Observation) bool
	// isUrgent reports whether it is taken at once, without the back-off.
	isUrgent() bool
	take(context.Context, Desired, *vm.VM) error
	// event tells the user of the outcome.
	event(err error) problem.Event
}

// steps lists them in the order in which they are taken.
var steps = []step{attachVolumes{}, startGuest{}}

// nextStep returns nil if the VM is as desired.
func nextStep(desired Desired, observed vm.Observation) step {
	for _, s := range steps {
		if s.isNeeded(desired, observed) {
			return s
		}
	}
	return nil
}

// converge ends any move that was interrupted, observes the VM, and applies any edits. It then works on the Machine's
// request, and takes the next step.
func (j *jobContext) converge(ctx context.Context, isDue bool) result {
	settleErr := j.settleMove(ctx)
	if isPending(settleErr) || j.ownMove().HoldsGuest() {
		return result{err: settleErr}
	}
	out := j.observe(ctx)
	if err := j.takeOverMove(ctx, out.err); err != nil {
		return result{err: err}
	}
	if out.err == nil {
		out = j.applyEdits(ctx, out)
	}
	switch {
	case out.err != nil:
	case j.machine.Standby || j.machine.Maintenance.Goal == maintenance.ToStandBy:
		out = j.serveStandby(ctx, out)
	default:
		out = j.serveRequest(ctx, out, settleErr)
	}
	if out.err != nil {
		return out
	}
	return j.takeStep(ctx, out, isDue)
}

// takeStep takes the step that is needed now, if that is due or urgent, and observes again.
func (j *jobContext) takeStep(ctx context.Context, out result, isDue bool) result {
	desired := j.engine.desiredOf(j.machine)
	next := nextStep(desired, out.Observation)
	if next == nil || (!isDue && !next.isUrgent()) {
		return out
	}
	err := next.take(ctx, desired, j.vm)
	if isMoved(err) {
		return result{err: err}
	}
	before := out
	out = j.observe(ctx)
	out.nextSize, out.unsettled = before.nextSize, before.unsettled
	out.recheckIn(before.Recheck)
	out.step = next
	out.stepErr = err
	return out
}

func isMoved(err error) bool {
	_, moved := errors.AsType[*ownership.MovedError](err)
	return moved
}

const (
	firstStepDelay = time.Second
	maxStepDelay   = 5 * time.Minute
	// stableAfter is how long a VM must need no step before its next one is quick again.
	stableAfter = 10 * time.Minute
)

// stepBackoff spaces out a VM's steps, so that a guest that keeps crashing does not keep its host busy.
type stepBackoff struct {
	delays wait.Backoff
	// due is zero unless a step is planned.
	due, lastTried time.Time
}

// plan returns how long from now the next step is due. A step that is planned already keeps its time.
func (b *stepBackoff) plan() time.Duration {
	if !b.isPlanned() {
		if time.Since(b.lastTried) > stableAfter {
			b.delays = doubling(firstStepDelay, maxStepDelay)
		}
		b.due = time.Now().Add(b.delays.Step())
	}
	return time.Until(b.due)
}

func (b *stepBackoff) cancel() { b.due = time.Time{} }

func (b *stepBackoff) isPlanned() bool { return !b.due.IsZero() && b.lastTried.Before(b.due) }

func (b *stepBackoff) isDue() bool { return b.isPlanned() && !time.Now().Before(b.due) }
