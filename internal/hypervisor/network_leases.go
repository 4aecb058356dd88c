package hypervisor

import (
	"cmp"
	"encoding/binary"
	"math"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"libvirt.org/go/libvirtxml"
)

// defaultLeaseLimit is dnsmasq's own limit, which applies to a network that has no DHCP range.
const defaultLeaseLimit = 1000

// AddressRange is the addresses from First to Last.
type AddressRange struct{ First, Last netip.Addr }

// Contains reports whether the address is in the range.
func (r AddressRange) Contains(ip netip.Addr) bool {
	return r.First.Compare(ip) <= 0 && ip.Compare(r.Last) <= 0
}

// size is exact for IPv4, and for IPv6 ranges of the size that libvirt allows.
func (r AddressRange) size() int {
	first, last := r.First.As16(), r.Last.As16()
	return int(min(binary.BigEndian.Uint64(last[8:])-binary.BigEndian.Uint64(first[8:]), math.MaxInt32-1)) + 1
}

func rangeOf(start, end string) (AddressRange, bool) {
	first, firstErr := netip.ParseAddr(start)
	last, lastErr := netip.ParseAddr(end)
	return AddressRange{first, last}, firstErr == nil && lastErr == nil
}

// leasingOf returns a definition's DHCP ranges and its lease limit. libvirt sets dnsmasq's dhcp-lease-max
// to the total size of the <range> elements of both families, however many host entries there are.
func leasingOf(def *libvirtxml.Network) (ranges []AddressRange, limit int) {
	for _, ip := range def.IPs {
		for _, element := range cmp.Or(ip.DHCP, &libvirtxml.NetworkDHCP{}).Ranges {
			if r, ok := rangeOf(element.Start, element.End); ok {
				ranges, limit = append(ranges, r), limit+r.size()
			}
		}
	}
	limit = cmp.Or(limit, defaultLeaseLimit)
	for name, value := range dnsmasqOptions(def) {
		switch name {
		case "dhcp-lease-max":
			limit, _ = strconv.Atoi(value)
		case "dhcp-range":
			// A third address is the netmask.
			if ips := addressesIn(value); len(ips) >= 2 && ips[0].Compare(ips[1]) <= 0 &&
				!slices.Contains(strings.Split(value, ","), "static") {
				ranges = append(ranges, AddressRange{ips[0], ips[1]})
			}
		}
	}
	return ranges, limit
}

// LeasesLeft returns how many more leases the DHCP server will give out.
func (n Network) LeasesLeft(leases []Lease) int {
	if n.LeaseLimit <= 0 {
		return math.MaxInt
	}
	return n.LeaseLimit - len(leases)
}

// DynamicIPv4Left returns how many IPv4 addresses the DHCP server still has for guests without an entry.
func (n Network) DynamicIPv4Left(leases []Lease) int {
	if n.LeaseLimit <= 0 {
		return math.MaxInt
	}
	taken := sets.New[netip.Addr]()
	for _, lease := range leases {
		taken.Insert(lease.IP)
	}
	for _, entry := range n.Entries {
		if entry.Live {
			taken.Insert(entry.IP)
		}
	}
	for _, subnet := range n.Subnets {
		taken.Insert(subnet.Gateway.Addr())
	}
	left := 0
	for _, r := range n.Ranges {
		if !r.First.Is4() {
			continue
		}
		left += r.size()
		for ip := range taken {
			if r.Contains(ip) {
				left--
			}
		}
	}
	return left
}
