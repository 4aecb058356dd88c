package bootdata

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// ethernet is one interface in version 2 of cloud-init's network config.
type ethernet struct {
	Match struct {
		MAC string `json:"macaddress"`
	} `json:"match"`
	DHCP4       bool     `json:"dhcp4"`
	DHCP6       bool     `json:"dhcp6,omitempty"`
	Optional    bool     `json:"optional,omitempty"`
	MTU         int64    `json:"mtu,omitempty"`
	Addresses   []string `json:"addresses,omitempty"`
	Routes      []route  `json:"routes,omitempty"`
	Nameservers struct {
		Addresses []string `json:"addresses"`
	} `json:"nameservers,omitzero"`
}

type route struct {
	To     string `json:"to"`
	Via    string `json:"via"`
	Metric int    `json:"metric"`
}

// metric makes the first NIC's gateway win. A route from DHCP has a metric of 100 to 1024.
func (n NIC) metric(index int) int {
	if n.FallbackRoute {
		return 2000 + index
	}
	return 50 + index
}

// usesDHCP reports whether DHCP configures the NIC for IPv4, or else for IPv6.
func (n NIC) usesDHCP(ipv4 bool) bool {
	static := slices.ContainsFunc(n.Addresses, func(p netip.Prefix) bool { return p.Addr().Is4() == ipv4 })
	return (len(n.Addresses) == 0 || (n.KeepDHCP && !static)) && (ipv4 || n.DHCPv6)
}

// networkConfig is JSON, whose quotes keep YAML 1.1 from reading a MAC as a number.
func networkConfig(nics []NIC) ([]byte, error) {
	ethernets := map[string]ethernet{}
	for i, nic := range nics {
		// A later NIC may be on a network without DHCP, and must not hold up the boot.
		e := ethernet{
			DHCP4:     nic.usesDHCP(true),
			DHCP6:     nic.usesDHCP(false),
			Optional:  len(nic.Addresses) == 0 && i > 0,
			MTU:       nic.MTU,
			Addresses: texts(nic.Addresses),
		}
		e.Match.MAC, e.Nameservers.Addresses = nic.MAC, texts(nic.Nameservers)
		for _, gateway := range nic.Gateways {
			everywhere := netip.PrefixFrom(gateway, 0).Masked()
			e.Routes = append(e.Routes, route{To: everywhere.String(), Via: gateway.String(), Metric: nic.metric(i)})
		}
		ethernets[fmt.Sprint("nic", i)] = e
	}
	return json.Marshal(struct {
		Version   int                 `json:"version"`
		Ethernets map[string]ethernet `json:"ethernets"`
	}{2, ethernets})
}

// networkFiles sets a static NIC up for NetworkManager (CoreOS) and for systemd-networkd (Flatcar).
func networkFiles(index int, nic NIC) []guestFile {
	var manager, networkd strings.Builder
	add := func(to *strings.Builder, format string, args ...any) { fmt.Fprintf(to, format+"\n", args...) }
	add(&manager, "[connection]\nid=nic%d\ntype=ethernet\nautoconnect-priority=100\n[ethernet]\nmac-address=%s",
		index, nic.MAC)
	add(&networkd, "[Match]\nPermanentMACAddress=%s", nic.MAC)
	if nic.MTU != 0 {
		add(&manager, "mtu=%d", nic.MTU)
		add(&networkd, "[Link]\nMTUBytes=%d", nic.MTU)
	}
	for _, family := range []string{"ipv4", "ipv6"} {
		other := func(ip netip.Addr) bool { return ip.Is4() != (family == "ipv4") }
		addresses := slices.DeleteFunc(slices.Clone(nic.Addresses), func(p netip.Prefix) bool { return other(p.Addr()) })
		if nic.usesDHCP(family == "ipv4") {
			add(&manager, "[%s]\nmethod=auto", family)
			add(&networkd, "[Network]\nDHCP=%s", family)
			continue
		}
		if len(addresses) == 0 {
			add(&manager, "[%s]\nmethod=disabled", family)
			continue
		}
		add(&manager, "[%s]\nmethod=manual\nroute-metric=%d", family, nic.metric(index))
		for i, address := range addresses {
			add(&manager, "address%d=%s", i+1, address)
			add(&networkd, "[Address]\nAddress=%s", address)
		}
		for _, gateway := range slices.DeleteFunc(slices.Clone(nic.Gateways), other) {
			add(&manager, "gateway=%s", gateway)
			add(&networkd, "[Route]\nGateway=%s\nMetric=%d", gateway, nic.metric(index))
		}
		if servers := texts(slices.DeleteFunc(slices.Clone(nic.Nameservers), other)); len(servers) > 0 {
			add(&manager, "dns=%s;", strings.Join(servers, ";"))
			add(&networkd, "[Network]\nDNS=%s", strings.Join(servers, " "))
		}
	}
	return []guestFile{
		{fmt.Sprintf("/etc/NetworkManager/system-connections/nic%d.nmconnection", index), 0o600, manager.String()},
		{fmt.Sprintf("/etc/systemd/network/10-nic%d.network", index), 0o644, networkd.String()},
	}
}
