package machine

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// LabelKeys names the labels that an API has for a Machine's size and place.
type LabelKeys struct{ InstanceType, Zone, Region string }

// UpdateMetadata sets a Machine's labels and annotations from the result of a Reconcile. It changes nothing while
// there is no news of the VM.
func UpdateMetadata(obj *metav1.ObjectMeta, keys LabelKeys, status engine.Status) {
	switch {
	case status.State == engine.Provisioned:
		node.SetOutOfService(obj, status.OutOfService)
		SetStaticIPs(obj, status.VM.Resources.StaticAddresses)
		// The host's UUID is recorded by now, and the next change of it needs a new confirmation.
		delete(obj.Annotations, v1beta1.SameHostAnnotation)
		setLabels(obj, keys, status)
	case status.State == engine.Gone:
		node.SetOutOfService(obj, status.OutOfService)
	case status.IsLocationUnknown():
		node.SetOutOfService(obj, false)
		removeHostLabels(obj, keys)
	}
}

// InstanceType names a size of VM.
func InstanceType(vcpus, memoryMiB int64) string { return fmt.Sprintf("%dcpu-%dmib", vcpus, memoryMiB) }

// setLabels keeps a zone or a region that someone else has set, for as long as the VM stays on its host.
func setLabels(obj *metav1.ObjectMeta, keys LabelKeys, status engine.Status) {
	if obj.Labels[v1beta1.HostLabel] != status.HostName {
		removeHostLabels(obj, keys)
	}
	set := func(key, value string) {
		if value != "" {
			metav1.SetMetaDataLabel(obj, key, value)
		}
	}
	set(keys.InstanceType, InstanceType(status.VM.VCPUs, status.VM.MemoryMiB))
	set(v1beta1.HostLabel, status.HostName)
	if status.Host != nil {
		set(keys.Zone, status.Host.Labels[corev1.LabelTopologyZone])
		set(keys.Region, status.Host.Labels[corev1.LabelTopologyRegion])
	}
}

// removeHostLabels leaves the zone and the region of a Machine that had no LibvirtHost, since we did not set those.
func removeHostLabels(obj *metav1.ObjectMeta, keys LabelKeys) {
	if obj.Labels[v1beta1.HostLabel] == "" {
		return
	}
	delete(obj.Labels, v1beta1.HostLabel)
	delete(obj.Labels, keys.Zone)
	delete(obj.Labels, keys.Region)
}
