package plugin

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const clusterYAML = `apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata: {name: lab}
spec:
  controlPlaneAddress: {addressRange: 192.0.2.10-192.0.2.19/24}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata: {name: workers}
spec:
  template:
    spec:
      domainMemory: 2048
      domainVcpu: 2
      volume: {poolName: default, baseVolumeID: b}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: not-ours}
`

func TestCheckNamesTheMistakesInClusterAPIObjects(t *testing.T) {
	code, out := checkManifest(t, clusterYAML)
	check.Equal(t, code, 0)
	check.Contains(t, out, "LibvirtCluster/lab\n  ok", "LibvirtMachineTemplate/workers\n  ok")
	check.Lacks(t, out, "not-ours")
	for _, tc := range []struct {
		old, mistake, want string
		code               int
	}{
		{"2048", "2Gi", "spec.template.spec.domainMemory: Invalid value: must be of type integer", 1},
		{"2048", "2", "did you mean 2048?", 0},
		{"domainVcpu: 2", "domainVCPU: 2", "spec.template.spec.domainVcpu: Required value", 1},
		{"domainVcpu: 2", "domainVcpu: 2\n      uri: qemu:///system", `unknown field "spec.template.spec.uri"`, 0},
		{"19/24", "19", "spec.controlPlaneAddress.addressRange: Invalid value: must be a first and a last address", 1},
		{"19/24", "19/24, network: default", "give only one of", 1},
		{"v1alpha1", "v1beta1", "apiVersion must be infrastructure.cluster.x-k8s.io/v1alpha1", 1},
		{"kind: LibvirtCluster", "kind: LibVirtCluster", "its kind is unknown", 1},
	} {
		code, out := checkManifest(t, strings.Replace(clusterYAML, tc.old, tc.mistake, 1))
		check.Contains(t, out, tc.want)
		check.Equal(t, code, tc.code)
	}
}

// clusterOnRack returns a cluster whose hosts are those of the rack of its name.
func clusterOnRack(name string, replicas int) string {
	return fmt.Sprintf(`---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: %[1]s}
spec: {infrastructureRef: {kind: LibvirtCluster, name: %[1]s-hosts}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata: {name: %[1]s-hosts}
spec: {hostSelector: {matchLabels: {rack: %[1]s}}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: %[1]s}
spec:
  clusterName: %[1]s
  replicas: %[2]d
  template: {spec: {infrastructureRef: {kind: LibvirtMachineTemplate, name: %[1]s}}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata: {name: %[1]s}
spec: {template: {spec: {domainMemory: 2048, domainVcpu: 2, volume: {poolName: default, baseVolumeID: b}}}}
`, name, replicas)
}

func TestEachTemplateGetsItsOwnClustersHostsAndItsLastReplicas(t *testing.T) {
	m, err := read(clusterOnRack("one", 5) + clusterOnRack("two", 0) + clusterOnRack("one", 2))
	check.NoError(t, err)
	var got []string
	for _, it := range m.Items {
		if it.Spec != nil {
			got = append(got, fmt.Sprint(it.Name(), " ", it.Replicas, " ", metav1.FormatLabelSelector(it.Spec.HostSelector)))
		}
	}
	check.Equal(t, got, []string{"two 0 rack in (two)", "one 2 rack in (one)"})
}
