package address

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ClaimName returns the name of the IPAddressClaim for one of a NIC's pools.
func ClaimName(owner string, nicIndex, poolIndex int) string {
	return fmt.Sprintf("%s-claim-%d-%d", owner, nicIndex, poolIndex)
}

// BadAnswer is the problem of an address from an IPAM pool that cannot be used. why completes "which".
func BadAnswer(claim string, ip netip.Addr, why string) error {
	return problem.Of(problem.DuplicateAddress, "the IPAM pool answered IPAddressClaim %q with %s, which %s", claim, ip, why).
		Fix("exclude that address from the pool, then delete the claim to get another")
}

// WhyTaken returns who has an address that a pool has answered with, in words for BadAnswer, or "" if it is free.
func (b Book) WhyTaken(answer Use) string {
	var reasons []string
	for _, rival := range b.Rivals(answer) {
		switch {
		case answer.PooledOn != "" && rival.PooledOn != "" && answer.PooledOn != rival.PooledOn:
			// Separate networks may have the same subnet, each with a pool of its own.
		case rival.Scope == AsEndpoint:
			reasons = append(reasons, "is the control plane endpoint of "+cmp.Or(rival.Holder, "a cluster"))
		default:
			reasons = append(reasons, "belongs to "+cmp.Or(rival.Holder, "another Machine"))
		}
	}
	if len(reasons) == 0 {
		return ""
	}
	// The same one of several is chosen each time, so that the condition is not written again.
	return slices.Min(reasons)
}

// WhyUnusable is WhyTaken for a NIC of the VM that meta describes. It also looks at the NIC and its network.
func (p Picker) WhyUnusable(
	meta *ownership.Metadata, spec v1beta1.NetworkInterface, nic bootdata.NIC, ip netip.Addr,
) string {
	record := StaticOn(spec, nic.MAC, ip, FromPools)
	// A block that cannot be read reserves nothing.
	block, _ := ParseBlock(meta.LoadBalancers)
	endpoint, _ := netip.ParseAddr(meta.Endpoint)
	isReserved := func(r v1beta1.Reservation) bool { return r.Network == spec.Network && r.IP == record.IP }
	networkUse, _ := p.Network.UseOf(ip)
	switch {
	case ip == endpoint:
		return "is the cluster's control plane endpoint"
	case slices.Contains(block, ip):
		return "is kept for the cluster's Services"
	case slices.Contains(ServersOf(nic), ip):
		return "is a router or a name server of the NIC"
	case iprange.SetOf(spec.ExcludedAddresses).Has(ip):
		return "is in excludedAddresses"
	case HasStatic(meta, record) || slices.ContainsFunc(meta.Reservations, isReserved):
		return "the Machine has already"
	case networkUse.Taken:
		return fmt.Sprintf("is %s of network %q", networkUse.Role, p.Network.Name)
	case p.isGivenByDHCP(ip):
		return fmt.Sprintf("network %q gives to another guest by DHCP", p.Network.Name)
	default:
		return p.Book.WhyTaken(p.asOwn(UseOf(record), false))
	}
}

// isGivenByDHCP leaves out an entry that is for no guest. People add those to keep DHCP off a pool's addresses.
func (p Picker) isGivenByDHCP(ip netip.Addr) bool {
	lease, leased := p.LeaseOn(ip)
	isEntryOfGuest := func(e hypervisor.DHCPEntry) bool { return e.IP == ip && e.MAC != "" && p.OthersHaveMAC(e.MAC) }
	return (leased && p.OthersHaveMAC(lease.MAC)) || slices.ContainsFunc(p.Network.Entries, isEntryOfGuest)
}
