package clusterapi

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const busyDeployment = `
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata: {name: db}
spec:
  template:
    spec:
      domainMemory: 192
      domainVcpu: 1
      volume: {poolName: lab, baseVolumeID: guest, volumeSize: 256Mi}
      disks: [{name: data, size: 128Mi}]
      networkInterfaces: [{bridge: br0}]
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: db}
spec:
  clusterName: busy
  replicas: 1
  selector: {matchLabels: {role: db}}
  template:
    metadata: {labels: {role: db}}
    spec:
      clusterName: busy
      version: v1.34.3
      bootstrap: {dataSecretName: busy}
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LibvirtMachineTemplate, name: db}
`

func isSettledOn(host string) goal {
	return func(m *v1alpha1.LibvirtMachine) bool {
		return m.Status.Host.Name == host && meta.IsStatusConditionTrue(m.Status.Conditions, string(v1beta1.InstanceSettled))
	}
}

func TestSlowMigrationOfABusyLibvirtMachine(t *testing.T) {
	t.Parallel()
	w := aloneWorld(t)
	w.addHosts("control-plane")
	w.Kubectl(w.generate("busy", "static", "192.0.2.190-192.0.2.199/24", 0), "apply", "-f", "-")
	workload := w.startWorkload("busy")
	w.ChangeHost("control-plane", func(s *v1beta1.LibvirtHostSpec) { s.Unschedulable = true })
	a, b := newHost(t), newHost(t)
	check.NoError(t, rig.JoinBridges(w.Ctx, a, b))
	w.AddHostOverSSH("a", a, "")
	w.AddHostOverSSH("b", b, "")
	w.addBootstrapData("busy", "cloud-config", rig.BusyUserData)
	w.Kubectl(busyDeployment, "apply", "-f", "-")
	first := w.awaitWorkers(workload, 1, isReady)[0]
	guest, err := a.KeepBusy(w.Ctx, first.Name, 2)
	check.NoError(t, err)

	check.Contains(t, w.plugin(0, "", "host", "drain", "a", "--yes"), "migrated live", "a: Empty")
	check.Equal(t, w.awaitVM(first.Name, isSettledOn("b")).UID, first.UID)
	check.Equal(t, w.virsh(a, "list", "--all", "--name"), "")
	check.NoError(t, guest.CheckUnharmed(w.Ctx))

	w.patch("machinedeployment/db", `{"spec":{"replicas":2}}`)
	w.awaitWorkers(workload, 2, isReady)
	w.plugin(0, "", "host", "uncordon", "a")
	w.AwaitHost("a", "Connected")
	check.Contains(t, w.plugin(0, "", "rebalance", "--yes"), first.Name+": it is on host a")
	w.awaitVM(first.Name, isSettledOn("a"))
	check.NoError(t, guest.Finish(w.Ctx))
	check.Equal(t, w.Kubectl("", "get", "machinesets.cluster.x-k8s.io", "-l", "role=db",
		"-o", "jsonpath={.items[*].spec.replicas}"), "2")

	// The Node is in the workload cluster.
	isIn := func(phase maintenance.Phase) func(*v1alpha1.LibvirtMachine) bool {
		return func(m *v1alpha1.LibvirtMachine) bool { return maintenance.StateOf(m).Phase == phase }
	}
	owners := func() string { return w.Kubectl("", "get", "machines.cluster.x-k8s.io", "-o", "yaml") }
	workload.SetInUse(first.Name, "pv-data")
	w.plugin(0, "", "host", "drain", "a", "--shut-down", "--yes", "--wait=false")
	w.awaitVM(first.Name, isIn(maintenance.Unmounting))
	check.Equal(t, w.virsh(a, "domstate", first.Name), "running")
	workload.SetInUse(first.Name)
	check.Contains(t, w.plugin(0, "", "host", "drain", "a", "--shut-down", "--yes"), "a: ShutDown")
	check.Contains(t, owners(), "skip-remediation")
	check.Equal(t, w.virsh(a, "domstate", first.Name), "shut off")
	check.Contains(t, workload.Kubectl("", "get", "node", first.Name), "SchedulingDisabled")
	setReady(workload, first.Name, corev1.ConditionUnknown)
	w.plugin(0, "", "host", "uncordon", "a")
	w.awaitVM(first.Name, isIn(maintenance.Joining))
	setReady(workload, first.Name, corev1.ConditionTrue)
	w.awaitVM(first.Name, isSettledOn("a"))
	check.Lacks(t, workload.Kubectl("", "get", "node", first.Name), "SchedulingDisabled")
	check.Lacks(t, owners(), "skip-remediation")
	w.deleteCluster("busy")
}
