package vm

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership/drift"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Observation is a VM as it is now.
type Observation struct {
	hypervisor.Domain
	Resources v1beta1.Resources
	// IPs are the guest's static addresses and those that it is seen to hold, IPv4 first within each NIC.
	IPs []netip.Addr
	// TrustedIPs are those that we assigned or that the host's DHCP server has leased to the VM. The guest
	// itself can put any address in its agent's answers and in the ARP table.
	TrustedIPs []netip.Addr
	// DNSDomains are those of the guest's networks.
	DNSDomains []string
	// Waiting is whether a running guest has a NIC with no address yet.
	Waiting bool
	// RepairError is the first error in reading or repairing the VM. The other fields are still valid.
	RepairError error
	// OtherHolders are the copies of the Machine that hold the VM too.
	OtherHolders ownership.Holders
	// SpecSums describes the spec that the VM was created from. It may be empty.
	SpecSums drift.Sums
	// LeftStandby is whether the VM was a standby, and has been put into service.
	LeftStandby bool
	// Recheck is how soon to observe again even if no event arrives, or 0.
	Recheck time.Duration
}

// Observe returns the VM's state, or ErrGone. It puts back missing DHCP entries.
func (v *VM) Observe(ctx context.Context) (Observation, error) {
	domain, err := v.acquire(ctx, toObserve)
	if err != nil {
		return Observation{}, err
	}
	o := Observation{
		Domain: domain.Domain, Resources: domain.meta.Resources, SpecSums: domain.meta.SpecSums,
		OtherHolders: v.otherHolders(domain.meta), Recheck: v.nextRenewal(domain.meta), LeftStandby: domain.meta.LeftStandby,
	}
	o.RepairError = v.moveAutostart(ctx, domain)
	v.closeVNCPort(ctx, domain.Domain)
	if v.Env.Location.MayAutostartElsewhere() {
		o.Recheck = min(cmp.Or(o.Recheck, time.Minute), time.Minute)
	}
	// Another holder may be deleting a stopped VM, and would not see an entry that is put back.
	if domain.Active() || len(o.OtherHolders) == 0 {
		for _, r := range domain.meta.Reservations {
			o.RepairError = cmp.Or(o.RepairError, v.restoreEntry(ctx, r))
		}
	}
	for _, r := range domain.meta.Reservations {
		if ip, err := netip.ParseAddr(r.IP); err == nil {
			o.TrustedIPs = append(o.TrustedIPs, ip)
		}
	}
	wanted := v.Spec.Interfaces()
	for i, nic := range domain.NICs {
		if domain.Active() {
			// The first release did not record the addresses that it had claimed.
			hasClaims := i < len(wanted) && len(wanted[i].AddressesFromPools) > 0
			o.RepairError = cmp.Or(o.RepairError, v.observeNIC(ctx, domain, nic, hasClaims, &o))
		} else {
			static, _ := staticOn(domain.meta, nic.MAC)
			o.IPs = append(o.IPs, sorted(static)...)
		}
	}
	if problem.ReasonOf(o.RepairError) == problem.HostUnreachable {
		return Observation{}, o.RepairError
	}
	return o, ctx.Err()
}

func (v *VM) observeNIC(
	ctx context.Context, domain ownedDomain, nic hypervisor.NIC, hasClaims bool, o *Observation,
) (err error) {
	var network hypervisor.Network
	var leases []hypervisor.Lease
	if nic.Network != "" {
		network, err = v.Cache.Network(ctx, nic.Network)
		if ignoreNotFound(err) != nil {
			return err
		}
		if !network.Active {
			err = problem.Of(problem.NetworkUnavailable, "network %q is stopped or gone", nic.Network).
				Fix("start it, then restart the guest")
		}
	}
	static, withoutDHCP := staticOn(domain.meta, nic.MAC)
	// Prefer leases, because the ARP table may remember an earlier guest with this MAC.
	trustARP := hasClaims || withoutDHCP || !network.HasDHCP()
	usesDHCP := network.Active && !trustARP
	if usesDHCP {
		leases, err = v.Cache.Leases(ctx, nic.Network)
		if err != nil {
			return err
		}
		// A stale lease with no expiry looks the same after our guest renews it, so fall back on ARP.
		trustARP = slices.ContainsFunc(domain.meta.StaleLeases, func(l ownership.StaleLease) bool { return l.Expiry == 0 })
	}
	ips := heldByDHCP(leases, nic, domain.meta)
	o.TrustedIPs = slices.Concat(o.TrustedIPs, ips, static)
	if domain.Agent && needsAgent(network, ips) {
		ips = append(ips, v.guestIPs(ctx, domain.UUID, nic.MAC, hypervisor.FromAgent)...)
	}
	ips = append(ips, static...)
	if len(ips) == 0 && trustARP {
		ips = v.guestIPs(ctx, domain.UUID, nic.MAC, hypervisor.FromARP)
	}
	awaitsIPv4 := usesDHCP && dhcp.Subnet(network.Subnets, true) >= 0 && !slices.ContainsFunc(ips, netip.Addr.Is4)
	if usesDHCP && (len(ips) == 0 || awaitsIPv4) {
		err = address.WhyNoLease(network, leases, nic.MAC)
	}

	o.IPs = append(o.IPs, sorted(ips)...)
	// A static IPv6 address is known from the start, so it does not show that DHCP is done.
	waiting := len(ips) == 0 || (awaitsIPv4 && len(static) > 0)
	o.Waiting = o.Waiting || (waiting && domain.State == hypervisor.StateRunning)
	o.addDNSDomain(network.Domain)
	// A range or a pool gives the prefix itself, so it does not depend on the network's subnets.
	if network.Active && !withoutDHCP {
		err = cmp.Or(err, checkStatic(network, static))
	}
	return err
}

func (o *Observation) addDNSDomain(name string) {
	if name != "" && !slices.Contains(o.DNSDomains, name) {
		o.DNSDomains = append(o.DNSDomains, name)
	}
}

// needsAgent reports whether the guest may have addresses that it gave itself, which only it knows.
func needsAgent(network hypervisor.Network, leased []netip.Addr) bool {
	return len(leased) == 0 || slices.ContainsFunc(network.Subnets, func(s hypervisor.Subnet) bool { return !s.DHCP })
}

func sorted(ips []netip.Addr) []netip.Addr {
	slices.SortFunc(ips, netip.Addr.Compare)
	return slices.Compact(ips)
}

// leased returns the newest lease of each family: a guest that changed its
// client ID leaves its earlier ones behind.
func leased(leases []hypervisor.Lease, mac string, meta *ownership.Metadata) []netip.Addr {
	newest := map[bool]hypervisor.Lease{}
	for _, lease := range leases {
		stale := slices.Contains(meta.StaleLeases, ownership.StaleLease{IP: lease.IP.String(), Expiry: lease.Expiry})
		if lease.MAC == mac && !stale && lease.Expiry >= newest[lease.IP.Is4()].Expiry {
			newest[lease.IP.Is4()] = lease
		}
	}
	var ips []netip.Addr
	for _, lease := range newest {
		ips = append(ips, lease.IP)
	}
	return ips
}

// maxGuestIPs bounds what a guest's agent can put on its Machine, for each NIC.
const maxGuestIPs = 16

// guestIPs returns the guest's addresses for one MAC, which leaves out its container bridges. A source
// that fails counts as having no addresses.
func (v *VM) guestIPs(ctx context.Context, uuid, mac string, source hypervisor.AddressSource) []netip.Addr {
	addresses, _ := v.Cache.GuestAddresses(ctx, uuid, source)
	var ips []netip.Addr
	for _, address := range addresses {
		if address.MAC == mac && address.IP.IsGlobalUnicast() && len(ips) < maxGuestIPs {
			ips = append(ips, address.IP)
		}
	}
	return ips
}
