package machineapi

import (
	"context"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// standbyPoll is how soon a Machine gets a VM of its own once its standby has failed.
const standbyPoll = time.Second

var errAwaitsStandby = problem.New(problem.WaitingForStandby, "a standby is being woken to take its place")

// Create creates the VM. Writing the providerID commits that: until then, every call resumes.
func (a *Actuator) Create(ctx context.Context, m *machinev1.Machine) error {
	s, err := a.newScope(m)
	if err != nil {
		return err
	}
	s.reportWarnings()
	status := engine.Status{State: engine.Waiting, Problem: errAwaitsStandby}
	if a.AwaitsStandby(ctx, m) {
		a.Queue.EnqueueAfter(client.ObjectKeyFromObject(m), standbyPoll)
	} else {
		status = a.Engine.Reconcile(ctx, s.engineMachine)
	}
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
