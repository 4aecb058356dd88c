package machineapi

import (
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// machineConditions implements machine.Conditions.
type machineConditions struct{ machine *machinev1.Machine }

func (c machineConditions) Get(kind string) *metav1.Condition {
	found := conditions.Get(c.machine, machinev1.ConditionType(kind))
	if found == nil {
		return nil
	}
	return new(standardCondition(*found))
}

func (c machineConditions) Set(kind string, status metav1.ConditionStatus, reason, message string) bool {
	next := &machinev1.Condition{
		Type:    machinev1.ConditionType(kind),
		Status:  corev1.ConditionStatus(status),
		Reason:  reason,
		Message: problem.Truncate(message),
	}
	if status == metav1.ConditionFalse {
		next.Severity = machinev1.ConditionSeverityWarning
	}
	if conditions.IsEquivalentTo(conditions.Get(c.machine, next.Type), next) {
		return false
	}
	conditions.Set(c.machine, next)
	return true
}

func (c machineConditions) Remove(kind string) {
	isKind := func(other machinev1.Condition) bool { return string(other.Type) == kind }
	c.machine.Status.Conditions = slices.DeleteFunc(slices.Clone(c.machine.Status.Conditions), isKind)
}

func standardCondition(c machinev1.Condition) metav1.Condition {
	return metav1.Condition{
		Type:               string(c.Type),
		Status:             metav1.ConditionStatus(c.Status),
		Reason:             c.Reason,
		Message:            c.Message,
		LastTransitionTime: c.LastTransitionTime,
	}
}
