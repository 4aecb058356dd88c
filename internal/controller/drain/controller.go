package drain

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/record"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// It polls, since few hosts are being drained at a time, and watching all Machines would cost the others too.
	busyPoll = time.Second
	idlePoll = 5 * time.Second
	// A retired host that comes back gets a new status, which enqueues it.
	retiredPoll = 30 * time.Second
)

// Options is what the controller needs besides the manager.
type Options struct {
	// Server asks the API server itself.
	Server   client.Client
	Recorder record.EventRecorder
	Fleet    *fleet.Fleet
	// KnownHosts lists the hosts that a namespace's VMs could be on.
	KnownHosts func(ctx context.Context, namespace string) ([]peers.Host, error)
	// Synced reports whether the fleet has seen every Machine.
	Synced       func() bool
	Installation string
	// Namespace is the watched one, or empty for all.
	Namespace   string
	WatchFilter clusterapi.WatchFilter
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
	return &reconciler{
		Options: options,
		planner: Planner{Cache: cache, Server: options.Server, WatchFilter: options.WatchFilter},
		writing: make(chan struct{}, 1),
	}
}

// Add adds the controller to a manager.
func Add(mgr ctrlmanager.Manager, options Options) error {
	return ctrl.NewControllerManagedBy(mgr).Named("libvirthost-drain").
		For(&v1beta1.LibvirtHost{}, ctrlbuilder.WithPredicates(predicate.NewPredicateFuncs(func(obj client.Object) bool {
			host := obj.(*v1beta1.LibvirtHost)
			return host.IsTakenOutOfService() || hasCondition(host) || fleet.IsMarkedDead(host)
		}))).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: 4, ReconciliationTimeout: time.Minute,
			RateLimiter: kube.RetryLimiter(100*time.Millisecond, busyPoll),
		}).
		Complete(NewReconciler(mgr.GetClient(), options))
}

func hasCondition(host *v1beta1.LibvirtHost) bool {
	return meta.FindStatusCondition(host.Status.Conditions, fleet.DrainedCondition) != nil
}

func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	if !r.Synced() {
		return reconcile.Result{RequeueAfter: busyPoll}, nil
	}
	host := &v1beta1.LibvirtHost{}
	err := r.planner.Cache.Get(ctx, request.NamespacedName, host)
	if apierrors.IsNotFound(err) {
		host.Namespace = request.Namespace
		return reconcile.Result{}, r.withdraw(ctx, host)
	}
	if err != nil {
		return reconcile.Result{}, err
	}
	if !r.Fleet.Manages(host) {
		// A change of its claim enqueues it.
		return reconcile.Result{}, nil
	}
	before := slices.Clone(host.Status.Conditions)
	result, err := r.reconcileHost(ctx, host)
	if err != nil || equality.Semantic.DeepEqual(before, host.Status.Conditions) {
		return result, err
	}
	// After a conflict, the other write enqueues the host.
	if err := ignoreStale(r.Server.Status().Update(ctx, host)); err != nil {
		return reconcile.Result{}, err
	}
	return result, nil
}

// reconcileHost takes the next steps, and sets the host's conditions.
func (r *reconciler) reconcileHost(ctx context.Context, host *v1beta1.LibvirtHost) (reconcile.Result, error) {
	conditions := &host.Status.Conditions
	if fleet.WasFoundDead(host) {
		markDead(host)
	} else if !host.Spec.Retired {
		r.endRetirement(ctx, host)
	}
	withdrawErr := r.withdraw(ctx, host)
	if !host.IsTakenOutOfService() {
		meta.RemoveStatusCondition(conditions, fleet.DrainedCondition)
		if withdrawErr == nil && fleet.IsMarkedDead(host) {
			return reconcile.Result{RequeueAfter: idlePoll}, nil
		}
		return reconcile.Result{}, withdrawErr
	}
	c, err := r.advance(ctx, host)
	if err == nil && c.Status == metav1.ConditionTrue {
		err = withdrawErr
	}
	if err != nil {
		c = draining(err.Error())
	}
	if apierrors.IsForbidden(err) {
		c.Reason = Blocked
	}
	c.Type, c.ObservedGeneration, c.Message = fleet.DrainedCondition, host.Generation, problem.Truncate(c.Message)
	meta.SetStatusCondition(conditions, c)
	return reconcile.Result{RequeueAfter: pollFor(host, c.Reason)}, nil
}

// pollFor returns when to look again at a host whose DrainedCondition has this reason.
func pollFor(host *v1beta1.LibvirtHost, reason string) time.Duration {
	switch {
	case reason == Retired && !isReportedUnreachable(host):
		// An earlier manager has seen it come back, so its status is not going to change when this one connects.
		return busyPoll
	case reason == Retired:
		return retiredPoll
	case reason == Empty, reason == Returned, reason == ShutDown:
		return idlePoll
	default:
		return busyPoll
	}
}

func (r *reconciler) withdraw(ctx context.Context, host *v1beta1.LibvirtHost) error {
	r.writing <- struct{}{}
	defer func() { <-r.writing }()
	hosts, err := machineset.ListHosts(ctx, r.planner.Cache, host.Namespace)
	if err != nil {
		return err
	}
	return hostPlan{Planner: r.planner, host: host, hosts: hosts}.withdrawAll(ctx, r.Server)
}

// advance takes the next steps for a host that is being drained or is retired, and returns its condition.
func (r *reconciler) advance(ctx context.Context, host *v1beta1.LibvirtHost) (metav1.Condition, error) {
	plan, err := r.planner.planFor(ctx, host)
	if err != nil {
		return metav1.Condition{}, err
	}
	steps, err := plan.steps(ctx)
	if err != nil {
		return metav1.Condition{}, err
	}
	steps = slices.DeleteFunc(steps, func(step Step) bool { return step.isDone })
	c := r.contactWith(ctx, plan.server)
	switch {
	case host.Spec.Retired && c.session != nil:
		return r.retiredButAnswers(ctx, host, steps, c)
	case host.Spec.Retired:
		return r.retire(ctx, plan, steps, c)
	case len(steps) == 0 && plan.shutsDown():
		return checkShutDown(ctx, host, c)
	case len(steps) == 0:
		return r.checkEmpty(ctx, host, c)
	case !hasCondition(host):
		// The condition is stored first, since it is what makes a later manager withdraw the writes.
		return summarize(steps), nil
	default:
		return r.run(ctx, host, steps)
	}
}

// retire deletes the Machines of a retired host that does not answer, as far as they are proved to have died with it.
func (r *reconciler) retire(ctx context.Context, plan hostPlan, steps []Step, c contact) (metav1.Condition, error) {
	retired := metav1.Condition{
		Status: metav1.ConditionTrue, Reason: Retired, Message: "it has no Machines, and their VMs are stopped if it comes back",
	}
	wasFoundDead := fleet.WasFoundDead(plan.host)
	if wasFoundDead && len(steps) == 0 {
		return retired, nil
	}
	doubt, doubtful := whyNotSilent(plan.host, c)
	if doubtful {
		return doubt, nil
	}
	answersAs, err := r.holdTheLiving(ctx, plan, steps)
	if err != nil || answersAs != "" {
		return blocked(answers(answersAs)), err
	}
	markDead(plan.host)
	switch {
	case len(steps) == 0:
		return retired, nil
	case !wasFoundDead:
		// That is stored before any Machine is deleted, or its VM might never be stopped.
		return summarize(steps), nil
	default:
		return r.run(ctx, plan.host, steps)
	}
}

// retiredButAnswers deletes nothing. It stops the old VMs of a host that had been found dead.
func (r *reconciler) retiredButAnswers(
	ctx context.Context, host *v1beta1.LibvirtHost, steps []Step, c contact,
) (metav1.Condition, error) {
	var old []string
	var err error
	if fleet.WasFoundDead(host) {
		old, err = r.stopOldVMs(ctx, host, c.session)
	} else {
		markAlive(host)
	}
	if err == nil && fleet.WasFoundDead(host) {
		markRetired(host, oldVMsStopped, "the host answers, and none of its old VMs runs")
	}
	switch {
	case err != nil:
		return blocked(err.Error()), nil
	case len(steps) > 0:
		return blocked(answers(c.name) + ". Its Machines are " + problem.JoinFew(namesOf(steps), ", ")), nil
	}
	condition, err := r.checkEmpty(ctx, host, c)
	if err != nil || condition.Reason != Empty || !fleet.WasFoundDead(host) {
		return condition, err
	}
	condition.Reason, condition.Message = Returned, "it is back, and has no old VMs"
	if len(old) > 0 {
		condition.Message = "it is back, and its old VMs are stopped (" + problem.JoinFew(old, ", ") +
			"): remove them with kubectl libvirt orphans --prune"
	}
	return condition, nil
}

// run makes the steps' writes. It puts a step's error into the step, and goes on with the others.
func (r *reconciler) run(ctx context.Context, host *v1beta1.LibvirtHost, steps []Step) (metav1.Condition, error) {
	if !slices.ContainsFunc(steps, func(step Step) bool { return step.run != nil }) {
		return summarize(steps), nil
	}
	r.writing <- struct{}{}
	defer func() { <-r.writing }()
	// The host may have been uncordoned while other hosts were asked, or while this waited for its turn.
	now := &v1beta1.LibvirtHost{}
	err := r.planner.Cache.Get(ctx, client.ObjectKeyFromObject(host), now)
	if err != nil || now.UID != host.UID || now.Generation != host.Generation {
		return summarize(steps), err
	}
	for i := range steps {
		if steps[i].run == nil {
			continue
		}
		if err := ignoreStale(steps[i].run(ctx, r.Server)); err != nil {
			steps[i].Waits, steps[i].Blocked = err.Error(), apierrors.IsForbidden(err)
		}
	}
	return summarize(steps), nil
}
