package kube

import (
	"sync"

	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// LockedPatch returns a merge patch from an object as it was read, which fails if it has changed since.
func LockedPatch(from client.Object) client.Patch {
	return client.MergeFromWithOptions(from, client.MergeFromWithOptimisticLock{})
}

// ConflictRetrier repeats a write whose optimistic lock has failed. The zero value is ready for use.
type ConflictRetrier struct {
	// cacheBehind holds the keys whose last write conflicted, or failed and may have been stored.
	cacheBehind sync.Map
}

// Do calls attempt until it ends without a conflict. attempt reads the object and writes it. It is told to read from
// the API server itself if the object's last write has failed, and may use the cache otherwise.
func (r *ConflictRetrier) Do(key client.ObjectKey, attempt func(fromServer bool) error) error {
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		_, behind := r.cacheBehind.Load(key)
		err := attempt(behind)
		if client.IgnoreNotFound(err) == nil {
			r.cacheBehind.Delete(key)
		} else {
			r.cacheBehind.Store(key, nil)
		}
		return err
	})
}
