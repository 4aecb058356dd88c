package vm

import (
	"cmp"
	"context"
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// planStaticAddress has the boot data set an address, with the gateway and name server that libvirt's DHCP
// would have sent. gateway is the host's address in the subnet.
func planStaticAddress(p *plan, c addressPicker, ip netip.Addr, gateway netip.Prefix, nic *bootdata.NIC) error {
	// The MAC is derived as for a DHCP entry, so the ARP caches of other guests stay right when a Machine
	// is replaced.
	entry, free := c.entryFor(ip)
	use, _ := c.network.UseOf(ip)
	address := v1beta1.StaticAddress{Network: c.network.Name, IP: ip.String()}
	if !free || use.Taken || !isGuestAddress(ip, gateway) || hasStatic(p.meta, address) || c.others.haveStatic(address) || !c.addresses.Claim(ip) {
		return c.taken(ip)
	}
	c.warnOfUse(p, ip)
	if entry.MAC != "" {
		nic.MAC = entry.MAC
	}
	nic.Addresses = append(nic.Addresses, netip.PrefixFrom(ip, gateway.Bits()))
	if c.network.Forward != hypervisor.ForwardIsolated {
		nic.Gateways, nic.FallbackRoute = append(nic.Gateways, gateway.Addr()), len(p.guest.NICs) > 0
	}
	if !c.network.NoDNS {
		nic.Nameservers = append(nic.Nameservers, gateway.Addr())
	}
	return nil
}

// hasStatic reports whether a VM has a static address, on any of its NICs.
func hasStatic(meta *Mark, address v1beta1.StaticAddress) bool {
	return slices.ContainsFunc(meta.StaticAddresses, func(a v1beta1.StaticAddress) bool {
		return a.Network == address.Network && a.IP == address.IP
	})
}

func (ds domains) haveStatic(address v1beta1.StaticAddress) bool {
	return slices.ContainsFunc(ds, func(d hypervisor.Domain) bool {
		meta, _ := MarkOf(d)
		return meta != nil && hasStatic(meta, address)
	})
}

// confirmStatic checks that no other VM has got one of our static addresses since we chose it. libvirt has
// no atomic claim for them. But each create defines its domain before it calls this, so of two that race, at
// least one sees the other.
func (v *VM) confirmStatic(ctx context.Context, meta *Mark) error {
	if len(meta.StaticAddresses) == 0 {
		return nil
	}
	all, err := v.Client.AllDomains(ctx)
	others := domains(slices.DeleteFunc(all, func(d hypervisor.Domain) bool { return d.UUID == meta.DomainUUID }))
	if slices.ContainsFunc(meta.StaticAddresses, others.haveStatic) {
		return errAddressLost
	}
	return err
}

// withStatic adds a NIC's static addresses to those that its guest is known to have. If the guest shows
// another of the same family, it has not applied ours.
func withStatic(known []netip.Addr, meta *Mark, nic hypervisor.NIC, network hypervisor.Network) (_ []netip.Addr, err error) {
	for _, address := range meta.StaticAddresses {
		ip, parseErr := netip.ParseAddr(address.IP)
		if parseErr != nil || address.MAC != nic.MAC {
			continue
		}
		if !slices.ContainsFunc(known, func(other netip.Addr) bool { return other.Is4() == ip.Is4() }) {
			known = append(known, ip)
		}
		if network.Active {
			err = cmp.Or(err, checkStatic(network, ip))
		}
	}
	return known, err
}

// checkStatic reports an edit of the network that breaks a static address, now or at its next start.
func checkStatic(network hypervisor.Network, ip netip.Addr) error {
	holds := func(s hypervisor.Subnet) bool { return isGuestAddress(ip, s.Gateway) }
	switch {
	case !slices.ContainsFunc(network.Subnets, holds):
		return problem.Of(problem.AddressUnavailable, "network %q no longer has a subnet for %s", network.Name, ip).
			Fix("restore it, or replace the Machine")
	case !slices.ContainsFunc(network.SavedSubnets(), holds):
		return lostAtRestart(network.Name, ip)
	default:
		return nil
	}
}
