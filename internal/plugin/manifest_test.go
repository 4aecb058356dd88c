package plugin

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	textunicode "golang.org/x/text/encoding/unicode"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const (
	secretYAML = `apiVersion: v1
kind: Secret
metadata:
  name: s
stringData:
  userData: |
    #cloud-config
    runcmd: [echo “hunter2”]
`
	// Its first line is line 10 of workersYAML.
	setYAML = `apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  name: workers
spec:
  replicas: 1
  selector:
    matchLabels: &labels
      machine.openshift.io/cluster-api-cluster: lab
  template:
    metadata:
      labels: *labels
    spec:
      providerSpec:
        value:
          uri: qemu:///system
          domainMemory: 2048
          domainVcpu: 2
          volume: {poolName: default, baseVolumeID: b}
`
	workersYAML = secretYAML + "---\n" + setYAML
	hostYAML    = "apiVersion: libvirtproviderconfig.openshift.io/v1beta1\nkind: " +
		"LibvirtHost\nmetadata: {name: h}\nspec:\n  uri: qemu:///system\n"
)

// runPlugin runs a command that needs no cluster.
func runPlugin(t *testing.T, stdin string, args ...string) (int, string) {
	t.Helper()
	t.Setenv("KUBECONFIG", filepath.Join(t.TempDir(), "none"))
	var out strings.Builder
	a := &app{
		IOStreams: genericiooptions.IOStreams{In: strings.NewReader(stdin), Out: &out, ErrOut: &out},
		kube:      genericclioptions.NewConfigFlags(true),
	}
	a.cluster = a.newClient
	root := a.root()
	root.SetArgs(args)
	code := a.run(t.Context(), root)
	return code, out.String()
}

func checkManifest(t *testing.T, text string) (int, string) {
	t.Helper()
	return runPlugin(t, text, "check", "--offline", "-f", "-")
}

func edited(oldnew ...string) string { return strings.NewReplacer(oldnew...).Replace(workersYAML) }

// expectFaults holds each manifest to the exit code 1, and to a message with a text.
func expectFaults(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		code, out := checkManifest(t, text)
		if code != 1 || !strings.Contains(out, want) {
			t.Errorf("got the exit code %d, want 1 and %q in:\n%s", code, want, out)
		}
		check.Lacks(t, out, "hunter2", "unmarshal", "Go struct", "interface")
	}
}

func TestAManifestWithNoName(t *testing.T) {
	expectFaults(t, map[string]string{
		edited("  name: workers\n", ""):                     "metadata.name: Required value",
		edited("  name: s\n", ""):                           "object 1: the Secret's metadata.name: Required value",
		strings.Replace(hostYAML, "{name: h}", "{}", 1):     "LibvirtHost/(no name)",
		edited("name: workers", "name: Workers"):            "metadata.name: Invalid value: a lowercase",
		edited("  name: workers\n", "", "Vcpu: 2", "Vcpu:"): "domainVcpu: Required value",
	})
	_, out := checkManifest(t, edited("  name: workers\n", ""))
	check.Lacks(t, out, "metadata.namespace")
	_, out = checkManifest(t, strings.Replace(hostYAML, "{name: h}", "{}", 1))
	check.Lacks(t, out, "evaluating rule")
}

func TestAValueOfTheWrongType(t *testing.T) {
	const size = "spec.reservedMemory: Invalid value: should match"
	expectFaults(t, map[string]string{
		edited("replicas: 1", `replicas: "1"`): `spec.replicas: Invalid value: must be of type integer: "string". Check its quotes`,

		edited("replicas: 1", "replicas: 1.5"):   "spec.replicas: Invalid value: must be of type int32",
		edited("replicas: 1", "replicas: -1"):    "spec.replicas: Invalid value: -1: must be greater than or equal to 0",
		edited("name: workers", "name: 123"):     "document 2: metadata.name has a value of the wrong type",
		edited("name: s\n", "name: 123\n"):       "document 1: metadata.name has a value of the wrong type",
		edited("cluster: lab", "cluster: no"):    "cluster-api-cluster: Invalid value: must be of type string",
		edited("labels: *labels", "labels: [a]"): "spec.template.metadata.labels: Invalid value: must be of type object",
		edited("kind: MachineSet", "kind: 1"):    "document 2: it is not a Kubernetes object",
		edited("userData: |\n", "userData:\n"):   "text under stringData",
		edited("userData: |\n", "hunter2:\n"):    "text under stringData",

		edited("    spec:\n", "    spec:\n      taints: {key: a}\n"): "spec.template.spec.taints: Invalid value: must be of type array",
		edited("name: workers", "name: a\n  creationTimestamp: now"): "valid metadata",
		edited("name: workers", "name: a\n  labels: {a: b c}"):       "metadata.labels: Invalid value",

		hostYAML + "  unschedulable: 'true'":          "spec.unschedulable: Invalid value: must be of type boolean",
		hostYAML + "  maxMachines: '3'":               "spec.maxMachines: Invalid value: must be of type integer",
		hostYAML + "  reservedMemory: 2GB":            size,
		hostYAML + "  reservedMemory: 500m":           size,
		hostYAML + "  reservedMemory: '1e-999999999'": size,
		hostYAML + "  cpuOvercommitPercent: 400%":     "spec.cpuOvercommitPercent: Invalid value: must be of type integer",

		hostYAML + "  pciDevices: [{name: a, addresses: ['c1:00.0']}]": "such as 0000:01:00.0",
	})
}

func TestARuleThatOnlyTheCRDHas(t *testing.T) {
	expectFaults(t, map[string]string{
		strings.Replace(hostYAML, "name: h", "name: "+strings.Repeat("h", 64), 1): "use at most 63 characters",
	})
}

func TestFilesAndDirectoriesAreJudgedTogether(t *testing.T) {
	dir := t.TempDir()
	check.NoError(t, os.Mkdir(filepath.Join(dir, "below"), 0o700))
	for name, text := range map[string]string{
		"secret.yml": secretYAML, "notes.txt": "a: [", "below/host.yaml": hostYAML,
		"set.yaml": setYAML + "          cloudInit: {userDataSecret: s}\n",
	} {
		check.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	run := func(args ...string) string {
		code, out := runPlugin(t, "", append([]string{"check", "--offline"}, args...)...)
		check.True(t, code == 0, "%v ended with %d:\n%s", args, code, out)
		return out
	}
	check.Contains(t, run("-f", dir+"/set.yaml"), `Secret "s" is not in the file`)
	both := run("-f", dir+"/set.yaml", "-f", dir+"/secret.yml")
	check.Contains(t, both, "MachineSet/workers", "ok       secret")
	check.Equal(t, run("-f", dir), both)
	check.Contains(t, run("-R", "-f", dir), "MachineSet/workers", "LibvirtHost/h")
}

func TestEditorsChangesThatMakeNoDifference(t *testing.T) {
	code, want := checkManifest(t, workersYAML)
	check.Equal(t, code, 0)
	check.Lacks(t, want, "warning")
	bigEndian, err := textunicode.UTF16(textunicode.BigEndian, textunicode.UseBOM).NewEncoder().String(workersYAML)
	check.NoError(t, err)
	var set json.RawMessage
	check.NoError(t, yaml.Unmarshal([]byte(setYAML), &set))
	withTabs, err := json.MarshalIndent(set, "", "\t")
	check.NoError(t, err)
	for name, text := range map[string]string{
		"CRLF":                        edited("\n", "\r\n"),
		"CR in one document":          strings.ReplaceAll(setYAML, "\n", "\r"),
		"UTF-16":                      bigEndian,
		"joined files with BOMs":      "\ufeff" + secretYAML + "---\n\ufeff" + setYAML,
		"Latin-1 in a comment":        "# Gr\xf6\xdfe\n" + workersYAML,
		"quoted providerSpec numbers": edited("2048", `"2048"`, "Vcpu: 2", "Vcpu: '2'"),
		"decimal points":              edited("2048", "2048.0", "replicas: 1", "replicas: 1.0"),
		"trailing spaces":             edited("\n", "  \n"),
		"a tab after a colon":         edited("replicas: 1", "replicas:\t1"),
		"no last newline":             strings.TrimSpace(workersYAML),
		"document markers":            "--- # workers\n" + workersYAML + "...\n---\n",
		"prose in an annotation":      edited("name: workers", "name: workers\n  annotations: {note: “a\u00a0b”}"),
		"octal in another kind":       workersYAML + "---\nkind: Pod\nspec: {defaultMode: 0644}\n",
		"JSON with tabs":              string(withTabs),
		"a stream of JSON":            `{"kind": "ConfigMap"}` + "\n" + string(set),
	} {
		code, got := checkManifest(t, text)
		check.True(t, code == 0 && got == want, "%s: got the exit code %d and:\n%s", name, code, got)
	}
}

func TestEditorsChangesThatAreNamed(t *testing.T) {
	noBOM, err := textunicode.UTF16(textunicode.LittleEndian, textunicode.IgnoreBOM).NewEncoder().String(workersYAML)
	check.NoError(t, err)
	expectFaults(t, map[string]string{
		edited("\n", "\r"):           "end lines with LF or CRLF, not CR",
		"---\r" + edited("\n", "\r"): "end lines with LF or CRLF",
		noBOM:                        "not valid YAML or JSON in UTF-8",

		edited("  replicas", "\treplicas"):                     "(line 15: found character that cannot start any token). Look for a tab",
		edited("replicas: 1", "replicas:\u00a01"):              "a non-breaking space",
		edited("  name: workers", "\u00a0\u00a0name: workers"): `unknown field "\u00a0\u00a0name"`,
		edited("2048", "2048\u00a0"):                           "domainMemory has a curly quote or an invisible character",
		edited("domainVcpu", "\u200bdomainVcpu"):               `did you mean "domainVcpu"?`,
		edited("qemu:///system", "‘qemu:///system’"):           "uri has a curly quote",
		edited("kind: MachineSet", "kind: “MachineSet”"):       "its kind is unknown",
		edited("2048", "01024"):                                "domainMemory starts with 0",
		edited("2048", "{{ .Values.hunter2 }}"):                "an unfilled {{ template }}",
		edited("2048", "*hunter2"):                             "a value that needs quotes",
		secretYAML + setYAML:                                   "put --- between two objects",
		setYAML + "kind: ConfigMap\n":                          "put --- between two objects",
		`{"kind": "Machine", "spec": {}, "spec": {}}`:          `"spec" already defined`,
		edited("baseVolumeID: b}", "baseVolumeID: b"):          "line 27: did not find expected ',' or '}'",
		"```yaml\n" + setYAML + "```\n":                        "a Markdown fence",
		"  kind: ConfigMap\n" + setYAML:                        "it is not valid YAML",

		edited("Vcpu: 2\n", "Vcpu: 2\n          domainVcpu: 4\n"): `line 28: mapping key "domainVcpu" already defined at line 27`,
	})
	for _, name := range []string{"“default”", "gr\xf6\xdfe"} {
		_, out := checkManifest(t, edited("default", name))
		check.Contains(t, out, "poolName has a curly quote or an invisible character")
	}
}

func TestAnUnknownFieldSaysWhatApplyDoes(t *testing.T) {
	code, out := checkManifest(t, edited("replicas", "replica"))
	check.Equal(t, code, 0)
	check.Contains(t, out, `unknown field "spec.replica": correct its spelling or indentation, or kubectl apply will reject it`)
}

func TestExitCodesOfManifestCommands(t *testing.T) {
	for _, command := range []string{"check", "render"} {
		for _, text := range []string{"", "a: [", edited("replicas: 1", "replicas: one"), edited("Vcpu: 2", "Vcpu: 0")} {
			code, out := runPlugin(t, text, command, "-f", "-")
			check.True(t, code == 1, "%s ended with %d:\n%s", command, code, out)
		}
		code, _ := runPlugin(t, "", command, "-f", filepath.Join(t.TempDir(), "none.yaml"))
		check.Equal(t, code, 3)
	}
}

func FuzzManifest(f *testing.F) {
	sample, err := os.ReadFile("../../config/samples/static-addresses.yaml")
	check.NoError(f, err)
	for _, seed := range []string{
		workersYAML, hostYAML, string(sample), `[{"kind": "List", "items": [{"kind": "Machine"}]}]`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := read(text); err != nil {
			check.Lacks(t, err.Error(), "cannot unmarshal")
		} else {
			check.True(t, len(m.Items) > 0, "a manifest with no object was accepted")
		}
	})
}
