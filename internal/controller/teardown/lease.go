package teardown

import (
	"context"

	coordinationv1 "k8s.io/api/coordination/v1"
)

// syncLease keeps the leader election lease while its namespace is being deleted. Nothing can be created there any
// more, so without the finalizer no manager could lead again, and the Machines would stay.
func (r *reconciler) syncLease(ctx context.Context, needed bool, terminating terminatingFunc) error {
	if r.Lease == "" {
		return nil
	}
	lease := &coordinationv1.Lease{}
	found, err := r.get(ctx, r.Namespace, r.Lease, lease)
	if !found {
		return err
	}
	alone, err := deletedAlone(lease, terminating)
	if err != nil {
		return err
	}
	return r.setFinalizer(ctx, lease, needed && !alone)
}
