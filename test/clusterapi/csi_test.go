package clusterapi

import (
	"fmt"
	"testing"

	"google.golang.org/grpc/codes"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// These tests need the CSI sidecars, so `make test-csi` runs them.

// addClaim creates a claim that is provisioned at once, and returns its PersistentVolume.
func addClaim(workload *scene.Scene, name string) *corev1.PersistentVolume {
	workload.T.Helper()
	workload.Kubectl(claimOf(name), "apply", "-f", "-")
	var found *corev1.PersistentVolume
	workload.Eventually("the claim has no volume", func() bool {
		list := &corev1.PersistentVolumeList{}
		check.NoError(workload.T, workload.Cluster.Client.List(workload.Ctx, list))
		for _, pv := range list.Items {
			if pv.Spec.ClaimRef != nil && pv.Spec.ClaimRef.Name == name {
				found = &pv
			}
		}
		return found != nil
	})
	return found
}

// claimOf does the part of the scheduler and of the volume controller too, for the Node "chosen".
func claimOf(name string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s, annotations: {
  volume.kubernetes.io/storage-provisioner: %s, volume.kubernetes.io/selected-node: chosen}},
  spec: {storageClassName: libvirt, accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Mi}}}}`,
		name, volumeid.Driver)
}

// addCSINode does what the kubelet does when the node plugin registers.
func addCSINode(workload *scene.Scene, node string) {
	workload.T.Helper()
	workload.Kubectl("", "label", "node", node, volumeid.NodeLabel+"=true")
	workload.Kubectl(fmt.Sprintf(`{apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: %s},
  spec: {drivers: [{name: %s, nodeID: %[1]s, topologyKeys: [%[3]s]}]}}`, node, volumeid.Driver, volumeid.NodeLabel), "apply", "-f", "-")
}

// attach has the real attacher attach a volume.
func attach(workload *scene.Scene, pv *corev1.PersistentVolume, node string) {
	workload.T.Helper()
	spec := storagev1.VolumeAttachmentSpec{
		Attacher: volumeid.Driver, NodeName: node, Source: storagev1.VolumeAttachmentSource{PersistentVolumeName: &pv.Name},
	}
	workload.Add(&storagev1.VolumeAttachment{ObjectMeta: metav1.ObjectMeta{Name: pv.Name}, Spec: spec})
	workload.Kubectl("", "wait", "volumeattachment/"+pv.Name, "--for=jsonpath={.status.attached}=true", "--timeout=170s")
}

func TestCSIServesAWorkloadClusterWithinItsLimitsThroughAMove(t *testing.T) {
	here := besideWorld(t, uniqueName("volumes"))
	here.Start()
	host := here.addHostOverSSH("hypervisor")
	here.Kubectl(here.generate("moved", "nat", "", 1, "VOLUME_QUOTA=250Mi"), "apply", "-f", "-")
	workload := here.startWorkload("moved")
	worker := here.awaitWorkers(workload, 1, isReady)[0]
	pod := here.StartCSIPod("moved-libvirt-csi")
	workload.Until(func() error {
		_, err := workload.Cluster.Kubectl(workload.Ctx, "", "get", "storageclass/libvirt")
		return err
	})
	installed := workload.Kubectl("", "get", "-n", "kube-system", "daemonsets,csidrivers", "-o", "yaml")
	check.Contains(t, installed, csiImage, "automountServiceAccountToken: false", volumeid.Driver)
	check.Lacks(t, installed, "secret")

	workload.Add(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "chosen"}})
	addCSINode(workload, "chosen")
	addCSINode(workload, worker.Name)
	kept, dropped := addClaim(workload, "kept"), addClaim(workload, "dropped")
	workload.Kubectl("", "patch", "pv", kept.Name, "-p", `{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}`)
	attach(workload, kept, worker.Name)
	attach(workload, dropped, worker.Name)
	keptHandle := kept.Spec.CSI.VolumeHandle
	check.Contains(t, here.virsh(host, "dumpxml", worker.Name), keptHandle, dropped.Spec.CSI.VolumeHandle)
	workload.Eventually("the Node lacks its storage label", func() bool {
		return workload.Kubectl("", "get", "nodes", "-o", "name", "-l", volumeid.StorageLabel(rig.Lab, "")) != ""
	})
	here.checkForgeries(workload, keptHandle)

	pod.Stop()
	there := worldIn(t, alone, here.Namespace)
	here.moveTo(there)
	there.awaitWorkers(workload, 1, isReady)
	moved := there.AwaitVolume(keptHandle, "Ready=Attached")
	check.Equal(t, here.Kubectl("", "get", "libvirtvolumes"), "")
	there.await("deployment/moved-libvirt-csi", "{.spec.template.spec.containers[0].image}", csiImage)

	there.deleteCluster("moved")
	there.until(func() error {
		left := there.Kubectl("", "get", "libvirtvolumes", "-o", "jsonpath={.items[*].metadata.name}")
		if left != keptHandle {
			return fmt.Errorf("these volumes are left: %s", left)
		}
		return nil
	})
	there.AwaitVolume(keptHandle, "Ready=Detached")
	check.Contains(t, there.plugin(0, "", "volumes"), keptHandle, "default/kept", "Retained")
	check.Contains(t, there.virsh(host, "vol-list", rig.Lab), scene.FileOf(moved))
	later := there.DriverFor("moved", workload)
	later.Refused(later.Expanding(keptHandle, 200), codes.NotFound, "no such volume")
	there.Kubectl("", "annotate", "libvirtvolume", keptHandle, v1beta1.DeleteDataAnnotation+"="+string(moved.UID))
	there.Kubectl("", "delete", "libvirtvolume", keptHandle, "--timeout=170s")
}

// checkForgeries makes the calls that a workload cluster's administrator can cause. attached is one of its volumes.
func (w *world) checkForgeries(workload *scene.Scene, attached string) {
	w.T.Helper()
	csi := w.DriverFor("moved", workload)
	csi.Refused(csi.Creating("elsewhere", 16, "default", ""), codes.InvalidArgument, `may not use the pool "default"`)
	csi.Refused(csi.Creating("large", 51, rig.Lab, ""), codes.ResourceExhausted, "quota of 250Mi")
	csi.Refused(csi.Expanding(attached, 151), codes.OutOfRange, "quota of 250Mi")
	csi.Do(csi.Expanding(attached, 120))

	// The Machine API has a VM and a volume in the same namespace.
	w.Create("neighbour", rig.AnyHost(rig.HaltImage))
	neighbour := w.Await("neighbour", scene.Made)
	neighbours := w.DriverFor("", w.Scene)
	theirs := neighbours.Create("theirs", 16, rig.Lab)
	workload.Add(&corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: "forged"}, Spec: corev1.NodeSpec{ProviderID: *neighbour.Spec.ProviderID},
	})
	own := csi.Create("theirs", 16, rig.Lab)
	csi.Refused(csi.Publishing(own, "forged"), codes.NotFound, "not the VM of one of the cluster's Machines")
	csi.Refused(csi.Publishing(theirs, "forged"), codes.NotFound, "no such volume")
	csi.Do(csi.Deleting(theirs))
	w.AwaitVolume(theirs, "Ready=Detached")

	csi.Do(csi.Deleting(own))
	neighbours.Do(neighbours.Deleting(theirs))
	w.Delete("neighbour")
}
