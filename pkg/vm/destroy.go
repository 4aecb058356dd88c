package vm

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

// Destroy removes all that is ours, and nothing else. It needs nothing from
// the spec, unless the VM was never taken over.
func (v *VM) Destroy(ctx context.Context) error {
	domain, err := v.find(ctx, v.Client.Domain)
	switch {
	case err == nil:
		return v.remove(ctx, domain)
	case errors.Is(err, ErrGone), errors.Is(err, errNotOurs):
		return v.removeRemains(ctx)
	default:
		return err
	}
}

// Undo removes what an unfinished create has made. Unlike Destroy, it takes no other domain over.
func (v *VM) Undo(ctx context.Context) error {
	found, err := v.Client.Domain(ctx, v.UID)
	if missing(err) {
		return v.removeRemains(ctx)
	}
	if err != nil {
		return err
	}
	domain, err := v.prove(ctx, found)
	if err != nil {
		return err
	}
	return v.remove(ctx, domain)
}

// PressPower asks the guest to shut down, and reports whether it is still up.
func (v *VM) PressPower(ctx context.Context) (up bool, err error) {
	domain, err := v.find(ctx, v.Client.Domain)
	switch {
	case errors.Is(err, ErrGone), errors.Is(err, errNotOurs):
		return false, nil
	case err != nil:
		return false, err
	case domain.State != hypervisor.StateRunning:
		// A paused guest would not hear it.
		return domain.State == hypervisor.StateShutdown, nil
	default:
		return true, v.Client.Act(ctx, domain.UUID, hypervisor.PressPower)
	}
}

func (v *VM) remove(ctx context.Context, domain owned) error {
	if domain.Active() {
		if err := v.Client.Act(ctx, domain.UUID, hypervisor.PowerOff); unlessMissing(err) != nil {
			return fmt.Errorf("stop the domain: %w", err)
		}
	}
	if err := v.release(ctx, domain.mark.Resources, domain.mark.Provisioned); err != nil {
		return err
	}
	// The list is void from here on: someone else may use those names.
	if err := v.save(ctx, &v1beta1.Resources{DomainUUID: domain.UUID, MachineUID: v.UID}); err != nil {
		return err
	}
	if err := v.Client.Act(ctx, domain.UUID, hypervisor.Undefine); unlessMissing(err) != nil {
		return fmt.Errorf("undefine the domain: %w", err)
	}
	return nil
}

// removeRemains cleans up for a Machine that has no domain.
func (v *VM) removeRemains(ctx context.Context) error {
	if r := v.Resources; r != nil && len(r.Volumes)+len(r.Reservations) > 0 {
		if err := v.release(ctx, *r, false); err != nil {
			return err
		}
		return v.save(ctx, &v1beta1.Resources{DomainUUID: r.DomainUUID, MachineUID: r.MachineUID})
	}
	left, err := v.leftovers(ctx)
	if err != nil {
		return err
	}
	return v.release(ctx, left, false)
}

// release removes the listed entries and volumes. Unless they are known to be
// ours, as under a provisioned mark, an entry stays if another domain has its MAC.
func (v *VM) release(ctx context.Context, list v1beta1.Resources, provisioned bool) error {
	if len(list.Volumes)+len(list.Reservations) == 0 {
		return nil
	}
	all, err := v.View.AllDomains(ctx)
	if err != nil {
		return err
	}
	// A domain that has our UUID and is not ours holds on to what it uses.
	others := domains(slices.DeleteFunc(all, func(d hypervisor.Domain) bool {
		if d.UUID != list.DomainUUID {
			return false
		}
		mark, _ := MarkOf(d)
		return mark != nil && mark.MachineUID == v.UID
	}))
	for _, r := range list.Reservations {
		if !provisioned && others.holdEntry(r, v.Owner.Name) {
			continue
		}
		if err := v.removeEntry(ctx, r); err != nil {
			return fmt.Errorf("release %s: %w", r.IP, err)
		}
	}
	for _, ref := range list.Volumes {
		if err := v.removeVolume(ctx, ref, others); err != nil {
			return fmt.Errorf("delete volume %q: %w", ref.Name, err)
		}
	}
	return nil
}

// holdEntry reports whether an entry may be another domain's. A rival for the
// same address has the same MAC, but its mark would give the entry its own name.
func (ds domains) holdEntry(r v1beta1.Reservation, name string) bool {
	return slices.ContainsFunc(ds, func(d hypervisor.Domain) bool {
		mark, _ := MarkOf(d)
		// An IPv6 entry has no MAC, so only a mark can tell.
		if r.MAC == "" {
			return mark != nil && slices.Contains(mark.Reservations, r)
		}
		return d.HasMAC(r.MAC) && (mark == nil || r.Name == "" || mark.Name == name)
	})
}
