package v1alpha1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// VMSpec describes a VM. Its fields mean what those of the same names in a Machine API providerSpec do.
// ---
// The rules repeat most of v1beta1's validation, which the manager runs as well.
//
// +kubebuilder:validation:XValidation:message="cpu.sockets times cpu.cores times cpu.threads must be domainVcpu",rule=`!has(self.cpu) || !(has(self.cpu.sockets) || has(self.cpu.cores) || has(self.cpu.threads)) || self.cpu.?sockets.orValue(1) * self.cpu.?cores.orValue(1) * self.cpu.?threads.orValue(1) == self.domainVcpu`
// +kubebuilder:validation:XValidation:message="machineType must be q35 for UEFISecureBoot",rule=`self.?firmware.orValue("") != 'UEFISecureBoot' || !has(self.machineType) || !(self.machineType == 'pc' || self.machineType.contains('i440fx'))`
type VMSpec struct {
	// HostSelector narrows the cluster's hosts to the LibvirtHosts with these labels.
	HostSelector *metav1.LabelSelector `json:"hostSelector,omitempty"`
	// Architecture is what the base image needs of its host. The default is any.
	// +kubebuilder:validation:Enum=amd64;arm64;s390x;ppc64le;x86_64;aarch64
	Architecture string `json:"architecture,omitempty"`

	// DomainMemory is the guest's memory in MiB.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1099511627776
	DomainMemory int64 `json:"domainMemory"`
	// DomainVcpu is the guest's number of virtual CPUs.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=4096
	DomainVcpu int64 `json:"domainVcpu"`
	// Autostart starts the guest when its host boots.
	Autostart bool `json:"autostart,omitempty"`
	// RestartPolicy says when a stopped guest is started again. The default is Never.
	RestartPolicy v1beta1.RestartPolicy `json:"restartPolicy,omitempty"`
	// ShutdownGracePeriod is how long a deleted guest has to power off by itself.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:message="must be a time from 0s to 24h, such as 90s",rule=`self.matches('^([0-9]{1,5}([.][0-9]{1,3})?(ms|s|m|h)){1,4}$') && duration(self) <= duration('24h')`
	ShutdownGracePeriod *metav1.Duration `json:"shutdownGracePeriod,omitempty"`

	// Firmware is BIOS unless the architecture has none.
	Firmware v1beta1.Firmware `json:"firmware,omitempty"`
	// TPM adds an emulated TPM 2.0.
	TPM bool `json:"tpm,omitempty"`
	// MachineType is QEMU's, such as q35.
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	MachineType string `json:"machineType,omitempty"`
	// CPU is the guest's processor.
	// +optional
	CPU v1beta1.CPU `json:"cpu,omitzero"`
	// HugePageSize backs the memory with the host's huge pages of this size.
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:Pattern=`^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$`
	HugePageSize *resource.Quantity `json:"hugePageSize,omitempty"`
	// Graphics is VNC, reached through libvirt, or None.
	Graphics v1beta1.Graphics `json:"graphics,omitempty"`
	// ConsoleLog keeps the serial console in a volume. The default is true.
	ConsoleLog *bool `json:"consoleLog,omitempty"`
	// ConsoleLogPoolName is the storage pool of the console log. The default is the root disk's pool.
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	ConsoleLogPoolName string `json:"consoleLogPoolName,omitempty"`
	// PCIDevices are passed through from those that the LibvirtHost offers.
	// +kubebuilder:validation:MaxItems=16
	PCIDevices []v1beta1.PCIDeviceRequest `json:"pciDevices,omitempty"`

	// Volume is the root disk.
	Volume Volume `json:"volume"`
	// Disks are empty data disks, which are deleted with the VM.
	// +kubebuilder:validation:MaxItems=16
	// +listType=map
	// +listMapKey=name
	Disks []v1beta1.Disk `json:"disks,omitempty"`

	// Ignition only counts if the bootstrap data is an Ignition config.
	Ignition *Ignition `json:"ignition,omitempty"`
	// SSHAuthorizedKeys are public keys for the guest's default user.
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=8192
	SSHAuthorizedKeys []string `json:"sshAuthorizedKeys,omitempty"`

	// NetworkInterfaces are the guest's NICs. The default is one on the libvirt network "default".
	// +kubebuilder:validation:MaxItems=8
	NetworkInterfaces []NetworkInterface `json:"networkInterfaces,omitempty"`
}

// Volume describes the root disk.
// +kubebuilder:validation:XValidation:message="give exactly one of baseVolumeID and image",rule=`has(self.baseVolumeID) != has(self.image)`
type Volume struct {
	// PoolName is the storage pool of the VM's volumes.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	PoolName string `json:"poolName"`
	// BaseVolumeID is the base image: a volume's name in the pool, or its key or path.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	BaseVolumeID string `json:"baseVolumeID,omitempty"`
	// Image, in place of baseVolumeID, is a base image to download.
	Image *v1beta1.Image `json:"image,omitempty"`
	// VolumeSize is the disk's size. It is raised to the base's if that is larger.
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:Pattern=`^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$`
	VolumeSize *resource.Quantity `json:"volumeSize,omitempty"`
	// CloneMode is Overlay unless the pool cannot hold one.
	CloneMode           v1beta1.CloneMode `json:"cloneMode,omitempty"`
	v1beta1.DiskOptions `json:",inline"`
}

// Ignition says where an Ignition config is kept.
type Ignition struct {
	// PoolName is the storage pool of the config's volume. The default is the root disk's pool.
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	PoolName string `json:"poolName,omitempty"`
}

// NetworkInterface is one NIC of the guest.
// ---
// v1beta1's type cannot serve: the schema of its pool reference allows no capital letter in a kind.
//
// +kubebuilder:validation:XValidation:message="give exactly one of network, bridge and direct",rule=`[has(self.network), has(self.bridge), has(self.direct)].exists_one(given, given)`
// +kubebuilder:validation:XValidation:message="openVSwitch is only for a bridge",rule=`!self.?openVSwitch.orValue(false) || has(self.bridge)`
// +kubebuilder:validation:XValidation:message="vlan is not for direct: name the host's VLAN device there, such as eno1.100",rule=`!has(self.vlan) || !has(self.direct)`
// +kubebuilder:validation:XValidation:message="addresses needs a network: on a bridge, use addressRanges",rule=`!has(self.addresses) || has(self.network)`
// +kubebuilder:validation:XValidation:message="give at most one of addresses, addressRanges and addressesFromPools",rule=`size([has(self.addresses), has(self.addressRanges), has(self.addressesFromPools)].filter(given, given)) <= 1`
// +kubebuilder:validation:XValidation:message="gateway and nameservers go with addressRanges or addressesFromPools, since DHCP brings its own",rule=`!(has(self.gateway) || has(self.gateways) || has(self.nameservers)) || has(self.addressRanges) || has(self.addressesFromPools)`
// +kubebuilder:validation:XValidation:message="excludedAddresses goes with addresses, addressRanges or addressesFromPools, since a DHCP server chooses by itself",rule=`!has(self.excludedAddresses) || has(self.addresses) || has(self.addressRanges) || has(self.addressesFromPools)`
type NetworkInterface struct {
	// Network is a libvirt network.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	Network string `json:"network,omitempty"`
	// Bridge is a bridge of the host.
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9_][A-Za-z0-9_.-]{0,14}$`
	Bridge string `json:"bridge,omitempty"`
	// OpenVSwitch says that the bridge is Open vSwitch's.
	OpenVSwitch bool `json:"openVSwitch,omitempty"`
	// Direct is a device of the host, shared through macvtap.
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9_][A-Za-z0-9_.-]{0,14}$`
	Direct string `json:"direct,omitempty"`

	// Model is Virtio by default.
	// +kubebuilder:validation:Enum=Virtio;E1000;E1000E;RTL8139
	Model string `json:"model,omitempty"`
	// +kubebuilder:validation:Minimum=68
	// +kubebuilder:validation:Maximum=65535
	MTU int64 `json:"mtu,omitempty"`
	// VLAN is the ID with which the host tags the NIC's traffic. Zero is none.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=4094
	VLAN int64 `json:"vlan,omitempty"`

	// Addresses are reserved in the network's DHCP server: an IP or a CIDR, at most one of each family.
	// +kubebuilder:validation:MaxItems=2
	// +kubebuilder:validation:items:MaxLength=64
	// +kubebuilder:validation:items:Pattern=`^[0-9A-Fa-f:.]+(/[0-9]{1,3})?$`
	Addresses []string `json:"addresses,omitempty"`
	// AddressRanges give the NIC one static address of each family, from the first range that has one free.
	// +kubebuilder:validation:MaxItems=16
	AddressRanges []AddressRange `json:"addressRanges,omitempty"`
	// AddressesFromPools are claimed from Cluster API IPAM pools.
	// +kubebuilder:validation:MaxItems=4
	AddressesFromPools []PoolReference `json:"addressesFromPools,omitempty"`
	// Gateway goes with addressRanges, or takes the place of the pools' own for its family.
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:XValidation:message="must be an IP address",rule=`isIP(self)`
	Gateway string `json:"gateway,omitempty"`
	// Nameservers go with addressRanges or addressesFromPools.
	// +kubebuilder:validation:MaxItems=8
	// +kubebuilder:validation:items:MaxLength=64
	// +kubebuilder:validation:XValidation:message="must be IP addresses",rule=`self.all(server, isIP(server))`
	Nameservers []string `json:"nameservers,omitempty"`
	// Gateways is Gateway for several: one of each family, or one in each subnet of addressRanges.
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:items:MaxLength=64
	// +kubebuilder:validation:XValidation:message="must be IP addresses",rule=`self.all(gateway, isIP(gateway))`
	Gateways []string `json:"gateways,omitempty"`
	// ExcludedAddresses are never given to the NIC. Each is an IP address, a CIDR, or FIRST-LAST.
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=128
	// +kubebuilder:validation:items:Pattern=`^ *[0-9A-Fa-f:.]+( *- *[0-9A-Fa-f:.]+)?(/[0-9]{1,3})? *$`
	ExcludedAddresses []string `json:"excludedAddresses,omitempty"`
	// Routes are added to those of the gateways and of DHCP.
	// +kubebuilder:validation:MaxItems=32
	Routes []v1beta1.Route `json:"routes,omitempty"`
	// SearchDomains complete the short names that the guest looks up.
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:items:MaxLength=253
	// +kubebuilder:validation:items:Pattern=`^[A-Za-z0-9_][A-Za-z0-9_-]{0,62}(\.[A-Za-z0-9_][A-Za-z0-9_-]{0,62})*\.?$`
	SearchDomains []string `json:"searchDomains,omitempty"`
}

// AddressRange is written as 192.0.2.100-192.0.2.149/24.
// +kubebuilder:validation:MaxLength=128
// +kubebuilder:validation:XValidation:message="must be a first and a last address and the subnet's prefix length, such as 192.0.2.100-192.0.2.149/24",rule=`self.matches('^ *[0-9A-Fa-f:.]+( *- *[0-9A-Fa-f:.]+)?/[0-9]{1,3} *$')`
type AddressRange string

// PoolReference names an IPAM pool.
type PoolReference struct {
	// Group is the pool's API group, such as ipam.cluster.x-k8s.io.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Group string `json:"group"`
	// Resource is the pool's kind, such as InClusterIPPool.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Resource string `json:"resource"`
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
}
