package fake

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Directory is a directory of files. Several hosts may mount one, as with NFS.
type Directory struct{ files map[string]*file }

type file struct {
	format   hypervisor.Format
	capacity uint64
	backing  hypervisor.Backing
	content  []byte
	changed  int64
	// modified is set only by an upload, so that no test waits for a new host's base image to age.
	modified time.Time
	// link is set for a symbolic link.
	link string
	// openedBy holds the domains that have been started with it as a disk or a backing file. They may have stopped since.
	openedBy []opener
}

// filesystem guards every Directory, since hosts share them. It is taken after a host's lock.
var filesystem struct {
	sync.Mutex
	clock int64
}

func (f *file) touch() {
	filesystem.clock++
	f.changed = filesystem.clock
}

func (h *Host) lockFiles() (unlock func()) {
	h.mu.Lock()
	filesystem.Lock()
	return func() {
		filesystem.Unlock()
		h.mu.Unlock()
	}
}

// Mount puts a directory at a path, and returns the one that was there. With nil, the path is an
// empty mount point. A pool on that path lists the old files until it is refreshed.
func (h *Host) Mount(at string, dir *Directory) (covered *Directory) {
	defer h.lockFiles()()
	covered = h.mounts[at]
	h.mounts[at] = cmp.Or(dir, &Directory{files: map[string]*file{}})
	return covered
}

// Symlink makes a symbolic link to a file, and the link's directory.
func (h *Host) Symlink(target, link string) {
	defer h.lockFiles()()
	h.makeDirectory(path.Dir(link)).files[path.Base(link)] = &file{link: target}
}

func (h *Host) makeDirectory(at string) *Directory {
	if h.mounts[at] == nil {
		h.mounts[at] = &Directory{files: map[string]*file{}}
	}
	return h.mounts[at]
}

// fileAt follows symbolic links, and returns nil if there is no such file.
func (h *Host) fileAt(name string) *file {
	dir := h.mounts[path.Dir(name)]
	if dir == nil {
		return nil
	}
	f := dir.files[path.Base(name)]
	if f != nil && f.link != "" {
		return h.fileAt(f.link)
	}
	return f
}

func (f *file) describe(pool, at string) hypervisor.Volume {
	return hypervisor.Volume{
		Pool:       pool,
		Name:       path.Base(at),
		Path:       at,
		Format:     f.format,
		Capacity:   f.capacity,
		Backing:    f.backing,
		Allocation: uint64(len(f.content)),
		Stat:       fmt.Sprint(f.changed),
		Length:     f.length(), Modified: f.modified,
	}
}

// VolumeNames implements hypervisor.Client.
func (h *Host) VolumeNames(_ context.Context, name string) (names []string, err error) {
	err = h.withPool(name, func(p *pool) error {
		names = sets.List(p.listed)
		return nil
	})
	return names, err
}

// ReadDirectory implements hypervisor.Client.
func (h *Host) ReadDirectory(_ context.Context, dir string) ([]hypervisor.Volume, error) {
	defer h.lockFiles()()
	if h.mounts[dir] == nil {
		return nil, notFound("directory", dir)
	}
	return h.describeFiles("", dir, sets.KeySet(h.mounts[dir].files)), nil
}

func (h *Host) describeFiles(pool, dir string, names sets.Set[string]) (all []hypervisor.Volume) {
	for _, name := range sets.List(names) {
		if f := h.fileAt(path.Join(dir, name)); f != nil {
			all = append(all, f.describe(pool, path.Join(dir, name)))
		}
	}
	return all
}
