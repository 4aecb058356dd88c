package hypervisor

import (
	"net/netip"
	"testing"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func networkXML(t *testing.T, body string) *libvirtxml.Network {
	t.Helper()
	def := &libvirtxml.Network{}
	check.NoError(t,
		def.Unmarshal(`<network xmlns:dnsmasq="http://libvirt.org/schemas/network/dnsmasq/1.0"><name>n</name>`+
			body+`</network>`))
	return def
}

func dnsmasq(option string) string {
	return `<dnsmasq:options><dnsmasq:option value='` + option + `'/></dnsmasq:options>`
}

const subnetXML = `<ip address="10.0.0.1" netmask="255.255.255.0"/>`

func TestEveryAddressWithAMeaningIsFound(t *testing.T) {
	for body, want := range map[string]struct {
		ip, role string
		taken    bool
	}{
		`<dns><host ip="10.0.0.51"><hostname>api</hostname></host></dns>`: {
			"10.0.0.51", "the address of api in <dns>", false,
		},
		`<dns><host ip="FD00:0::0033"><hostname>api</hostname></host></dns>`:        {"fd00::33", "api", false},
		`<dns><forwarder domain="a" addr="10.0.0.51"/></dns>`:                       {"10.0.0.51", "<forwarder>", false},
		`<dns><srv service="a" protocol="tcp" target="10.0.0.51"/></dns>`:           {"10.0.0.51", "<srv>", false},
		`<dns><txt name="a" value="v=spf1 ip4:10.0.0.51"/></dns>`:                   {"10.0.0.51", "<txt>", false},
		`<route address="0.0.0.0" prefix="0" gateway="10.0.0.51"/>`:                 {"10.0.0.51", "gateway of a <route>", false},
		`<route address="10.0.0.48" netmask="255.255.255.252" gateway="10.0.0.2"/>`: {"10.0.0.51", "destination", true},
		`<ip address="10.0.1.1" prefix="24"><dhcp><bootp file="a" server="10.0.0.51"/></dhcp></ip>`: {
			"10.0.0.51", "<bootp>", false,
		},
		`<ip address="10.0.1.1" prefix="24"><dhcp><bootp file="http://10.0.0.51:8/a"/></dhcp></ip>`: {
			"10.0.0.51", "<bootp>", false,
		},
		`<ip address="10.0.0.51" prefix="24"/>`:                                      {"10.0.0.51", "host's own", true},
		`<forward><nat><address start="10.0.0.40" end="10.0.0.51"/></nat></forward>`: {"10.0.0.51", "<nat>", true},
		dnsmasq("address=/apps.lab/10.0.0.51"):                                       {"10.0.0.51", "option address", false},
		dnsmasq("server=/lab/10.0.0.51#5353"):                                        {"10.0.0.51", "option server", false},
		dnsmasq("dhcp-option = option:router, 10.0.0.51"):                            {"10.0.0.51", "option dhcp-option", false},
		dnsmasq("dhcp-option=option6:dns-server,[fd00::33]"):                         {"fd00::33", "option dhcp-option", false},
		dnsmasq("ptr-record=51.0.0.10.in-addr.arpa,api"):                             {"10.0.0.51", "option ptr-record", false},
		dnsmasq("dhcp-host=52:54:00:00:00:01,10.0.0.51,pc"):                          {"10.0.0.51", "option dhcp-host", true},
	} {
		t.Run(body, func(t *testing.T) {
			plain, def := networkXML(t, subnetXML), networkXML(t, subnetXML+body)
			for _, network := range []Network{
				DescribeNetwork(def, plain), DescribeNetwork(plain, def), DescribeNetwork(nil, def), DescribeNetwork(def, nil),
			} {
				ip := netip.MustParseAddr(want.ip)
				use, _ := network.UseOf(ip)
				check.Contains(t, use.Role, want.role)
				check.Equal(t, use.Taken, want.taken)
				next, used := network.UseOf(ip.Next())
				check.True(t, !used, "the next address is %s", next.Role)
			}
		})
	}
}

func TestWhatGivesAnAddressNoMeaning(t *testing.T) {
	for _, body := range []string{
		`<route address="10.0.0.0" prefix="8" gateway="10.0.0.2"/>`,
		`<ip address="10.0.0.2" prefix="24"><dhcp><range start="10.0.0.51" end="10.0.0.52"/></dhcp></ip>`,
		dnsmasq("dhcp-range=10.0.0.51,10.0.0.60"), dnsmasq("#address=/old/10.0.0.51"), dnsmasq("address=/a/110.0.0.51"),
	} {
		use, used := DescribeNetwork(networkXML(t, subnetXML+body), nil).UseOf(netip.MustParseAddr("10.0.0.51"))
		check.True(t, !used, "in %s, it is %s", body, use.Role)
	}
}

func TestLeasesLeft(t *testing.T) {
	ip := func(dhcp string) string { return `<ip address="10.0.0.1" prefix="24"><dhcp>` + dhcp + `</dhcp></ip>` }
	const two, entry = `<range start="10.0.0.8" end="10.0.0.9"/>`, `<host mac="52:54:00:00:00:01" ip="10.0.0.9"/>`
	const six = `<ip family="ipv6" address="fd00::1" prefix="64"><dhcp><range ` +
		`start="fd00::100" end="fd00::1ff"/></dhcp></ip>`
	leases := []Lease{{IP: netip.MustParseAddr("10.0.0.8")}}
	for body, want := range map[string][2]int{
		ip(two):         {1, 1},
		ip(two + entry): {1, 0},
		ip(two + `<range start="10.0.0.1" end="10.0.0.3"/>`): {4, 3},
		ip(two) + six:                           {257, 1},
		ip(entry):                               {999, 0},
		ip(entry) + six:                         {255, 0},
		ip(entry) + dnsmasq("dhcp-lease-max=5"): {4, 0},
		ip(entry) + dnsmasq("dhcp-range=10.0.0.20,10.0.0.29,255.255.255.0,1h"): {999, 10},
		ip(entry) + dnsmasq("dhcp-range=10.0.0.0,static,255.255.255.0"):        {999, 0},
	} {
		t.Run(body, func(t *testing.T) {
			// An edit does not count until the network restarts.
			network := DescribeNetwork(networkXML(t, body), networkXML(t, ip(`<range start="10.0.0.2" end="10.0.0.254"/>`)))
			check.Equal(t, [2]int{network.LeasesLeft(leases), network.DynamicIPv4Left(leases)}, want)
		})
	}
}

func TestForwardMode(t *testing.T) {
	for body, want := range map[string]ForwardMode{"": ForwardIsolated, "<forward/>": ForwardNAT, `<forward mode="bridge"/>`: ForwardBridge} {
		network := DescribeNetwork(networkXML(t, body+`<bridge name="br0"/>`), nil)
		check.Equal(t, network.Forward, want)
		check.Equal(t, network.Bridge, "br0")
	}
}
