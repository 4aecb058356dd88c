package vm

import (
	"context"
	"fmt"
	"net/netip"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func machineWith(name string, nics ...v1beta1.NetworkInterface) *machine {
	m := machineAt(name)
	m.spec.NetworkInterfaces = nics
	return m
}

var bridged = v1beta1.NetworkInterface{
	Bridge:        "br0",
	AddressRanges: []string{"fd00::1-fd00::9/64", "192.0.2.1-192.0.2.4/24"},
	Gateway:       "192.0.2.1",
	Nameservers:   []string{"192.0.2.3"},
}

func TestARangeGivesEachAddressOnce(t *testing.T) {
	host, a, b, c := fake.New(), machineWith("a", bridged), machineWith("b", bridged), machineWith("c", bridged)
	check.Equal(t, fmt.Sprint(a.planned(t, host).guest.NICs[0].Static), "{[fd00::1/64 192.0.2.2/24] [192.0.2.1] [192.0.2.3]}")
	check.NoError(t, a.create(host, nil))
	check.NoError(t, b.create(host, nil))
	o := b.observe(t, host)
	check.Equal(t, fmt.Sprint(o.IPs, len(o.TrustedIPs), o.Waiting, o.RepairError), "[192.0.2.4 fd00::2] 2 false <nil>")
	check.ErrorSays(t, c.create(host, nil), "no address is free in 192.0.2.1-192.0.2.4/24")

	// A stopped guest keeps its address.
	check.NoError(t, host.Act(ctx, a.uid, hypervisor.PowerOff))
	check.Equal(t, fmt.Sprint(a.observe(t, host).IPs), "[192.0.2.2 fd00::1]")
	check.ErrorSays(t, c.create(host, nil), "no address is free")
	check.NoError(t, a.on(host, nil).Destroy(ctx))
	check.NoError(t, c.create(host, nil))
}

func TestTwoNICsWithOneRangeGetTwoAddresses(t *testing.T) {
	nics := machineWith("a", bridged, bridged).planned(t, fake.New()).guest.NICs
	check.Equal(t, fmt.Sprint(nics[0].Addresses, nics[1].Addresses), "[fd00::1/64 192.0.2.2/24] [fd00::2/64 192.0.2.4/24]")
}

func TestARangeOnANetworkKeepsOffItsAddressesAndChangesNoDHCPEntry(t *testing.T) {
	host := labWith(withRanges([2]int{2, 50}))
	on := func(name, addresses string) *machine {
		return machineWith(name, v1beta1.NetworkInterface{Network: fake.Lab, AddressRanges: []string{addresses}})
	}
	check.NoError(t, machineAt("reserved", labCIDR).create(host, nil))
	m := on("a", "192.168.126.1-192.168.126.60/24")
	check.NoError(t, m.create(hypervisor.Intercept(host, func(ctx context.Context, call hypervisor.Call, run func(
		context.Context,
	) error) error {
		check.Lacks(t, call.Op, "DHCP")
		return run(ctx)
	}), nil))
	o := m.observe(t, host)
	check.NoError(t, o.RepairError)
	check.Equal(t, o.IPs, []netip.Addr{labIP(52)})
	check.ErrorSays(t, on("b", "192.168.126.10-192.168.126.20/24").create(host, nil), "hands out that range by DHCP")
}

func TestTwoManagersThatRaceInARangeGetTwoAddresses(t *testing.T) {
	host, slow, quick := fake.New(), machineWith("slow", bridged), machineWith("quick", bridged)
	check.NoError(t, slow.create(hypervisor.Intercept(host, func(ctx context.Context, call hypervisor.Call, run func(
		context.Context,
	) error) error {
		if call.Op == "DefineDomain" {
			check.NoError(t, quick.create(host, nil))
		}
		return run(ctx)
	}), nil))
	check.Equal(t, fmt.Sprint(quick.observe(t, host).IPs, slow.observe(t, host).IPs), "[192.0.2.2 fd00::1] [192.0.2.4 fd00::2]")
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
	v := slow.on(hypervisor.Intercept(here,
		func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			if call.Op == "DefineDomain" {
				check.NoError(t, quick.create(there, nil))
			}
			return run(ctx)
		}), nil)
	v.Survey = func(ctx context.Context, _ bool) ([]address.Use, error) {
		domains, err := there.AllDomains(ctx)
		return address.UsesOnHost("there", domains), err
	}
	check.NoError(t, v.Ensure(ctx, request()))
	check.Equal(t, fmt.Sprint(quick.observe(t, there).IPs, slow.observe(t, here).IPs), "[192.0.2.2 fd00::1] [192.0.2.4 fd00::2]")
}

func TestSeveralRangesAreUsedUpInOrderAroundWhatIsExcluded(t *testing.T) {
	host := fake.New()
	nic := v1beta1.NetworkInterface{
		Bridge:            "br0",
		AddressRanges:     []string{"192.0.2.20-192.0.2.25/24", "192.0.2.25/24", "198.51.100.7-198.51.100.8/32"},
		ExcludedAddresses: []string{"192.0.2.21-192.0.2.23", "198.51.100.7"},
		Routes:            []v1beta1.Route{{To: "10.0.0.0/8", Via: "192.0.2.24"}},
	}
	for i, want := range []string{"[192.0.2.20/24]", "[192.0.2.25/24]", "[198.51.100.8/32]"} {
		m := machineWith(fmt.Sprint("m", i), nic)
		check.Equal(t, fmt.Sprint(m.planned(t, host).guest.NICs[0].Addresses), want)
		check.NoError(t, m.create(host, nil))
	}
	check.ErrorSays(t, machineWith("last", nic).create(host, nil), "no address is free in 192.0.2.20-192.0.2.25/24, 192.0.2.25/24, 198")
}

func TestAListOfSingleAddressesDoesNotAskForTheEndpoint(t *testing.T) {
	m := machineWith("a", v1beta1.NetworkInterface{Bridge: "br0", AddressRanges: []string{"192.0.2.7/32", "192.0.2.8/32"}})
	v := m.on(fake.New(), nil)
	v.Survey = func(context.Context, bool) ([]address.Use, error) {
		return []address.Use{{IP: netip.MustParseAddr("192.0.2.7"), Scope: address.AsEndpoint, Owner: "cluster"}}, nil
	}
	p, err := v.plan(ctx, request())
	check.NoError(t, err)
	check.Equal(t, fmt.Sprint(p.guest.NICs[0].Addresses), "[192.0.2.8/32]")
}

func TestAReservationKeepsOffWhatIsExcluded(t *testing.T) {
	m := machineAt("a", labCIDR)
	m.spec.NetworkInterfaces[0].ExcludedAddresses = []string{"192.168.126.48/28"}
	check.Equal(t, m.planned(t, fake.New()).guest.NICs[0].Reserved, []netip.Addr{labIP(64)})
}
