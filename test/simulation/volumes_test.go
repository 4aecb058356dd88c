package simulation

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var volumeKind = v1beta1.GroupVersion.WithKind("LibvirtVolume")

var claimNames = []string{"orders", "logs"}

// These events are what the CSI driver asks for, and what guests do with their volumes.
var volumeEvents = []event{
	{10, (*world).createVolume},
	{40, (*world).attachOrDetach},
	{30, (*world).writeToVolumes},
	{5, (*world).growVolume},
	{2, (*world).deleteVolume},
	{4, (*world).rewindVolume},
	{2, (*world).fillPool},
}

func (c *cluster) volumes() (all []*v1beta1.LibvirtVolume) {
	for _, obj := range c.server.Objects(volumeKind) {
		v := &v1beta1.LibvirtVolume{}
		check.NoError(c.world.t, runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, v))
		all = append(all, v)
	}
	return all
}

// volume returns nil if the cluster has no such object.
func (c *cluster) volume(name string) *v1beta1.LibvirtVolume {
	for _, v := range c.volumes() {
		if v.Name == name {
			return v
		}
	}
	return nil
}

func (w *world) createVolume(c *cluster) {
	claim, _ := pick(w, claimNames)
	h, _ := pick(w, c.hosts)
	if w.takesNewMachines(c) {
		c.createVolume(claim, h)
	}
}

// createVolume returns the volume's name, which may be that of an older one.
func (c *cluster) createVolume(claim string, h *host) string {
	v := &v1beta1.LibvirtVolume{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: volumeid.Handle("", claim)},
		Spec:       v1beta1.LibvirtVolumeSpec{PoolName: fake.Lab, PreferredHost: h.name, Size: resource.MustParse("16Mi")},
	}
	if c.api == clusterAPI {
		v.Spec.Cluster = clusterName
	}
	if c.client.Create(context.Background(), v) == nil {
		c.world.note("%s creates the volume %s (%s) for %s", c.name, v.Name, v.UID, h.name)
	}
	return v.Name
}

func (w *world) attachOrDetach(c *cluster) {
	v, hasVolume := pick(w, c.volumes())
	m, hasMachine := pick(w, c.machines())
	goal, _ := pick(w, []v1beta1.AttachmentGoal{v1beta1.Detach, v1beta1.Detach, v1beta1.DetachOnceOff})
	switch {
	case !hasVolume:
	case v.Spec.Attachment != nil:
		c.ask(v, v.Spec.Attachment.DomainUUID, goal)
	case hasMachine && m.providerID() != "":
		c.ask(v, m.domainUUID(), v1beta1.Attach)
	}
}

func (c *cluster) ask(v *v1beta1.LibvirtVolume, domainUUID string, goal v1beta1.AttachmentGoal) {
	c.world.note("%s asks of %s (%s): %s %s", c.name, v.Name, v.UID, goal, domainUUID)
	c.patch(v, `{"spec":{"attachment":{"domainUUID":%q,"goal":%q}}}`, domainUUID, goal)
}

// writeToVolumes has every guest that has a volume write to it, whatever any object says.
func (w *world) writeToVolumes(*cluster) {
	w.locked(func() {
		for _, disk := range w.attachedDisks() {
			content := fmt.Sprint("written after ", time.Since(w.began))
			check.NoError(w.t, disk.host.WriteDisk(disk.domainUUID, disk.serial, content))
			w.noteLocked("%s writes to %s", disk.domainUUID, disk.file.Name())
			w.contents[disk.file.ID] = content
			w.checkHosts(nil)
		}
	})
}

func (w *world) growVolume(c *cluster) {
	if v, ok := pick(w, c.volumes()); ok {
		c.patch(v, `{"spec":{"size":"%dMi"}}`, 16+w.random.IntN(16))
	}
}

func (w *world) deleteVolume(c *cluster) {
	if v, ok := pick(w, c.volumes()); ok && v.Spec.Attachment == nil && !c.isPaused() {
		c.deleteWithData(v)
	}
}

func (c *cluster) deleteWithData(v *v1beta1.LibvirtVolume) {
	c.world.note("%s deletes the volume %s (%s) with its data", c.name, v.Name, v.UID)
	c.patch(v, `{"metadata":{"annotations":{%q:%q}}}`, v1beta1.DeleteDataAnnotation, v.UID)
	c.delete(v)
}

// rewindVolume remembers an object, or has it come back as after a restore of etcd. That restarts the managers.
func (w *world) rewindVolume(c *cluster) {
	v, ok := pick(w, c.volumes())
	if !ok || c.isPaused() || v.DeletionTimestamp != nil {
		return
	}
	old := w.oldSpecs[v.UID]
	if old == nil {
		w.oldSpecs[v.UID] = &v.Spec
		return
	}
	delete(w.oldSpecs, v.UID)
	// The object of a volume that has not been created yet cannot know of its files.
	if old.Record.Current == nil || old.Record.Current.Marker == "" {
		return
	}
	c.killManagers()
	w.note("%s has the volume %s (%s) as it was before, with copy %d", c.name, v.Name, v.UID, old.Record.Current.Number)
	v.Spec = *old
	// A conflict only leaves the object as it is.
	_ = c.client.Update(context.Background(), v)
}

func (w *world) fillPool(*cluster) {
	h, _ := pick(w, w.production.hosts)
	w.note("the pool of %s is full for a while", h.name)
	h.SetPoolSpace(fake.Lab, 0)
	w.pass(w.randomDuration(time.Second, time.Minute))
	h.SetPoolSpace(fake.Lab, 1<<40)
}

// createVolumeCopy creates a LibvirtVolume as a restore or a move does.
func (c *cluster) createVolumeCopy(original *v1beta1.LibvirtVolume) {
	v := &v1beta1.LibvirtVolume{Spec: original.Spec, ObjectMeta: metav1.ObjectMeta{
		Namespace: namespace, Name: original.Name, Annotations: original.Annotations, Finalizers: original.Finalizers,
	}}
	if c.client.Create(context.Background(), v) == nil {
		c.world.note("%s gets a copy of the volume %s (%s): %s", c.name, v.Name, original.UID, v.UID)
	}
}

// readyReason returns "" until the manager has seen the volume's spec.
func readyReason(v *v1beta1.LibvirtVolume) string {
	if v == nil {
		return ""
	}
	ready := meta.FindStatusCondition(v.Status.Conditions, v1beta1.VolumeReady)
	if ready == nil || ready.ObservedGeneration != v.Generation {
		return ""
	}
	return ready.Reason
}
