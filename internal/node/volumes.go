package node

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

// UnmountWithin is how long after its drain a Node may take to let go of its volumes. A DaemonSet's pod never does.
const UnmountWithin = 2 * time.Minute

// MayStillUnmount reports whether a Node has one of our volumes mounted, and a kubelet that could unmount it.
func MayStillUnmount(n *corev1.Node) bool {
	return IsReady(n) && slices.ContainsFunc(n.Status.VolumesInUse, isOurVolume)
}

// MayStillDetach is MayStillUnmount, but also counts a volume that is only attached.
func MayStillDetach(n *corev1.Node) bool {
	isOurs := func(volume corev1.AttachedVolume) bool { return isOurVolume(volume.Name) }
	return MayStillUnmount(n) || (IsReady(n) && slices.ContainsFunc(n.Status.VolumesAttached, isOurs))
}

func isOurVolume(name corev1.UniqueVolumeName) bool {
	return strings.HasPrefix(string(name), volumeid.NodeStatusPrefix)
}
