package drain

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// shutsDown reports whether the server's guests are to be shut down, which comes before a drain.
func (p hostPlan) shutsDown() bool { return p.hosts.ShutDown.Include(p.host) }

// evacuation returns the write that asks the engine for a method, or with "" takes the request back. It is nil if
// there is nothing to write.
func evacuation(object client.Object, method maintenance.Method) func(context.Context, client.Client) error {
	request := maintenance.RequestOf(object)
	// The Machine's host is changing, and the engine is about to remove the request.
	location, _ := ownership.LocationOf(object)
	if request.Evacuate == method || (method != "" && location.Move.HoldsGuest()) {
		return nil
	}
	request.Evacuate = method
	return func(ctx context.Context, c client.Client) error {
		_, err := edit(ctx, c, object, func(object client.Object) { request.SetOn(object) })
		return err
	}
}

// leftAlone is for a Machine that nothing may be done to any more. A guest that has been shut down stays so.
func leftAlone(object client.Object, why string) Step {
	step := left(why)
	if maintenance.RequestOf(object).Evacuate != maintenance.ShutDown {
		step.run = evacuation(object, "")
	}
	return step
}

// afterWithdrawal returns a step that first takes back the drain's request, if the Machine is no longer to be migrated.
func (s Step) afterWithdrawal(c maintenance.Candidate, object client.Object) Step {
	if c.OnlyReplace && c.Request.Evacuate != "" {
		s.run = evacuation(object, "")
	}
	return s
}

// migration returns the step of a Machine that keeps its VM. plane names the hosts of its control plane's members.
func migration(m machine.View, choice maintenance.Choice, plane []string) Step {
	step := Step{Action: choice.Describe(), Method: choice.Method, run: evacuation(m.Object, choice.Method)}
	if step.run == nil {
		settled := m.Condition(machine.InstanceSettled)
		reason := problem.Reason(settled.Reason)
		step.Waits, step.Blocked = settled.Message, reason == problem.NoHostFits || reason == problem.Shared
		step.Blocked = step.Blocked || maintenance.StateOf(m.Object).NeedsUser
	}
	if maintenance.RequestOf(m.Object).Evacuate == "" {
		step.successor = &successor{hosts: choice.Hosts, spec: m.Spec, plane: plane}
	}
	return step
}

// shutdown returns the step of a Machine whose guest is to be off.
func shutdown(m machine.View) Step {
	if !m.Provisioned {
		return Step{Action: "shut down", Waits: "it is still being created"}
	}
	state := maintenance.StateOf(m.Object)
	isOff := m.Condition(machine.InstanceRunning).Status != metav1.ConditionTrue
	step := Step{
		Action: "shut down", Method: maintenance.ShutDown, run: evacuation(m.Object, maintenance.ShutDown),
		Waits: m.Condition(machine.InstanceSettled).Message, Blocked: state.NeedsUser,
	}
	step.isDone = m.Phase == machinev1.PhaseFailed || (step.run == nil && state.Phase == maintenance.Off && isOff)
	return step
}

// checkShutDown returns the condition of a host whose Machines all say that their guests are off.
func checkShutDown(ctx context.Context, host *v1beta1.LibvirtHost, c contact) (metav1.Condition, error) {
	done := metav1.Condition{Status: metav1.ConditionTrue, Reason: ShutDown, Message: "its guests are off"}
	last := meta.FindStatusCondition(host.Status.Conditions, fleet.DrainedCondition)
	switch {
	case c.session == nil && last != nil && last.Reason == ShutDown:
		// It has been switched off for its maintenance.
		return done, nil
	case c.session == nil:
		return draining("it does not answer, so guests may still run on it"), nil
	}
	domains, err := c.session.Cache.AllDomains(ctx)
	if running := runningVMs(domains); len(running) > 0 {
		return draining("it still runs VMs (" + problem.JoinFew(running, ", ") + ")"), err
	}
	return done, err
}

// withdrawEvacuation takes a request back once the Machine's host no longer has the field that it was made for.
func (p hostPlan) withdrawEvacuation(
	ctx context.Context, c client.Client, m client.Object, host func() ownership.Host,
) error {
	asked, servers := maintenance.RequestOf(m).Evacuate, p.hosts.Draining
	if asked == maintenance.ShutDown {
		servers = p.hosts.ShutDown
	}
	if asked == "" || servers.Have(m.GetNamespace(), host()) {
		return nil
	}
	return evacuation(m, "")(ctx, c)
}
