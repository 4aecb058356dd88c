package vm

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// Mover takes a VM from one host to another. docs/design/migration.md explains the order of its steps.
type Mover struct {
	Source, Target Side
	// Record is the move as the Machine has stored it.
	Record ownership.Move
	// Save stores the next phase, unless the Machine has another than the last.
	Save func(ctx context.Context, last, next ownership.Move) error
	// Stopped is whether the user wants the guest off.
	Stopped bool
	Volumes VolumeCarrier
}

// Side is the VM on one of the two hosts. It writes nothing to the Machine.
type Side struct {
	// VM is nil if the host cannot be reached, and Err then says why.
	*VM
	Err error
	// IsGone is whether a person has declared that host dead, or has deleted its LibvirtHost.
	IsGone bool
}

// VolumeCarrier does a move's part in the records of the VM's persistent volumes, which it names by their handles.
type VolumeCarrier interface {
	// Check returns a problem unless a volume may go to the target.
	Check(ctx context.Context, handle string) error
	// Begin returns the name that the volume has on the target. It is the same as on the source if both hosts have the
	// very same file. Otherwise it is recorded as an unfinished copy.
	Begin(ctx context.Context, handle string) (name string, _ error)
	// Finish records that the guest has the volume on the target.
	Finish(ctx context.Context, handle string) error
}

// MoveRequest is what a move needs beyond its two hosts.
type MoveRequest struct {
	// Live and Runs are as in the record.
	Live, Runs bool
	// Size is the guest's from its next start on.
	Size  hypervisor.Size
	Bases *image.Bases
	// Image returns the marker volume of the spec's image in a pool of the target.
	Image func(ctx context.Context, pool hypervisor.Pool) (hypervisor.Volume, error)
	// Dial opens another connection to the source, and Endpoint is the target's.
	Dial     func(ctx context.Context) (hypervisor.Client, error)
	Endpoint hypervisor.Endpoint
	// TimePerGiB bounds a live migration, by the size of what it copies.
	TimePerGiB time.Duration
	// Report is called with the percentage that has been copied.
	Report func(percent uint64)
}

// settleTimeout bounds the steps that end a guest's pause. They are taken even if the move is cancelled.
const settleTimeout = 2 * time.Minute

// notMovable returns the problem of a VM that cannot go to this target.
func notMovable(format string, args ...any) *problem.Problem {
	return problem.Of(problem.NotMovable, format, args...)
}

// notMovableLive returns the problem of a VM that may still go there once its guest is off.
func notMovableLive(format string, args ...any) *problem.Problem {
	return problem.Of(problem.NotMovableLive, format, args...)
}

// Run carries out a plan until the guest is no longer held on either host. Settle then does the rest.
func (m *Mover) Run(ctx context.Context, p *MovePlan) error {
	from, fromErr := m.Source.currentHost(ctx)
	to, toErr := m.Target.currentHost(ctx)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return err
	}
	err := m.save(ctx, ownership.Move{
		Phase: ownership.Copying, From: from, To: to, By: m.Source.UID,
		Live: p.Live, Runs: p.Runs, Autostart: p.defs.Autostart,
	})
	if err != nil {
		return err
	}
	copyErr := m.copy(ctx, p)

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), settleTimeout)
	defer cancel()
	if copyErr == nil {
		err = m.enter(ctx, ownership.Switching)
	}
	for err == nil && m.Record.HoldsGuest() {
		err = m.step(ctx)
	}
	if m.Record.Home() == to {
		return err
	}
	return cmp.Or(copyErr, err, errors.New("the guest has not arrived on its new host"))
}

// Settle finishes or undoes the recorded move, whichever the two hosts allow.
func (m *Mover) Settle(ctx context.Context) error {
	// The Machine's host is a write of its own, which a crash may have left out.
	err := m.save(ctx, m.Record)
	for err == nil && m.Record.Phase != "" {
		err = m.step(ctx)
	}
	return err
}

func (m *Mover) step(ctx context.Context) error {
	switch m.Record.Phase {
	case ownership.Copying:
		return m.decide(ctx)
	case ownership.Switching:
		return m.switchHosts(ctx)
	case ownership.ClearingSource:
		return m.clearSource(ctx)
	case ownership.Restoring:
		return m.restore(ctx)
	case ownership.ClearingTarget:
		return m.clear(ctx, m.Target, m.Record.To, ownership.Incoming)
	default:
		return problem.Of(problem.LocationUnknown, "a later release is migrating the VM").Fix("run that release until it is done")
	}
}

func (m *Mover) enter(ctx context.Context, phase ownership.MovePhase) error {
	next := m.Record
	next.Phase = phase
	return m.save(ctx, next)
}

func (m *Mover) save(ctx context.Context, next ownership.Move) error {
	if err := m.Save(ctx, m.Record, next); err != nil {
		return err
	}
	m.Record = next
	return nil
}

// sideDomain is the VM's domain on one side. Its metadata is nil if the host has none.
type sideDomain struct{ ownedDomain }

func (d sideDomain) exists() bool { return d.meta != nil }
func (d sideDomain) runs() bool   { return d.exists() && d.Active() }

// isVM reports whether the domain is the VM itself, and not a part of a move.
func (d sideDomain) isVM() bool { return d.exists() && d.meta.Transit == nil }

func (d sideDomain) is(role ownership.Role) bool {
	return d.exists() && d.meta.Transit != nil && d.meta.Transit.Role == role
}

func (d sideDomain) isPausedBy(cause hypervisor.Cause) bool {
	return d.State == hypervisor.StatePaused && d.Cause == cause
}

func (v *VM) domainUUID() string { return cmp.Or(v.DomainUUID(), v.Env.Location.DomainUUID, v.UID) }

// read asks the host itself. It fails if that is not the recorded hypervisor, and lacks the domain.
func (s Side) read(ctx context.Context, recorded ownership.Host) (sideDomain, error) {
	if s.Err != nil {
		return sideDomain{}, s.Err
	}
	domain, err := s.Client.Domain(ctx, s.domainUUID())
	if isNotFound(err) {
		return sideDomain{}, s.checkIs(ctx, recorded)
	}
	if err != nil {
		return sideDomain{}, err
	}
	meta, err := ownership.MetadataOf(domain)
	return sideDomain{ownedDomain{domain, meta}}, err
}

// checkIs goes by the host's name too, since some hosts pick a new UUID whenever libvirtd starts.
func (s Side) checkIs(ctx context.Context, recorded ownership.Host) error {
	here, err := s.currentHost(ctx)
	if err == nil && here.UUID != recorded.UUID && here.URI != recorded.URI {
		return problem.Of(problem.HostUnreachable, "cannot reach host %s, since %w", recorded.Name, ownership.ErrOtherHypervisor).
			Fix("change its uri back to %s", recorded.URI)
	}
	return err
}

// setTransit changes a domain's role.
func (s Side) setTransit(ctx context.Context, domain sideDomain, transit *ownership.Transit) error {
	meta := *domain.meta
	meta.Transit = transit
	return s.writeMetadata(ctx, &meta)
}
