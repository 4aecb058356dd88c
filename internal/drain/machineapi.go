package drain

import (
	"cmp"
	"context"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/rollout"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (p hostPlan) machineAPI(ctx context.Context) (steps []Step, _ error) {
	machines, sets := &machinev1.MachineList{}, &machinev1.MachineSetList{}
	if err := cmp.Or(p.list(ctx, machines), p.list(ctx, sets)); err != nil {
		return nil, err
	}
	for i := range machines.Items {
		if m := &machines.Items[i]; rollout.IsOn(m, p.host) && v1beta1.IsOurs(m) {
			steps = append(steps, p.stepFor(m, machines.Items, sets.Items))
		}
	}
	return steps, nil
}

func (p hostPlan) stepFor(m *machinev1.Machine, all []machinev1.Machine, sets []machinev1.MachineSet) Step {
	i := slices.IndexFunc(sets, func(set machinev1.MachineSet) bool { return rollout.Belongs(&set)(m) && rollout.IsOurs(&set) })
	switch {
	case p.host.Spec.Retired && rollout.HostOf(m).Name == "":
		// Its MachineSet would create the next one on the same host.
		return left(m.Name, "it names the host by its uri: correct any template, delete the Machine, and annotate it with "+v1beta1.ReleaseAnnotation+"=true")
	case p.host.Spec.Retired && isControlPlane(m) && m.DeletionTimestamp == nil && !p.keepsQuorum(controlPlaneHosts(all)):
		return left(m.Name, noQuorum)
	case p.host.Spec.Retired:
		return p.retireMachine(m, i >= 0)
	case m.DeletionTimestamp != nil:
		return Step{Machine: m.Name, Action: "being deleted", Waits: replacement.DeletionWait(m).Message}
	case i < 0:
		return left(m.Name, "no MachineSet would replace it: delete it, or migrate its VM")
	}
	set := &sets[i]
	if why := rollout.WhyNoHost(set, p.hosts); why != "" {
		return left(m.Name, why)
	}
	step := Step{Machine: m.Name, Action: "replaced by MachineSet " + set.Name}
	if c := conditions.Get(set, replacement.UpToDateCondition); c != nil && c.Status == corev1.ConditionFalse && c.Reason != string(replacement.NotEnabled) {
		step.Waits, step.Blocked = c.Message, replacement.Reason(c.Reason).IsStalled()
	}
	return step
}

func isControlPlane(m *machinev1.Machine) bool {
	return m.Labels["machine.openshift.io/cluster-api-machine-role"] == "master"
}

func controlPlaneHosts(all []machinev1.Machine) (names []string) {
	for i := range all {
		if m := &all[i]; isControlPlane(m) && v1beta1.IsMade(m) {
			names = append(names, rollout.HostOf(m).Name)
		}
	}
	return names
}
