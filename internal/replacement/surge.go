package replacement

import (
	"maps"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
)

// NewSurgeMachine returns the Machine that a set would create, but outside the set, so that spec.replicas need not
// change.
//
// It has neither the set as an owner nor the labels that the set selects by. The autoscaler would otherwise count it,
// and lower spec.replicas if it never got a Node. Its controller is the old Machine, with which the garbage collector
// deletes it.
func NewSurgeMachine(set *machinev1.MachineSet, old *machinev1.Machine) *machinev1.Machine {
	template := set.Spec.Template.DeepCopy()
	maps.DeleteFunc(template.Labels, func(key, _ string) bool {
		_, selected := set.Spec.Selector.MatchLabels[key]
		return key != machinev1.MachineClusterIDLabel &&
			(selected || slices.ContainsFunc(set.Spec.Selector.MatchExpressions,
				func(e metav1.LabelSelectorRequirement) bool { return e.Key == key }))
	})
	return &machinev1.Machine{Spec: template.Spec, ObjectMeta: metav1.ObjectMeta{
		Namespace: set.Namespace, GenerateName: set.Name + "-",
		Labels:      labels.Merge(template.Labels, labels.Set{SurgeKey: string(set.UID)}),
		Annotations: labels.Merge(template.Annotations, labels.Set{SurgeKey: set.Name}),
		OwnerReferences: []metav1.OwnerReference{{
			APIVersion: machinev1.GroupVersion.String(), Kind: "Machine", Name: old.Name, UID: old.UID, Controller: new(true),
		}},
	}}
}

// Promote makes a surge Machine or a standby a member of its set.
func Promote(set *machinev1.MachineSet, m *machinev1.Machine) {
	m.Labels = labels.Merge(m.Labels, set.Spec.Template.Labels)
	delete(m.Labels, SurgeKey)
	delete(m.Annotations, SurgeKey)
	maintenance.EndStandby(m)
	m.OwnerReferences = append(slices.DeleteFunc(m.OwnerReferences, func(o metav1.OwnerReference) bool {
		return ptr.Deref(o.Controller, false)
	}),
		*metav1.NewControllerRef(set, machinev1.GroupVersion.WithKind("MachineSet")))
}
