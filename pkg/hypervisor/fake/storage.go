package fake

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

type pool struct {
	hypervisor.Pool
	volumes map[string]*volume
}

type volume struct {
	hypervisor.Volume
	content []byte
}

// AddPool adds a running pool of a type such as dir or logical.
func (h *Host) AddPool(name, kind string) {
	defer h.lock()()
	h.pools[name] = &pool{hypervisor.Pool{Name: name, Active: true, Type: kind, Path: "/pools/" + name, Available: 1 << 40}, map[string]*volume{}}
}

// SetPoolActive starts or stops a pool.
func (h *Host) SetPoolActive(name string, active bool) {
	defer h.lock()()
	h.pools[name].Active = active
}

func (h *Host) withPool(name string, use func(*pool) error) error {
	defer h.lock()()
	switch p := h.pools[name]; {
	case p == nil:
		return notFound("pool", name)
	case !p.Active:
		return fmt.Errorf("pool %q is not active", name)
	default:
		return use(p)
	}
}

func (h *Host) withVolume(poolName, name string, use func(*volume) error) error {
	return h.withPool(poolName, func(p *pool) error {
		if p.volumes[name] == nil {
			return notFound("volume", name)
		}
		return use(p.volumes[name])
	})
}

func (h *Host) volumeAt(file string) *volume {
	for _, p := range h.pools {
		if path.Dir(file) == p.Path {
			return p.volumes[path.Base(file)]
		}
	}
	return nil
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
	return h.withPool(name, func(*pool) error { return nil })
}

// Volume implements hypervisor.Client.
func (h *Host) Volume(_ context.Context, poolName, name string) (found hypervisor.Volume, err error) {
	err = h.withVolume(poolName, name, func(v *volume) error {
		found = v.Volume
		return nil
	})
	return found, err
}

// VolumeByKey implements hypervisor.Client.
func (h *Host) VolumeByKey(_ context.Context, key string) (hypervisor.Volume, error) {
	defer h.lock()()
	if v := h.volumeAt(key); v != nil && h.pools[v.Pool].Active {
		return v.Volume, nil
	}
	return hypervisor.Volume{}, notFound("volume", key)
}

// CreateVolume implements hypervisor.Client.
func (h *Host) CreateVolume(_ context.Context, spec hypervisor.VolumeSpec) error {
	return h.withPool(spec.Pool, func(p *pool) error {
		if p.volumes[spec.Name] != nil {
			return fmt.Errorf("volume %q: %w", spec.Name, hypervisor.ErrExists)
		}
		if !p.HoldsFiles() {
			if spec.Format != hypervisor.Raw || !spec.Block {
				return errors.New("a logical volume must be raw, and whole")
			}
			// LVM rounds up to whole extents.
			spec.Capacity = (spec.Capacity + 1<<22 - 1) >> 22 << 22
		}
		p.volumes[spec.Name] = &volume{Volume: hypervisor.Volume{
			Pool: p.Name, Name: spec.Name, Path: p.VolumePath(spec.Name), Format: spec.Format, Capacity: spec.Capacity, Backing: spec.Backing,
		}}
		return nil
	})
}

// Upload implements hypervisor.Client.
func (h *Host) Upload(_ context.Context, poolName, name string, offset uint64, data []byte) error {
	return h.withVolume(poolName, name, func(v *volume) error {
		if grow := int(offset) + len(data) - len(v.content); grow > 0 {
			v.content = append(v.content, make([]byte, grow)...)
		}
		copy(v.content[offset:], data)
		v.Capacity = max(v.Capacity, uint64(len(v.content)))
		return nil
	})
}

// Download implements hypervisor.Client.
func (h *Host) Download(_ context.Context, poolName, name string, offset, limit uint64) (data []byte, err error) {
	err = h.withVolume(poolName, name, func(v *volume) error {
		data = make([]byte, min(limit, v.Capacity-min(offset, v.Capacity)))
		copy(data, v.content[min(int(offset), len(v.content)):])
		return nil
	})
	return data, err
}

// DeleteVolume implements hypervisor.Client.
func (h *Host) DeleteVolume(_ context.Context, poolName, name string) error {
	return h.withVolume(poolName, name, func(*volume) error {
		delete(h.pools[poolName].volumes, name)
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
	err := h.withVolume(from.Pool, from.Name, func(v *volume) error {
		content = slices.Clone(cmp.Or(h.volumeAt(v.Backing.Path), v).content)
		return nil
	})
	if err == nil {
		err = h.CreateVolume(ctx, spec)
	}
	if err != nil {
		return err
	}
	return h.Upload(ctx, spec.Pool, spec.Name, 0, content)
}

// AllVolumes implements hypervisor.Client.
func (h *Host) AllVolumes(_ context.Context, name string) (all []hypervisor.Volume, err error) {
	err = h.withPool(name, func(p *pool) error {
		for _, v := range p.volumes {
			all = append(all, v.Volume)
		}
		return nil
	})
	return all, err
}
