package machineapi

import (
	"context"
	"maps"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node/bootstraptoken"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// frontend implements engine.Frontend. It keeps the location in an annotation, and the rest of the record in the
// providerStatus.
type frontend struct {
	machine.Frontend
	// client reads from the cache.
	client  client.Client
	tokens  *bootstraptoken.Issuer
	convert *converter
	retrier kube.ConflictRetrier
}

func (f *frontend) Get(ctx context.Context, key engine.Key) (engine.Machine, error) {
	m, status, err := f.read(ctx, f.client, key, client.UnsafeDisableDeepCopy)
	if err != nil {
		return engine.Machine{}, err
	}
	return f.convert.machineOf(m, status), nil
}

func (f *frontend) read(
	ctx context.Context, from client.Reader, key engine.Key, opts ...client.GetOption,
) (*machinev1.Machine, *v1beta1.LibvirtMachineProviderStatus, error) {
	m := &machinev1.Machine{}
	if err := from.Get(ctx, machine.ObjectKey(key), m, opts...); err != nil {
		return nil, nil, err
	}
	status, err := f.convert.statusOf(m)
	return m, status, err
}

// retryOnConflict reads a Machine and lets write patch it, until the patch's optimistic lock holds.
func (f *frontend) retryOnConflict(
	ctx context.Context, key engine.Key, write func(*machinev1.Machine, *v1beta1.LibvirtMachineProviderStatus) error,
) error {
	return f.retrier.Do(machine.ObjectKey(key), func(fromServer bool) error {
		from := f.client
		if fromServer {
			from = f.Server
		}
		m, status, err := f.read(ctx, from, key)
		if err != nil {
			return err
		}
		return write(m, status)
	})
}

func (f *frontend) UpdateRecord(ctx context.Context, key engine.Key, change func(*engine.Machine) error) error {
	return f.retryOnConflict(ctx, key, func(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
		engineMachine := f.convert.machineOf(m, status)
		before := engineMachine.Record
		if err := change(&engineMachine); err != nil {
			return err
		}
		annotated := m.ObjectMeta.DeepCopy()
		machine.SetRecord(annotated, before, engineMachine.Record)
		if !maps.Equal(m.Annotations, annotated.Annotations) || !maps.Equal(m.Labels, annotated.Labels) {
			// Inherited is stored first, since it cannot be worked out again once the Machine has our annotation.
			if err := f.patchStatus(ctx, m, status); err != nil {
				return err
			}
			if err := f.patchMetadata(ctx, m, annotated); err != nil {
				return err
			}
		}
		status.Host, status.Resources = engineMachine.Host, engineMachine.Resources
		setCreateWarnings(status, engineMachine.Warnings)
		return f.patchStatus(ctx, m, status)
	})
}

func (f *frontend) patchMetadata(ctx context.Context, m *machinev1.Machine, want *metav1.ObjectMeta) error {
	base := m.DeepCopy()
	m.Labels, m.Annotations = want.Labels, want.Annotations
	return f.client.Patch(ctx, m, kube.LockedPatch(base))
}

// patchStatus writes nothing if the Machine has this providerStatus already.
func (f *frontend) patchStatus(
	ctx context.Context, m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus,
) error {
	stored, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	if err != nil {
		return err
	}
	stored.TypeMeta = status.TypeMeta
	if equality.Semantic.DeepEqual(stored, status) {
		return nil
	}
	base := m.DeepCopy()
	m.Status.ProviderStatus, err = v1beta1.EncodeStatus(status)
	if err != nil {
		return err
	}
	return f.client.Status().Patch(ctx, m, kube.LockedPatch(base))
}
