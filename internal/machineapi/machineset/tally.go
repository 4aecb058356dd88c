package machineset

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

// StoreTally writes a tally to a MachineSet, a MachineDeployment or a control plane, unless it is there already.
func StoreTally(ctx context.Context, c client.Client, owner client.Object, tally replacement.Tally) error {
	return setTally(ctx, c, owner, tally.String())
}

// setTally removes the tally if the text is empty.
func setTally(ctx context.Context, c client.Client, owner client.Object, text string) error {
	if owner.GetAnnotations()[replacement.TallyAnnotation] == text {
		return nil
	}
	base, next := owner.DeepCopyObject().(client.Object), owner.DeepCopyObject().(client.Object)
	annotations := labels.Merge(next.GetAnnotations(), labels.Set{replacement.TallyAnnotation: text})
	if text == "" {
		delete(annotations, replacement.TallyAnnotation)
	}
	next.SetAnnotations(annotations)
	// The owner's status changes often meanwhile, so the patch holds its UID in place of a lock.
	base.SetUID("")
	return c.Patch(ctx, next, client.MergeFrom(base))
}

// expireTally removes the tally of a set that has nothing to replace, once its last replacement has lasted.
func (r rolloutReconciler) expireTally(ctx context.Context, set replacement.Set) (reconcile.Result, error) {
	left := set.Tally().ExpiresIn(time.Now())
	if left > 0 {
		return reconcile.Result{RequeueAfter: left}, nil
	}
	return reconcile.Result{}, client.IgnoreNotFound(setTally(ctx, r.Server, set.MachineSet, ""))
}
