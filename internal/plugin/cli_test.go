package plugin

import (
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

func TestNothingAGuestWritesReachesTheTerminalAsACommand(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"\x1b", "[", "]", "P", "6n", "31m", "0;", "\x07", "\x1b\\", "\u009b", "\x9b", "\u202e", "é", "\xc3", "\r", "\n", "a",
	})
	colours := regexp.MustCompile(`\x1b\[[0-9;]*[mABCDGHJK]`)
	rapid.Check(t, func(t *rapid.T) {
		var log, screen strings.Builder
		out := io.MultiWriter(&filter{out: &log, clean: stripEscapes}, &filter{out: &screen, clean: interactive})
		for _, chunk := range rapid.SliceOf(rapid.SliceOf(pieces)).Draw(t, "chunks") {
			_, err := io.WriteString(out, strings.Join(chunk, ""))
			check.NoError(t, err)
		}
		check.Lacks(t, log.String()+colours.ReplaceAllString(screen.String(), ""), "\x1b", "\x07", "\u009b", "\u202e")
		check.True(t, utf8.ValidString(log.String()+screen.String()), "the output is not UTF-8")
	})
}

func TestTextSurvivesAnyChunking(t *testing.T) {
	var log, screen strings.Builder
	out := io.MultiWriter(&filter{out: &log, clean: stripEscapes}, &filter{out: &screen, clean: interactive})
	for _, b := range []byte("[\x1b[0;32m OK \x1b[0m] größe\r\n") {
		_, err := out.Write([]byte{b})
		check.NoError(t, err)
	}
	check.Equal(t, log.String(), "[ OK ] größe\n")
	check.Equal(t, screen.String(), "[\x1b[0;32m OK \x1b[0m] größe\r\n")
}

const machineYAML = `apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata: {name: a, labels: {machine.openshift.io/cluster-api-cluster: c}}
spec:
  providerSpec:
    value: {uri: "qemu:///system", domainMemory: 512, domainVcpu: 1, volume: {poolName: p, baseVolumeID: b}}
`

func read(text string) (*manifest.Manifest, error) {
	return manifest.Read(manifest.Files{Paths: []string{"-"}, Stdin: strings.NewReader(text)}, "ns", nil)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	asJSON, err := yaml.YAMLToJSON([]byte(machineYAML))
	check.NoError(t, err)
	utf16, err := textunicode.UTF16(textunicode.LittleEndian, textunicode.UseBOM).NewEncoder().String(machineYAML)
	check.NoError(t, err)
	for name, text := range map[string]string{
		"CRLF and a BOM": "\ufeff" + strings.ReplaceAll("---\n"+machineYAML+"---\n", "\n", "\r\n"),
		"UTF-16":         utf16,
		"other documents": "# notes\n---\nkind: ConfigMap\n---\n\n---\n" + machineYAML +
			"---\napiVersion: cluster.x-k8s.io/v1beta1\nkind: Machine\n",
		"JSON":   "\ufeff" + string(asJSON),
		"a List": `{"apiVersion":"v1","kind":"List","items":[` + string(asJSON) + `]}`,
	} {
		m, err := read(text)
		check.True(t, err == nil && len(m.Items) == 1, "%s: %v", name, err)
		check.Equal(t, len(m.Items[0].Errors)+len(m.Items[0].Warnings), 0)
		check.Equal(t, m.Items[0].Spec.DomainMemory, 512)
	}
}

func TestFilesThatCannotBeChecked(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "holds no libvirt Machine",
		machineYAML + "---\na: [":   "line 8",
		machineYAML + "---\nwords":  "not a Kubernetes object",
		machineYAML + "---\nkin: x": "has no kind",
		"kind: Secret\nmetadata: {name: Größe}":                           "metadata.name",
		strings.Replace(machineYAML, "kind: Machine", "kind: machine", 1): "kind is unknown",
		strings.Replace(machineYAML, "v1beta1", "v1", 1):                  "apiVersion must be",
		"kind: Secret\nmetadata: {name: s}\ndata: {a: hunter2}":           "base64",
		strings.Repeat("#", manifest.MaxBytes+1):                          "over 8 MiB",
	} {
		_, err := read(text)
		check.ErrorSays(t, err, want)
		check.Lacks(t, err.Error(), "hunter2")
	}
}

func TestAFailedBootIsQuoted(t *testing.T) {
	d := withoutAddress(new("Linux version\n[ 1.0] Kernel panic - not syncing: no root\nmore"))
	check.Equal(t, d.Cause, "the guest's boot has failed: [ 1.0] Kernel panic - not syncing: no root")
}
