package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/contract"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/libvirt"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// addNetworkXML starts a network until the test ends. Without <forward>, its updates need no firewall rules.
func (w *world) addNetworkXML(name, body string) {
	w.T.Helper()
	def := &libvirtxml.Network{}
	check.NoError(w.T, def.Unmarshal(`<network xmlns:dnsmasq="http://libvirt.org/schemas/network/dnsmasq/1.0"><name>`+
		name+`</name><bridge stp="off"/>`+body+`</network>`))
	check.NoError(w.T, w.host.AddNetwork(w.Ctx, def))
	w.AfterMachines(func() { w.virsh("net-destroy " + name + "; net-undefine " + name) })
}

// editNetwork does what virsh net-edit does.
func (w *world) editNetwork(name string, edit func(*libvirtxml.Network)) {
	w.T.Helper()
	def := &libvirtxml.Network{}
	check.NoError(w.T, def.Unmarshal(w.virsh("net-dumpxml", "--inactive", name)))
	edit(def)
	check.NoError(w.T, w.host.Define(w.Ctx, "net-define", def))
}

func onNetwork(
	spec *v1beta1.LibvirtMachineProviderConfig, network string, addresses ...string,
) *v1beta1.LibvirtMachineProviderConfig {
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Network: network, Addresses: addresses}}
	return spec
}

func publishedName(m *machinev1.Machine) string {
	return m.Status.Addresses[slices.IndexFunc(m.Status.Addresses, func(a corev1.NodeAddress) bool {
		return a.Type == corev1.NodeHostName
	})].Address
}

func (w *world) checkSpec(code int, spec *v1beta1.LibvirtMachineProviderConfig) string {
	w.T.Helper()
	return w.plugin(code, string(rig.Encode(spec).Value.Raw), "check", "-f", "-")
}

func TestSlowHostNamesAndTheLeaseLimit(t *testing.T) {
	w := newWorld(t)
	const cidr = "192.168.151.0/24"
	w.addNetworkXML("small",
		`<domain name="small.test"/><ip address="192.168.151.1" prefix="24"><dhcp><range `+
			`start="192.168.151.200" end="192.168.151.201"/></dhcp></ip>`)

	// This guest is the last to ask for a lease, because its boot stops until the test lets it go on.
	const late, lateIP = "k8s-1.34-worker-c", "192.168.151.250"
	w.Secret("hold", "#!/bin/sh\nip link set eth0 up\nip addr add "+lateIP+
		"/24 dev eth0\necho {{ .Hostname }} >/www/filled\nuntil [ -e /go ]; do sleep 1; done\n")
	held := onNetwork(w.guest(), "small", cidr)
	held.CloudInit, held.TemplateUserData = &v1beta1.CloudInit{UserDataSecret: "hold"}, true
	w.Create(late, held)
	w.Await(late, scene.Made)
	names := []string{"k8s-1.34-worker-a", "k8s-1.34-worker-b"}
	for _, name := range names {
		w.Create(name, onNetwork(w.guest(), "small", cidr))
	}
	for _, name := range names {
		w.Await(name, scene.Addressed)
	}
	w.Await(late, scene.Says(v1beta1.InstanceUpToDate, problem.AddressUnavailable, "its limit of 2 leases"))
	out, err := w.host.RunInGuest(w.Ctx, lateIP,
		"udhcpc -i eth0 -s /bin/true -f -T 1 -A 1 >/log 2>&1 & until grep NAK /log; do sleep 0.2; done; kill $!; touch /go")
	check.NoError(t, err)
	check.Contains(t, out, "NAK")

	// Only DHCP can name this guest, and its Machine's name is too long for that.
	long := "1st-" + strings.Repeat("x", 70)
	w.Create(long, onNetwork(w.guest(), "small", cidr))
	w.Await(long, scene.Waits(problem.AddressUnavailable, "its limit of 2 leases"))
	check.Contains(t, w.checkSpec(1, onNetwork(w.halt(), "small")), "its limit of 2 leases")

	w.virsh("net-update", "small", "add", "ip-dhcp-range",
		`<range start="192.168.151.210" end="192.168.151.211"/>`, "--live", "--config")
	var published []string
	for _, name := range append(names, late, long) {
		m := w.Await(name, func(m *machinev1.Machine) bool {
			return scene.Addressed(m) && scene.Is(v1beta1.InstanceUpToDate)(m)
		})
		host := publishedName(m)
		// The guest takes its name a moment after its address.
		w.Eventually("the guest is not named "+host, func() bool { return w.inGuest(m, "hostname") == host })
		check.True(t, !slices.Contains(published, host), "two guests are named %s", host)
		check.Contains(t, fmt.Sprint(m.Status.Addresses), host+".small.test")
		published = append(published, host)
	}
	check.Contains(t, w.fetch(w.Get(late), "meta-data"), "local-hostname: "+published[2]+"\n")
	check.Equal(t, w.fetch(w.Get(late), "filled"), published[2]+"\n")
}

func TestNetworksAsLibvirtReadsThem(t *testing.T) {
	w := newIdleWorld(t, lab)
	c, err := libvirt.Connect(w.Ctx, hypervisor.Endpoint{URI: lab.URI()}, func(hypervisor.Event) {})
	check.NoError(t, err)
	defer c.Close()
	contract.RunEditedNetwork(t, c, func(edit func(*libvirtxml.Network)) { w.editNetwork(rig.Lab, edit) })

	// Our lease limit must be the one that libvirt gives to dnsmasq, whose default is 1000.
	const six = `<ip family="ipv6" address="fd00:N::1" prefix="64"><dhcp><range ` +
		`start="fd00:N::100" end="fd00:N::2ff"/></dhcp></ip>`
	const entry, ranges = `<host mac="52:54:00:00:00:01" ip="192.168.N.9"/>`, `<range start="192.168.N.2" ` +
		`end="192.168.N.4"/><range start="192.168.N.9" end="192.168.N.9"/>`
	for i, parts := range [][2]string{{ranges + entry, ""}, {ranges, six}, {entry, ""}, {entry, six}} {
		name := fmt.Sprint("limit", i)
		w.addNetworkXML(name, strings.ReplaceAll(`<ip address="192.168.N.1" prefix="24"><dhcp>`+
			parts[0]+`</dhcp></ip>`+parts[1], "N", fmt.Sprint(160+i)))
		network, err := c.Network(w.Ctx, name)
		check.NoError(t, err)
		config := w.shell(`cat "/var/lib/libvirt/dnsmasq/$1.conf"; echo dhcp-lease-max=1000`, name)
		check.Equal(t, fmt.Sprint("dhcp-lease-max=", network.LeaseLimit), regexp.MustCompile(`dhcp-lease-max=\d+`).FindString(config))
	}
}

func TestEditedNetworksAndAddressesWithAMeaning(t *testing.T) {
	w := newWorld(t)
	w.addNetworkXML("edited", `
		<dns><forwarder addr="192.168.152.52"/><host ip="192.168.152.51"><hostname>api</hostname></host>
		<host ip="fd00:152::33"><hostname>api</hostname></host></dns>
		<ip address="192.168.152.1" prefix="24"><dhcp><range start="192.168.152.200" end="192.168.152.254"/>
		<bootp file="a" server="192.168.152.53"/></dhcp></ip>
		<ip family="ipv6" address="fd00:152::1" prefix="64">
		<dhcp><range start="fd00:152::100" end="fd00:152::1ff"/></dhcp></ip>
		<ip address="192.168.152.54" prefix="32"/>
		<route address="10.152.0.0" prefix="16" gateway="192.168.152.55"/>
		<dnsmasq:options><dnsmasq:option value="address=/apps.test/192.168.152.56"/></dnsmasq:options>`)
	spec := onNetwork(w.halt(), "edited", "192.168.152.0/24", "fd00:152::/64")
	reserved := func(name string) string {
		r := rig.Status(w.Await(name, scene.Made)).Resources.Reservations
		return r[0].IP + " " + r[1].IP
	}
	// Each of a Machine's two entries is in the live and the saved definition.
	entries := func(name string) int { return len(w.inventory("name='" + name + "'")) }
	w.Create("first", spec)
	check.Equal(t, reserved("first"), "192.168.152.57 fd00:152::34")

	// The edit moves both subnets, names another address, and loses an entry.
	w.editNetwork("edited", func(def *libvirtxml.Network) {
		def.IPs[0].DHCP.Hosts = nil
		def.IPs = slices.Insert(def.IPs, 0, libvirtxml.NetworkIP{Address: "192.168.152.58", Prefix: 32})
	})
	w.Create("second", spec)
	check.Equal(t, reserved("second"), "192.168.152.59 fd00:152::35")
	w.Eventually("the entry is not saved again", func() bool { return entries("first") == 4 })
	check.Equal(t, entries("second"), 4)
	w.Delete("first")
	check.Equal(t, entries("first"), 0)

	w.editNetwork("edited", func(def *libvirtxml.Network) {
		def.Routes, def.IPs = nil, []libvirtxml.NetworkIP{def.IPs[2], def.IPs[1]}
		def.IPs[1].Address = "192.168.153.1"
		def.IPs[1].DHCP.Ranges = []libvirtxml.NetworkDHCPRange{{Start: "192.168.153.200", End: "192.168.153.254"}}
	})
	moved := onNetwork(w.halt(), "edited", "192.168.153.0/24")
	w.Create("third", spec)
	w.Create("moved", moved)
	for _, name := range []string{"third", "moved"} {
		w.Await(name, scene.Waits(problem.NetworkUnavailable, "was edited but not restarted"))
	}
	w.Await("second", scene.Says(v1beta1.InstanceUpToDate, problem.AddressUnavailable, "will lose address 192.168.152.59"))
	w.Delete("third")
	w.Delete("second")
	check.Equal(t, w.inventory("name='"), nil)
	w.virsh("net-destroy edited; net-start edited")
	check.Equal(t, rig.Status(w.Await("moved", scene.Made)).Resources.Reservations[0].IP, "192.168.153.51")
}

func TestAnExactAddressWithoutDHCP(t *testing.T) {
	w := newWorld(t)
	w.addNetworkXML("static", `<forward mode="route"/><ip address="192.168.154.1" netmask="255.255.255.128"/>`)
	// The test guest has no cloud-init, so this stands in for it.
	w.Secret("apply", `#!/bin/sh
touch /no-dhcp
ip link set eth0 up
grep -q "$(cat /sys/class/net/eth0/address)" /www/network-config &&
  ip addr add "$(grep -o '[0-9.]*/[1-9][0-9]*' /www/network-config)" dev eth0
`)
	spec := onNetwork(w.guest(), "static", "192.168.154.7")
	spec.CloudInit = &v1beta1.CloudInit{UserDataSecret: "apply"}
	w.Create("a", spec)
	m := w.Await("a", scene.Addressed)
	check.Equal(t, ipsOf(m), []string{"192.168.154.7"})
	check.Contains(t, w.fetch(m, "network-config"), `"dhcp4":false,"addresses":["192.168.154.7/25"]`,
		`"via":"192.168.154.1"`, `"nameservers":{"addresses":["192.168.154.1"]}`)

	spec = onNetwork(w.halt(), "static", "192.168.154.7")
	spec.CloudInit = &v1beta1.CloudInit{}
	w.Create("b", spec)
	w.Await("b", scene.Waits(problem.AddressUnavailable, "192.168.154.7 is taken"))
	check.Contains(t, w.checkSpec(1, spec), "192.168.154.7 is taken")
	w.Delete("a")
	check.Equal(t, rig.IP(w.Await("b", scene.Addressed)), "192.168.154.7")

	noBootData, cidr := onNetwork(w.halt(), "static", "192.168.154.8"), onNetwork(spec, "static", "192.168.154.0/25")
	for name, spec := range map[string]*v1beta1.LibvirtMachineProviderConfig{"no-boot-data": noBootData, "cidr": cidr} {
		warning := "address " + spec.NetworkInterfaces[0].Addresses[0] + " is ignored"
		check.Contains(t, w.checkSpec(0, spec), warning)
		w.Create(name, spec)
		check.Contains(t, fmt.Sprint(rig.Status(w.Await(name, scene.Made)).Warnings), warning)
	}
	check.Lacks(t, w.virsh("net-dumpxml", "static"), "dhcp")
}
