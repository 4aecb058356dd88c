// Package node does for a Node what a cloud provider would. It works from plain values, and knows
// nothing of the API that the Node's Machine belongs to.
package node

import (
	"encoding/json"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// A kubelet with --cloud-provider=external registers its Node with this taint.
	uninitializedTaint = "node.cloudprovider.kubernetes.io/uninitialized"

	// labelsAnnotation holds, as JSON, the labels that we set. That tells them from someone else's.
	labelsAnnotation = v1beta1.Group + "/labels"
)

// Machine is what a Node learns from its Machine.
type Machine struct {
	ProviderID string
	// NodeName is the Node that the Machine is linked to, or "".
	NodeName string

	Zone, Region, InstanceType, Host string
	// OutOfService is whether the Machine has the OutOfServiceAnnotation.
	OutOfService bool
}

// Initialize gives the Machine's Node its providerID and labels, and removes the taint that waits for
// them. It keeps every value that someone else has set, and reports whether it changed the Node.
func (m Machine) Initialize(node *corev1.Node) bool {
	if !m.Owns(node) {
		return false
	}
	taints, hadID := len(node.Spec.Taints), node.Spec.ProviderID != ""
	if !hadID {
		node.Spec.ProviderID = m.ProviderID
	}
	node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(t corev1.Taint) bool {
		return t.Key == uninitializedTaint
	})
	untainted := len(node.Spec.Taints) != taints
	return slices.Contains([]bool{m.label(node), m.SyncTaint(node), !hadID, untainted}, true)
}

// label also updates the labels that we set before, which change when a VM is migrated.
func (m Machine) label(node *corev1.Node) (changed bool) {
	var before map[string]string
	// If the record is missing or damaged, every label counts as someone else's.
	_ = json.Unmarshal([]byte(node.Annotations[labelsAnnotation]), &before)
	ours := map[string]string{}
	for key, want := range map[string]string{
		corev1.LabelTopologyZone:       m.Zone,
		corev1.LabelTopologyRegion:     m.Region,
		corev1.LabelInstanceTypeStable: m.InstanceType,
		v1beta1.HostLabel:              m.Host,
	} {
		current, set := node.Labels[key]
		if set && (before[key] == "" || current != before[key]) {
			continue
		}
		if want == "" {
			delete(node.Labels, key)
		} else {
			metav1.SetMetaDataLabel(&node.ObjectMeta, key, want)
			ours[key] = want
		}
		changed = changed || current != want
	}
	if maps.Equal(before, ours) {
		return changed
	}
	// Strings always encode.
	record, _ := json.Marshal(ours)
	metav1.SetMetaDataAnnotation(&node.ObjectMeta, labelsAnnotation, string(record))
	return true
}
