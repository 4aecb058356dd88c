package api

import (
	"testing"

	"google.golang.org/grpc/codes"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// withVolume returns the driver and a volume that is attached to the Node "first". There is also the Node "second".
func (w *world) withVolume() (*scene.Driver, string) {
	w.T.Helper()
	csi := w.Driver()
	w.AddHost("a", w.host.URI)
	for _, name := range []string{"first", "second"} {
		w.Create(w.nodeName(name), rig.AnyHost(rig.HaltImage))
		w.AddNode(w.Await(w.nodeName(name), scene.Made))
		w.Await(w.nodeName(name), scene.HasNode)
	}
	handle := csi.Create("data", 16, rig.Lab)
	csi.Do(csi.Publishing(handle, w.nodeName("first")))
	return csi, handle
}

// nodeName is unique, since the tests share their cluster.
func (w *world) nodeName(name string) string { return w.Namespace + "-" + name }

func TestADeletedMachineRunsUntilItsNodeHasUnmountedItsVolumes(t *testing.T) {
	w := newIdleWorld(t)
	w.StartStandalone()
	_, handle := w.withVolume()
	first := w.nodeName("first")
	w.SetInUse(first, handle)
	w.BeginDelete(first)
	m := w.Await(first, scene.Says(v1beta1.InstanceDeleted, problem.WaitingForVolumes))
	domain, err := w.host.Domain(w.Ctx, string(m.UID))
	check.NoError(t, err)
	check.Equal(t, domain.State, hypervisor.StateRunning)
	w.SetInUse(first)
	w.Delete(first)
	w.AwaitVolume(handle, "Ready=Detached")
}

func TestARestoredVolumeLeavesItsOldVMOnceThatHasLetGo(t *testing.T) {
	w := newIdleWorld(t)
	w.StartStandalone()
	csi, handle := w.withVolume()
	original := w.Volume(handle)
	w.Kubectl("", "annotate", "libvirtvolume", handle, v1beta1.ReleaseAnnotation+"=true")
	w.Kubectl("", "delete", "libvirtvolume", handle)
	w.Add(&v1beta1.LibvirtVolume{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: handle}, Spec: original.Spec})
	w.AwaitVolume(handle, "Ready=Attached")

	w.SetInUse(w.nodeName("first"), handle)
	csi.Refused(csi.Publishing(handle, w.nodeName("second")), codes.Unavailable, "has not let go of it")
	w.SetInUse(w.nodeName("first"))
	csi.Do(csi.Publishing(handle, w.nodeName("second")))
	check.Equal(t, w.Volume(handle).Spec.Record.Current.Number, 1)

	for _, patch := range []string{`{"hostSelector":"disk=ssd"}`, `{"poolName":"other"}`, `{"record":null}`} {
		_, err := w.Cluster.Kubectl(w.Ctx, "", "-n", w.Namespace, "patch", "libvirtvolume", handle, "--type=merge", "-p", `{"spec":`+patch+`}`)
		check.ErrorSays(t, err, "cannot")
	}
}
