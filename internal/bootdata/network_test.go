package bootdata

import (
	"net/netip"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestDHCPKeepsTheOtherFamily(t *testing.T) {
	nic := NIC{MAC: "52:00:00:00:00:01", KeepDHCP: true, FallbackRoute: true, Static: Static{
		Addresses: []netip.Prefix{netip.MustParsePrefix("fd00::9/64")}, Gateways: []netip.Addr{netip.MustParseAddr("fd00::1")},
	}}
	files := networkFiles(1, nic)
	check.Contains(t, files[0].content,
		"[ipv4]\nmethod=auto\n[ipv6]\nmethod=manual\nroute-metric=2001\naddress1=fd00::9/64\n")
	check.Contains(t, files[1].content,
		"[Network]\nDHCP=ipv4\n[Address]\nAddress=fd00::9/64\n[Route]\nGateway=fd00::1\nMetric=2001\n")
	config, err := networkConfig([]NIC{nic})
	check.NoError(t, err)
	check.Contains(t, string(config),
		`"dhcp4":true,"addresses":["fd00::9/64"],"routes":[{"to":"::/0","via":"fd00::1","metric":2000}]`)

	nic.DHCPv6, nic.Static = true, Static{Addresses: []netip.Prefix{netip.MustParsePrefix("192.0.2.9/24")}}
	check.Contains(t, networkFiles(0, nic)[0].content, "[ipv6]\nmethod=auto\n")
	config, err = networkConfig([]NIC{nic})
	check.NoError(t, err)
	check.Contains(t, string(config), `"dhcp4":false,"dhcp6":true`)

	nic.KeepDHCP = false
	check.Contains(t, networkFiles(0, nic)[0].content, "[ipv6]\nmethod=disabled\n")
	config, err = networkConfig([]NIC{nic})
	check.NoError(t, err)
	check.Lacks(t, string(config), "true")
}
