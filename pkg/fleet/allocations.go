package fleet

import (
	"reflect"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/placement"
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
