package vm

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// takeOver marks an unmarked domain as ours, if there is proof that it is.
// The guest is not disturbed.
func (v *VM) takeOver(ctx context.Context, domain hypervisor.Domain, why purpose) (*Mark, error) {
	proven, err := v.mayTakeOver(ctx, domain, why)
	if err != nil {
		return nil, err
	}
	if !proven {
		return nil, problem.Of(problem.NameClash, "domain %q was not made for this Machine, so %w", domain.Name, errNotOurs).
			Fix("use another name, or take it over with the annotation %s", v1beta1.AdoptAnnotation)
	}

	mark := v.newMark(domain.UUID)
	mark.Provisioned = true
	if v.recordedUUID() == domain.UUID {
		// Someone redefined our domain without its metadata.
		mark.Volumes, mark.Reservations = v.Resources.Volumes, v.Resources.Reservations
		return mark, v.setMark(ctx, mark)
	}
	if mark.Volumes, err = v.volumesOf(ctx, domain); err != nil {
		return nil, err
	}
	if mark.Reservations, err = v.reservationsOf(ctx, domain); err != nil {
		return nil, err
	}
	// The Machine first: were it deleted without this record, the mark would make an orphan.
	if err := v.save(ctx, &mark.Resources); err != nil {
		return nil, err
	}
	return mark, v.setMark(ctx, mark)
}

// mayTakeOver reports whether an unmarked domain is this Machine's. In order:
//  1. The Machine's status names its UUID.
//  2. The adopt annotation names it.
//  3. It is laid out as the archived provider and the installer lay out this Machine's VM, and either
//     that provider had begun the Machine (it writes instanceID only after a lease), or the name is
//     that of a master of this cluster, which exists before its Machine.
//
// A delete takes over only what was the Machine's already, so the annotation and a master's name do not count then.
func (v *VM) mayTakeOver(ctx context.Context, domain hypervisor.Domain, why purpose) (bool, error) {
	if domain.UUID == v.InstanceID || domain.UUID == v.recordedUUID() || (domain.UUID == v.Adopt && why != toDelete) {
		return true, nil
	}
	name := v.Owner.Name
	master := v.Owner.Cluster != "" && strings.HasPrefix(name, v.Owner.Cluster) && why != toDelete
	begun := v.Inherited && v.InstanceID == ""
	if (!master && !begun) || domain.Name != name || len(domain.Disks) == 0 {
		return false, nil
	}
	root, err := v.rootOnBase(ctx)
	return err == nil && domain.Disks[0].Is(root), unlessMissing(err)
}

// rootOnBase returns the volume with the Machine's name in the spec's pool, or
// ErrNotFound unless it is an overlay on the spec's base.
func (v *VM) rootOnBase(ctx context.Context) (hypervisor.Volume, error) {
	spec := v.Spec.Volume
	if spec == nil || spec.PoolName == "" || spec.BaseVolumeID == "" {
		return hypervisor.Volume{}, hypervisor.ErrNotFound
	}
	root, err := v.Client.Volume(ctx, spec.PoolName, rootVolume(v.Owner.Name))
	if err != nil {
		return root, err
	}
	base, err := v.lookUp(ctx, spec.PoolName, spec.BaseVolumeID)
	if err == nil && root.Backing.Path != base.Path {
		err = hypervisor.ErrNotFound
	}
	return root, err
}

// volumesOf returns those of a domain's volumes that are named after the
// Machine. Any other may be shared, or someone else's.
func (v *VM) volumesOf(ctx context.Context, domain hypervisor.Domain) ([]v1beta1.VolumeReference, error) {
	name := v.Owner.Name
	names := []string{rootVolume(name), ignitionVolume(name), cloudInitVolume(name)}
	var refs []v1beta1.VolumeReference
	for _, source := range slices.Concat(domain.Disks, domain.Media) {
		if !slices.Contains(names, cmp.Or(source.Volume, path.Base(source.Path))) {
			continue
		}
		volume, err := v.volumeAt(ctx, source)
		if missing(err) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if ref := refTo(volume); !slices.Contains(refs, ref) && !v.isShared(volume) {
			refs = append(refs, ref)
		}
	}
	return refs, nil
}

func (v *VM) volumeAt(ctx context.Context, source hypervisor.Source) (hypervisor.Volume, error) {
	if source.Path == "" {
		return v.Client.Volume(ctx, source.Pool, source.Volume)
	}
	// A stopped pool hides its volumes, and taking over without them would leak them.
	if spec := v.Spec.Volume; spec != nil && spec.PoolName != "" {
		volume, err := v.Client.Volume(ctx, spec.PoolName, path.Base(source.Path))
		if (err == nil && source.Is(volume)) || unlessMissing(err) != nil {
			return volume, err
		}
	}
	return v.Client.VolumeByKey(ctx, source.Path)
}

// isShared reports whether the spec names the volume as its base or ignKey.
func (v *VM) isShared(volume hypervisor.Volume) bool {
	names := func(id string) bool { return id == volume.Name || id == volume.Path }
	return names(v.Spec.IgnKey) || (v.Spec.Volume != nil && names(v.Spec.Volume.BaseVolumeID))
}

func (v *VM) reservationsOf(ctx context.Context, domain hypervisor.Domain) ([]v1beta1.Reservation, error) {
	var found []v1beta1.Reservation
	for _, nic := range domain.NICs {
		if nic.Network == "" {
			continue
		}
		network, err := v.Client.Network(ctx, nic.Network)
		if unlessMissing(err) != nil {
			return nil, err
		}
		for _, entry := range network.Entries {
			if entry.MAC == nic.MAC && entry.IP.IsValid() {
				found = append(found, reservationOf(network.Name, entry.DHCPHost))
			}
		}
	}
	return found, nil
}

func refTo(volume hypervisor.Volume) v1beta1.VolumeReference {
	return v1beta1.VolumeReference{Pool: volume.Pool, Name: volume.Name}
}
