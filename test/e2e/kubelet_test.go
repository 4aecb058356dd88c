//go:build slow

package e2e

import (
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestSlowAGuestJoinsAsANode(t *testing.T) {
	w := newIdleWorld(t, lab)
	w.shell(`cp "$1" "$2/debian"`, rig.Path("bin", "guest", "debian.qcow2"), lab.PoolDir())
	w.AfterMachines(func() { w.virsh("vol-delete", "--pool", rig.Lab, "debian") })
	w.StartStandalone()
	w.AddHost("lab", lab.URI())

	userData, relay, err := cluster.AdmitKubelets(w.Ctx, lab, w.Namespace)
	check.NoError(t, err)
	w.AfterMachines(func() { check.NoError(t, relay.Close()) })
	w.Secret("join", userData)

	spec := rig.AnyHost("debian")
	spec.DomainMemory, spec.CloudInit = 1024, &v1beta1.CloudInit{UserDataSecret: "join"}
	w.Add(rig.MachineSet(w.Namespace, "workers", 0, spec))
	w.Scale("workers", 1)
	name := w.AwaitSome(1, scene.Addressed)[0].Name
	m := w.Await(name, scene.InPhase(machinev1.PhaseRunning))
	check.Equal(t, m.Status.NodeRef.Name, name)
	w.Kubectl("", "wait", "node/"+name, "--for=condition=Ready", "--timeout="+rig.Patience.String())
	w.Kubectl("", "wait", "node/"+name, "--for=jsonpath={.spec.providerID}="+*m.Spec.ProviderID)
	w.Kubectl("", "wait", "machineset/workers", "--for=jsonpath={.status.readyReplicas}=1")

	// Only the guest's kubelet can finish this pod's eviction.
	w.Add(&corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "tenant"},
		Spec:       corev1.PodSpec{NodeName: name, HostNetwork: true, Containers: []corev1.Container{{Name: "c", Image: "localhost/none"}}},
	})
	w.Scale("workers", 0)
	w.AwaitSome(0, scene.Any)
	check.Equal(t, w.Kubectl("", "get", "nodes,pods", "-o", "name"), "")
	check.Contains(t, w.Kubectl("", "get", "events"), "Node drain succeeded")
}
