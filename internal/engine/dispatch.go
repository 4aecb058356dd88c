package engine

import (
	"context"
	"errors"
	"time"

	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// syncPoll is the wait for something in this process that sends no event, such as an informer's first sync.
const syncPoll = 50 * time.Millisecond

// reconciliation is one Reconcile or Delete of one Machine.
type reconciliation struct {
	engine  *Engine
	machine Machine
	state   *machineState
	// connected is whether a job was started on an open connection to the Machine's own host.
	connected bool
}

func (c *reconciliation) enqueue(delay time.Duration) { c.engine.enqueue(c.machine.Key, delay) }

func (c *reconciliation) retryInputs(kind jobKind) retryInputs {
	m := c.machine
	return retryInputs{kind, m.Generation, c.state.importsEnded.Load(), ptr.Deref(m.Adopt, ""), m.Release, m.Decisions}
}

// work is what a job does once it has its host and its VM.
type work func(context.Context, *jobContext) result

// run returns the result of the Machine's job of this kind. If there is none, it starts one, and the result is pending.
func (c *reconciliation) run(ctx context.Context, kind jobKind, do work) result {
	if out := c.collect(kind); out != nil {
		return *out
	}
	inputs := c.retryInputs(kind)
	if delay := c.state.retries.remaining(inputs); delay > 0 {
		return result{err: pending("the last job failed a moment ago", delay)}
	}
	c.state.lastInputs = inputs
	return c.start(ctx, kind, do)
}

// collect returns the result of a job that has been started, or nil.
func (c *reconciliation) collect(kind jobKind) *result {
	out := c.engine.jobs.collect(c.machine.Key, c.machine.UID, kind)
	if out == nil {
		return nil
	}
	if out.ran {
		c.state.otherHypervisor = errors.Is(out.err, ownership.ErrOtherHypervisor)
	}
	if kind == deleteJob && out.err == nil {
		c.state.held.Store(nil)
	}
	out.err = c.leaveToOtherManager(out.err)
	return out
}

// start starts a job on the Machine's host, or returns why it cannot.
func (c *reconciliation) start(ctx context.Context, kind jobKind, do work) result {
	e, m := c.engine, c.machine
	job := &jobContext{engine: e, frontend: e.frontends[m.Kind], machine: m, state: c.state}
	session, err := c.connect(ctx, kind, job)

	var body func(context.Context) result
	switch {
	case err == nil:
		// If the host's URI is new, or has led to another hypervisor, an open connection proves nothing yet.
		isSameURI := m.Host == nil || m.Host.URI == job.ref.URI
		c.connected = isSameURI && !c.state.otherHypervisor
		body = func(ctx context.Context) result { return job.run(ctx, session, do) }
	case errors.Is(err, fleet.ErrNotYet):
		return result{err: pending(err.Error(), 2*syncPoll)}
	case errors.Is(err, hosts.ErrConnecting):
		return result{err: pending(err.Error(), 0)}
	case c.mayHaveLeft(job.host, err):
		body = func(ctx context.Context) result { return result{err: job.followFromUnreachable(ctx, err)} }
	default:
		return result{err: c.leaveToOtherManager(err), tentativeHost: job.ref.Name}
	}
	log := klog.FromContext(ctx).WithValues("machine", klog.KRef(m.Namespace, m.Name), "host", ownership.NameOf(job.ref))
	e.jobs.start(log, m.Key, m.UID, kind, body)
	return result{err: errJobRunning}
}

// connect gives a job its host, subscribes the Machine to its domain there, and returns the open connection.
func (c *reconciliation) connect(ctx context.Context, kind jobKind, job *jobContext) (_ *hosts.Session, err error) {
	job.ref, job.host, err = c.locate(ctx, kind)
	if err != nil {
		return nil, err
	}
	m := c.machine
	// Subscribing comes before reading, so that no change can fall between the two.
	c.engine.hosts.Subscribe(m.subscriber(), job.host, m.domainUUID())
	if m.Provisioned {
		c.state.held.Store(&heldVM{host: job.host, domainUUID: m.domainUUID()})
	}
	return job.host.Session()
}

// mayHaveLeft reports whether the Machine's host is unreachable, and another host has shown its domain.
func (c *reconciliation) mayHaveLeft(host *hosts.Host, err error) bool {
	isUnreachable := problem.ReasonOf(err) == problem.HostUnreachable
	return isUnreachable && c.machine.Provisioned && c.engine.hosts.SeenElsewhere(host, c.machine.domainUUID())
}

// requeue returns the status for a job's error, and makes sure that the Machine is enqueued again.
func (c *reconciliation) requeue(kind jobKind, err error) Status {
	if p, ok := errors.AsType[*pendingError](err); ok {
		if p.retryAfter > 0 {
			c.enqueue(p.retryAfter)
		}
		return Status{State: Pending, Connected: c.connected}
	}
	switch reason := problem.ReasonOf(err); {
	case reason == problem.HostUnreachable && c.machine.Location.Move.Phase != "":
		// It may be the other host, to which the Machine does not subscribe.
		c.enqueue(settleRetry)
	case reason == problem.HostUnreachable, reason == problem.ShuttingDown:
		// The Machine is enqueued when its host is reachable again, or when its guest stops.
	case reason == problem.InvalidSpec && kind == createJob:
		// Only another spec can help.
	case kind == observeJob && c.machine.Location.Move.HoldsGuest():
		c.enqueue(settleRetry)
	case kind == observeJob:
		c.enqueue(maxCheckDelay)
	default:
		c.enqueue(c.state.retries.failed(c.state.lastInputs, reason))
	}
	return Status{State: Waiting, Problem: err, Connected: c.connected}
}
