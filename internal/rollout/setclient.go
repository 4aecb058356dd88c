package rollout

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

// SetClient is the client of a MachineSet controller in this process. That controller deletes annotated Machines
// first and any others at random, and replaces a Machine as soon as it is deleted. SetClient changes both by
// editing the controller's own copies of the Machines, which costs no write and cannot race with a change of replicas.
type SetClient struct{ client.Client }

// List implements client.Client.
func (c SetClient) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	machines, isMachines := list.(*machinev1.MachineList)
	if err := c.Client.List(ctx, list, opts...); err != nil || !isMachines {
		return err
	}
	sets := &machinev1.MachineSetList{}
	if err := c.Client.List(ctx, sets, client.InNamespace((&client.ListOptions{}).ApplyOptions(opts).Namespace), client.UnsafeDisableDeepCopy); err != nil {
		return err
	}
	live := map[types.UID]int{}
	for i := range machines.Items {
		if owner := metav1.GetControllerOfNoCopy(&machines.Items[i]); owner != nil && machines.Items[i].DeletionTimestamp == nil {
			live[owner.UID]++
		}
	}
	for i := range sets.Items {
		if set := &sets.Items[i]; live[set.UID] != replacement.Replicas(set) && IsOurs(set) {
			guide(Loader{Node: cachedNodes(ctx, c.Client)}.Load(set, machines.Items))
		}
	}
	return nil
}

func guide(set replacement.Set) {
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
