// Package v1alpha1 holds the kinds of the Cluster API infrastructure provider.
//
// +kubebuilder:object:generate=true
// +groupName=infrastructure.cluster.x-k8s.io
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion is that of every kind here.
var GroupVersion = schema.GroupVersion{Group: "infrastructure.cluster.x-k8s.io", Version: "v1alpha1"}

// The kinds.
const (
	ClusterKind         = "LibvirtCluster"
	ClusterTemplateKind = "LibvirtClusterTemplate"
	MachineKind         = "LibvirtMachine"
	MachineTemplateKind = "LibvirtMachineTemplate"
)

// AddToScheme registers the kinds.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion,
		&LibvirtCluster{}, &LibvirtClusterList{}, &LibvirtClusterTemplate{}, &LibvirtClusterTemplateList{},
		&LibvirtMachine{}, &LibvirtMachineList{}, &LibvirtMachineTemplate{}, &LibvirtMachineTemplateList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}

// Initialization tells Cluster API that it can go on.
type Initialization struct {
	// Provisioned is set once the infrastructure has been created, and is never unset.
	Provisioned bool `json:"provisioned,omitempty"`
}
