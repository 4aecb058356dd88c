package vm

import (
	"context"
	"fmt"
	"net/netip"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestWhichUsesOfAnAddressConflict(t *testing.T) {
	reserved := AddressUse{Scope: OnHost, Host: "a", Network: "lab"}
	for name, tc := range map[string]struct {
		want, have AddressUse
		free       bool
	}{
		"a LAN on two hosts":          {AddressUse{Host: "a"}, AddressUse{Host: "b", Network: "lan"}, false},
		"two VLANs":                   {AddressUse{VLAN: "1"}, AddressUse{VLAN: "2"}, true},
		"a VLAN and a plain bridge":   {AddressUse{VLAN: "1"}, AddressUse{}, false},
		"NAT on two hosts":            {reserved, AddressUse{Scope: OnHost, Host: "b", Network: "lab"}, true},
		"a DHCP entry and a range":    {reserved, AddressUse{Host: "a", Network: "lab"}, false},
		"an endpoint":                 {AddressUse{}, AddressUse{Scope: AsEndpoint}, false},
		"an endpoint that is desired": {AddressUse{Exact: true}, AddressUse{Scope: AsEndpoint}, true},
		"a copy of the same VM":       {AddressUse{Owner: "other"}, AddressUse{}, true},
	} {
		tc.have.Owner = "other"
		book := AddressBook{}
		book.Add(tc.have)
		check.True(t, book.IsFree(tc.want) == tc.free, "%s: want free to be %v", name, tc.free)
	}
}

func TestADHCPEntryKeepsOffAnAddressFromARange(t *testing.T) {
	host := labWith(withRanges([2]int{2, 50}))
	static := machineWith("static", v1beta1.NetworkInterface{Network: fake.Lab, AddressRanges: []string{"192.168.126.51/24"}})
	check.NoError(t, static.create(host, nil))
	check.Equal(t, machineAt("reserved", labCIDR).planned(t, host).guest.NICs[0].Reserved, []netip.Addr{labIP(52)})
}

func TestAnAddressThatAnotherHostGotMeanwhileIsGivenUp(t *testing.T) {
	here, there := fake.New(), fake.New()
	slow, quick := machineWith("slow", bridged), machineWith("quick", bridged)
	v := slow.on(hypervisor.Intercept(here, func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == "DefineDomain" {
			check.NoError(t, quick.create(there, nil))
		}
		return run(ctx)
	}), nil)
	v.Survey = func(ctx context.Context, _ bool) ([]AddressUse, error) {
		domains, err := there.AllDomains(ctx)
		return UsesOnHost("there", domains), err
	}
	check.NoError(t, v.Ensure(ctx, request()))
	check.Equal(t, fmt.Sprint(quick.observe(t, there).IPs, slow.observe(t, here).IPs), "[192.0.2.2 fd00::1] [192.0.2.4 fd00::2]")
}
