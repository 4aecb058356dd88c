package drain

import (
	"context"
	"maps"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
)

// edit patches what change does to a copy of an object's labels and annotations, if anything, and returns that copy.
// It fails if the object has changed since it was read.
func edit[T client.Object](ctx context.Context, c client.Client, obj T, change func(T)) (T, error) {
	next := obj.DeepCopyObject().(T)
	change(next)
	if maps.Equal(obj.GetAnnotations(), next.GetAnnotations()) && maps.Equal(obj.GetLabels(), next.GetLabels()) {
		return next, nil
	}
	return next, c.Patch(ctx, next, kube.LockedPatch(obj))
}

// remove deletes an object. It fails if the object has changed since it was read, as by a pause or a migration.
func remove(ctx context.Context, c client.Client, obj client.Object) error {
	if obj.GetDeletionTimestamp() != nil {
		return nil
	}
	return c.Delete(ctx, obj, client.Preconditions{UID: new(obj.GetUID()), ResourceVersion: new(obj.GetResourceVersion())})
}

// ignoreStale drops the errors that only mean that the cache was behind.
func ignoreStale(err error) error {
	if apierrors.IsConflict(err) {
		return nil
	}
	return client.IgnoreNotFound(err)
}
