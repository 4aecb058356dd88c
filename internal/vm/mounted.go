package vm

import (
	"bytes"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// libvirt cannot say whether a pool's directory is mounted, and a bare mount point may hold any file: a note, an old
// copy of the base image, or the disks of a VM that was created since. So missing volumes count as deleted only with
// proof that the pool is the one that had them.

// ErrUnmounted is wrapped by the problem of a pool that may only seem to lack a VM's volumes.
var ErrUnmounted = errors.New("does not have the VM's volumes, and looks unmounted")

// checkMounted returns a problem unless a pool that lacks some of the volumes is proven to be mounted.
func (r *removal) checkMounted(ctx context.Context, pool hypervisor.Pool, found []hypervisor.Volume) error {
	if !pool.HoldsFiles() || r.FilesGone {
		return nil
	}
	for _, volume := range found {
		original, err := r.isOriginal(ctx, volume)
		if err != nil || original {
			return err
		}
	}
	locked, err := r.holdsLock(ctx, pool.Name)
	if locked {
		// An earlier run has deleted them, or was about to create them.
		r.noteLocked(pool.Name)
		return nil
	}
	if ignoreNotFound(err) != nil {
		return err
	}
	written, err := r.mayHaveWrittenTo(ctx, pool)
	if err != nil || !written {
		return err
	}
	shared, err := r.isSeenByAnotherHost(ctx, pool)
	if err != nil || shared {
		return err
	}
	return poolUnmounted(pool.Name)
}

// isOriginal reports whether a volume is the one that we created. When a guest is started, virtlogd creates a missing
// console log by itself, even in a bare mount point.
func (r *removal) isOriginal(ctx context.Context, volume hypervisor.Volume) (bool, error) {
	if volume.Name != ConsoleVolume(r.Owner.Name) {
		return true, nil
	}
	head, err := r.Client.Download(ctx, volume.Pool, volume.Name, 0, consolePreamble)
	if err != nil {
		return false, err
	}
	if bytes.Equal(head, make([]byte, consolePreamble)) {
		return true, nil
	}
	// Only a guest that ran, and so had its disk, writes enough for its log to be rotated.
	_, err = r.Client.Volume(ctx, volume.Pool, volume.Name+".0")
	return err == nil, ignoreNotFound(err)
}

// mayHaveWrittenTo reports whether the VM's volumes may exist somewhere, although neither they nor the lock are in
// sight.
func (r *removal) mayHaveWrittenTo(ctx context.Context, pool hypervisor.Pool) (bool, error) {
	if r.domain == nil {
		return r.ProviderUUID != "", nil
	}
	if r.domain.meta.Provisioned {
		return true, nil
	}
	// An unfinished create holds the lock, unless the first release began it or another manager has rolled it back.
	// The guest has never run, so it is enough that the root disk's pool has the base image. A further pool has no
	// such witness, and to wait for one would keep the create from ever being tried again.
	if spec := r.Spec.Volume; spec != nil && spec.PoolName != pool.Name {
		return false, nil
	}
	hasBase, err := r.hasBase(ctx, pool)
	return !hasBase, err
}

func (r *removal) hasBase(ctx context.Context, pool hypervisor.Pool) (bool, error) {
	var err error
	switch spec := r.Spec.Volume; {
	case spec == nil:
		return false, nil
	case spec.Image != nil:
		_, err = image.Find(ctx, r.Client, pool.Name, spec.Image.Checksum())
	case spec.BaseVolumeID != "":
		_, err = r.Client.Volume(ctx, pool.Name, path.Base(spec.BaseVolumeID))
	default:
		return false, nil
	}
	return err == nil, ignoreNotFound(err)
}

// maxSamples is how many of a pool's files are looked for on the other hosts.
const maxSamples = 4

// isSeenByAnotherHost reports whether another host has the very files that the pool lists. No other host sees what is
// in a bare mount point.
func (r *removal) isSeenByAnotherHost(ctx context.Context, pool hypervisor.Pool) (bool, error) {
	files, err := r.Client.AllVolumes(ctx, pool.Name)
	if err != nil {
		return false, err
	}
	// A file that is being written looks different at each read, so take the oldest.
	slices.SortFunc(files, func(a, b hypervisor.Volume) int {
		if order := a.Modified.Compare(b.Modified); order != 0 {
			return order
		}
		return strings.Compare(a.Name, b.Name)
	})
	request, err := r.question(ctx, files[:min(len(files), maxSamples)])
	if err != nil {
		return false, err
	}
	return request.IsOnAnotherHost(ctx)
}

func poolUnmounted(name string) error {
	return problem.Of(problem.PoolUnavailable, "storage pool %q %w", name, ErrUnmounted).
		Fix("mount its directory or, if the files are gone for good, annotate the Machine with %s=true", v1beta1.ReleaseAnnotation)
}
