package endpoint

import (
	"net/netip"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestARangeLeavesTheUsualAddressesToARouterThatNobodyNames(t *testing.T) {
	for _, c := range []struct{ addresses, gateway, want string }{
		{"10.68.1.1-10.68.1.50/24", "", "10.68.1.2"},
		{"10.68.1.1-10.68.1.50/24", "10.68.1.1", "10.68.1.2"},
		{"10.68.1.1-10.68.1.50/24", "10.68.2.1", "10.68.1.2"},
		{"10.68.1.1-10.68.1.50/24", "10.68.1.254", "10.68.1.1"},
		{"10.68.1.1/24", "", "10.68.1.1"},
		{"10.68.1.1-10.68.1.50/16", "", "10.68.1.1"},
		{"10.68.1.254-10.68.1.255/24", "", "invalid IP"},
		{"fd00::-fd00::9/64", "", "fd00::2"},
	} {
		ip, err := Chooser{Claim: anyAddress}.InRange(c.addresses, []v1beta1.NetworkInterface{{Gateway: c.gateway}})
		check.True(t, ip.String() == c.want && ip.IsValid() == (err == nil), "%+v: got %s and %v", c, ip, err)
	}
}

func TestARangeSkipsTheAddressesOfHostsAndTheirNetworks(t *testing.T) {
	c := Chooser{
		Hosts: []v1beta1.LibvirtHost{
			{Spec: v1beta1.LibvirtHostSpec{URI: "qemu+ssh://me@192.0.2.10:2222/system"}},
			{Spec: v1beta1.LibvirtHostSpec{URI: "qemu+ssh://host.example/system"}},
		},
		Networks: []hypervisor.Network{{
			Subnets: []hypervisor.Subnet{{Gateway: netip.MustParsePrefix("192.0.2.1/24")}},
			Entries: []hypervisor.DHCPEntry{{DHCPHost: hypervisor.DHCPHost{IP: netip.MustParseAddr("192.0.2.11")}}},
		}},
		Claim: anyAddress,
	}
	ip, err := c.InRange("192.0.2.10-192.0.2.19/24", nil)
	check.NoError(t, err)
	check.Equal(t, ip.String(), "192.0.2.12")
}
