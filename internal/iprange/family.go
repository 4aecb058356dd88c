package iprange

import (
	"fmt"
	"slices"
	"strings"
)

// Family is a NIC's ranges of IPv4, or those of IPv6. The NIC gets one address from each Family.
type Family []Range

// Families groups ranges, and keeps their order. It leaves out the texts that Parse refuses.
func Families(texts []string) (families []Family) {
	for _, text := range texts {
		r, err := Parse(text)
		if err != nil {
			continue
		}
		i := slices.IndexFunc(families, func(f Family) bool { return f.Is4() == r.First.Is4() })
		if i < 0 {
			families = append(families, Family{r})
		} else {
			families[i] = append(families[i], r)
		}
	}
	return families
}

// Is4 reports whether the ranges are of IPv4.
func (f Family) Is4() bool { return f[0].First.Is4() }

// IsOneAddress reports whether the ranges leave no choice, so that only one Machine can have an address from them.
func (f Family) IsOneAddress() bool { return len(f) == 1 && f[0].IsOneAddress() }

func (f Family) String() string {
	var texts []string
	for _, r := range f {
		text := fmt.Sprintf("%s/%d", r.Last, r.Subnet.Bits())
		if !r.IsOneAddress() {
			text = r.First.String() + "-" + text
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, ", ")
}
