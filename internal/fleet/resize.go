package fleet

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

func sizeOf(size hypervisor.Size) placement.Size {
	return placement.Size{CPUs: size.VCPUs, MemoryMiB: size.MemoryMiB}
}

// SetSizes records a VM's size now and from its next start on. Its Machine is allocated the greater of the two.
func (f *Fleet) SetSizes(uid types.UID, now, next hypervisor.Size) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if old := f.allocations[uid]; old != nil {
		resized := *old
		resized.need.Size, resized.nextSize = sizeOf(now).Max(sizeOf(next)), sizeOf(next)
		f.setAllocation(uid, &resized)
	}
}

// Grow allocates a Machine the room for its VM's next size, or returns a problem if its LibvirtHost has none.
func (f *Fleet) Grow(uid types.UID, next hypervisor.Size) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	old := f.allocations[uid]
	if old == nil {
		return nil
	}
	grown := *old
	grown.need.Size, grown.nextSize = old.need.Max(sizeOf(next)), sizeOf(next)
	if e := f.entry(old.host); e.Object != nil {
		host := e.usage(e.Object).Host
		host.MaxMachines = nil
		if why := host.FilterReasonFor(placement.Need{Size: grown.need.Minus(old.need.Size)}); why != "" {
			return problem.Of(problem.NoHostFits, "host %s is %s", host.Name, why).Fix("make room on it, or ask for less")
		}
	}
	f.setAllocation(uid, &grown)
	return nil
}
