package rollout

import (
	"context"
	"fmt"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

// act plans again from the API server itself, and carries that plan out. The cache may lack the last plan's
// writes, and would then allow the same budget to be spent twice.
func (r reconciler) act(ctx context.Context, key client.ObjectKey) error {
	set := &machinev1.MachineSet{}
	if err := r.Server.Get(ctx, key, set); err != nil || !IsOurs(set) {
		return err
	}
	loaded, err := r.load(ctx, set, r.Server, client.MatchingLabels(set.Spec.Selector.MatchLabels))
	if err != nil {
		return err
	}
	plan := loaded.Plan(!r.Standalone)
	for m, metadata := range plan.Update {
		if err := r.update(ctx, m.Machine, metadata); err != nil {
			return err
		}
	}
	for _, m := range plan.Delete {
		if err := r.Server.Delete(ctx, m.Machine, client.Preconditions{UID: &m.UID}); err != nil {
			return err
		}
		if m.Replaces() == "" {
			r.record(set, "DeletedOldMachine", "Deleted %s, which is replaced once it has gone", m.Name)
		} else {
			r.record(set, "DeletedSurgeMachine", "Deleted %s, which is no longer the replacement that is needed", m.Name)
		}
	}
	for _, m := range plan.Promote {
		if err := r.promote(ctx, set, m.Machine); err != nil {
			return err
		}
	}
	for _, old := range plan.Replace {
		surge := surgeMachine(set, old.Machine)
		if err := r.Server.Create(ctx, surge); err != nil {
			return err
		}
		r.record(set, "CreatedSurgeMachine", "Created %s to replace %s", surge.Name, old.Name)
	}
	return nil
}

func (r reconciler) record(set *machinev1.MachineSet, reason, format string, args ...any) {
	klog.InfoS(fmt.Sprintf(format, args...), "machineSet", klog.KObj(set), "event", reason)
	r.Recorder.Eventf(set, corev1.EventTypeNormal, reason, format, args...)
}

func (r reconciler) update(ctx context.Context, m *machinev1.Machine, want replacement.Metadata) error {
	base := m.DeepCopy()
	want.ApplyTo(&m.ObjectMeta)
	// The lock protects a delete annotation that a user has just set.
	return r.Server.Patch(ctx, m, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}))
}

var setKind = machinev1.GroupVersion.WithKind("MachineSet")

// surgeMachine is the Machine that the set would create, but for its owners. The set is one of them, so that the
// garbage collector keeps the Machine if the old one goes, and deletes it with the set.
func surgeMachine(set *machinev1.MachineSet, old *machinev1.Machine) *machinev1.Machine {
	template, version := set.Spec.Template.DeepCopy(), machinev1.GroupVersion.String()
	return &machinev1.Machine{Spec: template.Spec, ObjectMeta: metav1.ObjectMeta{
		Namespace: set.Namespace, GenerateName: set.Name + "-", Labels: template.Labels, Annotations: template.Annotations,
		OwnerReferences: []metav1.OwnerReference{
			{APIVersion: version, Kind: setKind.Kind, Name: set.Name, UID: set.UID},
			{APIVersion: version, Kind: "Machine", Name: old.Name, UID: old.UID, Controller: new(true)},
		},
	}}
}

func (r reconciler) promote(ctx context.Context, set *machinev1.MachineSet, m *machinev1.Machine) error {
	base, old := m.DeepCopy(), metav1.GetControllerOf(m)
	m.OwnerReferences = slices.DeleteFunc(m.OwnerReferences, func(o metav1.OwnerReference) bool { return o.UID == old.UID || o.UID == set.UID })
	m.OwnerReferences = append(m.OwnerReferences, *metav1.NewControllerRef(set, setKind))
	// A Machine that has just become Ready is often written to, so the patch holds its UID in place of a lock.
	base.UID = ""
	if err := r.Server.Patch(ctx, m, client.MergeFrom(base)); err != nil {
		return err
	}
	r.record(set, "ReplacedMachine", "%s has taken the place of %s, which is now deleted", m.Name, old.Name)
	return nil
}
