// Package clusterapi is Cluster API's front end to the engine: it turns a LibvirtMachine and its owners into the engine's
// plain values, and the engine's status into the LibvirtMachine's. It also has what the provider's other controllers,
// in the packages below it, share.
package clusterapi

import (
	"context"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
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

// HasMoved reports whether an object lives on in another management cluster, so that nothing of it may be cleaned up here.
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

// Find returns an object, or nil if there is none or the name is empty. Callers must not change it.
func Find[T any, P interface {
	*T
	client.Object
}](ctx context.Context, from client.Reader, namespace, name string) (P, error) {
	if name == "" {
		return nil, nil
	}
	obj := P(new(T))
	if err := from.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, obj, client.UnsafeDisableDeepCopy); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return obj, nil
}

// MachinesOf lists a cluster's LibvirtMachines. Callers must not change them.
func MachinesOf(ctx context.Context, from client.Reader, namespace, cluster string) ([]v1alpha1.LibvirtMachine, error) {
	list := &v1alpha1.LibvirtMachineList{}
	err := from.List(ctx, list, client.InNamespace(namespace), client.MatchingLabels{clusterv1.ClusterNameLabel: cluster}, client.UnsafeDisableDeepCopy)
	return list.Items, err
}

// ClaimOwner returns one of our objects as the owner of IPAddressClaims.
func ClaimOwner(kind string, obj metav1.Object) ipam.Owner {
	return ipam.Owner{
		Kind: v1alpha1.GroupVersion.WithKind(kind), Namespace: obj.GetNamespace(), Name: obj.GetName(), UID: obj.GetUID(),
		Cluster: obj.GetLabels()[clusterv1.ClusterNameLabel], WatchFilter: obj.GetLabels()[clusterv1.WatchLabel],
	}
}

// Conditions sets the conditions of one generation of an object.
type Conditions struct {
	List       *[]metav1.Condition
	Generation int64
}

// Set reports whether the condition says something new.
func (c Conditions) Set(kind string, status metav1.ConditionStatus, reason, text string) bool {
	text = problem.Truncate(text)
	old := meta.FindStatusCondition(*c.List, kind)
	isNew := old == nil || old.Status != status || old.Reason != reason || old.Message != text
	meta.SetStatusCondition(c.List, metav1.Condition{Type: kind, Status: status, Reason: reason, Message: text, ObservedGeneration: c.Generation})
	return isNew
}

// SetPaused sets the condition of that name.
func (c Conditions) SetPaused(paused bool) {
	if paused {
		c.Set(clusterv1.PausedCondition, metav1.ConditionTrue, clusterv1.PausedReason, "")
	} else {
		c.Set(clusterv1.PausedCondition, metav1.ConditionFalse, clusterv1.NotPausedReason, "")
	}
}

// Emit records an event, and logs it.
func Emit(recorder record.EventRecorder, obj client.Object, event engine.Event) {
	klog.InfoS(event.Message, "object", klog.KObj(obj), "event", event.Reason)
	kind := corev1.EventTypeNormal
	if event.Warning {
		kind = corev1.EventTypeWarning
	}
	recorder.Event(obj, kind, event.Reason, event.Message)
}
