package teardown

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const finalizer = v1beta1.Group + "/in-use"

// terminatingFunc reports whether the namespace is being deleted.
type terminatingFunc func() (bool, error)

// isTerminating finds out with a dry-run create, which needs no permission to read namespaces.
func (r *reconciler) isTerminating(ctx context.Context, namespace string) (bool, error) {
	probe := &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Namespace: namespace, GenerateName: "probe-"},
		InvolvedObject: corev1.ObjectReference{Namespace: namespace},
	}
	switch err := r.server.Create(ctx, probe, client.DryRunAll); {
	case apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause):
		return true, nil
	case err == nil, apierrors.IsForbidden(err), apierrors.IsInvalid(err), apierrors.IsBadRequest(err):
		// The namespace lifecycle check runs before quotas and policies, so these errors mean that it
		// passed.
		return false, nil
	default:
		return false, fmt.Errorf("ask whether the namespace is being deleted: %w", err)
	}
}

// get reports false for an object that is missing, or that the manager may not read.
func (r *reconciler) get(ctx context.Context, namespace, name string, into client.Object) (found bool, _ error) {
	err := r.server.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, into)
	if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		return false, nil
	}
	return err == nil, err
}

// deletedAlone reports whether an object with our finalizer is being deleted while its namespace is not.
func deletedAlone(obj client.Object, terminating terminatingFunc) (bool, error) {
	if obj.GetDeletionTimestamp() == nil || !controllerutil.ContainsFinalizer(obj, finalizer) {
		return false, nil
	}
	withNamespace, err := terminating()
	return err == nil && !withNamespace, err
}

// setFinalizer adds or removes the finalizer. It ignores Forbidden, since an older release's RBAC does not
// allow this.
func (r *reconciler) setFinalizer(ctx context.Context, obj client.Object, keep bool) error {
	if keep && (obj.GetDeletionTimestamp() != nil || r.forbidden.Has(obj.GetUID())) {
		return nil
	}
	change := controllerutil.RemoveFinalizer
	if keep {
		change = controllerutil.AddFinalizer
	}
	base := obj.DeepCopyObject().(client.Object)
	if !change(obj, finalizer) {
		return nil
	}
	err := r.server.Patch(ctx, obj, kube.LockedPatch(base))
	if apierrors.IsForbidden(err) {
		r.forbidden.Insert(obj.GetUID())
		klog.FromContext(ctx).V(2).Info("Not allowed to change a finalizer", "object", klog.KObj(obj))
		return nil
	}
	return client.IgnoreNotFound(err)
}
