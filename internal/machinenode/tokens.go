package machinenode

import (
	"context"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootstraptoken"
)

// sweepDelay gathers a burst of Machines into one sweep.
const sweepDelay = 250 * time.Millisecond

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

type tokenSweeper struct {
	cache     client.Reader
	issuer    *bootstraptoken.Issuer
	namespace string
}

// AddTokenSweeper adds the controller that extends and deletes the tokens of a namespace's Machines.
func AddTokenSweeper(mgr ctrlmanager.Manager, issuer *bootstraptoken.Issuer, namespace string) error {
	sweepSoon := func(q queue) { q.AddAfter(reconcile.Request{}, sweepDelay) }
	return ctrl.NewControllerManagedBy(mgr).Named("bootstrap-tokens").
		WithOptions(controller.Options{
			ReconciliationTimeout: time.Minute,
			RateLimiter:           workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](sweepDelay, issuer.SweepInterval()),
		}).
		WatchesRawSource(source.Func(func(_ context.Context, q queue) error {
			sweepSoon(q)
			return nil
		})).
		Watches(&machinev1.Machine{}, handler.Funcs{
			DeleteFunc: func(_ context.Context, _ event.DeleteEvent, q queue) { sweepSoon(q) },
			UpdateFunc: func(_ context.Context, e event.UpdateEvent, q queue) {
				old, m := e.ObjectOld.(*machinev1.Machine), e.ObjectNew.(*machinev1.Machine)
				if nodeNameOf(old) != nodeNameOf(m) || isEnding(old) != isEnding(m) {
					sweepSoon(q)
				}
			},
		}).
		Complete(tokenSweeper{mgr.GetClient(), issuer, namespace})
}

func (s tokenSweeper) Reconcile(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
	if err := s.issuer.Sweep(ctx, s.namespace, s.waitsToJoin); err != nil {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: s.issuer.SweepInterval()}, nil
}

// waitsToJoin can trust the cache: a token is only issued for a Machine that it holds.
func (s tokenSweeper) waitsToJoin(ctx context.Context, owner bootstraptoken.Owner, issued time.Time) (bool, error) {
	m, n := &machinev1.Machine{}, &corev1.Node{}
	err := s.cache.Get(ctx, client.ObjectKey{Namespace: owner.Namespace, Name: owner.Name}, m, client.UnsafeDisableDeepCopy)
	switch {
	case err != nil || m.UID != owner.UID || isEnding(m):
		return false, client.IgnoreNotFound(err)
	case m.Status.NodeRef == nil:
		return true, nil
	}
	if err := s.cache.Get(ctx, client.ObjectKey{Name: m.Status.NodeRef.Name}, n, client.UnsafeDisableDeepCopy); err != nil {
		return true, client.IgnoreNotFound(err)
	}
	// nodelink also links a Node that an earlier guest with the same address has left behind.
	return n.CreationTimestamp.Time.Before(issued) && !plain(m).HasSystemUUID(n), nil
}
