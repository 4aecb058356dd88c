package clusterapi

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestACopyWaitsForASilentManagerUntilAPersonTakesOver(t *testing.T) {
	takeTurn(t)
	source := besideWorld(t, uniqueName("source"))
	source.Start()
	host := source.addHosts("a")["a"]
	source.addBootstrapData("data", "", cloudConfig)
	source.addCluster("copied", givenEndpoint("api.example"))
	source.addMachine("copied", "one", "data")
	upToDate := string(v1beta1.InstanceUpToDate)
	source.awaitVM("one", says(upToDate, metav1.ConditionTrue, upToDate))

	source.patch("libvirtmachine/one", `{"spec":{"firmware":"UEFI"}}`)
	source.awaitVM("one", says(upToDate, metav1.ConditionFalse, string(problem.Drifted)))

	// A backup is taken of a paused cluster, whose manager then stays down.
	source.patch("cluster/copied", `{"spec":{"paused":true}}`)
	backup := source.awaitVM("one", says(clusterv1.PausedCondition, metav1.ConditionTrue, clusterv1.PausedReason))
	source.Manager.Kill()

	target := aloneWorld(t)
	target.AddHost("a", host.URI())
	target.addCluster("copied", givenEndpoint("api.example"))
	target.Add(copyOf(backup, target.Namespace))
	target.awaitVM("one", says(string(v1beta1.InstanceOwned), metav1.ConditionFalse, string(problem.WaitingForHolder)))
	target.Kubectl("", "delete", "libvirtmachine/one", "--wait=false")
	target.awaitVM("one", waits(problem.WaitingForHolder))
	check.Equal(t, target.virsh(host, "domstate", "one"), "running")

	target.plugin(0, "", "take-over", "--yes")
	target.Kubectl("", "delete", "libvirtmachine/one", "--ignore-not-found", "--timeout=170s")
	check.Equal(t, target.virsh(host, "list", "--all", "--name"), "")
	target.deleteCluster("copied")
}
