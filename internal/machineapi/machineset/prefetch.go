package machineset

import (
	"context"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/prefetch"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

type prefetchReconciler struct {
	client.Client
	prefetch.Prefetcher
}

// AddPrefetch adds the controller that prefetches a set's image.
func AddPrefetch(mgr ctrlmanager.Manager, p prefetch.Prefetcher) error {
	r := prefetchReconciler{mgr.GetClient(), p}
	builder := ctrl.NewControllerManagedBy(mgr).Named("machineset-prefetch").
		For(&machinev1.MachineSet{}, ctrlbuilder.WithPredicates(prefetch.Changed)).
		WithOptions(controller.Options{MaxConcurrentReconciles: 4, ReconciliationTimeout: time.Minute})
	if p.Fleet.Hosts != nil {
		builder.Watches(&v1beta1.LibvirtHost{}, EnqueueSetsBeside(r), ctrlbuilder.WithPredicates(prefetch.Changed))
	}
	return builder.Complete(r)
}

func (r prefetchReconciler) Reconcile(
	ctx context.Context, request reconcile.Request,
) (result reconcile.Result, _ error) {
	set := &machinev1.MachineSet{}
	if err := r.Get(ctx, request.NamespacedName, set); client.IgnoreNotFound(err) != nil {
		return result, err
	}
	base, owner := set.DeepCopy(), engine.Key{Kind: "MachineSet", Namespace: request.Namespace, Name: request.Name}
	decoded := v1beta1.DecodeSpec(set.Spec.Template.Spec.ProviderSpec.Value, nil)
	if prefetch.IsWanted(set) && IsOurs(set) && len(decoded.Errors) == 0 {
		var c metav1.Condition
		c, result.RequeueAfter = r.Sync(ctx, owner, decoded.Config)
		conditions.Set(set, &machinev1.Condition{
			Type: prefetch.Condition, Status: corev1.ConditionStatus(c.Status), Reason: c.Reason, Message: c.Message,
		})
	} else {
		r.Stop(ctx, owner)
		set.Status.Conditions = slices.DeleteFunc(set.Status.Conditions, func(c machinev1.Condition) bool {
			return c.Type == prefetch.Condition
		})
	}
	if equality.Semantic.DeepEqual(base.Status, set.Status) {
		return result, nil
	}
	// The lock protects the other conditions, since a patch replaces the whole list.
	err := r.Status().Patch(ctx, set, kube.LockedPatch(base))
	if apierrors.IsConflict(err) {
		return reconcile.Result{RequeueAfter: time.Second}, nil
	} else if err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	return result, nil
}
