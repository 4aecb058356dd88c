package fleet

import (
	"cmp"
	"context"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Usage is how full a host is.
type Usage struct {
	Facts hypervisor.Host
	placement.Host
}

// Usage returns a host as last measured.
func (f *Fleet) Usage(host *v1beta1.LibvirtHost) Usage {
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.entry(client.ObjectKeyFromObject(host))
	usage := e.usage(host)
	usage.Pools = f.poolsOf(e)
	return usage
}

// usage counts resources over the whole hypervisor, and Machines over the host's namespace.
func (e *entry) usage(host *v1beta1.LibvirtHost) Usage {
	u := Usage{e.facts, placement.Host{
		Name: host.Name, Zone: host.Labels[corev1.LabelTopologyZone],
		Allocated: e.unmanaged, Machines: e.unserved, MaxMachines: host.Spec.MaxMachines, FreeDevices: e.freeDevices(host),
	}}
	for alias := range e.withAliases() {
		u.Allocated = u.Allocated.Plus(alias.allocated)
		if alias.key.Namespace != host.Namespace {
			continue
		}
		u.Machines += len(alias.allocations)
		if alias != e && alias.Object != nil && alias.Object.DeletionTimestamp == nil {
			u.MaxMachines = lowerLimit(u.MaxMachines, alias.Object.Spec.MaxMachines)
		}
	}
	u.Allocatable.CPUs, u.Allocatable.MemoryMiB = host.Spec.Allocatable(e.facts.CPUs, e.facts.MemoryMiB)
	return u
}

// lowerLimit takes nil for no limit.
func lowerLimit(a, b *int32) *int32 {
	if a == nil || (b != nil && *b < *a) {
		return b
	}
	return a
}

// Measure counts what else is on a host: running domains, and those that have another manager's ownership metadata.
func (f *Fleet) Measure(ctx context.Context, key Key, view vm.HostReader) error {
	// Our domains are noted before and after the listing, so that one which is deleted meanwhile does not count as
	// unmanaged.
	ours := f.domainsOn(key)
	facts, err := view.Host(ctx)
	if err != nil {
		return err
	}
	domains, err := view.AllDomains(ctx)
	if err != nil {
		return err
	}
	maps.Copy(ours, f.domainsOn(key))
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.entry(key)
	e.facts, e.unmanaged, e.unmanagedPCI, e.unserved = facts, placement.Size{}, sets.New[string](), 0
	for _, domain := range domains {
		size := sizeOf(domain.Size())
		uid, allocated := ours[domain.UUID]
		if b := f.allocations[uid]; b != nil && (b.need.Size != size.Max(b.nextSize) || !slices.Equal(b.pci, domain.PCI)) {
			actual := *b
			actual.need.Size, actual.pci = size.Max(b.nextSize), domain.PCI
			f.setAllocation(uid, &actual)
		}
		if !allocated {
			e.unmanagedPCI.Insert(domain.PCI...)
		}
		if !allocated && (domain.Active() || domain.Metadata != "") {
			e.unmanaged = e.unmanaged.Plus(size)
		}
		if !allocated && f.isUnserved(key.Namespace, domain) {
			e.unserved++
		}
	}
	return nil
}

// isUnserved reports whether a domain is the running VM of a Machine in a namespace that only another manager can see.
func (f *Fleet) isUnserved(namespace string, domain hypervisor.Domain) bool {
	meta, _ := ownership.MetadataOf(domain)
	if meta == nil || !domain.Active() || f.Manager.Serves(cmp.Or(meta.Kind, "Machine")) {
		return false
	}
	return slices.ContainsFunc(meta.AllHolders(), func(holder ownership.Holder) bool {
		return holder.Installation == f.Installation && holder.Namespace == namespace
	})
}

func (f *Fleet) domainsOn(key Key) map[string]types.UID {
	f.mu.Lock()
	defer f.mu.Unlock()
	domains := map[string]types.UID{}
	for alias := range f.entry(key).withAliases() {
		for uid, b := range alias.allocations {
			domains[b.domain] = uid
		}
	}
	return domains
}
