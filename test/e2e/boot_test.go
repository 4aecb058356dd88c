package e2e

import (
	"os"
	"path/filepath"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

const ignitionConfig = `{"ignition":{"version":"3.4.0"},"storage":{"files":[{"path":"/etc/token",` +
	`"contents":{"source":"data:,s3cr3t-t0ken"}}]}}`

func TestGuestsReadTheirBootData(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{Unprivileged: true}))
	w.Start("--v=4")
	// Every byte value, in something that libvirt would take for a qcow2.
	userData := []byte("QFI\xfb\x00\x00\x00\x03s3cr3t-t0ken")
	for i := range 3000 {
		userData = append(userData, byte(i))
	}
	w.Secret("ign", ignitionConfig)
	w.Secret("cloud", string(userData))
	ignition, cloudInit := w.guest(), w.guest()
	ignition.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	cloudInit.CloudInit = &v1beta1.CloudInit{UserDataSecret: "cloud"}
	w.Create("first", ignition)
	check.Equal(t, rig.IP(w.Await("first", scene.Made)), "")
	w.Create("second", cloudInit)

	first, second := w.Await("first", scene.Addressed), w.Await("second", scene.Addressed)
	check.Equal(t, first.Status.Addresses, []corev1.NodeAddress{
		{Type: corev1.NodeInternalIP, Address: "192.168.126.51"},
		{Type: corev1.NodeHostName, Address: "first"},
		{Type: corev1.NodeInternalDNS, Address: "first"},
		{Type: corev1.NodeInternalDNS, Address: "first.lab.test"},
	})
	check.Equal(t, rig.IP(second), "192.168.126.52")
	check.Equal(t, w.fetch(first, "ignition"), ignitionConfig)
	check.Equal(t, w.fetch(second, "user-data"), string(userData))
	check.Contains(t, w.fetch(second, "meta-data"), "instance-id: "+w.virsh("domuuid", "second")+"\n",
		"local-hostname: second\n", "local-ipv4: 192.168.126.52\n", "provider-id: "+*second.Spec.ProviderID+"\n")

	id := w.virsh("domuuid", "first")
	check.Equal(t, *first.Spec.ProviderID, "libvirt:///"+id)
	check.Equal(t, rig.Status(first).InstanceID, id)
	check.Equal(t, first.Annotations["machine.openshift.io/instance-state"], "Running")
	check.Equal(t, len(w.inventory("ip='192.168.126.51'")), 2)
	for _, name := range []string{"first.ignition", "second_cloud-init"} {
		info, err := os.Stat(filepath.Join(w.host.PoolDir(), name))
		check.NoError(t, err)
		check.Equal(t, info.Mode().Perm(), 0o600)
	}
	check.Lacks(t, w.virsh("dumpxml", "first")+w.virsh("dumpxml", "second")+w.Manager.Log()+
		w.Kubectl("", "get", "machines,events", "-o", "yaml"), "s3cr3t")
	w.AwaitEvent("first", "Normal Created x1")

	// The old lease has not run out.
	w.Delete("first")
	w.AwaitEvent("first", "Normal Deleted x1")
	w.Create("third", ignition)
	check.Equal(t, rig.IP(w.Await("third", scene.Made)), "")
	third := w.Await("third", scene.Addressed)
	check.Equal(t, rig.IP(third), "192.168.126.51")
	check.Equal(t, w.inGuest(third, "hostname"), "third")
}
