package libvirt

import (
	"context"
	"fmt"
	"path"
	"time"

	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// volumeKey is unique, because a pool's name has no slash.
func volumeKey(pool, name string) string { return pool + "/" + name }

// withVolume can keep a handle, since libvirt finds the volume anew in each call, by its name and its pool's.
func (c *connection) withVolume(pool, name string, use func(*lv.StorageVol) error) error {
	lookUp := func(string) (volume *lv.StorageVol, err error) {
		err = c.withPool(pool, func(p *lv.StoragePool) error {
			volume, err = p.LookupStorageVolByName(name)
			return err
		})
		return volume, err
	}
	return c.volumes.with(volumeKey(pool, name), lv.ERR_NO_STORAGE_VOL, lookUp, use)
}

func (c *connection) Volume(_ context.Context, pool, name string) (found hypervisor.Volume, err error) {
	err = c.withVolume(pool, name, func(volume *lv.StorageVol) error {
		found, err = describeVolume(pool, volume)
		return err
	})
	return found, err
}

func (c *connection) VolumeByKey(_ context.Context, key string) (hypervisor.Volume, error) {
	volume, err := c.conn.LookupStorageVolByKey(key)
	if hasCode(err, lv.ERR_NO_STORAGE_VOL) && path.IsAbs(key) {
		volume, err = c.conn.LookupStorageVolByPath(key)
	}
	if err != nil {
		return hypervisor.Volume{}, err
	}
	defer free(volume)
	pool, err := volume.LookupPoolByVolume()
	if err != nil {
		return hypervisor.Volume{}, err
	}
	defer free(pool)
	name, err := pool.GetName()
	if err != nil {
		return hypervisor.Volume{}, err
	}
	return describeVolume(name, volume)
}

func describeVolume(pool string, volume *lv.StorageVol) (hypervisor.Volume, error) {
	def, err := definitionOf[libvirtxml.StorageVolume](volume.GetXMLDesc, 0)
	if err != nil {
		return hypervisor.Volume{}, err
	}
	if def.Target == nil || def.Capacity == nil {
		return hypervisor.Volume{}, fmt.Errorf("volume %q has no path or size", def.Name)
	}
	found := hypervisor.Volume{
		Pool: pool, Name: unescape(def.Name), Path: unescape(def.Target.Path),
		Format: formatOf(def.Target.Format), Capacity: def.Capacity.Value,
	}
	if def.Allocation != nil {
		found.Allocation = def.Allocation.Value
	}
	if def.Physical != nil {
		found.Length = def.Physical.Value
	}
	if times := def.Target.Timestamps; times != nil && def.Physical != nil {
		found.Stat = fmt.Sprint(def.Physical.Value, " ", times.Mtime, " ", times.Ctime)
		if sinceEpoch, err := time.ParseDuration(times.Mtime + "s"); err == nil {
			found.Modified = time.Unix(0, 0).Add(sinceEpoch)
		}
	}
	if backing := def.BackingStore; backing != nil {
		found.Backing = hypervisor.Backing{Path: unescape(backing.Path), Format: formatOf(backing.Format)}
	}
	return found, nil
}

// formatOf takes block volumes, which have no format, and bootable ISOs as raw.
func formatOf(format *libvirtxml.StorageVolumeTargetFormat) hypervisor.Format {
	if format == nil || format.Type == "iso" {
		return hypervisor.Raw
	}
	return hypervisor.Format(format.Type)
}

func (c *connection) CreateVolume(ctx context.Context, spec hypervisor.VolumeSpec) error {
	return c.withPool(spec.Pool, func(pool *lv.StoragePool) error {
		return c.createWithPermissions(ctx, pool, spec, func(text string) error {
			volume, err := pool.StorageVolCreateXML(text, 0)
			if err == nil {
				c.volumes.keep(volumeKey(spec.Pool, spec.Name), volume)
				free(volume)
			}
			return err
		})
	})
}

func (c *connection) CopyVolume(ctx context.Context, spec hypervisor.VolumeSpec, from hypervisor.Volume) error {
	return c.withVolume(from.Pool, from.Name, func(source *lv.StorageVol) error {
		return c.withPool(spec.Pool, func(pool *lv.StoragePool) error {
			return c.createWithPermissions(ctx, pool, spec, func(text string) error {
				volume, err := pool.StorageVolCreateXMLFrom(text, source, 0)
				if err != nil {
					return err
				}
				defer free(volume)
				// A converted file has its source's size, whatever was asked for.
				info, err := volume.GetInfo()
				if err != nil || info.Capacity >= spec.Capacity {
					return err
				}
				return volume.Resize(spec.Capacity, 0)
			})
		})
	})
}

func (c *connection) AllVolumes(_ context.Context, name string) (all []hypervisor.Volume, err error) {
	err = c.withPool(name, func(pool *lv.StoragePool) error {
		all, err = describeVolumes(name, pool)
		return err
	})
	return all, err
}

func describeVolumes(name string, pool *lv.StoragePool) ([]hypervisor.Volume, error) {
	handles, err := pool.ListAllStorageVolumes(0)
	if err != nil {
		return nil, err
	}
	return describeAll(handles, func(volume *lv.StorageVol) (hypervisor.Volume, error) {
		return describeVolume(name, volume)
	})
}

func volumeXML(spec hypervisor.VolumeSpec) *libvirtxml.StorageVolume {
	def := &libvirtxml.StorageVolume{
		Name:       spec.Name,
		Capacity:   &libvirtxml.StorageVolumeSize{Unit: "bytes", Value: spec.Capacity},
		Allocation: &libvirtxml.StorageVolumeSize{Unit: "bytes"},
		Target:     &libvirtxml.StorageVolumeTarget{Format: &libvirtxml.StorageVolumeTargetFormat{Type: string(spec.Format)}},
	}
	// Allocate in full. For a sparse volume, LVM would create a snapshot that can fill up.
	if spec.Block {
		def.Allocation.Value = spec.Capacity
	}
	if spec.Format == hypervisor.QCOW2 {
		def.Target.Compat = "1.1"
	}
	if spec.Backing.Path != "" {
		def.BackingStore = &libvirtxml.StorageVolumeBackingStore{
			Path:   spec.Backing.Path,
			Format: &libvirtxml.StorageVolumeTargetFormat{Type: string(spec.Backing.Format)},
		}
	}
	return def
}

func (c *connection) DeleteVolume(ctx context.Context, pool, name string) error {
	defer c.volumes.forget(volumeKey(pool, name))
	return c.withVolume(pool, name, fenced(ctx, func(volume *lv.StorageVol) error { return volume.Delete(0) }))
}
