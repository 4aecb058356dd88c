package libvirtvolume

import (
	"context"
	"errors"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// leaveAttached is the goal for a VM that has no Machine any more. It only finds out whether the VM still has the
// volume.
const leaveAttached = v1beta1.Attach

// detach takes the volume from any VM that is not to have it, and then removes the request.
func (p *pass) detach(ctx context.Context) error {
	if err := p.followUser(ctx); err != nil {
		return err
	}
	last, wanted := p.record().User, p.object.Spec.Attachment
	// A request that has been removed or replaced says nothing about the guest.
	if last.AttachedOn != "" && (wanted == nil || wanted.DomainUUID != last.DomainUUID) {
		if err := p.takeFrom(ctx, last.DomainUUID, v1beta1.DetachOnceOff); err != nil {
			return err
		}
		if err := p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) { record.User.AttachedOn = "" }); err != nil {
			return err
		}
	}
	if wanted == nil {
		return nil
	}
	goal := wanted.Goal
	if goal == v1beta1.Attach && p.isBeingDestroyed() {
		goal = v1beta1.DetachOnceOff
	}
	if goal == v1beta1.Attach {
		if m, err := p.machineWith(ctx, wanted.DomainUUID); m != nil || err != nil {
			return err
		}
	}
	if err := p.takeFrom(ctx, wanted.DomainUUID, goal); err != nil {
		return err
	}
	return p.change(ctx, func(v *v1beta1.LibvirtVolume) { v.Spec.Attachment, v.Spec.Record.User.AttachedOn = nil, "" })
}

// followUser notices that someone has migrated the VM. If that has copied its disks, the recorded copy is out of date,
// and must not go to another guest.
func (p *pass) followUser(ctx context.Context) error {
	last := p.record().User
	if last.AttachedOn == "" {
		return nil
	}
	m, err := p.machineWith(ctx, last.DomainUUID)
	if err != nil {
		return err
	}
	if m != nil && hostOf(m) != "" {
		if err := p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) { record.User.AttachedOn = hostOf(m) }); err != nil {
			return err
		}
	}
	return p.checkUsesCurrent(ctx, p.record().User.AttachedOn)
}

// checkUsesCurrent returns a problem unless a host on which a VM has the volume sees its current copy.
func (p *pass) checkUsesCurrent(ctx context.Context, host string) error {
	if slices.Contains(p.record().Current.Hosts(), host) {
		return nil
	}
	if isCarried, err := p.followCarried(ctx, host); isCarried || err != nil {
		return err
	}
	if p.held == nil {
		return problem.Of(problem.HostUnreachable, "the VM has the volume on host %s, and the volume's own host cannot be asked", host).
			Fix("bring host %s back", p.record().Current.Host)
	}
	site, err := p.open(ctx, host)
	if err != nil {
		return err
	}
	there, err := p.sharedAt(ctx, site)
	switch {
	case err != nil:
		return err
	case there != nil:
		return p.rehome(ctx, there)
	default:
		return problem.Of(problem.WaitingForDecision,
			"the VM was migrated to host %s with a copy of the volume, so the original is out of date", host).
			Fix("migrate it back with its disks")
	}
}

// takeFrom returns nil once a domain does not have the volume, wherever that domain is.
func (p *pass) takeFrom(ctx context.Context, uuid string, goal v1beta1.AttachmentGoal) error {
	var silentHome error
	if last := p.record().User; last.DomainUUID == uuid && last.AttachedOn != "" {
		conn, err := p.connect(ctx, last.AttachedOn)
		var now hypervisor.Attachment
		if err == nil {
			now, err = conn.Client.Attachment(ctx, uuid, p.object.Name)
		}
		switch {
		case err == nil && now.Active:
			return p.takeOut(ctx, conn.Client, uuid, now, goal)
		case err != nil && !errors.Is(err, hypervisor.ErrNotFound) && !p.isDead(last.AttachedOn):
			silentHome = problem.Of(problem.HostUnreachable, "the volume stays attached, since its guest may still write to it: %w", err).
				Fix("bring that host back, or retire it")
		}
	}
	runsElsewhere, err := p.takeFromAllHosts(ctx, uuid, goal)
	if err != nil || runsElsewhere {
		return err
	}
	return silentHome
}

// takeFromAllHosts also reports whether a host that answers runs the domain.
func (p *pass) takeFromAllHosts(ctx context.Context, uuid string, goal v1beta1.AttachmentGoal) (runs bool, _ error) {
	known, err := p.Engine.KnownHosts(ctx, p.object.Namespace)
	if err != nil {
		return false, err
	}
	serial := p.object.Name
	read := func(ctx context.Context, _ peers.Host, conn peers.Conn) (hypervisor.Attachment, error) {
		return conn.Client.Attachment(ctx, uuid, serial)
	}
	for _, answer := range peers.Ask(ctx, known, "", read) {
		runs = runs || answer.Value.Active
		if !p.isIn(answer.Value) {
			continue
		}
		if answer.Value.Active {
			if err := p.checkUsesCurrent(ctx, answer.Name); err != nil {
				return runs, err
			}
		}
		if err := p.takeOut(ctx, answer.Client, uuid, answer.Value, goal); err != nil {
			return runs, err
		}
	}
	return runs, nil
}

var errMayWrite = problem.Of(problem.VolumeInUse,
	"the volume stays attached, because its Node has not let go of it and its guest is not off").
	Fix("repair the Node, or delete its Machine")

// takeOut removes the volume from one host's definitions of a domain, as far as a goal allows.
func (p *pass) takeOut(
	ctx context.Context, host hypervisor.Client, uuid string, now hypervisor.Attachment, goal v1beta1.AttachmentGoal,
) error {
	switch {
	case !p.isIn(now):
		return nil
	case goal == leaveAttached:
		return errNoMachine
	case now.HasSavedMemory:
		return problem.Of(problem.VolumeInUse, "the volume's guest has been saved to disk, and would have it again").
			Fix("start the guest, or delete its Machine")
	case now.Live != "" && goal != v1beta1.Detach:
		return errMayWrite
	}
	// A guest that starts just now keeps its disk.
	scope := hypervisor.Scope{Saved: true, Live: goal == v1beta1.Detach}
	if err := host.DetachDisk(ctx, uuid, p.object.Name, scope); err != nil {
		return err
	}
	after, err := host.Attachment(ctx, uuid, p.object.Name)
	if err == nil && p.isIn(after) {
		return errors.New("the guest still has the volume")
	}
	return err
}
