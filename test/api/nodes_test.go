package api

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) addNode(name, ip, providerID string) {
	w.T.Helper()
	w.registerNode(name, ip, providerID, "")
}

func TestNodesAreLinkedAndGetTheirProviderID(t *testing.T) {
	w := newFleetWorld(t)
	// Nodes are shared with the other tests, so these addresses are used nowhere else.
	providerID := func(node string) string {
		return w.Kubectl("", "get", "node", node, "-o", "jsonpath={.spec.providerID}")
	}
	same := w.bootAt("same-name", "192.168.126.21")
	renamed := w.bootAt("other-name", "192.168.126.22")
	w.bootAt("mistaken", "192.168.126.23")
	w.addNode("another-vm", "192.168.126.23", v1beta1.ProviderID(uuid.NewString()))
	w.registerNode("renamed", "192.168.126.22", "", string(renamed.UID))
	w.Await("other-name", scene.InPhase(machinev1.PhaseRunning))
	w.registerNode("same-name", "192.168.126.21", "", string(same.UID))
	w.Await("same-name", scene.InPhase(machinev1.PhaseRunning))
	w.Eventually("the Node has no providerID", func() bool { return providerID("same-name") == *same.Spec.ProviderID })
	check.Equal(t, providerID("renamed"), *renamed.Spec.ProviderID)
	check.True(t, w.Get("mistaken").Status.NodeRef == nil, "it is linked to another VM's Node")

	w.Kubectl("", "delete", "node", "another-vm")
	w.Settle()
	check.Equal(t, w.Manager.Stop(), 0)
	w.addNode("elsewhere", "192.168.126.20", "")
	w.Kubectl("", "annotate", "node", "elsewhere", "machine.openshift.io/machine=another-namespace/a")
	w.Start()
	w.Settle()
	time.Sleep(time.Second)
	check.Equal(t, w.Writes(), 0)
	check.Lacks(t, w.Manager.Log(), "another-namespace")

	// A MachineSet learns of a Node's readiness only through this touch.
	touched := w.Get("same-name").Status.LastUpdated
	w.Kubectl("", "patch", "node", "same-name", "--subresource=status", "-p",
		`{"status":{"conditions":[{"type":"Ready","status":"True"}]}}`)
	w.Await("same-name", func(m *machinev1.Machine) bool { return !m.Status.LastUpdated.Equal(touched) })
	w.Delete("same-name")
	check.Lacks(t, w.Kubectl("", "get", "nodes"), "same-name")
}

func TestANodeWithItsGuestsHostNameGetsItsProviderID(t *testing.T) {
	w := newFleetWorld(t)
	w.Secret("script", "#!/bin/sh\nk3s agent --node-name {{ .Name }}\n")
	spec := w.spec()
	spec.NetworkInterfaceAddress, spec.CloudInit, spec.TemplateUserData = "192.168.126.24", &v1beta1.CloudInit{UserDataSecret: "script"}, true
	m := w.boot("a.b", spec)
	const hostname = "a-b-2e7336dc"
	check.Equal(t, m.Status.Addresses[1:], []corev1.NodeAddress{
		{Type: corev1.NodeHostName, Address: hostname},
		{Type: corev1.NodeInternalDNS, Address: hostname},
		{Type: corev1.NodeInternalDNS, Address: hostname + ".lab.test"},
		{Type: corev1.NodeInternalDNS, Address: "a.b"},
	})
	w.registerNode(hostname, "192.168.126.24", "", string(m.UID))
	w.Await("a.b", scene.InPhase(machinev1.PhaseRunning))
	w.Eventually("the Node has no providerID", func() bool {
		return w.Kubectl("", "get", "node", hostname, "-o", "jsonpath={.spec.providerID}") == *m.Spec.ProviderID
	})
}

// onBridge returns a spec with one NIC on a bridge, and any ranges for it.
func (w *world) onBridge(ranges ...string) *v1beta1.LibvirtMachineProviderConfig {
	spec := w.spec()
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress, spec.CloudInit = "", "", &v1beta1.CloudInit{}
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0", AddressRanges: ranges}}
	return spec
}

func TestANodeOnABridgeIsLinkedAndLabelled(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("one", w.host.URI, scene.InZone("a"))
	spec := w.onBridge()
	spec.URI, spec.HostSelector = "", &metav1.LabelSelector{}
	const uninitialized = "node.cloudprovider.kubernetes.io/uninitialized"
	for _, name := range []string{"by-uuid", "by-id", "k3s"} {
		w.Create(name, spec)
		m := w.Await(name, scene.Made)
		check.Equal(t, m.Status.Addresses, []corev1.NodeAddress{
			{Type: corev1.NodeHostName, Address: name}, {Type: corev1.NodeInternalDNS, Address: name},
		})

		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name + ".lan", Labels: map[string]string{corev1.LabelTopologyRegion: "theirs"}}}
		node.Spec.Taints = []corev1.Taint{{Key: uninitialized, Value: "true", Effect: corev1.TaintEffectNoSchedule}}
		node.Spec.ProviderID = map[string]string{"by-id": *m.Spec.ProviderID, "k3s": "k3s://k3s"}[name]
		if name != "by-id" {
			node.Status.NodeInfo.SystemUUID = strings.ToUpper(string(m.UID))
		}
		wantID := cmp.Or(node.Spec.ProviderID, *m.Spec.ProviderID)
		w.Add(node)
		check.Equal(t, w.Await(name, scene.InPhase(machinev1.PhaseRunning)).Status.NodeRef.Name, node.Name)
		w.Eventually("the Node keeps the taint", func() bool {
			check.NoError(t, cluster.Client.Get(w.Ctx, client.ObjectKeyFromObject(node), node))
			return !slices.ContainsFunc(node.Spec.Taints, func(taint corev1.Taint) bool { return taint.Key == uninitialized })
		})
		check.Equal(t, node.Spec.ProviderID, wantID)
		check.Equal(t, node.Labels, map[string]string{
			corev1.LabelTopologyZone:       "a",
			corev1.LabelTopologyRegion:     "theirs",
			corev1.LabelInstanceTypeStable: "1cpu-16mib",
			v1beta1.HostLabel:              "one",
		})
		w.Delete(name)
		check.Lacks(t, w.Kubectl("", "get", "nodes"), node.Name)
	}
}

func TestAVMWithoutAMachineKeepsItsAddressFromVMsOnOtherHosts(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("one", w.host.URI)
	spec := w.onBridge("192.0.2.41-192.0.2.49/24")
	w.Create("lost", spec)
	check.Equal(t, rig.IP(w.Await("lost", scene.Made)), "192.0.2.41")
	w.Manager.Kill()
	w.Abandon("lost")

	w.Start()
	w.AwaitHost("one", "Connected")
	spec.URI = w.addHost().URI
	w.Create("new", spec)
	check.Equal(t, rig.IP(w.Await("new", scene.Made)), "192.0.2.42")
	w.Manager.Kill()
	w.Start("--orphan-policy=delete", "--orphan-grace-period=0s")
	w.Eventually("the orphan stays", func() bool { return domainsOn(w.host)[0] == 0 })
}

func TestAShortCircuitedHealthCheckIsThrottled(t *testing.T) {
	w := newFleetWorld(t)
	w.CreateFromYAML("broken", "{}")
	w.Add(&machinev1.MachineHealthCheck{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "strict"},
		Spec: machinev1.MachineHealthCheckSpec{
			MaxUnhealthy:        new(intstr.FromInt32(0)),
			UnhealthyConditions: []machinev1.UnhealthyCondition{{Type: corev1.NodeReady, Status: corev1.ConditionFalse}},
		},
	})
	w.Eventually("it is not short-circuited", func() bool { return w.Metric("mapi_machinehealthcheck_short_circuit") == 1 })
	runs := func() float64 { return w.Metric("controller_runtime_reconcile_total", "machinehealthcheck") }
	began, before := time.Now(), runs()
	time.Sleep(2 * time.Second)
	more := runs() - before
	check.True(t, more <= time.Since(began).Seconds()+2, "it ran %v times", more)
}

func TestEveryKustomizationIsAccepted(t *testing.T) {
	w := newIdleWorld(t)
	w.Kubectl("", "create", "namespace", "openshift-machine-api")
	// The API server warns of a Deployment whose pods would break the standard.
	w.Kubectl("", "label", "namespace", "openshift-machine-api", "pod-security.kubernetes.io/warn=restricted")
	full := w.Kubectl("", "kustomize", rig.Path("config", "full"))
	check.Contains(t, full, "--standalone", "--webhook-cert-dir", "--metrics-secure",
		"inject-ca-from", "kind: ServiceMonitor", "dashboard.json")
	for _, name := range []string{"default", "standalone", "joining", "openshift"} {
		_, err := cluster.Kubectl(w.Ctx, "", "apply", "--server-side", "--dry-run=server",
			"--warnings-as-errors", "-k", rig.Path("config", name))
		check.NoError(t, err)
	}
}
