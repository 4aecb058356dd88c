package take

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const (
	clusterAPI     = "cluster.x-k8s.io/v1beta2"
	infrastructure = "infrastructure.cluster.x-k8s.io"
	fromPool       = "{group: ipam.cluster.x-k8s.io, resource: InClusterIPPool, name: lan}"
	smallVM        = "domainMemory: 128, domainVcpu: 1, volume: {poolName: lab, baseVolumeID: halt}"
	onLab          = "networkInterfaces: [{network: lab}]"
)

// TestClusterAPI leaves three clusters that Cluster API's real controllers have worked on.
func TestClusterAPI(t *testing.T) {
	t.Parallel()
	management, err := rig.StartManagement(t.Context(), filepath.Join(dir, "cluster-api"))
	check.NoError(t, err)
	t.Cleanup(management.Stop)
	check.NoError(t, management.InstallBesideMachineAPI(t.Context()))
	w := clusterAPIWorld(t, management, namespace)
	w.AddHost(rig.Lab, w.startHost(rig.Lab).URI())

	w.addCluster("reserved", "controlPlaneAddress: {network: lab}")
	w.addMachine("reserved", "by-dhcp", "networkInterfaces: [{network: lab, addresses: [192.168.126.0/24]}], disks: [{name: data, size: 1Mi}]")
	w.addMachine("reserved", "static", "networkInterfaces: [{bridge: br0, addressRanges: [192.0.2.100-192.0.2.109/24]}]")
	w.addMachine("reserved", "orphan", onLab)
	w.addCluster("claimed", "controlPlaneAddress: {addressFromPool: "+fromPool+"}")
	w.answerClaim("claimed-claim-0-0", "192.0.2.80")
	w.addMachine("claimed", "from-pool", "networkInterfaces: [{bridge: br0, addressesFromPools: ["+fromPool+"]}]")
	w.answerClaim("from-pool-claim-0-0", "192.0.2.81")
	w.addCluster("given", "controlPlaneEndpoint: {host: api.example}")
	w.addMachine("given", "copied", onLab)
	w.awaitVMs(5)
	w.copyMachine(clusterAPIWorld(t, management, "restored"), "given", "copied")
	w.drainDeployment("given")
	w.Settle()

	w.Manager.Kill()
	w.Kubectl("", "patch", "libvirtmachine/orphan", "--type=merge", "-p", `{"metadata":{"finalizers":null}}`)
	w.Kubectl("", "delete", "machine.cluster.x-k8s.io/orphan")
	w.save("libvirtclusters", "libvirtmachines", "libvirtmachinetemplates",
		"ipaddressclaims", "ipaddresses.ipam.cluster.x-k8s.io", "clusters",
		"machines.cluster.x-k8s.io", "machinesets.cluster.x-k8s.io", "machinedeployments")
	w.saveCommands("", "status -o json", "explain static -o json", "orphans -o json")
	w.saveTemplates()
}

func clusterAPIWorld(t *testing.T, management *rig.Management, namespace string) *world {
	t.Helper()
	w := worldIn(t, management.Cluster, "cluster-api", namespace)
	w.Grant(rig.ClusterAPIRole)
	w.Start("--cluster-api")
	w.Kubectl("", "create", "secret", "generic", "bootstrap", "--from-literal=value=#cloud-config\nruncmd: ['true']\n")
	return w
}

// create creates an object whose spec is given as the inside of a YAML flow mapping.
func (w *world) create(apiVersion, kind, name, spec string) {
	w.T.Helper()
	text := fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %s}\nspec: {%s}\n", apiVersion, kind, name, spec)
	w.Kubectl(text, "create", "-f", "-")
}

func infrastructureRef(kind, name string) string {
	return fmt.Sprintf("infrastructureRef: {apiGroup: %s, kind: %s, name: %s}", infrastructure, kind, name)
}

// addCluster creates a Cluster with no control plane, whose Machines need no bootstrap provider.
func (w *world) addCluster(name, spec string) {
	w.T.Helper()
	w.create(v1alpha1.GroupVersion.String(), v1alpha1.ClusterKind, name, spec)
	w.create(clusterAPI, "Cluster", name, infrastructureRef(v1alpha1.ClusterKind, name))
}

func machineSpec(cluster, kind, name string) string {
	return "clusterName: " + cluster + ", version: v1.34.3, bootstrap: {dataSecretName: bootstrap}, " + infrastructureRef(kind, name)
}

func (w *world) addMachine(cluster, name, spec string) {
	w.T.Helper()
	w.create(v1alpha1.GroupVersion.String(), v1alpha1.MachineKind, name, smallVM+", "+spec)
	w.create(clusterAPI, "Machine", name, machineSpec(cluster, v1alpha1.MachineKind, name))
}

func (w *world) awaitVMs(count int) {
	w.T.Helper()
	w.Eventually(fmt.Sprint("there are not ", count, " ready LibvirtMachines"), func() bool {
		ready := w.Kubectl("", "get", "libvirtmachines", "-o",
			`jsonpath={.items[*].status.conditions[?(@.type=="Ready")].status}`)
		return strings.Count(ready, "True") == count
	})
}

// answerClaim does an IPAM provider's part.
func (w *world) answerClaim(name, address string) {
	w.T.Helper()
	w.awaitText("ipaddressclaims", name)
	w.create("ipam.cluster.x-k8s.io/v1beta2", "IPAddress", name, "address: "+address+", prefix: 24, claimRef: {name: "+name+"}, "+
		"poolRef: {apiGroup: ipam.cluster.x-k8s.io, kind: InClusterIPPool, name: lan}")
	w.Kubectl("", "patch", "ipaddressclaim", name, "--subresource=status", "--type=merge", "-p",
		fmt.Sprintf(`{"status":{"addressRef":{"name":%q}}}`, name))
}

// copyMachine restores a LibvirtMachine into another namespace, whose manager then holds the VM too.
func (w *world) copyMachine(target *world, cluster, name string) {
	w.T.Helper()
	host := w.hosts[rig.Lab]
	original := &v1alpha1.LibvirtMachine{}
	check.NoError(w.T, w.Cluster.Client.Get(w.Ctx, client.ObjectKey{Namespace: w.Namespace, Name: name}, original))
	target.AddHost(rig.Lab, host.URI())
	target.addCluster(cluster, "controlPlaneEndpoint: {host: api.example}")
	target.Add(&v1alpha1.LibvirtMachine{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: target.Namespace, Name: name, Labels: original.Labels, Annotations: original.Annotations,
		},
		Spec: original.Spec,
	})
	target.create(clusterAPI, "Machine", name, machineSpec(cluster, v1alpha1.MachineKind, name))
	w.awaitDomain(host, name, "<holder")
	target.awaitVMs(1)
	target.Manager.Kill()
}

// drainDeployment drains the host of a MachineDeployment's only Machine, which a hook keeps from going.
func (w *world) drainDeployment(cluster string) {
	w.T.Helper()
	w.AddHost("draining", w.startHost("draining").URI(), func(h *v1beta1.LibvirtHost) { h.Labels = map[string]string{"workers": "true"} })
	w.create(v1alpha1.GroupVersion.String(), "LibvirtMachineTemplate", "workers",
		"template: {spec: {"+smallVM+", "+onLab+`, hostSelector: {matchLabels: {workers: "true"}}}}`)
	w.create(clusterAPI, "MachineDeployment", "workers", "clusterName: "+cluster+", replicas: 1, selector: {}, "+
		"template: {spec: {"+machineSpec(cluster, "LibvirtMachineTemplate", "workers")+"}}")
	w.awaitVMs(6)
	w.Kubectl("", "annotate", "machines.cluster.x-k8s.io", "-l", "cluster.x-k8s.io/deployment-name=workers",
		"pre-terminate.delete.hook.machine.cluster.x-k8s.io/hold=samples")
	w.Kubectl("", "label", "libvirthost/lab", "workers=true")
	w.command("host drain draining --yes --wait=false")
	w.awaitText("machines.cluster.x-k8s.io", "libvirt-drain")
	w.awaitVMs(7)
}
