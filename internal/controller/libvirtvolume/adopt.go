package libvirtvolume

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// found is a copy that a host has.
type found struct {
	volume.Copy
	volume.Listing
}

type lister func(site volume.Site, ctx context.Context, id string) (map[int32]volume.Listing, error)

// survey returns the volume's copies on the hosts that answer, and the problem of the first that should have.
func (p *pass) survey(ctx context.Context, list lister) (all []found, silent error) {
	id := p.record().ID
	for _, answer := range askSites(ctx, p, func(ctx context.Context, site volume.Site) (here []found, _ error) {
		listings, err := list(site, ctx, id)
		for _, number := range slices.Sorted(maps.Keys(listings)) {
			here = append(here, found{volume.Copy{Site: site, ID: id, Number: number}, listings[number]})
		}
		return here, err
	}) {
		all = append(all, answer.Value...)
		if answer.Err != nil && answer.Required && silent == nil {
			silent = problem.Of(problem.HostUnreachable, "host %s may have a newer copy of the volume, and cannot be asked (%w)",
				answer.Name, answer.Err).Fix("bring it back, or retire it")
		}
	}
	return all, silent
}

// newest returns the complete copy with the highest number, once for each host that has it.
func newest(all []found) (best []found) {
	for _, f := range all {
		switch {
		case !f.IsComplete():
		case len(best) == 0 || f.Number > best[0].Number:
			best = []found{f}
		case f.Number == best[0].Number:
			best = append(best, f)
		}
	}
	return best
}

// lookForNewer adopts the volume afresh if a host that answers contradicts the record.
func (p *pass) lookForNewer(ctx context.Context, list lister) error {
	all, _ := p.survey(ctx, list)
	best := newest(all)
	// A manager that was killed while it claimed the volume may have left two holders.
	isContested := func(f found) bool { return f.HasOtherHolder(p.me) }
	if len(best) == 0 || (best[0].Number <= p.record().Current.Number && !slices.ContainsFunc(best, isContested)) {
		p.memory.hasSurveyed = true
		return nil
	}
	if err := p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) { record.CheckedBy = "" }); err != nil {
		return err
	}
	return p.adopt(ctx)
}

// adopt is for an object that was moved, restored or written by hand. It writes the record anew from what the hosts
// have.
func (p *pass) adopt(ctx context.Context) error {
	force, err := p.mayTakeOver(ctx)
	if err != nil {
		return err
	}
	all, silent := p.survey(ctx, volume.Site.List)
	best := newest(all)
	if len(best) > 0 && best[0].HasOtherHolder(p.me) && !force {
		return volume.ErrHeldByOther
	}
	if silent != nil {
		return silent
	}
	current, err := p.chooseAmong(ctx, best)
	if err != nil {
		return err
	}
	users, err := p.usersOf(ctx, current.Copy)
	if err != nil {
		return err
	}
	// The claim comes before the record says that we hold the volume.
	if err := current.Claim(ctx, p.me, current.Listing, force); err != nil {
		return err
	}
	held, err := current.AsHeldBy(ctx, p.me)
	if err != nil {
		return err
	}
	sharers := p.hostsThatSee(ctx, held)
	p.memory.hasSurveyed = true
	return p.change(ctx, func(v *v1beta1.LibvirtVolume) {
		delete(v.Annotations, ownership.TakeOverAnnotation)
		recordCopies(&v.Spec.Record, held, sharers, all)
		recordUser(&v.Spec, users)
		v.Spec.Record.CheckedBy = v.UID
	})
}

// chooseAmong returns the current copy, given the newest that the hosts have.
func (p *pass) chooseAmong(ctx context.Context, best []found) (found, error) {
	recorded := ptr.Deref(p.record().Current, v1beta1.VolumeCopy{})
	if len(best) == 0 || (recorded.Marker != "" && best[0].Number < recorded.Number) {
		return found{}, p.missing()
	}
	markers := sets.New[string]()
	for _, f := range best {
		if f.Host == recorded.Host && f.Number == recorded.Number {
			return f, nil
		}
		held, err := f.AsHeldBy(ctx, f.Holders[0])
		if err != nil {
			return found{}, err
		}
		markers.Insert(held.Marker)
	}
	if markers.Len() > 1 {
		return found{}, problem.Of(problem.WaitingForDecision, "several hosts have different files named %s", best[0].Name()).
			Fix("set spec.record.current to the host that has the right one, and to the number %d", best[0].Number)
	}
	return best[0], nil
}

func recordCopies(record *v1beta1.VolumeRecord, held volume.Held, sharers []string, all []found) {
	record.Current = &v1beta1.VolumeCopy{Host: held.Host, Number: held.Number, Marker: held.Marker, SharedWith: sharers}
	record.GrantedBytes = cmp.Or(record.GrantedBytes, int64(held.Data.Capacity))
	record.Others = nil
	for _, f := range all {
		record.LastNumber = max(record.LastNumber, f.Number)
		if f.Number != held.Number {
			record.Others = append(record.Others, v1beta1.VolumeCopy{Host: f.Host, Number: f.Number})
		}
	}
}

// recordUser takes the attachment from the domains. An old request to detach says nothing about today's guest.
func recordUser(spec *v1beta1.LibvirtVolumeSpec, users []user) {
	requested := ptr.Deref(spec.Attachment, v1beta1.VolumeAttachment{})
	spec.Attachment, spec.Record.User.AttachedOn = nil, ""
	for _, u := range users {
		isCandidate := u.Active() || (u.UUID == requested.DomainUUID && spec.Attachment == nil)
		if !u.isOurs() || !isCandidate {
			continue
		}
		spec.Attachment = &v1beta1.VolumeAttachment{DomainUUID: u.UUID, Goal: v1beta1.Attach, Adopted: true}
		if u.UUID == requested.DomainUUID {
			spec.Attachment.Node = requested.Node
		}
		spec.Record.User.DomainUUID, spec.Record.User.AttachedOn = u.UUID, u.host.Name
	}
}

// mayTakeOver reports whether a person has declared the other holder gone, and no Machine's VM shows that it is not. A
// request that is refused is removed, or it would take effect when those Machines are deleted.
func (p *pass) mayTakeOver(ctx context.Context) (bool, error) {
	if p.object.Annotations[ownership.TakeOverAnnotation] != string(p.object.UID) {
		return false, nil
	}
	machines, err := p.Engine.MachinesIn(ctx, p.machineKind(), p.object.Namespace)
	if err != nil {
		return false, err
	}
	machines = slices.DeleteFunc(machines, func(m engine.Machine) bool { return !p.isOfCluster(&m) })
	isUndecided := func(m engine.Machine) bool {
		return m.Resources == nil || (m.Location.Shared && m.Location.TakeOver.IsOpen(m.Decisions.TakeOver))
	}
	if slices.ContainsFunc(machines, isUndecided) {
		return false, nil
	}
	i := slices.IndexFunc(machines, func(m engine.Machine) bool { return m.Location.Shared })
	if i < 0 {
		return true, nil
	}
	p.warn("TakeOverRefused", "Not taken over, because another cluster still holds the VM of Machine "+machines[i].Name)
	return false, p.change(ctx, func(v *v1beta1.LibvirtVolume) { delete(v.Annotations, ownership.TakeOverAnnotation) })
}
