package actuator

import (
	"context"
	"errors"
	"reflect"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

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
	mirror  *hosts.Mirror
	vm      *vm.VM
	// recorded is whether the Machine's status names this host.
	recorded bool
}

// open reads the Machine again, since the worker's copy may predate the last job's record.
func (at *site) open(ctx context.Context, session *hosts.Session, spec *v1beta1.LibvirtMachineProviderConfig) error {
	m, status, err := at.read(ctx, at.Client)
	if err != nil {
		return err
	}
	at.machine, at.mirror = m, session.View
	at.vm = &vm.VM{
		Client: session.Client, View: session.View,
		Owner: vm.Owner{
			Installation: at.Installation, Cluster: m.Labels[machinev1.MachineClusterIDLabel],
			Namespace: m.Namespace, Name: m.Name,
		},
		UID: string(m.UID), Evidence: evidenceOf(m, status), Spec: spec,
		Save: at.save,
	}
	if status.Host != nil && status.Host.URI != at.ref.URI {
		return at.followURI(ctx, status.Host.URI)
	}
	return nil
}

// followURI accepts a LibvirtHost's new uri only if it leads to the Machine's VM,
// since on another host the VM would look gone.
func (at *site) followURI(ctx context.Context, old string) error {
	r := at.vm.Resources
	if r != nil && (v1beta1.IsMade(at.machine) || adopted(r) || len(r.Volumes)+len(r.Reservations) > 0) {
		if _, err := at.vm.View.Domain(ctx, r.DomainUUID); errors.Is(err, hypervisor.ErrNotFound) {
			return problem.New(problem.HostUnreachable, "the VM is not at the new uri of LibvirtHost %s: change it back to %s", at.ref.Name, old)
		} else if err != nil {
			return err
		}
	}
	return at.save(ctx, r)
}

// isHere reports whether a record names this host. A LibvirtHost's uri may change.
func (at *site) isHere(ref *v1beta1.HostReference) bool {
	return ref.Name == at.ref.Name && (ref.Name != "" || ref.URI == at.ref.URI)
}

func (at *site) read(ctx context.Context, from client.Reader) (*machinev1.Machine, *v1beta1.LibvirtMachineProviderStatus, error) {
	m := &machinev1.Machine{}
	if err := from.Get(ctx, at.key, m); err != nil {
		return nil, nil, err
	}
	status, err := at.statusOf(m)
	if err == nil && (m.UID != at.uid || (status.Host != nil && !at.isHere(status.Host))) {
		err = errStale
	}
	at.recorded = at.recorded || (err == nil && status.Host != nil)
	return m, status, err
}

// record changes the providerStatus under an optimistic lock, since reads are cached.
func (at *site) record(ctx context.Context, change func(*machinev1.Machine, *v1beta1.LibvirtMachineProviderStatus) error) error {
	var from client.Reader = at.Client
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		m, status, err := at.read(ctx, from)
		if err != nil {
			return err
		}
		from = at.Server
		base, before := m.DeepCopy(), status.DeepCopy()
		if err := change(m, status); err != nil || reflect.DeepEqual(before, status) {
			return err
		}
		if m.Status.ProviderStatus, err = v1beta1.EncodeStatus(status); err != nil {
			return err
		}
		// A write that seems to fail may have landed.
		at.recorded = at.recorded || status.Host != nil
		return at.Client.Status().Patch(ctx, m, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}))
	})
}

// begin records the host before anything is made on it. A deleted Machine
// without that record is therefore sure to have nothing.
func (at *site) begin(ctx context.Context) error {
	if at.ref.Name != "" && !at.recorded {
		if err := at.Fleet.Confirm(ctx, fleet.Key{Namespace: at.key.Namespace, Name: at.ref.Name}, at.uid, at.vm.View); err != nil {
			return err
		}
	}
	return at.record(ctx, func(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
		if m.DeletionTimestamp != nil || v1beta1.IsMade(m) {
			return errStale
		}
		status.Host = &at.ref
		return nil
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
