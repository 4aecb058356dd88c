// Package csidriver installs the CSI driver for each cluster whose LibvirtCluster allows volumes. The controller plugin
// and its sidecars run beside the LibvirtCluster, so the workload cluster gets no credentials. When a Cluster is
// deleted, it deletes the volumes that are not to be retained.
package csidriver

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/transport"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlcontroller "sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// None of the driver's objects is watched, so they are read again at these rates.
	installedResync = 5 * time.Minute
	waitingResync   = 5 * time.Second
)

// Options adds to what the provider's controllers share.
type Options struct {
	clusterapi.Options
	// Image returns the one that has the plugins.
	Image func(context.Context) (string, error)
	// Wrap fences the writes to a workload cluster. It may be nil.
	Wrap transport.WrapperFunc
}

type reconciler struct {
	Options
	cache client.Reader
	// reported holds the keys of the Clusters whose present failure has been reported.
	reported sync.Map
}

// Add adds the controller to a manager.
func Add(mgr ctrlmanager.Manager, options Options) error {
	clusterOf := handler.EnqueueRequestsFromMapFunc(func(_ context.Context, obj client.Object) []reconcile.Request {
		key := client.ObjectKey{Namespace: obj.GetNamespace(), Name: clusterapi.ClusterNameOf(obj)}
		return []reconcile.Request{{NamespacedName: key}}
	})
	changed := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.LabelChangedPredicate{})
	return ctrl.NewControllerManagedBy(mgr).Named("csi-driver").
		For(&clusterv1.Cluster{}, ctrlbuilder.WithPredicates(clusterapi.ClusterChanged)).
		Watches(&v1alpha1.LibvirtCluster{}, clusterOf, ctrlbuilder.WithPredicates(changed)).
		WithOptions(ctrlcontroller.Options{
			MaxConcurrentReconciles: options.Workers, ReconciliationTimeout: time.Minute,
			RateLimiter: kube.RetryLimiter(100*time.Millisecond, waitingResync),
		}).
		Complete(&reconciler{Options: options, cache: mgr.GetClient()})
}

func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	cluster, err := kube.Find[clusterv1.Cluster](ctx, r.cache, request.Namespace, request.Name)
	if cluster == nil {
		r.reported.Delete(request)
		return reconcile.Result{}, err
	}
	own, err := kube.Find[v1alpha1.LibvirtCluster](ctx, r.cache, cluster.Namespace, clusterapi.LibvirtClusterName(cluster))
	if own == nil || !r.WatchFilter.Allows(own) || clusterapi.IsPaused(cluster, own) || clusterapi.HasMoved(cluster) {
		return reconcile.Result{}, err
	}
	volumes, err := clusterapi.VolumesOf(ctx, r.cache, cluster.Namespace, cluster.Name)
	machines, machinesErr := clusterapi.MachinesOf(ctx, r.cache, cluster.Namespace, cluster.Name)
	switch {
	case err != nil || machinesErr != nil:
		return reconcile.Result{}, errors.Join(err, machinesErr)
	case own.Spec.Volumes.QuotaBytes() == 0 && len(volumes) == 0:
		return reconcile.Result{}, nil
	case mayLiveElsewhere(machines, volumes):
		return reconcile.Result{RequeueAfter: waitingResync}, nil
	case cluster.DeletionTimestamp != nil && len(machines) == 0:
		// Nothing shows any more whether the workload cluster lives on, so the remaining volumes are retained.
		return reconcile.Result{}, nil
	case cluster.DeletionTimestamp != nil:
		err = r.reclaim(ctx, cluster, volumes)
	case !ptr.Deref(cluster.Status.Initialization.ControlPlaneInitialized, false):
		// That change enqueues the Cluster.
		return reconcile.Result{}, nil
	default:
		err = r.install(ctx, cluster, own)
	}
	if err == nil {
		r.reported.Delete(request)
		return reconcile.Result{RequeueAfter: installedResync}, nil
	}
	if _, isReported := r.reported.LoadOrStore(request, nil); !isReported {
		kube.Emit(r.Recorder, cluster, problem.Event{Warning: true, Reason: "VolumesNotServed", Message: err.Error()})
	}
	return reconcile.Result{RequeueAfter: waitingResync}, nil
}

// mayLiveElsewhere reports whether another copy of the Cluster may hold its VMs or its volumes, as after a restore. A
// second driver would then fight the first, and deleting this copy does not end the workload cluster.
func mayLiveElsewhere(machines []v1alpha1.LibvirtMachine, volumes []v1beta1.LibvirtVolume) bool {
	isShared := func(m v1alpha1.LibvirtMachine) bool {
		location, _ := ownership.LocationOf(&m)
		return location.Shared
	}
	isCreated := func(v v1beta1.LibvirtVolume) bool { return v.Spec.Record.ID != "" }
	isHeld := func(v v1beta1.LibvirtVolume) bool { return v.Spec.Record.CheckedBy == v.UID }
	holdsNone := slices.ContainsFunc(volumes, isCreated) && !slices.ContainsFunc(volumes, isHeld)
	return holdsNone || slices.ContainsFunc(machines, isShared)
}
