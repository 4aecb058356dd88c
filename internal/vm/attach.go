package vm

import (
	"context"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
)

// PersistentVolume is one that the VM is to have.
type PersistentVolume struct {
	Handle string
	// Host names the LibvirtHost on which File is the volume.
	Host string
	render.File
	// Begin is called just before the guest gets the volume. An error keeps that from happening.
	Begin func() error
}

// Attach gives the guest a volume, now and at each later start. The caller has made sure that no other guest has it.
func (v *VM) Attach(ctx context.Context, volume PersistentVolume) error {
	domain, err := v.acquire(ctx, toStart)
	if err != nil {
		return err
	}
	if v.Env.Home.Name != volume.Host {
		return fmt.Errorf("the VM has left host %s", volume.Host)
	}
	now, err := v.Client.Attachment(ctx, domain.UUID, volume.Handle)
	switch {
	case err != nil:
		return err
	case now.HasSavedMemory:
		return problem.Of(problem.VolumeInUse, "the guest has been saved to disk, and would not see the volume").Fix("start it")
	case now.Live != "" && now.Live != volume.Path:
		return problem.Of(problem.VolumeInUse, "the guest has %s in the volume's place", now.Live).
			Fix("find out which of the two has the data, and detach that one with virsh if it does not")
	case now.Saved != "" && now.Saved != volume.Path:
		// The volume has been elsewhere while this host was down.
		if err := v.Client.DetachDisk(ctx, domain.UUID, volume.Handle, hypervisor.Scope{Saved: true}); err != nil {
			return err
		}
	}
	if err := volume.Begin(); err != nil {
		return err
	}
	return v.Client.AttachDisk(ctx, domain.UUID, render.PersistentVolume(volume.Handle, volume.File))
}
