package bootdata

import (
	"fmt"
	"math"
	"strings"
)

// networkManagerFile sets a NIC up for NetworkManager, as on CoreOS.
func networkManagerFile(l link) guestFile {
	// For DHCP, a profile of the user's own wins over ours.
	priority := -1
	if l.needsFiles() {
		priority = 100
	}
	var file lines
	file.add("[connection]\nid=nic%d\ntype=ethernet\nautoconnect-priority=%d", l.index, priority)
	file.add("[ethernet]\nmac-address=%s", l.MAC)
	if l.MTU != 0 {
		file.add("mtu=%d", l.MTU)
	}
	file.addFamilySection(l, ipv4)
	file.addFamilySection(l, ipv6)
	path := fmt.Sprintf("/etc/NetworkManager/system-connections/nic%d.nmconnection", l.index)
	return guestFile{path, 0o600, file.String()}
}

func (file *lines) addFamilySection(l link, f family) {
	file.add("[%s]", f)
	switch {
	case !l.has(f) && l.needsRouter():
		// The boot waits until one family is complete, and IPv6 may wait for a router for ever. This address is
		// reserved, and brings no route. The method link-local would draw all multicast traffic to the NIC.
		file.add("method=manual\naddress1=169.254.255.254/32\ndad-timeout=0")
		return
	case !l.has(f):
		file.add("method=disabled")
		return
	case l.isDynamic(f):
		file.add("method=auto\nroute-metric=%d", l.learntMetric())
	case f == ipv6 && l.needsRouter():
		// The largest value means no limit. The static address must stay on a link that has no router.
		file.add("method=auto\nroute-metric=%d\nra-timeout=%d", l.learntMetric(), math.MaxInt32)
	default:
		file.add("method=manual\nroute-metric=%d", l.staticMetric())
	}
	for i, address := range l.addresses(f) {
		file.add("address%d=%s", i+1, address)
	}
	file.addRoutes(l, f)
	if servers := f.of(l.Nameservers); len(servers) > 0 {
		file.add("dns=%s;", strings.Join(texts(servers), ";"))
	}
	if len(l.SearchDomains) > 0 {
		file.add("dns-search=%s;", strings.Join(l.SearchDomains, ";"))
	}
}

func (file *lines) addRoutes(l link, f family) {
	number := 0
	for _, r := range l.routes(f) {
		// Programs that copy the profile, as OpenShift's do, look for the gateway under this key.
		if r.isDefault() && r.Via.IsValid() && r.Metric == l.staticMetric() && !l.isDynamic(f) {
			file.add("gateway=%s", r.Via)
			continue
		}
		number++
		file.add("route%d=%s,%s,%d", number, r.To, r.router(), r.Metric)
		if r.onLink {
			file.add("route%d_options=onlink=true", number)
		}
	}
}
