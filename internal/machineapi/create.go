package machineapi

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// Create creates the VM. Writing the providerID commits that: until then, every call resumes.
func (a *Actuator) Create(ctx context.Context, m *machinev1.Machine) error {
	s, err := a.newScope(m)
	if err != nil {
		return err
	}
	s.reportWarnings()
	status := a.Engine.Reconcile(ctx, s.engineMachine)
	if status.State == engine.Provisioned {
		a.timings.Started(m)
		s.describe(status)
		s.Inform("Created", "Created Machine %s", m.Name)
		return s.flush(ctx, true)
	}

	s.NotCreated(status)
	if status.State == engine.Waiting {
		s.repeatCreated()
	}
	if err := s.flush(ctx, true); err != nil {
		return err
	}
	if problem.ReasonOf(status.Problem) == problem.InvalidSpec {
		return maomachine.InvalidMachineConfiguration("%v", status.Problem)
	}
	return nil
}
