//go:build slow

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// newKubeadmWorld has a cluster of its own, without the provider. Its namespace is the manager's.
func newKubeadmWorld(t *testing.T) *world {
	t.Helper()
	host := sampleHost(t)
	expectUnchanged(t, host)
	own, err := rig.StartKubeadmCluster(t.Context(), filepath.Join(host.Dir, "cluster"), host)
	check.NoError(t, err)
	t.Cleanup(own.Stop)
	return &world{scene.In(t, own.Cluster, rig.HomeNamespace), host}
}

// startAsDeployed stands in for the Deployment's pod, since the cluster has no node to run it.
func (w *world) startAsDeployed() {
	w.T.Helper()
	w.Start(strings.Fields(w.Kubectl("", "get", "deployment", rig.Account, "-o", "jsonpath={.spec.template.spec.containers[0].args[*]}"))...)
}

// awaitConsole shows the guest's console if the text does not appear.
func (w *world) awaitConsole(name, text string) {
	w.T.Helper()
	w.Until(func() error {
		console, err := os.ReadFile(filepath.Join(w.host.Dir, "default", name+"_console"))
		check.NoError(w.T, err)
		if strings.Contains(string(console), text) {
			return nil
		}
		check.Lacks(w.T, string(console), "Failed to run module scripts")
		return fmt.Errorf("the console lacks %q:\n%s", text, console[max(len(console)-6000, 0):])
	})
}

func TestSlowTheKubeadmSampleJoins(t *testing.T) {
	w := newKubeadmWorld(t)
	check.NoError(t, w.Cluster.InstallForJoining(w.Ctx))
	w.startAsDeployed()
	image, key := w.serveSampleImage(w.packed("node.qcow2", "zstd -1")), rig.NewSSHKey()
	w.Kubectl(w.sample("host.yaml", image, key)+"---\n"+w.sample("kubeadm-workers.yaml", image, key), "apply", "-f", "-")

	m := &w.AwaitSome(1, scene.Made)[0]
	check.Equal(t, ipsOf(m), []string{"192.0.2.100"})
	token := w.Tokens()[m.Name].Data["token-secret"]
	check.Equal(t, len(token), 16)
	w.awaitConsole(m.Name, "[preflight]")
	w.awaitConsole(m.Name, "This node has joined the cluster")
	check.Equal(t, w.Await(m.Name, scene.InPhase(machinev1.PhaseRunning)).Status.NodeRef.Name, m.Name)
	w.Kubectl("", "wait", "node/"+m.Name, "--for=condition=Ready", "--timeout="+rig.Patience.String())
	w.Eventually("the token stays", func() bool { return len(w.Tokens()) == 0 })
	node := &corev1.Node{}
	check.NoError(t, w.Cluster.Client.Get(w.Ctx, client.ObjectKey{Name: m.Name}, node))
	check.Equal(t,
		[]string{
			node.Spec.ProviderID, node.Status.NodeInfo.SystemUUID, node.Labels[corev1.LabelTopologyZone],
			node.Labels[corev1.LabelInstanceTypeStable], node.Labels[v1beta1.HostLabel],
		},
		[]string{*m.Spec.ProviderID, string(m.UID), "rack-1", "2cpu-2048mib", "hypervisor"})
	check.Contains(t, w.virsh("dumpxml", m.Name), "name='org.qemu.guest_agent.0' state='disconnected'")
	w.AwaitEvent(m.Name, "CertificateApproved")

	w.Add(rig.BusyboxPod("tenant", "echo Hello from a pod"))
	w.Until(func() error {
		time.Sleep(time.Second)
		logs, err := w.Cluster.Kubectl(w.Ctx, "", "-n", metav1.NamespaceDefault, "logs", "tenant")
		if logs != "Hello from a pod" {
			return fmt.Errorf("its log is %q: %w\n%s", logs, err, w.Kubectl("", "-n", metav1.NamespaceDefault, "get", "events"))
		}
		return nil
	})
	check.Equal(t, string(w.overSSH("192.0.2.100", key, "hostname")), m.Name+"\n")
	check.Lacks(t, w.plugin(0, "", "logs", m.Name)+w.Manager.Log()+w.Kubectl("", "get", "machines,events", "-o", "yaml"),
		string(token))

	w.Scale("kubeadm-workers", 0)
	w.AwaitSome(0, scene.Any)
	check.Equal(t, w.Kubectl("", "get", "nodes", "-o", "name")+w.Kubectl("", "-n", metav1.NamespaceDefault, "get", "pods", "-o", "name"), "")
	check.Lacks(t, w.Kubectl("", "get", "secrets", "-A"), "bootstrap-token")
	// The imported image stays until it is pruned. The host must then be as it was.
	w.prune(0, "images")
}
