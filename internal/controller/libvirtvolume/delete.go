package libvirtvolume

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// isBeingDestroyed reports whether the object is being deleted together with its data.
func (p *pass) isBeingDestroyed() bool {
	return p.object.DeletionTimestamp != nil && p.object.MayDeleteData()
}

// mayLetGo reports whether a deleted object can go without a look at any host.
func (p *pass) mayLetGo() bool {
	return p.record().ID == "" || p.object.Annotations[v1beta1.ReleaseAnnotation] == "true" ||
		!controllerutil.ContainsFinalizer(p.object, v1beta1.VolumeFinalizer)
}

// hasNoData reports whether the volume was never complete, or is being destroyed already.
func (p *pass) hasNoData() bool {
	return p.isChecked() && (p.isUnfinished() || (p.record().Current == nil && p.object.MayDeleteData()))
}

// isLostWithHost reports whether the volume cannot be held because its host has been found dead.
func (p *pass) isLostWithHost(holdErr error) bool {
	return problem.ReasonOf(holdErr) == problem.HostUnreachable && p.isDead(p.record().Current.Host)
}

func (p *pass) removeFinalizer(ctx context.Context) error {
	return client.IgnoreNotFound(p.change(ctx, func(v *v1beta1.LibvirtVolume) {
		controllerutil.RemoveFinalizer(v, v1beta1.VolumeFinalizer)
	}))
}

func (p *pass) awaitDecision() error {
	return problem.Of(problem.WaitingForDecision, "the LibvirtVolume was deleted, and its data is kept").
		Fix("annotate it with %s=%s to delete the data, or with %s=true to leave the files in their pool",
			v1beta1.DeleteDataAnnotation, p.object.UID, v1beta1.ReleaseAnnotation)
}

// destroy removes every copy of a detached volume, and then lets the object go.
func (p *pass) destroy(ctx context.Context) error {
	if p.held != nil {
		if err := p.ensureUnused(ctx, p.held.Copy, ""); err != nil {
			return err
		}
	}
	err := p.change(ctx, func(v *v1beta1.LibvirtVolume) {
		current := v.Spec.Record.Current
		if current == nil {
			return
		}
		if p.held != nil {
			current.Host = p.held.Host
		}
		// An unfinished volume needs nobody's word.
		metav1.SetMetaDataAnnotation(&v.ObjectMeta, v1beta1.DeleteDataAnnotation, string(v.UID))
		v.Spec.Record.Current, v.Spec.Record.Others = nil, append(v.Spec.Record.Others, *current)
	})
	if err != nil {
		return err
	}
	if err := p.removeOthers(ctx); err != nil {
		return err
	}
	return p.removeFinalizer(ctx)
}

// removeOthers removes the copies that are not current, and returns the first problem. Unless the volume is being
// destroyed, it does nothing without a current copy in sight.
func (p *pass) removeOthers(ctx context.Context) (first error) {
	if p.held == nil && p.record().Current != nil {
		return nil
	}
	var kept []v1beta1.VolumeCopy
	for _, other := range p.record().Others {
		if err := p.removeOther(ctx, other); err != nil {
			kept = append(kept, other)
			first = cmp.Or(first, err)
		}
	}
	err := p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) { record.Others = kept })
	return cmp.Or(first, err)
}

func (p *pass) removeOther(ctx context.Context, other v1beta1.VolumeCopy) error {
	site, err := p.open(ctx, other.Host)
	if err != nil && p.isGivenUp(other.Host) {
		p.warn(engine.ReasonLeftBehind,
			fmt.Sprintf("Host %s is gone, so its copy %d of the volume stays, if it has one", other.Host, other.Number))
		return nil
	}
	if err != nil {
		return err
	}
	c := p.copyAt(site, other.Number)
	listing, err := c.Look(ctx)
	current := p.record().Current
	switch {
	case err != nil:
		return err
	case listing.HasOtherHolder(p.me) && (current == nil || other.Number >= current.Number || other.Marker != ""):
		return volume.OnHost(other.Host, volume.ErrHeldByOther)
	case current != nil && (other.Number == current.Number || (listing.IsComplete() && other.Number > current.Number)):
		p.memory.hasSurveyed = false
		return fmt.Errorf("host %s has a copy that is no older than the recorded one", other.Host)
	}
	if listing.HasData {
		if err := p.ensureUnused(ctx, c, ""); err != nil {
			return err
		}
	}
	return p.remove(ctx, c, listing)
}

// isGivenUp reports whether nothing waits any longer for a host that does not answer.
func (p *pass) isGivenUp(name string) bool {
	host := p.hostNamed(name)
	return host == nil || (p.isDead(name) && (host.DeletionTimestamp != nil || p.isBeingDestroyed()))
}

func (p *pass) remove(ctx context.Context, c volume.Copy, listing volume.Listing) error {
	known, err := p.Engine.KnownHosts(ctx, p.object.Namespace)
	if err != nil {
		return err
	}
	living := slices.DeleteFunc(known, func(host peers.Host) bool { return p.isDead(host.Name) })
	return c.Remove(ctx, listing, &p.users, living)
}
