package iprange

import (
	"errors"
	"net/netip"
	"slices"
	"strings"
)

// Span is the addresses from First to Last, which are of one family.
type Span struct{ First, Last netip.Addr }

var errSpanSyntax = errors.New("must be an IP address, a CIDR, or a first and a last address such as 192.0.2.110-192.0.2.119")

// ParseSpan reads ADDRESS, FIRST-LAST or a CIDR. Its errors complete a sentence about the field.
func ParseSpan(text string) (Span, error) {
	firstText, lastText, isRange := strings.Cut(text, "-")
	if !isRange && strings.Contains(text, "/") {
		return parseCIDR(strings.TrimSpace(text))
	}
	if !isRange {
		lastText = firstText
	}
	first, firstErr := netip.ParseAddr(strings.TrimSpace(firstText))
	last, lastErr := netip.ParseAddr(strings.TrimSpace(lastText))
	// It may be written like a Range.
	if withLength, err := netip.ParsePrefix(strings.TrimSpace(lastText)); err == nil {
		last, lastErr = withLength.Addr(), nil
	}
	switch {
	case firstErr != nil || lastErr != nil || !isPlain(first) || !isPlain(last) || first.Is4() != last.Is4():
		return Span{}, errSpanSyntax
	case last.Less(first):
		return Span{}, errOrder
	default:
		return Span{first, last}, nil
	}
}

func parseCIDR(text string) (Span, error) {
	prefix, err := netip.ParsePrefix(text)
	if err != nil || !isPlain(prefix.Addr()) {
		return Span{}, errSpanSyntax
	}
	if prefix != prefix.Masked() {
		return Span{}, errors.New("could mean one address or its whole subnet: leave out the prefix length, or give the subnet's first address")
	}
	last := prefix.Addr().AsSlice()
	for bit := prefix.Bits(); bit < prefix.Addr().BitLen(); bit++ {
		last[bit/8] |= 0x80 >> (bit % 8)
	}
	lastAddr, _ := netip.AddrFromSlice(last)
	return Span{prefix.Addr(), lastAddr}, nil
}

func isPlain(ip netip.Addr) bool { return ip.Zone() == "" && !ip.Is4In6() }

// Has reports whether an address is in the span.
func (s Span) Has(ip netip.Addr) bool { return !ip.Less(s.First) && !s.Last.Less(ip) }

// Set is the addresses of some spans, which may overlap.
type Set []Span

// SetOf leaves out the texts that ParseSpan refuses.
func SetOf(texts []string) (set Set) {
	for _, text := range texts {
		if span, err := ParseSpan(text); err == nil {
			set = append(set, span)
		}
	}
	return set
}

// Insert adds single addresses.
func (s *Set) Insert(ips ...netip.Addr) {
	for _, ip := range ips {
		*s = append(*s, Span{ip, ip})
	}
}

// Has reports whether an address is in the set.
func (s Set) Has(ip netip.Addr) bool {
	return slices.ContainsFunc(s, func(span Span) bool { return span.Has(ip) })
}

// skip returns the first address from ip on that is not in the set. It is zero if there is none.
func (s Set) skip(ip netip.Addr) netip.Addr {
	for ip.IsValid() {
		i := slices.IndexFunc(s, func(span Span) bool { return span.Has(ip) })
		if i < 0 {
			break
		}
		ip = s[i].Last.Next()
	}
	return ip
}

// Covers reports whether the set has every address of a range.
func (s Set) Covers(r Range) bool {
	for range r.Without(s) {
		return false
	}
	return true
}
