// Package libvirthost connects to each LibvirtHost, keeps its status, and holds
// up its deletion while it has Machines or persistent volumes.
package libvirthost

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/record"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/teardown"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	finalizer = v1beta1.Group + "/machines"

	// Secrets are not watched, so a changed one is noticed at these rates.
	healthyResync   = 30 * time.Second
	unhealthyResync = 3 * time.Second
	// statusDelay gathers a burst of Machines into one write. In a large fleet a burst is spread thinly, so it grows with
	// the hosts.
	statusDelay        = 2 * time.Second
	statusDelayPerHost = 100 * time.Millisecond
)

// Options is what the controller needs.
type Options struct {
	Fleet *fleet.Fleet
	Pool  *hosts.Pool
	// Synced reports whether the fleet has seen every Machine.
	Synced   func() bool
	Recorder record.EventRecorder
}

type reconciler struct {
	client.Client
	fleet    *fleet.Fleet
	pool     *hosts.Pool
	synced   func() bool
	recorder record.EventRecorder
	// leftAlone holds, by key, the lease of the other manager that a host was last reported to belong to.
	leftAlone sync.Map
	// listings holds, by key, the context.CancelFunc of each listing of pools that is under way.
	listings sync.Map
	// refreshed holds, by key, the time.Time at which a host's pools were last refreshed.
	refreshed sync.Map
	// connections is the pool's size at the last reconcile.
	connections atomic.Int64
}

// New returns the reconciler. Its client must not cache Secrets. It subscribes to the fleet and the pool, and calls
// enqueue when a LibvirtHost is to be reconciled again after a delay.
func New(c client.Client, options Options, enqueue func(fleet.Key, time.Duration)) reconcile.Reconciler {
	r := &reconciler{
		Client: c, fleet: options.Fleet, pool: options.Pool, synced: options.Synced, recorder: options.Recorder,
	}
	r.fleet.OnChange = func(key fleet.Key) { enqueue(key, 0) }
	r.fleet.OnAllocationChange = func(key fleet.Key) {
		enqueue(key, max(statusDelay, time.Duration(r.connections.Load())*statusDelayPerHost))
	}
	r.pool.OnChange = func(host *hosts.Host) {
		for _, key := range r.fleet.Using(host) {
			// A listing may hang with the host's storage, and would hold up the status that says so.
			cancel, listing := r.listings.Load(key)
			if listing && r.fleet.Degraded(key) != nil {
				cancel.(context.CancelFunc)()
			}
			enqueue(key, 0)
		}
	}
	return r
}

// Add adds the controller to a manager.
func Add(mgr ctrlmanager.Manager, options Options) error {
	queue := &kube.Queue{}
	r := New(mgr.GetClient(), options, queue.EnqueueAfter)
	return ctrl.NewControllerManagedBy(mgr).
		For(&v1beta1.LibvirtHost{}, ctrlbuilder.WithPredicates(predicate.Or[client.Object](
			predicate.GenerationChangedPredicate{}, predicate.LabelChangedPredicate{}, predicate.AnnotationChangedPredicate{},
		))).
		WithOptions(controller.Options{
			// A host that has just hung holds a worker until its ping is overdue.
			MaxConcurrentReconciles: 16, ReconciliationTimeout: time.Minute, NewQueue: queue.Build,
			RateLimiter: kube.RetryLimiter(100*time.Millisecond, unhealthyResync),
		}).
		Complete(r)
}

func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	if !r.synced() {
		return reconcile.Result{RequeueAfter: 50 * time.Millisecond}, nil
	}
	r.connections.Store(int64(len(r.pool.Hosts())))
	host := &v1beta1.LibvirtHost{}
	if err := r.Get(ctx, request.NamespacedName, host); err != nil {
		if apierrors.IsNotFound(err) {
			r.setLink(request.NamespacedName, fleet.Connection{})
			r.leftAlone.Delete(request.NamespacedName)
			r.refreshed.Delete(request.NamespacedName)
			metrics.SetCapacity(request.NamespacedName, &v1beta1.LibvirtHostStatus{})
		}
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	// The claim and the finalizer come first, since Machines can be placed on the host as soon as it has a link.
	claim, err := r.claim(ctx, host)
	if err != nil {
		return reconcile.Result{}, err
	}
	link, err := r.link(ctx, host, claim)
	if err != nil {
		return reconcile.Result{}, err
	}
	if link.Other != nil {
		return r.leaveAlone(ctx, host, claim), nil
	}
	r.leftAlone.Delete(request.NamespacedName)
	if host.DeletionTimestamp != nil && !r.fleet.IsInUse(request.NamespacedName) &&
		host.Annotations[teardown.SecretAnnotation] == "" {
		return reconcile.Result{}, client.IgnoreNotFound(r.removeFinalizer(ctx, host))
	}
	return r.report(ctx, host, link)
}

func (r *reconciler) removeFinalizer(ctx context.Context, host *v1beta1.LibvirtHost) error {
	base := host.DeepCopy()
	if !controllerutil.RemoveFinalizer(host, finalizer) {
		return nil
	}
	return r.Patch(ctx, host, kube.LockedPatch(base))
}

// link keeps the last link while the API server cannot say what the Secret holds.
func (r *reconciler) link(ctx context.Context, host *v1beta1.LibvirtHost, claim fleet.Claim) (fleet.Connection, error) {
	key, link := client.ObjectKeyFromObject(host), fleet.Connection{Object: host.DeepCopy(), Idle: claim.Idle}
	// Another manager's host is connected too, since this one may have VMs there to observe and delete.
	if claim.Lease != r.fleet.Manager.Lease {
		link.Other = &claim.Manager
	}
	endpoint, err := fleet.EndpointOf(ctx, r, host)
	if problem.ReasonOf(err) == problem.Transient && !apierrors.IsForbidden(err) {
		return link, err
	}
	link.Err = err
	if err == nil {
		link.Host = r.pool.Host(endpoint)
	} else if problem.ReasonOf(err) == problem.SecretMissing {
		link.Host = r.lastConnection(ctx, host)
	}
	r.setLink(key, link)
	return link, nil
}

// lastConnection returns the connection, with its credentials, that a host's
// Machines have used so far. It is nil if there are none, or if the spec asks for another.
func (r *reconciler) lastConnection(ctx context.Context, host *v1beta1.LibvirtHost) *hosts.Host {
	last, err := r.fleet.Connection(ctx, client.ObjectKeyFromObject(host))
	if err != nil || !r.fleet.IsInUse(client.ObjectKeyFromObject(host)) || last.Object.UID != host.UID ||
		last.Object.Spec.URI != host.Spec.URI ||
		last.Object.Spec.InsecureSkipHostVerification != host.Spec.InsecureSkipHostVerification {
		return nil
	}
	r.pool.Keep(last.Host)
	return last.Host
}

func (r *reconciler) setLink(key fleet.Key, link fleet.Connection) {
	replaced := r.fleet.Set(key, link)
	if replaced == nil {
		return
	}
	if len(r.fleet.Using(replaced)) == 0 {
		r.pool.Close(replaced)
	}
	// Its Machines are subscribed to the old connection, whether or not that stays open.
	replaced.WakeFollowers()
}
