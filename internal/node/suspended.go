package node

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// suspendedCondition keeps the cluster autoscaler from counting a Node as unready, and so from halting.
const suspendedCondition corev1.NodeConditionType = "Suspended"

// SetSuspended adds or removes that condition, and reports whether it has changed the Node.
func SetSuspended(n *corev1.Node, isSuspended bool) bool {
	at := slices.IndexFunc(n.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == suspendedCondition })
	switch {
	case isSuspended && at < 0:
		n.Status.Conditions = append(n.Status.Conditions, corev1.NodeCondition{
			Type: suspendedCondition, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Now(),
			Reason: "Standby", Message: "The guest is saved to disk until its MachineSet needs it",
		})
	case !isSuspended && at >= 0:
		n.Status.Conditions = slices.Delete(n.Status.Conditions, at, at+1)
	default:
		return false
	}
	return true
}

// LastHeartbeat returns when the kubelet last wrote the Node's status, by the guest's clock.
func LastHeartbeat(n *corev1.Node) time.Time {
	for _, c := range n.Status.Conditions {
		if c.Type == corev1.NodeReady {
			return c.LastHeartbeatTime.Time
		}
	}
	return time.Time{}
}
