package engine

import (
	"context"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

var errMachineChanged = pending("the Machine changed while its job ran", firstRetryDelay)

// jobContext is what one job works with: one Machine on one host.
type jobContext struct {
	engine   *Engine
	frontend Frontend
	machine  Machine
	// state is shared with the Machine's other calls, so a job uses only its atomic fields.
	state   *machineState
	ref     v1beta1.HostReference
	host    *hosts.Host
	session *hosts.Session
	vm      *vm.VM

	// generation is that of the spec which the job has been given.
	generation int64
	// boundToHost is whether the Machine's record names this host.
	boundToHost bool
	// abortIfDeleted is set from begin until the location is stored, which must not happen once the Machine is deleted.
	abortIfDeleted bool
	// planned is whether this job has planned a create, and warnings is what that found.
	planned  bool
	warnings []string
}

func (j *jobContext) hostKey() fleet.Key {
	return fleet.Key{Namespace: j.machine.Namespace, Name: j.ref.Name}
}

func (j *jobContext) run(ctx context.Context, session *hosts.Session, do work) (out result) {
	out.err = j.open(ctx, session)
	if out.err == nil {
		out = do(ctx, j)
	}
	out.ran = true
	out.err = j.followMigration(ctx, out.err)
	if !j.boundToHost {
		out.tentativeHost = j.ref.Name
	}
	return out
}

// open reads the Machine again, since the caller's copy may be older than the last job's record.
func (j *jobContext) open(ctx context.Context, session *hosts.Session) error {
	m, err := j.get(ctx)
	if err != nil {
		return err
	}
	// The spec stays the one that the caller has checked and placed.
	m.Spec, m.SpecError = j.machine.Spec, j.machine.SpecError
	j.generation = j.machine.Generation
	j.machine, j.session = m, session
	j.vm = j.vmOn(j.ref, j.host, session)
	j.vm.Save, j.vm.Env.SaveLocation, j.vm.Env.Witness = j.saveResources, j.saveLocation, j.witness()
	if err := j.ignoreForbiddenAdoption(ctx); err != nil {
		return err
	}
	if m.Host != nil && m.Host.URI != j.ref.URI {
		return j.acceptNewURI(ctx, m.Host.URI)
	}
	return nil
}

// vmOn returns the Machine's VM on any host. It stores nothing on the Machine.
func (j *jobContext) vmOn(ref v1beta1.HostReference, host *hosts.Host, session *hosts.Session) *vm.VM {
	m := j.machine
	return &vm.VM{
		Client: session.Client, Cache: session.Cache,
		Owner: m.owner(j.engine.options.Installation),
		UID:   string(m.UID), Evidence: m.evidence(), Spec: m.Spec, SpecSums: m.specSums(),
		Env: j.environment(ref, host), RecordLeftovers: j.frontend.RecordLeftovers,
	}
}

func (j *jobContext) environment(ref v1beta1.HostReference, host *hosts.Host) vm.Env {
	e, m := j.engine, j.machine
	if m.SameHost {
		m.Location.Host.UUID = ""
	}
	return vm.Env{
		Decisions:     m.Decisions,
		Home:          ref,
		Files:         e.files,
		FormerHosts:   &e.formerHosts,
		HolderTimeout: e.options.HolderTimeout,
		Location:      m.Location,
		Peers: func(ctx context.Context) ([]peers.Host, error) {
			return e.peersOf(ctx, m.Namespace, host, m.Location.Hosts())
		},
		Warn: func(message string) {
			j.frontend.Emit(m, problem.Event{Warning: true, Reason: ReasonLeftBehind, Message: message})
		},
	}
}

// acceptNewURI records a LibvirtHost's new uri, if that leads to the same hypervisor or to the
// Machine's VM. On another host the VM would seem to be gone.
func (j *jobContext) acceptNewURI(ctx context.Context, old string) error {
	facts, err := j.vm.Cache.Host(ctx)
	if err != nil {
		return err
	}
	r, recordedUUID := j.vm.Resources, j.vm.Env.Location.Host.UUID
	sameHypervisor := recordedUUID != "" && recordedUUID == facts.UUID
	if !sameHypervisor && r != nil &&
		(j.machine.Provisioned || predatesMachine(r) || len(r.Volumes)+len(r.Reservations) > 0) {
		if _, err := j.vm.Cache.Domain(ctx, r.DomainUUID); errors.Is(err, hypervisor.ErrNotFound) {
			return problem.Of(problem.HostUnreachable, "the VM is not at the new uri of LibvirtHost %s", j.ref.Name).Fix("change it back to %s", old)
		} else if err != nil {
			return err
		}
	}
	return j.saveResources(ctx, r)
}

func (j *jobContext) get(ctx context.Context) (Machine, error) {
	m, err := j.frontend.Get(ctx, j.machine.Key)
	if err != nil {
		return m, err
	}
	return m, j.checkUnchanged(m)
}

// checkUnchanged fails if the Machine has been replaced by another of its name, or has gone to another host.
func (j *jobContext) checkUnchanged(m Machine) error {
	host := m.recordedHost()
	if m.UID != j.machine.UID || (host != nil && !ownership.SameRef(*host, j.ref)) {
		return errMachineChanged
	}
	j.boundToHost = j.boundToHost || host != nil
	return nil
}

func (j *jobContext) updateRecord(ctx context.Context, change func(*Machine) error) error {
	return j.frontend.UpdateRecord(ctx, j.machine.Key, func(m *Machine) error {
		if err := j.checkUnchanged(*m); err != nil {
			return err
		}
		err := change(m)
		// This is set before the write, since one that seems to fail may have been stored.
		j.boundToHost = j.boundToHost || (err == nil && m.recordedHost() != nil)
		return err
	})
}

func (j *jobContext) saveLocation(ctx context.Context, next ownership.Location) error {
	defer func() { j.abortIfDeleted = false }()
	return j.updateRecord(ctx, func(m *Machine) error {
		// Only saveMove changes that.
		next.Move = m.Location.Move
		m.Location = next
		if j.abortIfDeleted {
			return mayCreate(*m)
		}
		return nil
	})
}

func (j *jobContext) saveResources(ctx context.Context, resources *v1beta1.Resources) error {
	return j.updateRecord(ctx, func(m *Machine) error {
		m.Host = &j.ref
		m.Resources = resources
		if j.planned {
			m.Warnings = j.warnings
		}
		return nil
	})
}

func (j *jobContext) observe(ctx context.Context) result {
	lastPanic := j.session.Cache.LastPanic(j.machine.domainUUID())
	observation, err := j.vm.Observe(ctx)
	if err == nil {
		// The job itself sets how often leases are polled, since its result may be old by the time it is collected.
		j.host.Expect(j.machine.subscriber(), observation.Waiting)
	}
	return result{Observation: observation, lastPanic: lastPanic, err: err}
}
