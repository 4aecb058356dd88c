package node

import (
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// cordonAnnotation holds a cordonRecord as JSON, on a Node that a maintenance has cordoned.
	cordonAnnotation = v1beta1.Group + "/cordoned"
	// noScaleDownAnnotation keeps the cluster autoscaler from deleting a Node that is empty or not Ready.
	noScaleDownAnnotation = "cluster-autoscaler.kubernetes.io/scale-down-disabled"
)

// cordonRecord is a Node as it was before. The JSON names are a stored format.
type cordonRecord struct {
	BootID        string `json:"bootID,omitempty"`
	Unschedulable bool   `json:"unschedulable,omitempty"`
	NoScaleDown   bool   `json:"noScaleDown,omitempty"`
}

func cordonRecordOf(n *corev1.Node) (record cordonRecord, has bool) {
	err := json.Unmarshal([]byte(n.Annotations[cordonAnnotation]), &record)
	return record, err == nil
}

// Cordon keeps new pods and the cluster autoscaler away from a Node.
func Cordon(n *corev1.Node) {
	if _, has := cordonRecordOf(n); !has {
		// Strings and booleans always encode.
		text, _ := json.Marshal(cordonRecord{
			BootID: n.Status.NodeInfo.BootID, Unschedulable: n.Spec.Unschedulable,
			NoScaleDown: n.Annotations[noScaleDownAnnotation] == "true",
		})
		metav1.SetMetaDataAnnotation(&n.ObjectMeta, cordonAnnotation, string(text))
	}
	metav1.SetMetaDataAnnotation(&n.ObjectMeta, noScaleDownAnnotation, "true")
	n.Spec.Unschedulable = true
}

// Uncordon undoes Cordon. A Node that someone else had cordoned stays so.
func Uncordon(n *corev1.Node) {
	record, has := cordonRecordOf(n)
	if !has {
		return
	}
	delete(n.Annotations, cordonAnnotation)
	if !record.NoScaleDown {
		delete(n.Annotations, noScaleDownAnnotation)
	}
	n.Spec.Unschedulable = n.Spec.Unschedulable && record.Unschedulable
}

// HasBootedSinceCordon is also true of a Node that reports no boot ID.
func HasBootedSinceCordon(n *corev1.Node) bool {
	record, _ := cordonRecordOf(n)
	return record.BootID == "" || record.BootID != n.Status.NodeInfo.BootID
}

// IsReady reports whether a Node's condition of that name is true.
func IsReady(n *corev1.Node) bool {
	return slices.ContainsFunc(n.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	})
}
