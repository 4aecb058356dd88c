package take

import (
	"encoding/base64"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// write saves a sample, unless something of this machine is left in it.
func write(t *testing.T, name, text string) {
	t.Helper()
	check.Lacks(t, text, dir, rig.Path(), "PRIVATE KEY")
	file := filepath.Join(*out, name)
	check.NoError(t, os.MkdirAll(filepath.Dir(file), 0o755))
	check.NoError(t, os.WriteFile(file, []byte(strings.TrimSpace(text)+"\n"), 0o644))
}

func sortedLines(list []string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(list))), "\n")
}

func (w *world) write(name, text string) {
	w.T.Helper()
	write(w.T, name, strings.NewReplacer(w.placeholders...).Replace(text))
}

// save writes the hosts, the objects that every scene has, and those of more kinds.
func (w *world) save(kinds ...string) {
	w.T.Helper()
	kinds = append(kinds, "machines.machine.openshift.io",
		"machinesets.machine.openshift.io", "libvirthosts", "nodes", "secrets")
	w.saveObjects(w.objects(strings.Join(kinds, ",")))
	for name, host := range w.hosts {
		w.saveHost(path.Join("stored", w.name, "hosts", name), host)
	}
}

// objects returns what kubectl get lists.
func (w *world) objects(args ...string) []unstructured.Unstructured {
	w.T.Helper()
	list := &unstructured.UnstructuredList{}
	text := w.Kubectl("", append([]string{"get", "-o", "json"}, args...)...)
	check.NoError(w.T, list.UnmarshalJSON([]byte(text)))
	return list.Items
}

func (w *world) saveObjects(objects []unstructured.Unstructured) {
	w.T.Helper()
	for _, obj := range objects {
		if obj.GetKind() == "Secret" {
			w.removeSecrets(&obj)
		}
		text, err := yaml.Marshal(obj.Object)
		check.NoError(w.T, err)
		w.write(path.Join("stored", w.name, "objects", strings.ToLower(obj.GetKind()), obj.GetName()+".yaml"), string(text))
	}
}

// removeSecrets writes a Secret's data as text, with stand-ins for its keys and tokens.
func (w *world) removeSecrets(secret *unstructured.Unstructured) {
	w.T.Helper()
	data, _, err := unstructured.NestedStringMap(secret.Object, "data")
	check.NoError(w.T, err)
	for key, encoded := range data {
		value, err := base64.StdEncoding.DecodeString(encoded)
		check.NoError(w.T, err)
		switch key {
		case "token-secret", corev1.SSHAuthPrivateKey, v1beta1.KnownHostsKey:
			data[key] = "0000000000000000"
		default:
			data[key] = string(value)
		}
	}
	delete(secret.Object, "data")
	check.NoError(w.T, unstructured.SetNestedStringMap(secret.Object, data, "stringData"))
}

// ofThisMachine matches a volume's owner and times.
var ofThisMachine = regexp.MustCompile(`(?s) *<(permissions|timestamps)>.*?</(permissions|timestamps)>\n`)

func (w *world) saveHost(to string, host *rig.Host) {
	w.T.Helper()
	for _, name := range strings.Fields(w.virsh(host, "list", "--all", "--name")) {
		w.write(path.Join(to, "domains", name+".xml"), w.virsh(host, "dumpxml", name))
	}
	w.write(path.Join(to, "network.xml"), w.virsh(host, "net-dumpxml", rig.Lab))
	volumes := []string{"<volumes>"}
	for _, pool := range strings.Fields(w.virsh(host, "pool-list", "--name")) {
		w.virsh(host, "pool-refresh", pool)
		for row := range strings.Lines(w.virsh(host, "vol-list", pool)) {
			text := w.virsh(host, "vol-dumpxml", "--pool", pool, strings.Fields(row)[0])
			volumes = append(volumes, ofThisMachine.ReplaceAllString(text, ""))
		}
	}
	w.write(path.Join(to, "volumes.xml"), strings.Join(append(volumes, "</volumes>"), "\n"))
}

// saveCommands runs commands of the plugin in turn, and writes how each ended. Those that read a manifest get this one.
func (w *world) saveCommands(manifest string, lines ...string) {
	w.T.Helper()
	var commands []surface.Command
	for _, line := range lines {
		command := surface.Command{Args: append(strings.Fields(line), "-n", w.Namespace)}
		if slices.Contains(command.Args, "-f") {
			command.Stdin = manifest
		}
		commands = append(commands, command.Run(w.T, w.plugin()))
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	check.NoError(w.T, encoder.Encode(commands))
	w.write(path.Join("offered", "commands", w.name+".json"), text.String())
}
