package fleet

import (
	"context"
	"maps"
	"reflect"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// booking is a Machine's share of a host.
type booking struct {
	host Key
	need placement.Need
	// pci holds the devices that it has been given, which its domain records from then on.
	pci []string
	// set is the MachineSet that it counts towards, if any.
	set    types.UID
	domain string
}

func needOf(spec *v1beta1.LibvirtMachineProviderConfig) placement.Need {
	return placement.Need{Size: placement.Size{CPUs: max(spec.DomainVcpu, 0), MemoryMiB: max(spec.DomainMemory, 0)}, Devices: spec.DeviceCounts()}
}

// setOf leaves out a Machine that is going, so that its replacement can take its place.
func setOf(m *machinev1.Machine) types.UID {
	if owner := metav1.GetControllerOfNoCopy(m); owner != nil && m.DeletionTimestamp == nil {
		return owner.UID
	}
	return ""
}

// book replaces a Machine's booking, or with nil drops it. The caller holds the lock.
func (f *Fleet) book(uid types.UID, next *booking) {
	old := f.bookings[uid]
	if reflect.DeepEqual(old, next) {
		return
	}
	if old != nil {
		e := f.entry(old.host)
		e.booked = e.booked.Minus(old.need.Size)
		if e.siblings[old.set]--; e.siblings[old.set] == 0 {
			delete(e.siblings, old.set)
		}
		delete(e.bookings, uid)
		delete(f.bookings, uid)
		f.OnBooking(old.host)
	}
	if next != nil {
		e := f.entry(next.host)
		e.booked = e.booked.Plus(next.need.Size)
		e.siblings[next.set]++
		e.bookings[uid], f.bookings[uid] = next, next
		f.OnBooking(next.host)
	}
}

// Hold books a Machine on the LibvirtHost that it is known to be on.
func (f *Fleet) Hold(m *machinev1.Machine, spec *v1beta1.LibvirtMachineProviderConfig, host, domainUUID string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	next := &booking{host: Key{Namespace: m.Namespace, Name: host}, need: needOf(spec), set: setOf(m), domain: domainUUID}
	if old := f.bookings[m.UID]; old != nil && old.host == next.host {
		next.need, next.pci = old.need, old.pci
	}
	f.book(m.UID, next)
}

// Release drops a Machine's booking.
func (f *Fleet) Release(uid types.UID) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.book(uid, nil)
}

// Usage is how full a host is.
type Usage struct {
	Facts hypervisor.Host
	placement.Host
}

// Usage returns a host as last measured.
func (f *Fleet) Usage(host *v1beta1.LibvirtHost) Usage {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.entry(client.ObjectKeyFromObject(host)).usage(host)
}

func (e *entry) usage(host *v1beta1.LibvirtHost) Usage {
	u := Usage{e.facts, placement.Host{
		Name: host.Name, Zone: host.Labels[corev1.LabelTopologyZone],
		Allocated: e.booked.Plus(e.foreign), Machines: len(e.bookings), MaxMachines: host.Spec.MaxMachines,
		FreeDevices: e.freeDevices(host),
	}}
	u.Allocatable.CPUs, u.Allocatable.MemoryMiB = host.Spec.Allocatable(e.facts.CPUs, e.facts.MemoryMiB)
	return u
}

// Measure counts what else is on a host: running domains, and those that another manager has marked.
func (f *Fleet) Measure(ctx context.Context, key Key, view vm.View) error {
	// A Machine that goes between the two looks must not pass for someone else's.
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
	e.facts, e.foreign, e.foreignPCI = facts, placement.Size{}, sets.New[string]()
	for _, domain := range domains {
		size := placement.Size{CPUs: domain.VCPUs, MemoryMiB: domain.MemoryMiB}
		uid, booked := ours[domain.UUID]
		if b := e.bookings[uid]; b != nil && (b.need.Size != size || !slices.Equal(b.pci, domain.PCI)) {
			actual := *b
			actual.need.Size, actual.pci = size, domain.PCI
			f.book(uid, &actual)
		}
		if !booked {
			e.foreignPCI.Insert(domain.PCI...)
		}
		if !booked && (domain.Active() || domain.Mark != "") {
			e.foreign = e.foreign.Plus(size)
		}
	}
	return nil
}

func (f *Fleet) domainsOn(key Key) map[string]types.UID {
	f.mu.Lock()
	defer f.mu.Unlock()
	domains := map[string]types.UID{}
	for uid, b := range f.entry(key).bookings {
		domains[b.domain] = uid
	}
	return domains
}
