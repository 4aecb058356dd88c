package guestnetwork

import "testing"

const fromPool = "addressesFromPools: [{group: ipam.cluster.x-k8s.io, resource: InClusterIPPool, name: lan}]"

var rentedLAN = lan{
	router: []string{"203.0.113.1/24", "2001:db8:aaaa::1/64"}, routed: []string{"198.51.100.0/24", "2001:db8:1::/64"},
}

func TestAGatewayOutsideTheSubnetOfARange(t *testing.T) {
	scenario{
		nics: `[{bridge: br0, addressRanges: [198.51.100.7/32], gateway: 203.0.113.1, nameservers: [198.18.0.1]}]`,
		lans: []lan{rentedLAN},
		want: network{
			Addresses: []string{"eth0 198.51.100.7/32"}, Routes: []string{"default via 203.0.113.1 eth0"},
			Nameservers: []string{farIPv4},
		},
		reaches: []string{farIPv4},
	}.run(t)
}

func TestGatewaysOutsideTheSubnetsOfPools(t *testing.T) {
	scenario{
		nics:    `[{direct: eno1, ` + fromPool + `}]`,
		answers: map[int][]string{0: {"198.51.100.9/29", "203.0.113.1", "2001:db8:1::7/128", "2001:db8:aaaa::1"}},
		lans:    []lan{rentedLAN},
		want: network{
			Addresses: []string{"eth0 198.51.100.9/29", "eth0 2001:db8:1::7/128"},
			Routes:    []string{"default via 203.0.113.1 eth0", "default via 2001:db8:aaaa::1 eth0"},
		},
		reaches: []string{farIPv4, farIPv6},
		beyond:  mixesFamilies,
	}.run(t)
}

func TestLinkLocalGateways(t *testing.T) {
	scenario{
		nics: `[{bridge: br0, addressRanges: [198.51.100.7-198.51.100.9/32, "2001:db8:1::7/64"],
			gateways: [169.254.0.1, "fe80::1"]}]`,
		lans: []lan{{router: []string{"169.254.0.1/32"}, routed: rentedLAN.routed}},
		want: network{
			Addresses: []string{"eth0 198.51.100.7/32", "eth0 2001:db8:1::7/64"},
			Routes:    []string{"default via 169.254.0.1 eth0", "default via fe80::1 eth0"},
		},
		reaches: []string{farIPv4, farIPv6},
		beyond:  mixesFamilies,
	}.run(t)
}

func TestAGatewayForEachFamilyAndSubnet(t *testing.T) {
	scenario{
		nics: `[{bridge: br0, addressRanges: [10.9.0.7/24, 192.0.2.1-192.0.2.9/24, "2001:db8:1::1-2001:db8:1::9/64"],
			excludedAddresses: [10.9.0.0/24, 192.0.2.2-192.0.2.4], gateways: [10.9.0.1, 192.0.2.1, "2001:db8:1::1"],
			nameservers: [192.0.2.53, "2001:db8:1::53"], searchDomains: [lab.example, example.com]}]`,
		lans: []lan{{router: []string{"192.0.2.1/24", "2001:db8:1::1/64"}}},
		want: network{
			Addresses:   []string{"eth0 192.0.2.5/24", "eth0 2001:db8:1::2/64"},
			Routes:      []string{"default via 192.0.2.1 eth0", "default via 2001:db8:1::1 eth0"},
			Nameservers: []string{"192.0.2.53", "2001:db8:1::53"}, Search: []string{"lab.example", "example.com"},
		},
		reaches: []string{farIPv4, farIPv6},
		beyond:  mixesFamilies,
	}.run(t)
}

func TestAStaticIPv6AddressFindsTheRouter(t *testing.T) {
	scenario{
		nics:     `[{bridge: br0, addressRanges: [192.0.2.7/24, "2001:db8:1::7/64"], gateway: 192.0.2.1}]`,
		lans:     []lan{{router: []string{"192.0.2.1/24", "2001:db8:1::1/64"}, advertised: "2001:db8:1::,ra-only"}},
		forwards: true,
		want: network{
			Addresses: []string{"eth0 192.0.2.7/24", "eth0 2001:db8:1::7/64"},
			Routes:    []string{"default via 192.0.2.1 eth0", "default via fe80::1 eth0"},
		},
		reaches: []string{farIPv4, farIPv6},
		beyond:  ignoreAcceptRA,
	}.run(t)
}

func TestAnIPv6OnlyGuestFindsARouterThatOffersNoAddress(t *testing.T) {
	scenario{
		nics:    `[{bridge: br0, ` + fromPool + `}]`,
		answers: map[int][]string{0: {"2001:db8:1::7/64"}},
		lans:    []lan{{router: []string{"2001:db8:1::1/64"}, advertised: "2001:db8:1::,static"}},
		want:    network{Addresses: []string{"eth0 2001:db8:1::7/64"}, Routes: []string{"default via fe80::1 eth0"}},
		reaches: []string{farIPv6},
		beyond:  ignoreAcceptRA,
	}.run(t)
}

func TestStaticIPv6AddressesNeedNoRouter(t *testing.T) {
	scenario{
		nics: `[{bridge: br0, addressRanges: [192.0.2.7/24, "2001:db8:1::7/64"], gateway: 192.0.2.1},
			{bridge: br1, addressRanges: ["2001:db8:2::7/64"]}]`,
		lans: []lan{{router: []string{"192.0.2.1/24", "2001:db8:1::1/64"}}, {router: []string{"2001:db8:2::1/64"}}},
		want: network{
			Addresses: []string{"eth0 192.0.2.7/24", "eth0 2001:db8:1::7/64", "eth1 2001:db8:2::7/64"},
			Routes:    []string{"default via 192.0.2.1 eth0"},
		},
		reaches: []string{farIPv4, "2001:db8:1::1", "2001:db8:2::1"},
	}.run(t)
}
