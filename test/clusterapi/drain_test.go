package clusterapi

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/leftovers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// withExternalEtcd changes a cluster's manifest so that its control plane can be replaced here. KubeadmControlPlane
// would otherwise wait for an etcd member on each Node. Nothing connects to the address.
func (w *world) withExternalEtcd(cluster, manifest string) string {
	w.T.Helper()
	ca := rig.NewCA()
	for purpose, c := range map[string]*rig.Certificate{"etcd": ca, "apiserver-etcd-client": ca.Issue()} {
		w.Add(&corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{
				Namespace: w.Namespace,
				Name:      cluster + "-" + purpose,
				Labels:    map[string]string{clusterv1.ClusterNameLabel: cluster},
			},
			StringData: map[string]string{corev1.TLSCertKey: c.Cert, corev1.TLSPrivateKeyKey: c.Key},
		})
	}
	const at = "  kubeadmConfigSpec:\n"
	check.Contains(w.T, manifest, at)
	return strings.Replace(manifest, at,
		at+"    clusterConfiguration: {etcd: {external: {endpoints: ['https://127.0.0.1:1'], caFile: /ca, certFile: /cert, keyFile: /key}}}\n", 1)
}

// joinControlPlane does for each control plane Node what kubeadm would: it gets the role, and its static pods.
func (w *world) joinControlPlane(workload *scene.Scene) error {
	c, errs := workload.Cluster.Client, []error{}
	for _, m := range w.vms() {
		node := &corev1.Node{}
		const role = "node-role.kubernetes.io/control-plane"
		if !clusterapi.IsControlPlane(&m) || c.Get(w.Ctx, client.ObjectKey{Name: m.Name}, node) != nil ||
			metav1.HasLabel(node.ObjectMeta, role) {
			continue
		}
		for _, component := range []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler"} {
			pod := &corev1.Pod{
				ObjectMeta: metav1.ObjectMeta{
					Namespace:   metav1.NamespaceSystem,
					Name:        component + "-" + m.Name,
					Labels:      map[string]string{"tier": "control-plane", "component": component},
					Annotations: map[string]string{corev1.MirrorPodAnnotationKey: "static"},
				},
				Spec: corev1.PodSpec{NodeName: m.Name, Containers: []corev1.Container{{Name: component, Image: "localhost/none"}}},
			}
			running := client.RawPatch(types.MergePatchType,
				[]byte(`{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}`))
			check.NoError(w.T, cmp.Or(client.IgnoreAlreadyExists(c.Create(w.Ctx, pod)), c.Status().Patch(w.Ctx, pod, running)))
		}
		metav1.SetMetaDataLabel(&node.ObjectMeta, role, "")
		node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{Key: role, Effect: corev1.TaintEffectNoSchedule})
		errs = append(errs, c.Update(w.Ctx, node))
	}
	return errors.Join(errs...)
}

// awaitDrained plays the Nodes' part until a host's condition Drained says a text. It returns the fewest workers that
// had a Node meanwhile.
func (w *world) awaitDrained(workload *scene.Scene, host, text string) (fewest int) {
	w.T.Helper()
	fewest = math.MaxInt
	w.until(func() error {
		workers := &clusterv1.MachineList{}
		check.NoError(w.T, w.Cluster.Client.List(w.Ctx, workers, client.InNamespace(w.Namespace),
			client.HasLabels{clusterv1.MachineDeploymentNameLabel}))
		fewest = min(fewest, len(slices.DeleteFunc(workers.Items, func(m clusterv1.Machine) bool {
			return m.DeletionTimestamp != nil || !m.Status.NodeRef.IsDefined()
		})))
		return cmp.Or(w.register(workload), w.joinControlPlane(workload), w.DrainSays(host, text))
	})
	return fewest
}

// awaitDrainSays plays no Node's part, so no new Machine becomes available meanwhile.
func (w *world) awaitDrainSays(host string, texts ...string) {
	w.T.Helper()
	w.until(func() error { return w.DrainSays(host, texts...) })
}

func setReady(workload *scene.Scene, node string, status corev1.ConditionStatus) {
	workload.T.Helper()
	workload.Kubectl("", "patch", "node", node, "--subresource=status", "-p",
		fmt.Sprintf(`{"status":{"conditions":[{"type":"Ready","status":%q}]}}`, status))
}

func TestClusterAPIEmptiesAHost(t *testing.T) {
	t.Parallel()
	w := aloneWorld(t)
	hosts := w.addHosts("a")
	w.Kubectl(w.withExternalEtcd("drain", w.generate("drain", "static", "192.0.2.150-192.0.2.169/24", 2)), "apply", "-f", "-")
	// It would replace the Machines whose Nodes this test makes Unknown.
	w.Kubectl("", "delete", "machinehealthchecks.cluster.x-k8s.io", "--all")
	workload := w.startWorkload("drain")
	w.awaitWorkers(workload, 2, isReady)
	check.Contains(t, w.plugin(0, "", "host", "drain", "a", "--dry-run"), "no schedulable host matches")

	// By default, each new Machine is created first.
	maps.Copy(hosts, w.addHosts("b", "c"))
	w.AwaitHost("b", "Connected")
	w.AwaitHost("c", "Connected")
	check.Contains(t, w.plugin(0, "", "host", "drain", "a", "--yes", "--wait=false"),
		"replaced by KubeadmControlPlane drain-control-plane", "replaced by MachineDeployment drain-workers")
	check.Equal(t, w.awaitDrained(workload, "a", "True Empty"), 2)
	check.Equal(t, w.virsh(hosts["a"], "list", "--all", "--name"), "")
	workers := w.awaitWorkers(workload, 2, isReady)
	check.Equal(t, spreadOf(workers), map[string]int{"b": 1, "c": 1})
	w.plugin(0, "", "host", "uncordon", "a")

	// A MachineDeployment that may run short loses only the Machine on the host.
	w.patch("machinedeployment/drain-workers", `{"spec":{"rollout":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}}`)
	controlPlane := w.awaitVM("drain-control-plane", isReady).Status.Host.Name
	kept := workers[slices.IndexFunc(workers, func(m v1alpha1.LibvirtMachine) bool {
		return m.Status.Host.Name == controlPlane
	})]
	other := map[string]string{"b": "c", "c": "b"}[controlPlane]
	check.Contains(t, w.plugin(0, "", "host", "drain", other, "--yes", "--wait=false"), "deleted, as far as maxUnavailable allows")
	check.Equal(t, w.awaitDrained(workload, other, "True Empty"), 1)
	check.Equal(t, spreadOf(w.awaitWorkers(workload, 2, isReady)), map[string]int{"a": 1, controlPlane: 1})
	check.Equal(t, w.awaitVM(kept.Name, isReady).UID, kept.UID)

	// A retired host's worker goes, and the only member of a control plane stays.
	check.NoError(t, hosts[controlPlane].KillDaemon(w.Ctx))
	w.ProlongOutage(controlPlane)
	w.plugin(0, "", "host", "retire", controlPlane, "--yes", "--wait=false")
	w.awaitDrainSays(controlPlane, "its Node is still Ready")
	setReady(workload, kept.Name, corev1.ConditionUnknown)
	w.until(func() error {
		if !workload.IsOutOfService(kept.Name) {
			return errors.New("the Node has no taint")
		}
		return nil
	})
	w.awaitDrained(workload, controlPlane, "False Blocked: drain-control-plane")
	check.Equal(t, spreadOf(w.awaitWorkers(workload, 2, isReady)), map[string]int{"a": 2})
	w.until(func() error {
		if records := w.Kubectl("", "get", "configmaps", "-l", leftovers.Label, "-o", "yaml"); !strings.Contains(records, kept.Name) {
			return fmt.Errorf("no record names the disks of %s", kept.Name)
		}
		return nil
	})
	w.plugin(3, "", "host", "uncordon", controlPlane)
	check.NoError(t, hosts[controlPlane].StartDaemon(w.Ctx))
	w.until(func() error {
		if running := w.virsh(hosts[controlPlane], "list", "--name"); strings.Contains(running, kept.Name) || running == "" {
			return fmt.Errorf("the host runs %q", running)
		}
		return nil
	})
	w.await("libvirthost/"+controlPlane, `{.status.conditions[?(@.type=="Retired")].reason}`, "OldVMsStopped")
	w.plugin(0, "", "host", "uncordon", controlPlane)
	// The old VM only counts as an orphan while its Cluster exists.
	w.until(func() error {
		if strings.Contains(w.virsh(hosts[controlPlane], "list", "--all", "--name"), kept.Name) {
			return fmt.Errorf("the orphan %s stays", kept.Name)
		}
		return nil
	})
	w.deleteCluster("drain")
}
