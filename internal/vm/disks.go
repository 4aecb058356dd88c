package vm

import (
	"cmp"
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (v *VM) imagePool() string { return cmp.Or(v.Spec.Volume.Image.PoolName, v.Spec.Volume.PoolName) }

func (v *VM) unfitImagePool() error {
	return problem.Of(problem.PoolUnavailable, "storage pool %q cannot hold an image", v.imagePool()).
		Fix("name a directory pool in volume.image.poolName")
}

// ImagePool returns the pool for the spec's volume.image, or why nothing can be imported into it. It needs only Client,
// View and Spec.
func (v *VM) ImagePool(ctx context.Context) (hypervisor.Pool, error) {
	pool, err := storage.OpenPool(ctx, v.Client, v.imagePool())
	if err == nil && !pool.HoldsFiles() {
		err = v.unfitImagePool()
	}
	return pool, err
}

func (v *VM) planPools(ctx context.Context, p *plan, _ Request) error {
	root := v.Spec.Volume
	names := sets.New(root.PoolName)
	for _, disk := range v.Spec.Disks {
		names.Insert(cmp.Or(disk.PoolName, root.PoolName))
	}
	if root.Image != nil {
		names.Insert(v.imagePool())
	}
	names.Insert(v.ignitionPool(), v.consoleLogPool()).Delete("")
	for _, name := range sets.List(names) {
		var err error
		p.pools[name], err = storage.OpenPool(ctx, v.Client, name)
		if err != nil {
			return err
		}
	}
	switch {
	case root.Image != nil && !p.pools[v.imagePool()].HoldsFiles():
		return v.unfitImagePool()
	case root.CloneMode == v1beta1.CloneOverlay && !p.pools[root.PoolName].HoldsFiles():
		return problem.Of(problem.PoolUnavailable, "storage pool %q cannot hold an overlay", root.PoolName).Fix("remove volume.cloneMode")
	case v.Spec.ConsoleLogPoolName != "" && v.consoleLogPool() != "" && !p.pools[v.consoleLogPool()].HoldsFiles():
		return problem.Of(problem.PoolUnavailable, "storage pool %q cannot hold a console log", v.consoleLogPool()).
			Fix("name a directory pool in consoleLogPoolName")
	default:
		return nil
	}
}

func (p *plan) addVolume(volume plannedVolume) render.File {
	pool := p.pools[volume.Pool]
	volume.Block = !pool.HoldsFiles()
	p.volumes = append(p.volumes, volume)
	p.meta.Volumes = append(p.meta.Volumes, volume.ref())
	return render.File{Path: pool.VolumePath(volume.Name), Block: volume.Block}
}

// addDisk plans a qcow2 disk, or a raw one in a pool of block devices.
func (p *plan) addDisk(volume plannedVolume, serial string, options v1beta1.DiskOptions) {
	volume.Format = hypervisor.QCOW2
	if !p.pools[volume.Pool].HoldsFiles() {
		volume.Format = hypervisor.Raw
	}
	volume.Capacity = wholeSectors(volume.Capacity)
	p.input.Disks = append(p.input.Disks, render.Disk{
		File: p.addVolume(volume), Format: volume.Format, Serial: serial, DiskOptions: options,
	})
}

// wholeSectors rounds up as qemu-img does, so that a later resize asks for the same size.
func wholeSectors(capacity uint64) uint64 { return (capacity + 511) &^ 511 }

// base returns the volume to copy for a full clone, and the backing file to use for an overlay.
func (v *VM) base(ctx context.Context, p *plan, req Request) (hypervisor.Volume, hypervisor.Backing, error) {
	spec := v.Spec.Volume
	if spec.Image != nil {
		marker, err := req.Image(ctx, p.pools[v.imagePool()])
		return marker, marker.Backing, err
	}
	base, err := v.lookUpOrRefresh(ctx, spec.PoolName, spec.BaseVolumeID)
	switch {
	case isNotFound(err):
		err = problem.Of(problem.BaseUnavailable, "base image %q is not in pool %q or at that path", spec.BaseVolumeID, spec.PoolName).
			Fix("upload it, or correct volume.baseVolumeID")
	case err == nil:
		err = v.checkMayRead(ctx, base, baseImageField)
	}
	if err == nil {
		base, err = req.Bases.Check(ctx, v.Client, base)
	}
	return base, hypervisor.Backing{Path: base.Path, Format: base.Format}, err
}

func (v *VM) planRoot(ctx context.Context, p *plan, req Request) error {
	base, backing, err := v.base(ctx, p, req)
	if err != nil {
		return err
	}
	spec := v.Spec.Volume
	root := plannedVolume{VolumeSpec: hypervisor.VolumeSpec{
		Pool: spec.PoolName, Name: rootVolume(v.Owner.Name), Capacity: max(spec.Size(), base.Capacity),
	}}
	if spec.CloneMode == v1beta1.CloneFullCopy || !p.pools[spec.PoolName].HoldsFiles() {
		root.copyOf = &base
	} else {
		root.Backing, root.overlayOn = backing, &base
	}
	p.addDisk(root, "", spec.DiskOptions)
	return v.planBackingChain(ctx, p, base)
}

// checkRoomForCopy keeps a full copy from filling a pool, which would pause other guests. It relies on the
// caller having just refreshed the pool.
func (v *VM) checkRoomForCopy(ctx context.Context, root plannedVolume) error {
	// LVM allocates a logical volume in full, and fails by itself if there is no room.
	if root.copyOf == nil || root.Block {
		return nil
	}
	pool, err := v.Client.Pool(ctx, root.Pool)
	if err != nil {
		return err
	}
	return storage.CheckSpace(pool, root.copyOf.Allocation)
}

// secureImage keeps a prune from deleting the imported image under the overlay that has just been created.
func (v *VM) secureImage(ctx context.Context, p *plan) error {
	root := p.volumes[0]
	// A prune that is under way may drop the host's claim, so first see that none is.
	err := v.verifyImageNotPruned(ctx, p)
	if err != nil || root.overlayOn == nil || root.overlayOn.Pool == root.Pool {
		return err
	}
	err = image.Claim(ctx, v.Client, *root.overlayOn, p.input.Host.UUID)
	if err != nil {
		return problem.Of(problem.PoolUnavailable, "cannot record in pool %q that this host uses the image (%v)", root.overlayOn.Pool, err).
			Fix("let the host write to that pool, or set volume.cloneMode to FullCopy")
	}
	return v.verifyImageNotPruned(ctx, p)
}

// verifyImageNotPruned checks that the image still exists now that our overlay does. image.Prune deletes
// the marker and then checks for overlays, so in a race at least one side notices the other.
func (v *VM) verifyImageNotPruned(ctx context.Context, p *plan) error {
	root := p.volumes[0]
	if v.Spec.Volume.Image == nil || root.copyOf != nil {
		return nil
	}
	marker, err := image.Find(ctx, v.Client, v.imagePool(), v.Spec.Volume.Image.Checksum())
	if isNotFound(err) || (err == nil && marker.Backing != root.Backing) {
		return errors.New("the image was pruned just now")
	}
	return err
}

func (v *VM) planDisks(p *plan) {
	for _, disk := range v.Spec.Disks {
		v.planDisk(p, disk)
	}
}

func (v *VM) planDisk(p *plan, disk v1beta1.Disk) {
	p.addDisk(plannedVolume{VolumeSpec: hypervisor.VolumeSpec{
		Pool:     cmp.Or(disk.PoolName, v.Spec.Volume.PoolName),
		Name:     v1beta1.DiskVolume(v.Owner.Name, disk.Name),
		Capacity: uint64(disk.Size.Value()),
	}}, disk.Name, disk.DiskOptions)
}
