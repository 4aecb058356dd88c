// Package internal holds only the test of its packages' order.
package internal

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// layers lists the packages from the top down. Each may import only those after it. An entry also stands for the
// packages below its directory that are not listed themselves.
var layers = []string{
	"manager", "plugin", "csi", "controller", "machineapi", "clusterapi", "standby", "machine",
	"replacement", "node", "ipam", "engine", "fleet", "maintenance", "placement", "address/endpoint",
	"vm", "volume", "address", "image", "storage", "ownership", "hosts", "hypervisor/contract", "render", "bootdata",
	"hypervisor/libvirt", "fence", "metrics", "hypervisor", "kube", "problem", "version", "iprange",
	"volumeid",
}

const prefix = "github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/"

// layerOf returns the position of a package's nearest entry, or -1.
func layerOf(dir string) int {
	for ; dir != "."; dir = path.Dir(dir) {
		if i := slices.Index(layers, dir); i >= 0 {
			return i
		}
	}
	return -1
}

func TestImportsGoDownTheLayers(t *testing.T) {
	err := filepath.WalkDir(".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		own := layerOf(path.Dir(file))
		if own < 0 {
			t.Errorf("%s is in no layer", file)
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range parsed.Imports {
			imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), prefix)
			if isOurs && layerOf(imported) < own {
				t.Errorf("%s imports %s, which is above it", file, imported)
			}
		}
		return nil
	})
	check.NoError(t, err)
}
