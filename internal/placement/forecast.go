package placement

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Forecast places Machines that do not exist yet, going by the LibvirtHosts' status. It knows nothing of addresses and
// of persistent volumes. The zero value has placed none.
type Forecast struct {
	// placed holds the Machines by hypervisor, which several LibvirtHosts may lead to.
	placed map[string][]Need
}

// Candidates returns hosts as placement would see them for a spec, with the Machines that have been placed so far.
func (f *Forecast) Candidates(spec *v1beta1.LibvirtMachineProviderConfig, objects []*v1beta1.LibvirtHost) []Host {
	hosts := make([]Host, len(objects))
	for i, object := range objects {
		hosts[i] = fromStatus(object)
		hosts[i].FilterReason = filterReasonInStatus(object, spec)
		for _, need := range f.placed[hypervisorOf(object)] {
			hosts[i].Take(need)
		}
	}
	return hosts
}

// Take counts a Machine on the host of a name.
func (f *Forecast) Take(need Need, name string, objects []*v1beta1.LibvirtHost) {
	if f.placed == nil {
		f.placed = map[string][]Need{}
	}
	for _, object := range objects {
		if object.Name == name {
			key := hypervisorOf(object)
			f.placed[key] = append(f.placed[key], need)
		}
	}
}

func hypervisorOf(object *v1beta1.LibvirtHost) string {
	return cmp.Or(ownership.HostOf(object).UUID, object.Namespace+"/"+object.Name)
}

func fromStatus(object *v1beta1.LibvirtHost) Host {
	size := func(list corev1.ResourceList) Size {
		return Size{CPUs: list.Cpu().Value(), MemoryMiB: list.Memory().Value() >> 20}
	}
	host := Host{
		Name: object.Name, Zone: object.Labels[corev1.LabelTopologyZone],
		Allocatable: size(object.Status.Allocatable), Allocated: size(object.Status.Allocated),
		Machines: int(object.Status.Machines), MaxMachines: object.Spec.MaxMachines, FreeDevices: map[string]int{},
	}
	for name, count := range object.Status.FreeDevices {
		host.FreeDevices[name] = int(count)
	}
	host.Pools = map[string]PoolSpace{}
	for _, pool := range object.Status.Pools {
		host.Pools[pool.Name] = SpaceOf(pool)
	}
	return host
}

func filterReasonInStatus(object *v1beta1.LibvirtHost, spec *v1beta1.LibvirtMachineProviderConfig) string {
	switch {
	case !object.IsSchedulable():
		return "cordoned"
	case !meta.IsStatusConditionTrue(object.Status.Conditions, v1beta1.HostReady):
		return "not ready"
	case !HostHasAllFor(object, spec):
		return "without a pool, a network, a device or a feature that the spec needs"
	default:
		return ""
	}
}
