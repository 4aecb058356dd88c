package clusterapi

import (
	"context"
	"reflect"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/record"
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
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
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
	r := &reconciler{Options: options, store: newStore(mgr.GetClient(), options.Server)}
	informer, err := mgr.GetCache().GetInformer(ctx, &v1alpha1.LibvirtMachine{})
	if err != nil {
		return err
	}
	// Whatever the watch filter: the addresses of another manager's Machines are taken all the same.
	registration, err := informer.AddEventHandler(kube.TrackingHandler(func(m *v1alpha1.LibvirtMachine) {
		r.Engine.Track(machineOf(m, owners{}))
	}, r.forget))
	if err != nil {
		return err
	}
	queue := &kube.Queue{CanWait: r.canWait}
	r.Engine.AddFrontend(v1alpha1.MachineKind, &frontend{
		store: r.store,
		Frontend: machine.Frontend{
			NewObject: func() client.Object { return &v1alpha1.LibvirtMachine{} },
			Server:    r.Server,
			Recorder:  r.Recorder,
			Queue:     queue,
			Synced:    func() bool { return registration.HasSynced() && synced() },
		},
	})
	specChanged := ctrlbuilder.WithPredicates(predicate.GenerationChangedPredicate{})
	return ctrl.NewControllerManagedBy(mgr).For(&v1alpha1.LibvirtMachine{}).
		Watches(&clusterv1.Machine{}, handler.EnqueueRequestsFromMapFunc(infrastructureOf),
			ctrlbuilder.WithPredicates(machineChanged)).
		Watches(&clusterv1.Cluster{}, handler.EnqueueRequestsFromMapFunc(r.machinesOf),
			ctrlbuilder.WithPredicates(ClusterChanged)).
		Watches(&v1alpha1.LibvirtCluster{}, handler.EnqueueRequestsFromMapFunc(r.machinesOf), specChanged).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: options.Workers,
			ReconciliationTimeout:   time.Minute,
			NewQueue:                queue.Build,
			RateLimiter:             kube.RetryLimiter(50*time.Millisecond, 10*time.Second),
		}).
		Complete(r)
}

var machineChanged = predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
	old, now := e.ObjectOld.(*clusterv1.Machine), e.ObjectNew.(*clusterv1.Machine)
	return old.Generation != now.Generation || isRollingOut(old) != isRollingOut(now)
}}

// ClusterChanged leaves out the frequent changes to a Cluster's conditions and counts.
var ClusterChanged = predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
	old, now := e.ObjectOld.(*clusterv1.Cluster), e.ObjectNew.(*clusterv1.Cluster)
	return old.UID != now.UID || old.Generation != now.Generation ||
		!reflect.DeepEqual(old.Status.Initialization, now.Status.Initialization)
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

func (r *reconciler) canWait(key types.NamespacedName) bool {
	// The cache answers at once.
	m, err := r.get(context.Background(), key)
	return err == nil && machine.OnlyNeedsChecking(r.Engine, m, m.Spec.ProviderID != "")
}

func (r *reconciler) forget(m *v1alpha1.LibvirtMachine) {
	r.Engine.Forget(machine.KeyOf(v1alpha1.MachineKind, m), m.UID)
	r.Identities.Forget(m.UID)
	r.sources.Delete(m.UID)
	r.timings.Forget(m.UID)
}
