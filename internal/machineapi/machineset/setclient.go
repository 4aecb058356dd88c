package machineset

import (
	"context"
	"sync/atomic"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

// SetClient is the client of a MachineSet controller in this process. That controller deletes annotated Machines
// first and any others at random, and replaces a Machine as soon as it is deleted. SetClient changes both by
// editing the controller's own copies of the Machines, which costs no write and cannot race with a change of replicas.
type SetClient struct {
	client.Client
	// current is the set that is being reconciled. The controller has one worker, which reads a set and then lists
	// Machines.
	current atomic.Pointer[machinev1.MachineSet]
}

// Get implements client.Client.
func (c *SetClient) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	err := c.Client.Get(ctx, key, obj, opts...)
	if set, isSet := obj.(*machinev1.MachineSet); isSet && err == nil {
		c.current.Store(set.DeepCopy())
	}
	return err
}

// List leaves out the Machines that the current set does not select. The controller ignores those, after it has copied
// them all.
func (c *SetClient) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) (err error) {
	set := c.current.Load()
	machines, isMachines := list.(*machinev1.MachineList)
	if !isMachines || set == nil {
		return c.Client.List(ctx, list, opts...)
	}
	machines.Items, err = ListMachines(ctx, c.Client, set)
	if err == nil && IsOurs(set) {
		markForDeletion(Loader{Node: cachedNodes(ctx, c.Client)}.Load(set, machines.Items))
	}
	return err
}

func markForDeletion(set replacement.Set) {
	surplus := set.Surplus()
	for _, m := range set.Leaving() {
		// It counts as a replica that is not ready.
		m.DeletionTimestamp, m.Status.NodeRef = nil, nil
	}
	if len(surplus) == 0 || set.Spec.DeletePolicy != "" {
		return
	}
	for _, m := range set.Machines {
		// The controller writes back a Machine that it adopts.
		if !metav1.IsControlledBy(m, set) {
			continue
		}
		delete(m.Annotations, replacement.DeleteAnnotation)
		delete(m.Annotations, replacement.OldDeleteAnnotation)
		m.Status.ErrorReason, m.Status.ErrorMessage = nil, nil
	}
	for _, m := range surplus {
		metav1.SetMetaDataAnnotation(&m.ObjectMeta, replacement.DeleteAnnotation, replacement.DeleteValue)
	}
}
