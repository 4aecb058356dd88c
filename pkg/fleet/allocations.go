package fleet

import (
	"reflect"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/placement"
)

// Demand is what placement needs to know of a Machine.
type Demand struct {
	UID       types.UID
	Namespace string
	// Group is shared by the Machines that are to be spread over zones and hosts. It may be empty.
	Group types.UID
	Spec  *v1beta1.LibvirtMachineProviderConfig
}

// allocation is a Machine's share of a host.
type allocation struct {
	host Key
	need placement.Need
	// pci holds the devices that it has been given, which its domain records from then on.
	pci []string
	// group is the one that it counts towards, if any.
	group  types.UID
	domain string
}

func needOf(spec *v1beta1.LibvirtMachineProviderConfig) placement.Need {
	return placement.Need{Size: placement.Size{CPUs: max(spec.DomainVcpu, 0), MemoryMiB: max(spec.DomainMemory, 0)}, Devices: spec.DeviceCounts()}
}

// setAllocation replaces a Machine's allocation, or with nil drops it. The caller holds the lock.
func (f *Fleet) setAllocation(uid types.UID, next *allocation) {
	old := f.allocations[uid]
	if reflect.DeepEqual(old, next) {
		return
	}
	if old != nil {
		e := f.entry(old.host)
		e.allocated = e.allocated.Minus(old.need.Size)
		if e.siblings[old.group]--; e.siblings[old.group] == 0 {
			delete(e.siblings, old.group)
		}
		delete(e.allocations, uid)
		delete(f.allocations, uid)
		f.OnBooking(old.host)
	}
	if next != nil {
		e := f.entry(next.host)
		e.allocated = e.allocated.Plus(next.need.Size)
		e.siblings[next.group]++
		e.allocations[uid], f.allocations[uid] = next, next
		f.OnBooking(next.host)
	}
}

// Assign allocates a Machine its share of the LibvirtHost that it is known to be on.
func (f *Fleet) Assign(m Demand, host, domainUUID string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	next := &allocation{host: Key{Namespace: m.Namespace, Name: host}, need: needOf(m.Spec), group: m.Group, domain: domainUUID}
	if old := f.allocations[m.UID]; old != nil && old.host == next.host {
		next.need, next.pci = old.need, old.pci
	}
	f.setAllocation(m.UID, next)
}

// Release drops a Machine's allocation.
func (f *Fleet) Release(uid types.UID) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.setAllocation(uid, nil)
}
