package volume

import (
	"context"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
)

// Disk is a volume in a pool. It need not exist.
type Disk struct {
	Site
	Name string
	// Format is never taken from the content, which a guest may have written.
	Format hypervisor.Format
	// Backing is the image under an overlay, as this host has it.
	Backing hypervisor.Backing
}

// Path returns where the disk's host has it.
func (d Disk) Path() string { return d.Pool.VolumePath(d.Name) }

// Describe has libvirt look at the file, so it fails if the file has gone.
func (d Disk) Describe(ctx context.Context) (hypervisor.Volume, error) {
	data, err := d.Client.Volume(ctx, d.Pool.Name, d.Name)
	if d.IsBlock() {
		data.Length = data.Capacity
	}
	return data, OnHost(d.Host, err)
}

// CreateEmpty makes the disk. A logical volume keeps whatever its extents held before.
func (d Disk) CreateEmpty(ctx context.Context, capacity uint64) error {
	spec := hypervisor.VolumeSpec{Name: d.Name, Format: d.Format, Capacity: capacity, Backing: d.Backing}
	return d.createVolume(ctx, spec)
}

func (s Site) create(ctx context.Context, name string, format hypervisor.Format, capacity uint64) error {
	return s.createVolume(ctx, hypervisor.VolumeSpec{Name: name, Format: format, Capacity: capacity})
}

func (s Site) createVolume(ctx context.Context, spec hypervisor.VolumeSpec) error {
	spec.Pool, spec.Block = s.Pool.Name, s.IsBlock()
	err := s.Client.CreateVolume(ctx, spec)
	if errors.Is(err, hypervisor.ErrNoSpace) {
		err = storage.PoolFull(s.Pool.Name)
	}
	return OnHost(s.Host, err)
}

// Grow makes a qcow2 disk that no guest has open at least so large, and has the host flush it to its storage.
func (d Disk) Grow(ctx context.Context, capacity uint64) error {
	data, err := d.Describe(ctx)
	if err != nil {
		return err
	}
	// libvirt goes by the format that it has guessed.
	if data.Format != hypervisor.QCOW2 {
		return problem.Of(problem.VolumeMissing, "%s on host %s is not a qcow2 image", data.Path, d.Host).Fix("check it with qemu-img")
	}
	err = d.Client.GrowVolume(ctx, d.Pool.Name, d.Name, capacity)
	if errors.Is(err, hypervisor.ErrLocked) {
		return d.lockedProblem()
	}
	return OnHost(d.Host, err)
}

func (d Disk) lockedProblem() error {
	return problem.Of(problem.VolumeInUse, "a guest on a host that is not known has %s open", d.Path()).
		Fix("stop that guest, or detach the file from it")
}

// rebase writes the path of the disk's Backing into its header.
func (d Disk) rebase(ctx context.Context) error {
	return OnHost(d.Host, image.Rebase(ctx, d.Client, d.Pool.Name, d.Name, d.Backing.Path))
}
