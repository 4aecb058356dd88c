// Package placement chooses a host for a Machine. It does no I/O.
package placement

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// NotAnswering is the Unfit value for a host that is connected but does not answer calls.
const NotAnswering = "not answering"

// Size is an amount of CPU and memory.
type Size struct{ CPUs, MemoryMiB int64 }

// Plus returns the sum.
func (s Size) Plus(o Size) Size { return Size{s.CPUs + o.CPUs, s.MemoryMiB + o.MemoryMiB} }

// Minus returns the difference, with each resource at least zero.
func (s Size) Minus(o Size) Size { return Size{max(s.CPUs-o.CPUs, 0), max(s.MemoryMiB-o.MemoryMiB, 0)} }

// Max returns the greater amount of each resource.
func (s Size) Max(o Size) Size { return Size{max(s.CPUs, o.CPUs), max(s.MemoryMiB, o.MemoryMiB)} }

// Need is the resources that a Machine requests.
type Need struct {
	Size
	// Devices counts PCI devices by name.
	Devices map[string]int
	// DiskBytes holds the sizes of its disks by pool.
	DiskBytes map[string]uint64
}

// NeedOf returns what a spec requests.
func NeedOf(spec *v1beta1.LibvirtMachineProviderConfig) Need {
	size := Size{CPUs: max(spec.DomainVcpu, 0), MemoryMiB: max(spec.DomainMemory, 0)}
	return Need{Size: size, Devices: spec.DeviceCounts(), DiskBytes: diskBytesOf(spec)}
}

// Host is a host that matches the Machine's selector.
type Host struct {
	Name, Zone string
	// FilterReason is the reason to filter the host out regardless of its capacity, such as "unreachable", or "".
	FilterReason string
	// LastResort is whether it is only chosen when no other host fits.
	LastResort bool

	Allocatable, Allocated Size
	// FreeDevices counts PCI devices by name.
	FreeDevices map[string]int
	Machines    int
	MaxMachines *int32
	// Siblings counts the Machines of the same MachineSet.
	Siblings int
	// AwaitsSuccessor is whether the host has the persistent volumes of a VM that the Machine replaces.
	AwaitsSuccessor bool
	Pools           map[string]PoolSpace
}

// Take counts one more Machine on the host.
func (h *Host) Take(need Need) {
	h.Allocated = h.Allocated.Plus(need.Size)
	h.Machines++
	// Copies of a Host share the map.
	h.FreeDevices = maps.Clone(h.FreeDevices)
	for name := range h.FreeDevices {
		h.FreeDevices[name] -= need.Devices[name]
	}
	h.Pools = maps.Clone(h.Pools)
	for name, pool := range h.Pools {
		pool.Promised += need.DiskBytes[name]
		h.Pools[name] = pool
	}
}

// Emptied returns the host as it would be with nothing on it, given the devices that it offers.
func (h *Host) Emptied(offered []v1beta1.PCIDevice) Host {
	empty := *h
	empty.Allocated, empty.Machines, empty.FreeDevices = Size{}, 0, map[string]int{}
	for _, device := range offered {
		empty.FreeDevices[device.Name]++
	}
	return empty
}

// FilterReasonFor returns the reason to filter the host out for a Machine with this need, or "" if the Machine
// fits.
func (h *Host) FilterReasonFor(need Need) string {
	switch free := h.Allocatable.Minus(h.Allocated); {
	case h.FilterReason != "":
		return h.FilterReason
	case h.MaxMachines != nil && h.Machines >= int(*h.MaxMachines):
		return "at maxMachines"
	case need.MemoryMiB > free.MemoryMiB:
		return "short of memory"
	case need.CPUs > free.CPUs:
		return "short of CPU"
	}
	for _, name := range slices.Sorted(maps.Keys(need.Devices)) {
		if need.Devices[name] > h.FreeDevices[name] {
			return "short of device " + name
		}
	}
	return ""
}

// Choose picks a host that fits. It avoids nearly full pools, and then goes where a predecessor's volumes are. After
// that it spreads a MachineSet's Machines over zones and then over hosts. Last, it prefers pools that are not
// overpromised, and the host with the smallest share of its memory allocated.
func Choose(need Need, hosts []Host) (*Host, error) {
	inZone, filterReasons := map[string]int{}, map[string]int{}
	var fit []*Host
	for i := range hosts {
		inZone[hosts[i].Zone] += hosts[i].Siblings
		if why := hosts[i].FilterReasonFor(need); why != "" {
			filterReasons[why]++
		} else {
			fit = append(fit, &hosts[i])
		}
	}
	if len(fit) == 0 {
		return nil, problem.Of(problem.NoHostFits, "0/%d hosts fit: %s", len(hosts), summary(filterReasons)).Fix("%s", remedyFor(hosts))
	}
	if others := slices.DeleteFunc(slices.Clone(fit), func(h *Host) bool { return h.LastResort }); len(others) > 0 {
		fit = others
	}
	fullness := func(h *Host) float64 {
		return float64(h.Allocated.MemoryMiB+need.MemoryMiB) / float64(h.Allocatable.MemoryMiB)
	}
	return slices.MinFunc(fit, func(a, b *Host) int {
		return cmp.Or(
			falseFirst(a.hasNearlyFullPool(need), b.hasNearlyFullPool(need)),
			falseFirst(!a.AwaitsSuccessor, !b.AwaitsSuccessor),
			inZone[a.Zone]-inZone[b.Zone], a.Siblings-b.Siblings,
			falseFirst(a.wouldOverpromise(need), b.wouldOverpromise(need)),
			cmp.Compare(fullness(a), fullness(b)), cmp.Compare(a.Name, b.Name))
	}), nil
}

func summary(filterReasons map[string]int) string {
	if len(filterReasons) == 0 {
		return "no LibvirtHost in the namespace matches hostSelector"
	}
	var parts []string
	for _, why := range slices.SortedFunc(maps.Keys(filterReasons), func(a, b string) int {
		return cmp.Or(filterReasons[b]-filterReasons[a], cmp.Compare(a, b))
	}) {
		parts = append(parts, fmt.Sprintf("%d %s", filterReasons[why], why))
	}
	return strings.Join(parts, ", ")
}

// FilterReasonOf returns the filter reason for a host on which a create failed with this error, or "" if the error
// would be the same on any host.
func FilterReasonOf(err error) string {
	cause := problem.CauseOf(err)
	switch problem.ReasonOf(err) {
	case problem.HostUnreachable:
		return "unreachable"
	case problem.NoHostFits:
		return cause
	case problem.StartFailed, problem.HostUnsuitable, problem.PoolUnavailable, problem.PoolFull, problem.BaseUnavailable,
		problem.IgnKeyUnavailable, problem.NetworkUnavailable, problem.AddressUnavailable, problem.NameClash:
		return "where " + cause
	default:
		return ""
	}
}
