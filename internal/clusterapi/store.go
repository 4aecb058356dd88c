package clusterapi

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// store reads and writes LibvirtMachines. It never returns one that is older than its own last write.
type store struct {
	// client reads from the cache, and server from the API server itself.
	client   client.Client
	server   client.Reader
	machines *kube.OwnWrites[v1alpha1.LibvirtMachine, *v1alpha1.LibvirtMachine]
	retrier  kube.ConflictRetrier
}

func newStore(cached client.Client, server client.Reader) *store {
	return &store{client: cached, server: server, machines: kube.NewOwnWrites[v1alpha1.LibvirtMachine](cached)}
}

// get returns an object that callers must not change.
func (s *store) get(ctx context.Context, key client.ObjectKey) (*v1alpha1.LibvirtMachine, error) {
	m := &v1alpha1.LibvirtMachine{}
	err := s.machines.Get(ctx, key, m, client.UnsafeDisableDeepCopy)
	return m, err
}

// update stores what change does to a LibvirtMachine, if anything, with an optimistic lock. After a conflict it
// reads the object again, and calls change again.
func (s *store) update(ctx context.Context, key client.ObjectKey, change func(*v1alpha1.LibvirtMachine) error) error {
	return s.retrier.Do(key, func(fromServer bool) error {
		before, err := s.get(ctx, key)
		if fromServer {
			before = &v1alpha1.LibvirtMachine{}
			err = s.server.Get(ctx, key, before)
		}
		if err != nil {
			return err
		}
		after := before.DeepCopy()
		if err := change(after); err != nil {
			return err
		}
		return s.patch(ctx, before, after)
	})
}

// patch writes the object and then its status, each only if it has changed.
func (s *store) patch(ctx context.Context, before, after *v1alpha1.LibvirtMachine) error {
	status := after.Status
	after.Status = *before.Status.DeepCopy()
	if !equality.Semantic.DeepEqual(before, after) {
		if err := s.client.Patch(ctx, after, kube.LockedPatch(before)); err != nil {
			return err
		}
		s.machines.Remember(ctx, after)
		before = after.DeepCopy()
	}
	if equality.Semantic.DeepEqual(before.Status, status) {
		return nil
	}
	after.Status = *status.DeepCopy()
	if err := s.client.Status().Patch(ctx, after, kube.LockedPatch(before)); err != nil {
		return err
	}
	s.machines.Remember(ctx, after)
	return nil
}
