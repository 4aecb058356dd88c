package hosts

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

var (
	// The first lease poll is delayed because a guest spends about a second in its firmware and kernel.
	leaseIntervals = intervals{
		initialDelay: 1200 * time.Millisecond,
		fast:         400 * time.Millisecond,
		slow:         800 * time.Millisecond,
		idle:         10 * time.Second,
	}
	networkIntervals = intervals{fast: 10 * time.Second, slow: 10 * time.Second, idle: 20 * time.Second}
	guestIntervals   = intervals{fast: 500 * time.Millisecond, slow: 5 * time.Second, idle: time.Minute}
)

// Cache is a cache of a host's state. Callers must not modify what it returns, except for the slice from
// AllDomains.
type Cache struct {
	session *Session

	// infoLock guards the next two fields.
	infoLock callLock
	info     hypervisor.Host
	infoRead time.Time

	domains  domainCache
	networks watches[string, hypervisor.Network]
	leases   watches[string, []hypervisor.Lease]
	guests   watches[guestKey, []hypervisor.GuestAddress]
}

type guestKey struct {
	domain string
	source hypervisor.AddressSource
}

func newMirror(s *Session) *Cache {
	return &Cache{session: s, infoLock: newCallLock(), domains: domainCache{
		session: s, listing: newCallLock(),
		known: map[string]hypervisor.Domain{}, stale: map[string]uint64{}, migrated: sets.New[string](),
	}}
}

// hostInfoTTL is short so that a Machine that waits for firmware notices soon after it is installed.
const hostInfoTTL = 2 * time.Minute

// Host returns the host's hardware and capabilities.
func (m *Cache) Host(ctx context.Context) (hypervisor.Host, error) {
	if err := m.infoLock.lock(ctx); err != nil {
		return hypervisor.Host{}, err
	}
	defer m.infoLock.unlock()
	if time.Since(m.infoRead) > hostInfoTTL {
		info, err := m.session.Client.Host(ctx)
		if err != nil {
			return info, err
		}
		m.info, m.infoRead = info, time.Now()
	}
	return m.info, nil
}

// Domain returns a domain. ErrNotFound always comes from the host itself.
func (m *Cache) Domain(ctx context.Context, uuid string) (hypervisor.Domain, error) {
	return m.domains.get(ctx, uuid)
}

// AllDomains returns every domain, ours or not, in no order.
func (m *Cache) AllDomains(ctx context.Context) ([]hypervisor.Domain, error) {
	return m.domains.all(ctx)
}

// MigratedAway reports whether this connection has received an event that the domain was migrated to
// another host.
func (m *Cache) MigratedAway(uuid string) bool {
	m.domains.mu.Lock()
	defer m.domains.mu.Unlock()
	return m.domains.migrated.Has(uuid)
}

// Network returns a network, and watches its DHCP entries from then on.
func (m *Cache) Network(ctx context.Context, name string) (hypervisor.Network, error) {
	w, _ := m.networks.ensure(m.session, name, func() *watch[hypervisor.Network] {
		return &watch[hypervisor.Network]{
			intervals: networkIntervals,
			read:      func(ctx context.Context) (hypervisor.Network, error) { return m.session.Client.Network(ctx, name) },
			usedBy:    m.onNetwork(name),
			affected: func(before, after hypervisor.Network) func(string) bool {
				// IPv6 entries have no MAC, so they may affect any domain on the network. So may a lower limit.
				macs := changedMACs(before.Entries, after.Entries, func(e hypervisor.DHCPEntry) string { return e.MAC })
				if macs.Has("") || before.LeaseLimit > after.LeaseLimit {
					return m.onNetwork(name)
				}
				return m.withMAC(macs)
			},
		}
	})
	return w.get(ctx)
}

// Leases returns a network's leases, and watches them from then on.
func (m *Cache) Leases(ctx context.Context, network string) ([]hypervisor.Lease, error) {
	w, _ := m.leases.ensure(m.session, network, func() *watch[[]hypervisor.Lease] {
		return &watch[[]hypervisor.Lease]{
			intervals: leaseIntervals,
			read:      func(ctx context.Context) ([]hypervisor.Lease, error) { return m.session.Client.Leases(ctx, network) },
			usedBy:    m.onNetwork(network),
			affected: func(before, after []hypervisor.Lease) func(string) bool {
				// A guest that the DHCP server has nothing left for has no lease that could change.
				if ranOut(m.networks.last(network), before, after) {
					return m.onNetwork(network)
				}
				return m.withMAC(changedMACs(before, after, func(l hypervisor.Lease) string { return l.MAC }))
			},
		}
	})
	return w.get(ctx)
}

// ranOut reports whether a change of leases has used up the DHCP server's last lease or dynamic address.
func ranOut(n hypervisor.Network, before, after []hypervisor.Lease) bool {
	return (n.LeasesLeft(after) <= 0 && n.LeasesLeft(before) > 0) ||
		(n.DynamicIPv4Left(after) <= 0 && n.DynamicIPv4Left(before) > 0)
}

// GuestAddresses returns the cached addresses without blocking, because a guest agent may never answer. It
// polls in the background, and enqueues the Machine when the addresses change.
func (m *Cache) GuestAddresses(
	_ context.Context, uuid string, source hypervisor.AddressSource,
) ([]hypervisor.GuestAddress, error) {
	isThisGuest := func(domain string) bool { return domain == uuid && m.domains.last(uuid).Active() }
	w, started := m.guests.ensure(m.session, guestKey{uuid, source}, func() *watch[[]hypervisor.GuestAddress] {
		return &watch[[]hypervisor.GuestAddress]{
			intervals: guestIntervals,
			read: func(ctx context.Context) ([]hypervisor.GuestAddress, error) {
				return m.session.Client.GuestAddresses(ctx, uuid, source)
			},
			usedBy:   isThisGuest,
			affected: func(_, _ []hypervisor.GuestAddress) func(string) bool { return isThisGuest },
		}
	})
	if started {
		w.pollWithin(0)
	}
	addresses, _ := w.last()
	return addresses, nil
}

// invalidateAfter invalidates what a call has written without waiting for libvirt's event, so that callers
// read their own writes.
func (m *Cache) invalidateAfter(call hypervisor.Call) {
	if call.Writes && call.Domain != "" {
		m.domains.invalidate(call.Domain)
	}
	if call.Writes && call.Network != "" {
		m.networks.invalidate(call.Network)
	}
}

func (m *Cache) invalidateNetwork(name string) {
	m.networks.invalidate(name)
	m.leases.invalidate(name)
}

func (m *Cache) pollSooner() {
	m.leases.pollSooner()
	m.guests.pollSooner()
}

func (m *Cache) withNIC(match func(hypervisor.NIC) bool) func(string) bool {
	return func(domain string) bool { return slices.ContainsFunc(m.domains.last(domain).NICs, match) }
}

func (m *Cache) onNetwork(name string) func(string) bool {
	return m.withNIC(func(nic hypervisor.NIC) bool { return nic.Network == name })
}

func (m *Cache) withMAC(macs sets.Set[string]) func(string) bool {
	return m.withNIC(func(nic hypervisor.NIC) bool { return macs.Has(nic.MAC) })
}

func changedMACs[T comparable](before, after []T, macOf func(T) string) sets.Set[string] {
	macs := sets.New[string]()
	for item := range sets.New(before...).SymmetricDifference(sets.New(after...)) {
		macs.Insert(macOf(item))
	}
	return macs
}
