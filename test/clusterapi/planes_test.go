package clusterapi

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const (
	planesGroup  = "controlplane.cluster.x-k8s.io"
	endpointPath = "{.spec.controlPlaneEndpoint.host}:{.spec.controlPlaneEndpoint.port}"
	readyPath    = `{.status.conditions[?(@.type=="Ready")].status}`
)

// addKind installs a stand-in for another provider's CRD, which takes any fields. No controller serves it.
func (w *world) addKind(group, version, kind string) {
	w.T.Helper()
	plural := strings.ToLower(kind) + "s"
	w.Kubectl(fmt.Sprintf(`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[1]s.%[2]s, labels: {cluster.x-k8s.io/v1beta2: %[3]s}}
spec:
  group: %[2]s
  scope: Namespaced
  names: {kind: %[4]s, plural: %[1]s}
  versions:
    - {name: %[3]s, served: true, storage: true,
       schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
`, plural, group, version, kind), "apply", "--server-side", "-f", "-")
	w.until(func() error {
		_, err := w.Cluster.Kubectl(w.Ctx, "", "get", plural+"."+group)
		return err
	})
}

// addPlane creates a Cluster and its control plane, with their specs as YAML.
func (w *world) addPlane(name, group, kind, planeSpec, infrastructureSpec string) {
	w.T.Helper()
	w.Kubectl(fmt.Sprintf(`apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: %[1]s}
spec:
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LibvirtCluster, name: %[1]s}
  controlPlaneRef: {apiGroup: %[2]s, kind: %[3]s, name: %[1]s}
---
{apiVersion: %[2]s/v1, kind: %[3]s, metadata: {name: %[1]s}, spec: {%[4]s}}
---
%[5]s`, name, group, kind, planeSpec, libvirtCluster(name, infrastructureSpec)), "create", "-f", "-")
}

func libvirtCluster(name, spec string) string {
	return fmt.Sprintf("apiVersion: %s\nkind: LibvirtCluster\nmetadata: {name: %s}\nspec: {%s}\n",
		v1alpha1.GroupVersion, name, spec)
}

// awaitCluster waits until a LibvirtCluster, as it is now, has a condition whose status and message hold a text.
func (w *world) awaitCluster(name, condition, text string) *v1alpha1.LibvirtCluster {
	w.T.Helper()
	var c *v1alpha1.LibvirtCluster
	w.until(func() error {
		c = &v1alpha1.LibvirtCluster{}
		check.NoError(w.T, w.Cluster.Client.Get(w.Ctx, client.ObjectKey{Namespace: w.Namespace, Name: name}, c))
		got := meta.FindStatusCondition(c.Status.Conditions, condition)
		if got == nil || got.ObservedGeneration != c.Generation ||
			!strings.Contains(string(got.Status)+" "+got.Message, text) {
			return fmt.Errorf("%s of %s is %+v, without %q", condition, name, got, text)
		}
		return nil
	})
	return c
}

func TestAControlPlaneWithoutMachinesSuppliesTheEndpoint(t *testing.T) {
	w := newWorld(t)
	host := w.addHosts("a")["a"]
	w.addKind(planesGroup, "v1", "PodControlPlane")
	supply := map[string]string{"plane": "podcontrolplane", "cluster": "cluster", "patched": "libvirtcluster"}
	w.addPlane("plane", planesGroup, "PodControlPlane", "replicas: 2", "")
	w.addPlane("cluster", planesGroup, "PodControlPlane", "", "controlPlaneEndpoint: {host: '', port: 6443}, "+
		"controlPlaneAddress: {addressRange: 10.68.5.1-10.68.5.9/24}, loadBalancer: {size: 2}")
	w.addPlane("patched", planesGroup, "PodControlPlane", "",
		"controlPlaneAddress: {addressFromPool: {group: ipam.cluster.x-k8s.io, resource: InClusterIPPool, name: lan}}")
	w.addBootstrapData("data", "", "## template: jinja\n#cloud-config\n"+
		"runcmd: ['echo {{ ds.meta_data.hostname }} {{ ds.meta_data.public_ipv4 }}']\n")
	w.addMachine("plane", "worker", "data")
	for name := range supply {
		c := w.awaitCluster(name, "Ready", "to supply the endpoint")
		check.Equal(t, c.Spec.ControlPlaneEndpoint.Host, "")
		w.await("cluster/"+name, "{.status.initialization.infrastructureProvisioned}", "true")
	}
	w.await("libvirtcluster/cluster", "{.spec.loadBalancer.block}", "10.68.5.2-10.68.5.3")
	check.Lacks(t, w.virsh(host, "net-dumpxml", "default"), "<host ")
	check.Equal(t, w.Kubectl("", "get", "ipaddressclaims", "-o", "name"), "")
	w.AwaitEvent("worker", "waiting for")
	check.Equal(t, w.awaitVM("worker", waits(problem.WaitingForCluster)).Spec.ProviderID, "")

	for name, kind := range supply {
		w.patch(kind+"/"+name, `{"spec":{"controlPlaneEndpoint":{"host":"`+name+`.example","port":30443}}}`)
	}
	for name := range supply {
		w.await("cluster/"+name, endpointPath, name+".example:30443")
		w.await("libvirtcluster/"+name, endpointPath+" "+readyPath, name+".example:30443 True")
	}
	worker := w.awaitVM("worker", isReady)
	check.Contains(t, w.bootData(host, "worker_cloud-init"),
		"control-plane-endpoint-host: plane.example\ncontrol-plane-endpoint-port: 30443\nhostname: worker\n")
	check.Equal(t, len(worker.Status.Warnings), 1)
	w.AwaitEvent("worker", "reads ds.meta_data.public_ipv4 at line 3")
	w.Kubectl("", "delete", "clusters", "--all", "--timeout=170s")
}

func TestNoEndpointIsChosenWhileTheControlPlanesNetworkIsUnknown(t *testing.T) {
	w := newWorld(t)
	w.addHosts("a")
	w.addKind(planesGroup, "v1", "OddControlPlane")
	w.addKind("planes.example", "v1", "ClosedControlPlane")
	inRange := func(addresses string) string { return "controlPlaneAddress: {addressRange: " + addresses + "}" }
	const ours = "{kind: LibvirtMachineTemplate, name: odd}"
	w.addPlane("static", planesGroup, "OddControlPlane", "infrastructureTemplate: "+ours,
		inRange("10.68.1.1-10.68.1.50/24"))
	w.addPlane("dhcp", planesGroup, "OddControlPlane", "pools: [{machines: "+ours+"}]", inRange("10.68.2.1-10.68.2.50/24"))
	w.addPlane("other", planesGroup, "OddControlPlane", "infrastructureRef: {kind: OtherMachineTemplate, name: a}",
		inRange("10.68.3.1-10.68.3.50/24"))
	w.addPlane("closed", "planes.example", "ClosedControlPlane", "infrastructureRef: "+ours, "")
	for name, why := range map[string]string{
		"static": "and its LibvirtMachineTemplate", "dhcp": "and its LibvirtMachineTemplate",
		"other": "the network of its Machines is unknown", "closed": "may not read ClosedControlPlane",
	} {
		c := w.awaitCluster(name, "Ready", why)
		check.True(t, c.Endpoint().Host == "" && !c.Status.Initialization.Provisioned, "%s has gone ahead: %+v", name, c)
	}

	template := &v1alpha1.LibvirtMachineTemplate{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "odd"}}
	template.Spec.Template.Spec = v1alpha1.VMSpec{
		DomainMemory: 128, DomainVcpu: 1, Volume: v1alpha1.Volume{PoolName: rig.Lab, BaseVolumeID: rig.HaltImage},
		NetworkInterfaces: []v1alpha1.NetworkInterface{{
			Bridge: "br0", AddressRanges: []v1alpha1.AddressRange{"10.68.1.1-10.68.1.50/24"},
			Gateway: "10.68.1.1", Nameservers: []string{"10.68.1.2"},
		}},
	}
	w.Add(template)
	w.patch("libvirtcluster/other", `{"spec":{"controlPlaneEndpoint":{"host":"other.example"}}}`)
	w.patch("cluster/closed", `{"spec":{"controlPlaneEndpoint":{"host":"closed.example","port":443}}}`)
	for name, want := range map[string]string{
		"static": "10.68.1.3:6443", "dhcp": "10.68.2.2:6443", "other": "other.example:6443", "closed": "closed.example:443",
	} {
		w.await("libvirtcluster/"+name, endpointPath+" "+readyPath, want+" True")
	}
	w.Kubectl("", "delete", "clusters", "--all", "--timeout=170s")
}

func TestControlPlaneMachinesOfOneFailureDomainDoNotShareAHostInSilence(t *testing.T) {
	w := newWorld(t)
	w.addHosts("a", "b")
	w.AwaitHost("b", "Connected")
	w.addCluster("spread", givenEndpoint("api.example"))
	w.addBootstrapData("data", "", cloudConfig)
	place := func(name, domain string) string {
		w.addMachine("spread", name, "data", func(vm *v1alpha1.LibvirtMachine, m *clusterv1.Machine) {
			vm.Labels = map[string]string{clusterv1.MachineControlPlaneLabel: ""}
			m.Spec.FailureDomain = domain
		})
		return w.awaitVM(name, isReady).Status.FailureDomain
	}
	placed := []string{place("first", "a"), place("second", "a"), place("third", "a")}
	check.Equal(t, placed, []string{"a", "b", "a"})
	w.AwaitEvent("second", "Placed in failure domain b, because a has no free host")
	w.await("machine.cluster.x-k8s.io/second", "{.status.failureDomain}", "b")

	w.Kubectl("", "delete", "machine.cluster.x-k8s.io/second", "--timeout=170s")
	w.awaitCluster("spread", "ControlPlaneSpread", "False host a has 2 control plane Machines, and host b could take one")
	w.AwaitEvent("spread", "delete one of them")
	w.Kubectl("", "delete", "machine.cluster.x-k8s.io/third", "--wait=false")
	w.awaitCluster("spread", "ControlPlaneSpread", "True")

	w.ChangeHost("b", func(spec *v1beta1.LibvirtHostSpec) { spec.Unschedulable = true })
	check.Equal(t, place("fourth", "b"), "a")
	w.deleteCluster("spread")
}

func TestAnEmptyHostCanBeAppliedAgain(t *testing.T) {
	w := newWorld(t)
	host := w.addHosts("a")["a"]
	const empty = "controlPlaneEndpoint: {host: '', port: 6443}"
	for name, c := range map[string]struct {
		first, again string
		command      []string
	}{
		"client":  {empty, empty, []string{"apply"}},
		"server":  {empty, empty, []string{"apply", "--server-side"}},
		"zero":    {"controlPlaneEndpoint: {host: '', port: 0}", "controlPlaneEndpoint: {host: '', port: 0}", []string{"apply", "--server-side"}},
		"dropped": {empty, "", []string{"apply"}},
	} {
		apply := func(spec string) { w.Kubectl(libvirtCluster(name, spec), append(c.command, "-f", "-")...) }
		apply(c.first)
		w.Add(&clusterv1.Cluster{
			ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: name},
			Spec:       clusterv1.ClusterSpec{InfrastructureRef: refTo(v1alpha1.ClusterKind, name)},
		})
		want := w.awaitCluster(name, "Ready", "True").Spec.ControlPlaneEndpoint
		check.True(t, strings.HasPrefix(want.Host, "192.168.122.") && want.Port == 6443, "%s has %+v", name, want)
		for range 2 {
			apply(c.again)
			check.Equal(t, w.awaitCluster(name, "Ready", "True").Spec.ControlPlaneEndpoint, want)
		}
	}
	check.Equal(t, strings.Count(w.virsh(host, "net-dumpxml", "default"), "<host "), 4)

	// Replacing the object also drops the record of its DHCP entry, which must not be left behind.
	before := w.awaitCluster("client", "Ready", "True")
	w.until(func() error {
		_, err := w.Cluster.Kubectl(w.Ctx, libvirtCluster("client", empty), "-n", w.Namespace, "replace", "-f", "-")
		return err
	})
	check.Equal(t, w.awaitCluster("client", "Ready", "True").Spec, before.Spec)

	// While nothing restores the host, no other can take its place.
	w.Kubectl("", "annotate", "libvirtcluster/server", clusterv1.PausedAnnotation+"=")
	w.awaitCluster("server", "Paused", "True")
	for _, spec := range []string{empty, "controlPlaneEndpoint: {host: other.example}"} {
		_, err := w.Cluster.Kubectl(w.Ctx, libvirtCluster("server", spec),
			"-n", w.Namespace, "apply", "--server-side", "-f", "-")
		check.Equal(t, strings.Contains(fmt.Sprint(err), "cannot change"), spec != empty)
	}
	w.Kubectl("", "annotate", "libvirtcluster/server", clusterv1.PausedAnnotation+"-")
	w.Kubectl("", "delete", "clusters", "--all", "--timeout=170s")
}

func TestAClusterClassMayHaveAnEmptyHost(t *testing.T) {
	w := newWorld(t)
	w.addHosts("a")
	manifest := w.generate("class", "topology", "10.68.4.10-10.68.4.19/24", 0)
	changed := strings.Replace(manifest, "    spec: {}\n", "    spec: {controlPlaneEndpoint: {host: '', port: 6443}}\n", 1)
	check.True(t, changed != manifest, "the LibvirtClusterTemplate has no empty spec")
	w.Kubectl(changed, "apply", "-f", "-")
	w.await("cluster/class", endpointPath, "10.68.4.10:6443")
	w.awaitVM("class", isReady)
	name := w.Kubectl("", "get", "cluster/class", "-o", "jsonpath={.spec.infrastructureRef.name}")
	check.Equal(t, w.awaitCluster(name, "Ready", "True").Spec.ControlPlaneEndpoint.Host, "10.68.4.10")
	w.deleteCluster("class")
}
