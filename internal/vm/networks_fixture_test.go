package vm

import (
	"net/netip"
	"strings"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// labWith returns a host whose network has been edited and then restarted.
func labWith(edits ...func(*libvirtxml.Network)) *fake.Host {
	host := fake.New()
	for _, edit := range edits {
		host.EditNetwork(fake.Lab, edit)
	}
	host.SetNetworkActive(fake.Lab, true)
	return host
}

func withoutDHCP(def *libvirtxml.Network) { def.IPs[0].DHCP = nil }

// withRanges replaces the IPv4 DHCP ranges with these, each a first and a last host number.
func withRanges(ranges ...[2]int) func(*libvirtxml.Network) {
	return func(def *libvirtxml.Network) {
		def.IPs[0].DHCP.Ranges = nil
		for _, r := range ranges {
			def.IPs[0].DHCP.Ranges = append(def.IPs[0].DHCP.Ranges,
				libvirtxml.NetworkDHCPRange{Start: labIP(r[0]).String(), End: labIP(r[1]).String()})
		}
	}
}

func withIPv6(dhcp bool) func(*libvirtxml.Network) {
	return func(def *libvirtxml.Network) {
		ip := libvirtxml.NetworkIP{Family: "ipv6", Address: "fd00::1", Prefix: 64}
		if dhcp {
			ip.DHCP = &libvirtxml.NetworkDHCP{Ranges: []libvirtxml.NetworkDHCPRange{{Start: "fd00::100", End: "fd00::1ff"}}}
		}
		def.IPs = append(def.IPs, ip)
	}
}

// machineAt returns a Machine with one NIC on the lab network.
func machineAt(name string, addresses ...string) *machine {
	m := newMachine(name)
	m.spec.NetworkInterfaceName, m.spec.NetworkInterfaceAddress = "", ""
	m.spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Network: fake.Lab, Addresses: addresses}}
	return m
}

const labCIDR = "192.168.126.0/24"

func (m *machine) planned(t check.T, host *fake.Host) *plan {
	t.Helper()
	p, err := m.on(host, nil).plan(ctx, request())
	check.NoError(t, err)
	return p
}

func (m *machine) networkWarnings(t check.T, host *fake.Host) string {
	t.Helper()
	v := m.on(host, nil)
	p := &plan{meta: v.newMetadata(v.UID)}
	check.NoError(t, v.planInterfaces(ctx, p, request()))
	return strings.Join(p.warnings, "\n")
}

// boot creates a Machine, and lets its guest ask for a lease.
func (m *machine) boot(t check.T, host *fake.Host) {
	t.Helper()
	check.NoError(t, m.create(host, nil))
	check.NoError(t, host.Boot(m.uid))
}

// eachOnce hands out every address once, as the allocator of a dry run does.
type eachOnce map[netip.Addr]bool

func (a eachOnce) Claim(ip netip.Addr) bool {
	free := !a[ip]
	a[ip] = true
	return free
}

func (eachOnce) Released(string) bool { return false }
