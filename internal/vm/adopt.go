package vm

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// adopt adds ownership metadata to a domain that has none, if there is proof that it is this Machine's.
// The guest keeps running.
func (v *VM) adopt(ctx context.Context, domain hypervisor.Domain, why purpose) (*ownership.Metadata, error) {
	proven, err := v.mayAdopt(ctx, domain, why)
	if err != nil {
		return nil, err
	}
	if !proven {
		return nil, problem.Of(problem.NameClash, "domain %q was not made for this Machine, so %w", domain.Name, errNotOwned).
			Fix("use another name, or take it over with the annotation %s", v1beta1.AdoptAnnotation)
	}

	meta := v.newMetadata(domain.UUID)
	meta.Provisioned = true
	if v.recordedUUID() == domain.UUID {
		// Someone redefined our domain without its metadata.
		meta.Volumes, meta.Reservations = v.Resources.Volumes, v.Resources.Reservations
		meta.StaticAddresses, meta.Hostname = v.Resources.StaticAddresses, v.Resources.Hostname
		return meta, v.writeMetadata(ctx, meta)
	}
	meta.Volumes, err = v.volumesOf(ctx, domain)
	if err != nil {
		return nil, err
	}
	meta.Reservations, err = v.reservationsOf(ctx, domain)
	if err != nil {
		return nil, err
	}
	// Save to the Machine first. If it were deleted without this record, a domain that already had our
	// metadata would be left as an orphan.
	if err := v.save(ctx, &meta.Resources); err != nil {
		return nil, err
	}
	return meta, v.writeMetadata(ctx, meta)
}

// mayAdopt reports whether a domain without ownership metadata is this Machine's. It is if:
//  1. The Machine's status names its UUID; or
//  2. the adopt annotation names it; or
//  3. its name and root disk are what the archived provider or the installer would have created, and
//     either that provider had started on the Machine (it writes instanceID only once there is a
//     lease), or it is named like a master of this cluster (those exist before their Machines).
//
// A delete takes over only what the Machine already had, so it ignores the annotation and the master's
// name.
func (v *VM) mayAdopt(ctx context.Context, domain hypervisor.Domain, why purpose) (bool, error) {
	if domain.UUID == v.InstanceID || domain.UUID == v.recordedUUID() || (domain.UUID == v.Adopt && !why.destroys()) {
		return true, nil
	}
	name := v.Owner.Name
	// Cluster API names every Machine after its cluster, so there the name shows nothing.
	master := v.Owner.Kind == "" && v.Owner.Cluster != "" && strings.HasPrefix(name, v.Owner.Cluster) && !why.destroys()
	begun := v.Inherited && v.InstanceID == ""
	if (!master && !begun) || domain.Name != name || len(domain.Disks) == 0 {
		return false, nil
	}
	root, err := v.rootOnBase(ctx)
	return err == nil && domain.Disks[0].Is(root), ignoreNotFound(err)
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
		if isNotFound(err) {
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
		if (err == nil && source.Is(volume)) || ignoreNotFound(err) != nil {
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
		if ignoreNotFound(err) != nil {
			return nil, err
		}
		for _, entry := range network.Entries {
			if entry.MAC == nic.MAC && entry.IP.IsValid() {
				found = append(found, dhcp.ReservationOf(network.Name, entry.DHCPHost))
			}
		}
	}
	return found, nil
}

func refTo(volume hypervisor.Volume) v1beta1.VolumeReference {
	return v1beta1.VolumeReference{Pool: volume.Pool, Name: volume.Name}
}
