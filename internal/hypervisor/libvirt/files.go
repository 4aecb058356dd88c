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

// scanPoolPrefix starts the name of the transient pool that ReadDirectory makes.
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

// ReadDirectory makes the directory a transient pool for a moment, since libvirt describes no
// file outside a pool. That opens the files read-only, and changes nothing on disk.
func (c *connection) ReadDirectory(_ context.Context, dir string) ([]hypervisor.Volume, error) {
	// libvirt allows one pool per path, but compares paths as text. Appending "/." lets us scan a
	// directory that already has a pool.
	def := &libvirtxml.StoragePool{Type: "dir", Name: scanPoolPrefix + rand.Text(), Target: &libvirtxml.StoragePoolTarget{Path: dir + "/."}}
	text, err := def.Marshal()
	if err != nil {
		return nil, err
	}
	c.scanning.Lock()
	defer c.scanning.Unlock()
	pool, err := c.conn.StoragePoolCreateXML(text, 0)
	if isFileError(err) || hasCode(err, lv.ERR_ACCESS_DENIED) {
		return nil, hostError{message: translate(err).Error(), kind: hypervisor.ErrNotFound}
	}
	if err != nil {
		return nil, err
	}
	defer free(pool)
	files, err := describeVolumes("", pool)
	// This fails if another manager has removed the pool, and then files may be missing from the list.
	if err := errors.Join(translate(err), translate(pool.Destroy())); err != nil {
		return nil, errors.New("read directory " + dir + ": " + err.Error())
	}
	for i := range files {
		files[i].Path = path.Join(dir, files[i].Name)
	}
	return files, nil
}

// removeAbandonedScanPool removes the pool of a manager that was killed in ReadDirectory. If that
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
