package address

import (
	"crypto/sha256"
	"iter"
	"net/netip"
	"slices"
	"strconv"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// scatterOver is how many free addresses a Machine chooses among when it keeps losing them.
const scatterOver = 16

// ChooseInRanges claims the first address of a family's ranges that is free, and returns it with its subnet's length.
func (p Picker) ChooseInRanges(
	meta *ownership.Metadata, ranges iprange.Family, spec v1beta1.NetworkInterface,
) (netip.Prefix, error) {
	var batch []netip.Prefix
	for _, r := range ranges {
		for ip := range p.freeIn(r, meta, spec, ranges.IsOneAddress()) {
			batch = append(batch, netip.PrefixFrom(ip, r.Subnet.Bits()))
			if len(batch) < scatterOver {
				continue
			}
			if chosen, found := p.claimOneOf(batch); found {
				return chosen, nil
			}
			batch = nil
		}
	}
	if chosen, found := p.claimOneOf(batch); found {
		return chosen, nil
	}
	return netip.Prefix{}, noneFreeIn(ranges, p.Network)
}

// freeIn yields the addresses of a range that nothing is known to have.
func (p Picker) freeIn(
	r iprange.Range, meta *ownership.Metadata, spec v1beta1.NetworkInterface, exact bool,
) iter.Seq[netip.Addr] {
	return func(yield func(netip.Addr) bool) {
		tried := 0
		for ip := range r.Without(offLimits(spec)) {
			tried++
			if tried > maxCandidates {
				return
			}
			record := StaticOn(spec, "", ip, FromRanges)
			isFree := !p.networkNeeds(ip) && !HasStatic(meta, record) && p.IsFree(UseOf(record), exact)
			if isFree && !yield(ip) {
				return
			}
		}
	}
}

// claimOneOf takes the first address that it can claim. A Machine that keeps losing begins at a place of its own,
// since its rival lets go too, and both would otherwise choose alike again.
func (p Picker) claimOneOf(ips []netip.Prefix) (netip.Prefix, bool) {
	start := 0
	if p.Lost > 1 {
		start = int(sha256.Sum256([]byte(p.Owner + strconv.Itoa(p.Lost)))[0])
	}
	for i := range ips {
		if ip := ips[(start+i)%len(ips)]; p.Allocator.Claim(ip.Addr()) {
			return ip, true
		}
	}
	return netip.Prefix{}, false
}

// networkNeeds reports whether a libvirt network names an address, or may give it to another guest.
func (p Picker) networkNeeds(ip netip.Addr) bool {
	_, used := p.Network.UseOf(ip)
	_, leased := p.LeaseOn(ip)
	return used || leased || isDynamic(p.Network, ip) ||
		slices.ContainsFunc(p.Network.Entries, func(e hypervisor.DHCPEntry) bool { return e.IP == ip })
}

func isDynamic(network hypervisor.Network, ip netip.Addr) bool {
	return slices.ContainsFunc(network.Ranges, func(r hypervisor.AddressRange) bool { return r.Contains(ip) })
}

// noneFreeIn is the problem of ranges that are used up.
func noneFreeIn(ranges iprange.Family, network hypervisor.Network) error {
	text := ranges.String()
	isLeasedOut := func(r iprange.Range) bool { return isDynamic(network, r.First) || isDynamic(network, r.Last) }
	if slices.ContainsFunc(ranges, isLeasedOut) {
		return problem.Of(problem.AddressUnavailable,
			"no address is free in %s, since network %q hands out that range by DHCP", text, network.Name).
			Fix("choose a range outside its DHCP range, or reserve an address with addresses")
	}
	return problem.Of(problem.AddressUnavailable, "no address is free in %s", text).Fix("delete a Machine, or widen addressRanges")
}
