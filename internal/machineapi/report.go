package machineapi

import (
	"context"
	"fmt"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/record"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (s *scope) inform(reason, format string, args ...any) {
	s.events = append(s.events, engine.Event{Reason: reason, Message: fmt.Sprintf(format, args...)})
}

func (s *scope) warn(reason, format string, args ...any) {
	s.events = append(s.events, engine.Event{Warning: true, Reason: reason, Message: fmt.Sprintf(format, args...)})
}

// set sets a condition, and reports whether it has changed.
func (s *scope) set(kind machinev1.ConditionType, status corev1.ConditionStatus, reason, text string) bool {
	c := &machinev1.Condition{Type: kind, Status: status, Reason: reason, Message: problem.Truncate(text)}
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

// idleRequeue is how long the controller leaves a Machine alone that the engine is sure to enqueue.
const idleRequeue = 10 * time.Minute

// reportNotDone ends a Create or Delete whose status is Pending or Waiting. It writes the problem to
// a condition, because the controller writes no status after an error, and returns the controller's error.
func (s *scope) reportNotDone(ctx context.Context, status engine.Status, kind machinev1.ConditionType, failedReason string) error {
	if status.Connected && conditions.Get(s.machine, v1beta1.HostReachable) != nil {
		s.setTrue(v1beta1.HostReachable)
	}
	reason, last := problem.ReasonOf(status.Problem), conditions.Get(s.machine, kind)
	if status.State == engine.Waiting && s.setProblem(kind, corev1.ConditionFalse, status.Problem) {
		s.setCreated()
		if !reason.IsProgress() {
			s.warn(failedReason, "%v", status.Problem)
		} else if last == nil || last.Reason != string(reason) {
			s.inform(string(reason), "%v", status.Problem)
		}
	}
	if err := s.flush(ctx, true); err != nil {
		return err
	}
	return &maomachine.RequeueAfterError{RequeueAfter: idleRequeue}
}

func (s *scope) emitEvents(ctx context.Context) {
	for _, event := range s.events {
		emit(klog.FromContext(ctx), s.recorder, s.machine, s.plain, event)
	}
	s.events = nil
}

func emit(log klog.Logger, recorder record.EventRecorder, object runtime.Object, m engine.Machine, event engine.Event) {
	log.Info(event.Message, "machine", objectKey(m.Key), "host", m.HostName(), "event", event.Reason)
	kind := corev1.EventTypeNormal
	if event.Warning {
		kind = corev1.EventTypeWarning
	}
	recorder.Event(object, kind, event.Reason, event.Message)
}
