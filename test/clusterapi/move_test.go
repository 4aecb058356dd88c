package clusterapi

import (
	"errors"
	"regexp"
	"testing"

	"golang.org/x/crypto/ssh/knownhosts"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// addHostOverSSH adds a LibvirtHost that is no use without its Secret.
func (w *world) addHostOverSSH(name string) *rig.Host {
	w.T.Helper()
	host, hostKey, userKey := newHost(w.T), rig.NewSSHKey(), rig.NewSSHKey()
	check.NoError(w.T, host.StartSSH(w.Ctx, 22, hostKey, userKey, ""))
	relay, err := host.Forward(22)
	check.NoError(w.T, err)
	w.T.Cleanup(func() { check.NoError(w.T, relay.Close()) })
	address := relay.Addr().String()
	w.Add(&corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "login"},
		StringData: map[string]string{
			v1beta1.SSHKeyKey: userKey.Private, v1beta1.KnownHostsKey: knownhosts.Normalize(address) + " " + hostKey.Public,
		},
	})
	w.AddHost(name, "qemu+ssh://"+rig.SSHUser+"@"+address+"/system", func(h *v1beta1.LibvirtHost) { h.Spec.CredentialsSecret = "login" })
	return host
}

func (w *world) moveTo(target *world) {
	w.T.Helper()
	// clusterctl refuses a cluster whose status is not complete yet.
	w.await("cluster/moved", `{.status.conditions[?(@.type=="ControlPlaneInitialized")].status}`, "True")
	_, err := clusterctl.Run(w.Ctx, nil, "move", "--namespace="+w.Namespace,
		"--kubeconfig="+w.Cluster.Kubeconfig, "--to-kubeconfig="+target.Cluster.Kubeconfig)
	check.NoError(w.T, err)
	check.Equal(w.T, w.Kubectl("", "get", "clusters,libvirtclusters,libvirtmachines,libvirthosts,secrets", "-o", "name"),
		"")
}

func TestClusterctlMovesAClusterThereAndBack(t *testing.T) {
	t.Parallel()
	here := aloneWorld(t)
	there := besideWorld(t, here.Namespace)
	host := here.addHostOverSSH("hypervisor")
	// This keeps the source's manager connected to the host, and so looking for orphans there, after the move.
	worldIn(t, alone, uniqueName("bystander")).AddHost("hypervisor", host.URI())
	here.Kubectl(here.generate("moved", "nat", "", 1), "apply", "-f", "-")
	const block = "192.0.2.230-192.0.2.231"
	here.patch("libvirtcluster/moved", `{"spec":{"loadBalancer":{"size":2,"addressRange":"192.0.2.230-192.0.2.239/24"}}}`)
	workload := here.startWorkload("moved")
	worker := here.awaitWorkers(workload, 1, isReady)[0]
	endpoint := here.Kubectl("", "get", "libvirtcluster/moved", "-o", "jsonpath={.spec.controlPlaneEndpoint.host}")
	// A guest that was restarted would have another ID.
	running := here.virsh(host, "list")
	inventory, err := host.Inventory(here.Ctx)
	check.NoError(t, err)

	// With no manager in the target, the VMs go on naming LibvirtMachines that the source no longer has.
	here.moveTo(there)
	here.until(func() error {
		log := manager.Log()
		if !regexp.MustCompile(`may have been moved.*` + worker.Name + `|` + worker.Name + `.*may have been moved`).MatchString(log) {
			return errors.New("the source's manager has not considered the VM")
		}
		return nil
	})
	check.Contains(t, here.plugin(3, "", "orphans", "--prune", "--yes", "--skip-other-namespaces", "--uri", host.URI()),
		"kept", "may have been moved")
	// A new cluster of the same name is another cluster, and gets neither the VMs nor the address.
	here.AddHost("again", host.URI())
	here.addCluster("moved", onNetwork("default"))
	here.await("libvirtcluster/moved", "{.status.initialization.provisioned}", "true")
	check.Lacks(t, here.Kubectl("", "get", "libvirtcluster/moved", "-o", "jsonpath={.spec.controlPlaneEndpoint}"),
		`"`+endpoint+`"`)
	check.Contains(t, here.plugin(3, "", "orphans", "--prune", "--yes", "--skip-other-namespaces"), "kept", "may have been moved")
	here.deleteCluster("moved")
	here.Kubectl("", "delete", "libvirthost/again")

	there.Start()
	moved := there.awaitWorkers(workload, 1, isReady)[0]
	check.Lacks(t, here.virsh(host, "metadata", moved.Name, hypervisor.MetadataNamespace), "<holder")
	there.await("libvirtcluster/moved", "{.spec.loadBalancer.block}", block)
	check.True(t, moved.UID != worker.UID, "it has not moved")
	check.Equal(t, []string{
		moved.Spec.ProviderID, moved.Status.Host.Name, moved.Status.FailureDomain,
	}, []string{worker.Spec.ProviderID, "hypervisor", "hypervisor"})
	check.Equal(t, moved.Status.Resources.Volumes, worker.Status.Resources.Volumes)

	there.moveTo(here)
	here.awaitWorkers(workload, 1, isReady)
	here.await("libvirtcluster/moved",
		`{.spec.controlPlaneEndpoint.host} {.status.conditions[?(@.type=="Ready")].status}`, endpoint+" True")
	check.Equal(t, here.virsh(host, "list"), running)
	check.NoError(t, host.Differences(here.Ctx, inventory))
	// Nobody runs take-over, so this only ends if each manager has handed the VMs over.
	here.deleteCluster("moved")
}

// copyOf returns a LibvirtMachine as it arrives in the target of a move.
func copyOf(m *v1alpha1.LibvirtMachine, namespace string) *v1alpha1.LibvirtMachine {
	return &v1alpha1.LibvirtMachine{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: m.Name, Labels: m.Labels, Annotations: m.Annotations},
		Spec:       m.Spec,
	}
}

func TestAMovedVMKeepsItsAddressWhileItsHostCannotBeReached(t *testing.T) {
	w := newWorld(t)
	w.addHosts("a")
	inRange := withNIC(v1alpha1.NetworkInterface{Bridge: "br0", AddressRanges: []v1alpha1.AddressRange{"192.0.2.110-192.0.2.119/24"}})
	w.addBootstrapData("data", "", cloudConfig)
	w.addCluster("static", givenEndpoint("api.example"))
	w.addMachine("static", "first", "data", inRange)
	first := w.awaitVM("first", isReady)

	target := aloneWorld(t)
	target.addHosts("b")
	target.Add(copyOf(first, target.Namespace))
	target.addBootstrapData("data", "", cloudConfig)
	target.addCluster("static", givenEndpoint("api.example"))
	// The manager knows host a from the other namespace, so that VM must be gone for the annotation alone to count.
	w.deleteCluster("static")
	target.addMachine("static", "second", "data", inRange)
	check.Equal(t, []string{ipOf(first), ipOf(target.awaitVM("second", isReady))}, []string{"192.0.2.110", "192.0.2.111"})
	target.Kubectl("", "annotate", "libvirtmachine/first", v1beta1.ReleaseAnnotation+"=true")
	target.Kubectl("", "delete", "libvirtmachine/first", "--timeout=170s")
	target.deleteCluster("static")
}
