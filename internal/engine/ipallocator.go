package actuator

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
)

// releasedFor is how long a deleted Machine's MAC is remembered. Leases are shorter.
const releasedFor = 24 * time.Hour

// claim is an address within a namespace, or on a host.
type claim struct {
	namespace string
	host      *hosts.Host
	ip        netip.Addr
}

// ledger keeps reserved addresses unique over a namespace, whatever their
// hosts, and keeps parallel creates on one host from racing for the same one.
type ledger struct {
	mu       sync.Mutex
	owners   map[claim]types.UID
	held     map[types.UID][]claim
	released map[string]time.Time
}

func newLedger() *ledger {
	return &ledger{owners: map[claim]types.UID{}, held: map[types.UID][]claim{}, released: map[string]time.Time{}}
}

// take claims all or nothing. The caller holds the lock.
func (l *ledger) take(uid types.UID, claims ...claim) bool {
	if slices.ContainsFunc(claims, func(c claim) bool { return l.owners[c] != "" && l.owners[c] != uid }) {
		return false
	}
	for _, c := range claims {
		if l.owners[c] == "" {
			l.owners[c], l.held[uid] = uid, append(l.held[uid], c)
		}
	}
	return true
}

// free drops all of a Machine's claims. The caller holds the lock.
func (l *ledger) free(uid types.UID) {
	for _, c := range l.held[uid] {
		delete(l.owners, c)
	}
	delete(l.held, uid)
}

func (l *ledger) takeAll(m *machinev1.Machine, reservations []v1beta1.Reservation) {
	for _, r := range reservations {
		if ip, err := netip.ParseAddr(r.IP); err == nil {
			l.take(m.UID, claim{namespace: m.Namespace, ip: ip})
		}
	}
}

// hold notes what a Machine's status says that it has.
func (l *ledger) hold(m *machinev1.Machine, reservations []v1beta1.Reservation) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.takeAll(m, reservations)
}

// settle keeps, of all that a create claimed, what it got.
func (l *ledger) settle(m *machinev1.Machine, got *v1beta1.Resources) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.free(m.UID)
	if got != nil {
		l.takeAll(m, got.Reservations)
	}
}

func (l *ledger) drop(uid types.UID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.free(uid)
}

// release frees a destroyed VM's addresses, and the leases that its MACs still hold.
func (l *ledger) release(uid types.UID, macs []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.free(uid)
	maps.DeleteFunc(l.released, func(_ string, at time.Time) bool { return time.Since(at) > releasedFor })
	for _, mac := range macs {
		l.released[mac] = time.Now()
	}
}

// claimant is the ledger as one create sees it.
type claimant struct {
	*ledger
	machine *machinev1.Machine
	host    *hosts.Host
}

func (c claimant) Claim(ip netip.Addr) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.take(c.machine.UID, claim{namespace: c.machine.Namespace, ip: ip}, claim{host: c.host, ip: ip})
}

func (c claimant) Released(mac string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, released := c.released[mac]
	return released
}
