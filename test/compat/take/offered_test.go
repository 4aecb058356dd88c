package take

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

var plugin = surface.Program{Path: rig.Path("bin", "kubectl-libvirt")}

func TestLists(t *testing.T) {
	crds := surface.CRDFields(t)
	for name, list := range map[string][]string{
		"manager-flags":   surface.ManagerFlags(t, surface.Program{Path: rig.Path("bin", "machine-controller-manager")}),
		"plugin-flags":    surface.PluginFlags(t, plugin),
		"provider-fields": surface.ProviderFields(),
		"crd-fields":      crds.Accepted,
		"crd-required":    crds.Required,
		"installation":    surface.Installation(t),
	} {
		write(t, "offered/"+name+".txt", sortedLines(list))
	}
}

// saveManifest writes a manifest that the release accepts.
func saveManifest(t *testing.T, name, text string) {
	t.Helper()
	result := plugin.Run(t, text, "check", "--offline", "-f", "-")
	check.True(t, result.Code == 0, "the release refuses %s: %+v", name, result)
	write(t, "offered/manifests/"+name+".yaml", text)
}

var exampleChecksum = strings.Repeat("0123456789abcdef", 8)

// examplePublicKey has a key of zeros.
const examplePublicKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"

func TestDocumentedManifests(t *testing.T) {
	fill := strings.NewReplacer("sha512: CHECKSUM", "sha512: "+exampleChecksum, "SSH_PUBLIC_KEY", examplePublicKey)
	files, err := filepath.Glob(rig.Path("config", "samples", "*.yaml"))
	check.NoError(t, err)
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".yaml")
		text := fill.Replace(surface.ReadFile(t, file))
		// check has nothing to say about Machine API's own kinds.
		if strings.Contains(text, "Libvirt") {
			saveManifest(t, "sample-"+name, text)
		}
	}

	wholeObject := regexp.MustCompile("(?s)```yaml\n(apiVersion: .*?)```")
	pages, err := filepath.Glob(rig.Path("docs", "*.md"))
	check.NoError(t, err)
	// Earlier releases have their pages at the top of docs, and later ones in its folders.
	inFolders, err := filepath.Glob(rig.Path("docs", "*", "*.md"))
	check.NoError(t, err)
	for _, page := range append(pages, inFolders...) {
		for i, m := range wholeObject.FindAllStringSubmatch(surface.ReadFile(t, page), -1) {
			saveManifest(t, fmt.Sprintf("docs-%s-%d", strings.TrimSuffix(filepath.Base(page), ".md"), i+1), m[1])
		}
	}
}

// saveTemplates writes what clusterctl makes of each cluster template.
func (w *world) saveTemplates() {
	w.T.Helper()
	clusterctl, err := rig.NewClusterctl(w.Ctx, filepath.Join(dir, "clusterctl"))
	check.NoError(w.T, err)
	variables := []string{
		"LIBVIRT_IMAGE_URL=https://images.example/node.qcow2", "LIBVIRT_IMAGE_SHA256=" + exampleChecksum[:64],
		"SSH_AUTHORIZED_KEY=" + examplePublicKey, "GATEWAY=192.0.2.1", "NAMESERVER=192.0.2.53",
		"CONTROL_PLANE_ADDRESS_RANGE=192.0.2.10-192.0.2.19/24", "ADDRESS_RANGE=192.0.2.100-192.0.2.149/24",
	}
	for name, flavor := range map[string]string{
		"default": "", "nat": "nat", "static": "static", "k3s": "k3s", "topology": "topology",
	} {
		manifest, err := clusterctl.GenerateCluster(w.Ctx, w.Cluster, "default", "lab", variables, "--flavor="+flavor)
		check.NoError(w.T, err)
		saveManifest(w.T, "template-"+name, manifest)
	}
}
