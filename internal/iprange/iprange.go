// Package iprange reads the ranges of static addresses in a providerSpec.
package iprange

import (
	"errors"
	"iter"
	"net/netip"
	"strings"
)

// Range is some of a subnet's addresses.
type Range struct {
	Span
	// Subnet is that of Last if each address is a subnet of its own, as in 198.51.100.7-198.51.100.9/32.
	Subnet netip.Prefix
}

var (
	errSyntax = errors.New("must be a first and a last address and the subnet's prefix length, such as 192.0.2.100-192.0.2.149/24")
	errOrder  = errors.New("must start with the lower address")
)

// Parse reads FIRST-LAST/BITS, or ADDRESS/BITS for one address. Its errors complete a sentence about the field.
func Parse(text string) (Range, error) {
	firstText, lastText, isRange := strings.Cut(text, "-")
	if !isRange {
		firstText, _, _ = strings.Cut(text, "/")
		lastText = text
	}
	first, firstErr := netip.ParseAddr(strings.TrimSpace(firstText))
	last, lastErr := netip.ParsePrefix(strings.TrimSpace(lastText))
	r := Range{Span: Span{first, last.Addr()}, Subnet: last.Masked()}
	switch {
	case firstErr != nil || lastErr != nil || !isPlain(first):
		return Range{}, errSyntax
	case first.Is4() != r.Last.Is4(), !r.Subnet.Contains(first) && !r.Subnet.IsSingleIP():
		return Range{}, errors.New("must start and end in one subnet: correct the addresses or the prefix length")
	case r.Last.Less(first):
		return Range{}, errOrder
	case !r.First.IsGlobalUnicast() || !r.Last.IsGlobalUnicast():
		return Range{}, errors.New("must not hold loopback, link-local or multicast addresses")
	}
	for range r.All() {
		return r, nil
	}
	// It is probably a whole subnet, which also has the router and other computers in it.
	return Range{}, errSyntax
}

// All yields the addresses in order, without the subnet's own address and its broadcast address.
func (r Range) All() iter.Seq[netip.Addr] { return r.Without(nil) }

// Without is All, less the addresses of a set. It steps over a span at once, however long that is.
func (r Range) Without(set Set) iter.Seq[netip.Addr] {
	pointToPoint := r.Subnet.Bits() >= r.First.BitLen()-1
	return func(yield func(netip.Addr) bool) {
		for ip := set.skip(r.First); ip.IsValid() && !r.Last.Less(ip); ip = set.skip(ip.Next()) {
			special := ip == r.Subnet.Addr() || (ip.Is4() && !r.Subnet.Contains(ip.Next()))
			if (pointToPoint || !special) && !yield(ip) {
				return
			}
		}
	}
}

// IsOneAddress reports whether only one Machine can have an address from the range.
func (r Range) IsOneAddress() bool { return r.First == r.Last }
