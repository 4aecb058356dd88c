package vm

import (
	"context"
	"net/netip"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata/hostname"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (v *VM) newPicker(
	ctx context.Context, p *plan, network hypervisor.Network, addresses address.Allocator,
) (c address.Picker, err error) {
	kind, _ := v.Spec.Boot()
	c = address.Picker{
		Network:      network,
		Allocator:    addresses,
		Book:         address.Book{},
		Owner:        v.UID,
		NameOptional: kind != v1beta1.BootSharedIgnition,
	}
	if name := v.hostname(); hostname.FitsDHCP(name) {
		c.Name = name
	}
	// A name can have only one DHCP entry in a subnet, so a second NIC on this network gets an unnamed
	// one.
	for _, r := range p.meta.Reservations {
		if r.Network == network.Name {
			c.Name, c.Network.Entries = "", append(c.Network.Entries, hypervisor.DHCPEntry{DHCPHost: dhcp.HostOf(r)})
		}
	}
	if len(network.Subnets) > 0 {
		c.Leases, err = v.Client.Leases(ctx, network.Name)
		if err != nil {
			return c, err
		}
	}
	c.Others, err = v.others(ctx, v.UID)
	c.Book.Add(address.UsesOnHost(address.ThisHost, c.Others)...)
	return c, err
}

func (p *plan) warnOfUse(c address.Picker, ip netip.Addr) {
	if use, used := c.Network.UseOf(ip); used {
		p.warn("address %s is %s of network %q: choose another, unless this Machine is meant to play that part", ip, use.Role, c.Network.Name)
	}
}
