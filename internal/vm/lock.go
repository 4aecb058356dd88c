package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// lockSuffix names the lock file that guards a Machine's volume names in a pool while the volumes are
// created or deleted.
//
// Hosts that mount the same directory do not coordinate, and libvirt overwrites an existing file when it
// creates a qcow2 volume. It does create raw files exclusively, so a raw file can serve as a lock. If the
// names were free when we took the lock, any file with one of them is ours, even after a crash.
const lockSuffix = "_mapi-lock"

// lockAttempts bounds the retries when a lock file disappears between two calls.
const lockAttempts = 3

// lockSize encodes the lock's owner in the file's size, the only property that is set as the file is
// created. The file is sparse.
func lockSize(domainUUID string) uint64 {
	return 1 + uint64(crc32.ChecksumIEEE([]byte(domainUUID)))%(1<<20)
}

func (v *VM) lockName() string { return v.Owner.Name + lockSuffix }

// holdsLock reports whether the lock is ours. It returns ErrNotFound if nobody holds it.
func (v *VM) holdsLock(ctx context.Context, pool string) (bool, error) {
	lock, err := v.Client.Volume(ctx, pool, v.lockName())
	// An empty lock file is left if libvirtd dies while creating it. Treat it as ours.
	ours := []uint64{
		0, lockSize(v.UID), lockSize(cmp.Or(v.ProviderUUID, v.recordedUUID(), v.Env.Location.DomainUUID, v.UID)),
	}
	return err == nil && slices.Contains(ours, lock.Capacity), err
}

func (v *VM) lock(ctx context.Context, pool hypervisor.Pool, domainUUID string) error {
	if !pool.HoldsFiles() {
		// LVM refuses a name that is taken.
		return nil
	}
	for range lockAttempts {
		err := v.createLock(ctx, pool.Name, domainUUID)
		if !errors.Is(err, hypervisor.ErrExists) {
			return err
		}
		switch ours, err := v.holdsLock(ctx, pool.Name); {
		case ours:
			return nil
		case err == nil:
			return v.lockClash(pool.Name)
		case !isNotFound(err):
			return err
		}
		if _, err := storage.VolumeNames(ctx, v.Client, pool); err != nil {
			return err
		}
	}
	return fmt.Errorf("volume %q in pool %q is held through another host", v.lockName(), pool.Name)
}

func (v *VM) createLock(ctx context.Context, pool, domainUUID string) error {
	return v.Client.CreateVolume(ctx, hypervisor.VolumeSpec{
		Pool: pool, Name: v.lockName(), Format: hypervisor.Raw, Capacity: lockSize(domainUUID),
	})
}

func (v *VM) lockClash(pool string) error {
	return problem.Of(problem.NameClash, "another Machine named %q is creating or deleting its volumes in pool %q", v.Owner.Name, pool).
		Fix("wait, or if there is no such Machine, delete the volume %q", v.lockName())
}

// checkFree finds a name that is taken, or another Machine's lock, before anything is recorded, so that there
// is nothing to roll back. libvirt's list may be stale, so claimNames checks again under the lock.
func (v *VM) checkFree(ctx context.Context, p *plan) error {
	for _, pool := range poolsOf(p.meta.Volumes) {
		names, err := v.listForCheck(ctx, p, pool)
		if err != nil {
			return err
		}
		if err := p.clashWith(pool, names); err != nil {
			return err
		}
		if !names.Has(v.lockName()) {
			continue
		}
		if ours, err := v.holdsLock(ctx, pool); err == nil && !ours {
			return v.lockClash(pool)
		} else if ignoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}

// listForCheck returns a pool's files. It refreshes the pool only if one is in the plan's way, since libvirt goes on
// listing a file that has been deleted by hand or through another host.
func (v *VM) listForCheck(ctx context.Context, p *plan, pool string) (sets.Set[string], error) {
	listed, err := v.Client.VolumeNames(ctx, pool)
	if err != nil {
		return nil, err
	}
	names := sets.New(listed...)
	if p.clashWith(pool, names) == nil && !names.Has(v.lockName()) {
		return names, nil
	}
	return storage.VolumeNames(ctx, v.Client, p.pools[pool])
}

// clashWith returns a problem if a pool's files include one that the plan would create.
func (p *plan) clashWith(pool string, files sets.Set[string]) error {
	for _, volume := range p.volumes {
		if volume.Pool == pool && files.Has(volume.Name) {
			return volumeClash(volume)
		}
	}
	return nil
}

func (v *VM) unlock(ctx context.Context, pools ...string) error {
	for _, pool := range pools {
		ours, err := v.holdsLock(ctx, pool)
		if ours {
			err = v.Client.DeleteVolume(ctx, pool, v.lockName())
		}
		if ignoreNotFound(err) != nil {
			return fmt.Errorf("delete volume %q: %w", v.lockName(), err)
		}
	}
	return nil
}

// unlockEverywhere releases our lock in every pool. It is needed after an interrupted run, when no
// resource list says which pools were locked.
func (v *VM) unlockEverywhere(ctx context.Context) error {
	pools, err := v.Client.AllPools(ctx)
	slices.SortFunc(pools, func(a, b hypervisor.Pool) int { return cmp.Compare(a.Name, b.Name) })
	for _, pool := range pools {
		if err == nil && pool.Active && pool.HoldsFiles() {
			err = v.unlock(ctx, pool.Name)
		}
	}
	return err
}

func poolsOf(volumes []v1beta1.VolumeReference) []string {
	pools := sets.New[string]()
	for _, volume := range volumes {
		pools.Insert(volume.Pool)
	}
	return sets.List(pools)
}

// claimNames locks the plan's pools, and then checks its names against the files that are really there.
func (v *VM) claimNames(ctx context.Context, p *plan) error {
	for _, name := range poolsOf(p.meta.Volumes) {
		if err := v.lock(ctx, p.pools[name], v.UID); errors.Is(err, hypervisor.ErrNoSpace) {
			return storage.PoolFull(name)
		} else if isDenied(err) {
			return poolDenied(name, err)
		} else if err != nil {
			return err
		}
		files, err := storage.VolumeNames(ctx, v.Client, p.pools[name])
		if err != nil {
			return err
		}
		if err := p.clashWith(name, files); err != nil {
			return err
		}
	}
	return nil
}
