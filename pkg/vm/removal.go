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

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/inuse"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// removal deletes a VM's volumes.
type removal struct {
	*VM
	// domain is nil if it has gone.
	domain     *ownedDomain
	domainUUID string

	locked           []string
	volumes, deleted []hypervisor.Volume
}

// run deletes each volume that nothing else uses, and warns about the others. confirm may be nil.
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
	if len(r.volumes) == 0 {
		return nil
	}
	users, err := r.users(ctx)
	if err == nil {
		err = r.checkUnlocked(ctx, users)
	}
	if err == nil && confirm != nil {
		err = confirm()
	}
	if err != nil {
		return err
	}
	for _, volume := range r.volumes {
		if user := users[volume.Path]; user != "" {
			r.warn("Volume %q in pool %q is kept, because %s uses it", volume.Name, volume.Pool, user)
		} else if err := r.deleteVolume(ctx, volume); err != nil {
			return fmt.Errorf("delete volume %q: %w", volume.Name, err)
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
func (r *removal) locate(ctx context.Context, refs []v1beta1.VolumeReference) (located []v1beta1.VolumeReference, _ error) {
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
			r.warn("Volume %q is kept, because since its migration the VM has it in no storage pool of its host", ref.Name)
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
		r.warn("The host no longer has storage pool %q, so the files of %s stay, if they still exist", name, namesOf(refs))
		return nil
	case err != nil:
		return err
	case !pool.Active:
		return poolStopped(name)
	}
	found, files, err := r.read(ctx, pool, refs)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		return r.checkMounted(ctx, pool, refs, files)
	}
	// Go on without the lock if the pool is full. Deletes must work then, and nobody can create volumes in
	// it.
	if err := r.lock(ctx, pool, r.domainUUID); err == nil && pool.HoldsFiles() {
		r.locked = append(r.locked, name)
	} else if err != nil && !errors.Is(err, hypervisor.ErrNoSpace) {
		return err
	}
	r.volumes = append(r.volumes, found...)
	return nil
}

// read returns the volumes that exist. If one is missing, it also returns all of the pool's files.
func (r *removal) read(ctx context.Context, pool hypervisor.Pool, refs []v1beta1.VolumeReference) (found []hypervisor.Volume, files sets.Set[string], _ error) {
	for _, ref := range refs {
		volume, err := r.Client.Volume(ctx, ref.Pool, ref.Name)
		if isNotFound(err) && files == nil {
			// Until a refresh, libvirt does not list files that another host created or that appeared with
			// a mount.
			if files, err = inuse.Names(ctx, r.Client, pool); err != nil {
				return nil, nil, err
			}
			volume, err = r.Client.Volume(ctx, ref.Pool, ref.Name)
		}
		switch {
		case err == nil:
			found = append(found, volume)
		case !isNotFound(err) || files.Has(ref.Name):
			return nil, nil, fmt.Errorf("read volume %q: %w", ref.Name, err)
		}
	}
	return found, files, nil
}

// checkMounted is called when none of the volumes is in the pool. It returns an error if the pool looks
// unmounted, and nil if the volumes seem to have been deleted.
func (r *removal) checkMounted(ctx context.Context, pool hypervisor.Pool, refs []v1beta1.VolumeReference, files sets.Set[string]) error {
	if !pool.HoldsFiles() {
		return nil
	}
	if ours, err := r.holdsLock(ctx, pool.Name); ours {
		// An earlier run has deleted them, or was about to create them.
		r.locked = append(r.locked, pool.Name)
		return nil
	} else if ignoreNotFound(err) != nil {
		return err
	}
	spec := cmp.Or(r.Spec.Volume, &v1beta1.Volume{})
	baseMissing := spec.PoolName == pool.Name && spec.BaseVolumeID != "" && !strings.Contains(spec.BaseVolumeID, "/") && !files.Has(spec.BaseVolumeID)
	switch provisioned := r.ProviderUUID != "" || (r.domain != nil && r.domain.meta.Provisioned); {
	case !provisioned:
		return nil
	case files.Len() == 0 || baseMissing:
		return poolUnmounted(pool.Name)
	default:
		r.warn("Storage pool %q has none of %s. If its directory is not mounted, they stay there", pool.Name, namesOf(refs))
		return nil
	}
}

func poolUnmounted(name string) error {
	return problem.Of(problem.PoolUnavailable, "storage pool %q has none of the VM's volumes, and looks unmounted", name).
		Fix("mount its directory or, if the files are gone for good, annotate the Machine with %s=true", v1beta1.ReleaseAnnotation)
}

func namesOf(refs []v1beta1.VolumeReference) string {
	var names []string
	for _, ref := range refs {
		names = append(names, strconv.Quote(ref.Name))
	}
	return "the volumes " + strings.Join(names, ", ")
}

func (r *removal) users(ctx context.Context) (map[string]string, error) {
	others, err := r.peers(ctx)
	if err != nil {
		return nil, err
	}
	request := inuse.Request{Host: r.Env.Home.URI, Conn: peers.Conn{Client: r.Client, Cache: r.View}, Peers: others, Volumes: r.volumes}
	if r.domain != nil {
		request.Domain = r.domain.UUID
	}
	return cmp.Or(r.Env.Files, &inuse.Checker{}).Users(ctx, request)
}

func (r *removal) deleteVolume(ctx context.Context, volume hypervisor.Volume) error {
	if strings.HasSuffix(volume.Name, consoleSuffix) {
		if err := r.removeOlderParts(ctx, refTo(volume)); err != nil {
			return err
		}
	}
	r.deleted = append(r.deleted, volume)
	return ignoreNotFound(r.Client.DeleteVolume(ctx, volume.Pool, volume.Name))
}
