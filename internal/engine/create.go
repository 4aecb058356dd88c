package engine

import (
	"cmp"
	"context"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// create goes on where the last call left off. If the Machine's host refuses it, the next host is tried at once.
func (c *reconciliation) create(ctx context.Context) Status {
	out := c.tryCreate(ctx)
	for out.err != nil && c.excludeFailedHost(out) {
		out = c.tryCreate(ctx)
	}
	if out.err == nil {
		return c.provisioned(ctx, out)
	}
	if !isPending(out.err) && !problem.ReasonOf(out.err).IsProgress() {
		c.state.excludedHosts.expire()
		if c.machine.CurrentHost() == nil && (!out.ran || out.tentativeHost != "") {
			// A Machine that waits keeps no capacity from others.
			c.engine.options.Fleet.Release(c.machine.UID)
		}
	}
	return c.requeue(createJob, out.err)
}

func (c *reconciliation) tryCreate(ctx context.Context) result {
	switch m := c.machine; {
	case m.SpecError != nil:
		return result{err: m.SpecError}
	case m.Adopt != nil && v1beta1.CanonicalUUID(*m.Adopt) == "":
		return result{
			err: problem.Of(problem.NameClash, "the annotation %s must be a domain's UUID", v1beta1.AdoptAnnotation).Fix("see virsh domuuid"),
		}
	case !c.engine.HasSynced():
		return result{err: pending("not all allocations are known yet", syncPoll)}
	case c.wantsAnotherHost(ctx) && !predatesMachine(m.Resources):
		return c.run(ctx, createJob, rollBackForNewHost)
	default:
		return c.run(ctx, createJob, createVM)
	}
}

// rollBackForNewHost is the job of a Machine whose spec asks for another host. A guest that may have run stays where it
// is.
func rollBackForNewHost(ctx context.Context, job *jobContext) result {
	err := job.rollBack(ctx)
	if errors.Is(err, ownership.ErrStarted) {
		return createVM(ctx, job)
	}
	return result{err: cmp.Or(err, pending("the Machine has left its host", firstRetryDelay))}
}

func createVM(ctx context.Context, job *jobContext) result {
	if err := job.checkURIOfNewVM(ctx); err != nil {
		return result{err: err}
	}
	job.vm.Survey = job.surveyAddresses
	err := job.engine.slots.run(ctx, slotKey{job.host, createJob}, func() error {
		request, err := job.request(ctx)
		if err != nil {
			return err
		}
		return job.vm.Ensure(ctx, request)
	})
	if job.shouldLeaveHostAfter(err) {
		rollBackErr := job.rollBack(ctx)
		job.boundToHost = rollBackErr != nil
	}
	job.engine.addresses.replace(job.machine, job.vm.Resources)
	if err != nil {
		return result{err: err}
	}
	for _, warning := range job.warnings {
		job.frontend.Emit(job.machine, problem.Event{Warning: true, Reason: ReasonSpecWarning, Message: warning})
	}
	return job.observe(ctx)
}

// shouldLeaveHostAfter reports whether a failed create is to be rolled back, so that another LibvirtHost can be tried.
// Some problems only show once the VM is being created, such as a missing bridge.
func (j *jobContext) shouldLeaveHostAfter(err error) bool {
	isOnLibvirtHost := j.boundToHost && j.ref.Name != ""
	if !isOnLibvirtHost || predatesMachine(j.vm.Resources) {
		return false
	}
	switch reason := problem.ReasonOf(err); reason {
	case problem.NameClash, problem.HostUnsuitable, problem.PoolUnavailable:
		hasBegun := j.vm.Env.Location.DomainUUID == j.vm.UID
		return hasBegun
	default:
		return needsRollback(reason)
	}
}

// request gathers what a create needs from outside its host.
func (j *jobContext) request(ctx context.Context) (vm.Request, error) {
	e, m := j.engine, j.machine
	request := vm.Request{
		Type:      e.options.DomainType,
		Addresses: addressClaims{e.addresses, m, j.host},
		Bases:     e.bases,
		Begin:     j.begin,
		Warn:      func(warnings []string) { j.planned, j.warnings = true, warnings },
		UserData:  func(ctx context.Context) ([]byte, error) { return j.frontend.UserData(ctx, m) },
		Static: func(ctx context.Context, nic int) (bootdata.Static, error) {
			return j.frontend.ClaimAddresses(ctx, m, nic)
		},
		Image: func(ctx context.Context, pool hypervisor.Pool) (hypervisor.Volume, error) {
			if err := j.checkURI(ctx); err != nil {
				return hypervisor.Volume{}, err
			}
			return e.images.Ensure(ctx, image.Want{
				Waiter: m.waiter(), Host: j.host.Name(), Client: j.vm.Client, Pool: pool, Source: *m.Spec.Volume.Image,
			})
		},
		Devices: func(ctx context.Context) ([]string, error) {
			return e.options.Fleet.Devices(ctx, j.hostKey(), m.UID, m.Spec.DeviceCounts(), j.vm.Cache)
		},
	}
	request.Warnings, request.LogRefusals = m.Warnings, e.logRefusals
	if j.ref.Name != "" {
		link, err := e.options.Fleet.Connection(ctx, j.hostKey())
		if err != nil {
			return request, err
		}
		request.Guest = fleet.GuestOn(link.Object)
	}
	request.Guest.Cluster = m.Cluster
	request.Guest.IsStandby = m.Standby
	request.Guest.Join = func(withToken bool) (bootdata.Join, error) { return j.frontend.Join(ctx, m, withToken) }
	return request, nil
}

// begin runs just before a create records its location, and nothing is created on the host before that.
// So a deleted Machine that has no location is sure to have no VM.
func (j *jobContext) begin(ctx context.Context) error {
	if err := j.admit(ctx); err != nil {
		return err
	}
	m, err := j.get(ctx)
	if err != nil {
		return err
	}
	j.abortIfDeleted = true
	return mayCreate(m)
}

func mayCreate(m Machine) error {
	if m.Deleting || m.Provisioned {
		return errMachineChanged
	}
	return nil
}

// rollBack undoes an unfinished create, so that the Machine can go to another host.
func (j *jobContext) rollBack(ctx context.Context) error {
	if err := j.vm.Undo(ctx); err != nil {
		return err
	}
	defer j.engine.options.Fleet.Release(j.machine.UID)
	return j.updateRecord(ctx, func(m *Machine) error {
		m.Record = Record{Location: ownership.Location{Machine: m.Name}, Request: m.Request, Standby: m.Standby}
		return nil
	})
}
