package clusterapi

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// generate returns a cluster's manifest from a shipped template, with small guests. addresses is for the flavors on a
// bridge.
func (w *world) generate(name, flavor, addresses string, workers int, variables ...string) string {
	w.T.Helper()
	manifest, err := clusterctl.GenerateCluster(w.Ctx, w.Cluster, w.Namespace, name, append([]string{
		"LIBVIRT_IMAGE_URL=" + image.URL + "/file", "LIBVIRT_IMAGE_SHA256=" + image.Image.SHA256,
		"LIBVIRT_POOL=" + rig.Lab, "LIBVIRT_DISK_SIZE=1Gi",
		"SSH_AUTHORIZED_KEY=" + rig.NewSSHKey().Public + " me: #1", "CONTROL_PLANE_MEMORY_MIB=160",
		"WORKER_MEMORY_MIB=128", "CONTROL_PLANE_VCPUS=1", "WORKER_VCPUS=1",
		"CONTROL_PLANE_ADDRESS_RANGE=" + addresses, "ADDRESS_RANGE=" + addresses, "GATEWAY=" + rig.LANGateway, "NAMESERVER=" + rig.LANGateway,
	}, variables...), "--flavor="+flavor, fmt.Sprint("--worker-machine-count=", workers))
	check.NoError(w.T, err)
	return manifest
}

// startWorkload runs a cluster's API server in place of its first control plane guest.
func (w *world) startWorkload(name string) *scene.Scene {
	w.T.Helper()
	w.awaitVM(name+"-control-plane", isReady)
	workload, err := w.management.StartWorkload(w.Ctx, client.ObjectKey{Namespace: w.Namespace, Name: name})
	check.NoError(w.T, err)
	w.T.Cleanup(workload.Stop)
	return scene.In(w.T, workload.Cluster, metav1.NamespaceDefault)
}

// register does for each running VM what its kubelet would under --cloud-provider=external: the Node has no providerID.
func (w *world) register(workload *scene.Scene) error {
	for _, m := range w.vms() {
		if !isReady(&m) {
			continue
		}
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: m.Name}, Status: corev1.NodeStatus{
			NodeInfo: corev1.NodeSystemInfo{SystemUUID: v1beta1.DomainUUID(m.Spec.ProviderID)},
			Conditions: []corev1.NodeCondition{
				{Type: corev1.NodeReady, Status: corev1.ConditionTrue},
				{Type: corev1.NodeMemoryPressure, Status: corev1.ConditionFalse},
				{Type: corev1.NodeDiskPressure, Status: corev1.ConditionFalse},
				{Type: corev1.NodePIDPressure, Status: corev1.ConditionFalse},
			},
		}}
		node.Spec.Taints = []corev1.Taint{{Key: uninitializedTaint, Value: "true", Effect: corev1.TaintEffectNoSchedule}}
		if err := workload.Cluster.Client.Create(w.Ctx, node); client.IgnoreAlreadyExists(err) != nil {
			return err
		}
	}
	return nil
}

const uninitializedTaint = "node.cloudprovider.kubernetes.io/uninitialized"

// awaitWorkers waits until there are exactly so many workers, all of which meet a goal, and every Machine has a Ready
// Node.
func (w *world) awaitWorkers(workload *scene.Scene, want int, meets goal) (workers []v1alpha1.LibvirtMachine) {
	w.T.Helper()
	w.until(func() error {
		machines := &clusterv1.MachineList{}
		err := cmp.Or(w.register(workload), w.Cluster.Client.List(w.Ctx, machines, client.InNamespace(w.Namespace)))
		if err != nil {
			return err
		}
		for _, m := range machines.Items {
			if m.Status.Phase != string(clusterv1.MachinePhaseRunning) ||
				!meta.IsStatusConditionTrue(m.Status.Conditions, clusterv1.MachineNodeReadyCondition) {
				return fmt.Errorf("Machine %s is %s", m.Name, m.Status.Phase)
			}
		}
		all := w.vms()
		workers = slices.DeleteFunc(slices.Clone(all), func(m v1alpha1.LibvirtMachine) bool {
			return clusterapi.IsControlPlane(&m)
		})
		if len(workers) != want || len(all) != len(machines.Items) ||
			slices.ContainsFunc(workers, func(m v1alpha1.LibvirtMachine) bool { return !meets(&m) }) {
			return fmt.Errorf("there are %d workers, and not %d that meet the goal", len(workers), want)
		}
		return nil
	})
	return workers
}

func spreadOf(vms []v1alpha1.LibvirtMachine) map[string]int {
	spread := map[string]int{}
	for _, m := range vms {
		spread[m.Status.Host.Name]++
	}
	return spread
}
