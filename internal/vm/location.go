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
	if err := v.checkHypervisor(here); err != nil && !domain.Active() && slices.ContainsFunc(v.Env.Location.FormerHosts, isHere) {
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
	return problem.Of(problem.HostUnreachable, "cannot reach host %s, since %w (UUID %s, not %s)", ownership.NameOf(here.HostReference), ownership.ErrOtherHypervisor, here.UUID, was.UUID).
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

// search describes a search of the other hosts for a domain. local is the stopped domain on this host, or
// nil if this host does not have it.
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
		// Stopped guests are common, so observing one must not cost a call to every host.
		return why != toObserve || local == nil || s.departed || peer.HasSeen(uuid)
	})
	if err != nil {
		return err
	}
	if slices.ContainsFunc(answers, isRunningThere) {
		return movedTo(answers)
	}
	if s.departed {
		next := v.Env.Location
		next.Migration = ownership.Departed
		if err := v.saveLocation(ctx, next); err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(answers, s.mayBeRunningThere); i >= 0 {
		return problem.Of(problem.LocationUnknown, "the VM does not run on its host, and host %s, which may run it, cannot be reached", answers[i].Name).
			Fix("bring that host back, or delete its LibvirtHost")
	}
	if newLocations := slices.DeleteFunc(answers, func(a peerDomain) bool { return !s.isNewLocation(a) }); len(newLocations) > 0 {
		return movedTo(newLocations)
	}
	if s.departed && v.Env.Decisions.Removed != uuid {
		return problem.Of(problem.LocationUnknown, "the VM was migrated to a host that is not known").Fix("%s", v.whereIsItRemedy(uuid))
	}
	return nil
}

type peerDomain = peers.Answer[*hypervisor.Domain]

func (v *VM) askOtherHosts(ctx context.Context, uuid string, match func(peers.Host) bool) ([]peerDomain, error) {
	hosts, err := v.peers(ctx)
	if hosts = slices.DeleteFunc(hosts, func(h peers.Host) bool { return !match(h) }); err != nil || len(hosts) == 0 {
		return nil, err
	}
	here, err := v.currentHost(ctx)
	if err != nil {
		return nil, err
	}
	return peers.FindDomain(ctx, hosts, here.UUID, uuid), ctx.Err()
}

func isRunningThere(a peerDomain) bool { return a.Value != nil && a.Value.Active() }

// movedTo prefers a host that runs the domain, and of those, one that the Machine may use.
func movedTo(answers []peerDomain) error {
	if slices.ContainsFunc(answers, isRunningThere) {
		answers = slices.DeleteFunc(answers, func(a peerDomain) bool { return !isRunningThere(a) })
	}
	if i := slices.IndexFunc(answers, func(a peerDomain) bool { return a.Ref != nil }); i >= 0 {
		return &ownership.MovedError{To: *answers[i].Ref}
	}
	return problem.Of(problem.LocationUnknown, "the VM is now on host %s, which this namespace has no LibvirtHost for", answers[0].Name).
		Fix("add one, or migrate the VM back")
}

// mayBeRunningThere reports whether a host has not answered, and may run the domain.
func (s search) mayBeRunningThere(a peerDomain) bool {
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
		// libvirt knows why the guest stopped, so it last ran here.
		return false
	default:
		// After a power cut, guests must start even if another host stays down. A delete can wait for that
		// host.
		return seen || (a.Required && (hadIt || s.why.destroys()))
	}
}

// isNewLocation reports whether another host's stopped domain should count as the VM from now on.
func (s search) isNewLocation(a peerDomain) bool {
	switch {
	case a.Value == nil:
		return false
	case !s.departed && s.local == nil:
		return true
	case !s.departed:
		// If this host has restarted, it has forgotten the migration. A stop reason on the other host
		// shows that the guest ran there. If that host has restarted too, only its metadata shows it.
		ranThere := a.Value.Cause != "" || (wasMigrated(*a.Value) && !wasMigrated(*s.local))
		return s.local.Cause == "" && ranThere && a.Value.Cause != hypervisor.CauseMigration
	default:
		// The guest must have run there after it left this host. Otherwise that is an old definition.
		return a.Value.Cause != hypervisor.CauseMigration && (a.Value.Cause != "" || !s.location.WasOn(a.Ref))
	}
}

func wasMigrated(domain hypervisor.Domain) bool {
	meta, _ := ownership.MetadataOf(domain)
	return meta != nil && meta.Migrated
}

// hasJustFollowed reports whether the domain was last seen on another host. This host's definition may
// then be older than the Machine, and not list it as a holder.
func (v *VM) hasJustFollowed() bool {
	last := v.Env.Location.Ref()
	return last != nil && !ownership.SameRef(*last, v.Env.Home)
}
