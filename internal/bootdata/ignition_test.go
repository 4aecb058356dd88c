package bootdata

import (
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func build(guest Guest, keys []string, userData string) (string, error) {
	spec := &v1beta1.LibvirtMachineProviderConfig{
		Ignition: &v1beta1.Ignition{UserDataSecret: "s"}, SSHAuthorizedKeys: keys, TemplateUserData: guest.Zone != "",
	}
	built, err := Build(spec, guest, []byte(userData))
	return string(built), err
}

func TestAConfigThatNeedsNothingPassesUnchanged(t *testing.T) {
	const own = `{ "ignition": {"version": "3.4.0"}, "x": "{{ .Name }}", "storage": {"links": [{"path": "/etc//hostname"}]},
		"passwd": {"users": [{"name": "core", "sshAuthorizedKeys": ["k"]}]} }`
	for _, tc := range []struct {
		guest    Guest
		keys     []string
		userData string
	}{
		{Guest{Hostname: "a", NamedByDHCP: true}, nil, ` {"ignition": {"version": "3.4.0"}} `},
		{Guest{Hostname: "a"}, []string{"k"}, own},
		{Guest{Hostname: "a"}, nil, "version: v1alpha1"},
		{Guest{Hostname: "a"}, nil, `{"ignition": {"version": "4.0.0"}}`},
	} {
		got, err := build(tc.guest, tc.keys, tc.userData)
		check.NoError(t, err)
		check.Equal(t, got, tc.userData)
	}
}

func TestAdditions(t *testing.T) {
	const file = `{"contents":{"source":"data:;base64,YQo="},`
	for userData, want := range map[string]string{
		`{"ignition":{"version":"3.1.0"},"big":12345678901234567890,` +
			`"passwd":{"users":[{"name":"core","sshAuthorizedKeys":["old"]}]}}`: `{"big":12345678901234567890,` +
			`"ignition":{"version":"3.1.0"},"passwd":{"users":[{"name":"core","sshAuthorizedKeys":["old","k"]}]},` +
			`"storage":{"files":[` + file + `"mode":420,"overwrite":true,"path":"/etc/hostname"}]}}`,
		`{"ignition":{"version":"2.2.0",` +
			`"config":{"replace":{"source":"s"}}},"systemd":{}}`: `{"ignition":` +
			`{"config":{"append":[{"source":"s"}]},"version":"2.2.0"},` +
			`"passwd":{"users":[{"name":"core","sshAuthorizedKeys":["k"]}]},` +
			`"storage":{"files":[` + file + `"filesystem":"root","mode":420,"path":"/etc/hostname"}]}}`,
	} {
		got, err := build(Guest{Hostname: "a"}, []string{"k"}, userData)
		check.NoError(t, err)
		check.Equal(t, got, want)
	}
	for _, userData := range []string{
		"hunter2", "null", `["hunter2"]`, `{"ignition":{"version":"3.0.0"},"storage":{"files":"hunter2"}}`,
	} {
		_, err := build(Guest{Hostname: "a"}, []string{"k"}, userData)
		check.Equal(t, problem.ReasonOf(err), problem.UserDataInvalid)
		check.Lacks(t, err.Error(), "hunter2")
	}
}

func TestTemplates(t *testing.T) {
	guest := Guest{Hostname: "a", InstanceID: "id", Zone: "z", NamedByDHCP: true}
	got, err := build(guest, nil, "{{ .Name }} {{.ProviderID}} {{ .Zone }} {{ ds.meta_data }} {{ range 9 }}")
	check.NoError(t, err)
	check.Equal(t, got, "a libvirt:///id z {{ ds.meta_data }} {{ range 9 }}")
	for userData, want := range map[string]string{
		"\n{{ .Other }}": "line 2 of the user data has an unknown placeholder",
		"{{ .Address }}": "needs an address",
		"\x1f\x8b\xff":   "is text",
		"{{.ProviderID}}" + strings.Repeat("x", v1beta1.MaxUserDataBytes): "over 1 MiB",
	} {
		_, err := build(guest, nil, userData)
		check.ErrorSays(t, err, want)
	}
}
