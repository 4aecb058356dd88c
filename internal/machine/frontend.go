package machine

import (
	"context"
	"time"

	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/leftovers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// Frontend is the part of engine.Frontend that needs no knowledge of an API's fields.
type Frontend struct {
	// NewObject returns an empty object of the front end's kind.
	NewObject func() client.Object
	// Server asks the API server itself.
	Server   client.Client
	Recorder record.EventRecorder
	Queue    *kube.Queue
	Synced   func() bool
}

// HasSynced implements engine.Frontend.
func (f Frontend) HasSynced() bool { return f.Synced() }

// Enqueue implements engine.Frontend.
func (f Frontend) Enqueue(key engine.Key, delay time.Duration) {
	f.Queue.EnqueueAfter(ObjectKey(key), delay)
}

// Emit implements engine.Frontend.
func (f Frontend) Emit(m engine.Machine, event problem.Event) {
	obj := f.NewObject()
	obj.SetNamespace(m.Namespace)
	obj.SetName(m.Name)
	obj.SetUID(m.UID)
	Emit(f.Recorder, obj, m, event)
}

// RecordLeftovers implements engine.Frontend.
func (f Frontend) RecordLeftovers(ctx context.Context, left ownership.Leftovers) error {
	return leftovers.StoreFor(ctx, f.Server, f.NewObject(), left)
}

// Emit records a Machine's events, and logs them with its host.
func Emit(recorder record.EventRecorder, obj client.Object, m engine.Machine, events ...problem.Event) {
	for _, event := range events {
		kube.Emit(recorder, obj, event, "host", m.HostName())
	}
}
