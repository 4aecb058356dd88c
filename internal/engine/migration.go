package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// followMigration records the host that the VM has moved to, if err says that it has, so that the
// next job goes on there. It returns any other error as it is.
func (j *jobContext) followMigration(ctx context.Context, err error) error {
	moved, ok := errors.AsType[*ownership.MovedError](err)
	if !ok {
		return err
	}
	if err := j.updateRecord(ctx, func(m *Machine) error {
		m.Host = &moved.To
		return nil
	}); err != nil {
		return err
	}
	j.frontend.Emit(j.machine, problem.Event{
		Reason: "Migrated", Message: fmt.Sprintf("Followed the VM from host %s to host %s", ownership.NameOf(j.ref), ownership.NameOf(moved.To)),
	})
	return pending("the Machine has followed its VM to another host", syncPoll)
}

// followFromUnreachable looks for a VM whose host does not answer, as when that host was emptied and
// then shut down. If no other host runs the VM, it returns the error unreachable.
func (j *jobContext) followFromUnreachable(ctx context.Context, unreachable error) error {
	uuid := j.machine.domainUUID()
	candidates, err := j.engine.peersOf(ctx, j.machine.Namespace, j.host, nil)
	if err != nil {
		return err
	}
	candidates = slices.DeleteFunc(candidates, func(peer peers.Host) bool {
		return peer.Ref == nil || !peer.HasSeen(uuid)
	})
	for _, a := range peers.FindDomain(ctx, candidates, j.machine.Location.Host.UUID, uuid) {
		// A paused domain may be the target of a migration that has not ended.
		if a.Value != nil && a.Value.State == hypervisor.StateRunning {
			return j.followMigration(ctx, &ownership.MovedError{To: *a.Ref})
		}
	}
	return unreachable
}
