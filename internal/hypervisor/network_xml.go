package hypervisor

import (
	"cmp"
	"iter"
	"net"
	"net/netip"
	"slices"
	"strings"

	"libvirt.org/go/libvirtxml"
)

// DescribeNetwork joins a network's running and saved definitions. One may be nil.
func DescribeNetwork(live, saved *libvirtxml.Network) Network {
	def := cmp.Or(live, saved)
	n := Network{Name: def.Name, UUID: def.UUID, Active: live != nil, Persistent: saved != nil, Forward: ForwardIsolated}
	if def.Forward != nil && def.Forward.Mode != "none" {
		n.Forward = cmp.Or(ForwardMode(def.Forward.Mode), ForwardNAT)
	}
	if def.Bridge != nil {
		n.Bridge = def.Bridge.Name
	}
	if def.Domain != nil {
		n.Domain = def.Domain.Name
	}
	n.NoDNS = def.DNS != nil && def.DNS.Enable == "no"
	n.Subnets = subnetsOf(def)
	if saved != nil && !slices.Equal(subnetsOf(saved), n.Subnets) {
		n.Edit = &NetworkEdit{Subnets: subnetsOf(saved)}
	}
	n.Ranges, n.LeaseLimit = leasingOf(def)
	n.Uses = usesOf(live, saved)
	index := map[DHCPHost]int{}
	for _, host := range hostsOf(live) {
		index[host] = len(n.Entries)
		n.Entries = append(n.Entries, DHCPEntry{host, Scope{Live: true}})
	}
	for _, host := range hostsOf(saved) {
		if i, ok := index[host]; ok {
			n.Entries[i].Saved = true
		} else {
			n.Entries = append(n.Entries, DHCPEntry{host, Scope{Saved: true}})
		}
	}
	return n
}

func subnetsOf(def *libvirtxml.Network) []Subnet {
	var subnets []Subnet
	for _, ip := range def.IPs {
		subnets = append(subnets, Subnet{Gateway: prefixOf(ip.Address, ip.Netmask, ip.Prefix), DHCP: ip.DHCP != nil})
	}
	return subnets
}

func hostsOf(def *libvirtxml.Network) []DHCPHost {
	if def == nil {
		return nil
	}
	var hosts []DHCPHost
	for _, ip := range def.IPs {
		if ip.DHCP == nil {
			continue
		}
		for _, host := range ip.DHCP.Hosts {
			// libvirt has checked the address.
			addr, _ := netip.ParseAddr(host.IP)
			hosts = append(hosts, DHCPHost{IP: addr, MAC: strings.ToLower(host.MAC), Name: host.Name})
		}
	}
	return hosts
}

// prefixOf reads the attributes that <ip> and <route> have in common.
func prefixOf(address, netmask string, prefix uint) netip.Prefix {
	addr, err := netip.ParseAddr(address)
	switch {
	case err != nil:
		return netip.Prefix{}
	case prefix != 0:
		return netip.PrefixFrom(addr, int(prefix))
	case addr.Is6():
		return netip.PrefixFrom(addr, 64)
	}
	// With neither a prefix nor a netmask, libvirt takes the address's class.
	mask := net.IP(addr.AsSlice()).DefaultMask()
	if netmask != "" {
		mask = net.IPMask(net.ParseIP(netmask).To4())
	}
	bits, _ := mask.Size()
	return netip.PrefixFrom(addr, bits)
}

// dnsmasqOptions yields the name and value of each line that the network adds to dnsmasq's configuration.
func dnsmasqOptions(def *libvirtxml.Network) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		if def.DnsmasqOptions == nil {
			return
		}
		for _, option := range def.DnsmasqOptions.Option {
			name, value, _ := strings.Cut(option.Value, "=")
			if !yield(strings.TrimSpace(name), strings.TrimSpace(value)) {
				return
			}
		}
	}
}
