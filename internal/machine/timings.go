package machine

import (
	"net/netip"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
)

// Timings measures how long the VMs that this process creates take to start, and to get an address. The zero value is
// ready for use.
type Timings struct {
	// awaitingAddress holds UIDs.
	awaitingAddress sync.Map
}

// Started notes that a Machine's VM has just been created.
func (t *Timings) Started(obj metav1.Object) {
	metrics.StartSeconds.Observe(time.Since(obj.GetCreationTimestamp().Time).Seconds())
	t.awaitingAddress.Store(obj.GetUID(), nil)
}

// Observed notes a VM's addresses, and reports whether they are its first.
func (t *Timings) Observed(obj metav1.Object, ips []netip.Addr) (areFirst bool) {
	if len(ips) == 0 {
		return false
	}
	_, areFirst = t.awaitingAddress.LoadAndDelete(obj.GetUID())
	if areFirst {
		metrics.AddressSeconds.Observe(time.Since(obj.GetCreationTimestamp().Time).Seconds())
	}
	return areFirst
}

// Forget drops a Machine whose object is gone.
func (t *Timings) Forget(uid types.UID) { t.awaitingAddress.Delete(uid) }
