package ownership

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// RemovedAnnotation is a person's word that a Machine's VM runs nowhere else. Its value is the domain's UUID, so it
// means nothing in a template.
const RemovedAnnotation = v1beta1.Group + "/vm-removed"

// KeepVMAnnotation is on a Machine that is deleted with its retired host, and whose VM must not be destroyed if the
// host comes back in time. Its value is the Machine's UID.
const KeepVMAnnotation = v1beta1.Group + "/keep-vm"

// Decisions holds what a person has decided where the manager cannot know.
type Decisions struct {
	// TakeOver is the request in the TakeOverAnnotation, and Removed the UUID in the RemovedAnnotation. Either may be
	// empty.
	TakeOver, Removed string
	// KeepVM is whether the object has the KeepVMAnnotation.
	KeepVM bool
}

// DecisionsOf reads an object's annotations.
func DecisionsOf(obj metav1.Object) Decisions {
	annotations := obj.GetAnnotations()
	return Decisions{
		TakeOver: TakeOverRequestOf(obj),
		Removed:  v1beta1.CanonicalUUID(annotations[RemovedAnnotation]),
		KeepVM:   obj.GetUID() != "" && annotations[KeepVMAnnotation] == string(obj.GetUID()),
	}
}
