package drain

import (
	"context"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/capi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/message"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
)

const (
	// It polls, since few hosts are being drained at a time, and watching all Machines would cost the others too.
	busyPoll = time.Second
	idlePoll = 30 * time.Second
)

// Options is what the controller needs besides the manager.
type Options struct {
	// Server asks the API server itself.
	Server   client.Client
	Recorder record.EventRecorder
	Fleet    *fleet.Fleet
	// Synced reports whether the fleet has seen every Machine.
	Synced       func() bool
	Installation string
	WatchFilter  capi.WatchFilter
}

type reconciler struct {
	Options
	planner Planner
	// writing keeps two hosts from spending one MachineDeployment's budget at once.
	writing chan struct{}
	// stopped holds, by domain UUID, the UID of the host on which this process has stopped an old VM.
	stopped sync.Map
}

// NewReconciler returns the reconciler of LibvirtHosts. It only reads from cache, and needs no index there.
func NewReconciler(cache client.Client, options Options) reconcile.Reconciler {
	return reconcile.AsReconciler(cache, &reconciler{
		Options: options,
		planner: Planner{Cache: cache, Server: options.Server, WatchFilter: options.WatchFilter},
		writing: make(chan struct{}, 1),
	})
}

// Add adds the controller to a manager.
func Add(mgr ctrlmanager.Manager, options Options) error {
	return ctrl.NewControllerManagedBy(mgr).Named("libvirthost-drain").
		For(&v1beta1.LibvirtHost{}, ctrlbuilder.WithPredicates(predicate.NewPredicateFuncs(func(obj client.Object) bool {
			host := obj.(*v1beta1.LibvirtHost)
			return host.Spec.Drain || host.Spec.Retired || meta.FindStatusCondition(host.Status.Conditions, Condition) != nil
		}))).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: 4, ReconciliationTimeout: time.Minute,
			RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](100*time.Millisecond, busyPoll),
		}).
		Complete(NewReconciler(mgr.GetClient(), options))
}

func (r *reconciler) Reconcile(ctx context.Context, host *v1beta1.LibvirtHost) (reconcile.Result, error) {
	result, changed := reconcile.Result{RequeueAfter: busyPoll}, false
	switch {
	case !r.Fleet.Manages(host):
		// A change of its claim enqueues it.
		return reconcile.Result{}, nil
	case !r.Synced():
	case !host.Spec.Drain && !host.Spec.Retired:
		if err := (hostPlan{Planner: r.planner, host: host}).withdraw(ctx, r.Server); err != nil {
			return reconcile.Result{}, err
		}
		result, changed = reconcile.Result{}, meta.RemoveStatusCondition(&host.Status.Conditions, Condition)
	default:
		c := r.drain(ctx, host)
		c.Type, c.ObservedGeneration, c.Message = Condition, host.Generation, message.Truncate(c.Message)
		// A retired host that comes back gets a new status, which enqueues it.
		if changed = meta.SetStatusCondition(&host.Status.Conditions, c); c.Reason == Empty || c.Reason == Retired {
			result.RequeueAfter = idlePoll
		}
	}
	if !changed {
		return result, nil
	}
	// After a conflict, the other write enqueues the host.
	if err := ignoreStale(r.Server.Status().Update(ctx, host)); err != nil {
		return reconcile.Result{}, err
	}
	return result, nil
}

// ignoreStale drops the errors that only mean that the cache was behind.
func ignoreStale(err error) error {
	if apierrors.IsConflict(err) {
		return nil
	}
	return client.IgnoreNotFound(err)
}

// drain takes the next steps, and returns the host's condition.
func (r *reconciler) drain(ctx context.Context, host *v1beta1.LibvirtHost) metav1.Condition {
	steps, err := r.planner.Plan(ctx, host)
	if err == nil {
		r.run(ctx, steps)
	}
	done := metav1.Condition{Status: metav1.ConditionTrue, Reason: Empty, Message: "it has no Machines"}
	if host.Spec.Retired {
		var stopErr error
		if done, stopErr = r.checkRetired(ctx, host); stopErr != nil {
			return metav1.Condition{Status: metav1.ConditionFalse, Reason: Blocked, Message: stopErr.Error()}
		}
	}
	switch {
	case err != nil:
		return metav1.Condition{Status: metav1.ConditionFalse, Reason: Draining, Message: err.Error()}
	case len(steps) > 0:
		return summarize(steps)
	case r.Fleet.Usage(host).Machines > 0:
		return metav1.Condition{Status: metav1.ConditionFalse, Reason: Draining, Message: "a Machine has just been placed on it"}
	default:
		return done
	}
}

// run puts a step's error into the step, and goes on with the others.
func (r *reconciler) run(ctx context.Context, steps []Step) {
	r.writing <- struct{}{}
	defer func() { <-r.writing }()
	for i := range steps {
		if steps[i].run == nil {
			continue
		}
		if err := ignoreStale(steps[i].run(ctx, r.Server)); err != nil {
			steps[i].Waits, steps[i].Blocked = err.Error(), apierrors.IsForbidden(err)
		}
	}
}

// checkRetired stops a retired host's old VMs if it answers, and returns its condition for when it has no Machines.
func (r *reconciler) checkRetired(ctx context.Context, host *v1beta1.LibvirtHost) (metav1.Condition, error) {
	var session *hosts.Session
	if link, err := r.Fleet.Reach(ctx, client.ObjectKeyFromObject(host)); err == nil {
		session, _ = link.Host.Session()
	}
	if session == nil {
		return metav1.Condition{Status: metav1.ConditionTrue, Reason: Retired, Message: "it has no Machines, and their VMs are stopped if it comes back"}, nil
	}
	names, err := r.stopOldVMs(ctx, host, session)
	back := metav1.Condition{Status: metav1.ConditionTrue, Reason: Returned, Message: "it is back, and has no old VMs"}
	if len(names) > 0 {
		back.Message = "it is back, and its old VMs are stopped (" + message.List(names, ", ") + "): remove them with kubectl libvirt orphans --prune"
	}
	return back, err
}

// summarize names the blocked Machines first.
func summarize(steps []Step) metav1.Condition {
	var blocked, others []string
	for _, step := range steps {
		if step.Blocked {
			blocked = append(blocked, step.String())
		} else {
			others = append(others, step.String())
		}
	}
	c := metav1.Condition{Status: metav1.ConditionFalse, Reason: Draining, Message: message.List(append(blocked, others...), "\n")}
	if len(others) == 0 {
		c.Reason = Blocked
	}
	return c
}
