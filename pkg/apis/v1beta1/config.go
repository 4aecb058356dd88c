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

	// Firmware is BIOS unless the architecture has none.
	Firmware Firmware `json:"firmware,omitempty"`
	// TPM adds an emulated TPM 2.0.
	TPM bool `json:"tpm,omitempty"`
	// MachineType is QEMU's, such as q35.
	MachineType string `json:"machineType,omitempty"`
	// CPU is the guest's processor.
	CPU CPU `json:"cpu,omitzero"`
	// HugePageSize backs the memory with the host's huge pages of this size.
	HugePageSize *resource.Quantity `json:"hugePageSize,omitempty"`
	// Graphics is VNC, reached through libvirt, or None.
	Graphics Graphics `json:"graphics,omitempty"`
	// ConsoleLog keeps the serial console in a volume. The default is true.
	ConsoleLog *bool `json:"consoleLog,omitempty"`
	// ConsoleLogPoolName is the storage pool of the console log. The default is the root disk's pool.
	ConsoleLogPoolName string `json:"consoleLogPoolName,omitempty"`
	// PCIDevices are passed through from those that the LibvirtHost offers.
	PCIDevices []PCIDeviceRequest `json:"pciDevices,omitempty"`

	// Volume is the root disk.
	Volume *Volume `json:"volume,omitempty"`
	// Disks are empty data disks, which are deleted with the Machine.
	Disks []Disk `json:"disks,omitempty"`

	// Ignition boots the guest with an Ignition config from a Secret.
	Ignition *Ignition `json:"ignition,omitempty"`
	// IgnKey is the name, key or path of an Ignition volume that Machines share.
	IgnKey string `json:"ignKey,omitempty"`
	// CloudInit boots the guest with NoCloud user data from a Secret.
	CloudInit *CloudInit `json:"cloudInit,omitempty"`
	// SSHAuthorizedKeys are public keys for the guest's default user.
	SSHAuthorizedKeys []string `json:"sshAuthorizedKeys,omitempty"`

	// TemplateUserData replaces placeholders such as {{ .Name }} in the user data.
	TemplateUserData bool `json:"templateUserData,omitempty"`

	// NetworkInterfaces are the guest's NICs. The next two fields are shorthand for one.
	NetworkInterfaces []NetworkInterface `json:"networkInterfaces,omitempty"`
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
// +kubebuilder:validation:Enum=Never;OnFailure;Always
type RestartPolicy string

// The restart policies.
const (
	RestartNever     RestartPolicy = "Never"
	RestartOnFailure RestartPolicy = "OnFailure"
	RestartAlways    RestartPolicy = "Always"
)

// RestartsAfterCrash reports whether the policy starts a guest again that has crashed.
func (p RestartPolicy) RestartsAfterCrash() bool { return p == RestartOnFailure || p == RestartAlways }

// Ignition names the Secret that holds an Ignition config.
type Ignition struct {
	// UserDataSecret is a Secret in the Machine's namespace, with the key userData.
	UserDataSecret string `json:"userDataSecret,omitempty"`
	// PoolName is the storage pool of the config's volume. The default is the root disk's pool.
	PoolName string `json:"poolName,omitempty"`
}

// CloudInit names the Secret that holds cloud-init's user data.
type CloudInit struct {
	// UserDataSecret is a Secret in the Machine's namespace, with the key userData.
	UserDataSecret string `json:"userDataSecret,omitempty"`
	// SSHAccess is accepted and does nothing: use sshAuthorizedKeys.
	SSHAccess bool `json:"sshAccess,omitempty"`
}
