// Package phase sets a Machine's phase in a status write that is made anyway. The machine controller then finds
// nothing to change, which saves it a write and everyone a reconcile.
package phase

import (
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maometrics "github.com/openshift/machine-api-operator/pkg/metrics"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// Advance moves a Machine on from one phase to the next, as the controller would. It leaves one in any other phase alone.
// Call stored once the status has been written.
func Advance(m *machinev1.Machine, from, to string) (stored func()) {
	if ptr.Deref(m.Status.Phase, "") != from || m.DeletionTimestamp != nil {
		return func() {}
	}
	m.Status.Phase, m.Status.LastUpdated = &to, new(metav1.Now())
	return func() {
		maometrics.MachinePhaseTransitionSeconds.WithLabelValues(to).Observe(time.Since(m.CreationTimestamp.Time).Seconds())
	}
}
