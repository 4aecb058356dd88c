package drain

import (
	"cmp"
	"context"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachineset "github.com/openshift/machine-api-operator/pkg/controller/machineset"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (p hostPlan) machineAPI(ctx context.Context) ([]Step, error) {
	machines, sets := &machinev1.MachineList{}, &machinev1.MachineSetList{}
	if err := p.list(ctx, machines); err != nil {
		return nil, err
	}
	if err := p.list(ctx, sets); err != nil {
		return nil, err
	}
	var steps []Step
	for i := range machines.Items {
		m := &machines.Items[i]
		if !p.server.Is(m.Namespace, machine.HostOf(m)) || !v1beta1.IsOurs(m) {
			continue
		}
		set := setOf(m, sets.Items)
		step, err := p.stepFor(ctx, m, set, machines.Items)
		if err != nil {
			return nil, err
		}
		step.Subject = SubjectOf(m)
		steps = append(steps, step)
	}
	return steps, nil
}

// SubjectOf describes a Machine of the Machine API.
func SubjectOf(m *machinev1.Machine) Subject {
	subject := newSubject(m, ptr.Deref(m.Spec.ProviderID, ""), machine.HostOf(m))
	subject.DataDisks = replacement.DataDisksOf(m).Volumes(m.Name)
	if m.Status.NodeRef != nil {
		subject.Node = m.Status.NodeRef.Name
	}
	return subject
}

// setOf returns the MachineSet that would replace a Machine, or nil.
func setOf(m *machinev1.Machine, sets []machinev1.MachineSet) *machinev1.MachineSet {
	for i := range sets {
		set := &sets[i]
		belongs := machineset.Belongs(set)(m) || standby.SetOf(m) == set.Name
		if set.Namespace == m.Namespace && belongs && machineset.IsOurs(set) {
			return set
		}
	}
	return nil
}

func (p hostPlan) stepFor(
	ctx context.Context, m *machinev1.Machine, set *machinev1.MachineSet, all []machinev1.Machine,
) (Step, error) {
	paused := replacement.WhyMachineIsPaused(m)
	switch {
	case set == nil:
	case maintenance.IsStandby(m):
		paused = cmp.Or(paused, replacement.WhyWholeSetIsPaused(set))
	default:
		paused = cmp.Or(paused, replacement.WhySetIsPaused(set))
	}
	switch {
	case m.DeletionTimestamp != nil && !p.host.Spec.Retired:
		wait := replacement.DeletionWait(m, machineset.DrainHold(ctx, p.Server, m))
		return Step{Action: "being deleted", Waits: wait.Message}, nil
	case p.host.Spec.Retired && paused != "":
		return left(paused), nil
	case p.host.Spec.Retired:
		return p.retireIfDead(ctx, m, set, all)
	case paused != "":
		return leftAlone(m, paused), nil
	case maintenance.IsStandby(m):
		return Step{Action: "deleted, because it is a standby"}, nil
	case p.shutsDown():
		return shutdown(machineapi.ViewOf(m)), nil
	}
	candidate := p.hosts.CandidateOf(set, m)
	choice := maintenance.Choose(candidate)
	switch {
	case choice.Migrates():
		return migration(machineapi.ViewOf(m), choice, hostsOf(controlPlaneOf(m, all))), nil
	case choice.Method == "":
		return left(choice.Why).afterWithdrawal(candidate, m), nil
	}
	step := Step{
		Action: choice.Because("replaced by MachineSet " + set.Name), Method: choice.Method, successor: p.successorIn(set, m),
	}
	c := conditions.Get(set, replacement.UpToDateCondition)
	// These reasons are from before the set's controller has seen that this Machine may be replaced.
	stale := []replacement.Reason{replacement.NotEnabled, replacement.Blocked, replacement.Paused}
	if c != nil && c.Status == corev1.ConditionFalse && !slices.Contains(stale, replacement.Reason(c.Reason)) {
		step.Waits, step.Blocked = c.Message, replacement.Reason(c.Reason).IsStalled()
	}
	return step.afterWithdrawal(candidate, m), nil
}

func (p hostPlan) retireIfDead(
	ctx context.Context, m *machinev1.Machine, set *machinev1.MachineSet, all []machinev1.Machine,
) (Step, error) {
	if m.DeletionTimestamp == nil && !v1beta1.IsMade(m) && machine.HostOf(m).Name == "" {
		// Whatever created it would create the next one on the same host.
		return left("it waits for this host, whose uri it has: correct any template, and delete the Machine"), nil
	}
	if m.DeletionTimestamp == nil && machineapi.IsControlPlane(m) && !p.keepsQuorum(controlPlaneOf(m, all)) {
		return left(noQuorum), nil
	}
	step := p.retireMachine(m, set)
	if m.Status.NodeRef == nil {
		return step, nil
	}
	node, err := kube.Find[corev1.Node](ctx, p.Cache, "", m.Status.NodeRef.Name)
	if node != nil && maomachineset.IsNodeReady(node) {
		step.Waits, step.run = nodeIsReady, nil
	}
	return step, err
}

// controlPlaneOf returns the members of the control plane that a Machine is in.
func controlPlaneOf(m *machinev1.Machine, all []machinev1.Machine) []voter {
	if !machineapi.IsControlPlane(m) {
		return nil
	}
	var members []voter
	for i := range all {
		other := &all[i]
		sameCluster := other.Namespace == m.Namespace &&
			other.Labels[machinev1.MachineClusterIDLabel] == m.Labels[machinev1.MachineClusterIDLabel]
		if sameCluster && machineapi.IsControlPlane(other) && v1beta1.IsMade(other) {
			members = append(members, voter{other.Namespace, machine.HostOf(other), other.DeletionTimestamp != nil})
		}
	}
	return members
}
