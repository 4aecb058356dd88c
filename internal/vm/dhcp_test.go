package vm

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"testing"

	"libvirt.org/go/libvirtxml"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// eachIP returns an edit of every <ip> that has DHCP and a prefix of this family.
func eachIP(ipv4 bool, edit func(*libvirtxml.NetworkIP)) func(*libvirtxml.Network) {
	return func(def *libvirtxml.Network) {
		for i, ip := range def.IPs {
			if ip.DHCP != nil && netip.MustParseAddr(ip.Address).Is4() == ipv4 {
				edit(&def.IPs[i])
			}
		}
	}
}

func addIPFirst(def *libvirtxml.Network) {
	def.IPs = slices.Insert(def.IPs, 0, libvirtxml.NetworkIP{Address: fmt.Sprintf("10.0.%d.1", len(def.IPs)), Prefix: 24})
}

// networkEdits are for a dual-stack network. Those that break an address make a create wait.
var networkEdits = map[string]struct {
	edit   func(*libvirtxml.Network)
	breaks bool
}{
	"an ip before ours": {addIPFirst, false},
	"an ip after ours": {func(def *libvirtxml.Network) {
		def.IPs = append(def.IPs, libvirtxml.NetworkIP{Address: "10.1.0.1", Prefix: 24})
	}, false},
	"another order": {func(def *libvirtxml.Network) { slices.Reverse(def.IPs) }, false},
	"other ips removed": {func(def *libvirtxml.Network) {
		def.IPs = slices.DeleteFunc(def.IPs, func(ip libvirtxml.NetworkIP) bool { return ip.DHCP == nil })
	}, false},
	"a wider subnet":      {eachIP(true, func(ip *libvirtxml.NetworkIP) { ip.Prefix = 16 }), false},
	"the entries removed": {eachIP(true, func(ip *libvirtxml.NetworkIP) { ip.DHCP.Hosts = nil }), false},
	"a narrower subnet":   {eachIP(true, func(ip *libvirtxml.NetworkIP) { ip.Prefix = 28 }), true},
	"another subnet":      {eachIP(true, func(ip *libvirtxml.NetworkIP) { ip.Address = "172.16.0.1" }), true},
	"another IPv6 subnet": {eachIP(false, func(ip *libvirtxml.NetworkIP) { ip.Address = "fd01::1" }), true},
	"DHCP removed":        {eachIP(true, func(ip *libvirtxml.NetworkIP) { ip.DHCP = nil }), true},
	"DHCPv6 removed":      {eachIP(false, func(ip *libvirtxml.NetworkIP) { ip.DHCP = nil }), true},
	"every ip removed":    {func(def *libvirtxml.Network) { def.IPs = nil }, true},
}

func dualStack(name string) *machine { return machineAt(name, labCIDR, "fd00::/64") }

func TestAnEditedNetworkWorksOrSaysWhy(t *testing.T) {
	for name, c := range networkEdits {
		t.Run(name, func(t *testing.T) {
			host, old, fresh := labWith(withIPv6(true), addIPFirst), dualStack("old"), dualStack("new")
			old.boot(t, host)
			host.EditNetwork(fake.Lab, c.edit)

			trouble, err := old.observe(t, host).RepairError, fresh.create(host, nil)
			if c.breaks {
				check.ErrorSays(t, trouble, "was edited", "when the network restarts")
				check.ErrorSays(t, err, "was edited but not restarted", "net-start")
				check.Equal(t, problem.ReasonOf(err), problem.NetworkUnavailable)
				host.SetNetworkActive(fake.Lab, true)
				check.ErrorSays(t, old.observe(t, host).RepairError, "no longer has a DHCP subnet")
			} else {
				check.NoError(t, trouble)
				check.NoError(t, err)
				before := host.Inventory()
				check.Contains(t, fmt.Sprint(before), "old 192.168.126.51 {Live:true Saved:true}", "new fd00::34 {Live:true Saved:true}")
				check.NoError(t, old.on(host, nil).Destroy(ctx))
				host.SetNetworkActive(fake.Lab, true)
				check.Contains(t, fmt.Sprint(host.Inventory()), "new 192.168.126.52 {Live:true Saved:true}")
			}
			check.NoError(t, old.on(host, nil).Destroy(ctx))
			check.NoError(t, fresh.on(host, nil).Destroy(ctx))
			check.Equal(t, host.Inventory(), emptyHost)
		})
	}
}

func TestAnAddressThatOnlyTheSavedDefinitionServesWaits(t *testing.T) {
	for _, address := range []string{"172.16.0.0/24", "172.16.0.9"} {
		host, m := fake.New(), machineAt("a", address)
		host.EditNetwork(fake.Lab, networkEdits["another subnet"].edit)
		check.ErrorSays(t, m.create(host, nil), "not restarted")
		host.SetNetworkActive(fake.Lab, true)
		check.NoError(t, m.create(host, nil))
	}
}

func TestAnEntryThatWasEditedIsNoLongerOurs(t *testing.T) {
	host, m := fake.New(), newMachine("a")
	m.boot(t, host)
	host.EditNetwork(fake.Lab, eachIP(true, func(ip *libvirtxml.NetworkIP) {
		ip.DHCP.Hosts[0].IP, ip.DHCP.Hosts[0].MAC = "172.16.0.9", theirMAC
	}))
	check.ErrorSays(t, m.observe(t, host).RepairError, "someone else has changed")
	check.NoError(t, m.on(host, nil).Destroy(ctx))
	check.Equal(t, host.Inventory(), []string{"dhcp lab a 172.16.0.9 {Live:false Saved:true}", "volume lab/halt"})
	check.Equal(t, problem.ReasonOf(newMachine("a").create(host, nil)), problem.NameClash)
}

func TestTwoUpdatesForOneEntryLeakNothingAfterAnyFault(t *testing.T) {
	everyFault(t, 5, func(t *testing.T, f *fault) {
		host, m := fake.New(), newMachine("a")
		host.EditNetwork(fake.Lab, addIPFirst)
		if m.create(host, f) == nil {
			check.Equal(t, host.Inventory(), oneVM)
		}
		_ = m.on(host, f).Destroy(ctx)
		check.NoError(t, m.on(host, nil).Destroy(ctx))
		check.Equal(t, host.Inventory(), emptyHost)
	})
}

func TestNoSeriesOfEditsMakesAMachineRetryOrLeak(t *testing.T) {
	edits := rapid.SampledFrom(slices.Sorted(maps.Keys(networkEdits)))
	rapid.Check(t, func(t *rapid.T) {
		host, machines := labWith(withIPv6(true)), map[string]*machine{}
		explained := func(err error) {
			check.True(t, problem.ReasonOf(err) != problem.Transient, "it would retry for ever: %v", err)
		}
		t.Repeat(map[string]func(*rapid.T){
			"edit":    func(t *rapid.T) { host.EditNetwork(fake.Lab, networkEdits[edits.Draw(t, "edit")].edit) },
			"restart": func(*rapid.T) { host.SetNetworkActive(fake.Lab, true) },
			"create or delete": func(t *rapid.T) {
				name := names.Draw(t, "name")
				if m := machines[name]; m != nil {
					check.NoError(t, m.on(host, nil).Destroy(ctx))
					delete(machines, name)
					return
				}
				m := machineAt(name,
					rapid.SampledFrom([][]string{{labCIDR}, {"fd00::/64"}, {labCIDR, "fd00::9"}, {"192.168.126.9"}, nil}).Draw(t, "addresses")...)
				err := m.create(host, nil)
				explained(err)
				if err == nil {
					// What a create accepts, the next observation must not complain of.
					check.NoError(t, m.observe(t, host).RepairError)
					machines[name] = m
				}
			},
			"": func(t *rapid.T) {
				for _, name := range slices.Sorted(maps.Keys(machines)) {
					explained(machines[name].observe(t, host).RepairError)
				}
			},
		})
		for _, m := range machines {
			check.NoError(t, m.on(host, nil).Destroy(ctx))
		}
		check.Equal(t, host.Inventory(), emptyHost)
	})
}
