package machineapi

import (
	"context"
	"errors"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/phase"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Create creates the VM. Writing the providerID commits that: until then, every call resumes.
func (a *Actuator) Create(ctx context.Context, m *machinev1.Machine) error {
	s, err := a.newScope(m)
	if err != nil {
		return err
	}
	s.reportWarnings()
	status := a.engine.Reconcile(ctx, s.plain)
	if status.State != engine.Provisioned {
		err := s.reportNotDone(ctx, status, v1beta1.MachineCreated, "FailedCreate")
		if _, reported := errors.AsType[*maomachine.RequeueAfterError](err); reported && problem.ReasonOf(status.Problem) == problem.InvalidSpec {
			return maomachine.InvalidMachineConfiguration("%v", status.Problem)
		}
		return err
	}
	metrics.StartSeconds.Observe(time.Since(m.CreationTimestamp.Time).Seconds())
	a.notes.update(m.UID, func(n *note) { n.awaitsAddress = true })
	s.describe(status, a.timeFirstAddress(m, status))
	s.inform("Created", "Created Machine %s", m.Name)
	s.setTrue(machinev1.InstanceExistsCondition)
	stored := phase.Advance(s.want, machinev1.PhaseProvisioning, machinev1.PhaseProvisioned)
	if err = s.flush(ctx, true); err == nil {
		stored()
	}
	return err
}

// timeFirstAddress reports whether a guest that this process has created has just got its first address.
func (a *Actuator) timeFirstAddress(m *machinev1.Machine, status engine.Status) bool {
	isFirst := len(status.VM.IPs) > 0 && a.notes.update(m.UID, func(n *note) { n.awaitsAddress = false }).awaitsAddress
	if isFirst {
		metrics.AddressSeconds.Observe(time.Since(m.CreationTimestamp.Time).Seconds())
	}
	return isFirst
}
