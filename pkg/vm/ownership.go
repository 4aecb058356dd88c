package vm

import (
	"cmp"
	"context"
	"errors"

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

// find returns our domain, taking it over if the evidence allows. It returns
// ErrGone if there is none, and errNotOurs if someone else's is in the way.
func (v *VM) find(ctx context.Context, byUUID func(context.Context, string) (hypervisor.Domain, error)) (owned, error) {
	if uuid := v.DomainUUID(); uuid != "" {
		domain, err := byUUID(ctx, uuid)
		switch {
		case err == nil:
			return v.prove(ctx, domain)
		case !missing(err):
			return owned{}, err
		case v.ProviderUUID != "":
			return owned{}, ErrGone
		}
	}
	domain, err := v.Client.DomainByName(ctx, v.Owner.Name)
	if missing(err) {
		return owned{}, ErrGone
	}
	if err != nil {
		return owned{}, err
	}
	return v.prove(ctx, domain)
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

func (v *VM) prove(ctx context.Context, domain hypervisor.Domain) (owned, error) {
	mark, err := MarkOf(domain)
	switch {
	case err != nil && domain.UUID != v.UID && domain.UUID != v.DomainUUID():
		err = problem.New(problem.NameClash, "domain %q has another release's mark, so %w: use another name", domain.Name, errNotOurs)
	case err != nil:
		return owned{}, err
	case mark == nil:
		mark, err = v.takeOver(ctx, domain)
	case mark.MachineUID == v.UID:
	case v.isRestoredOwnerOf(mark):
		mark.Owner, mark.MachineUID = v.Owner, v.UID
		err = v.setMark(ctx, mark)
	default:
		err = problem.New(problem.NameClash, "domain %q belongs to another Machine (%s/%s of cluster %q), so %w: use another name",
			domain.Name, mark.Namespace, mark.Name, mark.Cluster, errNotOurs)
	}
	if err != nil {
		return owned{}, err
	}
	return owned{domain, mark}, v.save(ctx, &mark.Resources)
}

// isRestoredOwnerOf reports whether this Machine is the mark's under a new UID.
func (v *VM) isRestoredOwnerOf(mark *Mark) bool {
	// Having held the mark and lost it, this is the Machine that was backed up, not the copy.
	superseded := v.Resources != nil && v.Resources.MachineUID == v.UID
	same := mark.Cluster == v.Owner.Cluster && mark.Namespace == v.Owner.Namespace && mark.Name == v.Owner.Name
	return same && !superseded && (v.ProviderUUID == mark.DomainUUID || v.Adopt == mark.DomainUUID)
}
