package vm

import (
	"fmt"
	"net/netip"
	goruntime "runtime"
	"strings"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAddressChoice(t *testing.T) {
	for address, want := range map[string]string{
		"192.168.126.0/24":   "192.168.126.52",
		"192.168.126.77/24":  "192.168.126.52",
		"192.168.0.0/16":     "192.168.126.52",
		"192.168.126.128/25": "192.168.126.179",
		"192.168.126.0/29":   "192.168.126.2",
		"192.168.126.12":     "192.168.126.12",
		"192.168.126.51":     "is taken",
		"192.168.126.1":      "is taken",
		"192.168.126.255":    "is taken",
		"192.168.126.0/31":   "no address is free",
		"10.0.0.0/24":        "no DHCP subnet",
	} {
		t.Run(address, func(t *testing.T) {
			host, m := fake.New(), newMachine("a")
			check.NoError(t, host.AddDHCPHost(ctx, liveEntry("theirs", theirMAC, 51)))
			m.spec.NetworkInterfaceAddress = address
			if err := m.create(host, nil); err != nil {
				check.Equal(t, problem.ReasonOf(err), problem.AddressUnavailable)
				check.ErrorSays(t, err, want)
				check.True(t, !strings.HasPrefix(want, "192"), "got %v", err)
				return
			}
			check.Equal(t, m.Resources.Reservations[0].IP, want)
		})
	}
}

func TestAnOldLeaseIsNeitherInTheWayNorPublished(t *testing.T) {
	host := fake.New()
	for _, name := range []string{"a", "b"} {
		m := newMachine(name)
		check.NoError(t, m.create(host, nil))
		check.Equal(t, m.observe(t, host).IPs, nil)
		check.NoError(t, host.Boot(m.uid))
		check.Equal(t, m.observe(t, host).IPs, []netip.Addr{labIP(51)})
		check.NoError(t, m.on(host, nil).Destroy(ctx))
	}
}

func TestAnUnmanagedLeaseIsRespected(t *testing.T) {
	host := fake.New()
	old := newMachine("old")
	old.InstanceID = addArchivedVM(t, host, "old")
	check.NoError(t, host.Boot(old.InstanceID))
	check.NoError(t, old.on(host, nil).Destroy(ctx))

	a, b := newMachine("a"), newMachine("b")
	check.NoError(t, a.create(host, nil))
	check.Equal(t, a.Resources.Reservations[0].IP, "192.168.126.52")
	check.NoError(t, b.on(host, nil).Ensure(ctx, request(theirMAC)))
	check.NoError(t, host.Boot(b.uid))
	check.Equal(t, b.observe(t, host).IPs, []netip.Addr{labIP(51)})
}

func TestConcurrentManagersNeverShareAnAddress(t *testing.T) {
	for range 50 {
		host := fake.New()
		var machines []*machine
		var wg sync.WaitGroup
		for i := range 6 {
			m := newMachine(fmt.Sprint("m", i))
			machines = append(machines, m)
			wg.Go(func() {
				for m.create(host, nil) != nil {
					goruntime.Gosched()
				}
			})
		}
		wg.Wait()
		ips := sets.New[netip.Addr]()
		for _, m := range machines {
			check.NoError(t, host.Boot(m.uid))
			check.Equal(t, m.observe(t, host).IPs[0].String(), m.Resources.Reservations[0].IP)
			ips.Insert(m.observe(t, host).IPs...)
		}
		check.Equal(t, ips.Len(), len(machines))
	}
}

func TestOnlyTheNICsOwnGlobalAddressesArePublished(t *testing.T) {
	host, m := fake.New(), newMachine("a")
	host.AddNetwork("bridged")
	m.spec.NetworkInterfaceName = "bridged"
	check.NoError(t, m.create(host, nil))
	check.Equal(t, m.Resources.Reservations, nil)

	mac := m.observe(t, host).NICs[0].MAC
	at := func(mac, ip string) hypervisor.GuestAddress {
		return hypervisor.GuestAddress{MAC: mac, IP: netip.MustParseAddr(ip)}
	}
	check.NoError(t, host.StartAgent(m.uid,
		at(mac, "fd00::5"), at(mac, "fe80::1"), at(mac, "169.254.1.1"), at(mac, "192.168.126.5"),
		at(theirMAC, "172.17.0.1"), at("", "127.0.0.1")))
	check.Equal(t, m.observe(t, host).IPs, []netip.Addr{labIP(5), netip.MustParseAddr("fd00::5")})
}

func TestAnAddressWithAMeaningIsOnlyGivenOnRequest(t *testing.T) {
	host := labWith(func(def *libvirtxml.Network) {
		def.DNS = &libvirtxml.NetworkDNS{
			Host: []libvirtxml.NetworkDNSHost{{IP: "192.168.126.51", Hostnames: []libvirtxml.NetworkDNSHostHostname{{Hostname: "api"}}}},
		}
	})
	host.EditNetwork(fake.Lab, func(def *libvirtxml.Network) {
		def.DNS, def.IPs = nil, append(def.IPs, libvirtxml.NetworkIP{Address: "192.168.126.52", Prefix: 24})
	})
	check.Equal(t, newMachine("a").planned(t, host).meta.Reservations[0].IP, "192.168.126.53")
	check.Equal(t, newMachine("a").networkWarnings(t, host), "")
	check.Contains(t, machineAt("a", "192.168.126.51").networkWarnings(t, host), "192.168.126.51 is the address of api in <dns>")
	check.ErrorSays(t, machineAt("a", "192.168.126.52").create(host, nil), "is taken", "the host's own address")
}
