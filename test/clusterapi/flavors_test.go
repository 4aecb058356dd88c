package clusterapi

import (
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// Neither provider runs here, and their CRDs are stand-ins. So this shows that Cluster API and the manager do their
// part with these templates, and not that the other providers accept them.
func TestTheTemplatesForTalosAndKamaji(t *testing.T) {
	w := newWorld(t)
	host := w.addHosts("a")["a"]
	w.addKind(planesGroup, "v1alpha3", "TalosControlPlane")
	w.addKind("bootstrap.cluster.x-k8s.io", "v1alpha3", "TalosConfigTemplate")
	w.addKind(planesGroup, "v1alpha2", "KamajiControlPlane")
	talos := w.generate("talos", "talos", "", 0, "CONTROL_PLANE_ENDPOINT_IP=10.68.6.9", "TALOS_VERSION=v1.11")
	kamaji := w.generate("kamaji", "kamaji", "", 1)
	// A hosted control plane needs no address from this network.
	w.virsh(host, "net-destroy", "default")
	check.Contains(t, w.plugin(0, kamaji, "check", "-f", "-"), `KamajiControlPlane "kamaji-control-plane" supplies it`)
	w.virsh(host, "net-start", "default")
	foreign := strings.ReplaceAll(w.generate("other", "static", "10.68.6.20-10.68.6.29/24", 0),
		"  kind: LibvirtMachineTemplate", "  kind: OtherMachineTemplate")
	check.Contains(t, w.plugin(1, foreign, "check", "-f", "-"), "names no LibvirtMachineTemplate")
	for _, manifest := range []string{talos, kamaji} {
		check.Lacks(t, w.plugin(0, manifest, "check", "-f", "-", "--offline"), "warning")
		w.Kubectl(manifest, "apply", "-f", "-")
	}

	w.await("cluster/talos", endpointPath, "10.68.6.9:6443")
	w.await("cluster/talos", "{.status.failureDomains}", `[{"controlPlane":true,"name":"a"}]`)
	patch, err := yaml.YAMLToJSON([]byte(w.Kubectl("", "get", "taloscontrolplane/talos-control-plane",
		"-o", "jsonpath={.spec.controlPlaneConfig.controlplane.strategicPatches[1]}")))
	check.NoError(t, err)
	check.Contains(t, string(patch), `{"machine":{"network":{"interfaces":[`, `"vip":{"ip":"10.68.6.9"}`)

	w.awaitCluster("kamaji", "Ready", "KamajiControlPlane \"kamaji-control-plane\" to supply the endpoint")
	// Kamaji's provider does this, and then waits for the Cluster to have the endpoint.
	w.patch("kamajicontrolplane/kamaji-control-plane",
		`{"spec":{"controlPlaneEndpoint":{"host":"10.68.6.8","port":6443}}}`)
	w.await("cluster/kamaji", endpointPath, "10.68.6.8:6443")
	// Cluster API creates no worker until the control plane reports its version.
	version := w.Kubectl("", "get", "kamajicontrolplane/kamaji-control-plane", "-o", "jsonpath={.spec.version}")
	w.patch("kamajicontrolplane/kamaji-control-plane", `{"status":{"version":"`+version+`"}}`)
	w.awaitVM("kamaji-workers", waits(problem.WaitingForBootstrapData))
	w.Kubectl("", "delete", "clusters", "--all", "--timeout=170s")
}

func TestEachTemplateWithABridgeTakesAVLAN(t *testing.T) {
	w := newWorld(t)
	for flavor, nics := range map[string]int{"": 2, "static": 2, "k3s": 2, "talos": 2, "kamaji": 1, "topology": 1} {
		manifest := w.generate("lab", flavor, "192.0.2.40/24", 1,
			"LIBVIRT_VLAN=7", "CONTROL_PLANE_ENDPOINT_IP=192.0.2.40", "TALOS_VERSION=v1.11")
		check.Equal(t, strings.Count(manifest, " vlan: 7\n"), nics)
		for document := range strings.SplitSeq(manifest, "\n---\n") {
			if strings.Contains(document, "\nkind: LibvirtMachineTemplate\n") && flavor != "topology" {
				check.Equal(t, w.Kubectl(document, "create", "--dry-run=server", "-f", "-",
					"-o", "jsonpath={.spec.template.spec.networkInterfaces[0].vlan}"), "7")
			}
		}
	}
}
