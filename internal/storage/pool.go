package storage

import (
	"context"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// OpenPool returns a pool in which volumes can be created, or a problem.
func OpenPool(ctx context.Context, c hypervisor.Client, name string) (hypervisor.Pool, error) {
	pool, err := c.Pool(ctx, name)
	switch {
	case errors.Is(err, hypervisor.ErrNotFound):
		return pool, problem.Of(problem.PoolUnavailable, "the host has no storage pool %q", name).Fix("create it, or correct poolName")
	case err == nil && !pool.Active:
		return pool, PoolStopped(name)
	case err == nil && !pool.HoldsVolumes():
		return pool, problem.Of(problem.PoolUnavailable, "storage pool %q has the type %s", name, pool.Type).
			Fix("use a dir, fs, netfs or logical pool")
	}
	return pool, err
}

// PoolStopped returns the problem of a pool that is not active.
func PoolStopped(name string) error {
	return problem.Of(problem.PoolUnavailable, "storage pool %q is stopped", name).Fix("start it with virsh pool-start")
}

// PoolFull returns the problem of a pool that has refused a write.
func PoolFull(name string) error {
	return problem.Of(problem.PoolFull, "storage pool %q is full", name).Fix("free some space in it")
}
