package machineapi

import (
	"cmp"
	"context"
	"errors"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// errUnknown has a constant text, because the controller puts it into a condition. Our own conditions have the detail.
var errUnknown = errors.New("the VM's state is unknown: see the condition " + string(v1beta1.InstanceRunning))

// Exists is false for a provisioned Machine only when its VM is known to be gone, since that makes it Failed for good.
func (a *Actuator) Exists(ctx context.Context, m *machinev1.Machine) (bool, error) {
	s, err := a.newScope(m)
	switch {
	case err != nil:
		return false, err
	case s.plain.Deleting:
		return !a.notes.get(m.UID).deleted, nil
	case !s.plain.Provisioned:
		if ptr.Deref(m.Status.Phase, "") == "" {
			// This also tells a later manager that no other provider came before us.
			s.set(v1beta1.MachineCreated, corev1.ConditionUnknown, "Creating", "")
		}
		return false, nil
	}

	status := a.engine.Reconcile(ctx, s.plain)
	if status.Connected {
		s.setTrue(v1beta1.HostReachable)
	}
	switch status.State {
	case engine.Provisioned:
		a.notes.update(m.UID, func(n *note) { n.status = &status })
		return true, nil
	case engine.Pending:
		// The last answer stands until there is a new one.
		if c := conditions.Get(m, machinev1.InstanceExistsCondition); c != nil && c.Status == corev1.ConditionUnknown {
			return false, errUnknown
		}
		return true, nil
	case engine.Gone:
		s.set(v1beta1.InstanceRunning, corev1.ConditionFalse, "Gone", "someone removed the domain from its host: delete the Machine")
		s.warn("FailedUpdate", "The domain was removed from its host")
		node.SetOutOfService(&s.want.ObjectMeta, status.OutOfService)
		return false, s.flush(ctx, false)
	default:
		if s.setProblem(v1beta1.InstanceRunning, corev1.ConditionUnknown, status.Problem) {
			s.warn("FailedUpdate", "%v", status.Problem)
		}
		if status.IsLocationUnknown() {
			status.SetLabels(&s.want.ObjectMeta, labelKeys)
			node.SetOutOfService(&s.want.ObjectMeta, false)
		}
		return false, cmp.Or(s.flush(ctx, false), errUnknown)
	}
}

// Update reports what Exists has observed. It never changes a VM to match its spec.
func (a *Actuator) Update(ctx context.Context, m *machinev1.Machine) error {
	status := a.notes.update(m.UID, func(n *note) { n.status = nil }).status
	if status == nil {
		return nil
	}
	s, err := a.newScope(m)
	if err != nil {
		return err
	}
	s.reportWarnings()
	if changes := s.describe(*status, a.timeFirstAddress(m, *status)); changes != "" {
		s.inform("Updated", "Updated Machine %s: %s", m.Name, changes)
	}
	if err = s.flush(ctx, false); err != nil {
		// The controller would wait much longer.
		a.Queue.EnqueueAfter(objectKey(s.plain.Key), time.Second)
	}
	return err
}
