package kube

import (
	"context"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Copyable is a pointer to an API object.
type Copyable[T any] interface {
	*T
	client.Object
	DeepCopyInto(*T)
}

// OwnWrites reads one kind from a cache, and never returns an object that is older than this process's last write.
type OwnWrites[T any, P Copyable[T]] struct {
	cache client.Reader

	// mu spans each read of the cache, or another reader could drop a write that this one needs.
	mu sync.Mutex
	// written holds what the cache has yet to see.
	written map[client.ObjectKey]P
}

// NewOwnWrites returns an OwnWrites that has seen no write.
func NewOwnWrites[T any, P Copyable[T]](cache client.Reader) *OwnWrites[T, P] {
	return &OwnWrites[T, P]{cache: cache, written: map[client.ObjectKey]P{}}
}

// Get reads the newest known version of an object.
func (w *OwnWrites[T, P]) Get(ctx context.Context, key client.ObjectKey, into P, opts ...client.GetOption) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	err := w.cache.Get(ctx, key, into, opts...)
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	ours, hasWritten := w.written[key]
	if err == nil && hasWritten && IsAhead(ours, into) {
		ours.DeepCopyInto(into)
		return nil
	}
	delete(w.written, key)
	return err
}

// Remember takes an object as the API server has returned it from a write.
func (w *OwnWrites[T, P]) Remember(ctx context.Context, stored P) {
	key := client.ObjectKeyFromObject(stored)
	w.mu.Lock()
	defer w.mu.Unlock()
	cached := P(new(T))
	err := w.cache.Get(ctx, key, cached, client.UnsafeDisableDeepCopy)
	// If the cache was faster, no Get is coming that would drop the copy.
	if err != nil || !IsAhead(stored, cached) {
		return
	}
	earlier, hasWritten := w.written[key]
	if hasWritten && !IsAhead(stored, earlier) {
		return
	}
	kept := P(new(T))
	stored.DeepCopyInto(kept)
	w.written[key] = kept
}

// IsGone reports whether an object has been deleted, and has lost its last finalizer.
func IsGone(obj metav1.Object) bool {
	return obj.GetDeletionTimestamp() != nil && len(obj.GetFinalizers()) == 0
}

// IsAhead reports whether a is a later version of an object than b.
func IsAhead(a, b metav1.Object) bool {
	order, err := resourceversion.CompareResourceVersion(a.GetResourceVersion(), b.GetResourceVersion())
	// The write that removes the last finalizer is answered with the old version.
	return err == nil && (order > 0 || (order == 0 && IsGone(a)))
}
