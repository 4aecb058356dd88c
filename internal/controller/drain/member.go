package drain

import (
	"cmp"
	"context"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const controlPlaneGroup = "controlplane.cluster.x-k8s.io"

// member is a Cluster API Machine with its LibvirtMachine. vm is nil if it has none yet, or another provider's.
type member struct {
	*clusterv1.Machine
	vm *v1alpha1.LibvirtMachine
}

// pair returns each Machine with its LibvirtMachine, and the LibvirtMachines that no Machine names.
func pair(
	machines []clusterv1.Machine, vms []v1alpha1.LibvirtMachine,
) ([]member, map[client.ObjectKey]*v1alpha1.LibvirtMachine) {
	unpaired := map[client.ObjectKey]*v1alpha1.LibvirtMachine{}
	for i := range vms {
		unpaired[client.ObjectKeyFromObject(&vms[i])] = &vms[i]
	}
	members := make([]member, len(machines))
	for i := range machines {
		members[i].Machine = &machines[i]
		ref := machines[i].Spec.InfrastructureRef
		if ref.Kind == v1alpha1.MachineKind {
			key := client.ObjectKey{Namespace: machines[i].Namespace, Name: ref.Name}
			members[i].vm = unpaired[key]
			delete(unpaired, key)
		}
	}
	return members, unpaired
}

// readCluster returns the members of the cluster that one is in.
func readCluster(ctx context.Context, from client.Reader, of member) ([]member, error) {
	machines := &clusterv1.MachineList{}
	inCluster := client.MatchingLabels{clusterv1.ClusterNameLabel: of.Spec.ClusterName}
	if err := from.List(ctx, machines, client.InNamespace(of.Namespace), inCluster); err != nil {
		return nil, err
	}
	vms, err := clusterapi.MachinesOf(ctx, from, of.Namespace, of.Spec.ClusterName)
	members, _ := pair(machines.Items, vms)
	return members, err
}

func (m member) host() ownership.Host {
	if m.vm == nil {
		return ownership.Host{}
	}
	return machine.HostOfLibvirtMachine(m.vm)
}

func (m member) view() machine.View { return clusterapi.ViewOf(m.vm, m.Machine) }

func (m member) isDeleting() bool { return m.DeletionTimestamp != nil }

// isControlPlane goes by the label on either object, and by the Machine's owner.
func (m member) isControlPlane() bool {
	owner := metav1.GetControllerOfNoCopy(m)
	return metav1.HasLabel(m.ObjectMeta, clusterv1.MachineControlPlaneLabel) ||
		(m.vm != nil && clusterapi.IsControlPlane(m.vm)) ||
		(owner != nil && strings.HasPrefix(owner.APIVersion, controlPlaneGroup+"/"))
}

// isSiblingOf reports whether two Machines are in one control plane or one MachineDeployment.
func (m member) isSiblingOf(other member) bool {
	if m.Namespace != other.Namespace || m.Spec.ClusterName != other.Spec.ClusterName {
		return false
	}
	if other.isControlPlane() {
		return m.isControlPlane()
	}
	deployment := other.Labels[clusterv1.MachineDeploymentNameLabel]
	return deployment != "" && m.Labels[clusterv1.MachineDeploymentNameLabel] == deployment
}

func (m member) isAvailable() bool {
	return !m.isDeleting() && !m.isDown() && !m.isInMaintenance() &&
		meta.IsStatusConditionTrue(m.Status.Conditions, clusterv1.MachineAvailableCondition)
}

func (m member) isInMaintenance() bool {
	return m.vm != nil && maintenance.StateOf(m.vm).IsDisruptive()
}

// isDown reports whether a Machine is known to serve nothing. Available=False does not show that, since a host or a
// workload cluster that does not answer leads to it too.
func (m member) isDown() bool {
	if m.vm == nil {
		return false
	}
	neverRan := m.vm.Spec.ProviderID == "" && !m.Status.NodeRef.IsDefined()
	return neverRan || meta.IsStatusConditionFalse(m.vm.Status.Conditions, string(v1beta1.InstanceRunning))
}

func (m member) isOutdated() bool {
	return meta.IsStatusConditionFalse(m.Status.Conditions, clusterv1.MachineUpToDateCondition)
}

func (m member) deletionWait() string {
	deleting := cmp.Or(meta.FindStatusCondition(m.Status.Conditions, clusterv1.MachineDeletingCondition),
		&metav1.Condition{})
	return strings.Join(strings.Fields(deleting.Message), " ")
}

// protectedDisks returns the data disks that neither the Machine nor what it belongs to calls disposable.
func (m member) protectedDisks(o owners) replacement.DataDisks {
	protected := clusterapi.DataDisksOf(m.vm).Protected(m.vm, m)
	if o.group != nil {
		protected = protected.Protected(o.group)
	}
	return protected
}
