// Package volumeid has the names by which the manager, the CSI plugins and a guest know a persistent volume. They are
// all stored formats.
package volumeid

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
)

// Driver is the CSI driver's name.
const Driver = "csi.libvirtproviderconfig.openshift.io"

// NodeStatusPrefix comes before a handle in a Node's status.volumesInUse.
const NodeStatusPrefix = "kubernetes.io/csi/" + Driver + "^"

const handlePrefix = "pv-"

var handlePattern = regexp.MustCompile(`^` + handlePrefix + `[0-9a-f]{32}$`)

// Handle returns the CSI volume ID for a cluster's name for a volume. It is also the name of the LibvirtVolume, and the
// disk's serial.
func Handle(cluster, name string) string { return handlePrefix + hash(cluster, name)[:32] }

// IsHandle reports whether Handle could have returned a text.
func IsHandle(text string) bool { return handlePattern.MatchString(text) }

// WWN returns the World Wide Name of a volume's disk.
func WWN(handle string) string { return "5" + hash(handle)[:15] }

// StorageLabel returns the label of the Nodes that can have any volume of a pool name and a host selector.
func StorageLabel(pool, selector string) string {
	return StorageLabelPrefix + hash(pool, selector)[:12]
}

// VolumeLabel returns the label of further Nodes that can have one volume.
func VolumeLabel(handle string) string { return StorageLabelPrefix + handle }

const (
	// StorageLabelPrefix starts every StorageLabel and VolumeLabel.
	StorageLabelPrefix = Driver + "/storage-"
	// NodeLabel is on each Node that has the node plugin.
	NodeLabel = Driver + "/node"
)

// MaxPerNode is how many volumes one VM can have.
const MaxPerNode = 64

func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:])
}
