package libvirt

import (
	"context"
	"errors"
	"net/netip"
	"strings"

	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

func (c *connection) withNetwork(name string, use func(*lv.Network) error) error {
	return c.networks.with(name, lv.ERR_NO_NETWORK, c.conn.LookupNetworkByName, use)
}

func (c *connection) Network(_ context.Context, name string) (found hypervisor.Network, err error) {
	err = c.withNetwork(name, func(network *lv.Network) error {
		found, err = describeNetwork(network)
		return err
	})
	return found, err
}

func (c *connection) AllNetworks(context.Context) ([]hypervisor.Network, error) {
	handles, err := c.conn.ListAllNetworks(0)
	if err != nil {
		return nil, err
	}
	return describeAll(handles, describeNetwork)
}

func describeNetwork(network *lv.Network) (hypervisor.Network, error) {
	live, err := definition(network, network.IsActive, 0)
	if err != nil {
		return hypervisor.Network{}, err
	}
	saved, err := definition(network, network.IsPersistent, lv.NETWORK_XML_INACTIVE)
	if err != nil {
		return hypervisor.Network{}, err
	}
	if live == nil && saved == nil {
		return hypervisor.Network{}, errors.New("the network is going away")
	}
	return hypervisor.DescribeNetwork(live, saved), nil
}

// definition returns nil if the network has no definition of that kind.
func definition(network *lv.Network, has func() (bool, error), flags lv.NetworkXMLFlags) (*libvirtxml.Network, error) {
	if ok, err := has(); err != nil || !ok {
		return nil, err
	}
	return definitionOf[libvirtxml.Network](network.GetXMLDesc, flags)
}

func (c *connection) Leases(_ context.Context, name string) ([]hypervisor.Lease, error) {
	var found []hypervisor.Lease
	err := c.withNetwork(name, func(network *lv.Network) error {
		leases, err := network.GetDHCPLeases()
		for _, lease := range leases {
			if ip, err := netip.ParseAddr(lease.IPaddr); err == nil {
				found = append(found, hypervisor.Lease{IP: ip, MAC: strings.ToLower(lease.Mac), Expiry: lease.ExpiryTime.Unix()})
			}
		}
		return err
	})
	return found, err
}

func (c *connection) AddDHCPHost(ctx context.Context, change hypervisor.DHCPChange) error {
	return c.updateDHCP(ctx, lv.NETWORK_UPDATE_COMMAND_ADD_LAST, change)
}

func (c *connection) RemoveDHCPHost(ctx context.Context, change hypervisor.DHCPChange) error {
	return c.updateDHCP(ctx, lv.NETWORK_UPDATE_COMMAND_DELETE, change)
}

func (c *connection) updateDHCP(
	ctx context.Context, command lv.NetworkUpdateCommand, change hypervisor.DHCPChange,
) error {
	text, err := (&libvirtxml.NetworkDHCPHost{IP: change.IP.String(), MAC: change.MAC, Name: change.Name}).Marshal()
	if err != nil {
		return err
	}
	var flags lv.NetworkUpdateFlags
	if change.Live {
		flags |= lv.NETWORK_UPDATE_AFFECT_LIVE
	}
	if change.Saved {
		flags |= lv.NETWORK_UPDATE_AFFECT_CONFIG
	}
	return c.withNetwork(change.Network, fenced(ctx, func(network *lv.Network) error {
		return network.Update(command, lv.NETWORK_SECTION_IP_DHCP_HOST, change.Subnet, text, flags)
	}))
}
