package endpoint

import (
	"context"
	"errors"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ToAvoid returns the addresses that a cluster must not take from a range, although nothing records them: the NICs'
// gateways and name servers. If no NIC names a gateway in the range's subnet, as with DHCP, it adds the two addresses
// that routers usually have. A range of one address is taken at its word.
func ToAvoid(r iprange.Range, nics []v1beta1.NetworkInterface) sets.Set[netip.Addr] {
	avoid := ServersOf(nics)
	namesGateway := slices.ContainsFunc(nics, func(nic v1beta1.NetworkInterface) bool {
		return slices.ContainsFunc(nic.AllGateways(), r.Subnet.Contains)
	})
	if namesGateway || r.IsOneAddress() {
		return avoid
	}
	avoid.Insert(r.Subnet.Addr().Next())
	if r.Subnet.Addr().Is4() {
		avoid.Insert(broadcastOf(r.Subnet).Prev())
	}
	return avoid
}

// addressesOf returns those that hosts have in their URIs.
func addressesOf(hosts []v1beta1.LibvirtHost) sets.Set[netip.Addr] {
	own := sets.New[netip.Addr]()
	for i := range hosts {
		if uri, err := v1beta1.ParseURI(hosts[i].Spec.URI); err == nil {
			// A DNS name gives the zero address, which is in no range.
			ip, _ := netip.ParseAddr(uri.Hostname())
			own.Insert(ip)
		}
	}
	return own
}

// NetworksOf returns the libvirt networks that NICs name, as far as a host has them.
func NetworksOf(
	ctx context.Context, host hypervisor.Client, nics []v1beta1.NetworkInterface,
) (networks []hypervisor.Network, _ error) {
	names := sets.New[string]()
	for _, nic := range nics {
		names.Insert(nic.Network)
	}
	names.Delete("")
	for name := range names {
		network, err := host.Network(ctx, name)
		if err == nil {
			networks = append(networks, network)
		} else if !errors.Is(err, hypervisor.ErrNotFound) {
			return nil, err
		}
	}
	return networks, nil
}

// isNamedBy reports whether a libvirt network has an address in its definition, as its gateway or a DHCP entry does.
func isNamedBy(network hypervisor.Network, ip netip.Addr) bool {
	_, used := network.UseOf(ip)
	return used || slices.ContainsFunc(network.Entries, func(e hypervisor.DHCPEntry) bool { return e.IP == ip })
}

// isTakenIn is isNamedBy for those of several networks that have the address in a subnet.
func isTakenIn(networks []hypervisor.Network, ip netip.Addr) bool {
	hasIt := func(subnet hypervisor.Subnet) bool { return subnet.Gateway.Contains(ip) }
	return slices.ContainsFunc(networks, func(network hypervisor.Network) bool {
		return slices.ContainsFunc(network.Subnets, hasIt) && isNamedBy(network, ip)
	})
}
