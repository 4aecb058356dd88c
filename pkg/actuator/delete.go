package actuator

import (
	"context"
	"errors"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// pressAgain is how often the power button is pressed: a guest that is still booting misses it.
const pressAgain = 5 * time.Second

// leftBehind is the reason of the event for each thing that a delete does not remove.
const leftBehind = "LeftBehind"

// Delete removes all that the Machine has on its host.
func (a *Actuator) Delete(ctx context.Context, m *machinev1.Machine) error {
	s, err := a.newScope(ctx, m)
	if err != nil || s.state.deleted {
		return err
	}
	grace, release := s.graceLeft(), m.Annotations[v1beta1.ReleaseAnnotation] == "true"
	out := s.run(ctx, destroying, func(ctx context.Context, at *site) outcome {
		err := at.destroy(ctx, grace > 0)
		return outcome{err: err, withdrawn: at.vm.Withdrawn()}
	})
	err = out.err

	switch reason := problem.ReasonOf(err); {
	case out.withdrawn:
		s.inform("Deleted", "Deleted Machine %s, and left its VM to another copy of the Machine", m.Name)
	case err == nil, s.hasNothing(err):
		a.ledger.release(m.UID, s.state.macs)
		s.inform("Deleted", "Deleted Machine %s", m.Name)
	case reason == problem.ShuttingDown:
		a.Queue.WakeAfter(s.key, min(grace, pressAgain))
		return s.requeue(ctx, destroying, err)
	case release && !errors.Is(err, errPending):
		s.warn("Released", "Released the Machine as its annotation asks, so its VM may still be on the host: %v", err)
	default:
		return s.requeue(ctx, destroying, err)
	}
	stillUsed := out.withdrawn || problem.ReasonOf(err) == problem.WaitingForHolder
	if err := s.releaseClaims(ctx, stillUsed); err != nil && release {
		s.warn("Released", "Released the Machine as its annotation asks, so an IPAddressClaim stays: %v", err)
	} else if err != nil {
		s.events = nil
		return s.requeue(ctx, destroying, err)
	}
	s.state.deleted = true
	s.announce(ctx)
	// The controller updates this copy next, so it needs the job's writes.
	return a.Client.Get(ctx, s.key, m)
}

// hasNothing reports whether the Machine can go although it has no host, or cannot reach it.
func (s *scope) hasNothing(err error) bool {
	unreached := problem.ReasonOf(err) == problem.HostUnreachable && homeOf(s.machine, s.status) == nil && !s.status.Inherited
	return (unreached || errors.Is(err, errNoHost)) && !v1beta1.IsMade(s.machine)
}

// graceLeft counts from the condition, so a new manager does not start the wait again.
func (s *scope) graceLeft() time.Duration {
	grace := s.spec.Config.GracePeriod()
	c := conditions.Get(s.machine, v1beta1.InstanceDeleted)
	switch {
	case grace <= 0 || !v1beta1.IsMade(s.machine):
		return 0
	case c == nil || c.Reason != string(problem.ShuttingDown):
		return grace
	default:
		// The time is stored without its fraction of a second.
		return time.Until(c.LastTransitionTime.Add(grace + time.Second))
	}
}

func (at *site) destroy(ctx context.Context, gently bool) error {
	if gently {
		up, err := at.vm.PressPower(ctx)
		_, moved := errors.AsType[*ownership.MovedError](err)
		if moved || slices.Contains([]problem.Reason{problem.HostUnreachable, problem.LocationUnknown, problem.WaitingForHolder}, problem.ReasonOf(err)) {
			return err
		}
		// A wedged guest cannot even be asked, and its time must run out all the same.
		if up || err != nil {
			return problem.New(problem.ShuttingDown, "waiting for the guest to shut down, for as long as shutdownGracePeriod allows")
		}
	}
	leave, err := at.host.Removing.Admit(ctx)
	if err != nil {
		return err
	}
	defer leave()
	return at.vm.Destroy(ctx)
}
