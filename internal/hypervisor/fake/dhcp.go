package fake

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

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
	host := elementOf(c)
	return h.updateDHCP(c,
		func(def *libvirtxml.Network, hosts []libvirtxml.NetworkDHCPHost) ([]libvirtxml.NetworkDHCPHost, error) {
			for i, ip := range def.IPs {
				switch sameFamily := netip.MustParseAddr(ip.Address).Is4() == c.IP.Is4(); {
				case i == c.Subnet && !sameFamily:
					return nil, errors.New("the entry and its <ip> are of different families")
				case i != c.Subnet && sameFamily && ip.DHCP != nil:
					return nil, errors.New("only one <ip> of each family can have DHCP")
				}
			}
			if slices.ContainsFunc(hosts, func(e libvirtxml.NetworkDHCPHost) bool {
				return e.IP == host.IP || (c.Name != "" && e.Name == c.Name) || (c.MAC != "" && e.MAC == c.MAC)
			}) {
				return nil, fmt.Errorf("entry %s: %w", c.IP, hypervisor.ErrExists)
			}
			return append(hosts, host), nil
		})
}

// RemoveDHCPHost implements hypervisor.Client.
func (h *Host) RemoveDHCPHost(_ context.Context, c hypervisor.DHCPChange) error {
	host := elementOf(c)
	return h.updateDHCP(c,
		func(_ *libvirtxml.Network, hosts []libvirtxml.NetworkDHCPHost) ([]libvirtxml.NetworkDHCPHost, error) {
			at := slices.IndexFunc(hosts, func(e libvirtxml.NetworkDHCPHost) bool {
				return e.IP == host.IP && e.MAC == c.MAC && e.Name == c.Name
			})
			if at < 0 {
				return nil, notFound("entry", host.IP)
			}
			return slices.Delete(hosts, at, at+1), nil
		})
}

func elementOf(c hypervisor.DHCPChange) libvirtxml.NetworkDHCPHost {
	return libvirtxml.NetworkDHCPHost{IP: c.IP.String(), MAC: c.MAC, Name: c.Name}
}

// updateDHCP changes the host entries in every definition that a change names, or in none.
func (h *Host) updateDHCP(
	c hypervisor.DHCPChange,
	update func(*libvirtxml.Network, []libvirtxml.NetworkDHCPHost) ([]libvirtxml.NetworkDHCPHost, error),
) error {
	return h.withNetwork(c.Network, func(n *network) error {
		var defs []*libvirtxml.Network
		if c.Live {
			defs = append(defs, n.live)
		}
		if c.Saved {
			defs = append(defs, n.saved)
		}
		var updated []*libvirtxml.NetworkDHCP
		for _, def := range defs {
			if def == nil || c.Subnet < 0 || c.Subnet >= len(def.IPs) {
				return fmt.Errorf("the network is stopped, or has no <ip> at index %d", c.Subnet)
			}
			dhcp := *cmp.Or(def.IPs[c.Subnet].DHCP, &libvirtxml.NetworkDHCP{})
			var err error
			dhcp.Hosts, err = update(def, slices.Clone(dhcp.Hosts))
			if err != nil {
				return err
			}
			updated = append(updated, &dhcp)
		}
		for i, def := range defs {
			// libvirt drops a <dhcp> element that has become empty.
			def.IPs[c.Subnet].DHCP = updated[i]
			if len(updated[i].Hosts)+len(updated[i].Ranges) == 0 {
				def.IPs[c.Subnet].DHCP = nil
			}
		}
		return nil
	})
}

// Boot simulates a guest requesting its IPv4 leases.
func (h *Host) Boot(uuid string) error {
	return h.withDomain(uuid, func(d *domain) error {
		for _, nic := range d.NICs {
			if n := h.networks[nic.Network]; n != nil && n.describe().HasDHCP() {
				h.clock++
				n.leases = slices.DeleteFunc(n.leases, func(l hypervisor.Lease) bool { return l.MAC == nic.MAC })
				if ip, ok := n.offer(nic.MAC); ok {
					n.leases = append(n.leases, hypervisor.Lease{IP: ip, MAC: nic.MAC, Expiry: h.clock})
				}
			}
		}
		return nil
	})
}

// offer follows dnsmasq in skipping a reserved address that is leased to another MAC, and in offering
// nothing at its lease limit.
func (n *network) offer(mac string) (netip.Addr, bool) {
	now := n.describe()
	if len(n.leases) >= now.LeaseLimit {
		return netip.Addr{}, false
	}
	leased := func(ip netip.Addr) bool {
		return slices.ContainsFunc(n.leases, func(l hypervisor.Lease) bool { return l.IP == ip })
	}
	for _, e := range now.Entries {
		if e.MAC == mac && e.Live && !leased(e.IP) {
			return e.IP, true
		}
	}
	for _, r := range now.Ranges {
		for ip := r.First; ip.Is4() && r.Contains(ip); ip = ip.Next() {
			if !leased(ip) && !slices.ContainsFunc(now.Entries, func(e hypervisor.DHCPEntry) bool {
				return e.Live && e.IP == ip
			}) {
				return ip, true
			}
		}
	}
	return netip.Addr{}, false
}
