package take

import (
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"golang.org/x/crypto/ssh/knownhosts"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// TestNodes leaves what the manager writes outside its own kinds: on Nodes, Secrets, RoleBindings, the admission
// policy and its lease.
func TestNodes(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "nodes")
	w.AllowJoining()
	w.Start("--bootstrap-tokens", "--taint-stopped-guests", "--leader-elect")
	w.addHostOverSSH(rig.Lab)

	w.Secret("join", "#!/bin/sh\njoin {{ .APIServer }} {{ .BootstrapToken }}\n")
	joining := rig.AnyHost(rig.HaltImage)
	joining.CloudInit = &v1beta1.CloudInit{UserDataSecret: "join"}
	joining.TemplateUserData = true
	w.Create("joining", joining)
	static := rig.AnyHost(rig.HaltImage)
	static.CloudInit = &v1beta1.CloudInit{}
	static.NetworkInterfaceName, static.NetworkInterfaceAddress = "", ""
	static.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0", AddressRanges: []string{"192.0.2.100-192.0.2.109/24"}}}
	w.Create("static.address", static)
	restarting := rig.AnyHost(rig.HaltImage)
	restarting.RestartPolicy = v1beta1.RestartAlways
	for _, name := range []string{"joined", "stopped"} {
		w.Create(name, restarting)
		w.Add(rig.ReadyNode(w.Await(name, scene.Made)))
		w.Await(name, scene.InPhase(machinev1.PhaseRunning))
	}
	w.AwaitSome(4, scene.Made)
	w.command("stop stopped --force")
	w.Eventually("the Node has no taint", func() bool { return w.IsOutOfService("stopped") })
	w.awaitText("validatingadmissionpolicybindings", "in-use")
	w.Settle()

	// This releases the lease, as an upgrade does.
	check.Equal(t, w.Manager.Stop(), 0)
	w.save("leases", "rolebindings", "validatingadmissionpolicies", "validatingadmissionpolicybindings")
	w.saveObjects(w.objects("secrets", "-n", metav1.NamespaceSystem))
	w.saveCommands("", "status -o json", "explain stopped -o json")
}

// addHostOverSSH adds a LibvirtHost that has a Secret.
func (w *world) addHostOverSSH(name string) {
	w.T.Helper()
	host, hostKey, userKey := w.startHost(name), rig.NewSSHKey(), rig.NewSSHKey()
	check.NoError(w.T, host.StartSSH(w.Ctx, 22, hostKey, userKey, ""))
	relay, err := host.Forward(22)
	check.NoError(w.T, err)
	w.T.Cleanup(func() { check.NoError(w.T, relay.Close()) })
	address := relay.Addr().String()
	w.Add(&corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "login"},
		StringData: map[string]string{
			v1beta1.SSHKeyKey:     userKey.Private,
			v1beta1.KnownHostsKey: knownhosts.Normalize(address) + " " + hostKey.Public,
		},
	})
	w.replace(address, "hypervisor.invalid")
	uri := "qemu+ssh://" + rig.SSHUser + "@" + address + "/system?socket=" + host.Socket()
	w.AddHost(name, uri, scene.InZone("a"), func(h *v1beta1.LibvirtHost) { h.Spec.CredentialsSecret = "login" })
}
