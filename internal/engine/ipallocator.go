package engine

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// releasedFor is how long a deleted Machine's MAC is remembered. That is longer than its DHCP lease lasts.
const releasedFor = 24 * time.Hour

// scopedIP is an address within a namespace, on a host, or with neither on the LAN.
type scopedIP struct {
	namespace string
	host      *hosts.Host
	vlan      string
	ip        netip.Addr
}

// addressRecord is what a Machine's record says of its addresses.
type addressRecord struct {
	key        Key
	domainUUID string
	hasStatic  bool
	// onLAN holds those that must be unique beyond the VM's own host.
	onLAN []address.Use
}

// ipAllocator keeps reserved and static addresses unique within a namespace, whichever hosts its Machines
// are on, and those from ranges unique in all namespaces. It also keeps parallel creates on one host from choosing the
// same address. What other managers have chosen is in the address.Book.
type ipAllocator struct {
	mu        sync.Mutex
	owners    map[scopedIP]types.UID
	allocated map[types.UID][]scopedIP
	records   map[types.UID]addressRecord
	// endpoints holds each cluster's control plane address.
	endpoints map[types.UID]netip.Addr
	// blocks holds the addresses for each cluster's Services.
	blocks map[types.UID]address.Block
	// releasedMACs holds when each MAC's Machine was deleted.
	releasedMACs map[string]time.Time
}

func newIPAllocator() *ipAllocator {
	return &ipAllocator{
		owners: map[scopedIP]types.UID{}, allocated: map[types.UID][]scopedIP{}, records: map[types.UID]addressRecord{},
		endpoints: map[types.UID]netip.Addr{}, blocks: map[types.UID]address.Block{},
		releasedMACs: map[string]time.Time{},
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
	delete(a.records, uid)
}

func (a *ipAllocator) addLocked(m Machine, resources *v1beta1.Resources) {
	record := addressRecord{key: m.Key, domainUUID: resources.DomainUUID, hasStatic: len(resources.StaticAddresses) > 0}
	for _, use := range address.UsesInRecord(resources, m.Namespace+"/"+m.Name, m.Provisioned) {
		a.allocateLocked(m.UID, scopedIP{namespace: m.Namespace, ip: use.IP})
		if use.Scope == address.OnLAN {
			a.allocateLocked(m.UID, scopedIP{vlan: use.VLAN, ip: use.IP})
			record.onLAN = append(record.onLAN, use)
		}
	}
	a.records[m.UID] = record
}

// add allocates the addresses that a Machine's record lists, or with no record its StaticIPs.
func (a *ipAllocator) add(m Machine) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if m.Resources != nil {
		a.addLocked(m, m.Resources)
		return
	}
	record := addressRecord{key: m.Key, domainUUID: m.domainUUID()}
	for _, ip := range m.StaticIPs {
		a.allocateLocked(m.UID, scopedIP{namespace: m.Namespace, ip: ip})
		record.onLAN = append(record.onLAN, address.Use{IP: ip, Owner: record.domainUUID})
	}
	a.records[m.UID] = record
}

func (a *ipAllocator) allRecords() []addressRecord {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Collect(maps.Values(a.records))
}

// recorded returns the addresses on the LAN that the Machines have recorded.
func (a *ipAllocator) recorded() (uses []address.Use) {
	for _, record := range a.allRecords() {
		uses = append(uses, record.onLAN...)
	}
	return uses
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

// addressClaims implements address.Allocator for one create.
type addressClaims struct {
	allocator *ipAllocator
	machine   Machine
	host      *hosts.Host
}

func (c addressClaims) Claim(ip netip.Addr) bool {
	c.allocator.mu.Lock()
	defer c.allocator.mu.Unlock()
	// A cluster with one control plane Machine may give that Machine its endpoint on purpose.
	if c.allocator.isEndpointLocked(ip) && !address.AsksFor(c.machine.Spec, ip) {
		return false
	}
	if c.allocator.blockOwnerLocked(ip) != "" {
		return false
	}
	scopes := []scopedIP{{namespace: c.machine.Namespace, ip: ip}, {host: c.host, ip: ip}}
	for _, nic := range c.machine.Spec.Interfaces() {
		if hasInRanges(nic, ip) {
			scopes = append(scopes, scopedIP{vlan: address.VLANOf(nic), ip: ip})
		}
	}
	return c.allocator.allocateLocked(c.machine.UID, scopes...)
}

func hasInRanges(nic v1beta1.NetworkInterface, ip netip.Addr) bool {
	return slices.ContainsFunc(nic.AddressRanges, func(text string) bool {
		r, err := iprange.Parse(text)
		return err == nil && r.Has(ip)
	})
}

func (c addressClaims) Released(mac string) bool {
	c.allocator.mu.Lock()
	defer c.allocator.mu.Unlock()
	_, released := c.allocator.releasedMACs[mac]
	return released
}
