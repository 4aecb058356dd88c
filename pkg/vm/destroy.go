package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

// Destroy removes all that is ours, and nothing else. If another copy of the Machine holds the VM
// too, it only withdraws this one. It needs nothing from the spec, unless the VM was never taken over.
func (v *VM) Destroy(ctx context.Context) error {
	domain, err := v.find(ctx, toDelete)
	switch {
	case errors.Is(err, errWithdrawn):
		v.withdrawn = true
		v.warn("The VM, its volumes and its addresses are kept, because %v", err)
		return nil
	case errors.Is(err, errNotOurs):
		v.warn("Not deleted: %v", err)
		return v.removeRemains(ctx)
	case errors.Is(err, ErrGone):
		if v.Adopt != "" && v.Adopt != v.recordedUUID() {
			v.warn("Domain %s is left alone, because the Machine never adopted it", v.Adopt)
		}
		return v.removeRemains(ctx)
	case err != nil:
		return err
	case len(v.otherHolders(domain)) > 0:
		return v.withdraw(ctx, domain)
	}
	if domain.Active() {
		if err := v.Client.Act(ctx, domain.UUID, hypervisor.PowerOff); err != nil {
			return fmt.Errorf("stop the domain: %w", err)
		}
	}
	return v.remove(ctx, domain, func(now owned) error {
		if len(v.otherHolders(now)) > 0 {
			return errors.New("another copy of the Machine has just joined")
		}
		return nil
	})
}

// Undo removes what an unfinished create has made. Unlike Destroy, it takes no other domain
// over, and refuses to touch a guest that may have run.
func (v *VM) Undo(ctx context.Context) error {
	found, err := v.Client.Domain(ctx, v.UID)
	if missing(err) {
		if err := v.confirmGone(ctx, v.UID, toDelete); err != nil {
			return err
		}
		return v.removeRemains(ctx)
	}
	if err != nil {
		return err
	}
	domain, err := v.prove(ctx, found, toDelete)
	if err != nil {
		return err
	}
	return v.rollBack(ctx, domain)
}

func (v *VM) rollBack(ctx context.Context, domain owned) error {
	return v.remove(ctx, domain, func(now owned) error {
		if now.mark.Provisioned && !now.mark.NeverStarted {
			return ownership.ErrStarted
		}
		return nil
	})
}

// PressPower asks the guest to shut down, and reports whether it is still up.
func (v *VM) PressPower(ctx context.Context) (up bool, err error) {
	domain, err := v.find(ctx, toDelete)
	switch {
	case errors.Is(err, ErrGone), errors.Is(err, errNotOurs), errors.Is(err, errWithdrawn):
		return false, nil
	case err != nil:
		return false, err
	case len(v.otherHolders(domain)) > 0:
		if _, live := v.otherHolders(domain).Live(); live {
			return false, nil
		}
		return false, v.waitForHolder(v.otherHolders(domain)[0])
	case domain.State != hypervisor.StateRunning:
		// A paused guest would not hear it.
		return domain.State == hypervisor.StateShutdown, nil
	default:
		return true, v.Client.Act(ctx, domain.UUID, hypervisor.PressPower)
	}
}

// remove removes a stopped domain and all that its metadata lists. Before each step that cannot be
// undone, it reads the domain again and asks allowed.
func (v *VM) remove(ctx context.Context, domain owned, allowed func(owned) error) error {
	if err := allowed(domain); err != nil {
		return err
	}
	confirm := func() error { return v.confirmStopped(ctx, domain, allowed) }
	if err := confirm(); err != nil {
		return err
	}
	pools, err := v.release(ctx, domain.mark.Resources, &domain, confirm)
	if err != nil {
		return err
	}
	// The lists are emptied before the locks are released, since others may use those names from then on.
	if err := v.saveRemoved(ctx, domain.UUID); err != nil {
		return err
	}
	if len(domain.mark.Volumes) > 0 {
		domain.mark.Volumes, domain.mark.Reservations = nil, nil
		if err := v.setMark(ctx, domain.mark); unlessMissing(err) != nil {
			return err
		}
		err = v.unlock(ctx, pools...)
	} else {
		err = v.unlockEverywhere(ctx)
	}
	if err != nil {
		return err
	}
	if err := v.Client.Act(ctx, domain.UUID, hypervisor.Undefine); unlessMissing(err) != nil {
		return fmt.Errorf("undefine the domain: %w", err)
	}
	return nil
}

func (v *VM) saveRemoved(ctx context.Context, domainUUID string) error {
	return v.save(ctx, &v1beta1.Resources{DomainUUID: domainUUID, Removed: true})
}

// confirmStopped proves from the host that a domain is still ours, still off, and has not been migrated.
func (v *VM) confirmStopped(ctx context.Context, was owned, allowed func(owned) error) error {
	domain, err := v.Client.Domain(ctx, was.UUID)
	switch {
	case missing(err) && was.Active() && !v.hasDeparted(was.UUID, nil):
		// A transient domain vanishes when we stop it. So does one that is migrated at that moment.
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
	mark, _ := MarkOf(domain)
	if mark == nil || !mark.AllHolders().Has(v.UID) || !slices.Equal(mark.Volumes, was.mark.Volumes) {
		return errors.New("the domain's metadata has just changed")
	}
	return allowed(owned{domain, mark})
}

// removeRemains cleans up for a Machine that has no domain.
func (v *VM) removeRemains(ctx context.Context) error {
	if r := v.Resources; r != nil && len(r.Volumes)+len(r.Reservations) > 0 {
		if _, err := v.release(ctx, *r, nil, nil); err != nil {
			return err
		}
		if err := v.saveRemoved(ctx, r.DomainUUID); err != nil {
			return err
		}
		return v.unlockEverywhere(ctx)
	}
	left, err := v.leftovers(ctx)
	if err == nil {
		_, err = v.release(ctx, left, nil, nil)
	}
	// Nothing is written to a host before the location is recorded.
	if err != nil || (v.Env.SaveLocation != nil && v.Env.Location.DomainUUID == "" && !v.Inherited && v.Resources == nil) {
		return err
	}
	return v.unlockEverywhere(ctx)
}

// release removes the listed DHCP entries and volumes, and returns the pools that it has locked.
// domain and confirm are nil if there is no domain.
func (v *VM) release(ctx context.Context, list v1beta1.Resources, domain *owned, confirm func() error) (pools []string, _ error) {
	if list.DomainUUID == "" && len(list.Volumes) == 0 {
		return nil, nil
	}
	former, err := v.cleanFormerHosts(ctx, list, domain != nil && domain.mark.Migrated)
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
	v.reportCopies(ctx, former, r.deleted)
	return r.locked, nil
}
