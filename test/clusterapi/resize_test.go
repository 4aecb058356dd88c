package clusterapi

import (
	"fmt"
	"strconv"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

func TestAnEditResizesALibvirtMachineWithinItsHostsRoom(t *testing.T) {
	w := newWorld(t)
	host := w.addHosts("a")["a"]
	w.addCluster("resized", givenEndpoint("api.example"))
	w.addBootstrapData("boot", "ignition", ignitionConfig)
	w.addMachine("resized", "node", "boot", withNIC(v1alpha1.NetworkInterface{Network: rig.Lab}))
	w.awaitVM("node", isReady)
	upToDate := string(v1beta1.InstanceUpToDate)

	w.patch("libvirtmachine/node", `{"spec":{"domainMemory":512,"disks":[{"name":"data","size":"1Gi"}]}}`)
	w.awaitVM("node", says(upToDate, metav1.ConditionFalse, string(problem.RestartPending)))
	check.Contains(t, w.virsh(host, "domblklist", "node"), "node_disk-data")
	check.Contains(t, w.virsh(host, "dumpxml", "--inactive", "node"), ">524288</memory>")
	w.await("libvirthost/a", "{.status.allocated.memory}", "512Mi")

	w.patch("libvirthost/a", `{"spec":{"cpuOvercommitPercent":100}}`)
	cpus := w.Kubectl("", "get", "libvirthost/a", "-o", "jsonpath={.status.capacity.cpu}")
	w.await("libvirthost/a", "{.status.allocatable.cpu}", cpus)
	count, err := strconv.Atoi(cpus)
	check.NoError(t, err)
	w.patch("libvirtmachine/node", fmt.Sprintf(`{"spec":{"domainVcpu":%d}}`, count+1))
	w.awaitVM("node", says(upToDate, metav1.ConditionFalse, string(problem.NoHostFits)))
	check.Contains(t, w.virsh(host, "dumpxml", "--inactive", "node"), ">1</vcpu>")
	w.deleteCluster("resized")
}
