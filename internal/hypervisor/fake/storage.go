package fake

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

type pool struct {
	hypervisor.Pool
	// listed is the names that libvirt knows. It learns of other hosts' files only by a refresh.
	listed sets.Set[string]
}

// AddPool adds a running pool of a type such as dir or logical, at /pools/NAME.
func (h *Host) AddPool(name, kind string) {
	defer h.lockFiles()()
	p := &pool{Pool: hypervisor.Pool{Name: name, Active: true, Type: kind, Path: "/pools/" + name}}
	p.Capacity, p.Available = 1<<40, 1<<40
	p.listed = sets.KeySet(h.makeDirectory(p.Path).files)
	h.pools[name] = p
}

// RemovePool undefines a pool. Its files stay.
func (h *Host) RemovePool(name string) {
	defer h.lock()()
	delete(h.pools, name)
}

// SetPoolSpace sets how much of a pool's 1 TiB is free.
func (h *Host) SetPoolSpace(name string, available uint64) {
	defer h.lock()()
	h.pools[name].Available = available
}

// SetPoolActive starts or stops a pool.
func (h *Host) SetPoolActive(name string, active bool) {
	defer h.lock()()
	h.pools[name].Active = active
}

func (h *Host) withPool(name string, use func(*pool) error) error {
	defer h.lockFiles()()
	switch p := h.pools[name]; {
	case p == nil:
		return notFound("pool", name)
	case !p.Active:
		return fmt.Errorf("pool %q is not active", name)
	default:
		return use(p)
	}
}

func (h *Host) withVolume(poolName, name string, use func(*file) error) error {
	return h.withPool(poolName, func(p *pool) error {
		f := h.fileAt(p.VolumePath(name))
		if f == nil || !p.listed.Has(name) {
			return notFound("volume", name)
		}
		return use(f)
	})
}

// Pool implements hypervisor.Client.
func (h *Host) Pool(_ context.Context, name string) (hypervisor.Pool, error) {
	defer h.lock()()
	if p := h.pools[name]; p != nil {
		return p.Pool, nil
	}
	return hypervisor.Pool{}, notFound("pool", name)
}

// RefreshPool implements hypervisor.Client.
func (h *Host) RefreshPool(_ context.Context, name string) error {
	return h.withPool(name, func(p *pool) error {
		p.listed = sets.KeySet(h.mounts[p.Path].files)
		if p.HoldsFiles() {
			for _, f := range h.mounts[p.Path].files {
				f.probe()
			}
		}
		return nil
	})
}

// Volume implements hypervisor.Client.
func (h *Host) Volume(_ context.Context, poolName, name string) (found hypervisor.Volume, err error) {
	err = h.withVolume(poolName, name, func(v *file) error {
		found = v.describe(poolName, h.pools[poolName].VolumePath(name))
		return nil
	})
	return found, err
}

// VolumeByKey implements hypervisor.Client.
func (h *Host) VolumeByKey(_ context.Context, key string) (hypervisor.Volume, error) {
	defer h.lockFiles()()
	for _, p := range h.pools {
		if f := h.fileAt(key); f != nil && p.Active && p.Path == path.Dir(key) && p.listed.Has(path.Base(key)) {
			return f.describe(p.Name, key), nil
		}
	}
	return hypervisor.Volume{}, notFound("volume", key)
}

// CreateVolume implements hypervisor.Client.
func (h *Host) CreateVolume(_ context.Context, spec hypervisor.VolumeSpec) error {
	return h.withPool(spec.Pool, func(p *pool) error {
		if p.listed.Has(spec.Name) || h.fileAt(p.VolumePath(spec.Name)) != nil {
			return fmt.Errorf("volume %q: %w", spec.Name, hypervisor.ErrExists)
		}
		if !p.HoldsFiles() {
			if spec.Format != hypervisor.Raw || !spec.Block {
				return errors.New("a logical volume must be raw, and whole")
			}
			// LVM rounds up to whole extents.
			spec.Capacity = (spec.Capacity + 1<<22 - 1) >> 22 << 22
		}
		f := &file{format: spec.Format, capacity: spec.Capacity, backing: spec.Backing}
		if spec.Format == hypervisor.QCOW2 {
			f.content = emptyQCOW2(spec.Capacity, spec.Backing.Path)
		}
		f.touch()
		h.mounts[p.Path].files[spec.Name] = f
		p.listed.Insert(spec.Name)
		return nil
	})
}

// Upload implements hypervisor.Client.
func (h *Host) Upload(_ context.Context, poolName, name string, offset uint64, data []byte) error {
	return h.withVolume(poolName, name, func(v *file) error {
		if grow := int(offset) + len(data) - len(v.content); grow > 0 {
			v.content = append(v.content, make([]byte, grow)...)
		}
		copy(v.content[offset:], data)
		if v.format != hypervisor.QCOW2 {
			v.capacity = max(v.capacity, uint64(len(v.content)))
		}
		v.modified = time.Now().Round(0)
		v.touch()
		return nil
	})
}

// WriteZeros implements hypervisor.Client.
func (h *Host) WriteZeros(_ context.Context, poolName, name string, offset, length uint64) error {
	return h.withVolume(poolName, name, func(v *file) error {
		written := uint64(len(v.content))
		clear(v.content[min(offset, written):min(offset+length, written)])
		return nil
	})
}

// Download implements hypervisor.Client.
func (h *Host) Download(_ context.Context, poolName, name string, offset, limit uint64) (data []byte, err error) {
	err = h.withVolume(poolName, name, func(v *file) error {
		data = make([]byte, min(limit, v.length()-min(offset, v.length())))
		copy(data, v.content[min(int(offset), len(v.content)):])
		return nil
	})
	return data, err
}

// DeleteVolume implements hypervisor.Client.
func (h *Host) DeleteVolume(_ context.Context, poolName, name string) error {
	return h.withPool(poolName, func(p *pool) error {
		if !p.listed.Has(name) {
			return notFound("volume", name)
		}
		// As in libvirt, it is no error if the file has gone.
		delete(h.mounts[p.Path].files, name)
		p.listed.Delete(name)
		return nil
	})
}

// AllPools implements hypervisor.Client.
func (h *Host) AllPools(context.Context) (all []hypervisor.Pool, _ error) {
	defer h.lock()()
	for _, p := range h.pools {
		all = append(all, p.Pool)
	}
	return all, nil
}

// CopyVolume implements hypervisor.Client.
func (h *Host) CopyVolume(ctx context.Context, spec hypervisor.VolumeSpec, from hypervisor.Volume) error {
	var content []byte
	err := h.withVolume(from.Pool, from.Name, func(v *file) error {
		content = slices.Clone(cmp.Or(h.fileAt(v.backing.Path), v).disk())
		return nil
	})
	if err == nil {
		err = h.CreateVolume(ctx, spec)
	}
	if err != nil {
		return err
	}
	if spec.Format == hypervisor.QCOW2 {
		content = qcow2Of(spec.Capacity, content)
	}
	return h.Upload(ctx, spec.Pool, spec.Name, 0, content)
}

// AllVolumes implements hypervisor.Client.
func (h *Host) AllVolumes(_ context.Context, name string) (all []hypervisor.Volume, err error) {
	err = h.withPool(name, func(p *pool) error {
		all = h.describeFiles(p.Name, p.Path, p.listed)
		return nil
	})
	return all, err
}
