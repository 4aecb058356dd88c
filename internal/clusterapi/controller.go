package clusterapi

import (
	"context"
	"reflect"
	"time"

	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// Options is what the provider's controllers share.
type Options struct {
	// Server asks the API server itself.
	Server   client.Client
	Recorder record.EventRecorder
	Engine   *engine.Engine
	Fleet    *fleet.Fleet
	// Identities learns each VM's names and addresses.
	Identities  *node.Identities
	WatchFilter WatchFilter
	Workers     int
}

// AddMachineController adds the front end to the engine, and the controller of LibvirtMachines to a manager.
// synced must report whether the engine knows of every cluster's control plane address.
func AddMachineController(ctx context.Context, mgr ctrlmanager.Manager, options Options, synced func() bool) error {
	r := &reconciler{Options: options, store: &store{client: mgr.GetClient(), server: options.Server}}
	informer, err := mgr.GetCache().GetInformer(ctx, &v1alpha1.LibvirtMachine{})
	if err != nil {
		return err
	}
	// Whatever the watch filter: the addresses of another manager's Machines are taken all the same.
	registration, err := informer.AddEventHandler(Follow(func(m *v1alpha1.LibvirtMachine) { r.Engine.Track(machineOf(m, owners{})) }, r.forget))
	if err != nil {
		return err
	}
	queue := &kube.Queue{}
	r.Engine.AddFrontend(v1alpha1.MachineKind, &frontend{
		store: r.store, server: r.Server, recorder: r.Recorder, queue: queue, synced: func() bool { return registration.HasSynced() && synced() },
	})
	specChanged := ctrlbuilder.WithPredicates(predicate.GenerationChangedPredicate{})
	return ctrl.NewControllerManagedBy(mgr).For(&v1alpha1.LibvirtMachine{}).
		Watches(&clusterv1.Machine{}, handler.EnqueueRequestsFromMapFunc(infrastructureOf), specChanged).
		Watches(&clusterv1.Cluster{}, handler.EnqueueRequestsFromMapFunc(r.machinesOf), ctrlbuilder.WithPredicates(ClusterChanged)).
		Watches(&v1alpha1.LibvirtCluster{}, handler.EnqueueRequestsFromMapFunc(r.machinesOf), specChanged).
		WithOptions(controller.Options{MaxConcurrentReconciles: options.Workers, ReconciliationTimeout: time.Minute, NewQueue: queue.Build, RateLimiter: Retries()}).
		Complete(r)
}

// Retries returns the back-off after a failed reconcile. controller-runtime's own grows to a quarter of an hour.
func Retries() workqueue.TypedRateLimiter[reconcile.Request] {
	return workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](50*time.Millisecond, 10*time.Second)
}

// Follow returns a handler that calls track for each version of an object, and forget once it is gone.
func Follow[T client.Object](track, forget func(T)) toolscache.ResourceEventHandler {
	return toolscache.ResourceEventHandlerFuncs{
		AddFunc: func(obj any) { track(obj.(T)) },
		UpdateFunc: func(old, obj any) {
			if old.(T).GetUID() != obj.(T).GetUID() {
				forget(old.(T))
			}
			track(obj.(T))
		},
		DeleteFunc: func(obj any) {
			if tombstone, ok := obj.(toolscache.DeletedFinalStateUnknown); ok {
				obj = tombstone.Obj
			}
			if gone, ok := obj.(T); ok {
				forget(gone)
			}
		},
	}
}

// ClusterChanged leaves out the frequent changes to a Cluster's conditions and counts.
var ClusterChanged = predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
	old, now := e.ObjectOld.(*clusterv1.Cluster), e.ObjectNew.(*clusterv1.Cluster)
	return old.UID != now.UID || old.Generation != now.Generation || !reflect.DeepEqual(old.Status.Initialization, now.Status.Initialization)
}}

// ClusterNameOf returns the name of a Cluster, or of the one that an object is labelled with.
func ClusterNameOf(obj client.Object) string {
	if _, isCluster := obj.(*clusterv1.Cluster); isCluster {
		return obj.GetName()
	}
	return obj.GetLabels()[clusterv1.ClusterNameLabel]
}

func infrastructureOf(_ context.Context, obj client.Object) []reconcile.Request {
	ref := obj.(*clusterv1.Machine).Spec.InfrastructureRef
	if ref.Kind != v1alpha1.MachineKind {
		return nil
	}
	return []reconcile.Request{{NamespacedName: client.ObjectKey{Namespace: obj.GetNamespace(), Name: ref.Name}}}
}

func (r *reconciler) machinesOf(ctx context.Context, obj client.Object) (requests []reconcile.Request) {
	// The cache only fails as the manager stops.
	machines, _ := MachinesOf(ctx, r.client, obj.GetNamespace(), ClusterNameOf(obj))
	for i := range machines {
		requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&machines[i])})
	}
	return requests
}

func (r *reconciler) forget(m *v1alpha1.LibvirtMachine) {
	r.Engine.Forget(keyOf(m), m.UID)
	r.Identities.Forget(m.UID)
	r.sources.Delete(m.UID)
	r.awaitsAddress.Delete(m.UID)
}
