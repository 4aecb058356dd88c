// Package teardown lets a namespace be deleted with its Machines in it.
//
// Kubernetes deletes a namespace's contents all at once. Deleting a VM needs its host's Secret and the
// manager's RoleBindings, so a finalizer keeps those until the Machines are gone. The finalizer is removed
// straight away if someone deletes such an object without deleting the namespace.
//
// That cannot work for the manager's own namespace, or for the CRDs. An admission policy protects those.
package teardown

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// The manager may not watch Secrets or RoleBindings, so it polls those that it keeps.
	pollInterval = 10 * time.Second
	// batchDelay gathers a burst of Machines into one reconcile.
	batchDelay = 200 * time.Millisecond
)

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

// Options says what the manager serves.
type Options struct {
	// Namespace is the watched one, or empty for all.
	Namespace string
	// Hosts and Volumes are whether LibvirtHosts and LibvirtVolumes are installed and allowed.
	Hosts, Volumes bool
	// MachineAPI and ClusterAPI say which of the two are served.
	MachineAPI, ClusterAPI bool
	// Manages reports whether a LibvirtHost belongs to this manager.
	Manages func(*v1beta1.LibvirtHost) bool
	// Lease names the leader election lease, if it has to be kept in the watched namespace.
	Lease string
}

// reconciler has one worker, and a namespace as its key.
type reconciler struct {
	Options
	cache  client.Reader
	server client.Client

	// applied keeps a burst of Machines from repeating the same reads.
	applied map[string]appliedNeeds
	// forbidden holds the objects that the manager may not patch, so that it asks only once.
	forbidden sets.Set[types.UID]
}

// needs lists what must be kept so that a namespace's Machines and LibvirtHosts can be deleted.
type needs struct {
	bindings bool
	// secrets has, by LibvirtHost, the Secret that it needs and the one that its annotation names.
	secrets map[string]hostSecret
}

type appliedNeeds struct {
	needs
	at time.Time
}

// Add adds the controllers to a manager. server must not cache.
func Add(mgr ctrlmanager.Manager, server client.Client, options Options) error {
	err := errors.Join(rbacv1.AddToScheme(server.Scheme()),
		coordinationv1.AddToScheme(server.Scheme()), addGuard(mgr, server, options))
	if err != nil {
		return err
	}
	builder := ctrl.NewControllerManagedBy(mgr).Named("teardown").
		WithOptions(controller.Options{
			ReconciliationTimeout: time.Minute,
			RateLimiter:           kube.RetryLimiter(100*time.Millisecond, pollInterval),
		}).
		// The previous manager may have stopped after the last Machine was deleted, and left a finalizer
		// behind.
		WatchesRawSource(source.Func(func(_ context.Context, q queue) error {
			if options.Namespace != "" {
				enqueue(q, options.Namespace)
			}
			return nil
		}))
	for _, kind := range options.kinds() {
		// The cache has not started, so this does not wait.
		if err := mgr.GetFieldIndexer().IndexField(context.Background(), kind, useIndex, indexByUse); err != nil {
			return err
		}
		builder = builder.Watches(kind, enqueueNamespace)
	}
	return builder.Complete(&reconciler{
		Options: options, cache: mgr.GetCache(), server: server,
		applied: map[string]appliedNeeds{}, forbidden: sets.New[types.UID](),
	})
}

func enqueue(q queue, namespace string) {
	q.AddAfter(reconcile.Request{NamespacedName: types.NamespacedName{Namespace: namespace}}, batchDelay)
}

var enqueueNamespace = handler.Funcs{
	CreateFunc: func(_ context.Context, e event.CreateEvent, q queue) { enqueue(q, e.Object.GetNamespace()) },
	DeleteFunc: func(_ context.Context, e event.DeleteEvent, q queue) { enqueue(q, e.Object.GetNamespace()) },
	UpdateFunc: func(_ context.Context, e event.UpdateEvent, q queue) {
		// A provisioned Machine changes hosts only by a migration, which the next poll notices.
		if !isProvisioned(e.ObjectOld) {
			enqueue(q, e.ObjectNew.GetNamespace())
		}
	},
}

func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	namespace := request.Namespace
	hosts, need := &v1beta1.LibvirtHostList{}, needs{}
	var err error
	if r.Hosts {
		err = r.cache.List(ctx, hosts, client.InNamespace(namespace), client.UnsafeDisableDeepCopy)
		hosts.Items = slices.DeleteFunc(hosts.Items, func(host v1beta1.LibvirtHost) bool { return !r.Manages(&host) })
	}
	if err == nil {
		need.bindings, err = r.isUsed(ctx, r.cache, namespace, anyHost)
	}
	if err == nil {
		need.secrets, err = r.secretsOf(ctx, hosts.Items)
	}
	if err != nil {
		return reconcile.Result{}, err
	}
	last := r.applied[namespace]
	if left := pollInterval - time.Since(last.at); left > 0 && reflect.DeepEqual(last.needs, need) {
		return reconcile.Result{RequeueAfter: left}, nil
	}
	delete(r.applied, namespace)

	terminating := sync.OnceValues(func() (bool, error) { return r.isTerminating(ctx, namespace) })
	err = errors.Join(r.syncSecrets(ctx, namespace, hosts.Items, need.secrets, terminating),
		r.syncLease(ctx, need.bindings, terminating))
	// The bindings allow the other changes, so they are only released after those.
	if err == nil || need.bindings {
		err = errors.Join(err, r.syncBindings(ctx, need.bindings, terminating))
	}
	if apierrors.IsConflict(err) {
		return reconcile.Result{RequeueAfter: batchDelay}, nil
	}
	if err != nil || !need.bindings {
		return reconcile.Result{}, err
	}
	r.applied[namespace] = appliedNeeds{need, time.Now()}
	return reconcile.Result{RequeueAfter: pollInterval}, nil
}
