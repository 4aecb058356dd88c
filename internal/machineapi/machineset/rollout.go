// Package machineset has our controllers of MachineSets. One replaces a set's Machines within its budgets, by the plans
// of internal/replacement, for a changed template, a drain and a rebalance alike. It also keeps the set's standbys. The
// others publish a set's capacity and prefetch its image.
package machineset

import (
	"cmp"
	"context"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/record"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// setIndex finds Machines by the name of their MachineSet.
	setIndex = "machineSet"
	// poll is the rate while Machines are being replaced, since minReadySeconds and the deadline pass without an event.
	poll          = 2 * time.Second
	conflictRetry = 100 * time.Millisecond
)

// Options is what the controller needs besides the manager.
type Options struct {
	// Server asks the API server itself.
	Server   client.Client
	Recorder record.EventRecorder
	// Hosts is nil where there are no LibvirtHosts.
	Hosts client.Reader
	// Standalone says that the MachineSet controller runs in this manager, with a SetClient.
	Standalone bool
}

type rolloutReconciler struct {
	Options
	cache client.Reader
}

// AddRollout adds the controller to a manager.
func AddRollout(ctx context.Context, mgr ctrlmanager.Manager, options Options) error {
	r := rolloutReconciler{options, mgr.GetClient()}
	if err := mgr.GetFieldIndexer().IndexField(ctx, &machinev1.Machine{}, setIndex, func(m client.Object) []string {
		return []string{setNameOf(m)}
	}); err != nil {
		return err
	}
	builder := ctrl.NewControllerManagedBy(mgr).Named("machineset-rollout").For(&machinev1.MachineSet{}).
		Watches(&machinev1.Machine{}, handler.EnqueueRequestsFromMapFunc(setOf)).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: 4, ReconciliationTimeout: time.Minute,
			RateLimiter: kube.RetryLimiter(conflictRetry, 30*time.Second),
		})
	if options.Hosts != nil {
		builder.Watches(&v1beta1.LibvirtHost{}, EnqueueSetsBeside(r.cache),
			ctrlbuilder.WithPredicates(predicate.Or[client.Object](predicate.GenerationChangedPredicate{},
				predicate.LabelChangedPredicate{})))
		builder.Watches(&v1beta1.LibvirtHost{}, enqueueAllSets(r.cache), ctrlbuilder.WithPredicates(drainChanges))
	}
	return builder.Complete(r)
}

// setNameOf also returns the set of a standby.
func setNameOf(m client.Object) string {
	name, _ := replacement.SetOf(m)
	return cmp.Or(name, standby.SetOf(m))
}

func setOf(_ context.Context, m client.Object) []reconcile.Request {
	if name := setNameOf(m); name != "" {
		return []reconcile.Request{{NamespacedName: client.ObjectKey{Namespace: m.GetNamespace(), Name: name}}}
	}
	return nil
}

// drainChanges passes the events that may put a Machine of any namespace on a draining host.
var drainChanges = predicate.Funcs{
	CreateFunc: func(e event.CreateEvent) bool { return e.Object.(*v1beta1.LibvirtHost).Spec.Drain },
	UpdateFunc: func(e event.UpdateEvent) bool {
		old, host := e.ObjectOld.(*v1beta1.LibvirtHost), e.ObjectNew.(*v1beta1.LibvirtHost)
		isNewServer := old.Status.HypervisorUUID != host.Status.HypervisorUUID
		return old.Generation != host.Generation || (host.Spec.Drain && isNewServer)
	},
}

// EnqueueSetsBeside enqueues the MachineSets in an object's namespace.
func EnqueueSetsBeside(cache client.Reader) handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, obj client.Object) []reconcile.Request {
		return setsIn(ctx, cache, obj.GetNamespace())
	})
}

func enqueueAllSets(cache client.Reader) handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, _ client.Object) []reconcile.Request {
		return setsIn(ctx, cache, metav1.NamespaceAll)
	})
}

func setsIn(ctx context.Context, cache client.Reader, namespace string) (requests []reconcile.Request) {
	sets := &machinev1.MachineSetList{}
	// The cache only fails as the manager stops.
	_ = cache.List(ctx, sets, client.InNamespace(namespace), client.UnsafeDisableDeepCopy)
	for i := range sets.Items {
		requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&sets.Items[i])})
	}
	return requests
}

// Reconcile serves a set's standbys and its rollout in turn, since both annotate its Machines for deletion.
func (r rolloutReconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	set, err := kube.Find[machinev1.MachineSet](ctx, r.cache, request.Namespace, request.Name)
	if err != nil {
		return reconcile.Result{}, err
	}
	if set == nil || !IsOurs(set) {
		return retryIfChanged(reconcile.Result{}, r.deletePool(ctx, request.NamespacedName))
	}
	// The reports change the set, which is the cache's own.
	pool, err := r.cachedPool(ctx, set.DeepCopy())
	if err != nil {
		return reconcile.Result{}, err
	}
	var poolErr error
	if !pool.Plan().IsEmpty() {
		poolErr = r.servePool(ctx, request.NamespacedName)
	}
	result, rolloutErr := r.rollOut(ctx, pool.Set)
	reportErr := r.reportPool(ctx, pool, poolErr)
	if pool.Exists() {
		result.RequeueAfter = min(cmp.Or(result.RequeueAfter, poolPoll), poolPoll)
	}
	return retryIfChanged(result, cmp.Or(rolloutErr, poolErr, reportErr))
}

// retryIfChanged logs no error for an object that has just changed or gone.
func retryIfChanged(result reconcile.Result, err error) (reconcile.Result, error) {
	switch {
	case apierrors.IsConflict(err), apierrors.IsNotFound(err):
		return reconcile.Result{RequeueAfter: conflictRetry}, nil
	case err != nil:
		return reconcile.Result{}, err
	default:
		return result, nil
	}
}

func isRefusal(err error) bool {
	return apierrors.IsForbidden(err) || apierrors.IsInvalid(err) || apierrors.IsBadRequest(err)
}

// cachedMachines returns the Machines that name a set, as of one moment. Callers must not change them.
func (r rolloutReconciler) cachedMachines(ctx context.Context, set client.ObjectKey) ([]machinev1.Machine, error) {
	machines := &machinev1.MachineList{}
	err := r.cache.List(ctx, machines, client.InNamespace(set.Namespace),
		client.MatchingFields{setIndex: set.Name}, client.UnsafeDisableDeepCopy)
	return machines.Items, err
}

func (r rolloutReconciler) cachedPool(ctx context.Context, set *machinev1.MachineSet) (standby.Pool, error) {
	machines, err := r.cachedMachines(ctx, client.ObjectKeyFromObject(set))
	loader, loadErr := r.loader(ctx, set)
	return loader.LoadPool(set, machines, r.Standalone), cmp.Or(err, loadErr)
}

func (r rolloutReconciler) rollOut(ctx context.Context, loaded replacement.Set) (_ reconcile.Result, err error) {
	set := loaded.MachineSet
	if !loaded.Plan(r.Standalone).IsEmpty() {
		err = r.act(ctx, client.ObjectKeyFromObject(set))
	}
	if err == nil {
		err = r.tryMissingMachine(ctx, loaded)
	}
	status := r.statusOf(ctx, loaded)
	if isRefusal(err) {
		status.Reason, status.Message, status.UpToDate = replacement.Refused, err.Error(), false
	}
	reportErr := r.report(ctx, set, status)
	err = cmp.Or(err, reportErr)
	switch {
	case err != nil:
		return reconcile.Result{}, err
	case status.UpToDate || status.Reason == replacement.NotEnabled:
		return r.expireTally(ctx, loaded)
	default:
		return reconcile.Result{RequeueAfter: poll}, nil
	}
}

// statusOf only asks what holds up a drain if the status is going to be reported.
func (r rolloutReconciler) statusOf(ctx context.Context, set replacement.Set) replacement.Status {
	status := set.Status(time.Now())
	if status.UpToDate || status.Reason != replacement.Progressing {
		return status
	}
	AddDrainHold(ctx, r.Server, set)
	return set.Status(time.Now())
}

func (r rolloutReconciler) loader(ctx context.Context, set *machinev1.MachineSet) (_ Loader, err error) {
	loader := Loader{Node: cachedNodes(ctx, r.cache)}
	if r.Hosts != nil {
		loader.Hosts, err = ListHosts(ctx, r.Hosts, set.Namespace)
	}
	return loader, err
}

// report leaves alone a set that has never had an outdated Machine.
func (r rolloutReconciler) report(ctx context.Context, set *machinev1.MachineSet, status replacement.Status) error {
	last := conditions.Get(set, replacement.UpToDateCondition)
	next := conditions.TrueCondition(replacement.UpToDateCondition)
	if !status.UpToDate {
		next = conditions.FalseCondition(replacement.UpToDateCondition, string(status.Reason),
			machinev1.ConditionSeverityInfo, "%s", problem.Truncate(status.Summary()))
	}
	isNewReason := last == nil || last.Reason != next.Reason
	// A refusal quotes a generated name, which is another each time.
	if (last == nil && status.UpToDate) || conditions.IsEquivalentTo(last, next) ||
		(!isNewReason && status.Reason == replacement.Refused) {
		return nil
	}
	base := set.DeepCopy()
	conditions.Set(set, next)
	if err := r.Server.Status().Patch(ctx, set, kube.LockedPatch(base)); err != nil {
		return err
	}
	if isNewReason && status.Reason.IsStalled() && status.Reason != replacement.Paused &&
		status.Reason != replacement.NotEnabled && !status.UpToDate {
		r.Recorder.Event(set, corev1.EventTypeWarning, string(status.Reason), next.Message)
	}
	return nil
}
