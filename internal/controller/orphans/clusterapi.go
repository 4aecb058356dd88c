package orphans

import (
	"context"
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// errMayHaveMoved is for a VM whose LibvirtMachine may live on in another management cluster.
var errMayHaveMoved = errors.New(
	"its Cluster is gone or paused, so it may have been moved: only if no other management cluster has it, remove the VM with virsh")

func ownerOfLibvirtMachine(m *v1alpha1.LibvirtMachine) owner {
	return newOwner(m, m.Labels[clusterv1.ClusterNameLabel], m.Spec.ProviderID)
}

// isNotServed reports whether a manager or a cluster does without a kind.
func isNotServed(err error) bool {
	return meta.IsNoMatchError(err) || runtime.IsNotRegisteredError(err)
}

// countClusterAPI reads the LibvirtMachines, and then the Clusters. In that order, a LibvirtMachine that is missing
// because of a move is sure to have a Cluster that is paused or gone.
func (c *Inventory) countClusterAPI(ctx context.Context, from client.Reader) error {
	machines, clusters := &v1alpha1.LibvirtMachineList{}, &clusterv1.ClusterList{}
	for _, list := range []client.ObjectList{machines, clusters} {
		err := from.List(ctx, list, client.InNamespace(c.Namespace), client.UnsafeDisableDeepCopy)
		if isNotServed(err) || apierrors.IsForbidden(err) {
			return nil
		} else if err != nil {
			return err
		}
	}
	for i := range machines.Items {
		c.add(ownerOfLibvirtMachine(&machines.Items[i]))
	}
	c.isPaused, c.clusterNames = map[string]bool{}, sets.New[string]()
	for i := range clusters.Items {
		cluster := &clusters.Items[i]
		c.isPaused[string(cluster.UID)] = ptr.Deref(cluster.Spec.Paused, false)
		if !c.isPaused[string(cluster.UID)] {
			c.clusterNames.Insert(cluster.Name)
		}
	}
	return nil
}

// hasActiveCluster reports whether the very Cluster object of each holder is here, and not paused. clusterctl move
// pauses a Cluster before it deletes anything, and deletes it last. A new Cluster of the same name has another UID.
func (c *Inventory) hasActiveCluster(mark *ownership.Metadata) bool {
	return !slices.ContainsFunc(mark.AllHolders(), func(h ownership.Holder) bool {
		paused, exists := c.isPaused[h.ClusterUID]
		return paused || !exists
	})
}

// hasAnyLibvirtMachine is hasAnyOwner for Cluster API. It fails unless the lack of one proves the VM to be an orphan.
func (o Orphan) hasAnyLibvirtMachine(ctx context.Context, from client.Reader, namespace string) (bool, error) {
	for _, now := range []*Inventory{{}, {Namespace: namespace}} {
		now.reset()
		switch err := now.countClusterAPI(ctx, from); {
		case err != nil:
			return false, err
		case now.isPaused == nil:
			// It may not list all namespaces.
		case now.holds(o) || now.domains.Has(o.Domain.UUID):
			return true, nil
		case now.hasActiveCluster(o.Metadata):
			return false, nil
		}
	}
	return false, errMayHaveMoved
}
