package guestnetwork

import (
	"fmt"
	"testing"
)

// leasing returns the LAN 10.N.0.0/24, whose DHCP server gives out 10.N.0.50.
func leasing(n int, options string) lan {
	return lan{router: []string{fmt.Sprintf("10.%d.0.1/24", n)}, lease: fmt.Sprintf("10.%d.0.50", n), options: options}
}

// advertising is leasing with an IPv6 router for 2001:db8:N::/64.
func advertising(n int) lan {
	l := leasing(n, "")
	l.router = append(l.router, fmt.Sprintf("2001:db8:%d::1/64", n))
	l.advertised = fmt.Sprintf("2001:db8:%d::,ra-only", n)
	return l
}

func TestALaterNICWithAPoolOrARangeLeavesTheDefaultRouteToTheFirst(t *testing.T) {
	scenario{
		nics: `[{bridge: br0}, {bridge: br1, ` + fromPool + `},
			{bridge: br2, addressRanges: [10.3.0.7/24], gateway: 10.3.0.1}]`,
		answers: map[int][]string{1: {"10.2.0.7/24", "10.2.0.1"}},
		lans:    []lan{leasing(1, ""), leasing(2, ""), leasing(3, "")},
		want: network{
			Addresses: []string{"eth0 10.1.0.50/24", "eth1 10.2.0.7/24", "eth2 10.3.0.7/24"},
			Routes:    []string{"default via 10.1.0.1 eth0", "default via 10.2.0.1 eth1", "default via 10.3.0.1 eth2"},
		},
		reaches: []string{farIPv4},
	}.run(t)
}

func TestTheFirstOfTwoNICsWithDHCPHasTheDefaultRouteEvenIfItIsSlower(t *testing.T) {
	scenario{
		nics: `[{bridge: br0}, {bridge: br1}]`,
		lans: []lan{leasing(1, "--dhcp-reply-delay=1"), leasing(2, "")},
		want: network{
			Addresses: []string{"eth0 10.1.0.50/24", "eth1 10.2.0.50/24"},
			Routes:    []string{"default via 10.1.0.1 eth0", "default via 10.2.0.1 eth1"},
		},
		reaches: []string{farIPv4},
		beyond:  dropsDHCPSettings,
	}.run(t)
}

func TestTheIPv6RoutersOfLaterNICsLeaveTheDefaultRouteToTheFirst(t *testing.T) {
	scenario{
		nics: `[{bridge: br0}, {bridge: br1}, {bridge: br2, addressRanges: ["2001:db8:3::7/64"], gateway: "2001:db8:3::1"},
			{bridge: br3, addressRanges: [10.4.0.7/24]}]`,
		lans: []lan{advertising(1), advertising(2), advertising(3), advertising(4)},
		want: network{
			Addresses: []string{"eth0 10.1.0.50/24", "eth1 10.2.0.50/24", "eth2 2001:db8:3::7/64", "eth3 10.4.0.7/24"},
			Routes: []string{
				"default via 10.1.0.1 eth0", "default via 10.2.0.1 eth1",
				"default via fe80::1 eth0", "default via fe80::1 eth1", "default via 2001:db8:3::1 eth2",
			},
		},
		reaches: []string{farIPv4, farIPv6},
		beyond:  ignoreAcceptRA,
	}.run(t)
}

func TestALaterNICHasTheDefaultRouteIfTheFirstHasNone(t *testing.T) {
	scenario{
		nics: `[{bridge: br0, addressRanges: [10.1.0.7/24]}, {bridge: br1, addressRanges: [10.2.0.7/24], gateway: 10.2.0.1},
			{bridge: br2}]`,
		lans: []lan{leasing(1, ""), leasing(2, ""), leasing(3, "")},
		want: network{
			Addresses: []string{"eth0 10.1.0.7/24", "eth1 10.2.0.7/24", "eth2 10.3.0.50/24"},
			Routes:    []string{"default via 10.2.0.1 eth1", "default via 10.3.0.1 eth2"},
		},
		reaches: []string{farIPv4},
		beyond:  dropsDHCPSettings,
	}.run(t)
}

func TestRoutesAndTheirMetrics(t *testing.T) {
	scenario{
		nics: `[{bridge: br0, routes: [{to: 172.16.0.0/16, via: 10.1.0.2, metric: 300}, {to: 172.17.0.0/16, via: 10.1.0.2}]},
			{bridge: br1, addressRanges: [10.2.0.7/24, "2001:db8:2::7/64"], routes: [
				{to: default, via: 10.2.0.1, metric: 10}, {to: "::/0", via: "2001:db8:2::1"},
				{to: 172.16.0.0/16, via: 10.2.0.2, metric: 200}, {to: 172.17.0.0/16, via: 10.2.0.2},
				{to: 172.18.0.0/24}, {to: 172.19.0.9, via: 203.0.113.1},
				{to: "2001:db8:5::/48", via: "2001:db8:2::2", metric: 7}, {to: "2001:db8:6::/64"}]}]`,
		lans: []lan{leasing(1, ""), {router: []string{"10.2.0.1/24", "2001:db8:2::1/64"}}},
		want: network{
			Addresses: []string{"eth0 10.1.0.50/24", "eth1 10.2.0.7/24", "eth1 2001:db8:2::7/64"},
			Routes: []string{
				"172.16.0.0/16 via 10.2.0.2 eth1", "172.16.0.0/16 via 10.1.0.2 eth0",
				"172.17.0.0/16 via 10.1.0.2 eth0", "172.17.0.0/16 via 10.2.0.2 eth1",
				"172.18.0.0/24 eth1", "172.19.0.9 via 203.0.113.1 eth1",
				"default via 10.2.0.1 eth1", "default via 10.1.0.1 eth0",
				"2001:db8:5::/48 via 2001:db8:2::2 eth1", "2001:db8:6::/64 eth1", "default via 2001:db8:2::1 eth1",
			},
		},
		reaches: []string{farIPv4, farIPv6},
		beyond:  mixesFamilies,
	}.run(t)
}

func TestSearchDomainsBesideTheNameServerFromDHCP(t *testing.T) {
	scenario{
		nics: `[{bridge: br0, searchDomains: [lab.example]}]`,
		lans: []lan{leasing(1, "--dhcp-option=option:dns-server,10.1.0.53")},
		want: network{
			Addresses: []string{"eth0 10.1.0.50/24"}, Routes: []string{"default via 10.1.0.1 eth0"},
			Nameservers: []string{"10.1.0.53"}, Search: []string{"lab.example"},
		},
		beyond: dropsDHCPSettings,
	}.run(t)
}

func TestTheMTUOfANICWithDHCPWinsOverTheServers(t *testing.T) {
	scenario{
		nics: `[{direct: eno1, mtu: 1400}]`,
		lans: []lan{leasing(1, "--dhcp-option-force=option:mtu,1450")},
		want: network{
			Addresses: []string{"eth0 10.1.0.50/24"}, Routes: []string{"default via 10.1.0.1 eth0"},
			MTUs: map[string]int{"eth0": 1400},
		},
		reaches: []string{farIPv4},
	}.run(t)
}

func TestEachNICHasItsOwnMTU(t *testing.T) {
	scenario{
		nics: `[{bridge: br0, model: E1000, mtu: 1400}, {bridge: br1}, {bridge: br2, mtu: 9000, addressRanges: [10.3.0.7/24]}]`,
		lans: []lan{leasing(1, ""), leasing(2, "--dhcp-option-force=option:mtu,1450 --dhcp-option=option:router"), leasing(3, "")},
		want: network{
			Addresses: []string{"eth0 10.1.0.50/24", "eth1 10.2.0.50/24", "eth2 10.3.0.7/24"},
			Routes:    []string{"default via 10.1.0.1 eth0"},
			MTUs:      map[string]int{"eth0": 1400, "eth1": 1450, "eth2": 9000},
		},
	}.run(t)
}

func TestTheUsersOwnFilesWinOverOursForDHCP(t *testing.T) {
	scenario{
		nics: `[{bridge: br0}, {bridge: br1}]`,
		ownFiles: map[string]string{
			"/etc/systemd/network/static.network": "[Match]\nName=eth1\n[Network]\nAddress=10.2.0.9/24\n",
			"/etc/NetworkManager/system-connections/own.nmconnection": "[connection]\nid=own\ntype=ethernet\n" +
				"interface-name=eth1\n[ipv4]\nmethod=manual\naddress1=10.2.0.9/24\n",
		},
		lans: []lan{leasing(1, ""), leasing(2, "")},
		want: network{
			Addresses: []string{"eth0 10.1.0.50/24", "eth1 10.2.0.9/24"}, Routes: []string{"default via 10.1.0.1 eth0"},
		},
		beyond: "netplan-|cloud-init-",
	}.run(t)
}
