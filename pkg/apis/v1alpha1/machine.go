package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// LibvirtMachine is the VM of a Cluster API Machine.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=lvm,categories=cluster-api;libvirt
// +kubebuilder:metadata:labels="cluster.x-k8s.io/v1beta2=v1alpha1"
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.metadata.labels.cluster\.x-k8s\.io/cluster-name`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="VM",type=string,JSONPath=`.status.instanceState`
// +kubebuilder:printcolumn:name="Host",type=string,JSONPath=`.status.host.name`
// +kubebuilder:printcolumn:name="Address",type=string,JSONPath=`.status.addresses[?(@.type=="InternalIP")].address`
// +kubebuilder:printcolumn:name="Failure domain",type=string,JSONPath=`.status.failureDomain`,priority=1
// +kubebuilder:printcolumn:name="Provider ID",type=string,JSONPath=`.spec.providerID`,priority=1
// +kubebuilder:printcolumn:name="Paused",type=string,JSONPath=`.status.conditions[?(@.type=="Paused")].status`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type LibvirtMachine struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec LibvirtMachineSpec `json:"spec"`
	// +optional
	Status LibvirtMachineStatus `json:"status,omitzero"`
}

// LibvirtMachineList is a list of LibvirtMachines.
//
// +kubebuilder:object:root=true
type LibvirtMachineList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []LibvirtMachine `json:"items"`
}

// LibvirtMachineSpec describes a VM. An existing VM is never changed to match it.
// +kubebuilder:validation:XValidation:message="providerID cannot change: replace the Machine",rule=`!has(oldSelf.providerID) || self.?providerID.orValue("") == oldSelf.providerID`
type LibvirtMachineSpec struct {
	// ProviderID is set by the manager once the VM exists. From then on the VM is never created again.
	// +kubebuilder:validation:MaxLength=47
	// +kubebuilder:validation:Pattern=`^libvirt:///[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`
	ProviderID string `json:"providerID,omitempty"`

	VMSpec `json:",inline"`
}

// LibvirtMachineStatus is a VM as last seen. It is rebuilt from the host after a move or a restore.
type LibvirtMachineStatus struct {
	// Conditions holds Ready and Paused. Ready sums up MachineCreated, HostReachable, InstanceRunning and InstanceDeleted.
	// InstanceUpToDate is false when the VM is not what the spec asks for.
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// Remedies holds, by a condition's type, the end of its message that says what to do.
	Remedies map[string]string `json:"remedies,omitempty"`
	// +optional
	Initialization Initialization `json:"initialization,omitzero"`
	// Addresses are the guest's IP addresses and names.
	Addresses []corev1.NodeAddress `json:"addresses,omitempty"`
	// FailureDomain is the zone of the VM's host, or that host's name if it has no zone.
	FailureDomain string `json:"failureDomain,omitempty"`
	// InstanceState is the domain's state, such as Running or Shutoff.
	InstanceState string `json:"instanceState,omitempty"`

	// Host is the VM's host.
	Host *v1beta1.HostReference `json:"host,omitempty"`
	// Resources is what belongs to the VM on its host.
	Resources *v1beta1.Resources `json:"resources,omitempty"`
	// AddressClaims are the VM's IPAddressClaims. They are listed here before they are created.
	AddressClaims []string `json:"addressClaims,omitempty"`
	// Warnings lists the likely mistakes that were found as the VM was created.
	Warnings []string `json:"warnings,omitempty"`
	// SpecWarnings lists the likely mistakes in the spec.
	SpecWarnings []string `json:"specWarnings,omitempty"`
}

// LibvirtMachineTemplate describes the VMs of a control plane or a MachineDeployment.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=lvmt,categories=cluster-api;libvirt
// +kubebuilder:metadata:labels="cluster.x-k8s.io/v1beta2=v1alpha1"
// +kubebuilder:printcolumn:name="vCPUs",type=integer,JSONPath=`.spec.template.spec.domainVcpu`
// +kubebuilder:printcolumn:name="Memory",type=string,JSONPath=`.status.capacity.memory`
// +kubebuilder:printcolumn:name="Arch",type=string,JSONPath=`.status.nodeInfo.architecture`
// +kubebuilder:printcolumn:name="Pool",type=string,JSONPath=`.spec.template.spec.volume.poolName`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type LibvirtMachineTemplate struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec LibvirtMachineTemplateSpec `json:"spec"`
	// +optional
	Status LibvirtMachineTemplateStatus `json:"status,omitzero"`
}

// LibvirtMachineTemplateList is a list of LibvirtMachineTemplates.
//
// +kubebuilder:object:root=true
type LibvirtMachineTemplateList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []LibvirtMachineTemplate `json:"items"`
}

// LibvirtMachineTemplateSpec holds the template.
type LibvirtMachineTemplateSpec struct {
	Template LibvirtMachineTemplateResource `json:"template"`
}

// LibvirtMachineTemplateResource is what each LibvirtMachine starts with.
type LibvirtMachineTemplateResource struct {
	// +optional
	ObjectMeta clusterv1.ObjectMeta `json:"metadata,omitzero"`
	// Spec cannot be changed. To roll out another, create a new template, and name that in its place.
	Spec VMSpec `json:"spec"`
}

// LibvirtMachineTemplateStatus lets the cluster autoscaler scale up from zero.
type LibvirtMachineTemplateStatus struct {
	// Capacity is what a Node will have.
	Capacity corev1.ResourceList `json:"capacity,omitempty"`
	// +optional
	NodeInfo NodeInfo `json:"nodeInfo,omitzero"`
	// Conditions holds ImagePrefetched, if the template asks for a prefetch.
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// NodeInfo is what a Node will report.
type NodeInfo struct {
	// Architecture is left out while the hosts that match have several, or none is known.
	Architecture    string `json:"architecture,omitempty"`
	OperatingSystem string `json:"operatingSystem,omitempty"`
}
