// Package libvirtcluster reconciles LibvirtClusters: it allocates the control plane endpoint, and publishes failure
// domains.
package libvirtcluster

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// Neither IPAddressClaims, DHCP entries nor control planes are watched, so they are read again at these rates.
	readyResync   = time.Minute
	waitingResync = 2 * time.Second
	conflictRetry = 100 * time.Millisecond
)

type reconciler struct {
	clusterapi.Options
	client.Client
}

// Add adds the controllers to a manager. synced reports whether the engine knows of every cluster's control plane
// address.
func Add(ctx context.Context, mgr ctrlmanager.Manager, options clusterapi.Options) (synced func() bool, _ error) {
	r := &reconciler{options, mgr.GetClient()}
	informer, err := mgr.GetCache().GetInformer(ctx, &v1alpha1.LibvirtCluster{})
	if err != nil {
		return nil, err
	}
	registration, err := informer.AddEventHandler(kube.TrackingHandler(r.track, r.forget))
	if err != nil {
		return nil, err
	}
	byCluster := handler.EnqueueRequestsFromMapFunc(r.ofCluster)
	return registration.HasSynced, errors.Join(addMoveLabeler(mgr, options),
		ctrl.NewControllerManagedBy(mgr).For(&v1alpha1.LibvirtCluster{}).
			Watches(&clusterv1.Cluster{}, byCluster, ctrlbuilder.WithPredicates(clusterapi.ClusterChanged)).
			Watches(&v1alpha1.LibvirtMachine{}, byCluster, ctrlbuilder.WithPredicates(predicate.LabelChangedPredicate{})).
			Watches(&v1beta1.LibvirtHost{}, handler.EnqueueRequestsFromMapFunc(r.inNamespace)).
			// A host that has just hung holds a worker until its ping is overdue.
			WithOptions(controller.Options{
				MaxConcurrentReconciles: options.Workers,
				ReconciliationTimeout:   time.Minute,
				RateLimiter:             kube.RetryLimiter(50*time.Millisecond, 10*time.Second),
			}).
			Complete(reconcile.AsReconciler(mgr.GetClient(), r)))
}

func (r *reconciler) track(c *v1alpha1.LibvirtCluster) {
	reservation := endpoint.ReservationOf(c)
	// An address that is being chosen stays claimed until the LibvirtCluster has it.
	if ip, err := netip.ParseAddr(cmp.Or(c.Endpoint().Host, reservation.IP)); err == nil {
		r.Engine.TrackEndpoint(c.UID, ip)
	}
	if block, _ := address.ParseBlock(c.Spec.LoadBalancer.Block); block != nil {
		r.Engine.TrackBlock(c.UID, block)
	}
	r.Fleet.SetEndpoint(c.UID, fleet.Key{Namespace: c.Namespace, Name: reservation.Host})
}

func (r *reconciler) forget(c *v1alpha1.LibvirtCluster) {
	r.Engine.TrackEndpoint(c.UID, netip.Addr{})
	r.Engine.TrackBlock(c.UID, nil)
	r.Fleet.SetEndpoint(c.UID, fleet.Key{})
}

func (r *reconciler) ofCluster(ctx context.Context, obj client.Object) []reconcile.Request {
	return r.list(ctx, client.InNamespace(obj.GetNamespace()),
		client.MatchingLabels{clusterv1.ClusterNameLabel: clusterapi.ClusterNameOf(obj)})
}

func (r *reconciler) inNamespace(ctx context.Context, obj client.Object) []reconcile.Request {
	return r.list(ctx, client.InNamespace(obj.GetNamespace()))
}

func (r *reconciler) list(ctx context.Context, opts ...client.ListOption) (requests []reconcile.Request) {
	clusters := &v1alpha1.LibvirtClusterList{}
	// The cache only fails as the manager stops.
	_ = r.List(ctx, clusters, append(opts, client.UnsafeDisableDeepCopy)...)
	for i := range clusters.Items {
		requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&clusters.Items[i])})
	}
	return requests
}

func (r *reconciler) Reconcile(ctx context.Context, c *v1alpha1.LibvirtCluster) (reconcile.Result, error) {
	if !r.WatchFilter.Allows(c) || clusterapi.IsExternallyManaged(c) || clusterapi.HasMoved(c) {
		return reconcile.Result{}, nil
	}
	if !r.Engine.HasSynced() {
		return reconcile.Result{RequeueAfter: conflictRetry}, nil
	}
	cluster, err := kube.Find[clusterv1.Cluster](ctx, r, c.Namespace, clusterapi.OwnerName(c, "Cluster"))
	if err != nil {
		return reconcile.Result{}, err
	}
	s := &scope{reconciler: r, object: c, cluster: cluster, status: *c.Status.DeepCopy()}
	paused := clusterapi.IsPaused(cluster, c)
	switch {
	case paused:
	case c.DeletionTimestamp != nil:
		err = s.delete(ctx)
		if err == nil {
			return reconcile.Result{}, nil
		}
	case cluster == nil:
		err = problem.New(problem.WaitingForCluster, "waiting for a Cluster to own the LibvirtCluster")
	default:
		err = s.provision(ctx)
	}
	result := reconcile.Result{RequeueAfter: readyResync}
	if err != nil {
		result.RequeueAfter = waitingResync
	}
	// These say nothing about the cluster.
	if !apierrors.IsConflict(err) && !errors.Is(err, fleet.ErrNotYet) {
		err = s.report(ctx, paused, err)
	}
	if apierrors.IsConflict(err) || errors.Is(err, fleet.ErrNotYet) {
		return reconcile.Result{RequeueAfter: conflictRetry}, nil
	} else if err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	return result, nil
}
