package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// removal deletes a VM's volumes.
type removal struct {
	*VM
	// domain is nil if it has gone.
	domain     *ownedDomain
	domainUUID string

	// preview is whether nothing may be changed.
	preview bool

	Removal
	// doubt says why the kept volumes may not be the VM's, or is empty.
	doubt string
	// locked holds the pools that have our lock, and unlocked those that had no room for it.
	locked   []string
	unlocked []hypervisor.Pool
	deleted  []hypervisor.Volume
}

// run deletes each volume that nothing else uses, and notes the others. confirm may be nil.
func (r *removal) run(ctx context.Context, refs []v1beta1.VolumeReference, confirm func() error) error {
	refs, err := r.locate(ctx, refs)
	if err != nil {
		return err
	}
	for _, pool := range poolsOf(refs) {
		if err := r.openPool(ctx, pool, refs); err != nil {
			return err
		}
	}
	if len(r.Found) == 0 {
		return nil
	}
	users, err := r.users(ctx)
	if err != nil {
		return err
	}
	for _, volume := range r.Found {
		if user := users[volume.Path]; user != "" {
			r.keep([]v1beta1.VolumeReference{refTo(volume)}, "Volume %q in pool %q is kept, because %s uses it", volume.Name, volume.Pool, user)
		}
	}
	r.keepIfUntestable(users)
	if r.preview {
		r.Untested = len(r.disksToTest(users)) > 0
		return nil
	}
	if err := r.checkUnlocked(ctx, users); err != nil {
		return err
	}
	if confirm != nil {
		if err := confirm(); err != nil {
			return err
		}
	}
	return r.deleteUnused(ctx, users)
}

func (r *removal) deleteUnused(ctx context.Context, users map[string]string) error {
	for _, volume := range r.Found {
		if users[volume.Path] != "" {
			continue
		}
		if err := r.deleteVolume(ctx, volume); err != nil {
			return fmt.Errorf("delete volume %q: %w", volume.Name, err)
		}
		// A pool that was full may have room for the lock now, which shows a later attempt that it is mounted.
		full := r.unlocked
		r.unlocked = nil
		for _, pool := range full {
			if err := r.lockPool(ctx, pool); err != nil {
				return err
			}
		}
	}
	// libvirt reports success when it deletes a missing file, so the deletes also succeed if the pool was
	// unmounted meanwhile. Our lock file would then be missing too.
	for _, pool := range r.locked {
		if _, err := r.holdsLock(ctx, pool); isNotFound(err) {
			return poolUnmounted(pool)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// locate returns the volumes with the pools in which the domain now has them. After a migration that may
// differ from the listed pool, which may hold someone else's file of the same name.
func (r *removal) locate(
	ctx context.Context, refs []v1beta1.VolumeReference,
) (located []v1beta1.VolumeReference, _ error) {
	if r.domain == nil || !r.domain.meta.Migrated {
		return refs, nil
	}
	pools, err := r.Client.AllPools(ctx)
	for _, ref := range refs {
		i := slices.IndexFunc(pools, func(p hypervisor.Pool) bool {
			return r.domain.Uses(hypervisor.Volume{Pool: p.Name, Name: ref.Name, Path: p.VolumePath(ref.Name)})
		})
		if i >= 0 {
			located = append(located, v1beta1.VolumeReference{Pool: pools[i].Name, Name: ref.Name})
		} else if err == nil {
			r.keep([]v1beta1.VolumeReference{ref},
				"Volume %q is kept, because since its migration the VM has it in no storage pool of its host", ref.Name)
			r.doubt = "after the VM's migration, a volume of this name may be someone else's"
		}
	}
	return located, err
}

// openPool finds the volumes that are in a pool, and locks their names.
func (r *removal) openPool(ctx context.Context, name string, refs []v1beta1.VolumeReference) error {
	refs = slices.DeleteFunc(slices.Clone(refs), func(ref v1beta1.VolumeReference) bool { return ref.Pool != name })
	pool, err := r.Client.Pool(ctx, name)
	switch {
	case isNotFound(err):
		r.keep(refs, "The host no longer has storage pool %q, so the files of %s stay, if they still exist", name, namesOf(refs))
		return nil
	case err != nil:
		return err
	case !pool.Active:
		return storage.PoolStopped(name)
	}
	found, err := r.read(ctx, pool, refs)
	if err != nil {
		return err
	}
	if len(found) < len(refs) {
		if err := r.checkMounted(ctx, pool, found); err != nil {
			return err
		}
	}
	r.Found = append(r.Found, found...)
	if len(found) == 0 || r.preview {
		return nil
	}
	return r.lockPool(ctx, pool)
}

// lockPool goes on without the lock if the pool is full. Deletes must work then, and nobody can create volumes in it.
func (r *removal) lockPool(ctx context.Context, pool hypervisor.Pool) error {
	err := r.lock(ctx, pool, r.domainUUID)
	if errors.Is(err, hypervisor.ErrNoSpace) {
		r.unlocked = append(r.unlocked, pool)
		return nil
	}
	if err == nil && pool.HoldsFiles() {
		r.noteLocked(pool.Name)
	}
	return err
}

func (r *removal) noteLocked(pool string) {
	if !slices.Contains(r.locked, pool) {
		r.locked = append(r.locked, pool)
	}
}

// read returns the volumes that exist.
func (r *removal) read(
	ctx context.Context, pool hypervisor.Pool, refs []v1beta1.VolumeReference,
) (found []hypervisor.Volume, _ error) {
	var files sets.Set[string]
	for _, ref := range refs {
		volume, err := r.Client.Volume(ctx, ref.Pool, ref.Name)
		if isNotFound(err) && files == nil {
			// Until a refresh, libvirt does not list files that another host created or that appeared with
			// a mount.
			files, err = storage.VolumeNames(ctx, r.Client, pool)
			if err != nil {
				return nil, err
			}
			volume, err = r.Client.Volume(ctx, ref.Pool, ref.Name)
		}
		switch {
		case err == nil:
			found = append(found, volume)
		case !isNotFound(err) || files.Has(ref.Name):
			return nil, fmt.Errorf("read volume %q: %w", ref.Name, err)
		}
	}
	return found, nil
}

func namesOf(refs []v1beta1.VolumeReference) string {
	var names []string
	for _, ref := range refs {
		names = append(names, strconv.Quote(ref.Name))
	}
	return "the volumes " + strings.Join(names, ", ")
}

func (r *removal) users(ctx context.Context) (map[string]string, error) {
	request, err := r.question(ctx, r.Found)
	if err != nil {
		return nil, err
	}
	if r.domain != nil {
		request.Domain, request.Preview = r.domain.UUID, r.preview
	}
	return r.checker().Users(ctx, request)
}

// question returns a request about some of this host's volumes, to all known hosts.
func (v *VM) question(ctx context.Context, volumes []hypervisor.Volume) (storage.UseRequest, error) {
	others, err := v.peers(ctx)
	return storage.UseRequest{
		Host: v.Env.Home.URI, Conn: peers.Conn{Client: v.Client, Cache: v.Cache}, Peers: others, Volumes: volumes,
	}, err
}

func (v *VM) checker() *storage.UseChecker { return cmp.Or(v.Env.Files, &storage.UseChecker{}) }

func (r *removal) deleteVolume(ctx context.Context, volume hypervisor.Volume) error {
	if strings.HasSuffix(volume.Name, consoleSuffix) {
		if err := r.removeOlderParts(ctx, refTo(volume)); err != nil {
			return err
		}
	}
	r.deleted = append(r.deleted, volume)
	return ignoreNotFound(r.Client.DeleteVolume(ctx, volume.Pool, volume.Name))
}
