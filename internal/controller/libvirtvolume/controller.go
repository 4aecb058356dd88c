// Package libvirtvolume reconciles LibvirtVolumes: it creates, moves, grows, detaches and deletes persistent volumes,
// and has the engine attach them. docs/design/volumes.md explains the order of its steps.
package libvirtvolume

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlcontroller "sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	kind = "LibvirtVolume"

	// A worker waits for its hosts. Calls to a host that has stalled fail at once, and few workers copy.
	workers = 32
	// maxCopies bounds the memory that copies take. Drains get only one of them, so that pods do not wait behind those.
	maxCopies = 4

	// resync notices how much of its pool a volume takes.
	resync     = time.Minute
	firstRetry = 200 * time.Millisecond
	maxRetry   = 15 * time.Second
)

// Options is what the controller needs.
type Options struct {
	// Server asks the API server itself.
	Server       client.Client
	Recorder     record.EventRecorder
	Engine       *engine.Engine
	Fleet        *fleet.Fleet
	Installation string
	WatchFilter  clusterapi.WatchFilter
}

type reconciler struct {
	Options
	cache   client.Reader
	queue   *kube.Queue
	users   storage.UseChecker
	retries workqueue.TypedRateLimiter[reconcile.Request]
	// admitting keeps two volumes from getting the same part of a quota.
	admitting, copies, drainCopies *semaphore.Weighted
	// turns keeps a migration from working on a volume during its reconcile.
	turns turns
	// memories holds a *memory for each key.
	memories sync.Map
}

// memory is what this process knows of one LibvirtVolume. Only that object's reconciles use it.
type memory struct {
	// last is the object as it was last read or written.
	last *v1beta1.LibvirtVolume
	// home is the connection to the host that has its data, or nil.
	home *hosts.Host
	// hasSurveyed is whether the hosts have been asked for a newer copy than the recorded one.
	hasSurveyed bool
}

// subscriber implements engine.Subscriber.
type subscriber struct {
	queue *kube.Queue
	toolscache.ResourceEventHandlerRegistration
}

func (s subscriber) Enqueue(key engine.Key, delay time.Duration) {
	s.queue.EnqueueAfter(client.ObjectKey{Namespace: key.Namespace, Name: key.Name}, delay)
}

func subscriptionOf(key client.ObjectKey) hosts.Key {
	return hosts.Key{Kind: kind, Namespace: key.Namespace, Name: key.Name}
}

// Add adds the controller to a manager.
func Add(ctx context.Context, mgr ctrlmanager.Manager, options Options) error {
	r := &reconciler{
		Options: options, cache: mgr.GetClient(), retries: kube.RetryLimiter(firstRetry, maxRetry),
		admitting: semaphore.NewWeighted(1), copies: semaphore.NewWeighted(maxCopies), drainCopies: semaphore.NewWeighted(1),
	}
	informer, err := mgr.GetCache().GetInformer(ctx, &v1beta1.LibvirtVolume{})
	if err != nil {
		return err
	}
	forget := func(v *v1beta1.LibvirtVolume) { r.Fleet.SetVolume(v.UID, nil) }
	registration, err := informer.AddEventHandler(kube.TrackingHandler(r.track, forget))
	if err != nil {
		return err
	}
	queue := &kube.Queue{}
	r.queue = queue
	r.Engine.SetVolumes(r)
	r.Engine.AddSubscriber(kind, subscriber{queue, registration})
	inNamespace := handler.EnqueueRequestsFromMapFunc(r.inNamespace)
	builder := ctrl.NewControllerManagedBy(mgr).
		For(&v1beta1.LibvirtVolume{}, ctrlbuilder.WithPredicates(requestChanged)).
		Watches(&v1beta1.LibvirtHost{}, inNamespace, ctrlbuilder.WithPredicates(hostChanged))
	if r.Engine.Serves(v1alpha1.MachineKind) {
		builder = builder.Watches(&clusterv1.Cluster{}, inNamespace, ctrlbuilder.WithPredicates(clusterapi.ClusterChanged))
	}
	return builder.WithOptions(ctrlcontroller.Options{MaxConcurrentReconciles: workers, NewQueue: queue.Build}).Complete(r)
}

// requestChanged leaves out the controller's own writes, or a copy that fails would be tried again without a pause.
var requestChanged = predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
	old, now := e.ObjectOld.(*v1beta1.LibvirtVolume), e.ObjectNew.(*v1beta1.LibvirtVolume)
	request := old.Spec
	request.Record = now.Spec.Record
	return old.UID != now.UID || !equality.Semantic.DeepEqual(request, now.Spec) ||
		!maps.Equal(old.Annotations, now.Annotations) || !old.DeletionTimestamp.Equal(now.DeletionTimestamp)
}}

// hostChanged passes what decides where a volume may be.
var hostChanged = predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
	old, now := e.ObjectOld.(*v1beta1.LibvirtHost), e.ObjectNew.(*v1beta1.LibvirtHost)
	isAlike := func(a, b v1beta1.HostPool) bool { return a.Name == b.Name && takesVolumes(a) == takesVolumes(b) }
	return old.Generation != now.Generation || !maps.Equal(old.Labels, now.Labels) ||
		!slices.EqualFunc(old.Status.Pools, now.Status.Pools, isAlike) ||
		fleet.WasFoundDead(old) != fleet.WasFoundDead(now) || (now.Spec.Drain && old.Status.Machines != now.Status.Machines)
}}

func (r *reconciler) inNamespace(ctx context.Context, obj client.Object) (requests []reconcile.Request) {
	list := &v1beta1.LibvirtVolumeList{}
	// The cache only fails as the manager stops.
	_ = r.cache.List(ctx, list, client.InNamespace(obj.GetNamespace()), client.UnsafeDisableDeepCopy)
	for i := range list.Items {
		requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&list.Items[i])})
	}
	return requests
}

// track tells the fleet which hosts a volume needs.
func (r *reconciler) track(v *v1beta1.LibvirtVolume) {
	recorded, copies := v.Spec.Record, map[fleet.Key]fleet.Volume{}
	on := func(host string) fleet.Key { return fleet.Key{Namespace: v.Namespace, Name: host} }
	for _, other := range recorded.Others {
		copies[on(other.Host)] = fleet.Volume{Name: v.Name}
	}
	if recorded.User.AttachedOn != "" {
		copies[on(recorded.User.AttachedOn)] = fleet.Volume{Name: v.Name}
	}
	if recorded.Current != nil {
		current := fleet.Volume{Name: v.Name, Pool: v.Spec.PoolName, Bytes: uint64(recorded.GrantedBytes)}
		if !v.Spec.Retained {
			current.User = recorded.User
		}
		copies[on(recorded.Current.Host)] = current
	}
	r.Fleet.SetVolume(v.UID, copies)
}

func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	if !r.Engine.HasSynced() {
		return reconcile.Result{RequeueAfter: firstRetry}, nil
	}
	release, err := r.turns.take(ctx, request.NamespacedName)
	if err != nil {
		return reconcile.Result{}, err
	}
	defer release()
	// Nothing may be done to a host for a request that has been withdrawn, so this does not come from the cache.
	object := &v1beta1.LibvirtVolume{}
	err = r.Server.Get(ctx, request.NamespacedName, object)
	if apierrors.IsNotFound(err) {
		return r.forget(ctx, request), nil
	}
	if err == nil {
		err = r.reconcile(ctx, object)
	}
	if err != nil {
		return reconcile.Result{RequeueAfter: r.retries.When(request)}, nil
	}
	r.retries.Forget(request)
	return reconcile.Result{RequeueAfter: wait.Jitter(resync, 0.1)}, nil
}

// reconcile returns an error if there is more to do. The status has it, unless it says nothing about the volume.
func (r *reconciler) reconcile(ctx context.Context, object *v1beta1.LibvirtVolume) error {
	p, err := r.newPass(ctx, object)
	if p == nil {
		return err
	}
	p.remember(ctx)
	if p.isPaused(ctx) {
		return nil
	}
	if err := p.checkUserIsSettled(ctx); err != nil {
		return err
	}
	obstacle := p.converge(ctx)
	p.remember(ctx)
	if kube.IsGone(p.object) || ctx.Err() != nil || apierrors.IsConflict(obstacle) ||
		errors.Is(obstacle, errWithdrawn) || errors.Is(obstacle, fleet.ErrNotYet) {
		return obstacle
	}
	err = p.report(ctx, obstacle)
	if client.IgnoreNotFound(err) != nil && !apierrors.IsConflict(err) {
		klog.FromContext(ctx).Error(err, "Cannot write the volume's status")
	}
	return errors.Join(err, obstacle, p.resizeErr, p.cleanUpErr)
}

func (r *reconciler) memoryOf(object *v1beta1.LibvirtVolume) *memory {
	key := client.ObjectKeyFromObject(object)
	if known, isKnown := r.memories.Load(key); isKnown && known.(*memory).last.UID == object.UID {
		return known.(*memory)
	}
	fresh := &memory{last: object}
	r.memories.Store(key, fresh)
	return fresh
}
