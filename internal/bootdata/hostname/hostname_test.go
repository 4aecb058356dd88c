package hostname

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

func TestHostNamesAreDistinctLabels(t *testing.T) {
	// Few letters and long runs make names that differ only in a dot, or beyond the 63rd character.
	name := rapid.StringMatching(`(a{60})?[a1]([.-]?[a1]){0,4}`)
	rapid.Check(t, func(t *rapid.T) {
		owners := map[string]string{}
		for _, name := range rapid.SliceOfNDistinct(name, 2, 20, rapid.ID).Draw(t, "names") {
			got := For(name, &v1beta1.LibvirtMachineProviderConfig{})
			check.Equal(t, validation.IsDNS1035Label(got), nil)
			check.True(t, owners[got] == "", "%s and %s are both %s", name, owners[got], got)
			owners[got] = name
		}
	})
}

func TestTheMachinesNameAsAHostNameGetsAWarning(t *testing.T) {
	spec := &v1beta1.LibvirtMachineProviderConfig{TemplateUserData: true}
	warnings := func(name, userData string) string { return strings.Join(Warnings(name, spec, []byte(userData)), "") }
	check.Contains(t, warnings("a.b", "hostname: {{ .Name }}"), "use {{ .Hostname }}")
	check.Contains(t, warnings(strings.Repeat("a", 64), `{"path":"/etc/hostname","contents":{"source":"data:,{{.Name}}"}}`),
		"use {{ .Hostname }}")
	check.Equal(t, warnings("a-b", "hostname: {{ .Name }}"), "")
	check.Equal(t, warnings("a.b", "node-name: {{ .Name }}"), "")
	check.Equal(t, warnings("a.b", "hostname: {{ .Hostname }}\nnode-name: {{ .Name }}"), "")
}
