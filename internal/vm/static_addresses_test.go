package vm

import (
	"context"
	"fmt"
	"net/netip"
	"testing"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAnExactAddressWithoutDHCPIsStatic(t *testing.T) {
	isolated := func(def *libvirtxml.Network) { def.Forward, def.DNS = nil, &libvirtxml.NetworkDNS{Enable: "no"} }
	for name, c := range map[string]struct {
		host      *fake.Host
		addresses []string
		// want is the reserved and static addresses, the gateways, the name servers, and whether DHCP stays on.
		want string
	}{
		"IPv4": {
			labWith(withoutDHCP), []string{"192.168.126.7"}, "[] [192.168.126.7/24] [192.168.126.1] [192.168.126.1] false",
		},
		"as a /32": {
			labWith(withoutDHCP), []string{"192.168.126.7/32"}, "[] [192.168.126.7/24] [192.168.126.1] [192.168.126.1] false",
		},
		"isolated, without DNS": {labWith(withoutDHCP, isolated), []string{"192.168.126.7"}, "[] [192.168.126.7/24] [] [] false"},
		"a second subnet":       {labWith(addIPFirst), []string{"10.0.1.7"}, "[] [10.0.1.7/24] [10.0.1.1] [10.0.1.1] false"},
		"IPv6 beside DHCP": {
			labWith(withIPv6(false)), []string{"fd00::7", labCIDR}, "[192.168.126.51] [fd00::7/64] [fd00::1] [fd00::1] true",
		},
		"IPv4 beside DHCPv6": {
			labWith(withoutDHCP, withIPv6(true)), []string{"192.168.126.7", "fd00::7"},
			"[fd00::7] [192.168.126.7/24] [192.168.126.1] [192.168.126.1] true",
		},
		"both families, no DHCP": {
			labWith(withoutDHCP, withIPv6(false)), []string{"fd00::7", "192.168.126.7"},
			"[] [fd00::7/64 192.168.126.7/24] [fd00::1 192.168.126.1] [fd00::1 192.168.126.1] false",
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := machineAt("a", c.addresses...)
			guest := m.planned(t, c.host).guest
			nic := guest.NICs[0]
			check.Equal(t, fmt.Sprint(nic.Reserved, nic.Addresses, nic.Gateways, nic.Nameservers, nic.KeepDHCP), c.want)
			check.True(t, !guest.NamedByDHCP, "the guest is %+v", guest)
			check.Equal(t, m.networkWarnings(t, c.host), "")

			check.NoError(t, m.create(c.host, nil))
			o := m.observe(t, c.host)
			check.NoError(t, o.RepairError)
			check.Equal(t, len(o.IPs), len(nic.Addresses))
			check.Contains(t, fmt.Sprint(o.IPs), nic.Addresses[0].Addr().String())

			// This one has another manager, whose allocator knows nothing of the first.
			other := machineAt("b", c.addresses[0])
			check.ErrorSays(t, other.create(c.host, nil), "is taken")
			check.NoError(t, m.on(c.host, nil).Destroy(ctx))
			check.NoError(t, other.create(c.host, nil))
		})
	}
}

func TestAnAddressThatCannotBeSetGetsAWarning(t *testing.T) {
	noIPs := labWith(func(def *libvirtxml.Network) { def.IPs = nil })
	ignKey, noBootData := machineAt("a", "192.168.126.7"), machineAt("a", "192.168.126.7")
	ignKey.spec.Ignition, ignKey.spec.IgnKey, noBootData.spec.Ignition = nil, fake.BaseImage, nil
	for _, c := range []struct {
		host *fake.Host
		m    *machine
		want string
	}{
		{labWith(withoutDHCP), ignKey, "no boot data of its own"},
		{labWith(withoutDHCP), noBootData, "no boot data of its own"},
		{labWith(withoutDHCP), machineAt("a", labCIDR), "give one IP address"},
		{labWith(withIPv6(false)), machineAt("a", "fd00::/64"), "give one IP address"},
		{labWith(withoutDHCP), machineAt("a", "10.0.0.7"), "its prefix"},
		{noIPs, machineAt("a", "192.168.126.7"), "its prefix"},
		{noIPs, machineAt("a", labCIDR), "its prefix"},
	} {
		check.Contains(t, c.m.networkWarnings(t, c.host), c.m.spec.NetworkInterfaces[0].Addresses[0]+" is ignored", c.want)
		check.Equal(t, c.m.planned(t, c.host).meta.StaticAddresses, nil)
	}
}

func TestStaticAddressesThatAreRefused(t *testing.T) {
	for _, address := range []string{"192.168.126.0", "192.168.126.1", "192.168.126.255"} {
		check.ErrorSays(t, machineAt("a", address).create(labWith(withoutDHCP), nil), "is taken")
	}
	twice := machineAt("a", "192.168.126.7")
	twice.spec.NetworkInterfaces = append(twice.spec.NetworkInterfaces, twice.spec.NetworkInterfaces[0])
	check.ErrorSays(t, twice.create(labWith(withoutDHCP), nil), "is taken")
}

func TestTwoManagersThatRaceForAStaticAddressDoNotShareIt(t *testing.T) {
	host, slow, quick := labWith(withoutDHCP), machineAt("slow", "192.168.126.7"), machineAt("quick", "192.168.126.7")
	err := slow.create(hypervisor.Intercept(host,
		func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			if call.Op == "DefineDomain" {
				check.NoError(t, quick.create(host, nil))
			}
			return run(ctx)
		}), nil)
	check.ErrorSays(t, err, "is taken")
	check.Lacks(t, fmt.Sprint(host.Inventory()), "slow")
}

func TestAStaticAddressOnAnEditedNetwork(t *testing.T) {
	host, m := labWith(withoutDHCP), machineAt("a", "192.168.126.7")
	check.NoError(t, m.create(host, nil))
	host.EditNetwork(fake.Lab, func(def *libvirtxml.Network) { def.IPs[0].Address = "172.16.0.1" })
	check.ErrorSays(t, m.observe(t, host).RepairError, "will lose address 192.168.126.7")
	check.ErrorSays(t, machineAt("b", "192.168.126.8").create(host, nil), "not restarted")
	host.SetNetworkActive(fake.Lab, true)
	check.ErrorSays(t, m.observe(t, host).RepairError, "no longer has a subnet")

	check.NoError(t, host.StartAgent(m.uid, hypervisor.GuestAddress{MAC: m.observe(t, host).NICs[0].MAC, IP: labIP(8)}))
	check.Equal(t, m.observe(t, host).IPs, []netip.Addr{labIP(7), labIP(8)})
	check.Equal(t, m.observe(t, host).TrustedIPs, []netip.Addr{labIP(7)})
}
