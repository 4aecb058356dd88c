package clusterapi

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func keyOf(obj metav1.Object) engine.Key {
	return engine.Key{Kind: v1alpha1.MachineKind, Namespace: obj.GetNamespace(), Name: obj.GetName()}
}

func objectKey(key engine.Key) client.ObjectKey {
	return client.ObjectKey{Namespace: key.Namespace, Name: key.Name}
}

// machineOf returns a LibvirtMachine as the engine takes it. With no owners, that is enough to track or delete its VM.
func machineOf(m *v1alpha1.LibvirtMachine, o owners) engine.Machine {
	decoded := DecodeSpec(m.Spec.VMSpec, MachineSpecPath)
	location, _ := ownership.LocationOf(m)
	plain := engine.Machine{
		Key: keyOf(m), UID: m.UID, Generation: m.Generation, ClusterID: m.Labels[clusterv1.ClusterNameLabel], Group: groupOf(m),
		Constraints: fleet.Constraints{AvoidSiblings: IsControlPlane(m)},
		Spec:        new(*decoded.Config), Provisioned: m.Spec.ProviderID != "", ProviderUUID: v1beta1.DomainUUID(m.Spec.ProviderID),
		HostLabel: m.Labels[v1beta1.HostLabel], StaticIPs: staticIPsOf(m), Deleting: m.DeletionTimestamp != nil,
		Release: m.Annotations[v1beta1.ReleaseAnnotation] == "true", SameHost: m.Annotations[v1beta1.SameHostAnnotation] == "true",
		Stopped: m.Annotations[engine.StoppedAnnotation] == "true", Decisions: ownership.DecisionsOf(m),
		Record: engine.Record{Location: location, Host: m.Status.Host, Resources: m.Status.Resources, Warnings: m.Status.Warnings},
	}
	if errs := slices.Concat(v1beta1.ValidateName(m.Name, plain.Spec), decoded.Errors); len(errs) > 0 {
		plain.SpecError = problem.New(problem.InvalidSpec, "%w", errs.ToAggregate())
	}
	if adopt, given := m.Annotations[v1beta1.AdoptAnnotation]; given {
		plain.Adopt = &adopt
	}
	if deleted := meta.FindStatusCondition(m.Status.Conditions, instanceDeleted); deleted != nil && deleted.Reason == string(problem.ShuttingDown) {
		plain.ShutdownBegan = deleted.LastTransitionTime.Time
	}
	o.addTo(&plain)
	return plain
}

func (o owners) addTo(m *engine.Machine) {
	if o.machine != nil {
		m.Constraints.FailureDomain, m.Cluster.KubernetesVersion = o.machine.Spec.FailureDomain, o.machine.Spec.Version
	}
	if o.cluster != nil {
		m.ClusterUID = o.cluster.UID
		m.Cluster.EndpointHost, m.Cluster.EndpointPort = o.cluster.Spec.ControlPlaneEndpoint.Host, o.cluster.Spec.ControlPlaneEndpoint.Port
	}
	if o.libvirtCluster != nil {
		m.Spec.HostSelector = Narrow(o.libvirtCluster.Spec.HostSelector, m.Spec.HostSelector)
		m.Constraints.Host = endpoint.ReservationOf(o.libvirtCluster).Host
	}
}

// groupOf names a control plane or a MachineSet. It goes by labels, which are there before any owner is.
func groupOf(m *v1alpha1.LibvirtMachine) types.UID {
	switch set := m.Labels[clusterv1.MachineSetNameLabel]; {
	case IsControlPlane(m):
		return types.UID("control-plane/" + m.Labels[clusterv1.ClusterNameLabel])
	case set != "":
		return types.UID("machine-set/" + set)
	default:
		return ""
	}
}
