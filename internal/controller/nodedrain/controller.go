// Package nodedrain does the Node's part of a Machine's maintenance, for both APIs. It drains the Node before the
// engine shuts the guest down, and uncordons it once it is back. It does the same for a standby.
package nodedrain

import (
	"context"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"golang.org/x/sync/semaphore"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/transport"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlcontroller "sigs.k8s.io/controller-runtime/pkg/controller"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// poll is the rate while a Machine waits for its turn, its pods or its Node.
const poll = time.Second

// Options is what the controller needs besides the manager.
type Options struct {
	// Server asks the API server itself.
	Server      client.Client
	Engine      *engine.Engine
	WatchFilter clusterapi.WatchFilter
	// Wrap fences the writes to a workload cluster. It may be nil.
	Wrap transport.WrapperFunc
	// OwnPod names the manager's pod, if it has one.
	OwnPod client.ObjectKey
}

type reconciler struct {
	Options
	cache client.Reader
	// kind is that of the Machines.
	kind string
	// admitting keeps two Machines of a group from taking the same turn.
	admitting *semaphore.Weighted
	// pausingMember is held while a member of the manager's own control plane is migrated live.
	pausingMember *semaphore.Weighted
}

// Add adds a controller for each API that the engine serves.
func Add(mgr ctrlmanager.Manager, options Options) error {
	inMaintenance := predicate.NewPredicateFuncs(func(m client.Object) bool { return maintenance.StateOf(m).IsUnderWay() })
	for kind, object := range map[string]client.Object{
		engine.MachineAPIKind: &machinev1.Machine{}, v1alpha1.MachineKind: &v1alpha1.LibvirtMachine{},
	} {
		if !options.Engine.Serves(kind) {
			continue
		}
		r := &reconciler{
			Options: options, cache: mgr.GetClient(), kind: kind,
			admitting: semaphore.NewWeighted(1), pausingMember: semaphore.NewWeighted(1),
		}
		options.Engine.SetPauseGuard(kind, r)
		err := ctrl.NewControllerManagedBy(mgr).Named(strings.ToLower(kind)+"-node-drain").
			For(object, ctrlbuilder.WithPredicates(inMaintenance)).
			WithOptions(ctrlcontroller.Options{
				MaxConcurrentReconciles: 4, ReconciliationTimeout: time.Minute,
				RateLimiter: kube.RetryLimiter(100*time.Millisecond, 5*time.Second),
			}).
			Complete(r)
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	m, err := r.Engine.Get(ctx, engine.Key{Kind: r.kind, Namespace: request.Namespace, Name: request.Name})
	state := m.Maintenance
	if err != nil || m.Deleting || !state.IsUnderWay() {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	if !r.Engine.HasSynced() {
		return reconcile.Result{RequeueAfter: poll}, nil
	}
	owner, isOurs, err := r.ownerOf(ctx, m)
	if err != nil {
		return reconcile.Result{}, err
	}
	if !isOurs {
		return reconcile.Result{RequeueAfter: poll}, nil
	}
	if state.Phase == maintenance.Waiting {
		if err := r.admitting.Acquire(ctx, 1); err != nil {
			return reconcile.Result{}, err
		}
		defer r.admitting.Release(1)
	}
	if state.Phase == maintenance.Off || state.Phase == maintenance.Starting {
		// The rest of these phases is the engine's.
		return reconcile.Result{}, r.skipRemediation(ctx, owner, true)
	}
	next, err := (&pass{reconciler: r, machine: m, owner: owner}).advance(ctx)
	if apierrors.IsConflict(err) {
		return reconcile.Result{RequeueAfter: poll / 10}, nil
	}
	if err != nil {
		next = waiting(state, err.Error())
	}
	if err := r.Engine.ChangeMaintenance(ctx, m, next); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	countWakeUp(state, next)
	return reconcile.Result{RequeueAfter: pollIn(next)}, nil
}

func pollIn(state maintenance.State) time.Duration {
	switch state.Phase {
	case maintenance.Rejoining:
		return wakePoll
	case maintenance.Saved, maintenance.WakeFailed:
		return savedPoll
	default:
		return poll
	}
}

// ownerOf returns a LibvirtMachine's Machine, or nil. It reports false if the Machine is paused, or another manager's.
func (r *reconciler) ownerOf(ctx context.Context, m engine.Machine) (*clusterv1.Machine, bool, error) {
	if r.kind == engine.MachineAPIKind {
		return nil, true, nil
	}
	object, err := kube.Find[v1alpha1.LibvirtMachine](ctx, r.cache, m.Namespace, m.Name)
	if object == nil {
		return nil, false, err
	}
	cluster, err := kube.Find[clusterv1.Cluster](ctx, r.cache, m.Namespace, m.ClusterID)
	if cluster == nil || !r.WatchFilter.Allows(object) || clusterapi.IsPaused(cluster, object) {
		return nil, false, err
	}
	owner, err := kube.Find[clusterv1.Machine](ctx, r.cache, m.Namespace, clusterapi.OwnerName(object, "Machine"))
	return owner, true, err
}

// waitingForUser is for a wait that does not end by itself.
func waitingForUser(state maintenance.State, why string) maintenance.State {
	state = waiting(state, why)
	state.NeedsUser = true
	return state
}

func waiting(state maintenance.State, why string) maintenance.State {
	state.Waits, state.NeedsUser = problem.Truncate(why), false
	return state
}
