package contract

import (
	"errors"
	"net/netip"
	"slices"
	"testing"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// RunEditedNetwork tests a network whose saved definition differs from the live one. The network "lab" must
// have no entries. edit changes its saved definition, as virsh net-edit does, and the edit is undone at the end.
func RunEditedNetwork(t *testing.T, c hypervisor.Networks, edit func(func(*libvirtxml.Network))) {
	ctx := t.Context()
	read := func() hypervisor.Network {
		network, err := c.Network(ctx, lab)
		check.NoError(t, err)
		return network
	}
	before := read()
	check.True(t, before.Edit == nil && before.Forward == hypervisor.ForwardNAT &&
		before.Bridge != "" && before.LeaseLimit > 0, "the network is %+v", before)

	edit(func(def *libvirtxml.Network) {
		def.IPs = slices.Insert(def.IPs, 0, libvirtxml.NetworkIP{Address: "10.99.0.1", Prefix: 24})
	})
	check.Equal(t, read().Subnets, before.Subnets)
	check.Equal(t, read().SavedSubnets(), []hypervisor.Subnet{
		{Gateway: netip.MustParsePrefix("10.99.0.1/24")}, before.Subnets[0],
	})

	host := hypervisor.DHCPHost{IP: netip.MustParseAddr("192.168.126.9"), MAC: "52:54:00:00:00:09", Name: "nine"}
	live := hypervisor.Scope{Live: true}
	saved := hypervisor.Scope{Saved: true}
	both := hypervisor.Scope{Live: true, Saved: true}
	change := func(subnet int, scope hypervisor.Scope) hypervisor.DHCPChange {
		return hypervisor.DHCPChange{Network: lab, Subnet: subnet, DHCPHost: host, Scope: scope}
	}
	for _, refused := range []hypervisor.DHCPChange{change(0, both), change(1, both)} {
		err := c.AddDHCPHost(ctx, refused)
		check.True(t, err != nil && !errors.Is(err, hypervisor.ErrExists), "%+v returned %v", refused, err)
		check.Equal(t, read().Entries, nil)
	}
	check.NoError(t, errors.Join(c.AddDHCPHost(ctx, change(0, live)), c.AddDHCPHost(ctx, change(1, saved))))
	check.ErrorIs(t, c.RemoveDHCPHost(ctx, change(0, both)), hypervisor.ErrNotFound)
	check.Equal(t, read().Entries, []hypervisor.DHCPEntry{{DHCPHost: host, Scope: both}})
	check.NoError(t, errors.Join(c.RemoveDHCPHost(ctx, change(0, live)), c.RemoveDHCPHost(ctx, change(1, saved))))

	edit(func(def *libvirtxml.Network) { def.IPs = def.IPs[1:] })
	check.Equal(t, read(), before)
}
