// Package clusterapi is Cluster API's front end to the engine: it turns a LibvirtMachine and its owners into the
// engine's plain values, and the engine's status into the LibvirtMachine's. It also has what the provider's other
// controllers, in the packages below it, share.
package clusterapi

import (
	"context"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// Finalizer is on a LibvirtMachine or a LibvirtCluster while it may have something on a host.
	Finalizer = "infrastructure.cluster.x-k8s.io/libvirt"

	// clusterctl puts this on an object before it deletes it from the cluster that it is moved out of.
	deleteForMoveAnnotation = "clusterctl.cluster.x-k8s.io/delete-for-move"
)

// WatchFilter is the value that the label cluster.x-k8s.io/watch-filter must have on the objects that are
// reconciled. If it is empty, all of them are.
type WatchFilter string

// Allows reports whether an object is this manager's to reconcile.
func (f WatchFilter) Allows(obj metav1.Object) bool {
	return f == "" || obj.GetLabels()[clusterv1.WatchLabel] == string(f)
}

// HasMoved reports whether an object lives on in another management cluster, so that nothing of it may be cleaned up
// here.
func HasMoved(obj metav1.Object) bool {
	return hasAnnotation(obj, deleteForMoveAnnotation)
}

// IsPaused reports whether an object or its Cluster, which may be nil, is paused.
func IsPaused(cluster *clusterv1.Cluster, obj metav1.Object) bool {
	return (cluster != nil && ptr.Deref(cluster.Spec.Paused, false)) || hasAnnotation(obj, clusterv1.PausedAnnotation)
}

// IsExternallyManaged reports whether another controller does a LibvirtCluster's work.
func IsExternallyManaged(obj metav1.Object) bool {
	return hasAnnotation(obj, clusterv1.ManagedByAnnotation)
}

func hasAnnotation(obj metav1.Object, key string) bool {
	_, has := obj.GetAnnotations()[key]
	return has
}

// IsControlPlane reports whether a LibvirtMachine is part of its cluster's control plane.
func IsControlPlane(m *v1alpha1.LibvirtMachine) bool {
	return metav1.HasLabel(m.ObjectMeta, clusterv1.MachineControlPlaneLabel)
}

// OwnerName returns the name of an object's Cluster API owner of a kind, or "".
func OwnerName(obj metav1.Object, kind string) string {
	for _, owner := range obj.GetOwnerReferences() {
		if owner.Kind == kind && strings.HasPrefix(owner.APIVersion, clusterv1.GroupVersion.Group+"/") {
			return owner.Name
		}
	}
	return ""
}

// MachinesOf lists a cluster's LibvirtMachines. Callers must not change them.
func MachinesOf(ctx context.Context, from client.Reader, namespace, cluster string) ([]v1alpha1.LibvirtMachine, error) {
	list := &v1alpha1.LibvirtMachineList{}
	err := from.List(ctx, list, client.InNamespace(namespace),
		client.MatchingLabels{clusterv1.ClusterNameLabel: cluster}, client.UnsafeDisableDeepCopy)
	return list.Items, err
}

// ClaimOwner returns one of our objects as the owner of IPAddressClaims.
func ClaimOwner(kind string, obj metav1.Object) ipam.Owner {
	return ipam.Owner{
		Kind: v1alpha1.GroupVersion.WithKind(kind), Namespace: obj.GetNamespace(), Name: obj.GetName(), UID: obj.GetUID(),
		Cluster: obj.GetLabels()[clusterv1.ClusterNameLabel], WatchFilter: obj.GetLabels()[clusterv1.WatchLabel],
	}
}

// VolumesOf lists a cluster's LibvirtVolumes. Callers must not change them.
func VolumesOf(ctx context.Context, from client.Reader, namespace, cluster string) ([]v1beta1.LibvirtVolume, error) {
	list := &v1beta1.LibvirtVolumeList{}
	err := from.List(ctx, list, client.InNamespace(namespace), client.UnsafeDisableDeepCopy)
	return slices.DeleteFunc(list.Items, func(v v1beta1.LibvirtVolume) bool { return !v.BelongsTo(cluster) }), err
}
