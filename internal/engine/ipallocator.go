package engine

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
)

// releasedFor is how long a deleted Machine's MAC is remembered. That is longer than its DHCP lease lasts.
const releasedFor = 24 * time.Hour

// scopedIP is an address within a namespace, or on a host.
type scopedIP struct {
	namespace string
	host      *hosts.Host
	ip        netip.Addr
}

// ipAllocator keeps reserved and static addresses unique within a namespace, whichever hosts its Machines
// are on. It also keeps parallel creates on one host from choosing the same address.
type ipAllocator struct {
	mu        sync.Mutex
	owners    map[scopedIP]types.UID
	allocated map[types.UID][]scopedIP
	// endpoints holds each cluster's control plane address.
	endpoints map[types.UID]netip.Addr
	// releasedMACs holds when each MAC's Machine was deleted.
	releasedMACs map[string]time.Time
}

func newIPAllocator() *ipAllocator {
	return &ipAllocator{
		owners: map[scopedIP]types.UID{}, allocated: map[types.UID][]scopedIP{}, endpoints: map[types.UID]netip.Addr{}, releasedMACs: map[string]time.Time{},
	}
}

// allocateLocked allocates all of the addresses, or none.
func (a *ipAllocator) allocateLocked(uid types.UID, ips ...scopedIP) bool {
	if slices.ContainsFunc(ips, func(ip scopedIP) bool { return a.owners[ip] != "" && a.owners[ip] != uid }) {
		return false
	}
	for _, ip := range ips {
		if a.owners[ip] == "" {
			a.owners[ip], a.allocated[uid] = uid, append(a.allocated[uid], ip)
		}
	}
	return true
}

func (a *ipAllocator) freeLocked(uid types.UID) {
	for _, ip := range a.allocated[uid] {
		delete(a.owners, ip)
	}
	delete(a.allocated, uid)
}

func (a *ipAllocator) addLocked(m Machine, resources *v1beta1.Resources) {
	add := func(address string) {
		if ip, err := netip.ParseAddr(address); err == nil {
			a.allocateLocked(m.UID, scopedIP{namespace: m.Namespace, ip: ip})
		}
	}
	for _, r := range resources.Reservations {
		add(r.IP)
	}
	for _, static := range resources.StaticAddresses {
		add(static.IP)
	}
}

// add allocates the addresses that a Machine's record lists, or with no record its StaticIPs.
func (a *ipAllocator) add(m Machine) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if m.Resources != nil {
		a.addLocked(m, m.Resources)
		return
	}
	for _, ip := range m.StaticIPs {
		a.allocateLocked(m.UID, scopedIP{namespace: m.Namespace, ip: ip})
	}
}

// replace runs after a create. Of all the addresses that it tried, the Machine keeps those that it got.
func (a *ipAllocator) replace(m Machine, got *v1beta1.Resources) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.freeLocked(m.UID)
	if got != nil {
		a.addLocked(m, got)
	}
}

func (a *ipAllocator) forget(uid types.UID) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.freeLocked(uid)
}

// release frees a deleted VM's addresses, and lets a new Machine take over the leases that its MACs still have.
func (a *ipAllocator) release(uid types.UID, macs []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.freeLocked(uid)
	maps.DeleteFunc(a.releasedMACs, func(_ string, at time.Time) bool { return time.Since(at) > releasedFor })
	for _, mac := range macs {
		a.releasedMACs[mac] = time.Now()
	}
}

// addressClaims implements vm.Addresses for one create.
type addressClaims struct {
	allocator *ipAllocator
	machine   Machine
	host      *hosts.Host
}

func (c addressClaims) Claim(ip netip.Addr) bool {
	c.allocator.mu.Lock()
	defer c.allocator.mu.Unlock()
	// A cluster with one control plane Machine may give that Machine its endpoint on purpose.
	if c.allocator.isEndpointLocked(ip) && !asksFor(c.machine.Spec, ip) {
		return false
	}
	return c.allocator.allocateLocked(c.machine.UID, scopedIP{namespace: c.machine.Namespace, ip: ip}, scopedIP{host: c.host, ip: ip})
}

func (c addressClaims) Released(mac string) bool {
	c.allocator.mu.Lock()
	defer c.allocator.mu.Unlock()
	_, released := c.allocator.releasedMACs[mac]
	return released
}
