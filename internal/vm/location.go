package vm

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (v *VM) peers(ctx context.Context) ([]peers.Host, error) {
	if v.Env.Peers == nil {
		return nil, nil
	}
	return v.Env.Peers(ctx)
}

func (v *VM) currentHost(ctx context.Context) (ownership.Host, error) {
	facts, err := v.Cache.Host(ctx)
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

// recordLocation records that the domain is on this host. It also updates the record if the host's UUID
// has changed.
func (v *VM) recordLocation(ctx context.Context, domain hypervisor.Domain) error {
	here, err := v.currentHost(ctx)
	if err != nil {
		return err
	}
	// If the URI now leads to a former host, this is the old definition, which says nothing about the
	// guest.
	isHere := func(h ownership.Host) bool { return h.UUID == here.UUID }
	if err := v.checkHypervisor(here); err != nil && !domain.Active() &&
		slices.ContainsFunc(v.Env.Location.FormerHosts, isHere) {
		return err
	}
	return v.saveLocation(ctx, v.Env.Location.FoundOn(here, domain))
}

func (v *VM) checkHypervisor(here ownership.Host) error {
	was := v.Env.Location.Host
	// If the record names another URI, the Machine has just followed a migration, so the UUIDs are
	// expected to differ. The recorded host is queried along with the other hosts.
	if was.UUID == "" || was.UUID == here.UUID || !ownership.SameRef(was.HostReference, here.HostReference) {
		return nil
	}
	return problem.Of(problem.HostUnreachable, "cannot reach host %s, since %w (UUID %s, not %s)",
		ownership.NameOf(here.HostReference), ownership.ErrOtherHypervisor, here.UUID, was.UUID).
		Fix("correct the route to it or, if it is the same host, annotate the Machine with %s=true", v1beta1.SameHostAnnotation)
}

// mayExist reports whether the Machine has had a VM, as far as it knows, and has not removed it.
func (v *VM) mayExist(uuid string) bool {
	r := cmp.Or(v.Resources, &v1beta1.Resources{})
	restored := uuid == v.Env.Location.DomainUUID && uuid != v.UID
	return !r.Removed && (v.ProviderUUID != "" || v.InstanceID != "" || restored || len(r.Volumes)+len(r.Reservations) > 0)
}

// confirmGone returns nil if a domain that is missing here is really gone: this is the hypervisor that had
// it, no other known host has it, and it has not left for an unknown one.
func (v *VM) confirmGone(ctx context.Context, uuid string, why purpose) error {
	if !v.mayExist(uuid) {
		return nil
	}
	here, err := v.currentHost(ctx)
	if err != nil {
		return err
	}
	if wrongHost := v.checkHypervisor(here); wrongHost != nil {
		// We reached the wrong hypervisor, but finding the guest running on another host still settles
		// where it is.
		answers, err := v.askOtherHosts(ctx, uuid, func(peers.Host) bool { return true })
		if slices.ContainsFunc(answers, isRunningThere) {
			return movedTo(answers)
		}
		return cmp.Or(err, wrongHost)
	}
	if err := v.checkOtherHosts(ctx, uuid, nil, why); err != nil {
		return err
	}
	// It may have been migrated back while the others were asked.
	_, err = v.Client.Domain(ctx, uuid)
	if err == nil {
		return errors.New("the domain has just come back to its host")
	}
	if !isNotFound(err) {
		return err
	}
	return v.confirmRemoved(ctx, uuid, why)
}

// hasDeparted reports whether the domain was migrated from this host, and was not seen since.
func (v *VM) hasDeparted(uuid string, local *hypervisor.Domain) bool {
	if state := v.Env.Location.Migration; state != "" {
		return state == ownership.Departed
	}
	if local != nil {
		return local.Cause == hypervisor.CauseMigration
	}
	return v.Cache.MigratedAway(uuid)
}

// checkOtherHosts returns nil if the domain is nowhere else. In order, it returns:
//  1. a MovedError, if another host runs it;
//  2. a problem, if a host that does not answer may run it;
//  3. a MovedError, if it has left this host and another has it, stopped;
//  4. a problem, if it was migrated to a host that is not known.
func (v *VM) checkOtherHosts(ctx context.Context, uuid string, local *hypervisor.Domain, why purpose) error {
	s := ownership.Search{
		UUID:         uuid,
		Local:        local,
		Departed:     v.hasDeparted(uuid, local),
		Location:     v.Env.Location,
		OnlyObserves: why == toObserve,
		Destroys:     why.destroys(),
	}
	answers, err := v.askOtherHosts(ctx, uuid, func(peer peers.Host) bool {
		// Stopped guests are common, so observing one must not cost a call to every host.
		return why != toObserve || local == nil || s.Departed || peer.HasSeen(uuid)
	})
	if err != nil {
		return err
	}
	if slices.ContainsFunc(answers, isRunningThere) {
		return movedTo(answers)
	}
	if s.Departed {
		next := v.Env.Location
		next.Migration = ownership.Departed
		if err := v.saveLocation(ctx, next); err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(answers, s.MayRunOn); i >= 0 {
		return problem.Of(problem.LocationUnknown,
			"the VM does not run on its host, and host %s, which may run it, cannot be reached", answers[i].Name).
			Fix("bring that host back, or delete its LibvirtHost")
	}
	newHomes := slices.DeleteFunc(answers, func(a ownership.Answer) bool { return !s.IsNewHome(a) })
	if len(newHomes) > 0 {
		return movedTo(newHomes)
	}
	if s.Departed && v.Env.Decisions.Removed != uuid {
		return problem.Of(problem.LocationUnknown, "the VM was migrated to a host that is not known").Fix("%s", v.whereIsItRemedy(uuid))
	}
	return nil
}

func (v *VM) askOtherHosts(ctx context.Context, uuid string, match func(peers.Host) bool) ([]ownership.Answer, error) {
	hosts, err := v.peers(ctx)
	hosts = slices.DeleteFunc(hosts, func(h peers.Host) bool { return !match(h) })
	if err != nil || len(hosts) == 0 {
		return nil, err
	}
	here, err := v.currentHost(ctx)
	if err != nil {
		return nil, err
	}
	answers := peers.FindDomain(ctx, hosts, here.UUID, uuid)
	for i, a := range answers {
		if a.Value != nil && ownership.RoleOf(*a.Value) != "" {
			answers[i].Value = nil
		}
	}
	return answers, ctx.Err()
}

// whereIsTheVM returns the error for a domain that is only a part of a move: a MovedError, or a problem.
func (v *VM) whereIsTheVM(ctx context.Context, uuid string) error {
	answers, err := v.askOtherHosts(ctx, uuid, func(peers.Host) bool { return true })
	if err != nil {
		return err
	}
	homes := slices.DeleteFunc(answers, func(a ownership.Answer) bool { return a.Value == nil })
	if len(homes) > 0 {
		return movedTo(homes)
	}
	return problem.Of(problem.LocationUnknown, "another copy of the Machine is migrating the VM").Fix("let its manager finish that")
}

func isRunningThere(a ownership.Answer) bool { return a.Value != nil && a.Value.Active() }

var errNoLibvirtHost = errors.New("which this namespace has no LibvirtHost for")

// hasLeftForUnknownHost reports whether an error of checkOtherHosts means that the guest has been migrated to where the
// Machine cannot follow it.
func (v *VM) hasLeftForUnknownHost(local hypervisor.Domain, err error) bool {
	isUnknown := problem.ReasonOf(err) == problem.LocationUnknown
	return errors.Is(err, errNoLibvirtHost) || (isUnknown && v.hasDeparted(local.UUID, &local))
}

// movedTo prefers a host that runs the domain, and of those, one that the Machine may use.
func movedTo(answers []ownership.Answer) error {
	if slices.ContainsFunc(answers, isRunningThere) {
		answers = slices.DeleteFunc(answers, func(a ownership.Answer) bool { return !isRunningThere(a) })
	}
	if i := slices.IndexFunc(answers, func(a ownership.Answer) bool { return a.Ref != nil }); i >= 0 {
		return &ownership.MovedError{To: *answers[i].Ref}
	}
	return problem.Of(problem.LocationUnknown, "the VM is now on host %s, %w", answers[0].Name, errNoLibvirtHost).
		Fix("add one, or migrate the VM back")
}

// hasJustFollowed reports whether the domain was last seen on another host. This host's definition may
// then be older than the Machine, and not list it as a holder.
func (v *VM) hasJustFollowed() bool {
	last := v.Env.Location.Ref()
	return last != nil && !ownership.SameRef(*last, v.Env.Home)
}
