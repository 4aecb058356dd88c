package vm

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// ownedDomain is a domain that is proven to belong to this Machine, with its ownership metadata.
type ownedDomain struct {
	hypervisor.Domain
	meta *ownership.Metadata
}

// errNotOwned is wrapped by every clash with a domain that is someone else's.
var errNotOwned = errors.New("it is left alone")

// errWithdrawn means that a Machine which is being deleted no longer holds its VM.
var errWithdrawn = errors.New("another copy of the Machine holds the VM")

// purpose is why a domain is looked up. The more harm a mistake would do, the more proof is needed.
type purpose int

const (
	toObserve purpose = iota
	toStart
	// toRollBack needs the same proof as toDelete, but the Machine itself stays.
	toRollBack
	toDelete
)

// destroys reports whether the lookup is for a step that cannot be undone.
func (p purpose) destroys() bool { return p == toRollBack || p == toDelete }

// acquire makes sure that this Machine holds its domain, and records where that is. It adopts the domain or joins its
// holders if there is proof that it is this Machine's. Otherwise it returns:
//   - ErrGone, if it has been removed;
//   - a MovedError, if another host has it;
//   - errNotOwned, if someone else's domain has its name or UUID;
//   - a problem, if where it is cannot be told yet.
func (v *VM) acquire(ctx context.Context, why purpose) (ownedDomain, error) {
	domain, err := v.lookUpDomain(ctx, why)
	if err != nil {
		return ownedDomain{}, err
	}
	if domain.UUID == v.domainUUID() && ownership.RoleOf(domain) != "" {
		return ownedDomain{}, v.whereIsTheVM(ctx, domain.UUID)
	}
	found, err := v.verifyOwnership(ctx, domain, why)
	if err != nil {
		return ownedDomain{}, err
	}
	if err := v.recordLocation(ctx, found.Domain); err != nil {
		return ownedDomain{}, err
	}
	if found.meta.Provisioned && !found.Active() {
		if err := v.checkOtherHosts(ctx, found.UUID, &found.Domain, why); err != nil {
			if why == toObserve && v.hasLeftForUnknownHost(found.Domain, err) {
				v.keepOldDefinitionOff(ctx, found.UUID)
			}
			return ownedDomain{}, err
		}
		if err := v.checkStoppedGuest(ctx, found.Domain, why); err != nil {
			return ownedDomain{}, err
		}
	}
	return found, v.save(ctx, &found.meta.Resources)
}

func (v *VM) lookUpDomain(ctx context.Context, why purpose) (hypervisor.Domain, error) {
	evidence, byUUID := v.Evidence, v.Client.Domain
	switch why {
	case toObserve:
		byUUID = v.Cache.Domain
	case toDelete:
		// A Machine that has not adopted its domain by now never will.
		evidence.Adopt = ""
	}
	if uuid := cmp.Or(evidence.DomainUUID(), v.Env.Location.DomainUUID); uuid != "" {
		domain, err := byUUID(ctx, uuid)
		if !isNotFound(err) {
			return domain, err
		}
		if err := v.confirmGone(ctx, uuid, why); err != nil {
			return domain, err
		}
		if v.ProviderUUID != "" {
			return domain, ErrGone
		}
	}
	domain, err := v.Client.DomainByName(ctx, v.Owner.Name)
	if isNotFound(err) {
		err = ErrGone
	}
	return domain, err
}

// DomainUUID returns the domain that the evidence points to, or "".
func (e Evidence) DomainUUID() string {
	return cmp.Or(e.ProviderUUID, e.recordedUUID(), e.InstanceID, e.Adopt)
}

func (e Evidence) recordedUUID() string {
	if e.Resources == nil {
		return ""
	}
	return e.Resources.DomainUUID
}

// verifyOwnership checks that the domain is ours, and writes or updates its metadata as needed.
func (v *VM) verifyOwnership(ctx context.Context, domain hypervisor.Domain, why purpose) (ownedDomain, error) {
	meta, stale, err := v.desiredMetadata(domain, why)
	// Read from the host before writing, because a write based on the cache could undo another holder's.
	if err == nil && (meta == nil || stale) && why == toObserve {
		domain, err = v.Client.Domain(ctx, domain.UUID)
		if err == nil {
			meta, stale, err = v.desiredMetadata(domain, why)
		}
	}
	switch {
	case err != nil:
	case meta == nil:
		meta, err = v.adopt(ctx, domain, why)
	case stale:
		err = v.writeHolders(ctx, meta)
	}
	if err != nil {
		return ownedDomain{}, err
	}
	v.Env.Witness.SawDomain()
	return ownedDomain{domain, meta}, v.recordHolders(ctx, meta)
}

// desiredMetadata returns what the domain's metadata should be, or nil if the domain has none. stale
// reports whether that differs from what the host has.
func (v *VM) desiredMetadata(domain hypervisor.Domain, why purpose) (_ *ownership.Metadata, stale bool, _ error) {
	meta, err := ownership.MetadataOf(domain)
	isOnlyNamesake := domain.UUID != v.UID && domain.UUID != v.DomainUUID()
	if err != nil && isOnlyNamesake {
		return nil, false, problem.Of(problem.NameClash,
			"domain %q has ownership metadata from another release, so %w", domain.Name, errNotOwned).
			Fix("use another name")
	}
	if err != nil || meta == nil {
		return nil, false, err
	}
	if err := v.checkMayHold(domain, meta, why); err != nil {
		return nil, false, err
	}

	before := *meta
	meta.SetHolders(v.renewHolders(meta.AllHolders(), why))
	if why == toObserve {
		meta.SpecSums = cmp.Or(meta.SpecSums, v.SpecSums)
	}
	// Metadata has no compare-and-swap, so a holder that joined may have written older flags back.
	if domain.Active() || v.ProviderUUID != "" {
		meta.Provisioned = true
		meta.NeverStarted = false
	}
	isOtherHost := func(h ownership.Host) bool { return !ownership.SameRef(h.HostReference, v.Env.Home) }
	if slices.ContainsFunc(v.Env.Location.Hosts(), isOtherHost) {
		meta.Migrated = true
	}
	return meta, !reflect.DeepEqual(&before, meta), nil
}

// checkMayHold fails unless this Machine is one of a VM's holders, or may become one.
func (v *VM) checkMayHold(domain hypervisor.Domain, meta *ownership.Metadata, why purpose) error {
	hasHeldIt := v.recordedUUID() == domain.UUID && v.Resources.MachineUID == v.UID
	switch {
	case meta.AllHolders().Has(v.UID):
		return nil
	case hasHeldIt && why.destroys() && !v.hasJustFollowed():
		return errWithdrawn
	case v.isCopyOf(meta, why):
		return nil
	default:
		return problem.Of(problem.NameClash, "domain %q belongs to another Machine (%s/%s of cluster %q), so %w",
			domain.Name, meta.Namespace, meta.Name, meta.Cluster, errNotOwned).Fix("use another name")
	}
}

// isCopyOf reports whether this Machine is a copy, with a new UID, of the one that the metadata names, as
// after a restore from a backup. It may have been restored into any namespace or Kubernetes cluster.
func (v *VM) isCopyOf(meta *ownership.Metadata, why purpose) bool {
	uuid := meta.DomainUUID
	pointsAtIt := v.ProviderUUID == uuid || v.Env.Location.DomainUUID == uuid || (v.Adopt == uuid && !why.destroys())
	return pointsAtIt && meta.Kind == v.Owner.Kind && meta.Cluster == v.Owner.Cluster && meta.Name == v.Owner.Name
}
