package clusterapi

import (
	"fmt"
	"strings"
	"testing"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/autoscaler"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// metalLBStandIn has MetalLB's namespace and the names of its two kinds, with no schema and no controller.
func metalLBStandIn() string {
	manifest := "{apiVersion: v1, kind: Namespace, metadata: {name: metallb-system}}\n"
	for _, kind := range []string{"IPAddressPool", "L2Advertisement"} {
		manifest += fmt.Sprintf(`---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[2]ss.metallb.io}
spec:
  group: metallb.io
  scope: Namespaced
  names: {kind: %[1]s, plural: %[2]ss}
  versions:
    - name: v1beta1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
`, kind, strings.ToLower(kind))
	}
	return "---\n" + manifest
}

func TestAClusterKeepsABlockForItsServices(t *testing.T) {
	w := newWorld(t)
	w.addHosts("a")
	const addresses, block = "192.0.2.200-192.0.2.209/24", "{.spec.loadBalancer.block}"
	manifest := strings.Replace(w.generate("shop", "static", addresses, 0), "size: 0", "size: 4", 1)
	check.Contains(t, w.plugin(1, strings.Replace(manifest, "size: 4", "size: 10", 1), "check", "-f", "-"),
		"no 10 consecutive addresses")
	w.Kubectl(manifest, "apply", "-f", "-")
	w.await("libvirtcluster/shop", block, "192.0.2.201-192.0.2.204")
	check.Equal(t, ipOf(w.awaitVM("shop", isReady)), "192.0.2.205")
	// As from Git, the manifest has no block.
	w.Kubectl(manifest, "apply", "-f", "-")
	_, err := w.Cluster.Kubectl(w.Ctx, "", "-n", w.Namespace, "patch", "libvirtcluster/shop", "--type=merge",
		"-p", `{"spec":{"loadBalancer":{"size":2}}}`)
	check.ErrorSays(t, err, "cannot change")

	second := v1alpha1.LibvirtClusterSpec{
		ControlPlaneAddress: v1alpha1.AddressSource{AddressRange: addresses}, LoadBalancer: v1alpha1.LoadBalancer{Size: 4},
	}
	w.addCluster("second", second)
	w.await("libvirtcluster/second", `{.status.conditions[?(@.type=="Ready")].reason}`, "AddressUnavailable")

	workload := w.startWorkload("shop")
	_, err = workload.Cluster.Kubectl(w.Ctx, metalLBStandIn(), "apply", "-f", "-")
	check.NoError(t, err)
	w.until(func() error {
		got, err := workload.Cluster.Kubectl(w.Ctx, "", "-n", "metallb-system", "get", "ipaddresspool/libvirt",
			"l2advertisement/libvirt", "-o", "jsonpath={.items[*].spec}")
		if err == nil {
			check.Equal(t, got, `{"addresses":["192.0.2.201-192.0.2.204"]} {"ipAddressPools":["libvirt"]}`)
		}
		return err
	})

	w.deleteCluster("shop")
	w.await("libvirtcluster/second", "{.status.initialization.provisioned}", "true")
	w.deleteCluster("second")
}

func TestAnAutoscaledDeploymentNamesItsNodesLabels(t *testing.T) {
	w := newWorld(t)
	w.AddHost("a", newHost(t).URI(), scene.InZone("rack-1"))
	w.Kubectl(w.generate("scaled", "static", "192.0.2.210-192.0.2.219/24", 0), "apply", "-f", "-")
	w.Kubectl("", "annotate", "machinedeployment/scaled-workers", autoscaler.LabelsKey+"=tier=1",
		clusterv1.AutoscalerMinSizeAnnotation+"=0", clusterv1.AutoscalerMaxSizeAnnotation+"=3")
	w.await("machinedeployment/scaled-workers",
		`{.metadata.annotations.capacity\.cluster-autoscaler\.kubernetes\.io/labels}`,
		"tier=1,node.kubernetes.io/instance-type=1cpu-128mib,"+
			"topology.kubernetes.io/region=lab,topology.kubernetes.io/zone=rack-1")

	manifest, err := clusterctl.Run(w.Ctx, []string{"CLUSTER_NAME=scaled", "NAMESPACE=" + w.Namespace},
		"generate", "yaml", "--from", rig.Path("config", "autoscaler", "cluster-api.yaml"))
	check.NoError(t, err)
	w.Kubectl(manifest, "apply", "-f", "-")
	account := "--as=system:serviceaccount:" + w.Namespace + ":scaled-autoscaler"
	w.until(func() error {
		_, err := w.Cluster.Kubectl(w.Ctx, "", "-n", w.Namespace, account, "scale", "machinedeployment/scaled-workers", "--replicas=0")
		return err
	})
	check.Contains(t, w.Kubectl("", account, "get", "libvirtmachinetemplates"), "scaled-workers")
	w.deleteCluster("scaled")
}

func TestCheckKnowsTheAddressOfAHost(t *testing.T) {
	w := newWorld(t)
	w.addHosts("a")
	// The host's network has 192.168.122.1.
	manifest := w.generate("beside", "static", "192.168.122.1/24", 0)
	manifest = strings.ReplaceAll(manifest, "bridge: br0", "network: default")
	check.Contains(t, w.plugin(1, manifest, "check", "-f", "-"), "endpoint   no address is free in 192.168.122.1/24")
}
