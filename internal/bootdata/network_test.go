package bootdata

import (
	"net/netip"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// What the real programs make of the files is tested in test/guestnetwork.

func anyNIC(t *rapid.T) NIC {
	addresses := rapid.SampledFrom([]string{"192.0.2.7/24", "198.51.100.7/32", "fd00::7/64", "fd01::7/128"})
	routerTexts := rapid.SampledFrom([]string{"192.0.2.1", "203.0.113.1", "fd00::1", "fe80::1"})
	routers := rapid.Map(routerTexts, netip.MustParseAddr)
	nic := NIC{KeepDHCP: rapid.Bool().Draw(t, "keepDHCP")}
	nic.Addresses = rapid.SliceOfN(rapid.Map(addresses, netip.MustParsePrefix), 0, 2).Draw(t, "addresses")
	nic.Gateways = rapid.SliceOfN(routers, 0, 3).Draw(t, "gateways")
	for _, via := range rapid.SliceOfN(routers, 0, 2).Draw(t, "routes") {
		to := netip.PrefixFrom(via, rapid.SampledFrom([]int{0, 8}).Draw(t, "bits")).Masked()
		nic.Routes = append(nic.Routes, Route{To: to, Via: via})
	}
	return nic
}

func TestEveryRouterCanBeReachedAndNoRouteTiesOrBeatsAnEarlierNICs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var earlier int64
		for _, l := range linksOf(rapid.SliceOfN(rapid.Custom(anyNIC), 1, 8).Draw(t, "nics")) {
			routes := slices.Concat(l.routes(ipv4), l.routes(ipv6))
			for i, r := range routes {
				check.True(t, l.CanReach(r.To.Addr()), "%v is of a family that the NIC lacks", r)
				check.True(t, earlier < r.Metric && r.Metric < l.learntMetric(), "%v is out of order", r)
				check.True(t, !slices.ContainsFunc(routes[:i], func(o route) bool { return o.To == r.To }), "%v ties", r)
				isDirect := !r.Via.IsValid() || l.isInSubnet(r.Via) || r.Via.IsLinkLocalUnicast()
				check.True(t, isDirect != r.onLink, "the kernel would refuse %v", r)
			}
			earlier = l.learntMetric()
		}
	})
}

func TestDHCPKeepsTheOtherFamily(t *testing.T) {
	nic := NIC{KeepDHCP: true, Static: Static{Addresses: []netip.Prefix{netip.MustParsePrefix("fd00::9/64")}}}
	check.True(t, ethernetOf(link{NIC: nic}).DHCP4, "there is no DHCP for IPv4")
	nic.DHCPv6, nic.Addresses = true, []netip.Prefix{netip.MustParsePrefix("192.0.2.9/24")}
	e := ethernetOf(link{NIC: nic})
	check.Equal(t, []bool{e.DHCP4, e.DHCP6}, []bool{false, true})
	check.Contains(t, networkManagerFile(link{NIC: nic}).content, "[ipv6]\nmethod=auto\n")
	nic.KeepDHCP = false
	check.True(t, !ethernetOf(link{NIC: nic}).DHCP6, "a static NIC uses DHCPv6")
	check.Contains(t, networkManagerFile(link{NIC: nic}).content, "[ipv6]\nmethod=disabled\n")
}

func TestOnlyOneNICWithDHCPNeedsNoFiles(t *testing.T) {
	const config = `{"ignition":{"version":"3.4.0"}}`
	for name, tc := range map[string]struct {
		nics []NIC
		// required is whether user data that cannot take the files is refused.
		hasFiles, required bool
	}{
		"one NIC":         {[]NIC{{}}, false, false},
		"two NICs":        {[]NIC{{}, {}}, true, false},
		"an MTU":          {[]NIC{{MTU: 1400}}, true, false},
		"a search domain": {[]NIC{{SearchDomains: []string{"lab"}}}, true, true},
		"a route":         {[]NIC{{Routes: []Route{{To: netip.MustParsePrefix("10.0.0.0/8")}}}}, true, true},
	} {
		guest := Guest{NamedByDHCP: true, NICs: tc.nics}
		built, err := build(guest, nil, config)
		check.NoError(t, err)
		network, err := networkConfig(tc.nics)
		check.NoError(t, err)
		check.True(t, (built != config) == tc.hasFiles && (network != nil) == tc.hasFiles, "%s: got %s and %s", name, built, network)
		_, err = build(guest, nil, "version: v1alpha1")
		check.True(t, (err != nil) == tc.required, "%s: got the error %v", name, err)
	}
}
