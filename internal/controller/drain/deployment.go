package drain

import (
	"cmp"
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// detachedAnnotation is on a Machine that has been taken out of its MachineSet, so that the set creates another first.
// It holds the value of the label that was removed for that.
const detachedAnnotation = v1beta1.Group + "/detached"

// budgets are a MachineDeployment's, in numbers of Machines.
type budgets struct {
	replicas, maxSurge, maxUnavailable int
	// rollsOut is whether Cluster API replaces outdated Machines by itself.
	rollsOut bool
}

func budgetsOf(owner *unstructured.Unstructured) (budgets, error) {
	deployment := &clusterv1.MachineDeployment{}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(owner.Object, deployment); err != nil {
		return budgets{}, err
	}
	b, strategy := budgets{replicas: replicasOf(owner)}, deployment.Spec.Rollout.Strategy
	if strategy.Type == clusterv1.OnDeleteMachineDeploymentStrategyType {
		b.maxUnavailable = 1
		return b, nil
	}
	// A value that is missing or invalid gives 0, which is the safest.
	b.maxUnavailable, _ = intstr.GetScaledValueFromIntOrPercent(strategy.RollingUpdate.MaxUnavailable, b.replicas, false)
	b.maxSurge, _ = intstr.GetScaledValueFromIntOrPercent(strategy.RollingUpdate.MaxSurge, b.replicas, true)
	b.maxSurge, b.rollsOut = max(b.maxSurge, 1), true
	return b, nil
}

// replaceInDeployment replaces one Machine of a MachineDeployment. If that may run short, the Machine is deleted first.
// Otherwise it is detached from its MachineSet, and deleted once the set's new Machine is available.
func (p clusterPlan) replaceInDeployment(m member, owner *unstructured.Unstructured) (Step, error) {
	b, err := budgetsOf(owner)
	if err != nil {
		return Step{}, err
	}
	action := "replaced by " + title(owner) + ", which creates the new Machine first"
	if b.maxUnavailable > 0 {
		action = "deleted, as far as maxUnavailable allows, and replaced by " + title(owner)
	}
	return p.stepOf(m, owner, action, b.nextMove), nil
}

func (m member) isDetached() bool { return m.Annotations[detachedAnnotation] != "" }

func (b budgets) nextMove(g group, m member) move {
	waiting := move{waits: cmp.Or(g.waitsFor(m), "it waits for a new Machine")}
	othersAvailable := g.count(func(other member) bool { return other.UID != m.UID && other.isAvailable() })
	canSpare := othersAvailable >= b.replicas-b.maxUnavailable
	coming := b.coming(g)
	deletion := func(ctx context.Context, c client.Client) error { return remove(ctx, c, m.Machine) }
	rolling := slices.ContainsFunc(g.members, func(other member) bool { return other.isOutdated() && !other.isDetached() })
	switch {
	case m.isDetached() && (canSpare || coming == 0):
		return move{write: deletion}
	case m.isDetached():
		return waiting
	case b.rollsOut && rolling:
		// That rollout spends the same budget.
		return move{waits: "it waits for a rollout of Cluster API's to end"}
	case b.maxUnavailable > 0 && (canSpare || (m.isDown() && coming < b.maxUnavailable)):
		return move{write: deletion, begins: true}
	case b.maxUnavailable > 0:
		return waiting
	case g.count(member.isDetached) >= b.maxSurge || len(g.members) >= b.replicas+b.maxSurge:
		return waiting
	case m.Labels[clusterv1.MachineDeploymentUniqueLabel] == "" || clusterapi.OwnerName(m.vm, "MachineSet") != "":
		// The set would delete a LibvirtMachine that it still owns, as soon as it no longer sees the Machine.
		return move{waits: "it waits for Cluster API to finish creating it"}
	default:
		return move{write: m.detach, begins: true}
	}
}

// coming counts the Machines that are missing, and those that stay but are not known to be available.
func (b budgets) coming(g group) int {
	present := g.count(func(m member) bool { return !m.isDeleting() && !m.isDetached() })
	return max(b.replicas-present, 0) + g.count(func(m member) bool { return g.stays(m) && !m.isAvailable() })
}

// detach removes the label by which the Machine's set selects it. The set stays its owner, so no other adopts it.
func (m member) detach(ctx context.Context, c client.Client) error {
	_, err := edit(ctx, c, m.Machine, func(m *clusterv1.Machine) {
		metav1.SetMetaDataAnnotation(&m.ObjectMeta, detachedAnnotation, m.Labels[clusterv1.MachineDeploymentUniqueLabel])
		delete(m.Labels, clusterv1.MachineDeploymentUniqueLabel)
	})
	return err
}
