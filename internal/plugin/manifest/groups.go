package manifest

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// Group is a MachineDeployment, a MachineSet of Cluster API or a control plane.
type Group struct {
	Name string
	// Label is the one that has its name on its LibvirtMachines.
	Label string

	template, cluster string
	replicas          int
	// shape and endpointHost only have a meaning for a control plane.
	shape        clusterapi.Shape
	endpointHost string
}

type groupKey struct{ kind, namespace, name string }

// clusterRefs holds what a Cluster refers to.
type clusterRefs struct {
	infrastructure string
	controlPlane   clusterv1.ContractVersionedObjectReference
	endpointHost   string
}

// ControlPlane is what the files say of a LibvirtCluster's control plane.
type ControlPlane struct {
	Ref   clusterv1.ContractVersionedObjectReference
	Shape clusterapi.Shape
	// EndpointHost is set if the Cluster or the control plane names one.
	EndpointHost string
}

// ControlPlaneOf takes a control plane that is not in the files for one on libvirt.
func (m *Manifest) ControlPlaneOf(libvirtCluster Item) ControlPlane {
	for key, refs := range m.clusters {
		if key.Namespace != libvirtCluster.Namespace || refs.infrastructure != libvirtCluster.Name() {
			continue
		}
		group := m.groups[groupKey{refs.controlPlane.Kind, key.Namespace, refs.controlPlane.Name}]
		host := cmp.Or(refs.endpointHost, group.endpointHost)
		return ControlPlane{Ref: refs.controlPlane, Shape: group.shape, EndpointHost: host}
	}
	return ControlPlane{Shape: clusterapi.OnLibvirt}
}

// addOwner notes how one of Cluster API's own objects uses ours. It leaves the object's mistakes to the API server.
func (m *Manifest) addOwner(obj *unstructured.Unstructured) {
	text := func(path ...string) string {
		value, _, _ := unstructured.NestedString(obj.Object, path...)
		return value
	}
	if obj.GetKind() == clusterv1.ClusterKind {
		m.clusters[client.ObjectKeyFromObject(obj)] = clusterRefs{
			infrastructure: text("spec", "infrastructureRef", "name"),
			controlPlane: clusterv1.ContractVersionedObjectReference{
				Kind: text("spec", "controlPlaneRef", "kind"), Name: text("spec", "controlPlaneRef", "name"),
			},
			endpointHost: text("spec", "controlPlaneEndpoint", "host"),
		}
		return
	}
	replicas, given, _ := unstructured.NestedInt64(obj.Object, "spec", "replicas")
	if !given {
		replicas = 1
	}
	group := Group{
		Name: obj.GetName(), Label: clusterv1.MachineControlPlaneNameLabel, template: clusterapi.TemplateNameIn(obj),
		cluster: text("spec", "clusterName"), replicas: int(min(max(replicas, 0), MaxReplicas)),
		shape: clusterapi.ShapeOf(obj), endpointHost: clusterapi.EndpointIn(obj).Host,
	}
	switch obj.GetKind() {
	case "MachineDeployment":
		group.Label = clusterv1.MachineDeploymentNameLabel
	case "MachineSet":
		group.Label = clusterv1.MachineSetNameLabel
	}
	m.groups[groupKey{obj.GetKind(), obj.GetNamespace(), obj.GetName()}] = group
}

// linkClusterAPI gives the templates their replicas, and what their LibvirtCluster decides.
func (m *Manifest) linkClusterAPI() {
	for i := range m.Items {
		it := &m.Items[i]
		if it.Spec == nil || !slices.Contains(clusterAPIKinds, it.Kind()) {
			continue
		}
		if it.Kind() == v1alpha1.MachineTemplateKind {
			m.addGroups(it)
		}
		cluster := m.libvirtClusterOf(*it)
		if cluster != nil {
			it.Spec, it.OnOneHost = new(*it.Spec), clusterapi.EndpointNetwork(cluster.Spec) != ""
			it.Spec.HostSelector = clusterapi.Narrow(cluster.Spec.HostSelector, it.Spec.HostSelector)
		}
	}
}

// addGroups leaves a template that no group names with its one replica.
func (m *Manifest) addGroups(template *Item) {
	replicas := 0
	for key, group := range m.groups {
		if key.namespace == template.Namespace && group.template == template.Name() {
			template.Groups = append(template.Groups, group)
			replicas += group.replicas
		}
	}
	if len(template.Groups) > 0 {
		template.Replicas = replicas
	}
}

// libvirtClusterOf returns the one that an item's groups lead to, or else the only one of its namespace, or nil.
func (m *Manifest) libvirtClusterOf(it Item) *v1alpha1.LibvirtCluster {
	named := sets.New[string]()
	for key, refs := range m.clusters {
		isMember := func(group Group) bool {
			return group.cluster == key.Name || (group.cluster == "" && group.Name == refs.controlPlane.Name)
		}
		if key.Namespace == it.Namespace && refs.infrastructure != "" && slices.ContainsFunc(it.Groups, isMember) {
			named.Insert(refs.infrastructure)
		}
	}
	candidates := slices.DeleteFunc(slices.Clone(m.Items), func(other Item) bool {
		return other.Cluster == nil || other.Namespace != it.Namespace || (named.Len() > 0 && !named.Has(other.Name()))
	})
	if len(candidates) != 1 {
		return nil
	}
	return candidates[0].Cluster
}
