package clusterapi

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestARolloutNamesTheDisksThatItDeletes(t *testing.T) {
	m := &v1alpha1.LibvirtMachine{ObjectMeta: metav1.ObjectMeta{Name: "db"}}
	m.Spec.Disks = []v1beta1.Disk{{Name: "data"}}
	owner := &clusterv1.Machine{}
	owner.Status.Conditions = []metav1.Condition{{Type: clusterv1.MachineUpToDateCondition, Status: metav1.ConditionFalse}}

	r := newReport(m)
	r.nameDoomedDisks(owner)
	r.nameDoomedDisks(owner)
	check.Contains(t, r.Conditions.Get(DeletesDisks).Message, "db_disk-data")
	check.Equal(t, len(r.Events), 1)

	owner.Status.Conditions[0].Status = metav1.ConditionTrue
	r.nameDoomedDisks(owner)
	check.Equal(t, len(m.Status.Conditions), 0)
}
