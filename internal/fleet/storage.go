package fleet

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Volume is what a persistent volume has on one host.
type Volume struct {
	Name, Pool string
	// Bytes is its size. It is zero for a copy that is not the current one.
	Bytes uint64
	// User is the VM that has had it last.
	User v1beta1.VolumeUser
}

// SetVolume records a LibvirtVolume's copies, by host. With none, it forgets the volume.
func (f *Fleet) SetVolume(uid types.UID, copies map[Key]Volume) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for host, volumes := range f.volumes {
		if _, isThere := volumes[uid]; isThere && copies[host] == (Volume{}) {
			delete(volumes, uid)
			f.OnAllocationChange(host)
		}
		if len(volumes) == 0 {
			delete(f.volumes, host)
		}
	}
	for host, volume := range copies {
		if f.volumes[host] == nil {
			f.volumes[host] = map[types.UID]Volume{}
		}
		if f.volumes[host][uid].Bytes != volume.Bytes {
			f.OnAllocationChange(host)
		}
		f.volumes[host][uid] = volume
	}
}

// VolumesOn names the persistent volumes that a hypervisor has, under any of its names.
func (f *Fleet) VolumesOn(host Key) (names []string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for alias := range f.entry(host).withAliases() {
		for _, volume := range f.volumes[alias.key] {
			names = append(names, volume.Name)
		}
	}
	slices.Sort(names)
	return names
}

// IsDrainedOfMachines reports whether a hypervisor is being drained under any of its names, and has no Machine left.
func (f *Fleet) IsDrainedOfMachines(host Key) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	isDraining := false
	for alias := range f.entry(host).withAliases() {
		if len(alias.allocations) > 0 {
			return false
		}
		isDraining = isDraining || (alias.Object != nil && alias.Object.Spec.Drain)
	}
	return isDraining
}

// SetPools stores a host's pools as they have just been listed.
func (f *Fleet) SetPools(host Key, pools []hypervisor.Pool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.entry(host).pools = pools
}

// poolsOf returns the space in a hypervisor's active pools. The caller holds the lock.
func (f *Fleet) poolsOf(e *entry) map[string]placement.PoolSpace {
	spaces := map[string]placement.PoolSpace{}
	for _, pool := range e.pools {
		if !pool.Active {
			continue
		}
		space := placement.PoolSpace{Capacity: pool.Capacity, Available: pool.Available}
		for alias := range e.withAliases() {
			space.Promised += alias.diskBytes[pool.Name]
			for _, volume := range f.volumes[alias.key] {
				if volume.Pool == pool.Name {
					space.Promised += volume.Bytes
				}
			}
		}
		spaces[pool.Name] = space
	}
	return spaces
}

// awaitsSuccessor reports whether a host has the volumes of a VM that a Machine replaces, and no other Machine has come
// for them. The caller holds the lock.
func (f *Fleet) awaitsSuccessor(e *entry, m Demand) bool {
	predecessors, successors := sets.New[string](), 0
	for _, volume := range f.volumes[e.key] {
		if m.Family != "" && volume.User.Family == m.Family {
			predecessors.Insert(volume.User.DomainUUID)
		}
	}
	for _, sibling := range e.allocations {
		switch {
		case sibling.group != m.Group:
		case predecessors.Has(sibling.domain):
			predecessors.Delete(sibling.domain)
		case sibling.isSuccessor:
			successors++
		}
	}
	return predecessors.Len() > successors
}
