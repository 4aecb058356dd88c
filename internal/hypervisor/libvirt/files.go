package libvirt

import (
	"context"
	"crypto/rand"
	"errors"
	"path"

	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// scanPoolPrefix starts the name of the transient pool that withDirectory makes.
const scanPoolPrefix = "mapi-scan-"

func (c *connection) VolumeNames(_ context.Context, name string) (names []string, err error) {
	err = c.withPool(name, func(pool *lv.StoragePool) error {
		handles, err := pool.ListAllStorageVolumes(0)
		if err == nil {
			names, err = describeAll(handles, (*lv.StorageVol).GetName)
		}
		return err
	})
	return names, err
}

// ReadDirectory opens the files read-only, and changes nothing on disk.
func (c *connection) ReadDirectory(_ context.Context, dir string) (files []hypervisor.Volume, err error) {
	err = c.withDirectory(dir, lv.STORAGE_POOL_CREATE_NORMAL, func(pool *lv.StoragePool) error {
		files, err = describeVolumes("", pool)
		return err
	})
	for i := range files {
		files[i].Path = path.Join(dir, files[i].Name)
	}
	return files, err
}

// saveDirectory is where the system's daemon keeps managed saves.
const saveDirectory = "/var/lib/libvirt/qemu/save"

func (c *connection) SpaceForSaves(context.Context) (free uint64, err error) {
	err = c.withDirectory(saveDirectory, lv.STORAGE_POOL_CREATE_NORMAL, func(pool *lv.StoragePool) error {
		info, err := pool.GetInfo()
		if err == nil {
			free = info.Available
		}
		return err
	})
	return free, err
}

// withDirectory makes a directory a transient pool for a moment, since libvirt reaches no file outside a pool. It
// returns ErrNotFound only if the directory is missing or may not be read.
func (c *connection) withDirectory(dir string, flags lv.StoragePoolCreateFlags, use func(*lv.StoragePool) error) error {
	// libvirt allows one pool per path, but compares paths as text. Appending "/." lets us use a
	// directory that already has a pool.
	def := &libvirtxml.StoragePool{Type: "dir", Name: scanPoolPrefix + rand.Text(), Target: &libvirtxml.StoragePoolTarget{Path: dir + "/."}}
	text, err := def.Marshal()
	if err != nil {
		return err
	}
	c.scanning.Lock()
	defer c.scanning.Unlock()
	pool, err := c.conn.StoragePoolCreateXML(text, flags)
	if isFileError(err) || hasCode(err, lv.ERR_ACCESS_DENIED) {
		return hostError{message: translate(err).Error(), kind: hypervisor.ErrNotFound}
	}
	if err != nil {
		return err
	}
	defer free(pool)
	err = use(pool)
	// This fails if another manager has removed the pool, and then files may have seemed to be missing.
	if err := errors.Join(translate(err), translate(pool.Destroy())); err != nil {
		return errors.New("in directory " + dir + ": " + err.Error())
	}
	return nil
}

// removeAbandonedScanPool removes the pool of a manager that was killed in withDirectory. If that
// manager is alive after all, its call fails and is repeated.
func (c *connection) removeAbandonedScanPool(name string) {
	if !c.scanning.TryLock() {
		return
	}
	defer c.scanning.Unlock()
	pool, err := c.conn.LookupStoragePoolByName(name)
	if err != nil {
		return
	}
	defer free(pool)
	if persistent, err := pool.IsPersistent(); err == nil && !persistent {
		// The next listing of the pools tries again.
		_ = pool.Destroy()
	}
}
