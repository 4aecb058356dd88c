package hypervisor

import (
	"path"
	"time"
)

// Pool is a storage pool.
type Pool struct {
	Name   string
	Active bool
	// Type is libvirt's, such as dir or logical.
	Type string
	// Path is the directory that holds the volumes.
	Path string
	// Capacity is its size and Available its free space, in bytes, as of the pool's last refresh.
	Capacity, Available uint64
}

// VolumePath returns the path that a volume of this name has, or will have.
func (p Pool) VolumePath(name string) string { return path.Join(p.Path, name) }

// HoldsFiles reports whether the pool's volumes are files, which can be qcow2.
func (p Pool) HoldsFiles() bool { return p.Type == "dir" || p.Type == "fs" || p.Type == "netfs" }

// HoldsVolumes reports whether the provider can make volumes in the pool, and attach them by path.
func (p Pool) HoldsVolumes() bool { return p.HoldsFiles() || p.Type == "logical" }

// Format is a disk image format.
type Format string

// The formats that the provider handles.
const (
	Raw   Format = "raw"
	QCOW2 Format = "qcow2"
)

// Volume is a volume as the host has it now.
type Volume struct {
	Pool, Name, Path string
	Format           Format
	// Capacity is the size that a guest sees, in bytes.
	Capacity uint64
	// Allocation is the space that it takes in the pool.
	Allocation uint64
	// Length is the size of its file or device, in bytes.
	Length uint64
	// Modified is when it was last written, by the host's clock.
	Modified time.Time
	// Backing is the image under an overlay.
	Backing Backing
	// Stat is the file's size, mtime and ctime, or "" if the host reports none. libvirt exposes no inode
	// number, so this is how we tell that two paths lead to the same file.
	Stat string
}

// Backing is the image under an overlay. The zero value is none.
type Backing struct {
	Path   string
	Format Format
}

// VolumeSpec describes a volume to make.
type VolumeSpec struct {
	Pool, Name string
	Format     Format
	Capacity   uint64
	Backing    Backing
	// Block is whether the pool's volumes are devices and not files.
	Block bool
}
