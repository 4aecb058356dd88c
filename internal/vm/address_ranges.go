package vm

import (
	"context"
	"crypto/sha256"
	"net/netip"
	"slices"
	"strconv"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// planRanges gives a NIC the lowest free address of each of its ranges. network is zero for a bridge or a
// macvtap device. Nothing on the host changes for such an address, apart from our own domain's metadata.
func (v *VM) planRanges(
	ctx context.Context,
	p *plan,
	spec v1beta1.NetworkInterface,
	network hypervisor.Network,
	nic *bootdata.NIC,
	addresses Addresses,
) error {
	picker, err := v.newPicker(ctx, p, network, addresses)
	if err != nil {
		return err
	}
	elsewhere, err := v.addressesElsewhere(ctx, addresses)
	if err != nil {
		return err
	}
	picker.book.Add(elsewhere...)
	picker.lost = v.addressesLost
	// Validation has checked these.
	if gateway, err := netip.ParseAddr(spec.Gateway); err == nil {
		nic.Gateways, nic.FallbackRoute = []netip.Addr{gateway}, len(p.guest.NICs) > 0
	}
	for _, server := range spec.Nameservers {
		ip, _ := netip.ParseAddr(server)
		nic.Nameservers = append(nic.Nameservers, ip)
	}
	for _, text := range spec.AddressRanges {
		r, err := iprange.Parse(text)
		if err != nil {
			return problem.New(problem.InvalidSpec, "addressRanges %w", err)
		}
		ip, found := picker.chooseInRange(p.meta, r, spec, *nic)
		if !found {
			return noneFreeIn(text, r, network)
		}
		nic.Addresses = append(nic.Addresses, netip.PrefixFrom(ip, r.Subnet.Bits()))
		p.meta.StaticAddresses = append(p.meta.StaticAddresses, address.StaticOn(spec, nic.MAC, ip, address.FromRanges))
	}
	return nil
}

// addressesElsewhere returns what Machines have recorded, and what the other hosts had when they were last seen. It
// only waits for those hosts after an address has been lost, since their last state has then proved too old.
func (v *VM) addressesElsewhere(ctx context.Context, addresses Addresses) ([]address.Use, error) {
	uses, err := v.survey(ctx, v.addressesLost > 0)
	if err != nil {
		return nil, err
	}
	hosts, err := v.peers(ctx)
	for _, host := range hosts {
		domains := slices.DeleteFunc(host.LastSeen.Domains(), func(d hypervisor.Domain) bool {
			return wasDeleted(d, addresses)
		})
		uses = append(uses, address.UsesOnHost(host.Name, domains)...)
	}
	return uses, err
}

// wasDeleted recognises a VM that has been deleted since its host was last listed. Only a MAC that comes from
// the domain's UUID shows that, because no later VM can have it.
func wasDeleted(d hypervisor.Domain, addresses Addresses) bool {
	for i, nic := range d.NICs {
		if addresses.Released(nic.MAC) && nic.MAC == macOf(d.UUID, strconv.Itoa(i)) {
			return true
		}
	}
	return false
}

// scatterOver is how many free addresses a Machine chooses among when it keeps losing them.
const scatterOver = 16

func (c addressPicker) chooseInRange(
	meta *ownership.Metadata, r iprange.Range, spec v1beta1.NetworkInterface, nic bootdata.NIC,
) (netip.Addr, bool) {
	var batch []netip.Addr
	tried := 0
	for ip := range r.All() {
		tried++
		if tried > maxCandidates {
			break
		}
		addr := address.StaticOn(spec, nic.MAC, ip, address.FromRanges)
		if slices.Contains(nic.Gateways, ip) || slices.Contains(nic.Nameservers, ip) ||
			c.networkNeeds(ip) || hasStatic(meta, addr) {
			continue
		}
		if !c.isFree(address.UseOf(addr), r.IsOneAddress()) {
			continue
		}
		batch = append(batch, ip)
		if len(batch) < scatterOver {
			continue
		}
		if chosen, found := c.claimOneOf(batch); found {
			return chosen, true
		}
		batch = nil
	}
	return c.claimOneOf(batch)
}

// claimOneOf takes the lowest address that it can claim. A Machine that keeps losing begins at a place of its own,
// since its rival lets go too, and both would otherwise choose alike again.
func (c addressPicker) claimOneOf(ips []netip.Addr) (netip.Addr, bool) {
	start := 0
	if c.lost > 1 {
		start = int(sha256.Sum256([]byte(c.owner + strconv.Itoa(c.lost)))[0])
	}
	for i := range ips {
		if ip := ips[(start+i)%len(ips)]; c.addresses.Claim(ip) {
			return ip, true
		}
	}
	return netip.Addr{}, false
}

// networkNeeds reports whether a libvirt network names an address, or may give it to another guest.
func (c addressPicker) networkNeeds(ip netip.Addr) bool {
	_, used := c.network.UseOf(ip)
	_, leased := c.leaseOn(ip)
	return used || leased || isDynamic(c.network, ip) ||
		slices.ContainsFunc(c.network.Entries, func(e hypervisor.DHCPEntry) bool { return e.IP == ip })
}

func isDynamic(network hypervisor.Network, ip netip.Addr) bool {
	return slices.ContainsFunc(network.Ranges, func(r hypervisor.AddressRange) bool { return r.Contains(ip) })
}

func noneFreeIn(text string, r iprange.Range, network hypervisor.Network) error {
	if isDynamic(network, r.First) || isDynamic(network, r.Last) {
		return problem.Of(problem.AddressUnavailable,
			"no address is free in %s, since network %q hands out that range by DHCP", text, network.Name).
			Fix("choose a range outside its DHCP range, or reserve an address with addresses")
	}
	return problem.Of(problem.AddressUnavailable, "no address is free in %s", text).Fix("delete a Machine, or widen addressRanges")
}
