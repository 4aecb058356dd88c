package clusterapi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) vmNames() []string {
	var names []string
	for _, m := range w.vms() {
		names = append(names, m.Name)
	}
	slices.Sort(names)
	return names
}

// awaitVMs waits until the names of the LibvirtMachines meet a goal.
func (w *world) awaitVMs(meets func(names []string) bool) {
	w.T.Helper()
	w.until(func() error {
		names := w.vmNames()
		if !meets(names) {
			return fmt.Errorf("the LibvirtMachines are %v", names)
		}
		return nil
	})
}

func (w *world) setDrain(host string, drain bool) {
	w.T.Helper()
	w.ChangeHost(host, func(s *v1beta1.LibvirtHostSpec) { s.Drain = drain })
}

// drainAndTakeBack drains a host until a replacement exists, and expects an uncordon to leave every Machine as it was.
func (w *world) drainAndTakeBack(host string) {
	w.T.Helper()
	before := w.vmNames()
	w.setDrain(host, true)
	w.awaitVMs(func(names []string) bool { return len(names) == len(before)+1 })
	w.setDrain(host, false)
	w.awaitVMs(func(names []string) bool { return slices.Equal(names, before) })
}

// drainOnly drains a host, and expects one Machine to be replaced and all others to stay.
func (w *world) drainOnly(workload *scene.Scene, host, replaced string, before []string) {
	w.T.Helper()
	w.setDrain(host, true)
	w.awaitDrained(workload, host, "True Empty")
	after := w.vmNames()
	check.Equal(w.T, len(after), len(before))
	check.Equal(w.T, slices.DeleteFunc(before, func(name string) bool {
		return slices.Contains(after, name)
	}), []string{replaced})
}

func TestSlowADrainReplacesOnlyTheHostsWorkerAndOnlyIfItMay(t *testing.T) {
	t.Parallel()
	w := aloneWorld(t)
	hosts := w.addHosts("a")
	manifest := w.generate("only", "static", "192.0.2.170-192.0.2.179/24", 0)
	w.Kubectl(strings.ReplaceAll(manifest, "      domainMemory: 128\n", "      domainMemory: 128\n      disks: [{name: data, size: 1Mi}]\n"),
		"apply", "-f", "-")
	// It would replace the Machines whose Nodes this test makes Unknown.
	w.Kubectl("", "delete", "machinehealthchecks.cluster.x-k8s.io", "--all")
	workload := w.startWorkload("only")
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Unschedulable = true })
	hosts["b"] = w.addHosts("b", "c")["b"]
	w.AwaitHost("b", "Connected")
	w.AwaitHost("c", "Connected")
	w.patch("machinedeployment/only-workers", `{"spec":{"replicas":2}}`)
	workers := w.awaitWorkers(workload, 2, isReady)
	worker := workers[slices.IndexFunc(workers, func(m v1alpha1.LibvirtMachine) bool {
		return m.Status.Host.Name == "b"
	})].Name

	workload.Kubectl(scene.LocalVolume("db", worker), "apply", "-f", "-")
	check.Contains(t, w.plugin(0, "", "host", "drain", "b", "--dry-run"), "shut down, copied and started again")
	w.Kubectl("", "annotate", "machinedeployment/only-workers", maintenance.OnDrainAnnotation+"=Replace")
	check.Contains(t, w.plugin(0, "", "host", "drain", "b", "--dry-run"), worker+"_disk-data", "db (Retain, claimed by default/db)")
	w.setDrain("b", true)
	w.awaitDrainSays("b", "False Blocked", worker+"_disk-data")
	w.setDrain("b", false)
	w.Kubectl("", "annotate", "machinedeployment/only-workers", replacement.DisposableAnnotation+"=data")
	w.drainAndTakeBack("b")

	// Nodes of which nothing is known free no budget.
	for _, m := range workers {
		setReady(workload, m.Name, corev1.ConditionUnknown)
		w.await("machine/"+m.Name, `{.status.conditions[?(@.type=="NodeReady")].status}`, "Unknown")
	}
	w.patch("machinedeployment/only-workers", `{"spec":{"rollout":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}}`)
	w.setDrain("b", true)
	w.awaitDrainSays("b", "False Draining", "not known to be available")
	w.patch("machinedeployment/only-workers",
		`{"spec":{"paused":true,"rollout":{"strategy":{"rollingUpdate":{"maxUnavailable":0}}}}}`)
	w.awaitDrainSays("b", "False Blocked", "MachineDeployment only-workers is paused")
	w.setDrain("b", false)
	w.patch("machinedeployment/only-workers", `{"spec":{"paused":false}}`)
	for _, m := range workers {
		setReady(workload, m.Name, corev1.ConditionTrue)
	}

	// Another namespace drains the same server.
	other, before := aloneWorld(t), w.vmNames()
	other.AddHost("theirs", hosts["b"].URI(), func(h *v1beta1.LibvirtHost) { h.Spec.Drain = true })
	other.awaitDrainSays("theirs", w.Namespace+"/"+worker+" is replaced by MachineDeployment")
	w.drainOnly(workload, "b", worker, before)
	other.awaitDrainSays("theirs", "True Empty")
	w.await("machinedeployment/only-workers", "{.status.upToDateReplicas}", "2")
	w.deleteCluster("only")
}

func TestSlowADrainReplacesOnlyTheHostsControlPlaneMember(t *testing.T) {
	t.Parallel()
	w := aloneWorld(t)
	w.addHosts("a", "b", "c")
	w.Kubectl(w.withExternalEtcd("one", w.generate("one", "static", "192.0.2.180-192.0.2.189/24", 0)), "apply", "-f", "-")
	workload := w.startWorkload("one")
	w.patch("kubeadmcontrolplane/one-control-plane", `{"spec":{"replicas":3}}`)
	w.until(func() error {
		err := cmp.Or(w.register(workload), w.joinControlPlane(workload))
		available := w.Kubectl("", "get", "kubeadmcontrolplane/one-control-plane",
			"-o", "jsonpath={.status.availableReplicas}")
		if err == nil && available != "3" {
			err = fmt.Errorf("%s members are available", available)
		}
		return err
	})
	// The control plane itself would choose its oldest member.
	newest := slices.MaxFunc(w.vms(), func(a, b v1alpha1.LibvirtMachine) int {
		return a.CreationTimestamp.Compare(b.CreationTimestamp.Time)
	})
	check.True(t, clusterapi.IsControlPlane(&newest), "%s is a worker", newest.Name)
	w.drainAndTakeBack(newest.Status.Host.Name)
	w.drainOnly(workload, newest.Status.Host.Name, newest.Name, w.vmNames())
	w.await("kubeadmcontrolplane/one-control-plane", "{.status.upToDateReplicas}", "3")
	w.deleteCluster("one")
}
