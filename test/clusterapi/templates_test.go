package clusterapi

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestEachKubeadmTemplateGetsItsFirstVM(t *testing.T) {
	w := newWorld(t)
	hosts := w.addHosts("a", "b")
	clusters := map[string]struct{ flavor, addresses, endpoint string }{
		"bridge":   {"", "192.0.2.10-192.0.2.19/24", "192.0.2.10"},
		"static":   {"static", "192.0.2.20-192.0.2.29/24", "192.0.2.20"},
		"topology": {"topology", "192.0.2.30-192.0.2.39/24", "192.0.2.30"},
		"nat":      {flavor: "nat"},
	}
	for name, c := range clusters {
		manifest := w.generate(name, c.flavor, c.addresses, 1)
		check.Lacks(t, w.plugin(0, manifest, "check", "-f", "-", "--offline"), "warning")
		w.Kubectl(manifest, "apply", "-f", "-")
	}
	for name, c := range clusters {
		m := w.awaitVM(name, isReady)
		endpoint := w.Kubectl("", "get", "cluster", name, "-o", "jsonpath={.spec.controlPlaneEndpoint.host}")
		if c.flavor == "nat" {
			// Which address it is depends on the clusters of other tests.
			check.Contains(t, w.virsh(hosts[m.Status.Host.Name], "net-dumpxml", "--inactive", "default"), "ip='"+endpoint+"'")
		} else {
			check.Equal(t, endpoint, c.endpoint)
		}
		check.True(t, clusterapi.IsControlPlane(m), "%s is not the control plane's", m.Name)
		check.Equal(t, m.Status.Warnings, nil)
		check.Equal(t, []int64{m.Spec.DomainMemory, int64(len(m.Spec.SSHAuthorizedKeys))}, []int64{160, 1})
		w.await("machine.cluster.x-k8s.io/"+m.Name, "{.spec.providerID} {.spec.failureDomain}",
			m.Spec.ProviderID+" "+m.Status.Host.Name)
		secret := &corev1.Secret{}
		check.NoError(t, w.Cluster.Client.Get(w.Ctx, client.ObjectKeyFromObject(m), secret))
		check.Contains(t, string(secret.Data["value"]), "## template: jinja", "kubeadm init", "install-node failed",
			"'none' 'none' || exit 1", "ghcr.io/kube-vip/kube-vip:v")
		iso := w.bootData(hosts[m.Status.Host.Name], m.Name+"_cloud-init")
		check.True(t, strings.Contains(iso, string(secret.Data["value"])), "the bootstrap data of %s was changed", m.Name)
		check.True(t, strings.Contains(iso, "control-plane-endpoint-host: "+endpoint+"\ncontrol-plane-endpoint-port: 6443\n"),
			"%s is not told its endpoint", m.Name)
	}
	check.Equal(t, ipOf(w.awaitVM("static", isReady)), "192.0.2.21")
	check.Equal(t, w.awaitVM("nat", isReady).Status.Resources.Reservations[0].IP, "192.168.122.51")
	w.awaitVM("bridge-workers", waits(problem.WaitingForBootstrapData))
	w.await("libvirtmachinetemplate/bridge-workers", "{.status}",
		`{"capacity":{"cpu":"1","ephemeral-storage":"1Gi","memory":"128Mi"},`+
			`"nodeInfo":{"architecture":"amd64","operatingSystem":"linux"}}`)

	// A template cannot change, but a ClusterClass can try that in a dry run, and then makes a new one.
	_, err := w.Cluster.Kubectl(w.Ctx, "", "-n", w.Namespace, "patch", "libvirtmachinetemplate/bridge-workers",
		"--type=merge", "-p", `{"spec":{"template":{"spec":{"domainVcpu":2}}}}`)
	check.ErrorSays(t, err, "create a new template")
	w.Kubectl("", "patch", "cluster/topology", "--type=json", "-p",
		`[{"op":"replace","path":"/spec/topology/controlPlane/variables/overrides/0/value","value":176}]`)
	w.until(func() error {
		name := w.Kubectl("", "get", "kubeadmcontrolplanes", "-l", clusterv1.ClusterNameLabel+"=topology",
			"-o", "jsonpath={..infrastructureRef.name}")
		if memory, err := w.Cluster.Kubectl(w.Ctx, "", "-n", w.Namespace, "get", "libvirtmachinetemplate",
			name, "-o", "jsonpath={..domainMemory}"); memory != "176" {
			return fmt.Errorf("the control plane's template has %s MiB: %w", memory, err)
		}
		return nil
	})

	w.Kubectl("", "delete", "clusters", "--all", "--timeout=170s")
	check.Equal(t, w.Kubectl("", "get", "libvirtclusters,libvirtmachines", "-o", "name"), "")
}

// k3s's providers are not run, so this shows only that our own objects in its template are sound.
func TestCheckReadsTheTemplates(t *testing.T) {
	w := newWorld(t)
	w.addHosts("a")
	out := w.plugin(0, w.generate("k3s", "k3s", "192.0.2.40-192.0.2.44/24", 2), "check", "-f", "-")
	check.Contains(t, out, "LibvirtCluster/k3s", "ok       endpoint", "LibvirtMachineTemplate/k3s-workers on a", "ok       placement")
	check.Lacks(t, scene.WithoutKVMWarning(out), "warning")

	nat := w.generate("nat", "nat", "", 1)
	check.Contains(t, w.plugin(0, nat, "check", "-f", "-"), "ok       endpoint", "ok       addresses")
	check.Contains(t, w.plugin(0, nat, "render", "-f", "-"), "<name>nat-workers-xxxxx</name>")
	check.Contains(t, w.plugin(1, strings.ReplaceAll(nat, "network: default", "network: missing"), "check", "-f", "-"),
		`on a, there is no network "missing"`)
	// The endpoint and the control plane take two of the three addresses.
	check.Contains(t, w.plugin(1, w.generate("large", "static", "192.0.2.40-192.0.2.42/24", 4), "check", "-f", "-"), "1 of 4 can be placed")
}

func TestInitPrintsTheVariablesOfATemplate(t *testing.T) {
	w := newWorld(t)
	w.addHosts("a")
	keyFile := filepath.Join(t.TempDir(), "id.pub")
	check.NoError(t, os.WriteFile(keyFile, []byte(rig.NewSSHKey().Public+` "it's me"`), 0o600))
	initialize := func(code int, args ...string) string {
		return w.plugin(code, "", append([]string{
			"init", "a", "--cluster-api", "--ssh-key", keyFile,
			"--image-url", image.URL + "/file", "--image-sha256", image.Image.SHA256,
		}, args...)...)
	}
	check.Contains(t, initialize(3), "give one --address-range")
	const addresses = "192.0.2.220-192.0.2.229/24"
	for flavor, args := range map[string][]string{
		"nat":    {"--network", "default"},
		"":       {"--address-range", addresses, "--mirror", "http://mirror.example/k8s"},
		"static": {"--address-range", addresses, "--gateway", rig.LANGateway, "--nameserver", rig.LANGateway},
	} {
		environment, err := rig.Output(w.Ctx, initialize(0, args...)+"\nenv", "env", "-i", "sh")
		check.NoError(t, err)
		variables := strings.Split(environment, "\n")
		check.True(t, slices.Contains(variables, "LIBVIRT_FLAVOR="+flavor), "the flavor is not %q in %v", flavor, variables)
		manifest, err := clusterctl.GenerateCluster(w.Ctx, w.Cluster, w.Namespace, "lab", variables, "--flavor="+flavor)
		check.NoError(t, err)
		check.Equal(t, strings.Contains(manifest, "http://mirror.example/k8s"), flavor == "")
		check.Contains(t, w.plugin(0, manifest, "check", "-f", "-"), "ok       endpoint", "ok       placement")
	}
}
