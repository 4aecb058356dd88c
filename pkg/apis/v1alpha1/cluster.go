package v1alpha1

import (
	"cmp"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

// LibvirtCluster gives a Cluster API cluster its hosts, its failure domains and its control plane endpoint.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=lvc,categories=cluster-api;libvirt
// +kubebuilder:metadata:labels="cluster.x-k8s.io/v1beta2=v1alpha1"
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.metadata.labels.cluster\.x-k8s\.io/cluster-name`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Endpoint",type=string,JSONPath=`.spec.controlPlaneEndpoint.host`
// +kubebuilder:printcolumn:name="Port",type=integer,JSONPath=`.spec.controlPlaneEndpoint.port`,priority=1
// +kubebuilder:printcolumn:name="Paused",type=string,JSONPath=`.status.conditions[?(@.type=="Paused")].status`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:validation:XValidation:message="spec.controlPlaneEndpoint.host cannot change, since it is in the cluster's certificates",rule=`oldSelf.?spec.?controlPlaneEndpoint.?host.orValue("") == "" || self.?spec.?controlPlaneEndpoint.?host.orValue("") == oldSelf.spec.controlPlaneEndpoint.host || (self.?spec.?controlPlaneEndpoint.?host.orValue("") == "" && oldSelf.?status.?controlPlaneEndpoint.?host.orValue("") == oldSelf.spec.controlPlaneEndpoint.host)`
// +kubebuilder:validation:XValidation:message="spec.controlPlaneEndpoint.host cannot change, since it is in the cluster's certificates",rule=`oldSelf.?spec.?controlPlaneEndpoint.?host.orValue("") != "" || oldSelf.?status.?controlPlaneEndpoint.?host.orValue("") == "" || self.?spec.?controlPlaneEndpoint.?host.orValue("") == "" || self.?spec.?controlPlaneEndpoint.?host.orValue("") == oldSelf.status.controlPlaneEndpoint.host`
type LibvirtCluster struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec LibvirtClusterSpec `json:"spec,omitzero"`
	// +optional
	Status LibvirtClusterStatus `json:"status,omitzero"`
}

// Endpoint returns the cluster's endpoint, even if a manifest has just emptied it in the spec. Its host is empty until
// the cluster has one.
func (c *LibvirtCluster) Endpoint() Endpoint {
	given, kept := c.Spec.ControlPlaneEndpoint, c.Status.ControlPlaneEndpoint
	if given.Host == "" && kept.Host != "" {
		return kept
	}
	return Endpoint{Host: given.Host, Port: cmp.Or(given.Port, kept.Port)}
}

// LibvirtClusterList is a list of LibvirtClusters.
//
// +kubebuilder:object:root=true
type LibvirtClusterList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []LibvirtCluster `json:"items"`
}

// LibvirtClusterSpec says where a cluster runs, and how it is reached.
// +kubebuilder:validation:XValidation:message="loadBalancer.block and its size cannot change or be removed, since Services may have its addresses",rule=`!oldSelf.?loadBalancer.?block.hasValue() || (self.?loadBalancer.?block.orValue("") == oldSelf.loadBalancer.block && self.?loadBalancer.?size.orValue(0) == oldSelf.loadBalancer.?size.orValue(0))`
type LibvirtClusterSpec struct {
	// HostSelector picks the cluster's LibvirtHosts, in its own namespace. The default is all of them.
	HostSelector *metav1.LabelSelector `json:"hostSelector,omitempty"`
	// ControlPlaneEndpoint is where the API server is reached. If its host is left out or empty, the manager
	// allocates one, unless the control plane has no Machines and so supplies it.
	// +optional
	ControlPlaneEndpoint Endpoint `json:"controlPlaneEndpoint,omitzero"`
	// ControlPlaneAddress says where that host comes from. The default is the libvirt network "default".
	// +optional
	ControlPlaneAddress AddressSource `json:"controlPlaneAddress,omitzero"`
	// LoadBalancer reserves addresses for the cluster's Services of that type.
	// +optional
	LoadBalancer LoadBalancer `json:"loadBalancer,omitzero"`
	// Volumes allows the cluster persistent volumes, and has the manager install the CSI driver for it.
	// +optional
	Volumes *Volumes `json:"volumes,omitempty"`
}

// Volumes limits a cluster's persistent volumes.
type Volumes struct {
	// PoolNames are the storage pools that its StorageClasses may name. The class "libvirt" has the first.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=32
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=255
	// +kubebuilder:validation:items:Pattern=`^[^/[:cntrl:]]*$`
	PoolNames []string `json:"poolNames"`
	// Quota is the most that the sizes of all its volumes may add up to, such as 500Gi. Zero allows none.
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:Pattern=`^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$`
	Quota *resource.Quantity `json:"quota"`
}

// Pools returns the names of the pools that are allowed, if any are.
func (v *Volumes) Pools() []string {
	if v == nil {
		return nil
	}
	return v.PoolNames
}

// QuotaBytes returns the quota, which is zero if there is none.
func (v *Volumes) QuotaBytes() int64 {
	if v == nil || v.Quota == nil {
		return 0
	}
	return v.Quota.Value()
}

// LoadBalancer is a block of addresses that no Machine and no other cluster gets.
type LoadBalancer struct {
	// Size is how many addresses the manager reserves. The default is none.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=256
	Size int32 `json:"size,omitempty"`
	// AddressRange is where they come from. The default is that of controlPlaneAddress.
	AddressRange AddressRange `json:"addressRange,omitempty"`
	// Block is the first and the last reserved address, such as 192.0.2.101-192.0.2.108. The manager sets it.
	// +kubebuilder:validation:MaxLength=80
	// +kubebuilder:validation:Pattern=`^[0-9A-Fa-f:.]+-[0-9A-Fa-f:.]+$`
	Block string `json:"block,omitempty"`
}

// Endpoint is an API server's address.
type Endpoint struct {
	// Host is an IP address or a DNS name.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:message="must be an IP address or a DNS name, with no port and no https://",rule=`self == "" || isIP(self) || self.matches('^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?$')`
	Host string `json:"host,omitempty"`
	// Port is by default the Cluster's clusterNetwork.apiServerPort, or 6443. Zero stands for the default.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=65535
	Port int32 `json:"port,omitempty"`
}

// AddressSource says where an address is allocated.
// +kubebuilder:validation:XValidation:message="give only one of addressRange, addressFromPool and network",rule=`size([has(self.addressRange), has(self.addressFromPool), has(self.network)].filter(given, given)) <= 1`
type AddressSource struct {
	// AddressRange holds addresses of the guests' LAN that its DHCP server does not hand out. Clusters and Machines may
	// share it.
	AddressRange AddressRange `json:"addressRange,omitempty"`
	// AddressFromPool is a Cluster API IPAM pool.
	AddressFromPool *PoolReference `json:"addressFromPool,omitempty"`
	// Network is a libvirt network with a DHCP server for IPv4. Such a network exists on one host only, so all of the
	// cluster's VMs run on the host where the address is reserved.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	Network string `json:"network,omitempty"`
}

// LibvirtClusterStatus is what Cluster API reads.
type LibvirtClusterStatus struct {
	// Conditions holds Ready, Paused and ControlPlaneSpread.
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// +optional
	Initialization Initialization `json:"initialization,omitzero"`
	// ControlPlaneEndpoint is a copy of the spec's, from which the manager restores that if a manifest empties it.
	// +optional
	ControlPlaneEndpoint Endpoint `json:"controlPlaneEndpoint,omitzero"`
	// EndpointReservation is a copy of the annotation endpoint-reservation, which is restored with the endpoint.
	EndpointReservation string `json:"endpointReservation,omitempty"`
	// FailureDomains are the zones of the cluster's hosts, and the hosts that have no zone.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=100
	FailureDomains []clusterv1.FailureDomain `json:"failureDomains,omitempty"`
}

// LibvirtClusterTemplate describes the LibvirtClusters of a ClusterClass.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=lvct,categories=cluster-api;libvirt
// +kubebuilder:metadata:labels="cluster.x-k8s.io/v1beta2=v1alpha1"
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type LibvirtClusterTemplate struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec LibvirtClusterTemplateSpec `json:"spec"`
}

// LibvirtClusterTemplateList is a list of LibvirtClusterTemplates.
//
// +kubebuilder:object:root=true
type LibvirtClusterTemplateList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []LibvirtClusterTemplate `json:"items"`
}

// LibvirtClusterTemplateSpec holds the template.
type LibvirtClusterTemplateSpec struct {
	Template LibvirtClusterTemplateResource `json:"template"`
}

// LibvirtClusterTemplateResource is what each LibvirtCluster starts with.
type LibvirtClusterTemplateResource struct {
	// +optional
	ObjectMeta clusterv1.ObjectMeta `json:"metadata,omitzero"`
	Spec       LibvirtClusterSpec   `json:"spec"`
}
