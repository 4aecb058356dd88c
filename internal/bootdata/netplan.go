package bootdata

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"slices"
)

// ethernet is one interface in version 2 of cloud-init's network config, which is netplan's format.
type ethernet struct {
	Match struct {
		MAC string `json:"macaddress"`
	} `json:"match"`
	DHCP4          bool           `json:"dhcp4"`
	DHCP6          bool           `json:"dhcp6,omitempty"`
	DHCP4Overrides dhcpOverrides  `json:"dhcp4-overrides,omitzero"`
	DHCP6Overrides dhcpOverrides  `json:"dhcp6-overrides,omitzero"`
	AcceptRA       *bool          `json:"accept-ra,omitempty"`
	Optional       bool           `json:"optional,omitempty"`
	MTU            int64          `json:"mtu,omitempty"`
	Addresses      []string       `json:"addresses,omitempty"`
	Routes         []netplanRoute `json:"routes,omitempty"`
	Nameservers    struct {
		Addresses []string `json:"addresses,omitempty"`
		Search    []string `json:"search,omitempty"`
	} `json:"nameservers,omitzero"`
}

type dhcpOverrides struct {
	// RouteMetric also holds for a router's advertisements.
	RouteMetric int64 `json:"route-metric"`
	UseMTU      *bool `json:"use-mtu,omitempty"`
}

type netplanRoute struct {
	To     string `json:"to"`
	Via    string `json:"via"`
	Metric int64  `json:"metric"`
	OnLink bool   `json:"on-link,omitempty"`
	Scope  string `json:"scope,omitempty"`
}

// networkConfig returns cloud-init's network config, or nil if the guest needs none. It is JSON, whose quotes keep
// YAML 1.1 from reading a MAC as a number.
func networkConfig(nics []NIC) ([]byte, error) {
	links := linksOf(nics)
	// By itself, cloud-init only turns DHCP on for IPv4.
	if len(nics) == 1 && nics[0].DHCPv6 {
		links = []link{{NIC: nics[0]}}
	}
	if len(links) == 0 {
		return nil, nil
	}
	ethernets := map[string]ethernet{}
	for _, l := range links {
		ethernets[fmt.Sprint("nic", l.index)] = ethernetOf(l)
	}
	return json.Marshal(struct {
		Version   int                 `json:"version"`
		Ethernets map[string]ethernet `json:"ethernets"`
	}{2, ethernets})
}

func ethernetOf(l link) ethernet {
	e := ethernet{
		DHCP4: l.isDynamic(ipv4),
		// It cannot stand for "listen to the router": without netplan, a NIC with dhcp6 fails if no router answers.
		DHCP6:    l.isDynamic(ipv6) && l.DHCPv6,
		Optional: l.mayStayDown(),
		MTU:      l.MTU,
		// Without netplan, older versions of cloud-init only keep the routes of the first address's family.
		Addresses: texts(slices.Concat(l.addresses(ipv4), l.addresses(ipv6))),
	}
	e.Match.MAC = l.MAC
	e.Nameservers.Addresses = texts(l.Nameservers)
	e.Nameservers.Search = l.SearchDomains
	overrides := dhcpOverrides{RouteMetric: l.learntMetric()}
	if l.MTU != 0 {
		overrides.UseMTU = new(false)
	}
	if e.DHCP4 {
		e.DHCP4Overrides = overrides
	}
	if e.DHCP6 {
		e.DHCP6Overrides = overrides
	}
	// The default is to ignore routers once the guest forwards packets, as a Node does.
	if l.needsRouter() || l.ignoresRouter() {
		e.AcceptRA = new(l.needsRouter())
	}
	routes := l.routes(ipv6)
	// Without netplan, cloud-init 25 crashes if a NIC that has IPv4 begins its IPv6 routes with the default one. Every
	// NIC has this route anyway.
	if l.has(ipv4) && len(routes) > 0 && routes[0].isDefault() {
		linkLocal := Route{To: netip.MustParsePrefix("fe80::/64"), Metric: l.staticMetric()}
		routes = slices.Insert(routes, 0, route{Route: linkLocal})
	}
	for _, r := range slices.Concat(l.routes(ipv4), routes) {
		e.Routes = append(e.Routes, netplanRouteOf(r))
	}
	return e
}

func netplanRouteOf(r route) netplanRoute {
	if r.Via.IsValid() {
		return netplanRoute{To: r.To.String(), Via: r.Via.String(), Metric: r.Metric, OnLink: r.onLink}
	}
	// Some of cloud-init's renderers need a router in every route.
	return netplanRoute{To: r.To.String(), Via: r.router().String(), Metric: r.Metric, Scope: "link"}
}
