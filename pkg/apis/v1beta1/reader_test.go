package v1beta1

import (
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestQuotedNumbersAndBooleansAreRead(t *testing.T) {
	const quoted = "domainMemory: '4096'\ndomainVcpu: '2'\ncpu: {cores: '2'}\ntpm: 'true'\nconsoleLog: 'false'\n" +
		"disks: [{name: a, size: '1073741824', discard: 'true'}]\nnetworkInterfaces: [{bridge: b, mtu: '9000', vlan: '7'}]"
	got := decode(t, quoted)
	check.Equal(t, got, decode(t, strings.ReplaceAll(quoted, "'", "")))
	check.True(t, len(got.Errors)+len(got.Warnings) == 0 && got.Config.DomainMemory == 4096 && got.Config.TPM,
		"read %+v", got)
	expectErrors(t, map[string]string{
		"domainMemory: '4,096'": "domainMemory: Invalid value: must be a whole number of MiB",
		"domainVcpu: '010'":     "domainVcpu: Invalid value: must be a whole number",
		"domainVcpu: 'true'":    "domainVcpu: Invalid value: must be a whole number",
		"tpm: '1'":              "tpm: Invalid value: must be true or false",
	})
}

func TestPastedCharactersAreNamed(t *testing.T) {
	for _, value := range []string{"“lab”", "‘lab’", "lab\u00a0", "\u200blab"} {
		expectWarnings(t, map[string]string{"networkInterfaceName: " + value: "networkInterfaceName has a curly quote or an invisible character"})
	}
	expectWarnings(t, map[string]string{"networkInterfaceName: größe’s": ""})
	check.Contains(t, strings.Join(decode(t, "domainVcpu: “2”").Warnings, ""), "domainVcpu has a curly quote")
}
