package bootdata

import (
	"fmt"
	"slices"
	"strings"
)

// lines builds a configuration file.
type lines struct{ strings.Builder }

func (file *lines) add(format string, args ...any) { fmt.Fprintf(file, format+"\n", args...) }

// networkdFile sets a NIC up for systemd-networkd, as on Flatcar.
func networkdFile(l link) guestFile {
	var file lines
	file.add("[Match]\nPermanentMACAddress=%s", l.MAC)
	file.add("[Link]")
	if l.MTU != 0 {
		file.add("MTUBytes=%d", l.MTU)
	}
	if l.mayStayDown() {
		file.add("RequiredForOnline=no")
	}
	file.addNetworkSection(l)
	if l.isDynamic(ipv4) {
		// Flatcar's own file takes the MTU and the domains from DHCP too.
		file.add("[DHCPv4]\nRouteMetric=%d\nUseMTU=%t\nUseDomains=true", l.learntMetric(), l.MTU == 0)
	}
	file.add("[IPv6AcceptRA]\nRouteMetric=%d", l.learntMetric())
	for _, r := range slices.Concat(l.routes(ipv4), l.routes(ipv6)) {
		file.add("[Route]\nDestination=%s\nMetric=%d", r.To, r.Metric)
		if r.Via.IsValid() {
			file.add("Gateway=%s\nGatewayOnLink=%t", r.Via, r.onLink)
		} else if r.To.Addr().Is4() {
			file.add("Scope=link")
		}
	}
	// The first file by name that matches is used. For DHCP, ours comes after the user's own and before Flatcar's.
	order := "x"
	if l.needsFiles() {
		order = "10"
	}
	return guestFile{fmt.Sprintf("/etc/systemd/network/%s-nic%d.network", order, l.index), 0o644, file.String()}
}

func (file *lines) addNetworkSection(l link) {
	file.add("[Network]")
	switch {
	case l.isDynamic(ipv4) && l.isDynamic(ipv6):
		file.add("DHCP=yes")
	case l.isDynamic(ipv4):
		file.add("DHCP=ipv4")
	case l.isDynamic(ipv6):
		file.add("DHCP=ipv6")
	}
	// The default is to ignore routers once the guest forwards packets, as a Node does.
	if l.isDynamic(ipv6) || l.needsRouter() || l.ignoresRouter() {
		file.add("IPv6AcceptRA=%t", !l.ignoresRouter())
	}
	for _, address := range l.Addresses {
		file.add("Address=%s", address)
	}
	for _, server := range l.Nameservers {
		file.add("DNS=%s", server)
	}
	if len(l.SearchDomains) > 0 {
		file.add("Domains=%s", strings.Join(l.SearchDomains, " "))
	}
}
