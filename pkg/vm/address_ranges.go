package vm

import (
	"context"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// planRanges gives a NIC the lowest free address of each of its ranges. network is zero for a bridge or a
// macvtap device. Nothing on the host changes for such an address, apart from our own domain's metadata.
func (v *VM) planRanges(ctx context.Context, p *plan, spec v1beta1.NetworkInterface, network hypervisor.Network, nic *bootdata.NIC, addresses Addresses) error {
	picker, err := v.newPicker(ctx, p, network, addresses)
	if err != nil {
		return err
	}
	if picker.others, err = v.domainsOnKnownHosts(ctx, addresses); err != nil {
		return err
	}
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
		p.meta.StaticAddresses = append(p.meta.StaticAddresses, staticAddressOn(spec, nic.MAC, ip, fromRanges))
	}
	return nil
}

// domainsOnKnownHosts includes the other hosts as they were last seen, without waiting for any. The IP
// allocator does not know the VMs there that have no Machine, or whose Machine has just been restored.
func (v *VM) domainsOnKnownHosts(ctx context.Context, addresses Addresses) (domains, error) {
	all, err := v.others(ctx, v.UID)
	if err != nil || v.Env.Peers == nil {
		return all, err
	}
	hosts, err := v.Env.Peers(ctx)
	for _, host := range hosts {
		all = append(all, slices.DeleteFunc(host.LastSeen.Domains(), func(d hypervisor.Domain) bool { return d.UUID == v.UID || wasDeleted(d, addresses) })...)
	}
	return all, err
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

func (c addressPicker) chooseInRange(meta *Mark, r iprange.Range, spec v1beta1.NetworkInterface, nic bootdata.NIC) (netip.Addr, bool) {
	tried := 0
	for ip := range r.All() {
		if tried++; tried > maxCandidates {
			break
		}
		address := staticAddressOn(spec, nic.MAC, ip, fromRanges)
		if slices.Contains(nic.Gateways, ip) || slices.Contains(nic.Nameservers, ip) || c.networkNeeds(ip) || hasStatic(meta, address) {
			continue
		}
		// The allocator answers for most addresses, and is much quicker than reading every domain.
		if c.addresses.Claim(ip) && !c.others.haveStatic(address) && (r.IsOneAddress() || !c.others.haveEndpoint(ip)) {
			return ip, true
		}
	}
	return netip.Addr{}, false
}

// haveEndpoint reports whether an address is the control plane endpoint of some VM's cluster.
func (ds domains) haveEndpoint(ip netip.Addr) bool {
	attribute := `endpoint="` + ip.String() + `"`
	return slices.ContainsFunc(ds, func(d hypervisor.Domain) bool { return strings.Contains(d.Mark, attribute) })
}

// networkNeeds reports whether a libvirt network names an address, or may give it to another guest.
func (c addressPicker) networkNeeds(ip netip.Addr) bool {
	_, used := c.network.UseOf(ip)
	_, leased := c.leaseOn(ip)
	return used || leased || isDynamic(c.network, ip) || slices.ContainsFunc(c.network.Entries, func(e hypervisor.DHCPEntry) bool { return e.IP == ip })
}

func isDynamic(network hypervisor.Network, ip netip.Addr) bool {
	return slices.ContainsFunc(network.Ranges, func(r hypervisor.AddressRange) bool { return r.Contains(ip) })
}

func noneFreeIn(text string, r iprange.Range, network hypervisor.Network) error {
	if isDynamic(network, r.First) || isDynamic(network, r.Last) {
		return problem.Of(problem.AddressUnavailable, "no address is free in %s, since network %q hands out that range by DHCP", text, network.Name).
			Fix("choose a range outside its DHCP range, or reserve an address with addresses")
	}
	return problem.Of(problem.AddressUnavailable, "no address is free in %s", text).Fix("delete a Machine, or widen addressRanges")
}
