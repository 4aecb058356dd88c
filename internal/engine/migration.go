package actuator

import (
	"cmp"
	"context"
	"errors"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

// errFollowed means that a job has recorded the VM's new host, where the next job goes on.
var errFollowed = errors.New("the Machine has followed its VM to another host")

// follow records the host that a VM has moved to, if err says that it has. It returns any other error as it is.
func (at *site) follow(ctx context.Context, err error) error {
	moved, ok := errors.AsType[*ownership.MovedError](err)
	if !ok {
		return err
	}
	if err := at.record(ctx, func(_ *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
		status.Host = &moved.To
		return nil
	}); err != nil {
		return err
	}
	klog.FromContext(ctx).Info("Following the VM to another host", "to", cmp.Or(moved.To.Name, moved.To.URI))
	at.Recorder.Eventf(at.machine, corev1.EventTypeNormal, "Migrated", "Followed the VM from host %s to host %s",
		cmp.Or(at.ref.Name, at.ref.URI), cmp.Or(moved.To.Name, moved.To.URI))
	return errFollowed
}

// followFromUnreachable looks for a VM whose host does not answer, as when that was emptied and shut down.
func (at *site) followFromUnreachable(ctx context.Context, uuid string, unreachable error) (err error) {
	if at.machine, _, err = at.read(ctx, at.Client); err != nil {
		return err
	}
	candidates, err := at.peersOf(ctx, at.key.Namespace, at.host, nil)
	if err != nil {
		return err
	}
	candidates = slices.DeleteFunc(candidates, func(peer peers.Host) bool { return peer.Ref == nil || !peer.HasSeen(uuid) })
	for _, a := range peers.FindDomain(ctx, candidates, "", uuid) {
		// A paused one may be the target of a migration that has not ended.
		if a.Value != nil && a.Value.State == hypervisor.StateRunning {
			return at.follow(ctx, &ownership.MovedError{To: *a.Ref})
		}
	}
	return unreachable
}
