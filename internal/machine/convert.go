package machine

import (
	"reflect"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ToEngine returns what an object's metadata and spec tell the engine. The front end adds what its status does.
func ToEngine(kind string, obj metav1.Object, spec v1beta1.Decoded) engine.Machine {
	annotations := obj.GetAnnotations()
	m := engine.Machine{
		Key:        KeyOf(kind, obj),
		UID:        obj.GetUID(),
		Generation: obj.GetGeneration(),
		Spec:       spec.Config,
		HostLabel:  obj.GetLabels()[v1beta1.HostLabel],
		StaticIPs:  StaticIPsOf(obj),
		Deleting:   obj.GetDeletionTimestamp() != nil,
		Release:    annotations[v1beta1.ReleaseAnnotation] == "true",
		SameHost:   annotations[v1beta1.SameHostAnnotation] == "true",
		Stopped:    annotations[engine.StoppedAnnotation] == "true",
		Decisions:  ownership.DecisionsOf(obj),
	}
	m.Location, _ = ownership.LocationOf(obj)
	m.Request, m.Maintenance = maintenance.RequestOf(obj), maintenance.StateOf(obj)
	m.Standby = kind == engine.MachineAPIKind && maintenance.IsStandby(obj)
	errs := slices.Concat(v1beta1.ValidateName(obj.GetName(), spec.Config), spec.Errors)
	if len(errs) > 0 {
		m.SpecError = problem.New(problem.InvalidSpec, "%w", errs.ToAggregate())
	}
	if adopt, given := annotations[v1beta1.AdoptAnnotation]; given {
		m.Adopt = &adopt
	}
	return m
}

// SetRecord writes what has changed of the parts of a record that are labels or annotations.
func SetRecord(obj *metav1.ObjectMeta, before, after engine.Record) {
	if !reflect.DeepEqual(before.Location, after.Location) {
		after.Location.SetOn(obj)
	}
	if before.Request != after.Request {
		after.Request.SetOn(obj)
	}
	if before.Maintenance != after.Maintenance {
		after.Maintenance.SetOn(obj)
	}
	// A user who takes a Machine out of its pool only removes the label.
	if !after.Standby && (before.Standby || before.Maintenance.Goal == maintenance.ToStandBy) {
		maintenance.EndStandby(obj)
	}
	if after.Resources != nil {
		SetStaticIPs(obj, after.Resources.StaticAddresses)
	}
}

// KeyOf returns the engine's name for an object.
func KeyOf(kind string, obj metav1.Object) engine.Key {
	return engine.Key{Kind: kind, Namespace: obj.GetNamespace(), Name: obj.GetName()}
}

// ObjectKey is the reverse of KeyOf.
func ObjectKey(key engine.Key) client.ObjectKey {
	return client.ObjectKey{Namespace: key.Namespace, Name: key.Name}
}

// ControlPlaneGroup returns the group of a cluster's control plane, whose Machines go to different hosts.
func ControlPlaneGroup(cluster string) types.UID { return types.UID("control-plane/" + cluster) }

// HasControlPlaneRole goes by the labels of a Machine of the Machine API.
func HasControlPlaneRole(machineLabels labels.Set) bool {
	role := machineLabels["machine.openshift.io/cluster-api-machine-role"]
	return role == "master" || role == "control-plane"
}

// ShutdownBegan returns when a deletion first asked the guest to shut down, or zero.
func ShutdownBegan(conditions Conditions) time.Time {
	deleted := conditions.Get(InstanceDeleted)
	if deleted == nil || deleted.Reason != string(problem.ShuttingDown) {
		return time.Time{}
	}
	return deleted.LastTransitionTime.Time
}

// OnlyNeedsChecking reports whether a Machine has low priority: after a restart, its VM only needs to be observed once.
func OnlyNeedsChecking(e *engine.Engine, obj metav1.Object, provisioned bool) bool {
	return provisioned && obj.GetDeletionTimestamp() == nil && !e.HasObserved(obj.GetUID())
}
