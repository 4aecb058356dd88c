package surface

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

var (
	chartValue       = regexp.MustCompile(`(?m)^\w+:.*`)
	templateVariable = regexp.MustCompile(`\$\{([A-Z_]+)[:=}]`)
)

// Installation lists the kustomizations, the rights of the shipped roles, the chart's values, and the flavors and
// variables of the cluster templates.
func Installation(t *testing.T) (list []string) {
	t.Helper()
	for file, text := range yamlFiles(t, "config") {
		if path.Base(file) == "kustomization.yaml" {
			list = append(list, "kustomization config/"+path.Dir(file))
		}
		for _, document := range Documents(text) {
			list = append(list, rights(t, document)...)
		}
	}
	for file, text := range yamlFiles(t, "templates") {
		list = append(list, "flavor "+path.Dir(file))
		for _, m := range templateVariable.FindAllStringSubmatch(text, -1) {
			list = append(list, "template variable "+m[1])
		}
	}
	for _, value := range chartValue.FindAllString(ReadFile(t, rig.Path("charts", rig.Account, "values.yaml")), -1) {
		list = append(list, "chart value "+value)
	}
	return list
}

// Documents splits YAML into its documents.
func Documents(text string) []string { return strings.Split(text, "\n---\n") }

// yamlFiles returns the texts of the YAML files under a directory of the checkout, by their paths in it.
func yamlFiles(t *testing.T, dir string) map[string]string {
	t.Helper()
	texts := map[string]string{}
	check.NoError(t, fs.WalkDir(os.DirFS(rig.Path(dir)), ".", func(file string, _ fs.DirEntry, err error) error {
		if err == nil && path.Ext(file) == ".yaml" {
			texts[file] = ReadFile(t, rig.Path(dir, file))
		}
		return err
	}))
	return texts
}

// rights lists what a Role or a ClusterRole allows. Any other document has none.
func rights(t *testing.T, document string) (list []string) {
	t.Helper()
	if !regexp.MustCompile(`(?m)^kind: (Cluster)?Role$`).MatchString(document) {
		return nil
	}
	var role rbacv1.ClusterRole
	check.NoError(t, yaml.Unmarshal([]byte(document), &role))
	for _, rule := range role.Rules {
		for _, resource := range rule.Resources {
			for _, verb := range rule.Verbs {
				right := fmt.Sprintf("%s %s may %s %s", role.Kind, role.Name, verb, resource)
				if len(rule.ResourceNames) > 0 {
					right += " by name"
				}
				list = append(list, right)
			}
		}
	}
	return list
}
