package fleet

import (
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// RetiredCondition is true on a LibvirtHost with spec.retired once the manager has found it dead. It stays when the
// host comes back, and only then are the host's old VMs stopped. Until they are, it outlasts spec.retired. It is false
// if the host was found to answer.
const RetiredCondition = "Retired"

// DrainedCondition is on a LibvirtHost while it has spec.drain, spec.shutDown or spec.retired.
const DrainedCondition = "Drained"

// The reasons of the DrainedCondition of a host whose Machines have been retired: while it is silent, and once it has
// answered again.
const (
	RetiredReason  = "Retired"
	ReturnedReason = "Returned"
)

// IsMarkedDead reports whether a host's RetiredCondition is true.
func IsMarkedDead(host *v1beta1.LibvirtHost) bool {
	return meta.IsStatusConditionTrue(host.Status.Conditions, RetiredCondition)
}

// WasFoundDead reports whether the manager has carried out a host's spec.retired, or has begun to. It takes nil.
func WasFoundDead(host *v1beta1.LibvirtHost) bool {
	if host == nil || !host.Spec.Retired {
		return false
	}
	// Earlier releases did not write the RetiredCondition.
	drained := meta.FindStatusCondition(host.Status.Conditions, DrainedCondition)
	hasEnded := drained != nil && (drained.Reason == RetiredReason || drained.Reason == ReturnedReason)
	return hasEnded || IsMarkedDead(host)
}
