// Package kube has the helpers that every controller needs: reading, writing, watching, queues and events.
package kube

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Find returns an object, or nil if there is none or the name is empty. Callers must not change it.
func Find[T any, P interface {
	*T
	client.Object
}](ctx context.Context, from client.Reader, namespace, name string) (P, error) {
	if name == "" {
		return nil, nil
	}
	obj := P(new(T))
	err := from.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, obj, client.UnsafeDisableDeepCopy)
	if err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return obj, nil
}

// IsUnavailable reports whether an object or its kind does not exist, or may not be read.
func IsUnavailable(err error) bool {
	return meta.IsNoMatchError(err) || apierrors.IsNotFound(err) || apierrors.IsForbidden(err)
}
