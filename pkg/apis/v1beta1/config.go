package v1beta1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// LibvirtMachineProviderConfig is a Machine's spec.providerSpec.value.
type LibvirtMachineProviderConfig struct {
	metav1.TypeMeta `json:",inline"`
	// Metadata is ignored. The OpenShift installer writes it.
	Metadata *runtime.RawExtension `json:"metadata,omitempty"`

	// URI is the libvirt connection URI of the host.
	URI string `json:"uri,omitempty"`
	// HostSelector, in place of uri, places the Machine on a LibvirtHost with these labels. {} is any.
	HostSelector *metav1.LabelSelector `json:"hostSelector,omitempty"`
	// Architecture is what the base image needs of its host, such as amd64. The default is any.
	Architecture string `json:"architecture,omitempty"`

	// DomainMemory is the guest's memory in MiB.
	DomainMemory int64 `json:"domainMemory,omitempty"`
	// DomainVcpu is the guest's number of virtual CPUs.
	DomainVcpu int64 `json:"domainVcpu,omitempty"`
	// Autostart starts the guest when its host boots.
	Autostart bool `json:"autostart,omitempty"`
	// RestartPolicy says when a stopped guest is started again. The default is Never.
	RestartPolicy RestartPolicy `json:"restartPolicy,omitempty"`
	// ShutdownGracePeriod is how long a deleted guest has to power off by itself.
	ShutdownGracePeriod *metav1.Duration `json:"shutdownGracePeriod,omitempty"`

	// Volume is the root disk.
	Volume *Volume `json:"volume,omitempty"`

	// Ignition boots the guest with an Ignition config from a Secret.
	Ignition *Ignition `json:"ignition,omitempty"`
	// IgnKey is the name, key or path of an Ignition volume that Machines share.
	IgnKey string `json:"ignKey,omitempty"`
	// CloudInit boots the guest with NoCloud user data from a Secret.
	CloudInit *CloudInit `json:"cloudInit,omitempty"`
	// SSHAuthorizedKeys are public keys for the guest's default user.
	SSHAuthorizedKeys []string `json:"sshAuthorizedKeys,omitempty"`

	// NetworkInterfaceName is the libvirt network to join. The default is "default".
	NetworkInterfaceName string `json:"networkInterfaceName,omitempty"`
	// NetworkInterfaceAddress is an address to reserve, or a CIDR to reserve one in.
	NetworkInterfaceAddress string `json:"networkInterfaceAddress,omitempty"`
	// NetworkInterfaceHostname is ignored, as it always was.
	NetworkInterfaceHostname string `json:"networkInterfaceHostname,omitempty"`
	// NetworkUUID is ignored, as it always was.
	NetworkUUID string `json:"networkUUID,omitempty"`
}

// RestartPolicy says when a stopped guest is started again.
type RestartPolicy string

// The restart policies.
const (
	RestartNever     RestartPolicy = "Never"
	RestartOnFailure RestartPolicy = "OnFailure"
	RestartAlways    RestartPolicy = "Always"
)

// Volume describes the root disk.
type Volume struct {
	// PoolName is the storage pool of the Machine's volumes.
	PoolName string `json:"poolName,omitempty"`
	// BaseVolumeID is the base image: a volume's name in the pool, or its key or path.
	BaseVolumeID string `json:"baseVolumeID,omitempty"`
	// VolumeSize is the disk's size. It is raised to the base's if that is larger.
	VolumeSize *resource.Quantity `json:"volumeSize,omitempty"`
	// VolumeName is ignored, as it always was.
	VolumeName string `json:"volumeName,omitempty"`
}

// Ignition names the Secret that holds an Ignition config.
type Ignition struct {
	// UserDataSecret is a Secret in the Machine's namespace, with the key userData.
	UserDataSecret string `json:"userDataSecret,omitempty"`
}

// CloudInit names the Secret that holds cloud-init's user data.
type CloudInit struct {
	// UserDataSecret is a Secret in the Machine's namespace, with the key userData.
	UserDataSecret string `json:"userDataSecret,omitempty"`
	// SSHAccess is accepted and does nothing: use sshAuthorizedKeys.
	SSHAccess bool `json:"sshAccess,omitempty"`
}

// NetworkInterface is one NIC of the guest.
type NetworkInterface struct {
	// Network is the libvirt network to join.
	Network string `json:"network,omitempty"`
	// Address is an address to reserve in the network's DHCP server, or a CIDR to reserve one in.
	Address string `json:"address,omitempty"`
}
