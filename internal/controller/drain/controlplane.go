package drain

import (
	"context"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

const (
	// deleteValue tells our delete-machine annotation from a user's.
	deleteValue = "libvirt-drain"
	// outdatedPrefix goes before the name of the template that a LibvirtMachine says it was cloned from.
	outdatedPrefix = deleteValue + "/"
)

// replaceInControlPlane has a KubeadmControlPlane replace one Machine, with its own checks of etcd and its own budget.
// The Machine is made to look as if it came from another template, so the control plane rolls out that one alone.
func (p clusterPlan) replaceInControlPlane(m member, owner *unstructured.Unstructured) Step {
	return p.stepOf(m, owner, "replaced by "+title(owner), nextControlPlaneMove)
}

func (m member) clonedFrom() string {
	if m.vm == nil {
		return ""
	}
	return m.vm.Annotations[clusterv1.TemplateClonedFromNameAnnotation]
}

func (m member) looksOutdated() bool { return strings.HasPrefix(m.clonedFrom(), outdatedPrefix) }

func nextControlPlaneMove(g group, m member) move {
	waits := g.waitsFor(m)
	switch {
	case m.looksOutdated() && !metav1.HasAnnotation(m.ObjectMeta, clusterv1.DeleteMachineAnnotation):
		// This also wakes the control plane's controller, which does not watch LibvirtMachines.
		return move{write: func(ctx context.Context, c client.Client) error { return m.deleteFirst(ctx, c, deleteValue) }}
	case m.looksOutdated():
		return move{waits: waits}
	case g.count(member.looksOutdated) > 0 || len(g.members) != replicasOf(g.owner):
		return move{waits: "it waits for the control plane to finish another change"}
	case waits != "":
		return move{waits: waits}
	default:
		return move{write: m.makeOutdated, begins: true}
	}
}

func (m member) makeOutdated(ctx context.Context, c client.Client) error {
	_, err := edit(ctx, c, m.vm, func(vm *v1alpha1.LibvirtMachine) {
		vm.Annotations[clusterv1.TemplateClonedFromNameAnnotation] = outdatedPrefix + m.clonedFrom()
	})
	return err
}

// deleteFirst has a Machine go first when its set or control plane has one too many.
func (m member) deleteFirst(ctx context.Context, c client.Client, value string) error {
	_, err := edit(ctx, c, m.Machine, func(m *clusterv1.Machine) {
		if !metav1.HasAnnotation(m.ObjectMeta, clusterv1.DeleteMachineAnnotation) {
			metav1.SetMetaDataAnnotation(&m.ObjectMeta, clusterv1.DeleteMachineAnnotation, value)
		}
	})
	return err
}
