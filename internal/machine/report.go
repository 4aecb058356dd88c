package machine

import (
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// Report turns the engine's results into a Machine's conditions, and gathers the events that go with them.
type Report struct {
	Conditions Conditions
	// Remedies is the field of the Machine's status.
	Remedies *map[string]string
	// Events are to be emitted once the conditions are stored, so that a write which is repeated does not repeat them.
	Events []problem.Event
}

// Inform adds a normal event.
func (r *Report) Inform(reason, format string, args ...any) {
	r.Events = append(r.Events, problem.Event{Reason: reason, Message: fmt.Sprintf(format, args...)})
}

// Warn adds a warning event.
func (r *Report) Warn(reason, format string, args ...any) {
	r.Events = append(r.Events, problem.Event{Warning: true, Reason: reason, Message: fmt.Sprintf(format, args...)})
}

// NotCreated reports a creation that is Pending or Waiting.
func (r *Report) NotCreated(status engine.Status) { r.notDone(status, MachineCreated, "FailedCreate") }

// NotDeleted reports a deletion that is Pending or Waiting.
func (r *Report) NotDeleted(status engine.Status) { r.notDone(status, InstanceDeleted, "FailedDelete") }

func (r *Report) notDone(status engine.Status, kind, eventReason string) {
	if status.Connected {
		r.setTrueIfPresent(HostReachable)
	}
	if status.State != engine.Waiting {
		return
	}
	reason := problem.ReasonOf(status.Problem)
	last := r.Conditions.Get(kind)
	isNewReason := last == nil || last.Reason != string(reason)
	if isNewReason && kind == InstanceDeleted {
		// The guest's grace period counts from this condition's time.
		r.Conditions.Remove(kind)
	}
	isNew := r.setProblem(kind, metav1.ConditionFalse, status.Problem)
	switch {
	case isNew && !reason.IsProgress():
		r.Warn(eventReason, "%v", status.Problem)
	case isNewReason:
		r.Inform(string(reason), "%v", status.Problem)
	}
}

// NotObserved reports a VM that has been created, and that could not be seen. While Pending, the last answer stands.
func (r *Report) NotObserved(status engine.Status) {
	if status.Connected {
		r.setTrue(HostReachable)
	}
	if status.Unsettled != nil {
		r.setUnsettled(status.Unsettled)
	}
	switch status.State {
	case engine.Gone:
		gone := problem.Of(ReasonGone, "someone removed the domain from its host").Fix("delete the Machine")
		if r.setProblem(InstanceRunning, metav1.ConditionFalse, gone) {
			r.Warn("FailedUpdate", "The domain was removed from its host")
		}
	case engine.Waiting:
		r.setProblemAndWarn(InstanceRunning, metav1.ConditionUnknown, status.Problem)
	}
}

// Observed reports a VM that has just been seen.
func (r *Report) Observed(status engine.Status) {
	r.Events = append(r.Events, status.Events...)
	r.setTrue(MachineCreated)
	r.setTrue(HostReachable)

	reason, message := status.WhyNotRunning()
	if reason == "" {
		r.setTrue(InstanceRunning)
	} else {
		r.Conditions.Set(InstanceRunning, metav1.ConditionFalse, reason, message)
	}

	if status.Drift == nil {
		r.setTrue(InstanceUpToDate)
	} else {
		r.setProblemAndWarn(InstanceUpToDate, metav1.ConditionFalse, status.Drift)
	}

	if status.Unsettled == nil {
		r.setTrueIfPresent(InstanceSettled)
	} else {
		r.setUnsettled(status.Unsettled)
	}
	if status.Sharing == nil {
		r.setTrueIfPresent(InstanceOwned)
	} else {
		r.setProblem(InstanceOwned, metav1.ConditionFalse, status.Sharing)
	}

	if status.Uniqueness.Duplicate != nil {
		r.setProblemAndWarn(AddressUnique, metav1.ConditionFalse, status.Uniqueness.Duplicate)
	} else if status.Uniqueness.Known {
		r.setTrueIfPresent(AddressUnique)
	}
}

// setUnsettled leaves HostReachable as it is, since the problem may be another host's.
func (r *Report) setUnsettled(err error) {
	r.setRemedy(InstanceSettled, problem.RemedyOf(err))
	r.Conditions.Set(InstanceSettled, metav1.ConditionFalse, string(problem.ReasonOf(err)), err.Error())
}

// SpecWarnings adds an event for each warning that has not been reported yet.
func (r *Report) SpecWarnings(warnings, reported []string) {
	for _, warning := range warnings {
		if !slices.Contains(reported, warning) {
			r.Warn(engine.ReasonSpecWarning, "%s", warning)
		}
	}
}

func (r *Report) setTrue(kind string) {
	r.Conditions.Set(kind, metav1.ConditionTrue, "", "")
	r.setRemedy(kind, "")
}

// setRemedy removes a condition's remedy if that is empty. It changes a copy, since others may share the map.
func (r *Report) setRemedy(kind, remedy string) {
	remedy = problem.Truncate(remedy)
	if (*r.Remedies)[kind] == remedy {
		return
	}
	next := map[string]string{}
	maps.Copy(next, *r.Remedies)
	next[kind] = remedy
	if remedy == "" {
		delete(next, kind)
	}
	*r.Remedies = next
}

// setTrueIfPresent is for a condition that most Machines never need.
func (r *Report) setTrueIfPresent(kind string) {
	if r.Conditions.Get(kind) != nil {
		r.setTrue(kind)
	}
}

// setProblem reports whether the problem is new.
func (r *Report) setProblem(kind string, status metav1.ConditionStatus, err error) bool {
	reason := problem.ReasonOf(err)
	if reason == problem.HostUnreachable {
		r.Conditions.Set(HostReachable, metav1.ConditionFalse, string(reason), err.Error())
		r.setRemedy(HostReachable, problem.RemedyOf(err))
	}
	r.setRemedy(kind, problem.RemedyOf(err))
	return r.Conditions.Set(kind, status, string(reason), err.Error())
}

func (r *Report) setProblemAndWarn(kind string, status metav1.ConditionStatus, err error) {
	if r.setProblem(kind, status, err) {
		r.Warn("FailedUpdate", "%v", err)
	}
}
