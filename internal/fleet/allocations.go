package fleet

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Demand is what placement needs to know of a Machine.
type Demand struct {
	UID       types.UID
	Kind      string
	Namespace string
	// Group is shared by the Machines that are to be spread over zones and hosts. It may be empty.
	Group types.UID
	// Family is shared with the Machines that it replaces. It may be empty.
	Family string
	Spec   *v1beta1.LibvirtMachineProviderConfig
	Constraints
}

// Constraints are what a Machine's cluster adds to its hostSelector.
type Constraints struct {
	// FailureDomain and Host, if they are set, rule out every other.
	FailureDomain, Host string
	// AvoidSiblings keeps the Machine off a host that has one of its group, whatever the zones, while another host fits.
	// That comes before FailureDomain.
	AvoidSiblings bool
}

// FailureDomainOf returns a host's zone, or its name if it has none.
func FailureDomainOf(host *v1beta1.LibvirtHost) string {
	return cmp.Or(host.Labels[corev1.LabelTopologyZone], host.Name)
}

// filterReason returns why the constraints rule a host out, or "".
func (c Constraints) filterReason(host *v1beta1.LibvirtHost) string {
	switch {
	case c.Host != "" && host.Name != c.Host:
		return "not on the network of the control plane endpoint, which is on host " + c.Host
	case c.FailureDomain != "" && FailureDomainOf(host) != c.FailureDomain:
		return "outside failure domain " + c.FailureDomain
	default:
		return ""
	}
}

// allocation is a Machine's share of a host.
type allocation struct {
	host Key
	need placement.Need
	// nextSize is its VM's from its next start on, or zero until that has been observed.
	nextSize placement.Size
	// pci holds the devices that it has been given, which its domain records from then on.
	pci []string
	// group is the one that it counts towards, if any.
	group  types.UID
	domain string
	// isSuccessor is whether it was placed there for a predecessor's volumes.
	isSuccessor bool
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
		for pool, size := range old.need.DiskBytes {
			e.diskBytes[pool] -= size
		}
		e.siblings[old.group]--
		if e.siblings[old.group] == 0 {
			delete(e.siblings, old.group)
		}
		delete(e.allocations, uid)
		delete(f.allocations, uid)
		f.allocationsChanged(e)
	}
	if next != nil {
		e := f.entry(next.host)
		e.allocated = e.allocated.Plus(next.need.Size)
		for pool, size := range next.need.DiskBytes {
			e.diskBytes[pool] += size
		}
		e.siblings[next.group]++
		e.allocations[uid], f.allocations[uid] = next, next
		f.allocationsChanged(e)
	}
	if old != nil && f.entry(old.host).isURI() {
		f.dropIfUnused(f.entry(old.host))
	}
}

func (f *Fleet) allocationsChanged(e *entry) {
	for affected := range e.withAliases() {
		if !affected.isURI() {
			f.OnAllocationChange(affected.key)
		}
	}
}

// Assign allocates a Machine its share of the LibvirtHost that it is known to be on.
func (f *Fleet) Assign(m Demand, host, domainUUID string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.assign(m, host, domainUUID)
}

func (f *Fleet) assign(m Demand, host, domainUUID string) {
	f.noteWork(m.Namespace)
	next := &allocation{
		host: Key{Namespace: m.Namespace, Name: host}, need: placement.NeedOf(m.Spec), group: m.Group, domain: domainUUID,
	}
	if old := f.allocations[m.UID]; old != nil && old.host == next.host {
		next.need.Size, next.need.Devices, next.nextSize = old.need.Size, old.need.Devices, old.nextSize
		next.pci, next.isSuccessor = old.pci, old.isSuccessor
	}
	f.setAllocation(m.UID, next)
}

// Release drops a Machine's allocation.
func (f *Fleet) Release(uid types.UID) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.setAllocation(uid, nil)
}

// SetEndpoint records the host on which a cluster has reserved its control plane address. A key with no name forgets
// it.
func (f *Fleet) SetEndpoint(cluster types.UID, host Key) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if old, had := f.endpoints[cluster]; had && old != host {
		delete(f.endpoints, cluster)
		f.OnAllocationChange(old)
	}
	if host.Namespace != "" {
		f.noteWork(host.Namespace)
	}
	if host.Name != "" {
		f.endpoints[cluster] = host
	}
}

// IsInUse reports whether a host has a Machine, a persistent volume or a control plane address.
func (f *Fleet) IsInUse(host Key) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.entry(host).allocations)+len(f.volumes[host]) > 0 ||
		slices.Contains(slices.Collect(maps.Values(f.endpoints)), host)
}
