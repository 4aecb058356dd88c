package v1beta1

import (
	"strings"
	"testing"
)

// onBridge turns the fields of a NIC into those of a spec.
func onBridge(cases map[string]string) map[string]string {
	specs := map[string]string{}
	for fields, want := range cases {
		specs["cloudInit: {}\nnetworkInterfaces: [{bridge: b, "+fields+"}]"] = want
	}
	return specs
}

const (
	oneRange = "nameservers: [192.0.2.53], addressRanges: [192.0.2.5-192.0.2.9/24], "
	twoNets  = "nameservers: [192.0.2.53], addressRanges: [192.0.2.5/24, 10.0.0.5/24], "
	onePool  = "addressesFromPools: [{group: g, resource: R, name: pool}], "
)

func TestErrorsInGatewaysRoutesAndExclusions(t *testing.T) {
	expectErrors(t, onBridge(map[string]string{
		"gateways: [192.0.2.1]":                                      "DHCP brings its own",
		oneRange + "gateway: 192.0.2.1/24":                           "gateway: Invalid value: must be an IP address",
		oneRange + "gateways: [0.0.0.0]":                             "gateways[0]: Invalid value: must be an IP address",
		oneRange + "gateways: [192.0.2.1, 'fd00::1']":                "gateways[1]: Invalid value: is of a family",
		oneRange + "gateway: 192.0.2.1, gateways: [192.0.2.2]":       "gateways[0]: Invalid value: give one gateway of each family",
		twoNets + "gateways: [192.0.2.1, 203.0.113.1]":               "one in each subnet",
		onePool + "gateways: [192.0.2.1, 10.0.0.1]":                  "one gateway of each family",
		"excludedAddresses: [192.0.2.7]":                             "a DHCP server chooses by itself",
		oneRange + "excludedAddresses: [192.0.2.7/24]":               "excludedAddresses[0]: Invalid value: could mean",
		oneRange + "excludedAddresses: [192.0.2.4/30, 192.0.2.8/31]": "leaves no address",

		"routes: [{via: 192.0.2.1}]":                        "routes[0].to: Invalid value: must be a CIDR",
		"routes: [{to: 0.0.0.0, via: 192.0.2.1}]":           "routes[0].to: Invalid value: must be a CIDR",
		"routes: [{to: default}]":                           "give via",
		"routes: [{to: 10.0.0.0/8, via: router}]":           "routes[0].via: Invalid value: must be an IP address",
		"routes: [{to: 10.0.0.0/8, via: 'fd00::1'}]":        "same family",
		"routes: [{to: 10.0.0.0/8, metric: -1}]":            "routes[0].metric",
		"routes: [{to: 10.0.0.0/8, metric: 2147483648}]":    "routes[0].metric",
		"routes: [{to: 10.0.0.0/8}, {to: 10.0.0.0/8}]":      "routes[1]: Invalid value: has the destination and the metric",
		oneRange + "routes: [{to: 'fd00::/8'}]":             "routes[0].to: Invalid value: is of a family",
		"searchDomains: ['a.example b.example']":            "searchDomains[0]",
		`searchDomains: ["a.example\n"]`:                    "searchDomains[0]",
		"searchDomains: ['a;b']":                            "searchDomains[0]",
		"searchDomains: [" + strings.Repeat("a,", 17) + "]": "at most 16",

		"addressRanges: [" + strings.Repeat("192.0.2.5/24,", 17) + "]":             "at most 16",
		oneRange + "excludedAddresses: [" + strings.Repeat("192.0.2.5,", 65) + "]": "at most 64",
	}))
	expectErrors(t, map[string]string{
		"networkInterfaces: [{bridge: b, routes: [{to: 10.0.0.0/8}]}]":      "routes: Invalid value: needs ignition or cloudInit",
		"ignKey: k\nnetworkInterfaces: [{bridge: b, searchDomains: [lab]}]": "searchDomains: Invalid value: needs ignition",

		"networkInterfaces: [{network: a, addresses: [10.0.0.7], excludedAddresses: [10.0.0.0/29]}]": "the very address",
	})
}

func TestWarningsOfNetworks(t *testing.T) {
	const dns = "nameservers: [192.0.2.53], "
	expectWarnings(t, onBridge(map[string]string{
		dns + "addressRanges: [198.51.100.7/32], gateway: 203.0.113.1":                        "",
		dns + "addressRanges: [192.0.2.5/24, 'fd00::5/64'], gateways: [192.0.2.1, 'fe80::1']": "",
		dns + "addressRanges: [192.0.2.5/24, 'fd00::5/64'], gateway: 'fd00::1'":               "is not set for IPv4",
		dns + "addressRanges: ['fd00::5/64']":                                                 "",
		dns + "addressRanges: ['fd00::5/64'], mtu: 1200":                                      "too small for IPv6",

		twoNets + "gateways: [192.0.2.1, 10.0.0.1]":                       "",
		twoNets + "gateway: 192.0.2.1":                                    "addressRanges[1] has no gateway in its subnet",
		oneRange + "gateway: 192.0.3.1":                                   "looks for 192.0.3.1 directly on the link",
		oneRange + "routes: [{to: default, via: 192.0.2.1}]":              "",
		oneRange + "gateway: 192.0.2.1, excludedAddresses: [192.0.3.7]":   "excludes nothing",
		oneRange + "gateway: 192.0.2.1, excludedAddresses: [192.0.2.200]": "",

		"searchDomains: [Lab.example., _x], routes: [{to: 10.0.0.0/8, via: 0.0.0.0, metric: '5'}]": "",
		"model: E1000, mtu: 1400": "",
	}))
	expectWarnings(t, map[string]string{
		"ignKey: k\nnetworkInterfaces: [{direct: eno1, mtu: 1400}]": "mtu does not reach the guest",
		"networkInterfaces: [{bridge: b, model: E1000, mtu: 1400}]": "mtu does not reach the guest",
		"ignKey: k\nnetworkInterfaces: [{bridge: b, mtu: 1400}]":    "",
	})
}
