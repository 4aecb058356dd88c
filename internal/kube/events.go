package kube

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// Emit records an event, and logs it with any further keys and values.
func Emit(recorder record.EventRecorder, obj client.Object, event problem.Event, keysAndValues ...any) {
	klog.Background().WithValues(keysAndValues...).Info(event.Message, "object", klog.KObj(obj), "event", event.Reason)
	eventType := corev1.EventTypeNormal
	if event.Warning {
		eventType = corev1.EventTypeWarning
	}
	recorder.Event(obj, eventType, event.Reason, event.Message)
}
