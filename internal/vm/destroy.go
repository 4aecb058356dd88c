package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Destroy deletes the domain, volumes and DHCP entries that the Machine owns. If another copy of the
// Machine holds the VM too, it offers the VM to that copy, and waits until that has accepted it. It reads the spec
// only for a VM that has no ownership metadata yet.
func (v *VM) Destroy(ctx context.Context) error {
	domain, err := v.acquire(ctx, toDelete)
	switch {
	case errors.Is(err, errWithdrawn):
		v.withdrawn = true
		v.warn("The VM, its volumes and its addresses are kept, because %v", err)
		return nil
	case errors.Is(err, errNotOwned):
		v.warn("Not deleted: %v", err)
		return v.removeLeftovers(ctx)
	case errors.Is(err, ErrGone):
		if v.Adopt != "" && v.Adopt != v.recordedUUID() {
			v.warn("Domain %s is left alone, because the Machine never adopted it", v.Adopt)
		}
		if err := v.recordUnlisted(ctx); err != nil {
			return err
		}
		return v.removeLeftovers(ctx)
	case errors.Is(err, errVanished):
		return v.forgetIfDestroyed(ctx, err)
	case err != nil:
		return err
	}
	if err := v.waitForHolders(domain.meta); err != nil {
		return err
	}
	if domain.Active() {
		if err := v.Client.Act(ctx, domain.UUID, hypervisor.PowerOff); err != nil {
			return fmt.Errorf("stop the domain: %w", err)
		}
	}
	return v.remove(ctx, domain, func(now ownedDomain) error {
		if len(v.otherHolders(now.meta)) > 0 {
			return errors.New("another copy of the Machine has just joined")
		}
		return nil
	})
}

// Undo rolls back an unfinished create. Unlike Destroy, it never takes over another domain, and it refuses
// to touch a guest that may have run.
func (v *VM) Undo(ctx context.Context) error {
	found, err := v.Client.Domain(ctx, v.UID)
	if isNotFound(err) {
		if err := v.confirmGone(ctx, v.UID, toRollBack); err != nil {
			return err
		}
		return v.removeLeftovers(ctx)
	}
	if err != nil {
		return err
	}
	domain, err := v.verifyOwnership(ctx, found, toRollBack)
	if err != nil {
		return err
	}
	return v.rollBack(ctx, domain)
}

func (v *VM) rollBack(ctx context.Context, domain ownedDomain) error {
	return v.remove(ctx, domain, func(now ownedDomain) error {
		if now.meta.Provisioned && !now.meta.NeverStarted {
			return ownership.ErrStarted
		}
		return nil
	})
}

// PressPower asks the guest to shut down, and reports whether it is still up.
func (v *VM) PressPower(ctx context.Context) (up bool, err error) {
	domain, err := v.acquire(ctx, toDelete)
	switch {
	case hasNoDomainToDelete(err):
		return false, nil
	case err != nil:
		return false, err
	case len(v.otherHolders(domain.meta)) > 0:
		return false, v.waitForHolders(domain.meta)
	case domain.State != hypervisor.StateRunning:
		// A paused guest would not react to the power button.
		return domain.State == hypervisor.StateShutdown, nil
	default:
		return true, v.Client.Act(ctx, domain.UUID, hypervisor.PressPower)
	}
}

// hasNoDomainToDelete reports whether an error of acquire is one after which Destroy touches no guest.
func hasNoDomainToDelete(err error) bool {
	return errors.Is(err, ErrGone) || errors.Is(err, errNotOwned) ||
		errors.Is(err, errWithdrawn) || errors.Is(err, errVanished)
}

// remove deletes a stopped domain and everything that its metadata lists. Before each irreversible step,
// it reads the domain again and calls allowed, which can veto the step.
func (v *VM) remove(ctx context.Context, domain ownedDomain, allowed func(ownedDomain) error) error {
	if err := allowed(domain); err != nil {
		return err
	}
	confirm := func() error { return v.confirmStopped(ctx, domain, allowed) }
	if err := confirm(); err != nil {
		return err
	}
	pools, err := v.release(ctx, domain.meta.Resources, &domain, confirm)
	if err != nil {
		return err
	}
	// Empty the resource lists before unlocking, because others may reuse the names after that.
	if err := v.saveRemoved(ctx, domain.UUID); err != nil {
		return err
	}
	if len(domain.meta.Volumes) > 0 {
		pools = append(pools, v.poolsOfUnlistedDisks(domain.meta)...)
		domain.meta.Volumes, domain.meta.Reservations = nil, nil
		if err := v.writeMetadata(ctx, domain.meta); ignoreNotFound(err) != nil {
			return err
		}
		err = v.unlock(ctx, pools...)
	} else {
		err = v.unlockEverywhere(ctx)
	}
	if err != nil {
		return err
	}
	if err := v.Client.Act(ctx, domain.UUID, hypervisor.Undefine); ignoreNotFound(err) != nil {
		return fmt.Errorf("undefine the domain: %w", err)
	}
	return nil
}

func (v *VM) saveRemoved(ctx context.Context, domainUUID string) error {
	return v.save(ctx, &v1beta1.Resources{DomainUUID: domainUUID, Removed: true})
}

// confirmStopped reads a domain from the host, and checks that it is still ours, stopped and not migrated.
func (v *VM) confirmStopped(ctx context.Context, was ownedDomain, allowed func(ownedDomain) error) error {
	domain, err := v.Client.Domain(ctx, was.UUID)
	switch {
	case isNotFound(err) && was.Active() && !v.hasDeparted(was.UUID, nil):
		// A transient domain disappears when we stop it, but so does one that was migrated at that moment.
		answers, err := v.askOtherHosts(ctx, was.UUID, func(peers.Host) bool { return true })
		if slices.ContainsFunc(answers, isRunningThere) {
			return movedTo(answers)
		}
		return err
	case err != nil:
		return fmt.Errorf("read the domain again: %w", err)
	case domain.Active():
		return ownership.ErrStarted
	case domain.Cause == hypervisor.CauseMigration && (was.Active() || was.Cause != hypervisor.CauseMigration):
		return errors.New("the domain has just been migrated")
	}
	meta, _ := ownership.MetadataOf(domain)
	if meta == nil || !meta.AllHolders().Has(v.UID) || !slices.Equal(meta.Volumes, was.meta.Volumes) {
		return errors.New("the domain's metadata has just changed")
	}
	return allowed(ownedDomain{domain, meta})
}

// removeLeftovers cleans up for a Machine that has no domain.
func (v *VM) removeLeftovers(ctx context.Context) error {
	if r := v.Resources; r != nil && len(r.Volumes)+len(r.Reservations) > 0 {
		if _, err := v.release(ctx, *r, nil, nil); err != nil {
			return err
		}
		if err := v.saveRemoved(ctx, r.DomainUUID); err != nil {
			return err
		}
		return v.unlockEverywhere(ctx)
	}
	left, err := v.legacyLeftovers(ctx)
	if err == nil {
		_, err = v.release(ctx, left, nil, nil)
	}
	// The location is recorded before any write to a host, so a Machine without one holds no locks.
	if err != nil || (v.Env.SaveLocation != nil && v.Env.Location.DomainUUID == "" && !v.Inherited && v.Resources == nil) {
		return err
	}
	return v.unlockEverywhere(ctx)
}

// release removes the listed DHCP entries and volumes, and returns the pools that it has locked.
// domain and confirm are nil if there is no domain.
func (v *VM) release(
	ctx context.Context, list v1beta1.Resources, domain *ownedDomain, confirm func() error,
) (pools []string, _ error) {
	if list.DomainUUID == "" && len(list.Volumes) == 0 {
		return nil, nil
	}
	mayHaveMigrated := domain != nil && (domain.meta.Migrated || v.Env.HostsUnknown)
	former, err := v.cleanFormerHosts(ctx, list, mayHaveMigrated)
	if err != nil {
		return nil, err
	}
	if err := v.removeEntries(ctx, list, domain); err != nil {
		return nil, err
	}
	r := removal{VM: v, domain: domain, domainUUID: cmp.Or(list.DomainUUID, v.UID)}
	if err := r.run(ctx, list.Volumes, confirm); err != nil {
		return nil, err
	}
	for _, host := range former {
		if err := r.recordCopies(ctx, host); err != nil {
			return nil, err
		}
	}
	return r.locked, r.recordKept(ctx)
}
