package v1beta1

import (
	"errors"
	"fmt"
	"math"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
)

const (
	maxGateways = maxRanges
	maxRoutes   = 32
)

// Route is a static route of the guest.
type Route struct {
	// To is a CIDR, one IP address, or "default".
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:Pattern=`^(default|[0-9A-Fa-f:.]+(/[0-9]{1,3})?)$`
	To string `json:"to"`
	// Via is the router. Without one, the destination is on the NIC's own link.
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:Pattern=`^[0-9A-Fa-f:.]+$`
	Via string `json:"via,omitempty"`
	// Metric decides between routes to one destination, and the lowest wins. The default is that of the NIC's gateway.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=2147483647
	Metric int64 `json:"metric,omitempty"`
}

// Router returns Via, or the zero address if the route has no router.
func (r Route) Router() netip.Addr {
	ip, err := netip.ParseAddr(r.Via)
	// Other tools write 0.0.0.0 for no router.
	if err != nil || ip.IsUnspecified() {
		return netip.Addr{}
	}
	return ip
}

// Destination reads To. Its errors complete a sentence about the field.
func (r Route) Destination() (netip.Prefix, error) {
	if r.To == "default" {
		if !r.Router().IsValid() {
			return netip.Prefix{}, errors.New("can only be default with via, which tells the family: give via, or write 0.0.0.0/0 or ::/0")
		}
		return netip.PrefixFrom(r.Router(), 0).Masked(), nil
	}
	to, err := ParseAddress(r.To)
	if err != nil || to.Addr().Is4In6() || (to.Addr().IsUnspecified() && to.IsSingleIP()) {
		return netip.Prefix{}, errors.New("must be a CIDR such as 10.20.0.0/16, one IP address, or default")
	}
	return to, nil
}

// AllGateways returns the valid addresses in Gateway and Gateways.
func (n NetworkInterface) AllGateways() (ips []netip.Addr) {
	for _, text := range append([]string{n.Gateway}, n.Gateways...) {
		if ip, err := netip.ParseAddr(text); err == nil {
			ips = append(ips, ip)
		}
	}
	return ips
}

// subnets returns those of the NIC's valid ranges.
func (n NetworkInterface) subnets() (subnets []netip.Prefix) {
	for _, r := range slices.Concat(iprange.Families(n.AddressRanges)...) {
		subnets = append(subnets, r.Subnet)
	}
	return subnets
}

// lacksFamily reports whether the spec shows that the NIC will have no address of the same family as ip.
func (n NetworkInterface) lacksFamily(ip netip.Addr) bool {
	subnets := n.subnets()
	isOfItsFamily := func(s netip.Prefix) bool { return s.Addr().Is4() == ip.Is4() }
	return len(subnets) > 0 && !slices.ContainsFunc(subnets, isOfItsFamily)
}

const needsFamily = "is of a family that addressRanges has no address of: add a range, or remove it"

func (v *checker) router(path *field.Path, text string) (netip.Addr, bool) {
	ip, err := netip.ParseAddr(text)
	isUnicast := ip.IsGlobalUnicast() || ip.IsLinkLocalUnicast()
	return ip, v.check(path, err == nil && ip.Zone() == "" && !ip.Is4In6() && isUnicast,
		"must be an IP address that a router can have, with no prefix length")
}

func (v *checker) gateways(nic NetworkInterface, path *field.Path) {
	var earlier []netip.Addr
	checkOne := func(path *field.Path, text string) {
		ip, ok := v.router(path, text)
		if !ok {
			return
		}
		v.check(path, !nic.lacksFamily(ip), needsFamily)
		v.check(path, !slices.ContainsFunc(earlier, func(other netip.Addr) bool { return nic.areRivals(ip, other) }),
			"give one gateway of each family, or one in each subnet of addressRanges: for a second router, use routes")
		earlier = append(earlier, ip)
	}
	if nic.Gateway != "" {
		checkOne(path.Child("gateway"), nic.Gateway)
	}
	for i, text := range atMost(v, path.Child("gateways"), nic.Gateways, maxGateways) {
		checkOne(path.Child("gateways").Index(i), text)
	}
}

// areRivals reports whether a guest's address would not tell which of two gateways it is to use.
func (n NetworkInterface) areRivals(a, b netip.Addr) bool {
	if a.Is4() != b.Is4() {
		return false
	}
	subnets := n.subnets()
	holds := func(ip netip.Addr) bool {
		return slices.ContainsFunc(subnets, func(s netip.Prefix) bool { return s.Contains(ip) })
	}
	shareASubnet := slices.ContainsFunc(subnets, func(s netip.Prefix) bool { return s.Contains(a) && s.Contains(b) })
	return shareASubnet || !holds(a) || !holds(b)
}

func (v *checker) routes(nic NetworkInterface, list *field.Path) {
	seen := sets.New[string]()
	for i, route := range atMost(v, list, nic.Routes, maxRoutes) {
		path := list.Index(i)
		v.check(path.Child("metric"), route.Metric >= 0 && route.Metric <= math.MaxInt32, "must be from 1 to 2147483647")
		if via, _ := netip.ParseAddr(route.Via); route.Via != "" && !via.IsUnspecified() {
			v.router(path.Child("via"), route.Via)
		}
		to, err := route.Destination()
		if !v.check(path.Child("to"), err == nil, fmt.Sprint(err)) {
			continue
		}
		via := route.Router()
		v.check(path.Child("via"), !via.IsValid() || via.Is4() == to.Addr().Is4(), "must be of the same family as to")
		v.check(path.Child("to"), !nic.lacksFamily(to.Addr()), needsFamily)
		key := fmt.Sprint(to, " ", route.Metric)
		v.check(path, !seen.Has(key), "has the destination and the metric of an earlier route: give it another metric")
		seen.Insert(key)
	}
}
