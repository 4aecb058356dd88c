package guestnetwork

import (
	"fmt"
	"strings"
)

// The addresses that stand for the Internet. Every router has them behind it.
const (
	farIPv4 = "198.18.0.1"
	farIPv6 = "2001:db8:ffff::1"
)

// lan is what one NIC is plugged into: a router, which has fe80::1 too.
type lan struct {
	// router holds its addresses, and routed the guest's networks that are on the link without being in their subnets.
	router, routed []string
	// lease is the address that DHCP hands out, if any.
	lease string
	// advertised is the IPv6 prefix of the router's advertisements, if it sends any.
	advertised string
	// options are more of dnsmasq's.
	options string
}

// script makes the guest's device and the router.
func (l lan) script(index int, mac string) string {
	lines := []string{
		"ip link add ethN address " + mac + " type veth peer name lanN netns lan",
		"ip -n lan link set lanN addrgenmode none mtu 9000 up",
		"ip -n lan link set lo up",
		"ip -n lan address replace " + farIPv4 + " dev lo",
		"ip -n lan address replace " + farIPv6 + " dev lo",
		// A guest must find the router by its own address.
		"ip netns exec lan sh -c 'echo 1 >/proc/sys/net/ipv4/conf/all/arp_ignore'",
	}
	for _, address := range append([]string{"fe80::1/64"}, l.router...) {
		line := "ip -n lan address add " + address + " dev lanN"
		if strings.Contains(address, ":") {
			line += " nodad"
		}
		lines = append(lines, line)
	}
	for _, prefix := range l.routed {
		lines = append(lines, "ip -n lan route add "+prefix+" dev lanN")
	}
	ranges := ""
	if l.lease != "" {
		ranges += fmt.Sprintf(" --dhcp-range=%s,%[1]s", l.lease)
	}
	if l.advertised != "" {
		ranges += " --dhcp-range=" + l.advertised + " --enable-ra --ra-param=lanN,4,1800"
	}
	if ranges != "" {
		lines = append(lines, "ip netns exec lan dnsmasq --no-daemon --conf-file=/dev/null --port=0 --no-ping --leasefile-ro "+
			"--interface=lanN --bind-dynamic"+ranges+" "+l.options+" >/run/lanN.log 2>&1 &")
	}
	return strings.NewReplacer("ethN", fmt.Sprint("eth", index), "lanN", fmt.Sprint("lan", index)).
		Replace(strings.Join(lines, "\n"))
}
