package libvirtvolume

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// moveTo makes the current copy one that a host has.
func (p *pass) moveTo(ctx context.Context, host string) error {
	if host == p.held.Host {
		return p.rehome(ctx, p.held)
	}
	if p.record().User.AttachedOn != host {
		if err := p.checkSelected(p.hostNamed(host)); err != nil {
			return volume.OnHost(host, err)
		}
	}
	site, err := p.open(ctx, host)
	if err != nil {
		return err
	}
	there, err := p.sharedAt(ctx, site)
	switch {
	case err != nil:
		return err
	case there != nil:
		return p.rehome(ctx, there)
	default:
		return p.copyTo(ctx, site)
	}
}

// leaveHostIfAsked moves a detached volume off a host that is being drained. It waits until the host's Machines have
// gone, since their pods take most volumes along. A host that is only deleted or retired gives up what needs no copy.
func (p *pass) leaveHostIfAsked(ctx context.Context) error {
	current := p.record().Current
	host := p.hostNamed(current.Host)
	isDrained := p.Fleet.IsDrainedOfMachines(p.keyOf(current.Host))
	if !isDrained && host != nil && host.DeletionTimestamp == nil && !host.Spec.Retired {
		return nil
	}
	others := without(p.destinations(current.SharedWith...), current.Host)
	var shared *volume.Held
	_, err := p.firstThatFits(ctx, others, func(site volume.Site) (err error) {
		shared, err = p.sharedAt(ctx, site)
		if shared == nil {
			return cmp.Or(err, errNotShared)
		}
		return nil
	})
	switch {
	case err == nil:
		return p.rehome(ctx, shared)
	case !isDrained:
		return nil
	}
	site, err := p.firstThatFits(ctx, others, func(site volume.Site) error { return p.checkFits(ctx, site) })
	if err != nil {
		return err
	}
	if !p.drainCopies.TryAcquire(1) {
		return errQueued
	}
	defer p.drainCopies.Release(1)
	return p.copyTo(ctx, site)
}

func without(hosts []string, host string) []string {
	return slices.DeleteFunc(hosts, func(name string) bool { return name == host })
}

var errNotShared = errors.New("the host does not see the volume's files")

// sharedAt returns the current copy as another host has it, or nil unless those are the very same files.
func (p *pass) sharedAt(ctx context.Context, site volume.Site) (*volume.Held, error) {
	there, err := p.held.SeenFrom(ctx, site, p.me)
	if there == nil {
		return nil, err
	}
	// The timestamps of a file that a guest has differ at each read.
	isSameData := p.record().User.AttachedOn != "" || there.Data.Stat == p.held.Data.Stat
	if isSameData && slices.Contains(p.record().Current.Hosts(), site.Host) {
		return there, nil
	}
	// A clone of the pool's disk has the same timestamps, but lacks a new file.
	probe, err := p.addCopy(ctx, site)
	if err != nil {
		return nil, err
	}
	if err := probe.CreateProbe(ctx); err != nil {
		return nil, err
	}
	listing, err := p.copyAt(p.held.Site, probe.Number).Look(ctx)
	if !listing.HasData {
		return nil, err
	}
	return there, nil
}

// rehome records that the current copy is reached through a host that sees it.
func (p *pass) rehome(ctx context.Context, there *volume.Held) error {
	err := p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) {
		record.Current.SharedWith = without(record.Current.Hosts(), there.Host)
		record.Current.Host = there.Host
	})
	if err == nil {
		p.held = there
	}
	return err
}

// addCopy records a copy that does not exist yet. It is removed again unless it becomes the current one.
func (p *pass) addCopy(ctx context.Context, site volume.Site) (volume.Copy, error) {
	err := p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) {
		record.LastNumber = max(record.LastNumber, record.Current.Number) + 1
		record.Others = append(record.Others, v1beta1.VolumeCopy{Host: site.Host, Number: record.LastNumber})
	})
	return p.copyAt(site, p.record().LastNumber), err
}

func (p *pass) checkFits(ctx context.Context, site volume.Site) error {
	if site.IsBlock() != p.held.IsBlock() {
		return problem.Of(problem.PoolUnavailable, "pool %q has the type %s on host %s, and %s on host %s",
			site.Pool.Name, p.held.Pool.Type, p.held.Host, site.Pool.Type, site.Host).Fix("give directories and volume groups different names")
	}
	return site.CheckSpace(ctx, site.SpaceFor(p.held.Data, uint64(p.record().GrantedBytes)))
}

// copyTo replaces the current copy with a new one in a pool.
func (p *pass) copyTo(ctx context.Context, site volume.Site) error {
	source := p.held.Copy
	// An earlier attempt may have left a copy there.
	p.cleanUpErr = p.removeOthers(ctx)
	if p.cleanUpErr != nil && slices.ContainsFunc(p.record().Others, func(c v1beta1.VolumeCopy) bool {
		return c.Host == site.Host && c.Number > source.Number
	}) {
		return p.cleanUpErr
	}
	if err := p.ensureUnused(ctx, source, ""); err != nil {
		return err
	}
	if err := p.checkFits(ctx, site); err != nil {
		return err
	}
	if !p.copies.TryAcquire(1) {
		return errQueued
	}
	defer p.copies.Release(1)
	incoming, err := p.addCopy(ctx, site)
	if err != nil {
		return err
	}
	what := fmt.Sprintf("copying the volume from host %s to host %s", source.Host, site.Host)
	size := uint64(p.record().GrantedBytes)
	err = p.runLong(ctx, what, func(ctx context.Context, progress *volume.Progress) error {
		return incoming.Disk().FillFrom(ctx, source.Disk(), size, progress)
	})
	if err != nil {
		return err
	}
	return p.switchTo(ctx, incoming)
}

// switchTo makes a verified copy the current one.
func (p *pass) switchTo(ctx context.Context, incoming volume.Copy) error {
	source := p.held.Copy
	if err := p.ensureUnused(ctx, source, ""); err != nil {
		return err
	}
	if _, err := source.AsHeldBy(ctx, p.me); err != nil {
		return err
	}
	return p.makeCurrent(ctx, incoming)
}

// makeCurrent records a complete copy in place of the current one, and marks it.
func (p *pass) makeCurrent(ctx context.Context, incoming volume.Copy) error {
	original := *p.record().Current
	original.SharedWith = nil
	if p.held != nil {
		original.Host = p.held.Host
	}
	// A write that seems to fail may have been stored, so from here on neither copy is known to be current.
	p.held = nil
	err := p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) {
		isIncoming := func(c v1beta1.VolumeCopy) bool { return c.Number == incoming.Number }
		record.Others = slices.DeleteFunc(record.Others, isIncoming)
		record.Others = append(record.Others, original)
		record.Current = &v1beta1.VolumeCopy{Host: incoming.Host, Number: incoming.Number}
	})
	if err != nil {
		return err
	}
	if err := p.finish(ctx, incoming); err != nil {
		return err
	}
	kube.Emit(p.Recorder, p.object, problem.Event{
		Reason: "Copied", Message: fmt.Sprintf("Copied the volume from host %s to host %s", original.Host, incoming.Host),
	})
	return nil
}
