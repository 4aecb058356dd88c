package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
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
	restartDue := state.restarts.isDue()
	out := c.run(ctx, observeJob, func(ctx context.Context, job *jobContext) result { return job.observeAndRestart(ctx, restartDue) })
	switch {
	case errors.Is(out.err, vm.ErrGone):
		return Status{State: Gone, OutOfService: e.options.TaintStoppedGuests}
	case out.err != nil:
		return c.requeue(observeJob, out.err)
	default:
		return c.provisioned(ctx, out)
	}
}

// provisioned returns the status of a VM that has just been observed, and plans when to observe it next.
func (c *reconciliation) provisioned(ctx context.Context, out result) Status {
	status := Status{
		State: Provisioned, VM: out.Observation, Host: c.libvirtHost(ctx),
		Drift:        cmp.Or(c.machine.SpecError, out.Trouble, c.drift(ctx, out.Observation)),
		OutOfService: c.engine.options.TaintStoppedGuests && c.machine.staysOff(out.Observation),
	}
	if out.restarted {
		c.state.restarts.lastTried = time.Now()
		status.Events = append(status.Events, restartEvent(out.restartErr))
	}
	if c.state.wasResetAfterPanic(c.machine.Spec.RestartPolicy, out) {
		status.Events = append(status.Events, Event{Warning: true, Reason: "Restarted", Message: "The guest's kernel crashed, and libvirt has restarted it, as restartPolicy asks"})
	}
	if out.SharedWith != "" && out.SharedWith != c.state.sharedWith {
		message := fmt.Sprintf("The VM is also held by %s. Deleting either Machine leaves the VM to the other", out.SharedWith)
		status.Events = append(status.Events, Event{Warning: true, Reason: "Shared", Message: message})
	}
	c.state.sharedWith, c.state.macs = out.SharedWith, c.state.macs[:0]
	for _, nic := range out.NICs {
		c.state.macs = append(c.state.macs, nic.MAC)
	}
	c.engine.observed.Store(c.machine.UID, nil)

	if delay, planned := c.state.restarts.plan(c.machine.restartPolicy(), out.Domain); planned {
		c.enqueue(delay)
	}
	if out.Recheck > 0 {
		c.enqueue(out.Recheck)
	}
	if out.Trouble != nil {
		c.enqueue(maxCheckDelay)
	}
	return status
}

// drift returns how the VM differs from a valid spec, or nil. A VM is never changed to match its spec.
func (c *reconciliation) drift(ctx context.Context, o vm.Observation) error {
	spec := c.machine.Spec
	var differences []string
	if c.wantsAnotherHost(ctx) {
		differences = append(differences, "it is on host "+c.machine.HostName())
	}
	if volumes := o.Resources.Volumes; len(volumes) > 0 && spec.Volume != nil && volumes[0].Pool != spec.Volume.PoolName {
		differences = append(differences, fmt.Sprintf("its disk is in pool %q", volumes[0].Pool))
	}
	if o.MemoryMiB != spec.DomainMemory {
		differences = append(differences, fmt.Sprintf("it has %d MiB of memory", o.MemoryMiB))
	}
	if o.VCPUs != spec.DomainVcpu {
		differences = append(differences, fmt.Sprintf("it has %d virtual CPUs", o.VCPUs))
	}
	if len(differences) == 0 {
		return nil
	}
	return problem.Of(problem.Drifted, "the VM is not what the spec asks for (%s)", strings.Join(differences, ", ")).
		Fix("replace the Machine, or change the spec back")
}

// Pause implements Interface.
func (e *Engine) Pause(ctx context.Context, m Machine) {
	state, err := e.stateOf(ctx, m)
	if err != nil {
		return
	}
	c := &reconciliation{engine: e, machine: m, state: state}
	out := c.run(ctx, holdJob, func(ctx context.Context, job *jobContext) result { return result{err: job.vm.KeepHold(ctx)} })
	if out.err != nil && !errors.Is(out.err, errNoHost) {
		c.requeue(holdJob, out.err)
	}
}
