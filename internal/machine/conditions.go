package machine

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Both APIs have the same conditions, so that one page of troubleshooting serves both.
const (
	MachineCreated   = string(v1beta1.MachineCreated)
	HostReachable    = string(v1beta1.HostReachable)
	InstanceRunning  = string(v1beta1.InstanceRunning)
	InstanceUpToDate = string(v1beta1.InstanceUpToDate)
	InstanceSettled  = string(v1beta1.InstanceSettled)
	InstanceOwned    = string(v1beta1.InstanceOwned)
	AddressUnique    = string(v1beta1.AddressUnique)
	InstanceDeleted  = string(v1beta1.InstanceDeleted)
)

// ReasonGone is that of InstanceRunning once someone has removed the VM from its host.
const ReasonGone = "Gone"

// Conditions is an object's list of conditions, in whichever type its API has for them.
type Conditions interface {
	// Get returns nil if there is no such condition.
	Get(kind string) *metav1.Condition
	// Set reports whether the condition says something new. The reason of a true condition may be empty.
	Set(kind string, status metav1.ConditionStatus, reason, message string) bool
	Remove(kind string)
}
