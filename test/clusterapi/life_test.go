package clusterapi

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestAMachineDeploymentScalesRollsAndHeals(t *testing.T) {
	t.Parallel()
	w := aloneWorld(t)
	hosts := w.addHosts("a", "b")
	w.Kubectl("", "label", "libvirthost/a", corev1.LabelTopologyZone+"=rack-1")
	manifest := w.generate("life", "static", "192.0.2.50-192.0.2.69/24", 1)
	w.Kubectl(manifest, "apply", "-f", "-")
	workload := w.startWorkload("life")
	check.Equal(t, w.Kubectl("", "get", "cluster/life", "-o", "jsonpath={.status.failureDomains[*].name}"), "b rack-1")
	first := w.awaitWorkers(workload, 1, isReady)[0]

	w.Kubectl("", "scale", "machinedeployment/life-workers", "--replicas=2")
	workers := w.awaitWorkers(workload, 2, isReady)
	check.Equal(t, spreadOf(workers), map[string]int{"a": 1, "b": 1})
	for _, m := range workers {
		node := &corev1.Node{}
		check.NoError(t, workload.Cluster.Client.Get(w.Ctx, client.ObjectKey{Name: m.Name}, node))
		check.Equal(t,
			[]string{
				node.Spec.ProviderID, node.Labels[v1beta1.HostLabel], node.Labels[corev1.LabelTopologyZone],
				node.Labels[corev1.LabelInstanceTypeStable],
			},
			[]string{m.Spec.ProviderID, m.Status.Host.Name, map[string]string{"a": "rack-1"}[m.Status.Host.Name], "1cpu-128mib"})
		check.Lacks(t, fmt.Sprint(node.Spec.Taints), uninitializedTaint)
	}

	// A kubelet gets a certificate for its own name and address, and none for the endpoint.
	greedy := workload.RequestCertificate(first.Name, first.Name, "192.0.2.50")
	own := workload.RequestCertificate(first.Name, first.Name, ipOf(&first))
	workload.Kubectl("", "wait", "csr/"+own, "--for=condition=Approved", "--timeout=2m")
	w.AwaitEvent(first.Name, "it asks for the address 192.0.2.50")
	check.Equal(t, workload.Kubectl("", "get", "csr/"+greedy, "-o", "jsonpath={.status.conditions}"), "")

	status := strings.Join(strings.Fields(w.plugin(0, "", "status")), " ")
	check.Contains(t, status, "life Ready 192.0.2.50:6443 3 3 3",
		fmt.Sprint(first.Name, " Running ", first.Status.Host.Name, " ", ipOf(&first), " ", first.Name, " Ready"))
	check.Contains(t, w.plugin(0, "", "explain", first.Name), "All is well")
	check.Contains(t, w.plugin(0, "", "images"), image.Image.SHA256[:12])
	check.Lacks(t, w.plugin(0, "", "orphans"), "life")
	check.Lacks(t, scene.WithoutKVMWarning(w.plugin(0, manifest, "check", "-f", "-")), "warning")
	check.True(t, w.Metric("mapi_libvirt_machines", `state="Running"`) >= 3, "the metrics lack the LibvirtMachines")

	template := &v1alpha1.LibvirtMachineTemplate{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "life-larger"},
	}
	template.Spec.Template.Spec = first.Spec.VMSpec
	template.Spec.Template.Spec.DomainMemory = 144
	w.Add(template)
	w.patch("machinedeployment/life-workers",
		`{"spec":{"template":{"spec":{"infrastructureRef":{"name":"life-larger"}}}}}`)
	workers = w.awaitWorkers(workload, 2, func(m *v1alpha1.LibvirtMachine) bool {
		return isReady(m) && m.Labels[corev1.LabelInstanceTypeStable] == "1cpu-144mib"
	})
	check.Equal(t, spreadOf(workers), map[string]int{"a": 1, "b": 1})

	// Nothing here marks a dead guest's Node, so the template's MachineHealthCheck is told to watch the VM as well.
	w.patch("machinehealthcheck.cluster.x-k8s.io/life-workers",
		`{"spec":{"checks":{"unhealthyMachineConditions":[{"type":"InfrastructureReady",`+
			`"status":"False","timeoutSeconds":15}]}}}`)
	lost, host := workers[0], hosts[workers[0].Status.Host.Name]
	// A transient domain vanishes as it stops, which leaves restartPolicy no moment to start it again.
	w.virsh(host, "undefine", lost.Name)
	w.virsh(host, "destroy", lost.Name)
	w.awaitVM(lost.Name, says("Ready", metav1.ConditionFalse, "Gone"))
	w.awaitWorkers(workload, 2, func(m *v1alpha1.LibvirtMachine) bool { return isReady(m) && m.UID != lost.UID })

	w.Kubectl("", "scale", "machinedeployment/life-workers", "--replicas=0")
	w.awaitWorkers(workload, 0, isReady)
	w.deleteCluster("life")
}
