package clusterapi

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// DeletesDisks is the condition of a LibvirtMachine with data disks that a rollout is going to replace.
const DeletesDisks = "DeletesDisks"

// DataDisksOf returns the data disks that a LibvirtMachine asks for or has.
func DataDisksOf(m *v1alpha1.LibvirtMachine) replacement.DataDisks {
	return replacement.NewDataDisks(m.Name, m.Spec.Disks, m.Status.Resources)
}

func isRollingOut(m *clusterv1.Machine) bool {
	return m != nil && meta.IsStatusConditionFalse(m.Status.Conditions, clusterv1.MachineUpToDateCondition)
}

// nameDoomedDisks sets or removes the condition DeletesDisks. owner may be nil.
func (r *report) nameDoomedDisks(owner *clusterv1.Machine) {
	volumes := DataDisksOf(r.object).Volumes(r.object.Name)
	if len(volumes) == 0 || !isRollingOut(owner) {
		r.Conditions.Remove(DeletesDisks)
		return
	}
	message := "a rollout replaces this Machine, and deletes its data disks (" + strings.Join(volumes, ", ") + ")"
	if r.Conditions.Set(DeletesDisks, metav1.ConditionTrue, clusterv1.RollingOutReason, message) {
		r.Warn(DeletesDisks, "%s", message)
	}
}
