package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// settleRetry is how soon a move that cannot be finished or undone is looked at again.
const settleRetry = 2 * time.Second

// Volumes is the controller of persistent volumes, as a move needs it.
type Volumes interface {
	// CarrierFor returns what takes a Machine's volumes to a LibvirtHost.
	CarrierFor(m Machine, host string) vm.VolumeCarrier
}

// SetVolumes lets moves take persistent volumes along. Call it before the engine runs.
func (e *Engine) SetVolumes(volumes Volumes) { e.volumes = volumes }

// noVolumes is the vm.VolumeCarrier of a manager that serves no LibvirtVolumes.
type noVolumes struct{}

var errNoVolumes = problem.New(problem.NotMovable, "it has a persistent volume, and this manager serves none")

func (noVolumes) Check(context.Context, string) error           { return errNoVolumes }
func (noVolumes) Begin(context.Context, string) (string, error) { return "", errNoVolumes }
func (noVolumes) Finish(context.Context, string) error          { return errNoVolumes }

// ownMove returns the recorded move, unless that is from the Machine which this one is a copy of.
func (j *jobContext) ownMove() ownership.Move {
	if move := j.machine.Location.Move; move.By == string(j.machine.UID) {
		return move
	}
	return ownership.Move{}
}

// newMover connects to the two LibvirtHosts of a move.
func (j *jobContext) newMover(ctx context.Context, from, to string) *vm.Mover {
	mover := &vm.Mover{
		Source: j.sideOn(ctx, from), Target: j.sideOn(ctx, to),
		Record: j.ownMove(), Save: j.saveMove, Stopped: j.machine.Stopped, Volumes: noVolumes{},
	}
	if j.engine.volumes != nil {
		mover.Volumes = j.engine.volumes.CarrierFor(j.machine, to)
	}
	return mover
}

func (j *jobContext) sideOn(ctx context.Context, name string) vm.Side {
	link, err := j.engine.awaitConnection(ctx, fleet.Key{Namespace: j.machine.Namespace, Name: name})
	var session *hosts.Session
	if err == nil {
		session, err = link.Host.AwaitSession(ctx)
	}
	if err != nil {
		return vm.Side{Err: err, IsGone: errors.Is(err, fleet.ErrNoSuchHost) || fleet.WasFoundDead(link.Object)}
	}
	return vm.Side{VM: j.vmOn(v1beta1.HostReference{Name: name, URI: link.Host.Name()}, link.Host, session)}
}

// saveMove stores a move's next phase, and with it the Machine's host. It fails if the Machine has another phase than
// the last, as when a write that seemed to fail was stored.
func (j *jobContext) saveMove(ctx context.Context, last, next ownership.Move) error {
	return j.changeRecord(ctx, func(m *Machine) error {
		if stored := m.Location.Move; stored != last && stored != next {
			return errMachineChanged
		}
		m.Location = m.Location.WithMove(next)
		if next.HoldsGuest() {
			m.Host = new(next.Home().HostReference)
		}
		if next.Phase == ownership.ClearingSource && last.Phase != next.Phase {
			m.Request = m.Request.WithoutMove()
			if m.Maintenance.Phase == maintenance.Off {
				m.Maintenance = m.Maintenance.In(maintenance.Starting)
			}
		}
		return nil
	})
}

// changeRecord is updateRecord for a job that may have changed the Machine's host, or goes on with the new record.
func (j *jobContext) changeRecord(ctx context.Context, change func(*Machine) error) error {
	var changed Record
	err := j.frontend.UpdateRecord(ctx, j.machine.Key, func(m *Machine) error {
		if m.UID != j.machine.UID {
			return errMachineChanged
		}
		err := change(m)
		changed = m.Record
		return err
	})
	if err == nil {
		j.machine.Record, j.vm.Env.Location = changed, changed.Location
	}
	return err
}

var errOnNewHost = pending("the VM is on its new host", time.Millisecond)

// settleMove finishes or undoes the Machine's move, if it has one.
func (j *jobContext) settleMove(ctx context.Context) error {
	move := j.ownMove()
	if move.Phase == "" {
		return nil
	}
	err := j.newMover(ctx, move.From.Name, move.To.Name).Settle(ctx)
	if move.HoldsGuest() && !j.ownMove().HoldsGuest() {
		j.reportEnd(move, j.machine.HostName() == move.To.Name)
	}
	if j.machine.HostName() != ownership.NameOf(j.ref) {
		return errOnNewHost
	}
	return err
}

func (j *jobContext) reportEnd(move ownership.Move, hasArrived bool) {
	if !hasArrived {
		metrics.MigrationsFailed.Inc()
		return
	}
	metrics.MigrationsDone.Inc()
	j.frontend.Emit(j.machine, problem.Event{
		Reason: "Migrated", Message: fmt.Sprintf("Migrated the VM from host %s to host %s", move.From.Name, move.To.Name),
	})
}

// takeOverMove makes a move the Machine's own if it was copied with the Machine, once no other copy holds the VM.
// observeErr is that of the observation which has just been made.
func (j *jobContext) takeOverMove(ctx context.Context, observeErr error) error {
	move := j.machine.Location.Move
	isAlone := !j.vm.Env.Location.Shared && (observeErr == nil || problem.ReasonOf(observeErr) == problem.LocationUnknown)
	if move == j.ownMove() || !isAlone {
		return nil
	}
	next := move
	next.By = string(j.machine.UID)
	if j.ref.Name != move.From.Name && j.ref.Name != move.To.Name {
		next = ownership.Move{}
	}
	if err := j.saveMove(ctx, move, next); err != nil {
		return err
	}
	return pending("the Machine has taken over a migration", time.Millisecond)
}
