package actuator

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"reflect"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// errStale means that the Machine is no longer what its job was started for.
var errStale = errors.New("the Machine changed while its job ran")

// site is a job's view: one Machine on one host. It shares nothing with the worker.
type site struct {
	*Actuator
	key  types.NamespacedName
	uid  types.UID
	ref  v1beta1.HostReference
	host *hosts.Host

	machine *machinev1.Machine
	vm      *vm.VM
	// recorded is whether the Machine names this host as its own.
	recorded bool
	// beginning is set between begin and the write of the location that follows it.
	beginning bool
	// cacheBehind is set after a write that conflicted, or that failed and may have landed.
	cacheBehind bool
}

// open reads the Machine again, since the worker's copy may predate the last job's record.
func (at *site) open(ctx context.Context, session *hosts.Session, spec *v1beta1.LibvirtMachineProviderConfig) error {
	m, status, err := at.read(ctx, at.Client)
	if err != nil {
		return err
	}
	at.machine = m
	at.vm = &vm.VM{
		Client: session.Client, View: session.View,
		Owner: vm.Owner{
			Installation: at.Installation, Cluster: m.Labels[machinev1.MachineClusterIDLabel],
			Namespace: m.Namespace, Name: m.Name,
		},
		UID: string(m.UID), Evidence: evidenceOf(m, status), Spec: spec,
		Save: at.save, Env: at.envOf(m),
	}
	if status.Inherited {
		if err := at.keepInherited(ctx); err != nil {
			return err
		}
	}
	if status.Host != nil && status.Host.URI != at.ref.URI {
		return at.followURI(ctx, status.Host.URI)
	}
	return nil
}

// keepInherited stores what statusOf has worked out, since our first write to the Machine hides the signs of it.
func (at *site) keepInherited(ctx context.Context) error {
	return at.underLock(ctx, func(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
		stored, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
		if err != nil || stored.Inherited == status.Inherited {
			return err
		}
		return at.patchStatus(ctx, m, status)
	})
}

func (at *site) patchStatus(ctx context.Context, m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) (err error) {
	base := m.DeepCopy()
	if m.Status.ProviderStatus, err = v1beta1.EncodeStatus(status); err != nil {
		return err
	}
	return at.Client.Status().Patch(ctx, m, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}))
}

func (at *site) envOf(m *machinev1.Machine) ownership.Env {
	location, _ := ownership.LocationOf(m)
	if m.Annotations[v1beta1.SameHostAnnotation] == "true" {
		location.Host.UUID = ""
	}
	return ownership.Env{
		Home: at.ref, Files: at.files, HolderTimeout: at.HolderTimeout, Location: location, SaveLocation: at.saveLocation,
		Peers: func(ctx context.Context) ([]peers.Host, error) {
			return at.peersOf(ctx, at.key.Namespace, at.host, location.Hosts())
		},
		Warn: func(message string) {
			klog.InfoS(message, "machine", at.key, "host", cmp.Or(at.ref.Name, at.ref.URI), "event", leftBehind)
			at.Recorder.Event(m, corev1.EventTypeWarning, leftBehind, message)
		},
	}
}

// followURI accepts a LibvirtHost's new uri only if it leads to the Machine's VM,
// since on another host the VM would look gone.
func (at *site) followURI(ctx context.Context, old string) error {
	r := at.vm.Resources
	// Where the hypervisor's UUID is on record, that tells, and also tells a VM that has really gone.
	if facts, err := at.vm.View.Host(ctx); err != nil {
		return err
	} else if was := at.vm.Env.Location.Host.UUID; was != "" && was == facts.UUID {
		return at.save(ctx, r)
	}
	if r != nil && (v1beta1.IsMade(at.machine) || adopted(r) || len(r.Volumes)+len(r.Reservations) > 0) {
		if _, err := at.vm.View.Domain(ctx, r.DomainUUID); errors.Is(err, hypervisor.ErrNotFound) {
			return problem.Of(problem.HostUnreachable, "the VM is not at the new uri of LibvirtHost %s", at.ref.Name).
				Fix("change it back to %s", old)
		} else if err != nil {
			return err
		}
	}
	return at.save(ctx, r)
}

func (at *site) read(ctx context.Context, from client.Reader) (*machinev1.Machine, *v1beta1.LibvirtMachineProviderStatus, error) {
	m := &machinev1.Machine{}
	if err := from.Get(ctx, at.key, m); err != nil {
		return nil, nil, err
	}
	status, err := at.statusOf(m)
	if err != nil {
		return nil, nil, err
	}
	home := homeOf(m, status)
	if m.UID != at.uid || (home != nil && !ownership.SameRef(*home, at.ref)) {
		return nil, nil, errStale
	}
	at.recorded = at.recorded || home != nil
	return m, status, nil
}

// underLock runs a write with an optimistic lock again while it conflicts, since reads are cached.
func (at *site) underLock(ctx context.Context, write func(*machinev1.Machine, *v1beta1.LibvirtMachineProviderStatus) error) error {
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		from := at.Client
		if at.cacheBehind {
			from = at.Server
		}
		m, status, err := at.read(ctx, from)
		if err == nil {
			err = write(m, status)
			at.cacheBehind = err != nil
		}
		return err
	})
}

// record changes the providerStatus.
func (at *site) record(ctx context.Context, change func(*machinev1.Machine, *v1beta1.LibvirtMachineProviderStatus) error) error {
	return at.underLock(ctx, func(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
		before := status.DeepCopy()
		if err := change(m, status); err != nil || reflect.DeepEqual(before, status) {
			return err
		}
		// A write that seems to fail may have landed.
		at.recorded = at.recorded || status.Host != nil
		return at.patchStatus(ctx, m, status)
	})
}

// begin comes just before a create records its location, and that before anything is made on
// the host. A deleted Machine without that record is therefore sure to have nothing.
func (at *site) begin(ctx context.Context) error {
	if at.ref.Name != "" && !at.recorded {
		if err := at.Fleet.Confirm(ctx, fleet.Key{Namespace: at.key.Namespace, Name: at.ref.Name}, at.uid, at.vm.View); err != nil {
			return err
		}
	}
	m, _, err := at.read(ctx, at.Client)
	if err != nil {
		return err
	}
	at.beginning = true
	return mayBegin(m)
}

func mayBegin(m *machinev1.Machine) error {
	if m.DeletionTimestamp != nil || v1beta1.IsMade(m) {
		return errStale
	}
	return nil
}

func (at *site) saveLocation(ctx context.Context, next ownership.Location) error {
	defer func() { at.beginning = false }()
	return at.underLock(ctx, func(m *machinev1.Machine, _ *v1beta1.LibvirtMachineProviderStatus) error {
		if err := mayBegin(m); err != nil && at.beginning {
			return err
		}
		base := m.DeepCopy()
		if next.SetOn(&m.ObjectMeta); maps.Equal(base.Annotations, m.Annotations) {
			return nil
		}
		at.recorded = at.recorded || next.Ref() != nil
		return at.Client.Patch(ctx, m, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}))
	})
}

func (at *site) save(ctx context.Context, resources *v1beta1.Resources) error {
	return at.record(ctx, func(_ *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
		status.Host, status.Resources = &at.ref, resources
		return nil
	})
}

// leave undoes an unfinished create, so that the Machine can go to another host.
func (at *site) leave(ctx context.Context) error {
	if err := at.vm.Undo(ctx); err != nil {
		return err
	}
	at.beginning = false
	if err := at.saveLocation(ctx, ownership.Location{}); err != nil {
		return err
	}
	defer at.Fleet.Release(at.uid)
	return at.record(ctx, func(_ *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
		status.Host, status.Resources = nil, nil
		return nil
	})
}

func (at *site) observe(ctx context.Context) outcome {
	observation, err := at.vm.Observe(ctx)
	if err == nil {
		// Said here, since the outcome may be stale by the time a worker gets to it.
		at.host.Expect(at.key, observation.Waiting)
	}
	return outcome{Observation: observation, err: err}
}
