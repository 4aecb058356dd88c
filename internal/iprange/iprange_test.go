package iprange

import (
	"fmt"
	"slices"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"192.0.2.7-192.0.2.9/24":     "192.0.2.0/24 [192.0.2.7 192.0.2.8 192.0.2.9]",
		" 192.0.2.7 - 192.0.2.8/24 ": "192.0.2.0/24 [192.0.2.7 192.0.2.8]",
		"192.0.2.7/24":               "192.0.2.0/24 [192.0.2.7]",
		"192.0.2.0-192.0.2.3/30":     "192.0.2.0/30 [192.0.2.1 192.0.2.2]",
		"192.0.2.255-192.0.3.0/23":   "192.0.2.0/23 [192.0.2.255 192.0.3.0]",
		"192.0.2.0-192.0.2.1/31":     "192.0.2.0/31 [192.0.2.0 192.0.2.1]",
		"FD00::ffff-fd00::1:0/64":    "fd00::/64 [fd00::ffff fd00::1:0]",
	} {
		r, err := Parse(text)
		check.NoError(t, err)
		check.Equal(t, fmt.Sprint(r.Subnet, slices.Collect(r.All())), want)
	}
}

func TestWhatIsNotARange(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "such as",
		"192.0.2.0/24":              "such as",
		"192.0.2.255/24":            "such as",
		"192.0.2.7-192.0.2.9":       "prefix length",
		"192.0.2.7-9/24":            "such as",
		"192.0.2.7–192.0.2.9/24":    "such as",
		"192.0.2.7/24-192.0.2.9/24": "such as",
		"192.0.2.9-192.0.2.7/24":    "lower address",
		"192.0.2.7-192.0.3.9/24":    "one subnet",
		"192.0.2.7-fd00::9/64":      "one subnet",
		"fe80::7-fe80::9/64":        "link-local",
	} {
		_, err := Parse(text)
		check.ErrorSays(t, err, want)
	}
}
