package engine

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// LabelKeys names the labels that an API has for a Machine's size and place.
type LabelKeys struct{ InstanceType, Zone, Region string }

// SetLabels updates a Machine's labels from the result of Reconcile. Those that describe its host go when the VM
// leaves that host. Until then, a zone or a region that someone else has set is kept.
func (s Status) SetLabels(obj *metav1.ObjectMeta, keys LabelKeys) {
	hasLeft := s.IsLocationUnknown() || (s.State == Provisioned && obj.Labels[v1beta1.HostLabel] != s.HostName)
	if hasLeft && obj.Labels[v1beta1.HostLabel] != "" {
		delete(obj.Labels, v1beta1.HostLabel)
		delete(obj.Labels, keys.Zone)
		delete(obj.Labels, keys.Region)
	}
	if s.State != Provisioned {
		return
	}
	set := func(key, value string) {
		if value != "" {
			metav1.SetMetaDataLabel(obj, key, value)
		}
	}
	set(keys.InstanceType, fmt.Sprintf("%dcpu-%dmib", s.VM.VCPUs, s.VM.MemoryMiB))
	set(v1beta1.HostLabel, s.HostName)
	if s.Host != nil {
		set(keys.Zone, s.Host.Labels[corev1.LabelTopologyZone])
		set(keys.Region, s.Host.Labels[corev1.LabelTopologyRegion])
	}
}
