package clusterapi

import (
	"cmp"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// Conditions is the conditions of one generation of an object. It implements machine.Conditions.
type Conditions struct {
	List       *[]metav1.Condition
	Generation int64
}

func conditionsOf(m *v1alpha1.LibvirtMachine) Conditions {
	return Conditions{List: &m.Status.Conditions, Generation: m.Generation}
}

// Get returns nil if there is no such condition.
func (c Conditions) Get(kind string) *metav1.Condition {
	return meta.FindStatusCondition(*c.List, kind)
}

// Set reports whether the condition says something new. The API needs a reason, so an empty one becomes the kind.
func (c Conditions) Set(kind string, status metav1.ConditionStatus, reason, message string) bool {
	next := metav1.Condition{
		Type:               kind,
		Status:             status,
		Reason:             cmp.Or(reason, kind),
		Message:            problem.Truncate(message),
		ObservedGeneration: c.Generation,
	}
	old := c.Get(kind)
	isNew := old == nil || old.Status != next.Status || old.Reason != next.Reason || old.Message != next.Message
	meta.SetStatusCondition(c.List, next)
	return isNew
}

// Remove does nothing if there is no such condition.
func (c Conditions) Remove(kind string) { meta.RemoveStatusCondition(c.List, kind) }

// SetPaused sets the condition of that name.
func (c Conditions) SetPaused(paused bool) {
	if paused {
		c.Set(clusterv1.PausedCondition, metav1.ConditionTrue, clusterv1.PausedReason, "")
	} else {
		c.Set(clusterv1.PausedCondition, metav1.ConditionFalse, clusterv1.NotPausedReason, "")
	}
}
