package actuator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// maxMessage bounds a condition's message, which may quote a host.
const maxMessage = 2048

// notice is an event to be.
type notice struct{ kind, reason, message string }

func (s *scope) inform(reason, format string, args ...any) {
	s.events = append(s.events, notice{corev1.EventTypeNormal, reason, fmt.Sprintf(format, args...)})
}

func (s *scope) warn(reason, format string, args ...any) {
	s.events = append(s.events, notice{corev1.EventTypeWarning, reason, fmt.Sprintf(format, args...)})
}

// set sets a condition, and reports whether that is news.
func (s *scope) set(kind machinev1.ConditionType, status corev1.ConditionStatus, reason, message string) bool {
	c := &machinev1.Condition{Type: kind, Status: status, Reason: reason, Message: strings.ToValidUTF8(message[:min(len(message), maxMessage)], "")}
	if status == corev1.ConditionFalse {
		c.Severity = machinev1.ConditionSeverityWarning
	}
	if conditions.IsEquivalentTo(conditions.Get(s.machine, kind), c) {
		return false
	}
	conditions.Set(s.machine, c)
	return true
}

func (s *scope) setTrue(kind machinev1.ConditionType) {
	s.set(kind, corev1.ConditionTrue, "", "")
}

func (s *scope) setProblem(kind machinev1.ConditionType, status corev1.ConditionStatus, err error) bool {
	reason := problem.ReasonOf(err)
	if reason == problem.HostUnreachable {
		s.set(v1beta1.HostReachable, corev1.ConditionFalse, string(reason), err.Error())
	}
	return s.set(kind, status, string(reason), err.Error())
}

// setCreated repeats MachineCreated where the archived provider had it.
func (s *scope) setCreated() {
	if c := conditions.Get(s.machine, v1beta1.MachineCreated); c != nil {
		s.status.Conditions = []machinev1.Condition{*c}
	}
}

func (s *scope) reportWarnings() {
	for _, warning := range s.spec.Warnings {
		if !slices.Contains(s.status.Warnings, warning) {
			s.warn("SpecWarning", "%s", warning)
		}
	}
	s.status.Warnings = s.spec.Warnings
}

// idle is how long a Machine sleeps when something is sure to wake it.
const idle = 10 * time.Minute

// requeue is the one exit of a Create or Delete that is not done. It writes the
// reason, and returns what the controller needs to come back in time.
func (s *scope) requeue(ctx context.Context, t task, err error) error {
	kind, event := v1beta1.MachineCreated, "FailedCreate"
	if t == destroying {
		kind, event = v1beta1.InstanceDeleted, "FailedDelete"
	}
	reason, pending := problem.ReasonOf(err), errors.Is(err, errPending)
	last := conditions.Get(s.machine, kind)
	if !pending && s.setProblem(kind, corev1.ConditionFalse, err) {
		s.setCreated()
		if !reason.IsProgress() {
			s.warn(event, "%v", err)
		} else if last == nil || last.Reason != string(reason) {
			s.inform(string(reason), "%v", err)
		}
	}
	if err := s.flush(ctx, true); err != nil {
		return err
	}
	switch {
	case pending, reason == problem.HostUnreachable, reason == problem.ShuttingDown:
	case reason == problem.InvalidSpec && t == ensuring:
		return maomachine.InvalidMachineConfiguration("%v", err)
	default:
		s.Queue.WakeAfter(s.key, s.state.retry.failed(s.state.tried, reason))
	}
	return &maomachine.RequeueAfterError{RequeueAfter: idle}
}

func (s *scope) announce(ctx context.Context) {
	for _, e := range s.events {
		klog.FromContext(ctx).Info(e.message, "machine", s.key, "host", s.hostName(), "event", e.reason)
		s.Recorder.Event(s.machine, e.kind, e.reason, e.message)
	}
	s.events = nil
}
