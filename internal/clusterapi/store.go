package clusterapi

import (
	"context"
	"sync"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// store reads and writes LibvirtMachines. It never returns one that is older than its own last write.
type store struct {
	// client reads from the cache, and server from the API server itself.
	client client.Client
	server client.Reader

	// written holds, by key, the result of a write that the cache may not have yet.
	written sync.Map
	// cacheBehind holds the keys whose last write conflicted, or failed and may have been stored.
	cacheBehind sync.Map
}

// get returns an object that callers must not change.
func (s *store) get(ctx context.Context, key client.ObjectKey) (*v1alpha1.LibvirtMachine, error) {
	// This comes before the cache is read, so that another reader cannot drop a write that this one needs.
	written, _ := s.written.Load(key)
	cached := &v1alpha1.LibvirtMachine{}
	err := s.client.Get(ctx, key, cached, client.UnsafeDisableDeepCopy)
	if ours, ok := written.(*v1alpha1.LibvirtMachine); ok {
		if order, orderErr := resourceversion.CompareResourceVersion(ours.ResourceVersion, cached.ResourceVersion); err == nil && orderErr == nil && order > 0 {
			return ours, nil
		}
		if client.IgnoreNotFound(err) == nil {
			s.written.CompareAndDelete(key, ours)
		}
	}
	return cached, err
}

// update stores what change does to a LibvirtMachine, if anything, with an optimistic lock. After a conflict it
// reads the object again, and calls change again.
func (s *store) update(ctx context.Context, key client.ObjectKey, change func(*v1alpha1.LibvirtMachine) error) error {
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		before, err := s.get(ctx, key)
		if _, behind := s.cacheBehind.Load(key); behind {
			before = &v1alpha1.LibvirtMachine{}
			err = s.server.Get(ctx, key, before)
		}
		if err != nil {
			if apierrors.IsNotFound(err) {
				s.cacheBehind.Delete(key)
			}
			return err
		}
		after := before.DeepCopy()
		if err := change(after); err != nil {
			return err
		}
		if err = s.patch(ctx, before, after); client.IgnoreNotFound(err) == nil {
			s.cacheBehind.Delete(key)
		} else {
			s.cacheBehind.Store(key, nil)
		}
		return err
	})
}

func (s *store) patch(ctx context.Context, before, after *v1alpha1.LibvirtMachine) error {
	locked := func() client.Patch { return client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}) }
	status := after.Status
	after.Status = *before.Status.DeepCopy()
	if !equality.Semantic.DeepEqual(before, after) {
		if err := s.client.Patch(ctx, after, locked()); err != nil {
			return err
		}
		before = after.DeepCopy()
		s.written.Store(client.ObjectKeyFromObject(before), before)
	}
	if equality.Semantic.DeepEqual(before.Status, status) {
		return nil
	}
	after.Status = *status.DeepCopy()
	if err := s.client.Status().Patch(ctx, after, locked()); err != nil {
		return err
	}
	s.written.Store(client.ObjectKeyFromObject(after), after)
	return nil
}
