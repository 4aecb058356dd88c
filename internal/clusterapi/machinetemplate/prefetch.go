package machinetemplate

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/prefetch"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// prefetchReconciler is a controller of its own, because it waits for hosts.
type prefetchReconciler struct {
	reconciler
	prefetch.Prefetcher
}

// AddPrefetch adds the controller that prefetches images to a manager.
func AddPrefetch(mgr ctrlmanager.Manager, filter clusterapi.WatchFilter, p prefetch.Prefetcher) error {
	r := prefetchReconciler{reconciler{mgr.GetClient(), filter}, p}
	beside, changed := handler.EnqueueRequestsFromMapFunc(r.templatesBeside), ctrlbuilder.WithPredicates(prefetch.Changed)
	return ctrl.NewControllerManagedBy(mgr).Named("libvirtmachinetemplate-prefetch").
		For(&v1alpha1.LibvirtMachineTemplate{}, changed).
		Watches(&v1beta1.LibvirtHost{}, beside, changed).Watches(&clusterv1.Cluster{}, beside, changed).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: 4,
			ReconciliationTimeout:   time.Minute,
			RateLimiter:             kube.RetryLimiter(50*time.Millisecond, 10*time.Second),
		}).
		Complete(r)
}

func (r prefetchReconciler) Reconcile(
	ctx context.Context, request reconcile.Request,
) (result reconcile.Result, _ error) {
	template := &v1alpha1.LibvirtMachineTemplate{}
	if err := r.Get(ctx, request.NamespacedName, template); client.IgnoreNotFound(err) != nil {
		return result, err
	}
	base := template.DeepCopy()
	owner := engine.Key{Kind: "LibvirtMachineTemplate", Namespace: request.Namespace, Name: request.Name}
	cluster, err := kube.Find[clusterv1.Cluster](ctx, r, request.Namespace, clusterapi.OwnerName(template, "Cluster"))
	decoded := clusterapi.DecodeSpec(template.Spec.Template.Spec, clusterapi.TemplateSpecPath)
	switch {
	case err != nil:
		return result, err
	case !r.filter.Allows(template) || clusterapi.IsPaused(cluster, template):
		r.Stop(ctx, owner)
	case !prefetch.IsWanted(template) || len(decoded.Errors) > 0:
		r.Stop(ctx, owner)
		meta.RemoveStatusCondition(&template.Status.Conditions, prefetch.Condition)
	default:
		spec := *decoded.Config
		spec.HostSelector, err = r.narrow(ctx, cluster, spec.HostSelector)
		if err != nil {
			return result, err
		}
		var c metav1.Condition
		c, result.RequeueAfter = r.Sync(ctx, owner, &spec)
		meta.SetStatusCondition(&template.Status.Conditions, c)
	}
	if equality.Semantic.DeepEqual(base.Status, template.Status) {
		return result, nil
	}
	return result, client.IgnoreNotFound(r.Status().Patch(ctx, template, client.MergeFrom(base)))
}
