package fake

import (
	"context"
	"fmt"
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

type network struct {
	hypervisor.Network
	leases []hypervisor.Lease
}

// AddNetwork adds a running, persistent network.
func (h *Host) AddNetwork(name string, subnets ...hypervisor.Subnet) {
	defer h.lock()()
	h.networks[name] = &network{Network: hypervisor.Network{
		Name: name, UUID: "uuid-of-" + name, Active: true, Persistent: true, Domain: "lab.test", Subnets: subnets,
		Forward: hypervisor.ForwardNAT, Bridge: "virbr-" + name,
	}}
	h.emit(hypervisor.Event{Network: name})
}

// SetNetworkActive starts or stops a network, which forgets its live-only entries.
func (h *Host) SetNetworkActive(name string, active bool) {
	defer h.lock()()
	n := h.networks[name]
	n.Active = active
	n.Entries = slices.DeleteFunc(n.Entries, func(e hypervisor.DHCPEntry) bool { return !e.Saved })
	for i := range n.Entries {
		n.Entries[i].Live = active
	}
	h.emit(hypervisor.Event{Network: name})
}

func (h *Host) withNetwork(name string, use func(*network) error) error {
	defer h.lock()()
	if h.networks[name] == nil {
		return notFound("network", name)
	}
	return use(h.networks[name])
}

// Network implements hypervisor.Client.
func (h *Host) Network(_ context.Context, name string) (found hypervisor.Network, err error) {
	err = h.withNetwork(name, func(n *network) error {
		found = n.Network
		found.Entries = slices.Clone(n.Entries)
		return nil
	})
	return found, err
}

// Leases implements hypervisor.Client.
func (h *Host) Leases(_ context.Context, name string) (found []hypervisor.Lease, err error) {
	err = h.withNetwork(name, func(n *network) error {
		found = slices.Clone(n.leases)
		return nil
	})
	return found, err
}

// AddDHCPHost implements hypervisor.Client.
func (h *Host) AddDHCPHost(_ context.Context, c hypervisor.DHCPChange) error {
	return h.withNetwork(c.Network, func(n *network) error {
		for _, e := range n.Entries {
			sameName := c.Name != "" && e.Name == c.Name && e.IP.Is4() == c.IP.Is4()
			if (e.IP == c.IP || sameName || (c.MAC != "" && e.MAC == c.MAC)) && ((e.Live && c.Live) || (e.Saved && c.Saved)) {
				return fmt.Errorf("entry %s: %w", c.IP, hypervisor.ErrExists)
			}
		}
		has := n.ScopeOf(c.DHCPHost)
		n.setScope(c.DHCPHost, hypervisor.Scope{Live: has.Live || c.Live, Saved: has.Saved || c.Saved})
		return nil
	})
}

// RemoveDHCPHost implements hypervisor.Client.
func (h *Host) RemoveDHCPHost(_ context.Context, c hypervisor.DHCPChange) error {
	return h.withNetwork(c.Network, func(n *network) error {
		has := n.ScopeOf(c.DHCPHost)
		if (c.Live && !has.Live) || (c.Saved && !has.Saved) {
			return notFound("entry", c.IP.String())
		}
		n.setScope(c.DHCPHost, hypervisor.Scope{Live: has.Live && !c.Live, Saved: has.Saved && !c.Saved})
		return nil
	})
}

func (n *network) setScope(host hypervisor.DHCPHost, scope hypervisor.Scope) {
	n.Entries = slices.DeleteFunc(n.Entries, func(e hypervisor.DHCPEntry) bool { return e.DHCPHost == host })
	if scope != (hypervisor.Scope{}) {
		n.Entries = append(n.Entries, hypervisor.DHCPEntry{DHCPHost: host, Scope: scope})
	}
}

// Boot simulates a guest requesting its IPv4 leases.
func (h *Host) Boot(uuid string) error {
	return h.withDomain(uuid, func(d *domain) error {
		for _, nic := range d.NICs {
			if n := h.networks[nic.Network]; n != nil && n.HasDHCP() {
				h.clock++
				n.leases = slices.DeleteFunc(n.leases, func(l hypervisor.Lease) bool { return l.MAC == nic.MAC })
				n.leases = append(n.leases, hypervisor.Lease{IP: n.offer(nic.MAC), MAC: nic.MAC, Expiry: h.clock})
			}
		}
		return nil
	})
}

// offer follows dnsmasq in skipping a reserved address that is leased to another MAC.
func (n *network) offer(mac string) netip.Addr {
	leased := func(ip netip.Addr) bool {
		return slices.ContainsFunc(n.leases, func(l hypervisor.Lease) bool { return l.IP == ip })
	}
	for _, e := range n.Entries {
		if e.MAC == mac && e.Live && !leased(e.IP) {
			return e.IP
		}
	}
	ip := n.Subnets[0].Gateway.Addr().Next()
	for leased(ip) || slices.ContainsFunc(n.Entries, func(e hypervisor.DHCPEntry) bool { return e.IP == ip }) {
		ip = ip.Next()
	}
	return ip
}

// AllNetworks implements hypervisor.Client.
func (h *Host) AllNetworks(context.Context) (all []hypervisor.Network, _ error) {
	defer h.lock()()
	for _, n := range h.networks {
		all = append(all, n.Network)
		all[len(all)-1].Entries = slices.Clone(n.Entries)
	}
	return all, nil
}
