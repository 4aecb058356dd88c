package bootdata_test

import (
	"net/netip"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// cutPlaceholder reads the documented syntax without the code's regular expression.
func cutPlaceholder(text string) (name, rest string, found bool) {
	rest, opened := strings.CutPrefix(text, "{{")
	if !opened {
		return "", "", false
	}
	start, dotted := strings.CutPrefix(strings.TrimLeft(rest, " "), ".")
	rest = strings.TrimLeft(start, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
	name = start[:len(start)-len(rest)]
	rest, closed := strings.CutPrefix(strings.TrimLeft(rest, " "), "}}")
	return name, rest, dotted && closed && name != "" && len(name) <= 32
}

func expand(text string, values map[string]string) (_ string, ok bool) {
	var out strings.Builder
	for text != "" {
		name, rest, found := cutPlaceholder(text)
		if !found {
			out.WriteByte(text[0])
			text = text[1:]
			continue
		}
		value, known := values[name]
		if !known {
			return "", false
		}
		out.WriteString(value)
		text = rest
	}
	return out.String(), true
}

func FuzzPlaceholders(f *testing.F) {
	for _, seed := range []string{
		"", "{{ .Name }}.{{.Namespace}} {{  .ProviderID}}", "{{ .Address }} {{ .Addresses }}",
		"{{ .Host }}{{ .Zone }}{{ .Region }}", "{{{ .Name }}}",
		"## template: jinja\n{{ v1.local_hostname }} {{ .Name | upper }} $1", "a\n{{ .Password }}", "{{ .{{ .Name }} }}",
		"\x1f\x8b{{ .Name }}",
	} {
		f.Add(seed, true)
		f.Add(seed, false)
	}
	// A guest that DHCP names needs nothing added to its Ignition config, so Build only fills it in.
	spec := &v1beta1.LibvirtMachineProviderConfig{TemplateUserData: true, Ignition: &v1beta1.Ignition{UserDataSecret: "s"}}
	f.Fuzz(func(t *testing.T, text string, hasAddress bool) {
		// The zone shows that a value is not expanded again.
		guest := bootdata.Guest{Hostname: "a", Namespace: "ns", InstanceID: "id", Host: "h", Zone: "{{ .Name }}",
			NamedByDHCP: true}
		values := map[string]string{"Name": "a", "Hostname": "a", "Namespace": "ns", "ProviderID": "libvirt:///id",
			"Host": "h", "Zone": "{{ .Name }}", "Region": ""}
		if hasAddress {
			guest.NICs = []bootdata.NIC{{Reserved: []netip.Addr{netip.MustParseAddr("10.0.0.2"),
				netip.MustParseAddr("fd00::2")}}}
			values["Address"], values["Addresses"] = "10.0.0.2", "10.0.0.2,fd00::2"
		}
		const secret = "hunter2"
		text = secret + text[:min(len(text), v1beta1.MaxUserDataBytes/4)]
		got, err := bootdata.Build(spec, guest, []byte(text))
		if want, ok := expand(text, values); ok && utf8.ValidString(text) {
			check.NoError(t, err)
			check.Equal(t, string(got), want)
			return
		}
		check.Equal(t, problem.ReasonOf(err), problem.UserDataInvalid)
		check.Lacks(t, err.Error(), secret, "Password")
	})
}
