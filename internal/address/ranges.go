package address

import (
	"crypto/sha256"
	"net/netip"
	"slices"
	"strconv"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// scatterOver is how many free addresses a Machine chooses among when it keeps losing them.
const scatterOver = 16

// ChooseInRange claims the lowest address of a range that is free.
func (p Picker) ChooseInRange(
	meta *ownership.Metadata, r iprange.Range, spec v1beta1.NetworkInterface, nic bootdata.NIC,
) (netip.Addr, bool) {
	var batch []netip.Addr
	tried := 0
	for ip := range r.All() {
		tried++
		if tried > maxCandidates {
			break
		}
		addr := StaticOn(spec, nic.MAC, ip, FromRanges)
		if slices.Contains(nic.Gateways, ip) || slices.Contains(nic.Nameservers, ip) ||
			p.networkNeeds(ip) || HasStatic(meta, addr) {
			continue
		}
		if !p.IsFree(UseOf(addr), r.IsOneAddress()) {
			continue
		}
		batch = append(batch, ip)
		if len(batch) < scatterOver {
			continue
		}
		if chosen, found := p.claimOneOf(batch); found {
			return chosen, true
		}
		batch = nil
	}
	return p.claimOneOf(batch)
}

// claimOneOf takes the lowest address that it can claim. A Machine that keeps losing begins at a place of its own,
// since its rival lets go too, and both would otherwise choose alike again.
func (p Picker) claimOneOf(ips []netip.Addr) (netip.Addr, bool) {
	start := 0
	if p.Lost > 1 {
		start = int(sha256.Sum256([]byte(p.Owner + strconv.Itoa(p.Lost)))[0])
	}
	for i := range ips {
		if ip := ips[(start+i)%len(ips)]; p.Allocator.Claim(ip) {
			return ip, true
		}
	}
	return netip.Addr{}, false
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

// NoneFreeIn is the problem of a range that is used up.
func NoneFreeIn(text string, r iprange.Range, network hypervisor.Network) error {
	if isDynamic(network, r.First) || isDynamic(network, r.Last) {
		return problem.Of(problem.AddressUnavailable,
			"no address is free in %s, since network %q hands out that range by DHCP", text, network.Name).
			Fix("choose a range outside its DHCP range, or reserve an address with addresses")
	}
	return problem.Of(problem.AddressUnavailable, "no address is free in %s", text).Fix("delete a Machine, or widen addressRanges")
}
