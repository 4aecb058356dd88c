package replacement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// UpToDateCondition on a MachineSet is false, with a Reason, while it has Machines that are outdated or to be replaced.
const UpToDateCondition machinev1.ConditionType = "MachinesUpToDate"

// Reason says in one word how a rollout stands.
type Reason string

// The reasons. docs/how-to/day-two.md has a remedy for each.
const (
	Complete      Reason = "Complete"
	Progressing   Reason = "Progressing"
	NotEnabled    Reason = "RolloutNotEnabled"
	Paused        Reason = "Paused"
	InvalidSpec   Reason = "InvalidSpec"
	NoRoomToSurge Reason = "NoRoomToSurge"
	MachineFailed Reason = "MachineFailed"
	NodeNotReady  Reason = "NodeNotReady"
	// Blocked means that all that is left to replace is paused, or has data disks that are not disposable.
	Blocked Reason = "Blocked"
	// Halted means that too many replacements have come to nothing.
	Halted Reason = "Halted"
	// Refused is set by the controller, when the API server does not allow one of its writes or a missing Machine.
	Refused Reason = "Refused"
)

// IsStalled reports whether the rollout needs the user in order to go on.
func (r Reason) IsStalled() bool { return r != Complete && r != Progressing }

// Status is how far a set's rollout has got. The plugin prints it as JSON.
type Status struct {
	Desired int `json:"desired"`
	// Machines includes surge Machines and those that are being deleted.
	Machines int `json:"machines"`
	Ready    int `json:"ready"`
	Outdated int `json:"outdated"`
	// ToReplace counts the Machines that are yet to be replaced, for any reason.
	ToReplace int `json:"toReplace"`
	// ToResize counts those that are yet to be resized in place, or are being resized.
	ToResize int    `json:"toResize,omitempty"`
	Reason   Reason `json:"reason"`
	Message  string `json:"message,omitempty"`
	// DeletesDisks names the volumes of the data disks that the rest of the rollout deletes.
	DeletesDisks []string `json:"deletesDisks,omitempty"`

	// UpToDate is whether no Machine is outdated or being replaced, even if some have no Ready Node.
	UpToDate bool `json:"-"`
}

// Status changes only with the objects or when a deadline passes, so that a stalled rollout causes no writes.
func (s Set) Status(now time.Time) Status {
	settings, err := s.validate()
	status := Status{Desired: Replicas(s.MachineSet), Machines: len(s.Machines), Ready: countAvailable(s.members())}
	for _, m := range s.members() {
		status.Outdated += oneIf(m.Outdated)
	}
	free, held := s.due(settings)
	status.ToReplace, status.DeletesDisks = len(free)+len(held), s.doomedVolumes(free)
	status.ToResize = len(s.toResize(settings)) +
		len(s.where(func(m *Machine) bool { return m.isMember() && m.isBeingResized() && !m.Resizable }))
	begun := status.ToResize > 0 ||
		slices.ContainsFunc(s.Machines, func(m *Machine) bool { return MethodOf(m) != "" || IsSurge(m) })
	underWay, paused := status.ToReplace > 0 || begun, WhySetIsPaused(s.MachineSet)
	status.UpToDate = err == nil && !underWay && status.Outdated == 0
	switch {
	case err != nil:
		status.Reason, status.Message = InvalidSpec, "nothing is replaced until this is corrected: "+err.Error()
	case paused != "" && !status.UpToDate:
		status.Reason, status.Message = Paused, paused
	case !begun && len(free) > 0 && s.allowance(settings) <= 0:
		status.Reason, status.Message = Halted, s.Tally().Refusal("MachineSet "+s.Name)
	case !begun && len(free) == 0 && len(held) > 0:
		status.Reason, status.Message = Blocked, s.describeHeld(settings, held)
	case !underWay && status.Outdated > 0:
		status.Reason, status.Message = NotEnabled,
			fmt.Sprintf("to have the outdated Machines replaced, annotate the MachineSet with %s=%s", StrategyAnnotation, RollingUpdate)
	case !underWay && status.Ready == status.Desired && len(s.members()) == status.Desired:
		status.Reason = Complete
	default:
		status.Reason, status.Message = s.waitsFor(settings, now)
	}
	return status
}

func (s Set) describeHeld(settings Settings, held []*Machine) string {
	var lines []string
	for _, m := range held {
		lines = append(lines, m.Name+" is left, because "+s.whyHeld(settings, m))
	}
	slices.Sort(lines)
	return problem.JoinFew(lines, "; ")
}

// ReportedStatus is Status with what only the manager knows, which it has put in the set's condition.
func (s Set) ReportedStatus(now time.Time) Status {
	status, reported := s.Status(now), conditions.Get(s.MachineSet, UpToDateCondition)
	mayBeRefused := status.Reason == Progressing || (status.Reason == NotEnabled && s.Missing() > 0)
	if mayBeRefused && reported != nil && reported.Reason == string(Refused) {
		status.Reason, status.Message = Refused, reported.Message
	}
	return status
}

// IsComplete reports whether every Machine is up to date and ready.
func (s Status) IsComplete() bool { return s.Reason == Complete }

// HasReplacedAll is also true of a set that keeps its outdated Machines, because it has not asked for rollouts.
func (s Status) HasReplacedAll() bool { return s.IsComplete() || s.Reason == NotEnabled }

// Summary puts the counts and the message on one line. A refusal has no counts, since its condition is written only
// once.
func (s Status) Summary() string {
	if s.Reason == Refused {
		return s.Message
	}
	counts := fmt.Sprintf("%d of %d Machines ready, %d outdated, %d to replace", s.Ready, s.Desired, s.Outdated, s.ToReplace)
	if s.ToResize > 0 {
		counts += fmt.Sprintf(", %d to resize", s.ToResize)
	}
	if len(s.DeletesDisks) > 0 {
		counts += ", deleting their data disks (" + problem.JoinFew(s.DeletesDisks, ", ") + ")"
	}
	return strings.TrimSuffix(counts+"; "+s.Message, "; ")
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// FirstDeleted returns the Machine whose deletion has been under way for longest, or nil.
func (s Set) FirstDeleted() *Machine {
	deleting := s.where(func(m *Machine) bool { return m.DeletionTimestamp != nil })
	if len(deleting) == 0 {
		return nil
	}
	return slices.MinFunc(deleting, func(a, b *Machine) int {
		return cmp.Or(a.DeletionTimestamp.Compare(b.DeletionTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
}

// waitsFor names the deletion that is under way, or else the new Machine that has waited longest for its Node.
func (s Set) waitsFor(settings Settings, now time.Time) (Reason, string) {
	if m := s.FirstDeleted(); m != nil {
		return Progressing, withCause("waiting for "+m.Name+" to be deleted", DeletionWait(m.Machine, m.DrainHold).Message)
	}
	if reason, message := s.waitsForResize(settings, now); reason != "" {
		return reason, message
	}
	unavailable := s.where(func(m *Machine) bool { return !m.Available && !settings.isDue(m) })
	doubtful := s.where(func(m *Machine) bool { return !m.Available && !m.Down })
	if len(unavailable) == 0 && len(doubtful) > 0 {
		return Progressing, "waiting for Machines that are not known to be available (" + problem.JoinFew(sortedNames(doubtful), ", ") + ")"
	}
	if len(unavailable) == 0 && s.Missing() > 0 {
		return Progressing, fmt.Sprintf("waiting for the MachineSet controller to create %d more", s.Missing())
	}
	if len(unavailable) == 0 {
		return Progressing, "waiting for the controllers"
	}
	m := slices.MinFunc(unavailable, func(a, b *Machine) int {
		return cmp.Or(a.WaitingSince.Compare(b.WaitingSince), cmp.Compare(a.Name, b.Name))
	})
	cause := v1beta1.TroubleOf(m.Machine)
	switch {
	case HasFailed(m.Machine):
		return MachineFailed, withCause(m.Name+" has failed", cmp.Or(cause.Message, ptr.Deref(m.Status.ErrorMessage, ""))) +
			". Correct the template, or delete that Machine"
	case m.hasNoRoom() && IsSurge(m) && settings.MaxUnavailable == 0:
		text := fmt.Sprintf("no host can take the new Machine %s (%s)", m.Name, cause.Message)
		// Deleting a Machine on a draining host frees nothing that a new one could use.
		if !slices.ContainsFunc(s.Machines, func(old *Machine) bool {
			return old.UID == m.replaces() && old.OnDrainingHost
		}) {
			text += ". If it only lacks room, you can annotate the MachineSet with " + MaxUnavailableAnnotation + "=1"
		}
		return NoRoomToSurge, text
	case now.Sub(m.WaitingSince) > settings.Deadline+time.Duration(s.Spec.MinReadySeconds)*time.Second:
		return NodeNotReady, fmt.Sprintf("%s has had no Ready Node for more than %s: see kubectl libvirt explain %[1]s",
			m.Name, settings.Deadline)
	default:
		return Progressing, withCause("waiting for the Node of "+m.Name+" to become Ready", cause.Message)
	}
}

func sortedNames(machines []*Machine) []string {
	var names []string
	for _, m := range machines {
		names = append(names, m.Name)
	}
	slices.Sort(names)
	return names
}

func withCause(what, cause string) string { return strings.TrimSuffix(what+": "+cause, ": ") }
