package libvirthost

import (
	"context"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// claim returns the claim that holds for a host. If that is this manager's, it has been stored, with the finalizer.
func (r *reconciler) claim(ctx context.Context, host *v1beta1.LibvirtHost) (fleet.Claim, error) {
	claim, err := r.decideClaim(ctx, host)
	if err != nil || claim.Lease != r.fleet.Manager.Lease {
		return claim, err
	}
	base := host.DeepCopy()
	claim.SetOn(host)
	if host.DeletionTimestamp == nil {
		controllerutil.AddFinalizer(host, finalizer)
	}
	if reflect.DeepEqual(base.ObjectMeta, host.ObjectMeta) {
		return claim, nil
	}
	// The lock lets only one of two managers win.
	return claim, r.Patch(ctx, host, kube.LockedPatch(base))
}

// decideClaim gives a host to the first manager that has work in its namespace. Until there is one, the first that
// sees the host looks after it.
func (r *reconciler) decideClaim(ctx context.Context, host *v1beta1.LibvirtHost) (fleet.Claim, error) {
	own := fleet.Claim{Manager: r.fleet.Manager}
	current, isClaimed := fleet.ClaimOn(host)
	isOthers := isClaimed && current.Lease != own.Lease
	if isClaimed && !current.Idle {
		if isOthers {
			return current, nil
		}
		return own, nil
	}
	neighbour, err := r.claimOnNamespace(ctx, host.Namespace)
	if err != nil {
		return own, err
	}
	if neighbour != nil && neighbour.Lease != own.Lease {
		return *neighbour, nil
	}
	own.Idle = neighbour == nil && !r.fleet.HasWorkIn(host.Namespace)
	if isOthers && own.Idle {
		return current, nil
	}
	return own, nil
}

// claimOnNamespace returns a claim on one of a namespace's hosts that is not idle, or nil. It prefers this manager's.
func (r *reconciler) claimOnNamespace(ctx context.Context, namespace string) (*fleet.Claim, error) {
	list := &v1beta1.LibvirtHostList{}
	if err := r.List(ctx, list, client.InNamespace(namespace), client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	var found *fleet.Claim
	for i := range list.Items {
		claim, isClaimed := fleet.ClaimOn(&list.Items[i])
		if !isClaimed || claim.Idle {
			continue
		}
		found = &claim
		if claim.Lease == r.fleet.Manager.Lease {
			break
		}
	}
	return found, nil
}

// leaveAlone says once that a host belongs to another manager.
func (r *reconciler) leaveAlone(ctx context.Context, host *v1beta1.LibvirtHost, claim fleet.Claim) reconcile.Result {
	key := client.ObjectKeyFromObject(host)
	reported, _ := r.leftAlone.Swap(key, claim.Lease)
	if reported != claim.Lease {
		message := (&fleet.OtherManagerError{Host: key, Other: claim.Manager}).Error()
		klog.FromContext(ctx).Info(message)
		r.recorder.Event(host, corev1.EventTypeWarning, fleet.ReasonOtherManager, message)
		metrics.SetCapacity(key, &v1beta1.LibvirtHostStatus{})
	}
	// Without a claim of its own, the host follows the others in its namespace, and their changes do not enqueue it.
	if claim.Host != host.UID {
		return reconcile.Result{RequeueAfter: unhealthyResync}
	}
	return reconcile.Result{RequeueAfter: healthyResync}
}
