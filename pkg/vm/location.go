package vm

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// migrations is a View that hears of domains that have left the host. Their definition may be gone too.
type migrations interface {
	MigratedAway(uuid string) bool
}

func (v *VM) peers(ctx context.Context) ([]peers.Host, error) {
	if v.Env.Peers == nil {
		return nil, nil
	}
	return v.Env.Peers(ctx)
}

func (v *VM) here(ctx context.Context) (ownership.Host, error) {
	facts, err := v.View.Host(ctx)
	return ownership.Host{HostReference: v.Env.Home, UUID: facts.UUID}, err
}

func (v *VM) saveLocation(ctx context.Context, next ownership.Location) error {
	if v.Env.SaveLocation != nil && !reflect.DeepEqual(v.Env.Location, next) {
		if err := v.Env.SaveLocation(ctx, next); err != nil {
			return err
		}
	}
	v.Env.Location = next
	return nil
}

// noteLocation records the host that has shown our domain. That also keeps up with a host whose UUID changes.
func (v *VM) noteLocation(ctx context.Context, domain hypervisor.Domain) error {
	here, err := v.here(ctx)
	if err != nil {
		return err
	}
	// A former host shows the old definition, which says nothing about the guest.
	isHere := func(h ownership.Host) bool { return h.UUID == here.UUID }
	if err := v.checkHypervisor(here); err != nil && !domain.Active() && slices.ContainsFunc(v.Env.Location.FormerHosts, isHere) {
		return err
	}
	return v.saveLocation(ctx, v.Env.Location.FoundOn(here, domain))
}

func (v *VM) checkHypervisor(here ownership.Host) error {
	was := v.Env.Location.Host
	// If the record names another host, the Machine has just followed its VM from there, and that host is asked too.
	if was.UUID == "" || was.UUID == here.UUID || !ownership.SameRef(was.HostReference, here.HostReference) {
		return nil
	}
	return problem.Of(problem.HostUnreachable, "cannot reach host %s, since %w (UUID %s, not %s)", cmp.Or(here.Name, here.URI), ownership.ErrOtherHypervisor, here.UUID, was.UUID).
		Fix("correct the route to it or, if it is the same host, annotate the Machine with %s=true", v1beta1.SameHostAnnotation)
}

// mayExist reports whether the Machine has had a VM, as far as it knows, and has not removed it.
func (v *VM) mayExist(uuid string) bool {
	r := cmp.Or(v.Resources, &v1beta1.Resources{})
	restored := uuid == v.Env.Location.DomainUUID && uuid != v.UID
	return !r.Removed && (v.ProviderUUID != "" || v.InstanceID != "" || restored || len(r.Volumes)+len(r.Reservations) > 0)
}

// confirmGone returns nil if a domain that this host lacks is really gone: the hypervisor that had
// it says so, and no other known host has it.
func (v *VM) confirmGone(ctx context.Context, uuid string, why purpose) error {
	if !v.mayExist(uuid) {
		return nil
	}
	here, err := v.here(ctx)
	if err != nil {
		return err
	}
	if wrongHost := v.checkHypervisor(here); wrongHost != nil {
		// A guest that runs on another known host is there, whichever host this is.
		answers, err := v.askOtherHosts(ctx, uuid, func(peers.Host) bool { return true })
		if slices.ContainsFunc(answers, isRunningThere) {
			return movedTo(answers)
		}
		return cmp.Or(err, wrongHost)
	}
	if err := v.checkOtherHosts(ctx, uuid, nil, why); err != nil || v.Env.Peers == nil {
		return err
	}
	// It may have been migrated back while the others were asked.
	if _, err = v.Client.Domain(ctx, uuid); err == nil {
		return errors.New("the domain has just come back to its host")
	}
	return unlessMissing(err)
}

// hasDeparted reports whether the domain was migrated from this host, and was not seen since.
func (v *VM) hasDeparted(uuid string, local *hypervisor.Domain) bool {
	if state := v.Env.Location.Migration; state != "" {
		return state == ownership.Departed
	}
	if local != nil {
		return local.Cause == hypervisor.CauseMigration
	}
	view, hears := v.View.(migrations)
	return hears && view.MigratedAway(uuid)
}

// search is a look on the other hosts for a domain that is stopped here, or with local nil, missing.
type search struct {
	uuid     string
	local    *hypervisor.Domain
	departed bool
	why      purpose
	location ownership.Location
}

// checkOtherHosts returns nil if the domain is nowhere else. In order, it returns:
//  1. a MovedError, if another host runs it;
//  2. a problem, if a host that does not answer may run it;
//  3. a MovedError, if it has left this host and another has it, stopped;
//  4. a problem, if it was migrated to a host that is not known.
func (v *VM) checkOtherHosts(ctx context.Context, uuid string, local *hypervisor.Domain, why purpose) error {
	s := search{uuid, local, v.hasDeparted(uuid, local), why, v.Env.Location}
	answers, err := v.askOtherHosts(ctx, uuid, func(peer peers.Host) bool {
		// Many guests are simply off, and looking at one must not cost a call on every host.
		return why != toObserve || local == nil || s.departed || peer.HasSeen(uuid)
	})
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(answers, isRunningThere); i >= 0 {
		return movedTo(answers)
	}
	if s.departed {
		next := v.Env.Location
		next.Migration = ownership.Departed
		if err := v.saveLocation(ctx, next); err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(answers, s.leavesDoubt); i >= 0 {
		return problem.Of(problem.LocationUnknown, "the VM does not run on its host, and host %s, which may run it, cannot be reached", answers[i].Name).
			Fix("bring that host back, or delete its LibvirtHost")
	}
	if successors := slices.DeleteFunc(answers, func(a sighting) bool { return !s.isSuccessor(a) }); len(successors) > 0 {
		return movedTo(successors)
	}
	if s.departed {
		return problem.Of(problem.LocationUnknown, "the VM was migrated to a host that is not known").
			Fix("add a LibvirtHost for it, or migrate the VM back")
	}
	return nil
}

type sighting = peers.Answer[*hypervisor.Domain]

func (v *VM) askOtherHosts(ctx context.Context, uuid string, match func(peers.Host) bool) ([]sighting, error) {
	hosts, err := v.peers(ctx)
	if hosts = slices.DeleteFunc(hosts, func(h peers.Host) bool { return !match(h) }); err != nil || len(hosts) == 0 {
		return nil, err
	}
	here, err := v.here(ctx)
	if err != nil {
		return nil, err
	}
	return peers.FindDomain(ctx, hosts, here.UUID, uuid), ctx.Err()
}

func isRunningThere(a sighting) bool { return a.Value != nil && a.Value.Active() }

// movedTo prefers a host that runs the domain, and of those, one that the Machine may use.
func movedTo(answers []sighting) error {
	if slices.ContainsFunc(answers, isRunningThere) {
		answers = slices.DeleteFunc(answers, func(a sighting) bool { return !isRunningThere(a) })
	}
	if i := slices.IndexFunc(answers, func(a sighting) bool { return a.Ref != nil }); i >= 0 {
		return &ownership.MovedError{To: *answers[i].Ref}
	}
	return problem.Of(problem.LocationUnknown, "the VM is now on host %s, which this namespace has no LibvirtHost for", answers[0].Name).
		Fix("add one, or migrate the VM back")
}

// leavesDoubt reports whether a host has not answered, and may run the domain.
func (s search) leavesDoubt(a sighting) bool {
	if a.Err == nil || (s.why == toObserve && s.local != nil) {
		return false
	}
	last, seen := a.LastSeen.Domain(s.uuid)
	hadIt := seen || s.location.WasOn(a.Ref)
	switch {
	case seen && last.UUID != "" && last.Active():
		return true
	case s.local == nil || s.departed:
		return hadIt || a.Required
	case s.local.Cause != "":
		// libvirt knows why it stopped, so it last ran here.
		return false
	default:
		// After a power cut, guests must come back although another host does not. Disks can wait.
		return hadIt || (a.Required && s.why == toDelete)
	}
}

// isSuccessor reports whether a stopped domain on another host stands for the VM from now on.
func (s search) isSuccessor(a sighting) bool {
	switch {
	case a.Value == nil:
		return false
	case !s.departed && s.local == nil:
		return true
	case !s.departed:
		// This host has restarted, and so cannot say that the guest left. The other one knows that it ran there.
		return s.local.Cause == "" && a.Value.Cause != "" && a.Value.Cause != hypervisor.CauseMigration
	default:
		// It must have run there after it left here, and not be a definition from before.
		return a.Value.Cause != hypervisor.CauseMigration && (a.Value.Cause != "" || !s.location.WasOn(a.Ref))
	}
}
