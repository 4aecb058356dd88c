package teardown

import (
	"cmp"
	"context"
	"slices"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
)

const (
	// policyName is that of the admission policy in config/guard, and of its binding.
	policyName = "machine-api-provider-libvirt"
	// guardResync notices a policy that was installed after the manager started.
	guardResync = time.Minute
)

// guard keeps a finalizer on the admission policy while the manager has Machines or LibvirtHosts. The policy
// then refuses to let the CRDs and the manager's namespace be deleted.
type guard struct {
	Options
	cache  client.Reader
	server client.Client
	// heldAt is when the finalizer was last confirmed, which spares a burst of Machines the reads.
	heldAt time.Time
}

func addGuard(mgr ctrlmanager.Manager, server client.Client, options Options) error {
	changed := handler.Funcs{
		CreateFunc: func(_ context.Context, _ event.CreateEvent, q queue) { enqueue(q, "") },
		DeleteFunc: func(_ context.Context, _ event.DeleteEvent, q queue) { enqueue(q, "") },
	}
	builder := ctrl.NewControllerManagedBy(mgr).Named("uninstall-guard").
		WithOptions(controller.Options{
			ReconciliationTimeout: time.Minute,
			RateLimiter:           kube.RetryLimiter(100*time.Millisecond, pollInterval),
		}).
		WatchesRawSource(source.Func(func(_ context.Context, q queue) error {
			enqueue(q, "")
			return nil
		}))
	for _, kind := range options.kinds() {
		builder = builder.Watches(kind, changed)
	}
	return cmp.Or(admissionv1.AddToScheme(server.Scheme()),
		builder.Complete(&guard{Options: options, cache: mgr.GetCache(), server: server}))
}

func (g *guard) Reconcile(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
	inUse, err := g.isUsed(ctx, g.cache, "", anyHost)
	if left := guardResync - time.Since(g.heldAt); err == nil && inUse && left > 0 {
		return reconcile.Result{RequeueAfter: left}, nil
	}
	g.heldAt = time.Time{}
	// The API server refuses any change to a binding whose policy is gone, so the policy is held first and released last.
	held := []client.Object{&admissionv1.ValidatingAdmissionPolicy{}, &admissionv1.ValidatingAdmissionPolicyBinding{}}
	if !inUse {
		slices.Reverse(held)
	}
	for _, obj := range held {
		if err == nil {
			err = g.hold(ctx, obj, inUse)
		}
	}
	switch {
	case apierrors.IsConflict(err):
		return reconcile.Result{RequeueAfter: batchDelay}, nil
	case err != nil || !inUse:
		return reconcile.Result{}, err
	}
	g.heldAt = time.Now()
	return reconcile.Result{RequeueAfter: guardResync}, nil
}

// hold does nothing where the policy is not installed, or an older release's RBAC does not allow it.
func (g *guard) hold(ctx context.Context, obj client.Object, inUse bool) error {
	err := g.server.Get(ctx, client.ObjectKey{Name: policyName}, obj)
	if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) || meta.IsNoMatchError(err) {
		return nil
	}
	// No finalizer can be added to an object that is being deleted.
	if err != nil || (inUse && obj.GetDeletionTimestamp() != nil) {
		return err
	}
	change := controllerutil.RemoveFinalizer
	if inUse {
		change = controllerutil.AddFinalizer
	}
	// Managers of several namespaces share the policy. No namespace's name has a dot.
	base := obj.DeepCopyObject().(client.Object)
	if !change(obj, cmp.Or(g.Namespace, "all.namespaces")+"."+finalizer) {
		return nil
	}
	return client.IgnoreNotFound(g.server.Patch(ctx, obj, kube.LockedPatch(base)))
}
