package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const abortPoll = 100 * time.Millisecond

// decide chooses between the two hosts for a move whose copy has failed, or has ended unseen.
func (m *Mover) decide(ctx context.Context) error {
	source, err := m.Source.read(ctx, m.Record.From)
	if err != nil {
		return err
	}
	// The guest has never run on a target that does not answer, so it can go on where it was.
	target, _ := m.Target.read(ctx, m.Record.To)
	// libvirt gives these causes only if all was copied, and the guest has not run since.
	hasArrived := m.Record.Live && source.Cause == hypervisor.CauseMigration &&
		target.is(ownership.Incoming) && target.isPausedBy(hypervisor.CauseUser)
	isOldRecord := target.isVM() && !source.isVM()
	if hasArrived || isOldRecord {
		return m.enter(ctx, ownership.Switching)
	}
	return m.enter(ctx, ownership.Restoring)
}

// switchHosts makes the target's domain the VM, and lets its guest run.
func (m *Mover) switchHosts(ctx context.Context) error {
	target, err := m.Target.read(ctx, m.Record.To)
	if err != nil {
		return err
	}
	if !target.isVM() {
		mayGoOn, err := m.leaveSource(ctx, target)
		if err != nil {
			return err
		}
		if !mayGoOn {
			return m.enter(ctx, ownership.Restoring)
		}
		if err := m.Target.setTransit(ctx, target, nil); err != nil {
			return err
		}
	}
	switch {
	case m.Record.Runs && target.isPausedBy(hypervisor.CauseUser):
		err = m.Target.Client.Act(ctx, target.UUID, hypervisor.Resume)
	case m.Record.Runs && !target.Active() && !m.Stopped:
		// Its disks are here now, so a guest that does not start is left to its restartPolicy and its user.
		_ = m.Target.powerOn(ctx, target.UUID)
	}
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if err := m.restoreAutostart(ctx, m.Target); err != nil {
		return err
	}
	return m.enter(ctx, ownership.ClearingSource)
}

// leaveSource stops the source's guest for good. It reports false, and leaves the source as the VM, if the guest has
// run on there or is not waiting on the target.
func (m *Mover) leaveSource(ctx context.Context, target sideDomain) (bool, error) {
	isReady := target.is(ownership.Incoming) && (!m.Record.Runs || target.isPausedBy(hypervisor.CauseUser))
	if m.Source.IsGone {
		if !target.is(ownership.Incoming) {
			return false, m.Source.Err
		}
		return true, nil
	}
	source, err := m.Source.read(ctx, m.Record.From)
	if err != nil {
		return false, err
	}
	hasRunOn := source.runs() && !source.isPausedBy(hypervisor.CauseMigration)
	switch {
	case !source.exists():
		return target.is(ownership.Incoming), nil
	case source.is(ownership.Outgoing) && !isReady && target.is(ownership.Incoming):
		return false, m.Source.setTransit(ctx, source, nil)
	case !isReady || hasRunOn:
		return false, nil
	}
	if source.runs() {
		if err := m.Source.Client.Act(ctx, source.UUID, hypervisor.PowerOff); err != nil {
			return false, err
		}
	}
	outgoing := &ownership.Transit{Role: ownership.Outgoing, SharedPools: target.meta.Transit.SharedPools}
	return true, m.Source.setTransit(ctx, source, outgoing)
}

func (m *Mover) restoreAutostart(ctx context.Context, home Side) error {
	if !m.Record.Autostart || m.Stopped {
		return nil
	}
	return home.Client.Act(ctx, home.domainUUID(), hypervisor.EnableAutostart)
}

// restore lets the guest go on on the source. It does not wait for a target that does not answer.
func (m *Mover) restore(ctx context.Context) error {
	// On shared storage, the target's QEMU may hold the locks of the disks.
	if target, _ := m.Target.read(ctx, m.Record.To); target.is(ownership.Incoming) && target.runs() {
		// The next phase tries again.
		_ = m.Target.Client.Act(ctx, target.UUID, hypervisor.PowerOff)
	}
	source, err := m.Source.read(ctx, m.Record.From)
	if err == nil && source.isVM() && m.Record.Live {
		err = m.resumeOnSource(ctx)
	}
	if err == nil && source.isVM() {
		err = m.restoreAutostart(ctx, m.Source)
	}
	if err != nil {
		return err
	}
	return m.enter(ctx, ownership.ClearingTarget)
}

func (m *Mover) resumeOnSource(ctx context.Context) error {
	if err := m.Source.abortMigration(ctx); err != nil {
		return err
	}
	source, err := m.Source.read(ctx, m.Record.From)
	// We power a guest off that libvirt has left paused, and libvirt forgets the cause when it restarts.
	wasStoppedByMove := slices.Contains(
		[]hypervisor.Cause{hypervisor.CauseMigration, hypervisor.CausePoweredOff, ""}, source.Cause)
	switch {
	case err != nil || !source.isVM() || !wasStoppedByMove:
		return err
	case source.State == hypervisor.StatePaused:
		return m.Source.Client.Act(ctx, source.UUID, hypervisor.Resume)
	case source.Active() || m.Stopped:
		return nil
	}
	// The guest's memory has been lost with the target's QEMU. Its disks here are as it left them.
	answers, err := m.Source.askOtherHosts(ctx, source.UUID, func(peers.Host) bool { return true })
	if err != nil || slices.ContainsFunc(answers, isRunningThere) {
		return err
	}
	return m.Source.powerOn(ctx, source.UUID)
}

// abortMigration returns once no migration can pause the guest any more.
func (v *VM) abortMigration(ctx context.Context) error {
	return wait.PollUntilContextTimeout(ctx, abortPoll, settleTimeout, true, func(ctx context.Context) (bool, error) {
		_, err := v.Client.MigrationProgress(ctx, v.domainUUID())
		if err != nil {
			return true, ignoreNotFound(err)
		}
		return false, v.Client.Act(ctx, v.domainUUID(), hypervisor.AbortMigration)
	})
}

// clearSource removes the old domain, once the records of the persistent volumes know of the new one.
func (m *Mover) clearSource(ctx context.Context) error {
	target, err := m.Target.read(ctx, m.Record.To)
	if err != nil {
		return err
	}
	if target.isVM() {
		if err := m.finishOnTarget(ctx, target); err != nil {
			return err
		}
	}
	return m.clear(ctx, m.Source, m.Record.From, ownership.Outgoing)
}

func (m *Mover) finishOnTarget(ctx context.Context, target sideDomain) error {
	defs, err := m.Target.Client.Definitions(ctx, target.UUID)
	if err != nil {
		return err
	}
	for _, disk := range disksOf(defs) {
		if volumeid.IsFile(hypervisor.PathOf(&disk)) {
			if err := m.Volumes.Finish(ctx, disk.Serial); err != nil {
				return err
			}
		}
	}
	return m.Target.unlock(ctx, poolsOf(target.meta.Volumes)...)
}

// clear removes the domain that is not the VM, if it has the role that is expected, and ends the move.
func (m *Mover) clear(ctx context.Context, side Side, host ownership.Host, role ownership.Role) error {
	domain, err := side.read(ctx, host)
	switch {
	case err != nil && side.IsGone:
		err = m.recordLeftOn(ctx, host)
	case err != nil:
		// Do not wrap the error: a reason such as HostUnreachable would seem to be about the VM's own host.
		return fmt.Errorf("clean up on host %s after a migration: %s", host.Name, err.Error())
	case domain.is(role):
		err = side.discard(ctx, domain.ownedDomain)
	case !domain.exists():
		err = side.unlockEverywhere(ctx)
	}
	if err != nil {
		return err
	}
	return m.save(ctx, ownership.Move{})
}

func (m *Mover) recordLeftOn(ctx context.Context, host ownership.Host) error {
	home := cmp.Or(m.Source.VM, m.Target.VM)
	if home == nil {
		return cmp.Or(m.Source.Err, m.Target.Err)
	}
	reasons := []string{fmt.Sprintf("Host %s is gone, so what a migration of the VM has left there stays", host.Name)}
	r := removal{VM: home, domainUUID: home.domainUUID()}
	left := r.leftoversOn(host, ptr.Deref(home.Resources, v1beta1.Resources{}).Volumes, reasons)
	left.Doubt = "the VM may use the same files through another host"
	return home.record(ctx, left, reasons)
}

// DiscardPartOfMove removes an orphan that is only an incoming or an outgoing domain.
func (v *VM) DiscardPartOfMove(ctx context.Context) error {
	domain, err := v.Client.Domain(ctx, v.domainUUID())
	if err != nil {
		return ignoreNotFound(err)
	}
	meta, err := ownership.MetadataOf(domain)
	if meta == nil || meta.Transit == nil || !meta.AllHolders().Has(v.UID) {
		return cmp.Or(err, errors.New("the domain has just changed"))
	}
	return v.discard(ctx, ownedDomain{domain, meta})
}

// discard removes an incoming or an outgoing domain, with its DHCP entries and the volumes that only it has.
func (v *VM) discard(ctx context.Context, domain ownedDomain) error {
	transit := domain.meta.Transit
	if domain.Active() && (transit.Role != ownership.Incoming || domain.State != hypervisor.StatePaused) {
		return problem.Of(problem.LocationUnknown, "someone has started the VM's %s copy on host %s", transit.Role, v.Env.Home.Name).
			Fix("stop that with virsh destroy")
	}
	if domain.Active() {
		if err := v.Client.Act(ctx, domain.UUID, hypervisor.PowerOff); err != nil {
			return err
		}
	}
	// An incoming domain is like an unfinished create: some of what it lists may not exist, or be someone else's.
	listed := *domain.meta
	listed.Provisioned, listed.Migrated = transit.Role == ownership.Outgoing, false
	r := removal{VM: v, domain: &ownedDomain{domain.Domain, &listed}, domainUUID: domain.UUID}
	if err := v.removeEntries(ctx, listed.Resources, r.domain); err != nil {
		return err
	}
	own := slices.DeleteFunc(slices.Clone(listed.Volumes), func(ref v1beta1.VolumeReference) bool {
		return slices.Contains(transit.SharedPools, ref.Pool)
	})
	if err := r.run(ctx, own, func() error { return v.confirmUnchanged(ctx, domain.Domain) }); err != nil {
		return err
	}
	if err := r.recordKept(ctx); err != nil {
		return err
	}
	// Empty the lists before unlocking, because others may reuse the names after that.
	domain.meta.Volumes, domain.meta.Reservations = nil, nil
	if err := v.writeMetadata(ctx, domain.meta); err != nil {
		return err
	}
	if err := v.unlockEverywhere(ctx); err != nil {
		return err
	}
	return ignoreNotFound(v.Client.Act(ctx, domain.UUID, hypervisor.Undefine))
}

func (v *VM) confirmUnchanged(ctx context.Context, was hypervisor.Domain) error {
	now, err := v.Client.Domain(ctx, was.UUID)
	if err == nil && (now.Active() || ownership.RoleOf(now) != ownership.RoleOf(was)) {
		return errors.New("the domain has just changed")
	}
	return err
}
