//go:build slow

package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

var chartDir = rig.Path("charts", "machine-api-provider-libvirt")

// runTool keeps a program away from the user's own settings.
func runTool(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := rig.Output(t.Context(), "", "env",
		append([]string{"-u", "KUBECONFIG", "HOME=" + t.TempDir(), rig.Path("bin", "kubernetes", program)}, args...)...)
	check.True(t, err == nil, "%v\n%s", err, out)
	return out
}

// buildDist returns a directory with the files of a release.
func buildDist(t *testing.T) string {
	t.Helper()
	dist := t.TempDir()
	_, err := rig.Output(t.Context(), "", "env", "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH,
		rig.Path("hack", "dist.sh"), "v1.2.3", "registry.example/manager:v1.2.3", "https://git.example/project", dist)
	check.NoError(t, err)
	return dist
}

// objectsIn returns a stream's objects in a form that does not depend on the tool that wrote them.
func objectsIn(t *testing.T, stream string) (objects []string) {
	t.Helper()
	for document := range strings.SplitSeq(strings.TrimPrefix(stream, "---\n"), "\n---\n") {
		var object unstructured.Unstructured
		check.NoError(t, yaml.Unmarshal([]byte(document), &object))
		annotations := object.GetAnnotations()
		delete(annotations, "helm.sh/resource-policy")
		if len(annotations) == 0 {
			annotations = nil
		}
		object.SetAnnotations(annotations)
		// kustomize does not know that these kinds have no namespace.
		if strings.HasPrefix(object.GetKind(), "ValidatingAdmissionPolicy") {
			object.SetNamespace("")
		}
		// The chart finds its namespace by name, and the manifests by a label.
		if object.GetKind() == "ValidatingAdmissionPolicy" && object.GetName() == rig.Account {
			unstructured.RemoveNestedField(object.Object, "spec", "matchConditions")
			unstructured.RemoveNestedField(object.Object, "spec", "matchConstraints", "objectSelector")
		}
		text, err := yaml.Marshal(object.Object)
		check.NoError(t, err)
		// Helm makes the namespace itself.
		if object.GetKind() != "Namespace" {
			objects = append(objects, string(text))
		}
	}
	slices.Sort(objects)
	return objects
}

func TestSlowTheChartEqualsTheManifests(t *testing.T) {
	dist := buildDist(t)
	chart := filepath.Join(dist, "machine-api-provider-libvirt-1.2.3.tgz")
	runTool(t, "helm", "lint", "--strict", chart, chartDir)
	template := func(chart string, args ...string) string {
		return runTool(t, "helm", append([]string{"template", "--namespace", rig.HomeNamespace, "--kube-version", "1.34.0", chart}, args...)...)
	}
	for file, values := range map[string]string{
		"install.yaml": "replicas=2", "install-joining.yaml": "bootstrapTokens=true,approveKubeletServing=true",
	} {
		manifest, err := os.ReadFile(filepath.Join(dist, file))
		check.NoError(t, err)
		check.Equal(t, objectsIn(t, template(chart, "--set", values)), objectsIn(t, string(manifest)))
	}
	check.Equal(t, objectsIn(t, template(chartDir, "--set", "standalone=false")),
		objectsIn(t, runTool(t, "kubectl", "kustomize", rig.Path("config", "default"))))

	// kustomize reads only relative paths.
	overlay := t.TempDir()
	config, err := filepath.Rel(overlay, rig.Path("config"))
	check.NoError(t, err)
	check.NoError(t, os.WriteFile(filepath.Join(overlay, "kustomization.yaml"), fmt.Appendf(nil,
		"{namespace: machine-api, resources: [%[1]s/standalone], components: [%[1]s/components/cluster-api, "+
			"%[1]s/components/webhook, %[1]s/components/cert-manager, %[1]s/components/monitoring]}", config), 0o600))
	check.Equal(t, objectsIn(t, template(chartDir, "--set", "clusterAPI=true,webhook=true,monitoring=true")),
		objectsIn(t, runTool(t, "kubectl", "kustomize", overlay)))

	other := template(chart, "--namespace", "elsewhere", "--set",
		"webhook=true,monitoring=true", "--set",
		"bootstrapTokens=true,machineAPICRDs=false,extraArgs={--v=2},nodeSelector.a=b,resources.limits.memory=1Gi")
	check.Contains(t, other, "namespace: kube-system", "- --v=2", "a: b", "memory: 1Gi")
	check.Lacks(t, other, "namespace: machine-api", "machine-api.svc", "name: machines.machine.openshift.io")
}

func TestSlowEveryWayInstallsTheSameCSIDriver(t *testing.T) {
	dist := buildDist(t)
	var manifests []string
	for _, file := range []string{"install.yaml", "install-csi.yaml"} {
		manifest, err := os.ReadFile(filepath.Join(dist, file))
		check.NoError(t, err)
		manifests = append(manifests, string(manifest))
	}
	chart := func(chart, namespace string) string {
		return runTool(t, "helm", "template", "--namespace", namespace, "--kube-version", "1.34.0", chart, "--set", "csi.enabled=true")
	}
	check.Equal(t, objectsIn(t, chart(filepath.Join(dist, "machine-api-provider-libvirt-1.2.3.tgz"), rig.HomeNamespace)),
		objectsIn(t, strings.Join(manifests, "\n---\n")))

	overlay := t.TempDir()
	config, err := filepath.Rel(overlay, rig.Path("config"))
	check.NoError(t, err)
	check.NoError(t, os.WriteFile(filepath.Join(overlay, "kustomization.yaml"),
		fmt.Appendf(nil, "{resources: [%[1]s/standalone], components: [%[1]s/components/csi]}", config), 0o600))
	check.Equal(t, objectsIn(t, chart(chartDir, rig.HomeNamespace)),
		objectsIn(t, runTool(t, "kubectl", "kustomize", overlay)))
	check.Lacks(t, chart(chartDir, "elsewhere"), "namespace: machine-api")
}

func TestSlowTheKrewManifestNamesTheArchive(t *testing.T) {
	dist := buildDist(t)
	text, err := os.ReadFile(filepath.Join(dist, "libvirt.yaml"))
	check.NoError(t, err)
	var plugin struct {
		Spec struct {
			Version   string
			Platforms []struct{ URI, SHA256, Bin string }
		}
	}
	check.NoError(t, yaml.Unmarshal(text, &plugin))
	check.Lacks(t, string(text), "@")
	check.Equal(t, plugin.Spec.Version, "v1.2.3")
	platform := plugin.Spec.Platforms[0]
	archive := filepath.Join(dist,
		strings.TrimPrefix(platform.URI, "https://git.example/project/releases/download/v1.2.3/"))
	content, err := os.ReadFile(archive)
	check.NoError(t, err)
	check.Equal(t, fmt.Sprintf("%x", sha256.Sum256(content)), platform.SHA256)
	_, err = rig.Output(t.Context(), "", "tar", "-tf", archive, platform.Bin, "LICENSE")
	check.NoError(t, err)
}

func TestSlowTheWorkflowsPassActionlint(t *testing.T) {
	files, err := filepath.Glob(rig.Path(".github", "workflows", "*.yaml"))
	check.NoError(t, err)
	check.True(t, len(files) > 0, "there is no workflow")
	runTool(t, "actionlint", files...)
}
