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

// run returns the result of the Machine's job of this kind. If there is none, it starts one, and the result is pending.
func (c *reconciliation) run(ctx context.Context, kind jobKind, work func(context.Context, *jobContext) result) result {
	e, m := c.engine, c.machine
	if out := e.jobs.collect(m.Key, m.UID, kind); out != nil {
		if out.ran {
			c.state.otherHypervisor = errors.Is(out.err, ownership.ErrOtherHypervisor)
		}
		if kind == deleteJob && out.err == nil {
			c.state.held.Store(nil)
		}
		out.err = c.leaveToOtherManager(out.err)
		return *out
	}
	if delay := c.state.retries.remaining(c.retryInputs(kind)); delay > 0 {
		return result{err: pending("the last job failed a moment ago", delay)}
	}
	c.state.lastInputs = c.retryInputs(kind)

	ref, host, err := c.locate(ctx, kind)
	var session *hosts.Session
	if err == nil {
		// Subscribing comes before reading, so that no change can fall between the two.
		e.hosts.Subscribe(m.subscriber(), host, m.domainUUID())
		session, err = host.Session()
		if m.Provisioned {
			c.state.held.Store(&heldVM{host: host, domainUUID: m.domainUUID()})
		}
	}
	job := &jobContext{engine: e, frontend: e.frontends[m.Kind], machine: m, state: c.state, ref: ref, host: host}
	log := klog.FromContext(ctx).WithValues("machine", klog.KRef(m.Namespace, m.Name), "host", ownership.NameOf(ref))
	switch {
	case errors.Is(err, fleet.ErrNotYet):
		return result{err: pending(err.Error(), 2*syncPoll)}
	case errors.Is(err, hosts.ErrConnecting):
		return result{err: pending(err.Error(), 0)}
	case problem.ReasonOf(err) == problem.HostUnreachable && m.Provisioned && e.hosts.SeenElsewhere(host, m.domainUUID()):
		e.jobs.start(log, m.Key, m.UID, kind, func(ctx context.Context) result { return result{err: job.followFromUnreachable(ctx, err)} })
	case err != nil:
		return result{err: c.leaveToOtherManager(err), tentativeHost: ref.Name}
	default:
		// If the host's URI is new, or has led to another hypervisor, an open connection proves nothing yet.
		c.connected = (m.Host == nil || m.Host.URI == ref.URI) && !c.state.otherHypervisor
		e.jobs.start(log, m.Key, m.UID, kind, func(ctx context.Context) result { return job.run(ctx, session, work) })
	}
	return result{err: errJobRunning}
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
	case reason == problem.HostUnreachable, reason == problem.ShuttingDown:
		// The Machine is enqueued when its host is reachable again, or when its guest stops.
	case reason == problem.InvalidSpec && kind == createJob:
		// Only another spec can help.
	case kind == observeJob:
		c.enqueue(maxCheckDelay)
	default:
		c.enqueue(c.state.retries.failed(c.state.lastInputs, reason))
	}
	return Status{State: Waiting, Problem: err, Connected: c.connected}
}
