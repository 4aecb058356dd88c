package libvirt

import (
	"context"
	"slices"
	"strings"

	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

func (c *connection) withPool(name string, use func(*lv.StoragePool) error) error {
	return c.pools.with(name, lv.ERR_NO_STORAGE_POOL, c.conn.LookupStoragePoolByName, use)
}

func (c *connection) Pool(_ context.Context, name string) (found hypervisor.Pool, err error) {
	err = c.withPool(name, func(pool *lv.StoragePool) error {
		found, err = c.describePool(pool)
		return err
	})
	return found, err
}

func (c *connection) AllPools(context.Context) ([]hypervisor.Pool, error) {
	handles, err := c.conn.ListAllStoragePools(0)
	if err != nil {
		return nil, err
	}
	pools, err := describeAll(handles, c.describePool)
	return slices.DeleteFunc(pools, func(pool hypervisor.Pool) bool {
		if !strings.HasPrefix(pool.Name, scanPoolPrefix) {
			return false
		}
		c.removeAbandonedScanPool(pool.Name)
		return true
	}), err
}

func (c *connection) describePool(pool *lv.StoragePool) (hypervisor.Pool, error) {
	def, err := definitionOf[libvirtxml.StoragePool](pool.GetXMLDesc, 0)
	if err != nil {
		return hypervisor.Pool{}, err
	}
	found := hypervisor.Pool{Type: def.Type}
	// In the XML, a carriage return in the name would read as a line feed.
	found.Name, err = pool.GetName()
	if err != nil {
		return found, err
	}
	c.permissions.directories.Store(found.Name, directoryOf(def))
	if def.Target != nil {
		found.Path = def.Target.Path
	}
	if def.Available != nil && def.Capacity != nil {
		found.Available, found.Capacity = def.Available.Value, def.Capacity.Value
	}
	found.Active, err = pool.IsActive()
	return found, err
}

func (c *connection) RefreshPool(_ context.Context, name string) error {
	return c.withPool(name, func(pool *lv.StoragePool) error { return pool.Refresh(0) })
}
