package placement

import (
	"cmp"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// PoolSpace is how full a storage pool is, in bytes.
type PoolSpace struct {
	Capacity, Available uint64
	// Promised is what our disks and volumes would take if they were full.
	Promised uint64
}

// IsNearlyFull reports whether less than a tenth of the pool is free.
func (p PoolSpace) IsNearlyFull() bool { return p.Available < p.Capacity/10 }

// SpaceOf returns a pool's space as a LibvirtHost's status has it.
func SpaceOf(pool v1beta1.HostPool) PoolSpace {
	bytesOf := func(quantity *resource.Quantity) uint64 {
		return uint64(cmp.Or(quantity, &resource.Quantity{}).Value())
	}
	return PoolSpace{
		Capacity: bytesOf(pool.Capacity), Available: bytesOf(pool.Available), Promised: bytesOf(pool.Promised),
	}
}

// diskBytesOf sums the sizes of a spec's disks by pool.
func diskBytesOf(spec *v1beta1.LibvirtMachineProviderConfig) map[string]uint64 {
	if spec.Volume == nil {
		return nil
	}
	sizes := map[string]uint64{spec.Volume.PoolName: spec.Volume.Size()}
	for _, disk := range spec.Disks {
		if disk.Size != nil && disk.Size.Sign() > 0 {
			sizes[cmp.Or(disk.PoolName, spec.Volume.PoolName)] += uint64(disk.Size.Value())
		}
	}
	return sizes
}

// hasNearlyFullPool reports whether one of the pools that a Machine needs is.
func (h *Host) hasNearlyFullPool(need Need) bool {
	for name := range need.DiskBytes {
		if h.Pools[name].IsNearlyFull() {
			return true
		}
	}
	return false
}

// wouldOverpromise reports whether a Machine's disks could not all fill up beside those that the host has.
func (h *Host) wouldOverpromise(need Need) bool {
	for name, size := range need.DiskBytes {
		if pool := h.Pools[name]; pool.Capacity > 0 && pool.Promised+size > pool.Capacity {
			return true
		}
	}
	return false
}

// falseFirst compares two booleans.
func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	default:
		return 1
	}
}
