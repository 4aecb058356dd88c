package endpoint

import (
	"context"
	"encoding/binary"
	"errors"
	"iter"
	"math"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// maxCandidates bounds the search in a large range.
const maxCandidates = 1 << 16

// CandidateAnnotation on a LibvirtCluster holds an address from a range while it is not final. Other managers see it
// there, and the cluster's own then looks once more that none of them has chosen the same.
const CandidateAnnotation = v1beta1.Group + "/endpoint-candidate"

// Chooser picks a free address.
type Chooser struct {
	// Cluster is the LibvirtCluster's UID.
	Cluster string
	// Domains are those of the known hosts. Their ownership metadata shows the addresses of other managers' VMs and
	// clusters.
	Domains []hypervisor.Domain
	// Others are the addresses that the engine has found in use.
	Others []address.Use
	// Hosts are the LibvirtHosts, whose own addresses are taken too.
	Hosts []v1beta1.LibvirtHost
	// Networks are the libvirt networks that the cluster's guests may be on.
	Networks []hypervisor.Network
	// Claim holds an address in this process, unless a Machine or another cluster has it.
	Claim func(netip.Addr) bool
}

// anyHost stands for all hosts in a Book, since the cluster's VMs may come to any of them.
const anyHost = "any host"

// isFree returns a function that reports whether no host, no VM and no other cluster has an address.
func (c Chooser) isFree() func(netip.Addr) bool {
	book := address.Book{}
	book.Add(address.UsesOnHost(anyHost, c.Domains)...)
	book.Add(c.Others...)
	ofHosts := addressesOf(c.Hosts)
	return func(ip netip.Addr) bool {
		return !ofHosts.Has(ip) && !isTakenIn(c.Networks, ip) &&
			book.IsFree(address.Use{IP: ip, Scope: address.AsEndpoint, Owner: c.Cluster, Host: anyHost})
	}
}

// first returns the first candidate that is acceptable and free.
func (c Chooser) first(candidates iter.Seq[netip.Addr], isAcceptable func(netip.Addr) bool) (netip.Addr, bool) {
	isFree, tried := c.isFree(), 0
	for ip := range candidates {
		tried++
		if tried > maxCandidates {
			break
		}
		if isFree(ip) && isAcceptable(ip) && c.Claim(ip) {
			return ip, true
		}
	}
	return netip.Addr{}, false
}

// ServersOf returns the routers and name servers of NICs.
func ServersOf(nics []v1beta1.NetworkInterface) sets.Set[netip.Addr] {
	servers := sets.New[netip.Addr]()
	for _, nic := range nics {
		servers.Insert(address.ServersOf(address.NICOf(nic))...)
	}
	return servers
}

// InRange returns the lowest free address of a range, apart from those that ToAvoid names.
func (c Chooser) InRange(text string, nics []v1beta1.NetworkInterface) (netip.Addr, error) {
	r, err := iprange.Parse(text)
	if err != nil {
		return netip.Addr{}, problem.New(problem.InvalidSpec, "spec.controlPlaneAddress.addressRange %w", err)
	}
	avoid := ToAvoid(r, nics)
	ip, found := c.first(r.Without(address.ExcludedFrom(r, nics)), func(ip netip.Addr) bool { return !avoid.Has(ip) })
	if !found {
		return ip, problem.Of(problem.AddressUnavailable, "no address is free in %s", text).
			Fix("delete a cluster, or widen controlPlaneAddress.addressRange")
	}
	return ip, nil
}

// OnHost returns a free address of one of a host's networks.
func (c Chooser) OnHost(ctx context.Context, host hypervisor.Client, name string) (netip.Addr, error) {
	network, err := host.Network(ctx, name)
	if err != nil {
		return netip.Addr{}, ifMissing(name, err)
	}
	if !network.Active {
		return netip.Addr{}, problem.Of(problem.NetworkUnavailable, "network %q is stopped", name).Fix("start it with virsh net-start")
	}
	leases, err := host.Leases(ctx, name)
	if err != nil {
		return netip.Addr{}, err
	}
	return c.inNetwork(network, leases)
}

func ifMissing(network string, err error) error {
	if errors.Is(err, hypervisor.ErrNotFound) {
		return problem.Of(problem.NetworkUnavailable, "there is no network %q", network).Fix("create it, or correct controlPlaneAddress")
	}
	return err
}

// inNetwork returns the highest free IPv4 address of a network's DHCP subnet, since Machines count up from the
// bottom. It prefers one outside the DHCP range, but libvirt's default network has none.
func (c Chooser) inNetwork(network hypervisor.Network, leases []hypervisor.Lease) (netip.Addr, error) {
	live, saved := dhcp.Subnet(network.Subnets, true), dhcp.Subnet(network.SavedSubnets(), true)
	if live < 0 || saved < 0 {
		return netip.Addr{}, problem.Of(problem.NetworkUnavailable, "network %q has no DHCP server for IPv4", network.Name).
			Fix("give controlPlaneAddress an addressRange instead")
	}
	gateway := network.Subnets[live].Gateway
	isFree := func(ip netip.Addr) bool {
		return !isNamedBy(network, ip) &&
			dhcp.IsGuestAddress(ip, gateway) && dhcp.IsGuestAddress(ip, network.SavedSubnets()[saved].Gateway) &&
			!slices.ContainsFunc(leases, func(l hypervisor.Lease) bool { return l.IP == ip })
	}
	isStatic := func(ip netip.Addr) bool {
		return isFree(ip) &&
			!slices.ContainsFunc(network.Ranges, func(r hypervisor.AddressRange) bool { return r.Contains(ip) })
	}
	for _, acceptable := range []func(netip.Addr) bool{isStatic, isFree} {
		if ip, found := c.first(downwards(gateway), acceptable); found {
			return ip, nil
		}
	}
	return netip.Addr{}, problem.Of(problem.AddressUnavailable, "no address is free on network %q", network.Name).
		Fix("delete a VM, or use another network")
}

// broadcastOf returns the last address of an IPv4 subnet.
func broadcastOf(subnet netip.Prefix) netip.Addr {
	last := subnet.Addr().As4()
	binary.BigEndian.PutUint32(last[:], binary.BigEndian.Uint32(last[:])|math.MaxUint32>>subnet.Bits())
	return netip.AddrFrom4(last)
}

// downwards yields the addresses of an IPv4 subnet, from its last.
func downwards(subnet netip.Prefix) iter.Seq[netip.Addr] {
	return func(yield func(netip.Addr) bool) {
		for ip := broadcastOf(subnet); subnet.Contains(ip); ip = ip.Prev() {
			if !yield(ip) {
				return
			}
		}
	}
}
