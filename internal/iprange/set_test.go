package iprange

import (
	"fmt"
	"net/netip"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestParseSpan(t *testing.T) {
	for text, want := range map[string]string{
		"192.0.2.7":               "{192.0.2.7 192.0.2.7}",
		"192.0.2.7/32":            "{192.0.2.7 192.0.2.7}",
		" 192.0.2.7 - 192.0.3.9 ": "{192.0.2.7 192.0.3.9}",
		"192.0.2.7-192.0.2.9/24":  "{192.0.2.7 192.0.2.9}",
		"192.0.2.8/29":            "{192.0.2.8 192.0.2.15}",
		"FD00::/111":              "{fd00:: fd00::1:ffff}",
	} {
		span, err := ParseSpan(text)
		check.NoError(t, err)
		check.Equal(t, fmt.Sprint(span), want)
	}
	for text, want := range map[string]string{
		"": "such as", "192.0.2.7-9": "such as", "192.0.2.7-fd00::9": "such as", "fe80::1%eth0": "such as",
		"::ffff:192.0.2.7": "such as", "192.0.2.9-192.0.2.7": "lower address", "192.0.2.7/24": "one address or its whole subnet",
	} {
		_, err := ParseSpan(text)
		check.ErrorSays(t, err, want)
	}
}

func TestWithoutYieldsJustWhatIsNotExcluded(t *testing.T) {
	check.FixSeed()
	at := func(n int) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, byte(n)}) }
	spans := rapid.Custom(func(t *rapid.T) Span {
		first := rapid.IntRange(0, 255).Draw(t, "first")
		return Span{at(first), at(rapid.IntRange(first, 255).Draw(t, "last"))}
	})
	rapid.Check(t, func(t *rapid.T) {
		r := Range{Span: spans.Draw(t, "range"), Subnet: netip.PrefixFrom(at(0), 24)}
		excluded := Set(rapid.SliceOfN(spans, 0, 4).Draw(t, "excluded"))
		want := slices.DeleteFunc(slices.Collect(r.All()), excluded.Has)
		check.Equal(t, slices.Collect(r.Without(excluded)), want)
		check.Equal(t, excluded.Covers(r), len(want) == 0)
	})
}

func TestAHugeExclusionTakesOneStep(t *testing.T) {
	r, err := Parse("fd00::1-fd00::1:0:0:1/64")
	check.NoError(t, err)
	left := slices.Collect(r.Without(SetOf([]string{"fd00::/80", "0.0.0.0/0"})))
	check.Equal(t, fmt.Sprint(left), "[fd00::1:0:0:0 fd00::1:0:0:1]")
	check.True(t, SetOf([]string{"::/0"}).Covers(r), "an address is left")
}

func TestFamiliesKeepTheOrderOfTheirRanges(t *testing.T) {
	families := Families([]string{"fd00::7/64", "198.51.100.7-198.51.100.8/32", "nonsense", "192.0.2.7/24"})
	check.Equal(t, fmt.Sprintf("%q", families), `["fd00::7/64" "198.51.100.7-198.51.100.8/32, 192.0.2.7/24"]`)
	check.Equal(t, []bool{families[0].IsOneAddress(), families[1].IsOneAddress()}, []bool{true, false})
	check.Equal(t, fmt.Sprint(slices.Collect(families[1][0].All())), "[198.51.100.7 198.51.100.8]")
}
