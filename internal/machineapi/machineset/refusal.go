package machineset

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

// tryMissingMachine returns why the API server would refuse a Machine that a set is short of, or nil. The MachineSet
// controller puts that in no status, and may be in another process, so this repeats its request as a dry run.
func (r rolloutReconciler) tryMissingMachine(ctx context.Context, set replacement.Set) error {
	// The controller writes the set's status once it has tried to create the Machines.
	hasTried := set.MachineSet.Status.ObservedGeneration == set.Generation &&
		int(set.MachineSet.Status.Replicas) < replacement.Replicas(set.MachineSet)
	if set.Missing() == 0 || !hasTried {
		return nil
	}
	template := set.Spec.Template.DeepCopy()
	owner := metav1.NewControllerRef(set.MachineSet, machinev1.GroupVersion.WithKind("MachineSet"))
	m := &machinev1.Machine{Spec: template.Spec, ObjectMeta: metav1.ObjectMeta{
		Namespace: set.Namespace, GenerateName: set.Name + "-", OwnerReferences: []metav1.OwnerReference{*owner},
		Labels: template.Labels, Annotations: template.Annotations,
	}}
	return r.Server.Create(ctx, m, client.DryRunAll)
}
