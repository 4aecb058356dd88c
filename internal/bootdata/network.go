package bootdata

import (
	"cmp"
	"net/netip"
	"slices"
)

// NIC is how a guest should set up one interface.
type NIC struct {
	MAC string
	MTU int64
	// Reserved are what DHCP will hand out, and DHCPv6 is whether the network has it.
	Reserved []netip.Addr
	DHCPv6   bool
	Static
	// KeepDHCP leaves a family that has no static address to DHCP.
	KeepDHCP      bool
	Routes        []Route
	SearchDomains []string
}

// Static is a NIC's static network configuration. If it has addresses, the NIC does not use DHCP, unless it
// has KeepDHCP.
type Static struct {
	Addresses []netip.Prefix
	// Of several Gateways of a family, the guest gets the one in its subnet, or else the first.
	Gateways, Nameservers []netip.Addr
}

// Route is a static route. Via is zero for a destination on the link, and Metric is zero for the NIC's own.
type Route struct {
	To     netip.Prefix
	Via    netip.Addr
	Metric int64
}

// family is IPv4 or IPv6, under the name that NetworkManager and systemd-networkd have for it.
type family string

const (
	ipv4 family = "ipv4"
	ipv6 family = "ipv6"
)

func familyOf(ip netip.Addr) family {
	if ip.Is4() {
		return ipv4
	}
	return ipv6
}

func (f family) of(ips []netip.Addr) []netip.Addr {
	return slices.DeleteFunc(slices.Clone(ips), func(ip netip.Addr) bool { return familyOf(ip) != f })
}

func (n NIC) isStatic() bool { return len(n.Addresses) > 0 }

func (n NIC) addresses(f family) []netip.Prefix {
	return slices.DeleteFunc(slices.Clone(n.Addresses), func(p netip.Prefix) bool { return familyOf(p.Addr()) != f })
}

// isDynamic reports whether the NIC takes a family's address from the network.
func (n NIC) isDynamic(f family) bool {
	return !n.isStatic() || (n.KeepDHCP && len(n.addresses(f)) == 0)
}

func (n NIC) has(f family) bool { return n.isDynamic(f) || len(n.addresses(f)) > 0 }

// CanReach reports whether the NIC has an address of ip's family, or may get one. If not, the guest is given no
// gateway or route of that family.
func (n NIC) CanReach(ip netip.Addr) bool { return n.has(familyOf(ip)) }

func (n NIC) isInSubnet(ip netip.Addr) bool {
	return slices.ContainsFunc(n.Addresses, func(p netip.Prefix) bool { return p.Contains(ip) })
}

// needsFiles reports whether the guest would lack what the spec asks for, if it did not get the network files.
func (n NIC) needsFiles() bool { return n.isStatic() || len(n.Routes)+len(n.SearchDomains) > 0 }

// linksOf returns nil if a guest does what the NICs need by itself: that is, DHCP on its only NIC.
func linksOf(nics []NIC) (links []link) {
	if len(nics) == 1 && !nics[0].needsFiles() && nics[0].MTU == 0 {
		return nil
	}
	for i, nic := range nics {
		links = append(links, link{nic, i})
	}
	return links
}

// link is a NIC at its place in the guest's list. Its methods decide the routes, for all three formats.
type link struct {
	NIC
	index int
}

// The first NIC that has a default route of a family provides it, whatever the routes' sources. Within a NIC, a static
// route wins over one that is learnt from DHCP or a router. The step is more than any metric that a guest chooses.
const (
	metricStep   = 2000
	staticMetric = 50
	learntMetric = 100
)

func (l link) staticMetric() int64 { return int64(l.index*metricStep + staticMetric) }
func (l link) learntMetric() int64 { return int64(l.index*metricStep + learntMetric) }

// route is a Route with its metric.
type route struct {
	Route
	// onLink says that the router is on the link, although no address of the NIC is known to show that.
	onLink bool
}

func (r route) isDefault() bool { return r.To.Bits() == 0 }

// router returns Via, or else the family's unspecified address, which stands for none.
func (r route) router() netip.Addr {
	return cmp.Or(r.Via, netip.PrefixFrom(r.To.Addr(), 0).Masked().Addr())
}

func (l link) gateway(f family) (netip.Addr, bool) {
	gateways := f.of(l.Gateways)
	if len(gateways) == 0 {
		return netip.Addr{}, false
	}
	return gateways[max(slices.IndexFunc(gateways, l.isInSubnet), 0)], true
}

// routes returns a family's static routes, in an order in which they can be added.
func (l link) routes(f family) []route {
	if !l.has(f) {
		return nil
	}
	wanted := slices.DeleteFunc(slices.Clone(l.Routes), func(r Route) bool { return familyOf(r.To.Addr()) != f })
	if gateway, ok := l.gateway(f); ok {
		wanted = append(wanted, Route{To: netip.PrefixFrom(gateway, 0).Masked(), Via: gateway})
	}
	var direct, routed []route
	for _, r := range wanted {
		r.Metric = cmp.Or(r.Metric, l.staticMetric())
		if !r.Via.IsValid() {
			direct = addRoute(direct, route{Route: r})
			continue
		}
		onLink := !l.isInSubnet(r.Via) && (f == ipv4 || !r.Via.IsLinkLocalUnicast())
		routed = addRoute(routed, route{Route: r, onLink: onLink})
		// Where there is no netplan, cloud-init drops the flag. A route to the router has the same effect.
		if onLink && !l.isDynamic(f) {
			toRouter := Route{To: netip.PrefixFrom(r.Via, r.Via.BitLen()), Metric: l.staticMetric()}
			direct = addRoute(direct, route{Route: toRouter})
		}
	}
	return append(direct, routed...)
}

// addRoute keeps the earlier of two routes that would tie.
func addRoute(routes []route, next route) []route {
	if slices.ContainsFunc(routes, func(r route) bool { return r.To == next.To && r.Metric == next.Metric }) {
		return routes
	}
	return append(routes, next)
}

// needsRouter reports whether the NIC has a static IPv6 address, and only a router's advertisements can give it a
// default route.
func (l link) needsRouter() bool {
	return len(l.addresses(ipv6)) > 0 && !slices.ContainsFunc(l.routes(ipv6), route.isDefault)
}

// ignoresRouter reports whether advertisements must be turned off, since their route could win over an earlier NIC's.
func (l link) ignoresRouter() bool { return l.index > 0 && !l.isDynamic(ipv6) && !l.needsRouter() }

// mayStayDown reports whether the boot must not wait for the NIC. A later one may be on a network without DHCP.
func (l link) mayStayDown() bool { return l.index > 0 && !l.isStatic() }
