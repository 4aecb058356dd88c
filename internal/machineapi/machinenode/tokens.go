package machinenode

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node/bootstraptoken"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// sweepDelay gathers a burst of Machines into one sweep.
const sweepDelay = 250 * time.Millisecond

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

type tokenSweeper struct {
	// Client reads Secrets from the API server, and all else from the cache.
	client.Client
	recorder  record.EventRecorder
	issuer    *bootstraptoken.Issuer
	namespace string
}

// AddTokenSweeper adds the controller that extends and deletes the tokens of a namespace's Machines, and reports the
// Machines that have lost theirs before they joined.
func AddTokenSweeper(
	mgr ctrlmanager.Manager, recorder record.EventRecorder, issuer *bootstraptoken.Issuer, namespace string,
) error {
	sweepSoon := func(q queue) { q.AddAfter(reconcile.Request{}, sweepDelay) }
	return ctrl.NewControllerManagedBy(mgr).Named("bootstrap-tokens").
		WithOptions(controller.Options{
			ReconciliationTimeout: time.Minute,
			RateLimiter:           kube.RetryLimiter(sweepDelay, issuer.SweepInterval()),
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
		Complete(tokenSweeper{mgr.GetClient(), recorder, issuer, namespace})
}

func (s tokenSweeper) Reconcile(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
	// The Machines are read first. One that has its VM by now was issued its token before the sweep.
	machines := &machinev1.MachineList{}
	if err := s.List(ctx, machines, client.UnsafeDisableDeepCopy); err != nil {
		return reconcile.Result{}, err
	}
	withToken, err := s.issuer.Sweep(ctx, s.namespace, s.progressOf)
	if err != nil {
		return reconcile.Result{}, err
	}
	var errs []error
	for i := range machines.Items {
		err := s.report(ctx, &machines.Items[i], withToken)
		// The next sweep sees what has become of a Machine that was changed or deleted.
		if !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
			errs = append(errs, err)
		}
	}
	if err := errors.Join(errs...); err != nil {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: s.issuer.SweepInterval()}, nil
}

// progressOf can trust the cache: a token is only issued for a Machine that it holds.
func (s tokenSweeper) progressOf(ctx context.Context, owner bootstraptoken.Owner) (bootstraptoken.Progress, error) {
	m := &machinev1.Machine{}
	err := s.Get(ctx, client.ObjectKey{Namespace: owner.Namespace, Name: owner.Name}, m, client.UnsafeDisableDeepCopy)
	if err != nil || m.UID != owner.UID || isEnding(m) {
		return bootstraptoken.Progress{}, client.IgnoreNotFound(err)
	}
	n, err := NodeOf(ctx, s, m)
	return bootstraptoken.Progress{WaitsToJoin: n == nil, Created: createdAt(m)}, err
}

// createdAt returns when a Machine's VM was completed, or zero.
func createdAt(m *machinev1.Machine) time.Time {
	if !conditions.IsTrue(m, v1beta1.MachineCreated) {
		return time.Time{}
	}
	return conditions.Get(m, v1beta1.MachineCreated).LastTransitionTime.Time
}

// report sets the condition BootstrapTokenValid on a Machine whose guest can no longer join. It removes the condition
// if the guest joins after all.
func (s tokenSweeper) report(ctx context.Context, m *machinev1.Machine, withToken sets.Set[types.UID]) error {
	reported := conditions.Get(m, v1beta1.BootstrapTokenValid) != nil
	if isEnding(m) || createdAt(m).IsZero() || withToken.Has(m.UID) || (m.Status.NodeRef != nil && !reported) {
		return nil
	}
	n, err := NodeOf(ctx, s, m)
	switch {
	case err != nil:
		return err
	case n != nil && reported:
		return s.withdrawReport(ctx, m)
	case n != nil || reported:
		return nil
	}
	needed, err := s.joinsWithToken(ctx, m)
	if err != nil || !needed {
		return err
	}
	return s.reportLoss(ctx, m)
}

// joinsWithToken reports whether a Machine's user data has a placeholder for a token.
func (s tokenSweeper) joinsWithToken(ctx context.Context, m *machinev1.Machine) (bool, error) {
	spec := v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil).Config
	if !spec.TemplateUserData {
		return false, nil
	}
	_, name := spec.Boot()
	if name == "" {
		return false, nil
	}
	secret := &corev1.Secret{}
	err := s.Get(ctx, client.ObjectKey{Namespace: m.Namespace, Name: name}, secret)
	return bootdata.NeedsToken(secret.Data[v1beta1.UserDataKey]), err
}

func (s tokenSweeper) reportLoss(ctx context.Context, m *machinev1.Machine) error {
	cause := "its bootstrap token expired while no manager ran, or was deleted, before the guest joined"
	if time.Since(createdAt(m)) >= s.issuer.JoinTimeout {
		cause = fmt.Sprintf("the guest did not join within %s, and its bootstrap token has expired", s.issuer.JoinTimeout)
	}
	message := problem.Of(problem.TokenExpired, "%s", cause).Fix("read kubectl libvirt logs, then replace the Machine").Error()
	next := m.DeepCopy()
	conditions.Set(next, conditions.FalseCondition(
		v1beta1.BootstrapTokenValid, string(problem.TokenExpired), machinev1.ConditionSeverityWarning, "%s", message))
	if err := s.patchStatus(ctx, next, m); err != nil {
		return err
	}
	s.recorder.Event(m, corev1.EventTypeWarning, string(problem.TokenExpired), message)
	return nil
}

func (s tokenSweeper) withdrawReport(ctx context.Context, m *machinev1.Machine) error {
	next := m.DeepCopy()
	next.Status.Conditions = slices.DeleteFunc(next.Status.Conditions, func(c machinev1.Condition) bool {
		return c.Type == v1beta1.BootstrapTokenValid
	})
	return s.patchStatus(ctx, next, m)
}

// patchStatus uses a lock, since a patch replaces the conditions as a whole.
func (s tokenSweeper) patchStatus(ctx context.Context, next, base *machinev1.Machine) error {
	return s.Status().Patch(ctx, next, kube.LockedPatch(base))
}
