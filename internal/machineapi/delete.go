package machineapi

import (
	"context"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// claimRetry is how soon the release of an IPAddressClaim is tried again.
const claimRetry = 5 * time.Second

// Delete removes all that the Machine has on its host, and then releases its IPAddressClaims.
func (a *Actuator) Delete(ctx context.Context, m *machinev1.Machine) error {
	s, err := a.newScope(m)
	if err != nil || a.notes.get(m.UID).deleted {
		return err
	}
	status := a.engine.Delete(ctx, s.plain)
	switch {
	case status.State != engine.Gone:
		return s.reportNotDone(ctx, status, v1beta1.InstanceDeleted, "FailedDelete")
	case status.Problem != nil:
		s.warn("Released", "Released the Machine as its annotation asks, so its VM may still be on the host: %v", status.Problem)
	case status.AddressesInUse:
		s.inform("Deleted", "Deleted Machine %s, and left its VM to another copy of the Machine", m.Name)
	default:
		s.inform("Deleted", "Deleted Machine %s", m.Name)
	}
	if err := s.releaseClaims(ctx, a.Server, status.AddressesInUse); err != nil && s.plain.Release {
		s.warn("Released", "Released the Machine as its annotation asks, so an IPAddressClaim stays: %v", err)
	} else if err != nil {
		s.events = nil
		a.Queue.EnqueueAfter(objectKey(s.plain.Key), claimRetry)
		return s.reportNotDone(ctx, engine.Status{State: engine.Waiting, Problem: err}, v1beta1.InstanceDeleted, "FailedDelete")
	}
	a.notes.update(m.UID, func(n *note) { n.deleted = true })
	s.emitEvents(ctx)
	// The controller updates this copy next, so it needs what the job has written.
	return a.Client.Get(ctx, objectKey(s.plain.Key), m)
}
