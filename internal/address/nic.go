package address

import (
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// NICOf returns what a valid spec tells the guest of a NIC, before the NIC has any address.
func NICOf(spec v1beta1.NetworkInterface) bootdata.NIC {
	nic := bootdata.NIC{MTU: spec.MTU, SearchDomains: spec.SearchDomains}
	nic.Gateways = spec.AllGateways()
	for _, text := range spec.Nameservers {
		if ip, err := netip.ParseAddr(text); err == nil {
			nic.Nameservers = append(nic.Nameservers, ip)
		}
	}
	for _, route := range spec.Routes {
		if to, err := route.Destination(); err == nil {
			nic.Routes = append(nic.Routes, bootdata.Route{To: to, Via: route.Router(), Metric: route.Metric})
		}
	}
	return nic
}

// ServersOf returns the addresses of a NIC's routers and name servers.
func ServersOf(nic bootdata.NIC) []netip.Addr {
	servers := slices.Concat(nic.Gateways, nic.Nameservers)
	for _, route := range nic.Routes {
		if route.Via.IsValid() {
			servers = append(servers, route.Via)
		}
	}
	return servers
}

// offLimits returns the addresses that a NIC never gets from a range.
func offLimits(spec v1beta1.NetworkInterface) iprange.Set {
	all := iprange.SetOf(spec.ExcludedAddresses)
	all.Insert(ServersOf(NICOf(spec))...)
	return all
}

// ExcludedFrom returns the addresses that a cluster must not take from a range, because its Machines' NICs exclude
// them. If a NIC excludes the whole range, that was to set it aside for the cluster.
func ExcludedFrom(r iprange.Range, nics []v1beta1.NetworkInterface) (all iprange.Set) {
	for _, spec := range nics {
		if excluded := iprange.SetOf(spec.ExcludedAddresses); !excluded.Covers(r) {
			all = append(all, excluded...)
		}
	}
	return all
}
