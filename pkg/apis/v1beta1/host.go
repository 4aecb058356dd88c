package v1beta1

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// HostLabel on a Machine names its LibvirtHost.
const HostLabel = Group + "/host"

// The keys of a LibvirtHost's credentialsSecret.
const (
	SSHKeyKey     = "ssh-privatekey"
	KnownHostsKey = "known_hosts"
	CAKey         = "ca.crt"
	CertKey       = "tls.crt"
	TLSKeyKey     = "tls.key"
)

// HostReady is the condition that every LibvirtHost has.
const HostReady = "Ready"

// HostUUIDUnique is a condition that a LibvirtHost only has, as false, while a different server reports its UUID.
const HostUUIDUnique = "UUIDUnique"

// LibvirtHost is a hypervisor that Machines of its namespace can be placed on.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=lvh,categories=libvirt
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 63",message="metadata.name goes into a label: use at most 63 characters"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Machines",type=integer,JSONPath=`.status.machines`
// +kubebuilder:printcolumn:name="Drain",type=string,JSONPath=`.status.conditions[?(@.type=="Drained")].reason`
// +kubebuilder:printcolumn:name="Free CPU",type=string,JSONPath=`.status.free.cpu`
// +kubebuilder:printcolumn:name="Free memory",type=string,JSONPath=`.status.free.memory`
// +kubebuilder:printcolumn:name="Zone",type=string,JSONPath=`.metadata.labels.topology\.kubernetes\.io/zone`
// +kubebuilder:printcolumn:name="Arch",type=string,JSONPath=`.status.architecture`
// +kubebuilder:printcolumn:name="KVM",type=boolean,JSONPath=`.status.kvm`,priority=1
// +kubebuilder:printcolumn:name="Libvirt",type=string,JSONPath=`.status.libvirtVersion`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type LibvirtHost struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec LibvirtHostSpec `json:"spec"`
	// +optional
	Status LibvirtHostStatus `json:"status,omitzero"`
}

// LibvirtHostSpec says how to reach a host, and how much of it Machines may use.
// ---
// The rules repeat Validate, so that they hold without the webhook. Each begins by passing a value that has not
// changed, which keeps an object writable that was stored before the rule. The API server does that by itself only
// if all of the spec is unchanged and, before 1.33, not for writes to the status.
//
// The rules for uri are here and not on the field, where an error would quote the URI with any password in it.
//
// +kubebuilder:validation:XValidation:optionalOldSelf=true,fieldPath=".uri",message="must start with one of qemu, qemu+unix, qemu+tcp, qemu+tls, qemu+ssh, qemu+libssh, qemu+libssh2, then ://",rule=`oldSelf.hasValue() && oldSelf.value().uri == self.uri || self.uri.trim().matches('^(?i)qemu([+](unix|tcp|tls|ssh|libssh2?))?://')`
// +kubebuilder:validation:XValidation:optionalOldSelf=true,fieldPath=".uri",message="must have the path /system or /session",rule=`oldSelf.hasValue() && oldSelf.value().uri == self.uri || self.uri.trim().matches('^[^/]*//[^/?#]*/(system|session)([?][^#]*)?#?$')`
// +kubebuilder:validation:XValidation:optionalOldSelf=true,fieldPath=".uri",message="must have a plain host and user name: letters, digits, dots and dashes",rule=`oldSelf.hasValue() && oldSelf.value().uri == self.uri || self.uri.trim().matches('^[^/]*//(([A-Za-z0-9_%][A-Za-z0-9_.@%-]*)?(:[^/]*)?@)?([[]?[A-Za-z0-9_:][]A-Za-z0-9_.:-]*)?(/|$)')`
// +kubebuilder:validation:XValidation:optionalOldSelf=true,fieldPath=".uri",message="must name no host with qemu+unix: use qemu+unix:///system?socket=PATH",rule=`oldSelf.hasValue() && oldSelf.value().uri == self.uri || !self.uri.trim().matches('^(?i)qemu[+]unix://[^/]*[^/@]/')`
// +kubebuilder:validation:XValidation:optionalOldSelf=true,fieldPath=".uri",message="must be a libvirt URI such as qemu+ssh://user@host/system, with any port from 1 to 65535",rule=`oldSelf.hasValue() && oldSelf.value().uri == self.uri || isURL(self.uri.trim()) && (url(self.uri.trim()).getPort() == "" || double(url(self.uri.trim()).getPort()) >= 1.0 && double(url(self.uri.trim()).getPort()) <= 65535.0)`
// +kubebuilder:validation:XValidation:optionalOldSelf=true,fieldPath=".uri",message="may only have the parameters keyfile, known_hosts, known_hosts_verify, mode, no_tty, no_verify, pkipath, proxy, socket, sshauth, tls_priority",rule=`oldSelf.hasValue() && oldSelf.value().uri == self.uri || self.uri.trim().matches('^[^?]*([?](((keyfile|known_hosts|known_hosts_verify|mode|no_tty|no_verify|pkipath|proxy|socket|sshauth|tls_priority)(=[^&]*)?)?(&|#?$))*)?$')`
// +kubebuilder:validation:XValidation:optionalOldSelf=true,fieldPath=".uri",message="must give each parameter once, as letters, digits and _/.,:+@=-",rule=`oldSelf.hasValue() && oldSelf.value().uri == self.uri || self.uri.trim().matches('^[^?]*([?](([^&=]+=[A-Za-z0-9_/.%][A-Za-z0-9_/.,:+@=%-]*)?(&|#?$))*)?$') && (!isURL(self.uri.trim()) || ['keyfile', 'known_hosts', 'known_hosts_verify', 'mode', 'no_tty', 'no_verify', 'pkipath', 'proxy', 'socket', 'sshauth', 'tls_priority'].all(p, size(url(self.uri.trim()).getQuery()[?p].orValue([])) <= 1))`
// +kubebuilder:validation:XValidation:optionalOldSelf=true,fieldPath=".credentialsSecret",message="is only for a qemu+ssh or qemu+tls uri",rule=`oldSelf.hasValue() && oldSelf.value().uri == self.uri && oldSelf.value().?credentialsSecret.orValue("") != "" || self.?credentialsSecret.orValue("") == "" || self.uri.trim().matches('^(?i)qemu([+](tls|ssh|libssh2?)://|://[^/]*[^/@]/)')`
// +kubebuilder:validation:XValidation:optionalOldSelf=true,fieldPath=".uri",message="may have no parameter but socket, since credentialsSecret and insecureSkipHostVerification take their place",rule=`oldSelf.hasValue() && oldSelf.value().uri == self.uri && oldSelf.value().?credentialsSecret.orValue("") != "" || self.?credentialsSecret.orValue("") == "" || self.uri.trim().matches('^[^?]*([?]((socket=[^&]*)?(&|#?$))*)?$')`
// +kubebuilder:validation:XValidation:optionalOldSelf=true,fieldPath=".insecureSkipHostVerification",message="needs credentialsSecret",rule=`oldSelf.hasValue() && oldSelf.value().?insecureSkipHostVerification.orValue(false) && oldSelf.value().?credentialsSecret.orValue("") == "" || !self.?insecureSkipHostVerification.orValue(false) || self.?credentialsSecret.orValue("") != ""`
type LibvirtHostSpec struct {
	// URI is the libvirt connection URI.
	// +kubebuilder:validation:MaxLength=1024
	URI string `json:"uri"`
	// CredentialsSecret names a Secret in this namespace. For SSH it holds
	// ssh-privatekey and known_hosts; for TLS, ca.crt, tls.crt and tls.key.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$`
	CredentialsSecret string `json:"credentialsSecret,omitempty"`
	// InsecureSkipHostVerification trusts any host key or certificate, so that anyone on the path can pose as the host.
	InsecureSkipHostVerification bool `json:"insecureSkipHostVerification,omitempty"`

	// Unschedulable keeps new Machines off the host. Those that it has stay.
	Unschedulable bool `json:"unschedulable,omitempty"`
	// Drain keeps new Machines off the host, and migrates those that it has to other hosts, or replaces them there.
	Drain bool `json:"drain,omitempty"`
	// ShutDown keeps new Machines off the host, drains the Nodes of those that it has, and shuts their guests down. They
	// are started again once it is unset. It comes before Drain.
	ShutDown bool `json:"shutDown,omitempty"`
	// Retired says that the host is dead. Its Machines are deleted without a drain, and their VMs are stopped if it comes
	// back.
	Retired bool `json:"retired,omitempty"`
	// MaxMachines bounds the Machines of this namespace on the hypervisor, whichever name or uri they have for it.
	// +kubebuilder:validation:Minimum=0
	MaxMachines *int32 `json:"maxMachines,omitempty"`
	// ReservedMemory is kept for the host itself. The default is 1Gi.
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:Pattern=`^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$`
	// +kubebuilder:default="1Gi"
	// +kubebuilder:validation:XValidation:optionalOldSelf=true,message="must be a size from 0 to 1Pi, such as 20Gi",rule=`oldSelf.hasValue() && oldSelf.value() == self || (type(self) == int ? self >= 0 && self <= 1125899906842624 : isQuantity(self) && !quantity(self).isGreaterThan(quantity('1Pi')))`
	ReservedMemory *resource.Quantity `json:"reservedMemory,omitempty"`
	// CPUOvercommitPercent is how many virtual CPUs guests may have for 100 real ones. The default is 400.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=100000
	// +kubebuilder:default=400
	CPUOvercommitPercent int32 `json:"cpuOvercommitPercent,omitempty"`
	// MemoryOvercommitPercent is how much of the unreserved memory guests may have. The default is 100.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=100000
	// +kubebuilder:default=100
	MemoryOvercommitPercent int32 `json:"memoryOvercommitPercent,omitempty"`
	// PCIDevices are offered to Machines, each to one at a time.
	// ---
	// The rules are shaped by CEL's cost limit: "b in [a]" is estimated far lower than "b == a", and comparing
	// every pair of more than 64 devices could exceed the limit, so that is left to Validate.
	// +kubebuilder:validation:MaxItems=256
	// +kubebuilder:validation:XValidation:optionalOldSelf=true,message="an address is listed twice in one device",rule=`oldSelf.hasValue() && oldSelf.value() == self || self.all(d, d.addresses.all(a, d.addresses.exists_one(b, b in [a])))`
	// +kubebuilder:validation:XValidation:optionalOldSelf=true,message="an address is listed twice, in two devices",rule=`oldSelf.hasValue() && oldSelf.value() == self || size(self) > 64 || self.all(d, self.exists_one(e, sets.intersects(d.addresses, e.addresses)))`
	PCIDevices []PCIDevice `json:"pciDevices,omitempty"`
}

// LibvirtHostStatus is a host as last seen.
type LibvirtHostStatus struct {
	// Conditions holds Ready, Drained while the host is being drained or is retired, and UUIDUnique while that is false.
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// HypervisorUUID is the UUID in the host's capabilities. LibvirtHosts that have the same one are one server.
	HypervisorUUID string `json:"hypervisorUUID,omitempty"`
	// Hostname is the hypervisor's own.
	Hostname string `json:"hostname,omitempty"`
	// CordonedBy is the namespace and name of another LibvirtHost for this hypervisor that is unschedulable, draining or
	// retired.
	CordonedBy string `json:"cordonedBy,omitempty"`

	LibvirtVersion string `json:"libvirtVersion,omitempty"`
	QEMUVersion    string `json:"qemuVersion,omitempty"`
	// Architecture is libvirt's name for it, such as x86_64.
	Architecture string `json:"architecture,omitempty"`
	// KVM is whether the host offers it.
	// +optional
	KVM bool `json:"kvm"`
	// CPUFingerprint is the same for hosts with the same processors, microcode and QEMU. A guest that has its host's CPU
	// only migrates live between those.
	CPUFingerprint string `json:"cpuFingerprint,omitempty"`
	// LiveMigration is whether the manager can relay a running guest from and to the host, which takes SSH with a
	// credentialsSecret.
	LiveMigration bool `json:"liveMigration,omitempty"`
	// SecurityDriver is what confines the guests: apparmor, selinux or none.
	SecurityDriver string `json:"securityDriver,omitempty"`
	// MissingFeatures lists what the host lacks, of KVM, UEFI, SecureBoot, TPM, VNC, HugePages and BridgeVLANs.
	MissingFeatures []string `json:"missingFeatures,omitempty"`

	// Capacity is what the host has.
	Capacity corev1.ResourceList `json:"capacity,omitempty"`
	// Allocatable is what guests may have, after reservation and overcommit.
	Allocatable corev1.ResourceList `json:"allocatable,omitempty"`
	// Allocated is what Machines and other people's running domains have.
	Allocated corev1.ResourceList `json:"allocated,omitempty"`
	// Free is what is allocatable and not allocated.
	Free corev1.ResourceList `json:"free,omitempty"`
	// FreeDevices counts, by name, the spec's pciDevices that no Machine and no other domain has.
	FreeDevices map[string]int32 `json:"freeDevices,omitempty"`
	// Machines counts the Machines of this namespace that are on the hypervisor.
	// +optional
	Machines int32 `json:"machines"`

	Pools    []HostPool    `json:"pools,omitempty"`
	Networks []HostNetwork `json:"networks,omitempty"`
}

// HostPool is a storage pool of a host.
type HostPool struct {
	Name   string `json:"name"`
	Type   string `json:"type"`
	Active bool   `json:"active"`
	// Capacity is the pool's size, and Available its free space to within a hundredth of that.
	Capacity  *resource.Quantity `json:"capacity,omitempty"`
	Available *resource.Quantity `json:"available,omitempty"`
	// Promised is what the disks of this manager's Machines and its persistent volumes would take if they were full.
	Promised *resource.Quantity `json:"promised,omitempty"`
}

// HostNetwork is a libvirt network of a host.
type HostNetwork struct {
	Name    string   `json:"name"`
	UUID    string   `json:"uuid,omitempty"`
	Active  bool     `json:"active"`
	Subnets []string `json:"subnets,omitempty"`
	// Forward is libvirt's forward mode, such as nat or bridge, or isolated.
	Forward string `json:"forward,omitempty"`
}

// LibvirtHostList is a list of hosts.
//
// +kubebuilder:object:root=true
type LibvirtHostList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []LibvirtHost `json:"items"`
}

// AddToScheme registers LibvirtHost and LibvirtVolume.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &LibvirtHost{}, &LibvirtHostList{}, &LibvirtVolume{}, &LibvirtVolumeList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}

// IsSchedulable reports whether new Machines may be placed on the host.
func (h *LibvirtHost) IsSchedulable() bool {
	return !h.Spec.Unschedulable && !h.IsTakenOutOfService() && h.DeletionTimestamp == nil && h.Status.CordonedBy == ""
}

// IsTakenOutOfService reports whether the host is to run no Machines.
func (h *LibvirtHost) IsTakenOutOfService() bool {
	return h.Spec.Drain || h.Spec.ShutDown || h.Spec.Retired
}

// Allocatable returns the virtual CPUs and MiB that guests may have of a host of this size.
func (s *LibvirtHostSpec) Allocatable(cpus, memoryMiB int64) (int64, int64) {
	reserved := int64(1024)
	if s.ReservedMemory != nil {
		reserved = max(s.ReservedMemory.Value(), 0) >> 20
	}
	return cpus * int64(cmp.Or(s.CPUOvercommitPercent, 400)) / 100,
		max(memoryMiB-reserved, 0) * int64(cmp.Or(s.MemoryOvercommitPercent, 100)) / 100
}

// Validate checks a spec. The CRD's schema has nearly the same rules, but not for objects that were stored before them.
func (s *LibvirtHostSpec) Validate() field.ErrorList {
	var v checker
	path := field.NewPath("spec")
	v.objectName(path.Child("credentialsSecret"), s.CredentialsSecret)
	v.size(path.Child("reservedMemory"), s.ReservedMemory)
	v.check(path.Child("insecureSkipHostVerification"), !s.InsecureSkipHostVerification ||
		s.CredentialsSecret != "", "needs credentialsSecret")
	seen := sets.New[string]()
	for i, device := range s.PCIDevices {
		for j, address := range device.Addresses {
			v.check(path.Child("pciDevices").Index(i).Child("addresses").Index(j), !seen.Has(address), "is listed twice")
			seen.Insert(address)
		}
	}
	uri, err := ParseURI(s.URI)
	if err != nil {
		v.check(path.Child("uri"), false, err.Error())
	} else if s.CredentialsSecret != "" {
		v.check(path.Child("credentialsSecret"), Transport(uri) == "ssh" || Transport(uri) == "tls", "is only for a qemu+ssh or qemu+tls uri")
		query := uri.Query()
		query.Del("socket")
		v.check(path.Child("uri"), len(query) == 0,
			"may have no parameter but socket, since credentialsSecret and insecureSkipHostVerification take their place")
	}
	return v.errors
}
