package machineapi

import (
	"context"
	"errors"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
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
	case s.engineMachine.Deleting:
		return !a.notes.get(m.UID).deleted, nil
	case !s.engineMachine.Provisioned:
		if ptr.Deref(m.Status.Phase, "") == "" {
			// This also tells a later manager that no other provider came before us.
			s.Conditions.Set(machine.MachineCreated, metav1.ConditionUnknown, "Creating", "")
		}
		return false, nil
	}

	status := a.Engine.Reconcile(ctx, s.engineMachine)
	if status.State == engine.Provisioned {
		a.notes.update(m.UID, func(n *note) { n.status = &status })
		return true, nil
	}
	s.NotObserved(status)
	if status.State == engine.Pending {
		return lastAnswer(m)
	}
	machine.UpdateMetadata(&s.want.ObjectMeta, labelKeys, status)
	if err := s.flush(ctx, false); err != nil {
		return false, err
	}
	if status.State == engine.Gone {
		return false, nil
	}
	return false, errUnknown
}

// lastAnswer repeats what Exists has said before, which stands until there is a new answer.
func lastAnswer(m *machinev1.Machine) (bool, error) {
	c := conditions.Get(m, machinev1.InstanceExistsCondition)
	if c != nil && c.Status == corev1.ConditionUnknown {
		return false, errUnknown
	}
	return true, nil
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
	changes := s.describe(*status)
	if len(changes) > 0 {
		s.Inform("Updated", "Updated Machine %s: %s", m.Name, strings.Join(changes, ", and "))
	}
	if err = s.flush(ctx, false); err != nil {
		// The controller would wait much longer.
		a.Queue.EnqueueAfter(machine.ObjectKey(s.engineMachine.Key), time.Second)
	}
	return err
}
