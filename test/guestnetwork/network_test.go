package guestnetwork

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// network is what a guest has set up.
type network struct {
	// Addresses are the global ones, as in "eth0 192.0.2.7/24".
	Addresses []string
	// Routes are as in "10.0.0.0/8 via 192.0.2.1 eth0". They are sorted by destination, and then with the winner
	// first. One that ties with the last ends in "ties". Routes to a NIC's subnets and servers are left out.
	Routes []string
	// MTUs are those that are not 1500.
	MTUs                map[string]int
	Nameservers, Search []string
}

type device struct {
	Name      string `json:"ifname"`
	MTU       int    `json:"mtu"`
	Addresses []struct {
		Local  string `json:"local"`
		Length int    `json:"prefixlen"`
		Scope  string `json:"scope"`
	} `json:"addr_info"`
}

type kernelRoute struct {
	To       string `json:"dst"`
	Via      string `json:"gateway"`
	Device   string `json:"dev"`
	Metric   int    `json:"metric"`
	Protocol string `json:"protocol"`
}

func read[T any](s *sandbox, command string) (value T) {
	s.t.Helper()
	check.NoError(s.t, json.Unmarshal([]byte(s.run(command)), &value))
	return value
}

func (s *sandbox) network(stack stack) network {
	s.t.Helper()
	n := network{MTUs: map[string]int{}}
	var subnets []string
	for _, d := range read[[]device](s, "ip -json address") {
		if d.MTU != 1500 && strings.HasPrefix(d.Name, "eth") {
			n.MTUs[d.Name] = d.MTU
		}
		for _, a := range d.Addresses {
			prefix := netip.PrefixFrom(netip.MustParseAddr(a.Local), a.Length)
			subnets = append(subnets, prefix.Masked().String(), a.Local)
			if a.Scope == "global" {
				n.Addresses = append(n.Addresses, d.Name+" "+prefix.String())
			}
		}
	}
	slices.Sort(n.Addresses)
	n.Routes = slices.Concat(describe(read[[]kernelRoute](s, "ip -4 -json route"), subnets),
		describe(read[[]kernelRoute](s, "ip -6 -json route"), subnets))
	for line := range strings.Lines(s.run(stack.dns)) {
		kind, values, _ := strings.Cut(line, " ")
		switch kind {
		case "nameserver":
			n.Nameservers = append(n.Nameservers, strings.Fields(values)...)
		case "search":
			n.Search = append(n.Search, strings.Fields(values)...)
		}
	}
	return n
}

func describe(all []kernelRoute, subnets []string) (texts []string) {
	routes := slices.DeleteFunc(slices.Clone(all), func(r kernelRoute) bool {
		isToRouter := slices.ContainsFunc(all, func(other kernelRoute) bool { return other.Via == r.To })
		return r.Via == "" && (isToRouter || r.Protocol == "dhcp" || slices.Contains(subnets, r.To))
	})
	slices.SortFunc(routes, func(a, b kernelRoute) int {
		return cmp.Or(cmp.Compare(a.To, b.To), cmp.Compare(a.Metric, b.Metric))
	})
	for i, r := range routes {
		text := r.To + " " + r.Device
		if r.Via != "" {
			text = fmt.Sprintf("%s via %s %s", r.To, r.Via, r.Device)
		}
		if i > 0 && routes[i-1].To == r.To && routes[i-1].Metric == r.Metric {
			text += " ties"
		}
		texts = append(texts, text)
	}
	return texts
}

// isAutoconfigured recognises an IPv6 address that the guest has made up. Those in the specs are short.
func isAutoconfigured(address string) bool {
	_, text, _ := strings.Cut(address, " ")
	ip := netip.MustParsePrefix(text).Addr()
	bytes := ip.As16()
	return ip.Is6() && [6]byte(bytes[8:14]) != [6]byte{}
}
