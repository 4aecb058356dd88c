package hosts

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

var (
	// A guest spends its first second in its firmware and kernel.
	leasePace   = pace{earliest: 1200 * time.Millisecond, eager: 400 * time.Millisecond, patient: 800 * time.Millisecond, resting: 10 * time.Second}
	networkPace = pace{eager: 10 * time.Second, patient: 10 * time.Second, resting: 20 * time.Second}
	guestPace   = pace{eager: 500 * time.Millisecond, patient: 5 * time.Second, resting: time.Minute}
)

// Mirror is a host as last seen. Callers must not change what it returns,
// except for the slice from AllDomains.
type Mirror struct {
	session *Session

	factsMu   sync.Mutex
	facts     hypervisor.Host
	factsRead time.Time

	domains  domainCache
	networks watches[string, hypervisor.Network]
	leases   watches[string, []hypervisor.Lease]
	guests   watches[guestKey, []hypervisor.GuestAddress]
}

type guestKey struct {
	domain string
	source hypervisor.AddressSource
}

func newMirror(s *Session) *Mirror {
	return &Mirror{session: s, domains: domainCache{session: s, known: map[string]hypervisor.Domain{}, stale: map[string]uint64{}, migrated: sets.New[string]()}}
}

// factsLast is short enough that a Machine soon notices firmware that someone has installed for it.
const factsLast = 2 * time.Minute

// Host returns the host's facts.
func (m *Mirror) Host(ctx context.Context) (hypervisor.Host, error) {
	m.factsMu.Lock()
	defer m.factsMu.Unlock()
	if time.Since(m.factsRead) > factsLast {
		facts, err := m.session.Client.Host(ctx)
		if err != nil {
			return facts, err
		}
		m.facts, m.factsRead = facts, time.Now()
	}
	return m.facts, nil
}

// Domain returns a domain. ErrNotFound always comes from the host itself.
func (m *Mirror) Domain(ctx context.Context, uuid string) (hypervisor.Domain, error) {
	return m.domains.get(ctx, uuid)
}

// AllDomains returns every domain, ours or not, in no order.
func (m *Mirror) AllDomains(ctx context.Context) ([]hypervisor.Domain, error) {
	return m.domains.all(ctx)
}

// MigratedAway reports whether this connection has heard that a domain was migrated to another host.
func (m *Mirror) MigratedAway(uuid string) bool {
	m.domains.mu.Lock()
	defer m.domains.mu.Unlock()
	return m.domains.migrated.Has(uuid)
}

// DoubtStrangers has the unmarked domains read again, since a change to a saved definition may raise no event.
func (m *Mirror) DoubtStrangers() { m.domains.doubtUnmarked() }

// Network returns a network, and watches its DHCP entries from then on.
func (m *Mirror) Network(ctx context.Context, name string) (hypervisor.Network, error) {
	w, _ := m.networks.ensure(m.session, name, func() *watch[hypervisor.Network] {
		return &watch[hypervisor.Network]{
			pace:     networkPace,
			read:     func(ctx context.Context) (hypervisor.Network, error) { return m.session.Client.Network(ctx, name) },
			concerns: m.onNetwork(name),
			affected: func(before, after hypervisor.Network) func(string) bool {
				// IPv6 entries have no MAC to tell whose they are.
				macs := changedMACs(before.Entries, after.Entries, func(e hypervisor.DHCPEntry) string { return e.MAC })
				if macs.Has("") {
					return m.onNetwork(name)
				}
				return m.withMAC(macs)
			},
		}
	})
	return w.get(ctx)
}

// Leases returns a network's leases, and watches them from then on.
func (m *Mirror) Leases(ctx context.Context, network string) ([]hypervisor.Lease, error) {
	w, _ := m.leases.ensure(m.session, network, func() *watch[[]hypervisor.Lease] {
		return &watch[[]hypervisor.Lease]{
			pace:     leasePace,
			read:     func(ctx context.Context) ([]hypervisor.Lease, error) { return m.session.Client.Leases(ctx, network) },
			concerns: m.onNetwork(network),
			affected: func(before, after []hypervisor.Lease) func(string) bool {
				return m.withMAC(changedMACs(before, after, func(l hypervisor.Lease) string { return l.MAC }))
			},
		}
	})
	return w.get(ctx)
}

// GuestAddresses never waits, since an agent may be silent. It returns what is
// known, asks in the background, and wakes the Machine when that changes.
func (m *Mirror) GuestAddresses(_ context.Context, uuid string, source hypervisor.AddressSource) ([]hypervisor.GuestAddress, error) {
	isIt := func(domain string) bool { return domain == uuid && m.domains.last(uuid).Active() }
	w, started := m.guests.ensure(m.session, guestKey{uuid, source}, func() *watch[[]hypervisor.GuestAddress] {
		return &watch[[]hypervisor.GuestAddress]{
			pace: guestPace,
			read: func(ctx context.Context) ([]hypervisor.GuestAddress, error) {
				return m.session.Client.GuestAddresses(ctx, uuid, source)
			},
			concerns: isIt,
			affected: func(_, _ []hypervisor.GuestAddress) func(string) bool { return isIt },
		}
	})
	if started {
		w.pollWithin(0)
	}
	addresses, _ := w.last()
	return addresses, nil
}

// wrote does not wait for the event, so that callers read their own writes.
func (m *Mirror) wrote(call hypervisor.Call) {
	if call.Writes && call.Domain != "" {
		m.domains.invalidate(call.Domain)
	}
	if call.Writes && call.Network != "" {
		m.networks.invalidate(call.Network)
	}
}

func (m *Mirror) invalidateNetwork(name string) {
	m.networks.invalidate(name)
	m.leases.invalidate(name)
}

func (m *Mirror) hurry() {
	m.leases.hurry()
	m.guests.hurry()
}

func (m *Mirror) withNIC(match func(hypervisor.NIC) bool) func(string) bool {
	return func(domain string) bool { return slices.ContainsFunc(m.domains.last(domain).NICs, match) }
}

func (m *Mirror) onNetwork(name string) func(string) bool {
	return m.withNIC(func(nic hypervisor.NIC) bool { return nic.Network == name })
}

func (m *Mirror) withMAC(macs sets.Set[string]) func(string) bool {
	return m.withNIC(func(nic hypervisor.NIC) bool { return macs.Has(nic.MAC) })
}

func changedMACs[T comparable](before, after []T, macOf func(T) string) sets.Set[string] {
	macs := sets.New[string]()
	for item := range sets.New(before...).SymmetricDifference(sets.New(after...)) {
		macs.Insert(macOf(item))
	}
	return macs
}
