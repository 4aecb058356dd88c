package actuator

import (
	"cmp"
	"context"
	"errors"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// errUnknown is constant because its text goes into a condition. Ours have the detail.
var errUnknown = errors.New("the VM's state is unknown: see the condition " + string(v1beta1.InstanceRunning))

// Exists is false for a made Machine only when its host says so, since that makes it Failed for good.
func (a *Actuator) Exists(ctx context.Context, m *machinev1.Machine) (bool, error) {
	s, err := a.newScope(ctx, m)
	switch {
	case err != nil:
		return false, err
	case m.DeletionTimestamp != nil:
		return !s.state.deleted, nil
	case !v1beta1.IsMade(m):
		if ptr.Deref(m.Status.Phase, "") == "" {
			// This also tells a later manager that no other provider came before us.
			s.set(v1beta1.MachineCreated, corev1.ConditionUnknown, "Creating", "")
		}
		return false, nil
	}

	restart := s.state.restart.ripe()
	out := s.run(ctx, observing, func(ctx context.Context, at *site) outcome { return at.observeAndRestart(ctx, restart) })
	s.state.observed = nil
	switch {
	case out.err == nil:
		s.state.observed = &out
		return true, nil
	case errors.Is(out.err, errPending):
		// With no news, the last answer stands.
		if c := conditions.Get(m, machinev1.InstanceExistsCondition); c != nil && c.Status == corev1.ConditionUnknown {
			return false, errUnknown
		}
		return true, nil
	case errors.Is(out.err, vm.ErrGone):
		s.set(v1beta1.InstanceRunning, corev1.ConditionFalse, "Gone", "someone removed the domain from its host: delete the Machine")
		s.warn("FailedUpdate", "The domain was removed from its host")
		return false, s.flush(ctx, false)
	default:
		if s.setProblem(v1beta1.InstanceRunning, corev1.ConditionUnknown, out.err) {
			s.warn("FailedUpdate", "%v", out.err)
		}
		if problem.ReasonOf(out.err) == problem.LocationUnknown {
			// Nothing wakes a Machine when another host comes back.
			a.Queue.WakeAfter(s.key, lastLookDelay)
		}
		return false, cmp.Or(s.flush(ctx, false), errUnknown)
	}
}

// Update reports what Exists saw. It never changes a VM to match its spec.
func (a *Actuator) Update(ctx context.Context, m *machinev1.Machine) error {
	s, err := a.newScope(ctx, m)
	if err != nil || s.state.observed == nil {
		return err
	}
	out := *s.state.observed
	s.state.observed = nil

	s.reportWarnings()
	if out.restarted {
		s.reportRestart(out.restartErr)
	}
	if change := s.describe(ctx, out); change != "" {
		s.inform("Updated", "Updated Machine %s: %s", m.Name, change)
	}
	if delay, due := s.state.restart.plan(s.spec.Config.RestartPolicy, out.Domain); due {
		a.Queue.WakeAfter(s.key, delay)
	}
	if out.Recheck > 0 {
		a.Queue.WakeAfter(s.key, out.Recheck)
	}
	if out.SharedWith != "" && out.SharedWith != s.state.sharedWith {
		s.warn("Shared", "The VM is also held by %s. Deleting either Machine leaves the VM to the other", out.SharedWith)
	}
	s.state.sharedWith = out.SharedWith
	if out.Trouble != nil {
		a.Queue.WakeAfter(s.key, lastLookDelay)
	}
	if err = s.flush(ctx, false); err != nil {
		// The controller would wait much longer.
		a.Queue.WakeAfter(s.key, time.Second)
	}
	return err
}
