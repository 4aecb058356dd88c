package api

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// registerNode adds a Node as a kubelet does. Nodes are shared with the other tests, so its name and address must be
// unique.
func (w *world) registerNode(name, ip, providerID, systemUUID string) {
	w.T.Helper()
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{corev1.LabelHostname: name}}}
	node.Spec.ProviderID, node.Status.NodeInfo.SystemUUID = providerID, systemUUID
	node.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: ip}}
	w.Add(node)
}

// registerStranger adds the Node of a computer that is no Machine's, with a pod on it.
func (w *world) registerStranger(name, ip, providerID string) {
	w.T.Helper()
	w.registerNode(name, ip, providerID, uuid.NewString())
	w.Add(&corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: name},
		Spec:       corev1.PodSpec{NodeName: name, Containers: []corev1.Container{{Name: "a", Image: "none"}}},
	})
}

func (w *world) checkUntouched(name string) *corev1.Node {
	w.T.Helper()
	node, pod := &corev1.Node{}, &corev1.Pod{}
	check.NoError(w.T, w.Cluster.Client.Get(w.Ctx, client.ObjectKey{Name: name}, node))
	check.NoError(w.T, w.Cluster.Client.Get(w.Ctx, client.ObjectKey{Namespace: w.Namespace, Name: name}, pod))
	check.True(w.T, !node.Spec.Unschedulable && pod.DeletionTimestamp == nil, "Node %s was drained", name)
	return node
}

// storeLink does what a nodelink controller that goes by IP address does.
func (w *world) storeLink(machine, node string) {
	w.T.Helper()
	w.Kubectl("", "patch", "machine", machine, "--subresource=status", "--type=merge",
		"-p", fmt.Sprintf(`{"status":{"nodeRef":{"kind":"Node","name":%q}}}`, node))
	w.Kubectl("", "annotate", "node", node, "--overwrite", "machine.openshift.io/machine="+w.Namespace+"/"+machine)
}

func (w *world) bootAt(name, ip string) *machinev1.Machine {
	w.T.Helper()
	spec := w.spec()
	spec.NetworkInterfaceAddress = ip
	return w.boot(name, spec)
}

func linkedTo(node string) scene.Goal {
	return func(m *machinev1.Machine) bool { return m.Status.NodeRef != nil && m.Status.NodeRef.Name == node }
}

func isUnlinked(m *machinev1.Machine) bool { return m.Status.NodeRef == nil }

func TestANodeWithOnlyAMachinesAddressOrNameIsLeftAlone(t *testing.T) {
	w := newFleetWorld(t)
	w.registerStranger("behind-another-nat", "192.168.126.41", "")
	w.registerStranger("namesake", "192.168.126.42", "k3s://namesake")
	w.bootAt("by-address", "192.168.126.41")
	w.bootAt("namesake", "192.168.126.42")

	// This Node comes last, so once it is linked, the others have been looked at.
	id := uuid.MustParse(string(w.bootAt("swapped", "192.168.126.43").UID))
	w.Change("swapped", func(m *machinev1.Machine) { m.Spec.Labels = map[string]string{"from": "machine"} })
	swapped := uuid.UUID(append([]byte{id[3], id[2], id[1], id[0], id[5], id[4], id[7], id[6]}, id[8:]...))
	w.registerNode("with-swapped-bytes", "192.168.126.44", "k3s://with-swapped-bytes", strings.ToUpper(swapped.String()))
	w.Await("swapped", linkedTo("with-swapped-bytes"))
	w.Kubectl("", "wait", "node/with-swapped-bytes", "--for=jsonpath={.metadata.labels.from}=machine", "--timeout=2m")

	for machine, node := range map[string]string{"by-address": "behind-another-nat", "namesake": "namesake"} {
		check.True(t, isUnlinked(w.Get(machine)), "%s is linked", machine)
		w.Delete(machine)
		left := w.checkUntouched(node)
		check.Equal(t, left.Annotations, nil)
		check.Equal(t, v1beta1.DomainUUID(left.Spec.ProviderID), "")
	}
	w.Delete("swapped")
	check.Lacks(t, w.Kubectl("", "get", "nodes"), "with-swapped-bytes")
}

func TestAStoredWrongLinkIsCorrectedAndNeverFollowed(t *testing.T) {
	w := newFleetWorld(t)
	for i, name := range []string{"kept", "deleted", "joined", "taken-over"} {
		ip := fmt.Sprint("192.168.126.", 45+i)
		m := w.bootAt(name, ip)
		// An earlier release gave its providerID to a Node that had a Machine's name and address.
		w.registerStranger("wrong-"+name, ip, map[string]string{"taken-over": *m.Spec.ProviderID}[name])
	}
	check.Equal(t, w.Manager.Stop(), 0)
	for _, m := range w.Machines() {
		w.storeLink(m.Name, "wrong-"+m.Name)
	}
	w.registerNode("right-joined", "192.168.126.49", "", string(w.Get("joined").UID))
	for _, name := range []string{"deleted", "joined", "taken-over"} {
		w.BeginDelete(name)
	}

	w.Start()
	w.AwaitSome(1, scene.Any)
	w.Await("kept", isUnlinked)
	w.AwaitEvent("kept", "Removed the link to Node wrong-kept")
	check.Equal(t, w.checkUntouched("wrong-kept").Annotations["machine.openshift.io/machine"], "")
	for _, name := range []string{"deleted", "joined", "taken-over"} {
		w.checkUntouched("wrong-" + name)
	}
	check.Lacks(t, w.Kubectl("", "get", "nodes"), "right-joined")
}

// Without --standalone, machine-api-operator runs the nodelink controller, and it may link at any time.
func TestAnotherProcessesLinkByAddressIsNeverFollowed(t *testing.T) {
	w := newWorld(t)
	w.registerStranger("operators-choice", "192.168.126.40", "")
	m := w.bootAt("a", "192.168.126.40")
	w.storeLink("a", "operators-choice")
	w.Await("a", isUnlinked)
	w.Await("a", scene.InPhase(machinev1.PhaseProvisioned))

	w.registerNode("operators-miss", rig.IP(m), "k3s://operators-miss", string(m.UID))
	w.Await("a", linkedTo("operators-miss"))
	w.storeLink("a", "operators-choice")
	w.Await("a", linkedTo("operators-miss"))

	// The link changes again between the drain and the removal of the Node.
	arrived, release := hold(w.host, "DeleteVolume")
	defer release()
	w.BeginDelete("a")
	<-arrived
	w.storeLink("a", "operators-choice")
	release()
	w.AwaitSome(0, scene.Any)
	w.checkUntouched("operators-choice")
	check.Lacks(t, w.Kubectl("", "get", "nodes"), "operators-miss")
}

func TestDeletingACopyOfAMachineLeavesTheOriginalsNode(t *testing.T) {
	w := newWorld(t)
	w.Create("a", w.spec())
	original := w.Await("a", scene.Made)
	w.registerNode("originals", "192.0.2.61", "k3s://originals", string(original.UID))
	w.Await("a", linkedTo("originals"))

	other := w.neighbour()
	other.Start()
	other.Restore(w.Get("a"))
	other.Await("a", linkedTo("originals"))
	other.Await("a", func(m *machinev1.Machine) bool { return v1beta1.TroubleOf(m).Type == v1beta1.InstanceOwned })
	other.Delete("a")
	check.Equal(t, w.Kubectl("", "get", "node", "originals", "-o", "jsonpath={.spec.unschedulable}"), "")

	w.Delete("a")
	check.Lacks(t, w.Kubectl("", "get", "nodes"), "originals")
}
