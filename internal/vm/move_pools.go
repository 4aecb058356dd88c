package vm

import (
	"context"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
)

func (v *VM) site(ctx context.Context, pool string) (volume.Site, error) {
	return volume.Open(ctx, v.Env.Home.Name, peers.Conn{Client: v.Client, Cache: v.Cache}, pool)
}

func (m *Mover) sitesOf(ctx context.Context, pool string) (sites sitePair, err error) {
	sites.from, err = m.Source.site(ctx, pool)
	if err != nil {
		return sites, err
	}
	sites.to, err = m.Target.site(ctx, pool)
	if err == nil && sites.from.IsBlock() != sites.to.IsBlock() {
		err = notMovable("pool %q has the type %s on the target", pool, sites.to.Pool.Type)
	}
	return sites, err
}

// openPools returns the pools of a name that hold the VM's own volumes, or why the target's cannot take those.
func (m *Mover) openPools(ctx context.Context, p *MovePlan, name string) (sitePair, error) {
	if sites, isOpen := p.sites[name]; isOpen {
		return sites, nil
	}
	sites, err := m.sitesOf(ctx, name)
	if err == nil && !sites.to.IsBlock() {
		sites.isShared, err = m.isShared(ctx, sites)
	}
	if err != nil {
		return sites, err
	}
	p.sites[name] = sites
	if sites.isShared {
		p.meta.Transit.SharedPools = append(p.meta.Transit.SharedPools, name)
		return sites, nil
	}
	return sites, m.checkVolumesAreFree(ctx, p, sites.to.Pool)
}

// isShared reports whether two pools are one directory. It tries to hold the VM's lock in both at once. A listing may
// come from an NFS client's cache, but the server itself refuses to create a file twice.
func (m *Mover) isShared(ctx context.Context, sites sitePair) (_ bool, err error) {
	name := sites.to.Pool.Name
	for _, side := range []struct {
		*VM
		pool hypervisor.Pool
	}{{m.Source.VM, sites.from.Pool}, {m.Target.VM, sites.to.Pool}} {
		if err := side.dropLock(ctx, side.pool); err != nil {
			return false, err
		}
	}
	if err := m.Target.lock(ctx, sites.to.Pool, m.Target.domainUUID()); err != nil {
		return false, err
	}
	err = m.Source.createLock(ctx, name, m.Source.domainUUID())
	isShared := errors.Is(err, hypervisor.ErrExists)
	switch {
	case isShared:
		err = nil
	case err == nil:
		err = m.Source.unlock(ctx, name)
	}
	return isShared, errors.Join(err, m.Target.unlock(ctx, name))
}

// dropLock removes our lock if an earlier run has left it, and fails if someone else holds the lock.
func (v *VM) dropLock(ctx context.Context, pool hypervisor.Pool) error {
	files, err := storage.VolumeNames(ctx, v.Client, pool)
	if err != nil || !files.Has(v.lockName()) {
		return err
	}
	isOurs, err := v.holdsLock(ctx, pool.Name)
	if err == nil && !isOurs {
		return v.lockClash(pool.Name)
	}
	return v.unlock(ctx, pool.Name)
}

func (m *Mover) checkVolumesAreFree(ctx context.Context, p *MovePlan, pool hypervisor.Pool) error {
	files, err := storage.VolumeNames(ctx, m.Target.Client, pool)
	for _, ref := range p.meta.Volumes {
		if ref.Pool == pool.Name && files.Has(ref.Name) {
			return notMovable("pool %q on the target has another volume named %q", pool.Name, ref.Name).Fix("remove that")
		}
	}
	return err
}

// lockPools claims the names of the VM's volumes on the target, until the move has ended.
func (m *Mover) lockPools(ctx context.Context, p *MovePlan) error {
	for _, name := range poolsOf(p.meta.Volumes) {
		sites := p.sites[name]
		if sites.isShared {
			continue
		}
		if err := m.Target.lock(ctx, sites.to.Pool, m.Target.domainUUID()); err != nil {
			return err
		}
		if err := m.checkVolumesAreFree(ctx, p, sites.to.Pool); err != nil {
			return err
		}
	}
	return nil
}
