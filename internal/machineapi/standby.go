package machineapi

import (
	"context"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// isUndrainedStandby reports whether a deleted standby's Node has pods that a drain has yet to evict.
func (a *Actuator) isUndrainedStandby(ctx context.Context, m *machinev1.Machine) (bool, error) {
	excludedBy, isExcluded := m.Annotations[maintenance.NoDrainAnnotation]
	isExcludedByUser := isExcluded && excludedBy != maintenance.StandbyKey
	// A user may have removed the label after the drain was skipped.
	wasStandby := maintenance.IsStandby(m) || maintenance.StateOf(m).Goal == maintenance.ToStandBy
	if !wasStandby || m.Status.NodeRef == nil || isExcludedByUser {
		return false, nil
	}
	pods, err := node.PodsToEvict(ctx, a.Server, m.Status.NodeRef.Name)
	if isExcluded {
		return len(pods) > 0, err
	}
	// Either the drain has run, or a manager has stopped between the two writes of requestDrain. A drain leaves
	// terminating pods on a Node that is down, and does not chase new pods.
	showsNoDrainHasRun := func(pod corev1.Pod) bool {
		return pod.DeletionTimestamp == nil && pod.CreationTimestamp.Before(m.DeletionTimestamp)
	}
	return slices.ContainsFunc(pods, showsNoDrainHasRun), err
}

// requestDrain has the drain controller go back to a standby that it has skipped.
func (a *Actuator) requestDrain(ctx context.Context, m *machinev1.Machine) error {
	included := m.DeepCopy()
	delete(included.Annotations, maintenance.NoDrainAnnotation)
	if err := a.Client.Patch(ctx, included, kube.LockedPatch(m)); err != nil {
		return err
	}
	undrained := included.DeepCopy()
	undrained.Status.Conditions = slices.DeleteFunc(undrained.Status.Conditions, func(c machinev1.Condition) bool {
		// An earlier obstacle to the deletion would hide what holds up the drain.
		return c.Type == machinev1.MachineDrained || c.Type == v1beta1.InstanceDeleted
	})
	return a.Client.Status().Patch(ctx, undrained, kube.LockedPatch(included))
}
