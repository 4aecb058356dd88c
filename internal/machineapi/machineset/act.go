package machineset

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

// act plans again from the API server itself, and carries that plan out. The cache may lack the last plan's
// writes, and would then allow the same budget to be spent twice.
func (r rolloutReconciler) act(ctx context.Context, key client.ObjectKey) error {
	set := &machinev1.MachineSet{}
	if err := r.Server.Get(ctx, key, set); err != nil || !IsOurs(set) {
		return err
	}
	machines, err := ListMachines(ctx, r.Server, set)
	loader, loadErr := r.loader(ctx, set)
	if err = cmp.Or(err, loadErr); err != nil {
		return err
	}
	loaded := loader.Load(set, machines)
	plan, tally := loaded.Plan(r.Standalone), loaded.Tally()
	if plan.Begins() == 0 {
		_, err := r.carryOut(ctx, set, plan)
		return err
	}
	// Nothing is begun unless it can be counted. The count comes afterwards, since a refused write begins nothing.
	if err := StoreTally(ctx, r.Server, set, tally); err != nil {
		return err
	}
	begun, err := r.carryOut(ctx, set, plan)
	if begun == 0 {
		return err
	}
	return errors.Join(err, StoreTally(ctx, r.Server, set, tally.Plus(begun)))
}

// carryOut makes a plan's writes, and returns how many replacements it has begun.
func (r rolloutReconciler) carryOut(
	ctx context.Context, set *machinev1.MachineSet, plan replacement.Plan,
) (begun int, _ error) {
	for m, metadata := range plan.Update {
		if err := r.update(ctx, m.Machine, metadata); err != nil {
			return begun, err
		}
	}
	for _, m := range plan.Delete {
		if err := r.Server.Delete(ctx, m.Machine, client.Preconditions{UID: &m.UID}); err != nil {
			return begun, err
		}
		if !replacement.IsSurge(m) {
			begun++
			r.record(set, "DeletedOldMachine", "Deleted %s, which is replaced once it has gone", m.Name)
		} else {
			r.record(set, "DeletedSurgeMachine", "Deleted %s, which is no longer the replacement that is needed", m.Name)
		}
	}
	for _, m := range plan.Promote {
		if err := r.promote(ctx, set, m.Machine); err != nil {
			return begun, err
		}
	}
	for _, m := range plan.Resize {
		if err := r.resize(ctx, set, m.Machine); err != nil {
			return begun, err
		}
	}
	for _, old := range plan.Replace {
		surge := replacement.NewSurgeMachine(set, old.Machine)
		if err := r.Server.Create(ctx, surge); err != nil {
			return begun, err
		}
		begun++
		r.record(set, "CreatedSurgeMachine", "Created %s to replace %s", surge.Name, old.Name)
	}
	return begun, nil
}

func (r rolloutReconciler) record(set *machinev1.MachineSet, reason, format string, args ...any) {
	klog.InfoS(fmt.Sprintf(format, args...), "machineSet", klog.KObj(set), "event", reason)
	r.Recorder.Eventf(set, corev1.EventTypeNormal, reason, format, args...)
}

func (r rolloutReconciler) update(ctx context.Context, m *machinev1.Machine, want replacement.Metadata) error {
	base := m.DeepCopy()
	want.ApplyTo(&m.ObjectMeta)
	// The lock protects a delete annotation that a user has just set.
	return r.Server.Patch(ctx, m, kube.LockedPatch(base))
}

func (r rolloutReconciler) resize(ctx context.Context, set *machinev1.MachineSet, m *machinev1.Machine) error {
	base := m.DeepCopy()
	replacement.Resize(set, m)
	if err := r.Server.Patch(ctx, m, kube.LockedPatch(base)); err != nil {
		return err
	}
	r.record(set, "ResizingMachine", "Gave %s the size that the template has", m.Name)
	return nil
}

func (r rolloutReconciler) promote(ctx context.Context, set *machinev1.MachineSet, m *machinev1.Machine) error {
	base := m.DeepCopy()
	replacement.Promote(set, m)
	// A Machine that has just become Ready is often written to, so the patch holds its UID in place of a lock.
	base.UID = ""
	if err := r.Server.Patch(ctx, m, client.MergeFrom(base)); err != nil {
		return err
	}
	r.record(set, "PromotedSurgeMachine", "%s has joined the set, which now deletes an old Machine", m.Name)
	return nil
}
