package engine

import (
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// release ends the deletion of a Machine whose VM cannot be removed, once it has recorded what stays on the host.
func (c *reconciliation) release(ctx context.Context, cause error) Status {
	m, frontend := c.machine, c.engine.frontends[c.machine.Kind]
	gone := Status{State: Gone, Problem: cause, AddressesInUse: problem.ReasonOf(cause) == problem.WaitingForHolder}
	if m.CurrentHost() == nil {
		return gone
	}
	err := frontend.RecordLeftovers(ctx, m.leftovers(c.engine.options.Installation, cause))
	switch {
	case apierrors.IsForbidden(err):
		// Waiting would not help, and a release ends every wait.
		frontend.Emit(m, problem.Event{Warning: true, Reason: ReasonLeftBehind, Message: "Could not " + err.Error()})
	case err != nil:
		return c.requeue(deleteJob, err)
	}
	return gone
}

// leftovers describes all that a Machine has on its host.
func (m Machine) leftovers(installation string, cause error) ownership.Leftovers {
	left := ownership.Leftovers{
		Installation: installation, Namespace: m.Namespace, Machine: m.Name, DomainUUID: m.domainUUID(),
		Host: m.hostEvidence().Current(), Released: true, Left: time.Now(),
		Cause: "its Machine was released: " + problem.CauseOf(cause),
	}
	if m.Resources != nil {
		left.Volumes, left.Reservations = m.Resources.Volumes, m.Resources.Reservations
	}
	reason := problem.ReasonOf(cause)
	switch {
	case m.Location.Shared, reason == problem.WaitingForHolder,
		m.Resources != nil && m.Resources.MachineUID != string(m.UID):
		left.Doubt = "another copy of the Machine held the VM too"
	case m.Location.Migration == ownership.Departed, reason == problem.LocationUnknown,
		errors.Is(cause, ownership.ErrOtherHypervisor):
		left.Doubt = "the VM may be on a host that is not known"
	}
	return left
}
