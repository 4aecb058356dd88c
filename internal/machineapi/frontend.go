package machineapi

import (
	"context"
	"reflect"
	"sync"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/retry"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node/bootstraptoken"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// frontend implements engine.Frontend. It keeps the location in an annotation, and the rest of the record in the providerStatus.
type frontend struct {
	// client reads from the cache, and server from the API server itself.
	client, server client.Client
	recorder       record.EventRecorder
	queue          Queue
	tokens         *bootstraptoken.Issuer
	convert        *converter
	synced         func() bool

	// cacheBehind holds the Machines whose last write conflicted, or failed and may have been stored.
	cacheBehind sync.Map
}

func (f *frontend) HasSynced() bool { return f.synced() }

func (f *frontend) Enqueue(key engine.Key, delay time.Duration) {
	f.queue.EnqueueAfter(objectKey(key), delay)
}

func (f *frontend) Emit(m engine.Machine, event engine.Event) {
	ref := &corev1.ObjectReference{APIVersion: machinev1.GroupVersion.String(), Kind: machineKind, Namespace: m.Namespace, Name: m.Name, UID: m.UID}
	emit(klog.Background(), f.recorder, ref, m, event)
}

func (f *frontend) Get(ctx context.Context, key engine.Key) (engine.Machine, error) {
	m, status, err := f.read(ctx, f.client, key, client.UnsafeDisableDeepCopy)
	if err != nil {
		return engine.Machine{}, err
	}
	return f.convert.machineOf(m, status), nil
}

func (f *frontend) read(ctx context.Context, from client.Reader, key engine.Key, opts ...client.GetOption) (*machinev1.Machine, *v1beta1.LibvirtMachineProviderStatus, error) {
	m := &machinev1.Machine{}
	if err := from.Get(ctx, objectKey(key), m, opts...); err != nil {
		return nil, nil, err
	}
	status, err := f.convert.statusOf(m)
	return m, status, err
}

// retryOnConflict reads a Machine and lets write patch it, until the patch's optimistic lock holds.
func (f *frontend) retryOnConflict(ctx context.Context, key engine.Key, write func(*machinev1.Machine, *v1beta1.LibvirtMachineProviderStatus) error) error {
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		from := f.client
		if _, behind := f.cacheBehind.Load(key); behind {
			from = f.server
		}
		m, status, err := f.read(ctx, from, key)
		if err == nil {
			err = write(m, status)
		}
		if client.IgnoreNotFound(err) == nil {
			f.cacheBehind.Delete(key)
		}
		return err
	})
}

func (f *frontend) UpdateRecord(ctx context.Context, key engine.Key, change func(*engine.Machine) error) error {
	return f.retryOnConflict(ctx, key, func(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
		plain := f.convert.machineOf(m, status)
		before := plain.Record
		if err := change(&plain); err != nil {
			return err
		}
		if !reflect.DeepEqual(before.Location, plain.Location) {
			// Inherited is stored first, since it cannot be worked out again once the Machine has our annotation.
			if err := f.patchStatus(ctx, m, status); err != nil {
				return err
			}
			if err := f.patchLocation(ctx, m, plain.Location); err != nil {
				return err
			}
		}
		status.Host, status.Resources = plain.Host, plain.Resources
		setCreateWarnings(status, plain.Warnings)
		return f.patchStatus(ctx, m, status)
	})
}

func (f *frontend) patchLocation(ctx context.Context, m *machinev1.Machine, location ownership.Location) error {
	base := m.DeepCopy()
	location.SetOn(&m.ObjectMeta)
	return f.noteFailure(m, f.client.Patch(ctx, m, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{})))
}

// patchStatus writes nothing if the Machine has this providerStatus already.
func (f *frontend) patchStatus(ctx context.Context, m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
	stored, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	if err != nil {
		return err
	}
	if stored.TypeMeta = status.TypeMeta; equality.Semantic.DeepEqual(stored, status) {
		return nil
	}
	base := m.DeepCopy()
	if m.Status.ProviderStatus, err = v1beta1.EncodeStatus(status); err != nil {
		return err
	}
	return f.noteFailure(m, f.client.Status().Patch(ctx, m, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{})))
}

func (f *frontend) noteFailure(m *machinev1.Machine, err error) error {
	if err != nil {
		f.cacheBehind.Store(keyOf(m), nil)
	}
	return err
}
