package libvirtvolume

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

var errUserMigrates = errors.New("the volume's VM is being migrated")

// checkUserIsSettled keeps a reconcile from changing a volume that a migration is copying.
func (p *pass) checkUserIsSettled(ctx context.Context) error {
	user := p.record().User
	if user.AttachedOn == "" {
		return nil
	}
	m, err := p.machineWith(ctx, user.DomainUUID)
	if m != nil && m.Location.Move.HoldsGuest() {
		return errUserMigrates
	}
	return err
}

// carrier implements vm.VolumeCarrier.
type carrier struct {
	*reconciler
	machine engine.Machine
	// to names the LibvirtHost that the VM goes to.
	to string
}

// CarrierFor implements engine.Volumes.
func (r *reconciler) CarrierFor(m engine.Machine, host string) vm.VolumeCarrier {
	return carrier{reconciler: r, machine: m, to: host}
}

var errNotTheMachines = errors.New("it has a persistent volume that is not recorded as its own")

// withVolume takes the turn of a volume that the VM has.
func (c carrier) withVolume(ctx context.Context, handle string, use func(*pass) error) error {
	key := client.ObjectKey{Namespace: c.machine.Namespace, Name: handle}
	release, err := c.turns.take(ctx, key)
	if err != nil {
		return err
	}
	defer release()
	object := &v1beta1.LibvirtVolume{}
	if err := c.Server.Get(ctx, key, object); err != nil {
		return cmp.Or(client.IgnoreNotFound(err), errNotTheMachines)
	}
	p, err := c.newPass(ctx, object)
	if err != nil {
		return err
	}
	if p == nil || !p.isChecked() || p.record().Current == nil || p.record().User.AttachedOn == "" ||
		p.record().User.DomainUUID != c.machine.Location.DomainUUID {
		return errNotTheMachines
	}
	return use(p)
}

// openTarget holds the volume, and returns its pool on the target if it may go there.
func (c carrier) openTarget(ctx context.Context, p *pass) (volume.Site, error) {
	if err := p.hold(ctx); err != nil {
		return volume.Site{}, err
	}
	if p.checkSelected(p.hostNamed(c.to)) != nil {
		return volume.Site{}, problem.New(problem.NotMovable, "its volume %s has a hostSelector that rules the target out", p.object.Name)
	}
	return p.open(ctx, c.to)
}

func (c carrier) Check(ctx context.Context, handle string) error {
	return c.withVolume(ctx, handle, func(p *pass) error {
		site, err := c.openTarget(ctx, p)
		if err != nil || slices.Contains(p.record().Current.Hosts(), c.to) {
			return err
		}
		return p.checkFits(ctx, site)
	})
}

func (c carrier) Begin(ctx context.Context, handle string) (name string, err error) {
	err = c.withVolume(ctx, handle, func(p *pass) error {
		site, err := c.openTarget(ctx, p)
		if err != nil {
			return err
		}
		// An earlier attempt may have left a copy there. If that stays, it only takes room.
		_ = p.removeOthers(ctx)
		shared, err := p.sharedAt(ctx, site)
		if err != nil {
			return err
		}
		if shared != nil {
			name = shared.Name()
			return nil
		}
		incoming, err := p.addCopy(ctx, site)
		name = incoming.Name()
		return err
	})
	return name, err
}

func (c carrier) Finish(ctx context.Context, handle string) error {
	err := c.withVolume(ctx, handle, func(p *pass) error {
		// Its old copy is removed in that reconcile.
		defer c.queue.EnqueueAfter(client.ObjectKeyFromObject(p.object), 0)
		// The record can follow even if the host of the old copy does not answer.
		_ = p.hold(ctx)
		return p.followUser(ctx)
	})
	if errors.Is(err, errNotTheMachines) {
		return nil
	}
	return err
}

// followCarried makes the copy current that a migration has made for the VM on a host. It reports whether there is one.
func (p *pass) followCarried(ctx context.Context, host string) (bool, error) {
	isNewer := func(c v1beta1.VolumeCopy) bool { return c.Host == host && c.Number > p.record().Current.Number }
	if p.record().Current == nil || p.record().User.DomainUUID == "" || !slices.ContainsFunc(p.record().Others, isNewer) {
		return false, nil
	}
	site, err := p.open(ctx, host)
	if err != nil {
		return false, err
	}
	uuid := p.record().User.DomainUUID
	domain, domainErr := site.Client.Domain(ctx, uuid)
	now, err := site.Client.Attachment(ctx, uuid, p.object.Name)
	if err := cmp.Or(domainErr, err); err != nil {
		return false, err
	}
	file, _ := volumeid.ParseFile(cmp.Or(now.Live, now.Saved))
	isCarried := func(c v1beta1.VolumeCopy) bool { return isNewer(c) && c.Number == file.Number }
	if ownership.RoleOf(domain) != "" || file.ID != p.record().ID || !slices.ContainsFunc(p.record().Others, isCarried) {
		return false, nil
	}
	return true, p.makeCurrent(ctx, p.copyAt(site, file.Number))
}
