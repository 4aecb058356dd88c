package clusterapi

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// machineOf returns a LibvirtMachine as the engine takes it. With no owners, that is enough to track or delete its VM.
func machineOf(m *v1alpha1.LibvirtMachine, o owners) engine.Machine {
	spec := DecodeSpec(m.Spec.VMSpec, MachineSpecPath)
	// The owners and the bootstrap Secret add to this copy.
	spec.Config = new(*spec.Config)
	converted := machine.ToEngine(v1alpha1.MachineKind, m, spec)
	converted.ClusterID = m.Labels[clusterv1.ClusterNameLabel]
	converted.Group = groupOf(m)
	converted.Family = familyOf(m)
	converted.Constraints.AvoidSiblings = IsControlPlane(m)
	converted.Provisioned = m.Spec.ProviderID != ""
	converted.ProviderUUID = v1beta1.DomainUUID(m.Spec.ProviderID)
	converted.ShutdownBegan = machine.ShutdownBegan(conditionsOf(m))
	converted.Host = m.Status.Host
	converted.Resources = m.Status.Resources
	converted.Warnings = m.Status.Warnings
	o.addTo(&converted)
	return converted
}

func (o owners) addTo(m *engine.Machine) {
	if o.machine != nil {
		m.Constraints.FailureDomain, m.Cluster.KubernetesVersion = o.machine.Spec.FailureDomain, o.machine.Spec.Version
	}
	if o.cluster != nil {
		m.ClusterUID = o.cluster.UID
		m.Cluster.EndpointHost = o.cluster.Spec.ControlPlaneEndpoint.Host
		m.Cluster.EndpointPort = o.cluster.Spec.ControlPlaneEndpoint.Port
	}
	if o.libvirtCluster != nil {
		m.Spec.HostSelector = Narrow(o.libvirtCluster.Spec.HostSelector, m.Spec.HostSelector)
		m.Cluster.LoadBalancers = o.libvirtCluster.Spec.LoadBalancer.Block
		m.Constraints.Host = endpoint.ReservationOf(o.libvirtCluster).Host
		// Some control plane providers pick any domain at random, and their Machine would wait there for ever.
		if m.Constraints.AvoidSiblings && isClosedToControlPlane(o.libvirtCluster, m.Constraints.FailureDomain) {
			m.Constraints.FailureDomain = ""
		}
	}
}

func isClosedToControlPlane(c *v1alpha1.LibvirtCluster, name string) bool {
	return slices.ContainsFunc(c.Status.FailureDomains, func(domain clusterv1.FailureDomain) bool {
		return domain.Name == name && !ptr.Deref(domain.ControlPlane, false)
	})
}

// groupOf names a control plane or a MachineSet. It goes by labels, which are there before any owner is.
func groupOf(m *v1alpha1.LibvirtMachine) types.UID {
	switch set := m.Labels[clusterv1.MachineSetNameLabel]; {
	case IsControlPlane(m):
		return machine.ControlPlaneGroup(m.Labels[clusterv1.ClusterNameLabel])
	case set != "":
		return types.UID("machine-set/" + set)
	default:
		return ""
	}
}

// familyOf is wider than groupOf, since a MachineDeployment's rollout makes a new MachineSet.
func familyOf(m *v1alpha1.LibvirtMachine) string {
	if deployment := m.Labels[clusterv1.MachineDeploymentNameLabel]; deployment != "" {
		return "MachineDeployment/" + deployment
	}
	return cmp.Or(string(groupOf(m)), v1alpha1.MachineKind+"/"+m.Name)
}
