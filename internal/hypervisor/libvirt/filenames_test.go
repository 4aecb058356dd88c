package libvirt

import (
	"testing"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAnyFileNameSurvivesParsing(t *testing.T) {
	for _, name := range []string{
		"plain", "caf\u00e9", "caf\xe9", "\x1b[0m\x1f", "\x7f\u0085",
		"\ufffd\ufffe\uffff", "\xed\xa0\x80", "\xff\xc3", "\U0001F600",
	} {
		fetch := func(int) (string, error) { return "<volume><name>" + name + "</name></volume>", nil }
		def, err := definitionOf[libvirtxml.StorageVolume](fetch, 0)
		check.NoError(t, err)
		check.Equal(t, unescape(def.Name), name)
	}
}
