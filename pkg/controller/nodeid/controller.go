// Package nodeid gives a Node its Machine's providerID, which the autoscaler
// needs and which nobody else sets where there is no cloud controller.
package nodeid

import (
	"context"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Add adds the controller to a manager.
func Add(mgr ctrlmanager.Manager) error {
	return ctrl.NewControllerManagedBy(mgr).Named("node-provider-id").
		For(&machinev1.Machine{}, ctrlbuilder.WithPredicates(predicate.NewPredicateFuncs(func(obj client.Object) bool {
			m, ok := obj.(*machinev1.Machine)
			return ok && m.Status.NodeRef != nil
		}))).
		Watches(&corev1.Node{}, handler.EnqueueRequestsFromMapFunc(linkedMachine)).
		Complete(reconcile.AsReconciler(mgr.GetClient(), reconciler{mgr.GetClient()}))
}

// linkedMachine reads the annotation that the nodelink controller sets.
func linkedMachine(_ context.Context, obj client.Object) []reconcile.Request {
	namespace, name, linked := strings.Cut(obj.GetAnnotations()["machine.openshift.io/machine"], "/")
	if node, ok := obj.(*corev1.Node); !ok || !linked || node.Spec.ProviderID != "" {
		return nil
	}
	return []reconcile.Request{{NamespacedName: types.NamespacedName{Namespace: namespace, Name: name}}}
}

type reconciler struct{ client.Client }

// Reconcile also requires the Node to have the name of the Machine or its guest, because a link by address
// may be wrong and a providerID cannot be changed.
func (r reconciler) Reconcile(ctx context.Context, m *machinev1.Machine) (reconcile.Result, error) {
	id, ref, node := ptr.Deref(m.Spec.ProviderID, ""), m.Status.NodeRef, &corev1.Node{}
	if v1beta1.DomainUUID(id) == "" || ref == nil || !hasName(m, ref.Name) || m.DeletionTimestamp != nil {
		return reconcile.Result{}, nil
	}
	if err := r.Get(ctx, client.ObjectKey{Name: ref.Name}, node); err != nil || node.Spec.ProviderID != "" {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	base := node.DeepCopy()
	node.Spec.ProviderID = id
	return reconcile.Result{}, client.IgnoreNotFound(r.Patch(ctx, node, client.MergeFrom(base)))
}

func hasName(m *machinev1.Machine, name string) bool {
	return name == m.Name || slices.Contains(m.Status.Addresses, corev1.NodeAddress{Type: corev1.NodeHostName, Address: name})
}
