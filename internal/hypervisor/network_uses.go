package hypervisor

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"libvirt.org/go/libvirtxml"
)

// AddressUse is a meaning that a network's definition gives to some addresses.
type AddressUse struct {
	AddressRange
	// Role completes the sentence "the address is", as in "the gateway of a <route>".
	Role string
	// Taken is whether something is known to have the address already. If not, it may be meant for a guest.
	Taken bool
}

// UseOf returns what an address is used for, if anything. A use that takes the address comes first.
func (n Network) UseOf(ip netip.Addr) (found AddressUse, used bool) {
	for _, use := range n.Uses {
		if use.Contains(ip) && (!used || (use.Taken && !found.Taken)) {
			found, used = use, true
		}
	}
	return found, used
}

type addressUses []AddressUse

// usesOf lists the uses in the definitions that are not nil.
func usesOf(defs ...*libvirtxml.Network) []AddressUse {
	var uses addressUses
	for _, def := range defs {
		if def != nil {
			uses.addHost(def)
			uses.addRoutes(def)
			uses.addDNS(cmp.Or(def.DNS, &libvirtxml.NetworkDNS{}))
			uses.addOptions(def)
		}
	}
	return uses
}

// add records every address in a text.
func (u *addressUses) add(text, role string, taken bool) {
	for _, ip := range addressesIn(text) {
		*u = append(*u, AddressUse{AddressRange{ip, ip}, role, taken})
	}
}

func (u *addressUses) addHost(def *libvirtxml.Network) {
	for _, ip := range def.IPs {
		u.add(ip.Address, "the host's own address", true)
		for _, bootp := range cmp.Or(ip.DHCP, &libvirtxml.NetworkDHCP{}).Bootp {
			u.add(bootp.Server+" "+bootp.File, "the boot server in <bootp>", false)
		}
	}
	if def.Forward != nil && def.Forward.NAT != nil {
		for _, nat := range def.Forward.NAT.Addresses {
			if r, ok := rangeOf(nat.Start, cmp.Or(nat.End, nat.Start)); ok {
				*u = append(*u, AddressUse{r, "a source address for <nat>", true})
			}
		}
	}
}

func (u *addressUses) addRoutes(def *libvirtxml.Network) {
	for _, route := range def.Routes {
		u.add(route.Gateway, "the gateway of a <route>", false)
		to := prefixOf(route.Address, route.Netmask, route.Prefix).Masked()
		// The host prefers the longer prefix, so only a route to a part of a subnet leads away from the bridge.
		if slices.ContainsFunc(subnetsOf(def), func(s Subnet) bool {
			return s.Gateway.Contains(to.Addr()) && s.Gateway.Bits() < to.Bits()
		}) {
			*u = append(*u, AddressUse{AddressRange{to.Addr(), lastOf(to)}, "in the destination of a <route>", true})
		}
	}
}

func (u *addressUses) addDNS(dns *libvirtxml.NetworkDNS) {
	for _, host := range dns.Host {
		var names []string
		for _, name := range host.Hostnames {
			names = append(names, name.Hostname)
		}
		u.add(host.IP, "the address of "+cmp.Or(names...)+" in <dns>", false)
	}
	for _, forwarder := range dns.Forwarders {
		u.add(forwarder.Addr, "a <forwarder> in <dns>", false)
	}
	for _, srv := range dns.SRVs {
		u.add(srv.Target, "the target of an <srv> record in <dns>", false)
	}
	for _, txt := range dns.TXTs {
		u.add(txt.Value, "in a <txt> record in <dns>", false)
	}
}

func (u *addressUses) addOptions(def *libvirtxml.Network) {
	for name, value := range dnsmasqOptions(def) {
		// A reservation may lie in a DHCP range. The value is not quoted, because it may hold a secret.
		if name != "dhcp-range" && !strings.HasPrefix(name, "#") {
			u.add(value, "in the dnsmasq option "+name, name == "dhcp-host" || name == "listen-address")
		}
	}
}

// addressesIn returns the IP addresses in a text such as /api.lab/192.0.2.5 or 6,[fd00::1]:53.
func addressesIn(text string) []netip.Addr {
	var ips []netip.Addr
	for _, word := range strings.FieldsFunc(text, func(r rune) bool {
		return strings.ContainsRune(" \t\n,;=/#@%[]\"'", r)
	}) {
		if ip, err := netip.ParseAddr(word); err == nil {
			ips = append(ips, ip.Unmap())
			continue
		}
		// An IPv4 address may have a tag before it or a port after it, or be the name of a PTR record.
		for part := range strings.SplitSeq(word, ":") {
			if reversed, isPTR := strings.CutSuffix(strings.TrimSuffix(part, "."), ".in-addr.arpa"); isPTR {
				octets := strings.Split(reversed, ".")
				slices.Reverse(octets)
				part = strings.Join(octets, ".")
			}
			if ip, err := netip.ParseAddr(part); err == nil {
				ips = append(ips, ip)
			}
		}
	}
	return ips
}

func lastOf(prefix netip.Prefix) netip.Addr {
	octets := prefix.Addr().AsSlice()
	for bit := prefix.Bits(); bit < len(octets)*8; bit++ {
		octets[bit/8] |= 0x80 >> (bit % 8)
	}
	last, _ := netip.AddrFromSlice(octets)
	return last
}
