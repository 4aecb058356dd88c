package clusterapi

import (
	"fmt"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func (w *world) statusWords() string {
	w.T.Helper()
	return strings.Join(strings.Fields(w.plugin(0, "", "status")), " ")
}

func (w *world) awaitStatus(text string) {
	w.T.Helper()
	w.until(func() error {
		if status := w.statusWords(); !strings.Contains(status, text) {
			return fmt.Errorf("%q is not in %s", text, status)
		}
		return nil
	})
}

func TestThePluginTellsTheTruthUnderClusterAPI(t *testing.T) {
	w := newWorld(t)
	w.addHosts("a")
	w.Kubectl(w.generate("truth", "static", "192.0.2.244-192.0.2.249/24", 0), "apply", "-f", "-")
	w.awaitVM("truth-control-plane", isReady)
	check.Contains(t, w.statusWords(), "truth WaitingForControlPlane 192.0.2.244:6443")
	check.Contains(t, w.plugin(0, "", "status", "-o", "json"), `"ready": false`, `"infrastructureReady": true`)

	check.Contains(t, w.plugin(0, "", "rebalance"), "would not make the spread more even")
	for _, line := range []string{"rollout status truth-workers", "rollout pause md/truth-workers"} {
		out := w.plugin(3, "", strings.Fields(line)...)
		check.Contains(t, out, "clusterctl alpha rollout restart")
		check.Lacks(t, out, "-n", "no matches", "unable to retrieve")
	}

	w.addBootstrapData("data", "", cloudConfig)
	w.addMachine("truth", "typo", "data", withNIC(v1alpha1.NetworkInterface{Bridge: "br9"}))
	w.awaitVM("typo", waits(problem.NoHostFits))
	check.Contains(t, w.plugin(1, "", "explain", "typo"), `no network interface "br9"`, "Fix:   Create that interface")

	w.AddHost("full", newHost(t).URI(), func(h *v1beta1.LibvirtHost) { h.Spec.MaxMachines = new(int32(0)) })
	w.AwaitHost("full", "Connected")
	check.Contains(t, w.plugin(0, "", "host", "drain", "a", "--dry-run"), "no room on another host", "1 at maxMachines")

	// No controller here counts for a quota.
	const count = "count/machines.cluster.x-k8s.io"
	w.Kubectl("", "create", "quota", "few", "--hard="+count+"=2")
	w.Kubectl("", "patch", "quota/few", "--subresource=status", "--type=merge", "-p",
		fmt.Sprintf(`{"status":{"hard":{%q:"2"},"used":{%[1]q:"2"}}}`, count))
	check.Contains(t, w.plugin(1, w.generate("truth", "static", "192.0.2.244-192.0.2.249/24", 1), "check", "-f", "-"),
		"FAILED   quota", "the files add 1")
	w.patch("machinedeployment/truth-workers", `{"spec":{"replicas":1}}`)
	w.awaitStatus("Cluster truth can get no more Machines: ResourceQuota few")
	w.Kubectl("", "delete", "quota/few")
	w.deleteCluster("truth")
}

func TestSlowThePluginNamesAHeldDrainAndALostAPIServer(t *testing.T) {
	t.Parallel()
	w := aloneWorld(t)
	w.addHosts("a")
	w.Kubectl(w.generate("held", "static", "192.0.2.240-192.0.2.243/24", 1), "apply", "-f", "-")
	workload := w.startWorkload("held")
	worker := w.awaitWorkers(workload, 1, isReady)[0].Name
	w.awaitStatus("held Ready ")

	workload.Kubectl("", "create", "poddisruptionbudget", "keep-db", "--selector=run=db", "--min-available=1")
	// No controller here gives the budget its status.
	workload.Kubectl("", "patch", "poddisruptionbudget/keep-db", "--subresource=status", "--type=merge", "-p",
		`{"status":{"observedGeneration":1,"currentHealthy":1,"desiredHealthy":1,"expectedPods":1}}`)
	workload.Kubectl("", "create", "serviceaccount", "default")
	workload.Kubectl("", "run", "db", "--image=localhost/none", `--overrides={"spec":{"nodeName":"`+worker+`"}}`)
	workload.Kubectl("", "patch", "pod/db", "--subresource=status", "-p",
		`{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}`)
	w.patch("machinedeployment/held-workers", `{"spec":{"replicas":0}}`)
	w.awaitStatus("keep-db")
	check.Contains(t, w.plugin(1, "", "explain", worker), "default/db", "keep-db")
	workload.Kubectl("", "delete", "pod/db", "--force")
	w.awaitWorkers(workload, 0, isReady)

	w.plugin(0, "", "stop", "--force", w.vms()[0].Name)
	w.awaitStatus("held NoAPIServer ")
	w.deleteCluster("held")
}
