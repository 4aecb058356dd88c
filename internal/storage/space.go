package storage

import (
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// QEMU pauses every guest whose disk cannot grow, so large writes always leave some of a pool free.
const maxReserve = 1 << 30

// Reserve returns how many bytes to leave in a pool that has so many free:
// 1 GiB, or a tenth if that is less, so that small pools stay usable.
func Reserve(free uint64) uint64 { return min(maxReserve, free/10) }

// CheckSpace returns a PoolFull problem unless need bytes fit beside the reserve.
// The pool's figure is only as fresh as its last refresh.
func CheckSpace(pool hypervisor.Pool, need uint64) error {
	return CheckSpaceAndReserve(pool, need, Reserve(pool.Available))
}

// CheckSpaceAndReserve is Check for a write in many steps. That must fix its reserve
// at the start, or the reserve would shrink with the free space.
func CheckSpaceAndReserve(pool hypervisor.Pool, need, reserve uint64) error {
	if need <= pool.Available-min(reserve, pool.Available) {
		return nil
	}
	return problem.Of(problem.PoolFull,
		"storage pool %q has %d MiB free, and needs at least %d MiB plus a reserve of %d MiB for running guests",
		pool.Name, pool.Available>>20, (need-1)>>20+1, reserve>>20).
		Fix("free some space in it, or use another pool")
}
