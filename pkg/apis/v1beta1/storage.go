package v1beta1

import (
	"fmt"
	"net/url"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// Volume describes the root disk.
type Volume struct {
	// PoolName is the storage pool of the Machine's volumes.
	PoolName string `json:"poolName,omitempty"`
	// BaseVolumeID is the base image: a volume's name in the pool, or its key or path.
	BaseVolumeID string `json:"baseVolumeID,omitempty"`
	// Image, in place of baseVolumeID, is a base image to download.
	Image *Image `json:"image,omitempty"`
	// VolumeSize is the disk's size. It is raised to the base's if that is larger.
	VolumeSize *resource.Quantity `json:"volumeSize,omitempty"`
	// CloneMode is Overlay unless the pool cannot hold one.
	CloneMode   CloneMode `json:"cloneMode,omitempty"`
	DiskOptions `json:",inline"`
	// VolumeName is ignored, as it always was.
	VolumeName string `json:"volumeName,omitempty"`
}

// CloneMode says how a root disk is made from its base.
// +kubebuilder:validation:Enum=Overlay;FullCopy
type CloneMode string

// The clone modes.
const (
	CloneOverlay  CloneMode = "Overlay"
	CloneFullCopy CloneMode = "FullCopy"
)

// Image is a base image on an HTTP server.
// +kubebuilder:validation:XValidation:message="give the checksum of the download in sha256 or sha512",rule=`self.?sha256.orValue("") != "" || self.?sha512.orValue("") != ""`
type Image struct {
	// URL is an http or https URL.
	// +kubebuilder:validation:MaxLength=4096
	// +kubebuilder:validation:XValidation:message="must be an http or https URL",rule=`self.matches('^(?i)https?://[^/]')`
	URL string `json:"url"`
	// SHA256 and SHA512 are checksums of the download, before any unpacking. At least one is required.
	// +kubebuilder:validation:MaxLength=1024
	SHA256 string `json:"sha256,omitempty"`
	// +kubebuilder:validation:MaxLength=1024
	SHA512 string `json:"sha512,omitempty"`
	// PoolName is where the image is kept. The default is the root disk's pool.
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	PoolName string `json:"poolName,omitempty"`
}

// Disk is a data disk.
type Disk struct {
	// Name is the disk's serial too.
	// +kubebuilder:validation:MaxLength=20
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +kubebuilder:validation:XValidation:message="is in use: choose another",rule=`self != 'ignition'`
	Name string `json:"name"`
	// Size is the size of the disk, such as 20Gi.
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:Pattern=`^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$`
	Size *resource.Quantity `json:"size"`
	// PoolName is by default the root disk's pool.
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/[:cntrl:]]*$`
	PoolName    string `json:"poolName,omitempty"`
	DiskOptions `json:",inline"`
}

// DiskOptions says how a disk is attached.
type DiskOptions struct {
	// Bus is Virtio, SCSI or SATA. The default is Virtio.
	// +kubebuilder:validation:Enum=Virtio;SCSI;SATA
	Bus string `json:"bus,omitempty"`
	// Cache is None, WriteBack, WriteThrough, DirectSync or Unsafe. The default is None on a block device, and QEMU's on
	// a file.
	// +kubebuilder:validation:Enum=None;WriteBack;WriteThrough;DirectSync;Unsafe
	Cache string `json:"cache,omitempty"`
	// Discard passes the guest's trims on to a block device too. A thin disk gets them by default.
	Discard bool `json:"discard,omitempty"`
	// IgnoreDiscard keeps the guest's trims from a thin disk.
	IgnoreDiscard bool `json:"ignoreDiscard,omitempty"`
}

// DiskVolume returns the name of a data disk's volume. No Machine's own name has an underscore.
func DiskVolume(machine, disk string) string { return machine + "_disk-" + disk }

const (
	maxDisks = 16
	// A virtio disk's serial holds 20 bytes.
	maxDiskName = 20
	maxURLBytes = 4096
)

func (v *checker) volume(volume *Volume, path *field.Path) {
	if !v.require(path, volume != nil, "give the root disk's poolName, and its baseVolumeID or image") {
		return
	}
	v.require(path.Child("poolName"), volume.PoolName != "", "name a storage pool of the host")
	v.name(path.Child("poolName"), volume.PoolName)
	v.size(path.Child("volumeSize"), volume.VolumeSize)
	oneOf(v, path.Child("cloneMode"), volume.CloneMode, CloneOverlay, CloneFullCopy)
	v.diskOptions(volume.DiskOptions, path)
	if volume.Image != nil {
		v.check(path.Child("image"), volume.BaseVolumeID == "", "give either baseVolumeID or image, not both")
		v.image(volume.Image, path.Child("image"))
		return
	}
	v.require(path.Child("baseVolumeID"), volume.BaseVolumeID != "", "name the base image's volume, or give an image to download")
	v.text(path.Child("baseVolumeID"), volume.BaseVolumeID, maxPath)
}

func (v *checker) image(image *Image, path *field.Path) {
	u, err := url.Parse(image.URL)
	v.check(path.Child("url"), err == nil && (u.Scheme == "http" || u.Scheme == "https") &&
		u.Hostname() != "" && len(image.URL) <= maxURLBytes,
		fmt.Sprintf("must be an http or https URL of at most %d bytes", maxURLBytes))
	v.checksums(image, path)
	v.name(path.Child("poolName"), image.PoolName)
}

func (v *checker) diskOptions(options DiskOptions, path *field.Path) {
	v.check(path.Child("ignoreDiscard"), !options.Discard || !options.IgnoreDiscard, "contradicts discard: remove one")
	oneOf(v, path.Child("bus"), options.Bus, "Virtio", "SCSI", "SATA")
	oneOf(v, path.Child("cache"), options.Cache, "None", "WriteBack", "WriteThrough", "DirectSync", "Unsafe")
}

func (v *checker) disks(disks []Disk, list *field.Path) {
	seen := sets.New[string]()
	for i, disk := range atMost(v, list, disks, maxDisks) {
		path := list.Index(i)
		if v.check(path.Child("name"), len(validation.IsDNS1123Label(disk.Name)) == 0 && len(disk.Name) <= maxDiskName,
			fmt.Sprintf("must be 1 to %d lower-case letters, digits and dashes", maxDiskName)) {
			// Ignition reads its config from a disk of that serial.
			v.check(path.Child("name"), !seen.Has(disk.Name) && disk.Name != "ignition", "is in use: choose another")
		}
		seen.Insert(disk.Name)
		v.require(path.Child("size"), disk.Size != nil && !disk.Size.IsZero(), "give a size such as 20Gi")
		v.size(path.Child("size"), disk.Size)
		v.name(path.Child("poolName"), disk.PoolName)
		v.diskOptions(disk.DiskOptions, path)
	}
}
