package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// A domain that is on no known host may have been removed, or migrated to a host that is not known. In the second case
// its guest still runs on the disks here. This file decides which it is.

// errVanished is wrapped by the problem of a domain that has disappeared, and was not seen to be removed.
var errVanished = errors.New("the VM may run on a host that is not known")

// confirmRemoved returns nil if a domain that no known host has was really removed.
func (v *VM) confirmRemoved(ctx context.Context, uuid string, why purpose) error {
	switch {
	case v.Env.Decisions.Removed == uuid:
		return nil
	case v.Env.Location.Shared:
		return v.vanished(uuid, "its domain is gone while another copy of the Machine holds it too")
	case v.Env.Location.Removed:
		return v.checkDiskUnchanged(ctx, uuid, why)
	case !v.Env.Witness.SawRemoval(ctx):
		return v.vanished(uuid, "its domain disappeared while no manager was watching")
	}
	modified, err := v.diskModified(ctx)
	if err != nil {
		return err
	}
	next := v.Env.Location
	next.Removed, next.DiskModified = true, modified
	return v.saveLocation(ctx, next)
}

func (v *VM) vanished(uuid, evidence string) error {
	return problem.Of(problem.LocationUnknown, "%w, since %s", errVanished, evidence).Fix("%s", v.whereIsItRemedy(uuid))
}

func (v *VM) whereIsItRemedy(uuid string) string {
	return fmt.Sprintf("add a LibvirtHost for that host or, if the VM runs nowhere, run kubectl annotate -n %s %s %s %s=%s",
		v.Owner.Namespace, v.Owner.Resource(), v.Owner.Name, ownership.RemovedAnnotation, uuid)
}

// checkStoppedGuest watches the disk of a guest that is off for a reason that libvirt has forgotten, as it does when it
// restarts. That reason may have been a migration.
func (v *VM) checkStoppedGuest(ctx context.Context, domain hypervisor.Domain, why purpose) error {
	if domain.Cause != "" || v.ProviderUUID == "" {
		return nil
	}
	if why != toObserve || v.Env.Location.DiskModified != 0 {
		return v.checkDiskUnchanged(ctx, domain.UUID, why)
	}
	modified, err := v.diskModified(ctx)
	if err != nil {
		return err
	}
	next := v.Env.Location
	next.DiskModified = modified
	return v.saveLocation(ctx, next)
}

// checkDiskUnchanged stops a deletion if something has written to the root disk since the guest was found off or gone.
func (v *VM) checkDiskUnchanged(ctx context.Context, uuid string, why purpose) error {
	before := v.Env.Location.DiskModified
	if why != toDelete || before == 0 || v.Env.Decisions.Removed == uuid {
		return nil
	}
	now, err := v.diskModified(ctx)
	if err != nil || now == 0 || now == before {
		return err
	}
	return v.vanished(uuid, "its disk has been written to after the guest stopped here")
}

// diskModified returns when the root disk was last written, in Unix nanoseconds, or 0 if the host does not show that.
func (v *VM) diskModified(ctx context.Context) (int64, error) {
	disk, err := v.rootDisk(ctx)
	// A stopped pool hides its volumes. A deletion waits for that by itself.
	if isNotFound(err) || problem.ReasonOf(err) == problem.PoolUnavailable {
		return 0, nil
	}
	if err != nil || disk.Modified.IsZero() {
		return 0, err
	}
	return disk.Modified.UnixNano(), nil
}

// rootDisk reads the volume that the Machine has recorded as its first, or else the one that its spec implies.
func (v *VM) rootDisk(ctx context.Context) (hypervisor.Volume, error) {
	var ref v1beta1.VolumeReference
	switch {
	case v.Resources != nil && len(v.Resources.Volumes) > 0:
		ref = v.Resources.Volumes[0]
	case v.Spec.Volume != nil && v.Spec.Volume.PoolName != "":
		ref = v1beta1.VolumeReference{Pool: v.Spec.Volume.PoolName, Name: rootVolume(v.Owner.Name)}
	default:
		return hypervisor.Volume{}, hypervisor.ErrNotFound
	}
	pool, err := v.Client.Pool(ctx, ref.Pool)
	if err != nil {
		return hypervisor.Volume{}, err
	}
	if !pool.Active {
		return hypervisor.Volume{}, storage.PoolStopped(ref.Pool)
	}
	return v.Client.Volume(ctx, ref.Pool, ref.Name)
}

// forgetIfDestroyed ends the deletion of a Machine whose domain has vanished, if another copy of the Machine may have
// destroyed the VM, and its disk is gone too. It deletes nothing. Otherwise it returns the problem vanished.
func (v *VM) forgetIfDestroyed(ctx context.Context, vanished error) error {
	neverHeld := v.Resources == nil && !v.Inherited
	if !v.Env.Location.Shared && !neverHeld {
		return vanished
	}
	if _, err := v.rootDisk(ctx); !isNotFound(err) {
		return cmp.Or(err, vanished)
	}
	v.warn("Nothing is deleted: the VM and its disk are on no known host, as after another copy of the Machine has deleted them")
	return v.recordIfUnmounted(ctx)
}

// recordIfUnmounted records the volumes of a VM that seems to be gone, if their pool lacks the base image as well.
func (v *VM) recordIfUnmounted(ctx context.Context) error {
	if v.Resources == nil || len(v.Resources.Volumes) == 0 {
		return nil
	}
	r := removal{VM: v, domainUUID: v.Resources.DomainUUID, doubt: "another copy of the Machine held the VM too"}
	pool := v.Resources.Volumes[0].Pool
	hasBase, err := r.hasBase(ctx, hypervisor.Pool{Name: pool})
	if err != nil || hasBase {
		return err
	}
	r.keep(v.Resources.Volumes, "Storage pool %q may be unmounted, so the files of %s stay, if they still exist",
		pool, namesOf(v.Resources.Volumes))
	return r.recordKept(ctx)
}

// checkUnlocked stops a removal while a guest on a host that is not known has one of the disks open. users names the
// known user of each volume that will be kept anyway.
func (r *removal) checkUnlocked(ctx context.Context, users map[string]string) error {
	if !r.mayRunElsewhere() {
		return nil
	}
	// The test may write to the disk, which the next attempt would take for a sign of a guest.
	next := r.Env.Location
	next.DiskModified = 0
	if err := r.saveLocation(ctx, next); err != nil {
		return err
	}
	for _, volume := range r.disksToTest(users) {
		locked, err := r.Client.IsLocked(ctx, volume.Pool, volume.Name)
		if ignoreNotFound(err) != nil {
			return err
		}
		if locked {
			return problem.Of(problem.LocationUnknown, "a guest on a host that is not known has volume %q open", volume.Name).
				Fix("add a LibvirtHost for that host, or stop the guest there")
		}
	}
	return nil
}

// disksToTest returns the disks whose lock checkUnlocked tests.
func (r *removal) disksToTest(users map[string]string) []hypervisor.Volume {
	if !r.mayRunElsewhere() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.Found), func(volume hypervisor.Volume) bool {
		return volume.Format != hypervisor.QCOW2 || users[volume.Path] != ""
	})
}

// keepIfUntestable keeps all the volumes of a guest that may run on a host that is not known, if checkUnlocked can test
// none of its disks because other VMs use them. It adds those volumes to users.
func (r *removal) keepIfUntestable(users map[string]string) {
	if r.domain == nil || !r.mayRunElsewhere() || r.Env.Decisions.Removed == r.domainUUID {
		return
	}
	disks := slices.DeleteFunc(slices.Clone(r.Found), func(v hypervisor.Volume) bool {
		return v.Format != hypervisor.QCOW2
	})
	isTestable := func(disk hypervisor.Volume) bool { return users[disk.Path] == "" }
	if len(disks) == 0 || slices.ContainsFunc(disks, isTestable) {
		return
	}
	for _, volume := range r.Found {
		if users[volume.Path] == "" {
			users[volume.Path] = "the guest"
			r.keep([]v1beta1.VolumeReference{refTo(volume)},
				"Volume %q in pool %q is kept with the disk, because the guest may run on a host that is not known", volume.Name, volume.Pool)
			r.doubt = "the guest may run on a host that is not known"
		}
	}
}

// mayRunElsewhere reports whether the guest has been started, and is not known to have last run on this host.
func (r *removal) mayRunElsewhere() bool {
	if r.domain == nil {
		return true
	}
	ranHere := r.domain.Active() ||
		(r.domain.Cause != "" && r.domain.Cause != hypervisor.CauseMigration && r.domain.Cause != hypervisor.CauseStartFailed)
	return r.domain.meta.Provisioned && !r.domain.meta.NeverStarted && !ranHere
}
