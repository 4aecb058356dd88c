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

// owned is a domain that is proven ours.
type owned struct {
	hypervisor.Domain
	mark *Mark
}

// errNotOurs is wrapped by every clash with a domain that is someone else's.
var errNotOurs = errors.New("it is left alone")

// errWithdrawn means that a Machine which is being deleted no longer holds its VM.
var errWithdrawn = errors.New("another copy of the Machine holds the VM")

// purpose is why a domain is looked for. The more harm a mistake would do, the more proof is needed.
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
//   - errNotOurs, if someone else's domain has its name or UUID;
//   - a problem, if where it is cannot be told yet.
func (v *VM) find(ctx context.Context, why purpose) (owned, error) {
	domain, err := v.lookUpDomain(ctx, why)
	if err != nil {
		return owned{}, err
	}
	found, err := v.prove(ctx, domain, why)
	if err == nil {
		err = v.noteLocation(ctx, domain)
	}
	if err == nil && found.mark.Provisioned && !found.Active() {
		err = v.checkOtherHosts(ctx, domain.UUID, &domain, why)
	}
	if err == nil {
		err = v.save(ctx, &found.mark.Resources)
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
		if !missing(err) {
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
	if missing(err) {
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

// prove returns the domain as ours, and brings its metadata up to date.
func (v *VM) prove(ctx context.Context, domain hypervisor.Domain, why purpose) (owned, error) {
	mark, stale, err := v.judge(domain, why)
	// What is written must not be based on the cache, or it could undo another holder's write.
	if err == nil && (mark == nil || stale) && why == toObserve {
		if domain, err = v.Client.Domain(ctx, domain.UUID); err == nil {
			mark, stale, err = v.judge(domain, why)
		}
	}
	switch {
	case err != nil:
	case mark == nil:
		mark, err = v.takeOver(ctx, domain, why)
	case stale:
		err = v.setMark(ctx, mark)
	}
	return owned{domain, mark}, err
}

// judge returns a domain's metadata as it should be, and whether the host has something else. It is nil if there is none.
func (v *VM) judge(domain hypervisor.Domain, why purpose) (_ *Mark, stale bool, _ error) {
	mark, err := MarkOf(domain)
	switch {
	case err != nil && domain.UUID != v.UID && domain.UUID != v.DomainUUID():
		return nil, false, problem.Of(problem.NameClash, "domain %q has another release's mark, so %w", domain.Name, errNotOurs).
			Fix("use another name")
	case err != nil || mark == nil:
		return nil, false, err
	case mark.AllHolders().Has(v.UID):
	case why == toDelete && v.recordedUUID() == domain.UUID && v.Resources.MachineUID == v.UID:
		// Our status says that we held this VM, and its metadata no longer does.
		return nil, false, errWithdrawn
	case !v.isCopyOf(mark, why):
		return nil, false, problem.Of(problem.NameClash, "domain %q belongs to another Machine (%s/%s of cluster %q), so %w", domain.Name, mark.Namespace, mark.Name, mark.Cluster, errNotOurs).
			Fix("use another name")
	}
	before := *mark
	me := ownership.Holder{Installation: v.Owner.Installation, Namespace: v.Owner.Namespace, UID: v.UID}
	mark.setHolders(mark.AllHolders().Renew(me, time.Now(), v.holderTimeout()))
	// Metadata has no compare-and-swap, so a holder that joined may have written older flags back.
	if domain.Active() || v.ProviderUUID != "" {
		mark.Provisioned, mark.NeverStarted = true, false
	}
	mark.Migrated = mark.Migrated || slices.ContainsFunc(v.Env.Location.Hosts(), func(h ownership.Host) bool { return !ownership.SameRef(h.HostReference, v.Env.Home) })
	return mark, !reflect.DeepEqual(&before, mark), nil
}

// isCopyOf reports whether this Machine is the metadata's under another UID, as after a restore
// from a backup. The namespace and the cluster that it was restored into may be any.
func (v *VM) isCopyOf(mark *Mark, why purpose) bool {
	uuid := mark.DomainUUID
	pointsAtIt := v.ProviderUUID == uuid || v.Env.Location.DomainUUID == uuid || (v.Adopt == uuid && why != toDelete)
	return pointsAtIt && mark.Cluster == v.Owner.Cluster && mark.Name == v.Owner.Name
}

func (v *VM) holderTimeout() time.Duration {
	return cmp.Or(v.Env.HolderTimeout, ownership.DefaultHolderTimeout)
}

// otherHolders returns the copies of this Machine that hold the VM too.
func (v *VM) otherHolders(domain owned) ownership.Holders {
	return domain.mark.AllHolders().Without(v.UID)
}

func (v *VM) waitForHolder(other ownership.Holder) error {
	return problem.New(problem.WaitingForHolder, "%s holds this VM too: waiting up to %s to see whether its manager is running", other, v.holderTimeout())
}

// withdraw takes this Machine off the holders, and leaves the VM to the others.
func (v *VM) withdraw(ctx context.Context, domain owned) error {
	others := v.otherHolders(domain)
	live, found := others.Live()
	if !found {
		return v.waitForHolder(others[0])
	}
	domain.mark.setHolders(others)
	if err := v.setMark(ctx, domain.mark); err != nil {
		return err
	}
	v.withdrawn = true
	v.warn("The VM, its volumes and its addresses are kept, because %s holds it too", live)
	return nil
}
