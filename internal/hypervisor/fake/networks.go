package fake

import (
	"context"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// network has two definitions, as a persistent network has in libvirt. live is nil while it is stopped.
type network struct {
	live, saved *libvirtxml.Network
	leases      []hypervisor.Lease
}

func (n *network) describe() hypervisor.Network { return hypervisor.DescribeNetwork(n.live, n.saved) }

// AddNetwork adds a running, persistent NAT network. A DHCP range starts after the host's address, and has
// at most 65,533 addresses.
func (h *Host) AddNetwork(name string, subnets ...hypervisor.Subnet) {
	def := &libvirtxml.Network{
		Name: name, UUID: "uuid-of-" + name, Domain: &libvirtxml.NetworkDomain{Name: "lab.test"},
		Forward: &libvirtxml.NetworkForward{Mode: "nat"}, Bridge: &libvirtxml.NetworkBridge{Name: "virbr-" + name},
	}
	for _, subnet := range subnets {
		ip := libvirtxml.NetworkIP{Address: subnet.Gateway.Addr().String(), Prefix: uint(subnet.Gateway.Bits())}
		if subnet.DHCP {
			first := subnet.Gateway.Addr().Next()
			last := first
			for size := 1; size < 65533 && subnet.Gateway.Contains(last.Next().Next()); size++ {
				last = last.Next()
			}
			ip.DHCP = &libvirtxml.NetworkDHCP{Ranges: []libvirtxml.NetworkDHCPRange{{Start: first.String(), End: last.String()}}}
		}
		def.IPs = append(def.IPs, ip)
	}
	defer h.lock()()
	h.networks[name] = &network{live: cloneNetwork(def), saved: def}
	h.emit(hypervisor.Event{Network: name})
}

// EditNetwork changes the saved definition of a network, as virsh net-edit does.
func (h *Host) EditNetwork(name string, edit func(*libvirtxml.Network)) {
	defer h.lock()()
	edit(h.networks[name].saved)
	h.emit(hypervisor.Event{Network: name})
}

// cloneNetwork copies a definition through its XML, which is also how libvirt gets one.
func cloneNetwork(def *libvirtxml.Network) *libvirtxml.Network {
	// These types always encode, and decode what they have encoded.
	text, _ := def.Marshal()
	clone := &libvirtxml.Network{}
	_ = clone.Unmarshal(text)
	return clone
}

// SetNetworkActive stops a network, or starts it from its saved definition.
func (h *Host) SetNetworkActive(name string, active bool) {
	defer h.lock()()
	n := h.networks[name]
	n.live = nil
	if active {
		n.live = cloneNetwork(n.saved)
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
		found = n.describe()
		return nil
	})
	return found, err
}

// AllNetworks implements hypervisor.Client.
func (h *Host) AllNetworks(context.Context) (all []hypervisor.Network, _ error) {
	defer h.lock()()
	for _, n := range h.networks {
		all = append(all, n.describe())
	}
	return all, nil
}
