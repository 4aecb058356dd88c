package v1beta1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

const (
	// VolumeFinalizer is on a LibvirtVolume while it may have files in a pool.
	VolumeFinalizer = Group + "/data"
	// DeleteDataAnnotation lets the deletion of a LibvirtVolume delete its data. It counts only if it holds that object's
	// UID, so a copy of the object does not inherit it.
	DeleteDataAnnotation = Group + "/delete-data"
)

// The conditions of a LibvirtVolume.
const (
	// VolumeReady is true if the volume exists, and is attached or detached as its spec asks.
	VolumeReady = "Ready"
	// VolumeResized is true if it has the size that its spec asks for.
	VolumeResized = "Resized"
	// VolumeCleanedUp is false while an old copy cannot be removed, or while a deletion waits for a decision.
	VolumeCleanedUp = "CleanedUp"
)

// The limits of a volume's size.
const (
	MinVolumeBytes = 16 << 20
	MaxVolumeBytes = 64 << 40
)

// LibvirtVolume is a persistent volume in a storage pool. The CSI driver creates one for each claim.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=lvv,categories=libvirt
// +kubebuilder:validation:XValidation:rule="self.metadata.name.matches('^pv-[0-9a-f]{32}$')",message="metadata.name is the disk's serial: write pv- and 32 hexadecimal digits"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.spec.cluster`,priority=1
// +kubebuilder:printcolumn:name="Claim",type=string,JSONPath=`.spec.claim`
// +kubebuilder:printcolumn:name="Host",type=string,JSONPath=`.spec.record.current.host`
// +kubebuilder:printcolumn:name="Node",type=string,JSONPath=`.spec.attachment.node`
// +kubebuilder:printcolumn:name="Size",type=string,JSONPath=`.status.size`
// +kubebuilder:printcolumn:name="Used",type=string,JSONPath=`.status.used`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type LibvirtVolume struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec LibvirtVolumeSpec `json:"spec"`
	// +optional
	Status LibvirtVolumeStatus `json:"status,omitzero"`
}

// LibvirtVolumeSpec is what is asked of a volume, and the manager's record of it.
// +kubebuilder:validation:XValidation:message="record.id cannot change or be removed, since it names the volume's files",rule=`!has(oldSelf.record) || !has(oldSelf.record.id) || (has(self.record) && has(self.record.id) && self.record.id == oldSelf.record.id)`
// +kubebuilder:validation:XValidation:message="hostSelector cannot be added or removed",rule=`has(self.hostSelector) == has(oldSelf.hostSelector)`
type LibvirtVolumeSpec struct {
	// Cluster names the Cluster API cluster whose VMs may have the volume. Without it, the Machine API's may.
	// +kubebuilder:validation:MaxLength=63
	Cluster string `json:"cluster,omitempty"`
	// Retained is set once that cluster has been deleted. No cluster can use the volume until a person removes it.
	Retained bool `json:"retained,omitempty"`
	// Claim is the namespace and name of the PersistentVolumeClaim that it was created for.
	// +kubebuilder:validation:MaxLength=317
	Claim string `json:"claim,omitempty"`
	// PoolName is the storage pool, which has this name on every host that the volume goes to.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	// +kubebuilder:validation:XValidation:message="cannot change",rule="self == oldSelf"
	PoolName string `json:"poolName"`
	// HostSelector limits the LibvirtHosts that it goes to, as in "disk=ssd,rack in (a,b)".
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:message="cannot change",rule="self == oldSelf"
	HostSelector string `json:"hostSelector,omitempty"`
	// PreferredHost is the LibvirtHost to create it on, if that can take it.
	// +kubebuilder:validation:MaxLength=63
	PreferredHost string `json:"preferredHost,omitempty"`
	// Size is how large the guest sees it, at least. Lowering it shrinks nothing.
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:Pattern=`^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$`
	Size resource.Quantity `json:"size"`
	// Attachment asks for it to be attached or detached. The manager removes it once the volume is detached.
	Attachment *VolumeAttachment `json:"attachment,omitempty"`
	// Record is the manager's. It is here because a backup or a move drops the status.
	// +optional
	Record VolumeRecord `json:"record,omitzero"`
}

// AttachmentGoal is what is to become of an attachment.
// +kubebuilder:validation:Enum=Attach;Detach;DetachOnceOff
type AttachmentGoal string

// The goals.
const (
	Attach AttachmentGoal = "Attach"
	// Detach is for a guest that has let go of the volume.
	Detach AttachmentGoal = "Detach"
	// DetachOnceOff is for a guest that may still write to it.
	DetachOnceOff AttachmentGoal = "DetachOnceOff"
)

// VolumeAttachment is a request about one VM.
type VolumeAttachment struct {
	// Node is the name of the VM's Node.
	// +kubebuilder:validation:MaxLength=253
	Node string `json:"node,omitempty"`
	// DomainUUID is the VM's.
	// +kubebuilder:validation:Pattern=`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`
	DomainUUID string         `json:"domainUUID"`
	Goal       AttachmentGoal `json:"goal"`
	// Adopted is set if the manager has found the volume in that VM after a restore or a move, and nobody has asked for it
	// since.
	Adopted bool `json:"adopted,omitempty"`
}

// VolumeRecord says where a volume is. Each part is written before the change on the host that it describes.
type VolumeRecord struct {
	// ID is in the names of the volume's files. It is the UID of the object that created them.
	// +kubebuilder:validation:MaxLength=36
	// +kubebuilder:validation:Pattern=`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`
	ID string `json:"id,omitempty"`
	// CheckedBy is the UID of the object for which the record is known to be right.
	CheckedBy types.UID `json:"checkedBy,omitempty"`
	// GrantedBytes is the size that counts towards the cluster's limit.
	// +kubebuilder:validation:Minimum=0
	GrantedBytes int64 `json:"grantedBytes,omitempty"`
	// Current is the copy that has the data.
	Current *VolumeCopy `json:"current,omitempty"`
	// Others are unfinished and old copies, which are to be removed.
	// +kubebuilder:validation:MaxItems=256
	Others []VolumeCopy `json:"others,omitempty"`
	// LastNumber is the highest that a copy has had.
	// +kubebuilder:validation:Minimum=0
	LastNumber int32 `json:"lastNumber,omitempty"`
	// User is the VM that has the volume, or had it last.
	// +optional
	User VolumeUser `json:"user,omitzero"`
}

// VolumeCopy is a volume's files on one host.
type VolumeCopy struct {
	// Host names a LibvirtHost.
	Host string `json:"host"`
	// +kubebuilder:validation:Minimum=1
	Number int32 `json:"number"`
	// Marker is the size and timestamps of the copy's marker. It is empty until the copy is complete.
	Marker string `json:"marker,omitempty"`
	// SharedWith names the other LibvirtHosts that have been proven to see these very files.
	SharedWith []string `json:"sharedWith,omitempty"`
}

// VolumeUser is a VM that a volume has been given to.
type VolumeUser struct {
	DomainUUID string `json:"domainUUID,omitempty"`
	// AttachedOn names the VM's LibvirtHost for as long as the VM may have the volume.
	AttachedOn string `json:"attachedOn,omitempty"`
	// Family is shared by the VM's Machine and those that replace it.
	Family string `json:"family,omitempty"`
}

// LibvirtVolumeStatus is a volume as last seen.
type LibvirtVolumeStatus struct {
	// Conditions holds Ready, Resized and CleanedUp.
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// Size is how large a guest sees it, and Used how much of its pool it takes.
	Size *resource.Quantity `json:"size,omitempty"`
	Used *resource.Quantity `json:"used,omitempty"`
	// AllowedHosts are the LibvirtHosts that it may be copied to.
	AllowedHosts []string `json:"allowedHosts,omitempty"`
}

// LibvirtVolumeList is a list of volumes.
//
// +kubebuilder:object:root=true
type LibvirtVolumeList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []LibvirtVolume `json:"items"`
}

// BelongsTo reports whether the volume is a cluster's. The name is empty for the Machine API.
func (v *LibvirtVolume) BelongsTo(cluster string) bool {
	return v.Spec.Cluster == cluster && !v.Spec.Retained
}

// MayDeleteData reports whether the volume's data is to go with the object.
func (v *LibvirtVolume) MayDeleteData() bool {
	return v.Annotations[DeleteDataAnnotation] == string(v.UID)
}

// Hosts returns the LibvirtHosts that have the copy.
func (c *VolumeCopy) Hosts() []string {
	if c == nil {
		return nil
	}
	return append([]string{c.Host}, c.SharedWith...)
}

// VolumeBytes returns the size that a volume gets for a request: whole MiB, and at least the minimum.
func VolumeBytes(requested int64) int64 {
	const mebibyte = 1 << 20
	return (min(max(requested, MinVolumeBytes), MaxVolumeBytes) + mebibyte - 1) / mebibyte * mebibyte
}
