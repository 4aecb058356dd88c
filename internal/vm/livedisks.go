package vm

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Disks change only while the guest runs. Otherwise libvirt would go by a format that it has guessed from their
// content.
var errNotRunning = problem.Of(problem.RestartPending, "the guest is not running").Fix("start it")

// growDisk makes one of a running guest's own disks larger.
func (v *VM) growDisk(ctx context.Context, domain ownedDomain, name string, capacity uint64) error {
	if domain.State != hypervisor.StateRunning {
		return errNotRunning
	}
	notOwn := problem.Of(problem.Drifted, "the VM has no volume %q of its own", name).Fix("grow the disk with virsh, and change the spec back")
	i := slices.IndexFunc(domain.meta.Volumes, func(ref v1beta1.VolumeReference) bool { return ref.Name == name })
	if i < 0 {
		return notOwn
	}
	volume, err := v.lookUpOrRefresh(ctx, domain.meta.Volumes[i].Pool, name)
	switch {
	case isNotFound(err) || (err == nil && !domain.Uses(volume)):
		return notOwn
	case err != nil:
		return err
	case isDevice(volume.Path) && volume.Capacity < capacity:
		return problem.Of(problem.Drifted, "libvirt cannot grow a logical volume").
			Fix("run lvextend and virsh blockresize on %s, or change the spec back", volume.Path)
	case isDevice(volume.Path):
		return nil
	case volume.Capacity > capacity:
		return problem.Of(problem.Drifted, "the disk has %d bytes, and never shrinks", volume.Capacity).Fix("ask for at least that")
	default:
		return v.Client.GrowDisk(ctx, domain.UUID, volume.Path, capacity)
	}
}

// addDataDisk creates a disk and gives it to a running guest.
func (v *VM) addDataDisk(ctx context.Context, domain ownedDomain, disk v1beta1.Disk) error {
	if domain.State != hypervisor.StateRunning {
		return errNotRunning
	}
	pool, err := storage.OpenPool(ctx, v.Client, cmp.Or(disk.PoolName, v.Spec.Volume.PoolName))
	if err != nil {
		return err
	}
	p := &plan{meta: &ownership.Metadata{}, pools: map[string]hypervisor.Pool{pool.Name: pool}}
	v.planDisk(p, disk)
	volume, def := p.volumes[0], p.input.Disks[0]
	now, err := v.Client.Attachment(ctx, domain.UUID, disk.Name)
	if err != nil {
		return err
	}
	switch present := cmp.Or(now.Saved, now.Live); {
	case present == "":
		err = v.createListed(ctx, domain, pool, volume)
	case present != def.Path || !slices.Contains(domain.meta.Volumes, volume.ref()):
		err = problem.Of(problem.NameClash, "the guest has %s under that serial", present).Fix("use another name")
	}
	if err != nil {
		return err
	}
	err = v.Client.AttachDisk(ctx, domain.UUID, def.Definition())
	if err == nil {
		return nil
	}
	if now, _ := v.Client.Attachment(ctx, domain.UUID, disk.Name); now.Saved != "" {
		return problem.Of(problem.RestartPending, "the running guest cannot take it (%v)", err).Fix(RestartRemedy)
	}
	return err
}

// RestartRemedy is for a change that applies at the guest's next start. A reboot keeps the same QEMU process.
const RestartRemedy = "drain its Node, and run kubectl libvirt stop and then start"

// createListed adds a volume to the ownership metadata, and then creates it unless an earlier run has. The lock stays
// from the one to the other, so that a file of that name is ours.
func (v *VM) createListed(ctx context.Context, domain ownedDomain, pool hypervisor.Pool, volume plannedVolume) error {
	if err := v.lock(ctx, pool, domain.UUID); err != nil {
		return err
	}
	files, err := storage.VolumeNames(ctx, v.Client, pool)
	if err != nil {
		return err
	}
	isListed := slices.Contains(domain.meta.Volumes, volume.ref())
	if files.Has(volume.Name) && !isListed {
		return errors.Join(volumeClash(volume), v.unlock(ctx, pool.Name))
	}
	if !files.Has(volume.Name) {
		if err := v.setListed(ctx, volume.ref(), true); err != nil {
			return err
		}
		count, err := v.addVolumes(ctx, []plannedVolume{volume})
		if count == 0 {
			// Someone else has just taken the name.
			return cmp.Or(v.setListed(ctx, volume.ref(), false), v.unlock(ctx, pool.Name), err)
		}
		if err != nil {
			return err
		}
	}
	return v.unlock(ctx, pool.Name)
}

func (v *VM) setListed(ctx context.Context, volume v1beta1.VolumeReference, isListed bool) error {
	domain, err := v.acquireAlone(ctx)
	if err != nil {
		return err
	}
	volumes := slices.DeleteFunc(domain.meta.Volumes, func(ref v1beta1.VolumeReference) bool { return ref == volume })
	if isListed {
		volumes = append(volumes, volume)
	}
	domain.meta.Volumes = volumes
	if err := v.writeMetadata(ctx, domain.meta); err != nil {
		return err
	}
	return v.save(ctx, &domain.meta.Resources)
}

// poolsOfUnlistedDisks returns those in which an interrupted createListed may have left only its lock.
func (v *VM) poolsOfUnlistedDisks(meta *ownership.Metadata) (pools []string) {
	for _, disk := range v.Spec.Disks {
		if disk.PoolName != "" && !slices.Contains(poolsOf(meta.Volumes), disk.PoolName) {
			pools = append(pools, disk.PoolName)
		}
	}
	return pools
}
