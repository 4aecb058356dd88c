package userdata

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"

	textunicode "golang.org/x/text/encoding/unicode"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// Every fixture holds the word hunter2, which no warning may.
const (
	goodIgnition    = `{"ignition": {"version": "3.4.0"}, "passwd": {"users": [{"name": "hunter2"}]}}`
	goodCloudConfig = "#cloud-config\nruncmd:\n  - echo hunter2\n"
	goodScript      = "#!/bin/sh\necho hunter2\n"
	butaneConfig    = "variant: fcos\nversion: 1.5.0\npasswd:\n  users:\n    - name: hunter2\n"
)

type spec = v1beta1.LibvirtMachineProviderConfig

var (
	forIgnition        = &spec{Ignition: &v1beta1.Ignition{UserDataSecret: "s"}}
	forCloudInit       = &spec{CloudInit: &v1beta1.CloudInit{UserDataSecret: "s"}}
	templatedIgnition  = &spec{Ignition: forIgnition.Ignition, TemplateUserData: true}
	templatedCloudInit = &spec{CloudInit: forCloudInit.CloudInit, TemplateUserData: true}
)

func b64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

// Writing to memory cannot fail.
func gz(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}

// All of Unicode can be encoded.
func inUTF16(text string, order textunicode.Endianness, bom textunicode.BOMPolicy) string {
	encoded, _ := textunicode.UTF16(order, bom).NewEncoder().String(text)
	return encoded
}

func mimeOf(parts ...string) string {
	return "Content-Type: multipart/mixed; boundary=\"==b==\"\nMIME-Version: 1.0\n\n--==b==\n" +
		strings.Join(parts, "\n--==b==\n") + "\n--==b==--\n"
}

func plainPart(mediaType, body string) string { return "Content-Type: " + mediaType + "\n\n" + body }

func base64Part(mediaType, body string) string {
	return "Content-Transfer-Encoding: base64\n" + plainPart(mediaType, b64(body))
}

func ignitionWith(fields string) string {
	return "{\"ignition\": {\"version\": \"3.4.0\"},\n" + fields + "}"
}

func ignitionFile(contents string) string {
	return ignitionWith(`"storage": {"files": [{"path": "/hunter2", "contents": {` + contents + `}}]}`)
}

// expect holds each input to one warning with a text, or to none if the text is empty.
func expect(t *testing.T, s *spec, cases map[string]string) {
	t.Helper()
	for data, want := range cases {
		got := Warnings(s, []byte(data))
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.Contains(got[0], want)) {
			t.Errorf("%.300q: got %q, want %q", data, got, want)
		}
		check.Lacks(t, strings.Join(got, "\n"), "hunter2")
	}
}

func TestValidIgnitionGetsNoWarning(t *testing.T) {
	cases := map[string]string{
		crlf("\n" + ignitionWith(`"systemd": {"units": [{"name": "a.service", "enabled": true, "contents": "[Service]\nExecStart=/a"}]}`)): "",

		`{"ignition":{"config":{"merge":[{"source":"https://api-int.lab.example:22623/config/worker"}]},` +
			`"version":"3.2.0"}}`: "",
		ignitionFile(`"source": "data:,` + url.PathEscape("podman ps --format {{.Name}}\n") + `"`): "",
		ignitionFile(`"source": "data:,MIME-Version:%201.0"`):                                      "",
		`{"ignition": {"version": "2.2.0"}, "networkd": {}}`:                                       "",
	}
	for _, version := range []string{
		"2.0.0", "2.3.0", "3.0.0", "3.1.0", "3.5.0", "3.6.0", "3.99.0-experimental", "4.0.0",
	} {
		cases[strings.Replace(goodIgnition, "3.4.0", version, 1)] = ""
	}
	expect(t, forIgnition, cases)
}

func TestOtherFormatsUnderIgnition(t *testing.T) {
	expect(t, forIgnition, map[string]string{
		butaneConfig:                                   `the user data in Secret "s" is a Butane config`,
		"# workers\n---\n" + crlf(butaneConfig):        "is a Butane config",
		`{"variant": "flatcar", "version": "1.0.0"}`:   "is a Butane config",
		"ignition:\n  version: 3.4.0\n":                "is YAML",
		"systemd:\n  units: [{name: hunter2.service}]": "is YAML",
		goodCloudConfig:                                "under cloudInit, not ignition",
		goodScript:                                     "under cloudInit, not ignition",
		"## template: jinja\n" + goodCloudConfig:       "under cloudInit, not ignition",
		mimeOf(plainPart("text/plain", goodScript)):    "under cloudInit, not ignition",
		gz(goodIgnition):                               "is compressed",
		"hunter2":                                      "not valid JSON at line 1",
		" \n":                                          "not valid JSON",
	})
}

func TestEncodingsThatNoGuestReads(t *testing.T) {
	for s, good := range map[*spec]string{forIgnition: goodIgnition, forCloudInit: goodCloudConfig} {
		expect(t, s, map[string]string{
			"\ufeff" + good: "starts with a byte order mark",
			inUTF16(good, textunicode.LittleEndian, textunicode.UseBOM):    "is UTF-16",
			inUTF16(good, textunicode.BigEndian, textunicode.UseBOM):       "is UTF-16",
			inUTF16(good, textunicode.LittleEndian, textunicode.IgnoreBOM): "is UTF-16",
			b64(good): "is base64",
			b64(good)[:20] + "\r\n" + b64(good)[20:] + "\r\n": "is base64",
			strings.TrimRight(b64(good), "=") + "\n":          "is base64",
			b64(b64(good)):                                    "is base64",
			b64(gz(good)):                                     "is base64",
			b64(butaneConfig):                                 "is base64",
		})
	}
}

func TestIgnitionThatItsParserRejects(t *testing.T) {
	expect(t, forIgnition, map[string]string{
		ignitionWith(`"passwd": {"users": [{"name": "hunter2"},]}`): "not valid JSON at line 2",
		ignitionWith(`“passwd”: {}`):                                "not valid JSON at line 2",
		goodIgnition + "\n" + goodIgnition:                          "not valid JSON at line 2",
		`{"ignition": {"version": "2.2.0"}, hunter2`:                "not valid JSON at line 1",

		`{}`:                                   "has no ignition.version",
		`["hunter2"]`:                          "has no ignition.version",
		`{"ignition": {"version": 3.4}}`:       "has no ignition.version",
		`{"ignition": {"version": "3.4"}}`:     "has no ignition.version",
		`{"ignition": {"version": "1.5.0"}}`:   "has no ignition.version",
		`{"ignition": {"version": "hunter2"}}`: "has no ignition.version",

		ignitionWith(`"storage": {"files": [{"path": "hunter2"}]}`):                           "(storage.files.0.path: path not absolute)",
		ignitionWith(`"storage": {"files": [{"path": "/hunter2", "mode": "0644"}]}`):          "(a value has the wrong type)",
		ignitionWith(`"systemd": {"units": [{"name": "a.service", "contents": "[hunter2"}]}`): "(systemd.units.0.contents)",
		ignitionFile(`"source": "data:hunter2 hunter2"`):                                      "rejected by Ignition at line 2, column",
		ignitionFile(`"inline": "a"`):                                                         "a key that Ignition does not know at line 2",
		ignitionWith(`"hunter2": 1`):                                                          "a key that Ignition does not know at line 2",
		ignitionFile(
			`"source": "data:,hunter2", "compression": "gzip"`): `storage.files.0 of the user data in Secret "s" is damaged gzip`,
	})
}

func TestValidCloudInitGetsNoWarning(t *testing.T) {
	multipart := mimeOf(plainPart("text/cloud-config", "runcmd: [a]"), base64Part("text/x-shellscript", goodScript),
		base64Part("application/x-gzip", gz(goodCloudConfig)), plainPart("text/for-a-part-handler", "hunter2"))
	cases := map[string]string{}
	for _, data := range []string{
		goodCloudConfig, crlf(goodCloudConfig), "\n\n" + goodCloudConfig,
		"#Cloud-Config\n---\na: b\n...\n", "#cloud-config", "#cloud-config\n---\n",
		"#cloud-config\n{\"runcmd\": [\"a\"]}", "#cloud-config\na: &a {b: 1}\nc:\n  <<: *a\n  b: 2\n",
		"#cloud-config\nbootcmd: ['echo MIME-Version: 1.0']",
		goodScript, crlf(goodScript), gz(goodCloudConfig), gz(multipart),
		"## template: jinja\n#cloud-config\nhostname: {{ v1.local_hostname }}\n{% if a %}\nb: c\n{% endif %}\n",
		"## template: jinja\n{% set a = 1 %}\n" + goodCloudConfig, "## template: jinja\n" + goodScript,
		crlf("## template: jinja\n" + goodCloudConfig),
		"#include\nhttps://config.example/a\n", "#include-once\nhttps://config.example/a\n",
		"#cloud-boothook\necho a\n", "#part-handler\n",
		"#cloud-config-archive\n- type: text/cloud-config\n  content: 'a: b'\n",
		"#ps1_sysnative\ndir\n", "version: v1alpha1\nmachine:\n  type: worker\n",
		multipart, crlf(multipart), strings.TrimSuffix(multipart, "--==b==--\n"), "From nobody Mon Jan  5 10:00:00 2026\n" + multipart,
		"MIME-Version: 1.0\n" + plainPart("text/cloud-config", "a: b"),
		"#!/bin/sh\n# Use --token TOKEN and sha256:HASH.\nTOKEN=$(cat /t)\n" +
			"kubeadm join kube.example.com:6443 --token $TOKEN --token \"${TOKEN}\" sha256:$HASH\n",
		"#!/bin/sh\ndocker ps --format '{{ .ID }}'\n",
		gz("#cloud-config\n" + strings.Repeat("#\n", maxUnpackedBytes)),
	} {
		cases[data] = ""
	}
	expect(t, forCloudInit, cases)
}

func TestWhatCloudInitIgnores(t *testing.T) {
	expect(t, forCloudInit, map[string]string{
		goodIgnition:     "under ignition, not cloudInit",
		gz(goodIgnition): "under ignition, not cloudInit",
		butaneConfig:     "is a Butane config",

		"runcmd: [hunter2]":                           "has no header",
		"# cloud-config\nruncmd: [hunter2]":           "has no header",
		"---\n" + goodCloudConfig:                     "has no header",
		"# For workers\n" + goodCloudConfig:           "has no header",
		"echo hunter2":                                "has no header",
		gz("echo hunter2"):                            "has no header",
		"Content-Type: multipart/mixed; boundary=b\n": "a MIME-Version",
		"## template: jinja\nruncmd: [hunter2]":       "make the second line #cloud-config",
		"\n" + goodScript:                             "white space before #!",
		gz(goodCloudConfig)[:20]:                      "is damaged gzip",
		gz("\ufeff" + goodCloudConfig):                "byte order mark",

		"#cloud-config\nruncmd:\n\t- hunter2\n":                        "not valid YAML near line 3",
		"#cloud-config\nruncmd: *hunter2\n":                            "not valid YAML, so",
		"## template: jinja\n#cloud-config\na: hunter2: b\n":           "not valid YAML near line 3",
		"#cloud-config-archive\n- [hunter2\n":                          "not valid YAML",
		"#cloud-config\n- hunter2\n":                                   "not a YAML mapping",
		"#cloud-config\na: gr\xf6\xdfe\n":                              "is not UTF-8",
		goodCloudConfig + "---\n" + goodCloudConfig:                    "second YAML document at line 4",
		goodCloudConfig + "runcmd: [b]\n":                              "repeats a key at line 4",
		"#cloud-config\nhostname: {{ hunter2 }}\n":                     "as a key at line 2",
		"#cloud-config\n## template: jinja\na: {{ v1.instance_id }}\n": "Jinja variable at line 3",

		mimeOf(plainPart("text/plain", goodScript),
			base64Part("text/cloud-config", "a: [hunter2")): `part 2 of the user data in Secret "s" is not valid YAML`,
		mimeOf(plainPart("text/x-shellscript",
			"echo hunter2")): `part 1 of the user data in Secret "s" has no header`,
		mimeOf(base64Part("text/plain", goodScript) + "!"):                                  "is not the base64",
		strings.Replace(mimeOf(plainPart("text/plain", goodScript)), "==b==", "hunter2", 1): "with no parts",
		"\n" + mimeOf(plainPart("text/plain", goodScript)):                                  "no valid MIME header",
	})
}

func TestPlaceholders(t *testing.T) {
	const text = "#cloud-config\nhostname: {{ .Name }}\nruncmd: [hunter2 {{.ProviderID}}]\n"
	inIgnition := ignitionFile(`"source": "data:,{{ .ProviderID }}"`)
	expect(t, forCloudInit, map[string]string{
		text:                   "a placeholder at line 2, which is not replaced: set templateUserData: true",
		"#!/bin/sh\n{{.Zone}}": "a placeholder at line 2",
	})
	expect(t, forIgnition, map[string]string{inIgnition: "a placeholder at line 2"})
	expect(t, templatedCloudInit, map[string]string{
		text:                                  "",
		"#!/bin/sh\necho {{ ProviderID }}":    "template syntax at line 2",
		"#!/bin/sh\necho {{ .Name | quote }}": "template syntax at line 2",
		"#!/bin/sh\necho {{- .Address -}}":    "template syntax at line 2",
		mimeOf(base64Part("text/x-shellscript", "#!/bin/sh\necho {{ .Name }}")):                     "a placeholder that is encoded",
		"#cloud-config\nwrite_files: [{encoding: gz+b64, content: " + b64(gz("{{ .Name }}")) + "}]": "write_files.0 of the user data",
	})
	expect(t, templatedIgnition, map[string]string{
		inIgnition: "",
		ignitionFile(`"source": "data:,` + url.PathEscape("{{ .ProviderID }}") + `"`):                  "a placeholder that is encoded",
		ignitionFile(`"compression": "gzip", "source": "data:;base64,` + b64(gz("{{ .Name }}")) + `"`): "a placeholder that is encoded",
	})
}

func TestEveryPlaceholderIsKnown(t *testing.T) {
	_, err := bootdata.Build(templatedCloudInit, bootdata.Guest{}, []byte("{{ .Unknown }}"))
	check.ErrorSays(t, err, "use one of [")
	_, names, _ := strings.Cut(strings.TrimSuffix(err.Error(), "]"), "[")
	for name := range strings.FieldsSeq(names) {
		expect(t, forCloudInit, map[string]string{goodScript + "{{ ." + name + " }}": "a placeholder at line 3"})
	}
}

func TestTheSamplesCauseNoWarning(t *testing.T) {
	for _, file := range []string{"k3s-workers.yaml", "kubeadm-workers.yaml"} {
		text, err := os.ReadFile("../../../config/samples/" + file)
		check.NoError(t, err)
		var secret corev1.Secret
		check.NoError(t, yaml.Unmarshal(text, &secret))
		check.Equal(t, Warnings(templatedCloudInit, []byte(secret.StringData[v1beta1.UserDataKey])), nil)
	}
}

func TestValuesThatWereNeverFilledIn(t *testing.T) {
	got := Warnings(templatedCloudInit,
		[]byte(goodScript+"kubeadm join kube.example:6443 --token TOKEN --discovery-token-ca-cert-hash sha256:HASH"))
	check.Contains(t, strings.Join(got, "\n"), "TOKEN at line 3", "HASH at line 3", "server address at line 3")
	expect(t, forCloudInit, map[string]string{
		goodScript + "K3S_TOKEN='TOKEN' sh":           "TOKEN at line 3",
		goodScript + "kubeadm join --token=<token>":   "TOKEN at line 3",
		goodScript + "--ca-cert-hash sha256:<hash>":   "HASH at line 3",
		crlf("#cloud-config\ntoken: TOKEN\nkey: b\n"): "TOKEN at line 2",
	})
	expect(t, forIgnition, map[string]string{ignitionFile(`"source": "data:;base64,` + b64("token: TOKEN") + `"`): "TOKEN at line 1"})
}

func TestWarningsAndWorkAreBounded(t *testing.T) {
	for count, want := range map[int]int{100: maxWarnings, maxIgnitionBrackets: 0} {
		var files []string
		for i := range count {
			files = append(files, fmt.Sprintf(`{"path": "relative%d"}`, i))
		}
		check.Equal(t,
			len(Warnings(forIgnition, []byte(ignitionWith(`"storage": {"files": [`+strings.Join(files, ",")+`]}`)))), want)
	}
}

func TestASpecWithoutASecretGetsNoWarning(t *testing.T) {
	for _, s := range []*spec{
		{}, {CloudInit: &v1beta1.CloudInit{}}, {IgnKey: "shared", CloudInit: forCloudInit.CloudInit},
	} {
		check.Equal(t, Warnings(s, []byte(butaneConfig)), nil)
	}
}

func FuzzWarnings(f *testing.F) {
	for _, seed := range []string{
		goodIgnition, goodCloudConfig, butaneConfig, gz(goodScript),
		b64(goodIgnition), ignitionFile(`"source": "data:,hunter2"`),
		ignitionWith(`"storage": {"disks": [{"device": "/hunter2", "partitions": [{"number": 1, "label": ` +
			`"a"}]}], "links": [{"path": "/a", "target": "/b"}]}`),
		mimeOf(plainPart("text/cloud-config", "write_files: [{encoding: b64, content: hunter2}]"), base64Part("text/plain", goodScript)),
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, s := range []*spec{templatedIgnition, forCloudInit} {
			check.Lacks(t, strings.Join(Warnings(s, data), "\n"), "hunter2")
		}
	})
}
