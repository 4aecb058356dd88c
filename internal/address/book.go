// Package address answers whether an address is free, for ranges, DHCP entries and endpoints alike.
package address

import (
	"net/netip"
	"strings"

	"k8s.io/utils/lru"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Scope says how far an address must be unique.
type Scope int

const (
	// OnLAN is an address from a range or a pool. Nothing shows which hosts share a LAN, so all are taken to.
	OnLAN Scope = iota
	// OnHost is an address of a libvirt network's own subnet, which other hosts may have too.
	OnHost
	// AsEndpoint is a cluster's control plane address. It reaches as far as OnLAN.
	AsEndpoint
)

// Use is one address that a VM or a cluster has, or wants.
type Use struct {
	IP    netip.Addr
	Scope Scope
	// Owner is the domain's UUID, or for an endpoint the UID of what records it. Holder names it for people.
	Owner, Holder string
	// Host, Network and VLAN say where the address is used. Each may be empty.
	Host, Network, VLAN string
	// PooledOn is the network or device of an address from an IPAM pool. It is empty for any other.
	PooledOn string
	// Exact is whether the spec names this very address. A control plane's only Machine gets its endpoint that way.
	Exact bool
	// Settled is false for a VM that is still being created, and may yet give the address up, and for a stopped domain.
	Settled bool
}

func (u Use) conflictsWith(other Use) bool {
	differ := func(a, b string) bool { return a != "" && b != "" && a != b }
	switch {
	case u.Owner == other.Owner, u.Exact && other.Scope == AsEndpoint, differ(u.VLAN, other.VLAN):
		return false
	case u.Scope == OnHost || other.Scope == OnHost:
		return u.Host != "" && u.Host == other.Host && !differ(u.Network, other.Network)
	default:
		return true
	}
}

// Book holds the known uses of each address. It is the one answer to whether anyone else has an address, for
// ranges, DHCP entries and endpoints alike.
type Book map[netip.Addr][]Use

// Add adds uses.
func (b Book) Add(uses ...Use) {
	for _, use := range uses {
		b[use.IP] = append(b[use.IP], use)
	}
}

// Rivals returns the uses that rule one out.
func (b Book) Rivals(use Use) (rivals []Use) {
	for _, other := range b[use.IP] {
		if use.conflictsWith(other) {
			rivals = append(rivals, other)
		}
	}
	return rivals
}

// IsFree reports whether nothing rules a use out.
func (b Book) IsFree(use Use) bool { return len(b.Rivals(use)) == 0 }

// UsesInRecord returns the addresses in a VM's resource list, which may be nil.
func UsesInRecord(resources *v1beta1.Resources, holder string, settled bool) (uses []Use) {
	if resources == nil {
		return nil
	}
	add := func(use Use) {
		use.Owner, use.Holder, use.Settled = resources.DomainUUID, holder, settled
		if use.IP.IsValid() {
			uses = append(uses, use)
		}
	}
	for _, r := range resources.Reservations {
		ip, _ := netip.ParseAddr(r.IP)
		add(Use{IP: ip, Scope: OnHost, Network: r.Network})
	}
	for _, address := range resources.StaticAddresses {
		add(UseOf(address))
	}
	return uses
}

// UseOf returns the use of a static address, without its owner.
func UseOf(address v1beta1.StaticAddress) Use {
	ip, _ := netip.ParseAddr(address.IP)
	use := Use{IP: ip, Network: address.Network}
	if dot := strings.LastIndex(address.Device, "."); dot >= 0 {
		use.VLAN = address.Device[dot+1:]
	}
	switch address.From {
	case FromAddresses:
		use.Scope = OnHost
	case FromPools:
		use.PooledOn = address.Network + "/" + address.Device
	}
	return use
}

// VLANOf returns a NIC's VLAN as a Use has it.
func VLANOf(nic v1beta1.NetworkInterface) string {
	return UseOf(StaticOn(nic, "", netip.Addr{}, FromRanges)).VLAN
}

// UsesOnHost returns the addresses in the ownership metadata of a host's domains, whichever manager they belong to.
func UsesOnHost(host string, domains []hypervisor.Domain) (uses []Use) {
	for _, domain := range domains {
		for _, use := range usesInMetadata(domain) {
			use.Host, use.Settled = host, use.Settled && domain.Active()
			uses = append(uses, use)
		}
	}
	return uses
}

// parsedUses keeps each create from parsing the metadata of every domain again.
var parsedUses = lru.New(1 << 14)

func usesInMetadata(domain hypervisor.Domain) []Use {
	key := [2]string{domain.UUID, domain.Metadata}
	if known, ok := parsedUses.Get(key); ok {
		return known.([]Use)
	}
	meta, _ := ownership.MetadataOf(domain)
	if meta == nil {
		return nil
	}
	uses := UsesInRecord(&meta.Resources, meta.Namespace+"/"+meta.Name, meta.Provisioned)
	if ip, err := netip.ParseAddr(meta.Endpoint); err == nil {
		uses = append(uses, Use{IP: ip, Scope: AsEndpoint, Owner: domain.UUID, Holder: meta.Namespace + "/" + meta.Cluster})
	}
	// A block that cannot be read reserves nothing.
	block, _ := ParseBlock(meta.LoadBalancers)
	uses = append(uses, block.Uses(domain.UUID, meta.Namespace+"/"+meta.Cluster)...)
	parsedUses.Add(key, uses)
	return uses
}
