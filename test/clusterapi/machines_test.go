package clusterapi

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ipamv1 "sigs.k8s.io/cluster-api/api/ipam/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

const (
	cloudConfig    = "## template: jinja\n#cloud-config\nruncmd: ['echo {{ ds.meta_data.local_hostname }}']\n"
	ignitionConfig = `{"ignition": {"version": "3.4.0"}}`
)

func TestBootstrapDataReachesTheGuestUnchanged(t *testing.T) {
	w := newWorld(t)
	host := w.addHosts("a")["a"]
	w.addCluster("boot", givenEndpoint("api.example"))
	reserved := withNIC(v1alpha1.NetworkInterface{Network: rig.Lab, Addresses: []string{rig.LabCIDR}})
	w.addBootstrapData("ignition", "ignition", ignitionConfig)
	w.addBootstrapData("unnamed-ignition", "", ignitionConfig)
	w.addBootstrapData("unnamed-cloud-config", "", cloudConfig)
	w.addBootstrapData("odd", "butane", ignitionConfig)
	for _, name := range []string{"ignition", "unnamed-ignition", "unnamed-cloud-config", "odd"} {
		w.addMachine("boot", name, name, reserved)
	}
	w.addMachine("boot", "booted", "late", reserved, func(vm *v1alpha1.LibvirtMachine, _ *clusterv1.Machine) {
		vm.Spec.Volume.BaseVolumeID, vm.Spec.DomainMemory = rig.GuestImage, 192
	})
	w.awaitVM("odd", waits(problem.UserDataInvalid))
	w.awaitVM("booted", waits(problem.SecretMissing))
	check.Contains(t, w.plugin(1, "", "explain", "booted"), `the bootstrap Secret "late" is not in namespace`)
	w.addBootstrapData("late", "cloud-config", cloudConfig)

	for _, name := range []string{"ignition", "unnamed-ignition"} {
		w.awaitVM(name, isReady)
		check.Equal(t, w.bootData(host, name+".ignition"), ignitionConfig)
	}
	w.awaitVM("unnamed-cloud-config", isReady)
	check.True(t, strings.Contains(w.bootData(host, "unnamed-cloud-config_cloud-init"), cloudConfig), "the ISO lacks the bootstrap data")
	guest := w.awaitVM("booted", func(m *v1alpha1.LibvirtMachine) bool { return ipOf(m) != "" })
	fetch := func(file string) string {
		text, err := host.Fetch(w.Ctx, ipOf(guest), file)
		check.NoError(t, err)
		return text
	}
	check.Equal(t, fetch("user-data"), cloudConfig)
	check.Equal(t, fetch("meta-data"),
		fmt.Sprintf("control-plane-endpoint-host: api.example\ncontrol-plane-endpoint-port: 6443\nhostname: booted\n"+
			"instance-id: %[1]s\nkubernetes-version: v1.34.3\nlocal-hostname: booted\nlocal-ipv4: %[3]s\nname: booted\n"+
			"provider-id: %[2]s\nproviderid: %[2]s\nuuid: %[1]s\n", guest.UID, guest.Spec.ProviderID, ipOf(guest)))
	check.Contains(t, w.plugin(0, "", "logs", "libvirtmachine/booted"), "The guest is up.")
	check.Contains(t, w.plugin(0, "\x1d", "console", "booted"), "Attaching to booted")
	check.Contains(t, w.plugin(1, "", "explain", "booted"), "Cluster API has found no Node", "The guest is up.")
	w.deleteCluster("boot")
}

func TestAnUnreachableHostIsUnknownAndALostVMStaysLost(t *testing.T) {
	w := newWorld(t)
	host := w.addHosts("a")["a"]
	w.addCluster("faults", onNetwork(rig.Lab))
	w.addBootstrapData("data", "", cloudConfig)
	w.addMachine("faults", "one", "data")
	w.awaitVM("one", isReady)
	// This network has addresses outside its DHCP range.
	check.Equal(t, w.Kubectl("", "get", "libvirtcluster/faults", "-o", "jsonpath={.spec.controlPlaneEndpoint}"),
		`{"host":"192.168.126.199","port":6443}`)

	check.NoError(t, host.KillDaemon(w.Ctx))
	w.awaitVM("one", says("Ready", metav1.ConditionUnknown, string(problem.HostUnreachable)))
	w.await("machine.cluster.x-k8s.io/one", `{.status.conditions[?(@.type=="InfrastructureReady")].status}`, "Unknown")
	w.await("libvirtcluster/faults",
		`{.status.initialization.provisioned} {.status.conditions[?(@.type=="Ready")].status}`, "true Unknown")
	check.NoError(t, host.StartDaemon(w.Ctx))
	w.awaitVM("one", isReady)

	w.virsh(host, "destroy", "one")
	w.awaitVM("one", func(m *v1alpha1.LibvirtMachine) bool {
		return m.Status.InstanceState == "Shutoff" && meta.IsStatusConditionFalse(m.Status.Conditions, "Ready")
	})
	w.virsh(host, "undefine", "one")
	w.awaitVM("one", says("Ready", metav1.ConditionFalse, "Gone"))
	check.True(t, w.Metric("mapi_libvirt_machines", `state="Failed"`, `reason="Gone"`) >= 1, "no alert would fire")
	// By the time that a later Machine has its VM, the lost one has been reconciled again.
	w.Kubectl("", "annotate", "libvirtmachine/one", "reconcile=again")
	w.addMachine("faults", "two", "data")
	w.awaitVM("two", isReady)
	check.Equal(t, w.virsh(host, "list", "--all", "--name"), "two")

	// Kubernetes deletes the Secrets, the hosts and the cluster's objects all at once.
	w.Kubectl("", "delete", "namespace", w.Namespace, "--timeout=170s")
}

func TestNothingHappensToAPausedClusterAndOnlyAnActiveOneHasOrphans(t *testing.T) {
	w := newWorld(t)
	host := w.addHosts("a")["a"]
	w.addCluster("paused", givenEndpoint("192.0.2.70"))
	w.addBootstrapData("data", "", cloudConfig)
	for _, name := range []string{"deleted", "orphan", "stopped"} {
		w.addMachine("paused", name, "data", func(vm *v1alpha1.LibvirtMachine, _ *clusterv1.Machine) {
			vm.Spec.RestartPolicy = v1beta1.RestartAlways
		})
		w.awaitVM(name, isReady)
	}
	isPaused := says("Paused", metav1.ConditionTrue, "Paused")
	w.Kubectl("", "annotate", "libvirtmachine/stopped", clusterv1.PausedAnnotation+"=")
	w.awaitVM("stopped", isPaused)
	w.patch("cluster/paused", `{"spec":{"paused":true}}`)
	w.await("libvirtcluster/paused", `{.status.conditions[?(@.type=="Paused")].status}`, "True")
	w.awaitVM("orphan", isPaused)

	w.virsh(host, "destroy", "stopped")
	w.Kubectl("", "delete", "libvirtmachine/deleted", "--wait=false")
	w.patch("libvirtmachine/orphan", `{"metadata":{"finalizers":null}}`)
	w.Kubectl("", "delete", "libvirtmachine/orphan")
	check.Contains(t, w.plugin(1, "", "explain", "stopped"), "is paused")
	// A restart and a deletion would have come sooner than the removal of an orphan.
	w.AwaitOrphanSearches()
	check.Equal(t, strings.Fields(w.virsh(host, "list", "--name")), []string{"deleted", "orphan"})

	w.patch("cluster/paused", `{"spec":{"paused":false}}`)
	w.Eventually("the deleted VM or the orphan stays", func() bool { return w.virsh(host, "list", "--all", "--name") == "stopped" })
	check.Equal(t, w.virsh(host, "domstate", "stopped"), "shut off")
	w.Kubectl("", "annotate", "libvirtmachine/stopped", clusterv1.PausedAnnotation+"-")
	w.Eventually("the guest is not restarted", func() bool { return w.virsh(host, "domstate", "stopped") == "running" })
	w.deleteCluster("paused")
}

// answerClaim does an IPAM provider's part.
func (w *world) answerClaim(name, cluster, address string) {
	w.T.Helper()
	claim := &ipamv1.IPAddressClaim{}
	w.until(func() error {
		return w.Cluster.Client.Get(w.Ctx, client.ObjectKey{Namespace: w.Namespace, Name: name}, claim)
	})
	check.Equal(w.T, []string{claim.Spec.ClusterName, claim.Spec.PoolRef.Kind}, []string{cluster, "InClusterIPPool"})
	w.Add(&ipamv1.IPAddress{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: name},
		Spec: ipamv1.IPAddressSpec{
			ClaimRef: ipamv1.IPAddressClaimReference{Name: name},
			PoolRef:  claim.Spec.PoolRef,
			Address:  address,
			Prefix:   new(int32(24)),
		},
	})
	w.Kubectl("", "patch", "ipaddressclaim", name, "--subresource=status", "--type=merge",
		"-p", fmt.Sprintf(`{"status":{"addressRef":{"name":%q}}}`, name))
}

func TestAddressesFromIPAMAndControlPlanesOnHostsOfTheirOwn(t *testing.T) {
	w := newWorld(t)
	for name, zone := range map[string]string{"a1": "a", "b1": "b", "b2": "b"} {
		w.AddHost(name, newHost(t).URI(), scene.InZone(zone))
	}
	pool := v1alpha1.PoolReference{Group: "ipam.cluster.x-k8s.io", Resource: "InClusterIPPool", Name: "lan"}
	w.addCluster("ipam", v1alpha1.LibvirtClusterSpec{ControlPlaneAddress: v1alpha1.AddressSource{AddressFromPool: &pool}})
	w.addBootstrapData("data", "", cloudConfig)
	controlPlane := func(domain string) func(*v1alpha1.LibvirtMachine, *clusterv1.Machine) {
		return func(vm *v1alpha1.LibvirtMachine, m *clusterv1.Machine) {
			vm.Labels, m.Spec.FailureDomain = map[string]string{clusterv1.MachineControlPlaneLabel: ""}, domain
		}
	}
	w.addMachine("ipam", "first", "data", controlPlane("b"),
		withNIC(v1alpha1.NetworkInterface{Bridge: "br0", AddressesFromPools: []v1alpha1.PoolReference{pool}}))
	w.awaitVM("first", waits(problem.WaitingForCluster))
	w.answerClaim("ipam-claim-0-0", "ipam", "192.0.2.80")
	w.await("cluster/ipam", "{.spec.controlPlaneEndpoint.host}", "192.0.2.80")
	w.answerClaim("first-claim-0-0", "ipam", "192.0.2.81")
	first := w.awaitVM("first", isReady)
	check.Equal(t, []string{ipOf(first), first.Status.FailureDomain}, []string{"192.0.2.81", "b"})

	w.addMachine("ipam", "second", "data", controlPlane("a"))
	w.awaitVM("second", isReady)
	// Both zones have one Machine now, and only b has a host without one.
	w.await("cluster/ipam", "{.status.failureDomains}",
		`[{"controlPlane":false,"name":"a"},{"controlPlane":true,"name":"b"}]`)
	w.addMachine("ipam", "third", "data", controlPlane(""))
	w.awaitVM("third", isReady)
	check.Equal(t, spreadOf(w.vms()), map[string]int{"a1": 1, "b1": 1, "b2": 1})
	w.addMachine("ipam", "nowhere", "data", controlPlane("c"))
	w.awaitVM("nowhere", waits(problem.NoHostFits))
	w.AwaitEvent("nowhere", "3 outside failure domain c")
	w.deleteCluster("ipam")

	// A claim with no owner is what a deleted copy of a cluster leaves for the VMs that still have its address.
	w.Add(&ipamv1.IPAddressClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "ipam-claim-0-0"},
		Spec: ipamv1.IPAddressClaimSpec{
			PoolRef: ipamv1.IPPoolReference{APIGroup: pool.Group, Kind: pool.Resource, Name: pool.Name},
		},
	})
	w.addCluster("ipam", v1alpha1.LibvirtClusterSpec{ControlPlaneAddress: v1alpha1.AddressSource{AddressFromPool: &pool}})
	w.await("libvirtcluster/ipam", `{.status.conditions[?(@.type=="Ready")].message}`,
		`IPAddressClaim "ipam-claim-0-0" was not made for this LibvirtCluster: remove it, or use another name`)
	w.deleteCluster("ipam")
	check.Equal(t, w.Kubectl("", "get", "ipaddressclaims", "-o", "jsonpath={.items[*].metadata.name}"), "ipam-claim-0-0")
}
