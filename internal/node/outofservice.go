package node

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// OutOfServiceAnnotation is on a Machine or a LibvirtMachine whose Node is to have the out-of-service taint.
	// It holds the time at which that was decided.
	OutOfServiceAnnotation = v1beta1.Group + "/out-of-service"

	// outOfServiceValue tells our taint from one that a user has set.
	outOfServiceValue = "libvirt"
)

// SetOutOfService adds or removes the annotation on a Machine or a LibvirtMachine.
func SetOutOfService(machine *metav1.ObjectMeta, outOfService bool) {
	if !outOfService {
		delete(machine.Annotations, OutOfServiceAnnotation)
	} else if OutOfServiceSince(machine).IsZero() {
		metav1.SetMetaDataAnnotation(machine, OutOfServiceAnnotation, time.Now().UTC().Format(time.RFC3339))
	}
}

// OutOfServiceSince returns the time in the annotation, or zero.
func OutOfServiceSince(machine metav1.Object) time.Time {
	since, _ := time.Parse(time.RFC3339, machine.GetAnnotations()[OutOfServiceAnnotation])
	return since
}

// SyncTaint adds or removes our out-of-service taint, and reports whether it changed the Node. With that taint,
// Kubernetes deletes the pods of a Node that is not Ready, and detaches their volumes, without waiting for its kubelet.
func (m Machine) SyncTaint(node *corev1.Node) bool {
	ours := corev1.Taint{
		Key:       corev1.TaintNodeOutOfService,
		Value:     outOfServiceValue,
		Effect:    corev1.TaintEffectNoExecute,
		TimeAdded: new(metav1.Now()),
	}
	switch i := slices.IndexFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.MatchTaint(&ours) }); {
	case m.OutOfService && i < 0 && m.Owns(node):
		node.Spec.Taints = append(node.Spec.Taints, ours)
	case !m.OutOfService && i >= 0 && node.Spec.Taints[i].Value == outOfServiceValue && m.Owns(node):
		node.Spec.Taints = slices.Delete(node.Spec.Taints, i, i+1)
	default:
		return false
	}
	return true
}
