package machineapi

import (
	"context"
	"errors"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
)

// claimRetry is how soon the release of an IPAddressClaim is tried again.
const claimRetry = 5 * time.Second

// Delete removes all that the Machine has on its host, and then releases its IPAddressClaims.
func (a *Actuator) Delete(ctx context.Context, m *machinev1.Machine) error {
	s, err := a.newScope(m)
	if err != nil || a.notes.get(m.UID).deleted {
		return err
	}
	s.engineMachine.IsUndrained, err = a.isUndrainedStandby(ctx, m)
	if err != nil {
		return err
	}
	if err := a.checkUnmounted(ctx, m); err != nil && !s.engineMachine.IsUndrained {
		a.Queue.EnqueueAfter(client.ObjectKeyFromObject(m), unmountPoll)
		s.NotDeleted(engine.Status{State: engine.Waiting, Problem: err})
		return s.flush(ctx, true)
	}
	status := a.Engine.Delete(ctx, s.engineMachine)
	if s.engineMachine.IsUndrained && errors.Is(status.Problem, engine.ErrUndrained) {
		return a.requestDrain(ctx, m)
	}
	if status.State != engine.Gone {
		s.NotDeleted(status)
		return s.flush(ctx, true)
	}

	key := client.ObjectKeyFromObject(m)
	deletion := machine.Deletion{
		Machine: s.engineMachine, Status: status, Owner: ipam.OwnerOf(m), Claims: s.status.AddressClaims,
	}
	events, err := deletion.Finish(ctx, a.Server)
	if err != nil {
		a.Queue.EnqueueAfter(key, claimRetry)
		s.NotDeleted(engine.Status{State: engine.Waiting, Problem: err})
		return s.flush(ctx, true)
	}
	a.notes.update(m.UID, func(n *note) { n.deleted = true })
	machine.Emit(a.Recorder, m, s.engineMachine, events...)
	// The controller updates this copy next, so it needs what the job has written.
	return a.Client.Get(ctx, key, m)
}
