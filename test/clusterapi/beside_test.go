package clusterapi

import (
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestBothAPIsShareCapacityAndAddressesAcrossARestart(t *testing.T) {
	takeTurn(t)
	w, host := besideWorld(t, uniqueName("both")), newHost(t)
	w.AddHost("a", host.URI(), func(h *v1beta1.LibvirtHost) { h.Spec.MaxMachines = new(int32(2)) })
	w.Start()
	const addresses = "192.0.2.90-192.0.2.99/24"
	w.addBootstrapData("data", "", cloudConfig)
	w.Secret("user-data", "#cloud-config\n{}\n")
	w.addCluster("both", v1alpha1.LibvirtClusterSpec{ControlPlaneAddress: v1alpha1.AddressSource{AddressRange: addresses}})
	w.await("cluster/both", "{.spec.controlPlaneEndpoint.host}", "192.0.2.90")

	// The endpoint is on no host yet, so a new manager can only know of it from the LibvirtCluster.
	w.Manager.Kill()
	spec := rig.AnyHost(rig.HaltImage)
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress, spec.CloudInit = "", "", &v1beta1.CloudInit{UserDataSecret: "user-data"}
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0", AddressRanges: []string{addresses}}}
	w.Create("old-api", spec)
	w.Start()
	check.Equal(t, rig.IP(w.Await("old-api", scene.Addressed)), "192.0.2.91")
	inRange := withNIC(v1alpha1.NetworkInterface{Bridge: "br0", AddressRanges: []v1alpha1.AddressRange{addresses}})
	w.addMachine("both", "new-api", "data", inRange)
	check.Equal(t, ipOf(w.awaitVM("new-api", isReady)), "192.0.2.92")
	w.addMachine("both", "third", "data", inRange)
	w.awaitVM("third", waits(problem.NoHostFits))
	check.Contains(t, w.plugin(0, "", "status"), "old-api", "new-api")
	check.Contains(t, w.virsh(host, "metadata", "new-api", hypervisor.MetadataNamespace),
		`version="2"`, `kind="LibvirtMachine"`, `endpoint="192.0.2.90"`)
	check.Contains(t, w.virsh(host, "metadata", "old-api", hypervisor.MetadataNamespace), `version="1"`)

	// A manager that does not serve Cluster API sees no LibvirtMachine, and must not take their VMs for orphans.
	w.Manager.Kill()
	w.Start("--cluster-api=false")
	w.Delete("old-api")
	w.AwaitOrphanSearches()
	check.Equal(t, w.virsh(host, "list", "--name"), "new-api")
	w.Manager.Kill()
	w.Start()
	check.Equal(t, ipOf(w.awaitVM("third", isReady)), "192.0.2.91")
	w.deleteCluster("both")
}

func TestTheWatchFilterAndExternallyManagedClusters(t *testing.T) {
	takeTurn(t)
	w := besideWorld(t, uniqueName("filter"))
	w.addHosts("a")
	ours := func(m *metav1.ObjectMeta) { metav1.SetMetaDataLabel(m, clusterv1.WatchLabel, "ours") }
	w.addBootstrapData("data", "", cloudConfig)
	w.addCluster("unlabelled", onNetwork(rig.Lab))
	w.addCluster("external", givenEndpoint("192.0.2.71"), ours, func(m *metav1.ObjectMeta) {
		metav1.SetMetaDataAnnotation(m, clusterv1.ManagedByAnnotation, "someone")
	})
	w.addMachine("external", "unlabelled", "data")
	w.addMachine("external", "labelled", "data",
		func(vm *v1alpha1.LibvirtMachine, _ *clusterv1.Machine) { ours(&vm.ObjectMeta) })
	w.Start("--watch-filter=ours")
	w.awaitVM("labelled", waits(problem.WaitingForCluster))
	w.patch("libvirtcluster/external", `{"spec":{"controlPlaneEndpoint":{"port":6443}}}`)
	w.Kubectl("", "patch", "libvirtcluster/external", "--subresource=status", "--type=merge",
		"-p", `{"status":{"initialization":{"provisioned":true}}}`)
	w.awaitVM("labelled", isReady)
	check.Equal(t,
		w.Kubectl("", "get", "libvirtcluster/unlabelled", "libvirtcluster/external", "libvirtmachine/unlabelled",
			"-o", "jsonpath={.items[*].metadata.finalizers}{.items[*].status.conditions}"), "")
	w.deleteCluster("unlabelled")
	w.deleteCluster("external")
}

func TestTheManagerCanBeKilledAtAnyMoment(t *testing.T) {
	takeTurn(t)
	w := besideWorld(t, uniqueName("killed"))
	host := w.addHosts("a")["a"]
	w.addBootstrapData("data", "", cloudConfig)
	w.addCluster("killed", onNetwork("default"))
	for _, name := range []string{"one", "two", "three"} {
		w.addMachine("killed", name, "data", withNIC(v1alpha1.NetworkInterface{Network: "default", Addresses: []string{"0.0.0.0/0"}}))
	}
	// Each manager lives a little longer than the last, so the kills fall all over the work, and the work does end.
	killUntil := func(done func() bool) {
		t.Helper()
		life := time.Duration(0)
		w.Eventually("the work never ends", func() bool {
			life += 100*time.Millisecond + life/4
			w.Start()
			time.Sleep(life)
			w.Manager.Kill()
			return done()
		})
	}
	killUntil(func() bool {
		return !slices.ContainsFunc(w.vms(), func(m v1alpha1.LibvirtMachine) bool { return !isReady(&m) })
	})
	// One entry is the endpoint's.
	check.Equal(t, strings.Count(w.virsh(host, "net-dumpxml", "default"), "<host "), 4)
	w.Kubectl("", "delete", "cluster/killed", "--wait=false")
	killUntil(func() bool { return w.Kubectl("", "get", "libvirtclusters,libvirtmachines", "-o", "name") == "" })
}
