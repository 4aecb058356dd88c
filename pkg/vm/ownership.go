package vm

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// ownedDomain is a domain that is proven to belong to this Machine, with its ownership metadata.
type ownedDomain struct {
	hypervisor.Domain
	meta *Mark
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
	toDelete
)

// find returns our domain, and takes it over or joins its holders if there is proof that it is this
// Machine's. Otherwise it returns:
//   - ErrGone, if no known host has it;
//   - a MovedError, if another host has it;
//   - errNotOwned, if someone else's domain has its name or UUID;
//   - a problem, if where it is cannot be told yet.
func (v *VM) find(ctx context.Context, why purpose) (ownedDomain, error) {
	domain, err := v.lookUpDomain(ctx, why)
	if err != nil {
		return ownedDomain{}, err
	}
	found, err := v.verifyOwnership(ctx, domain, why)
	if err == nil {
		err = v.recordLocation(ctx, domain)
	}
	if err == nil && found.meta.Provisioned && !found.Active() {
		err = v.checkOtherHosts(ctx, domain.UUID, &domain, why)
	}
	if err == nil {
		err = v.save(ctx, &found.meta.Resources)
	}
	return found, err
}

func (v *VM) lookUpDomain(ctx context.Context, why purpose) (hypervisor.Domain, error) {
	evidence, byUUID := v.Evidence, v.Client.Domain
	switch why {
	case toObserve:
		byUUID = v.View.Domain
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
		if domain, err = v.Client.Domain(ctx, domain.UUID); err == nil {
			meta, stale, err = v.desiredMetadata(domain, why)
		}
	}
	switch {
	case err != nil:
	case meta == nil:
		meta, err = v.takeOver(ctx, domain, why)
	case stale:
		err = v.writeMetadata(ctx, meta)
	}
	return ownedDomain{domain, meta}, err
}

// desiredMetadata returns what the domain's metadata should be, or nil if the domain has none. stale
// reports whether that differs from what the host has.
func (v *VM) desiredMetadata(domain hypervisor.Domain, why purpose) (_ *Mark, stale bool, _ error) {
	meta, err := MarkOf(domain)
	switch {
	case err != nil && domain.UUID != v.UID && domain.UUID != v.DomainUUID():
		return nil, false, problem.Of(problem.NameClash, "domain %q has ownership metadata from another release, so %w", domain.Name, errNotOwned).
			Fix("use another name")
	case err != nil || meta == nil:
		return nil, false, err
	case meta.AllHolders().Has(v.UID):
	case why == toDelete && v.recordedUUID() == domain.UUID && v.Resources.MachineUID == v.UID && !v.hasJustFollowed():
		// Our status says that we held this VM, and its metadata no longer does.
		return nil, false, errWithdrawn
	case !v.isCopyOf(meta, why):
		return nil, false, problem.Of(problem.NameClash, "domain %q belongs to another Machine (%s/%s of cluster %q), so %w", domain.Name, meta.Namespace, meta.Name, meta.Cluster, errNotOwned).
			Fix("use another name")
	}
	before := *meta
	me := ownership.Holder{Installation: v.Owner.Installation, Namespace: v.Owner.Namespace, UID: v.UID, ClusterUID: v.Owner.ClusterUID}
	meta.setHolders(meta.AllHolders().Renew(me, time.Now(), v.holderTimeout()))
	// Metadata has no compare-and-swap, so a holder that joined may have written older flags back.
	if domain.Active() || v.ProviderUUID != "" {
		meta.Provisioned, meta.NeverStarted = true, false
	}
	meta.Migrated = meta.Migrated || slices.ContainsFunc(v.Env.Location.Hosts(), func(h ownership.Host) bool { return !ownership.SameRef(h.HostReference, v.Env.Home) })
	return meta, !reflect.DeepEqual(&before, meta), nil
}

// isCopyOf reports whether this Machine is a copy, with a new UID, of the one that the metadata names, as
// after a restore from a backup. It may have been restored into any namespace or Kubernetes cluster.
func (v *VM) isCopyOf(meta *Mark, why purpose) bool {
	uuid := meta.DomainUUID
	pointsAtIt := v.ProviderUUID == uuid || v.Env.Location.DomainUUID == uuid || (v.Adopt == uuid && why != toDelete)
	return pointsAtIt && meta.Kind == v.Owner.Kind && meta.Cluster == v.Owner.Cluster && meta.Name == v.Owner.Name
}

// KeepHold is all that a paused Machine does: if a copy has asked who else holds the VM, it answers, even if it has just
// been moved and is no holder yet. Otherwise the copy would become the sole holder, and deleting that would destroy the VM.
// A copy asks on the host that the VM is on, so KeepHold returns a MovedError if the VM has been migrated.
func (v *VM) KeepHold(ctx context.Context) error {
	uuid := cmp.Or(v.DomainUUID(), v.Env.Location.DomainUUID, v.UID)
	domain, err := v.View.Domain(ctx, uuid)
	if isNotFound(err) {
		return v.confirmGone(ctx, uuid, toObserve)
	}
	meta, _ := MarkOf(domain)
	if err != nil || meta == nil {
		return err
	}
	if slices.ContainsFunc(meta.Holders, func(h ownership.Holder) bool { return h.Asked != 0 }) {
		_, err = v.verifyOwnership(ctx, domain, toObserve)
	}
	if err == nil && meta.Provisioned && !domain.Active() {
		err = v.checkOtherHosts(ctx, uuid, &domain, toObserve)
	}
	return err
}

func (v *VM) holderTimeout() time.Duration {
	return cmp.Or(v.Env.HolderTimeout, ownership.DefaultHolderTimeout)
}

// otherHolders returns the copies of this Machine that hold the VM too.
func (v *VM) otherHolders(domain ownedDomain) ownership.Holders {
	return domain.meta.AllHolders().Without(v.UID)
}

func (v *VM) waitForHolder(other ownership.Holder) error {
	return problem.New(problem.WaitingForHolder, "%s holds this VM too: waiting up to %s to see whether its manager is running", other, v.holderTimeout())
}

// withdraw removes this Machine from the holders, and leaves the VM to the others.
func (v *VM) withdraw(ctx context.Context, domain ownedDomain) error {
	others := v.otherHolders(domain)
	live, found := others.Live()
	if !found {
		return v.waitForHolder(others[0])
	}
	domain.meta.setHolders(others)
	if err := v.writeMetadata(ctx, domain.meta); err != nil {
		return err
	}
	v.withdrawn = true
	v.warn("The VM, its volumes and its addresses are kept, because %s holds it too", live)
	return nil
}
