package libvirtvolume

import (
	"context"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// hold finds the current copy with our marker, and sets held. It finishes a copy that has none yet.
func (p *pass) hold(ctx context.Context) error {
	var err error
	switch {
	case p.record().ID == "":
		err = p.place(ctx)
	case !p.isChecked() || p.record().Current == nil:
		err = p.adopt(ctx)
	case !p.memory.hasSurveyed:
		err = p.lookForNewer(ctx, volume.Site.ListCached)
	}
	if err != nil {
		return err
	}
	err = p.holdRecorded(ctx)
	switch problem.ReasonOf(err) {
	case problem.VolumeMissing:
		// The record may be from before a restore of etcd.
		if err := p.lookForNewer(ctx, volume.Site.List); err != nil {
			return err
		}
		return p.holdRecorded(ctx)
	case problem.HostUnreachable:
		return p.holdThroughSharer(ctx, err)
	default:
		return err
	}
}

func (p *pass) holdRecorded(ctx context.Context) error {
	recorded := p.record().Current
	site, err := p.open(ctx, recorded.Host)
	if problem.ReasonOf(err) == problem.HostUnreachable {
		return problem.Of(problem.HostUnreachable, "the volume waits for its data, because %w", err).Fix("bring that host back")
	}
	if err != nil {
		return err
	}
	current := p.copyAt(site, recorded.Number)
	if recorded.Marker == "" {
		return p.finish(ctx, current)
	}
	held, err := current.AsHeldBy(ctx, p.me)
	if err == nil && held.Marker == recorded.Marker {
		p.held = &held
		return nil
	}
	listing, err := current.Look(ctx)
	if err != nil {
		return err
	}
	if !listing.IsComplete() {
		return p.missing()
	}
	return p.claim(ctx, current, listing)
}

func (p *pass) missing() error {
	const fix = "if a pool is not mounted, mount it; " +
		"if the data is gone for good, delete the claim, and annotate the LibvirtVolume with %s=true"
	current, pool := p.record().Current, p.object.Spec.PoolName
	if current == nil {
		return problem.Of(problem.VolumeMissing, "no host has the volume in its pool %q", pool).Fix(fix, v1beta1.ReleaseAnnotation)
	}
	file := volumeid.File{ID: p.record().ID, Number: current.Number}
	return problem.Of(problem.VolumeMissing, "pool %q on host %s lacks %s or its marker, and a volume is never created again",
		pool, current.Host, file.Name()).Fix(fix, v1beta1.ReleaseAnnotation)
}

// finish marks a copy that is recorded as current. It creates the first copy, whereas any later one has been verified.
func (p *pass) finish(ctx context.Context, current volume.Copy) error {
	listing, err := current.Look(ctx)
	switch {
	case err != nil:
	case listing.IsComplete():
	case p.isUnfinished():
		err = p.create(ctx, current, listing)
	case !listing.HasData:
		err = p.missing()
	default:
		err = p.checkPredecessor(ctx)
	}
	if err != nil {
		return err
	}
	return p.claim(ctx, current, listing)
}

// checkPredecessor fails if another cluster has taken over the original of a new copy. One that is out of reach passes.
func (p *pass) checkPredecessor(ctx context.Context) error {
	for _, other := range p.record().Others {
		site, err := p.open(ctx, other.Host)
		if err != nil || other.Marker == "" {
			continue
		}
		if listing, _ := p.copyAt(site, other.Number).Look(ctx); listing.HasOtherHolder(p.me) {
			return volume.ErrHeldByOther
		}
	}
	return nil
}

// claim makes us the only holder of the recorded copy, and records its marker.
func (p *pass) claim(ctx context.Context, current volume.Copy, listing volume.Listing) error {
	if err := current.Claim(ctx, p.me, listing, false); err != nil {
		return err
	}
	held, err := current.AsHeldBy(ctx, p.me)
	if err != nil {
		return err
	}
	recorded := *p.record().Current
	// Only a marker that is new proves that the hosts which have it see this very pool.
	if !slices.Contains(listing.Holders, p.me) {
		recorded.SharedWith = p.hostsThatSee(ctx, held)
	}
	recorded.Marker = held.Marker
	if err := p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) { record.Current = &recorded }); err != nil {
		return err
	}
	p.held = &held
	return nil
}

// hostsThatSee names the other hosts that answer, and have a copy's marker.
func (p *pass) hostsThatSee(ctx context.Context, held volume.Held) (names []string) {
	me := p.me
	for _, answer := range askSites(ctx, p, func(ctx context.Context, site volume.Site) (bool, error) {
		if site.Host == held.Host {
			return false, nil
		}
		there, err := held.SeenFrom(ctx, site, me)
		return there != nil, err
	}) {
		if answer.Value {
			names = append(names, answer.Name)
		}
	}
	return names
}

// holdThroughSharer is for a volume whose host does not answer. It returns that problem if no other host has the files.
func (p *pass) holdThroughSharer(ctx context.Context, unreachable error) error {
	recorded := p.record().Current
	expected := volume.Held{Copy: volume.Copy{ID: p.record().ID, Number: recorded.Number}, Marker: recorded.Marker}
	for _, host := range recorded.SharedWith {
		site, err := p.open(ctx, host)
		if err != nil {
			continue
		}
		p.held, _ = expected.SeenFrom(ctx, site, p.me)
		if p.held != nil {
			return nil
		}
	}
	return unreachable
}

// giveWay leaves the volume to its holder.
func (p *pass) giveWay(ctx context.Context) error {
	if p.object.DeletionTimestamp != nil && !p.object.MayDeleteData() {
		return p.removeFinalizer(ctx)
	}
	if err := p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) { record.CheckedBy = "" }); err != nil {
		return err
	}
	return problem.Of(problem.WaitingForHolder, "%w, so nothing is changed", volume.ErrHeldByOther).
		Fix("if that is gone for good, run kubectl libvirt take-over -n %s", p.object.Namespace)
}
