package ownership

import (
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// HostEvidence is all that a Machine's object says about its host. It gives the one answer to the question which
// host a Machine is on, for the engine and, through the package machine, for everything else.
type HostEvidence struct {
	UID         types.UID
	Provisioned bool
	// Status is the host in the Machine's status, which a backup may have dropped.
	Status   *v1beta1.HostReference
	Location Location
	// Label is the value of the host label, and SpecURI the spec's uri. Either may be empty.
	Label, SpecURI string
}

// Recorded returns the host that the Machine is known to be on, or nil.
func (e HostEvidence) Recorded() *v1beta1.HostReference {
	if e.Status != nil {
		return e.Status
	}
	// A restored Machine's cluster may need another URI for the host, so use the spec's URI unless the VM has moved.
	restored := e.Location.DomainUUID != string(e.UID) && e.Provisioned
	ref := e.Location.Ref()
	if ref != nil && (ref.Name != "" || !restored || len(e.Location.FormerHosts) > 0) {
		return ref
	}
	if e.Label != "" && e.Provisioned {
		return &v1beta1.HostReference{Name: e.Label}
	}
	return nil
}

// Requested returns the host that the spec's uri names, or nil.
func (e HostEvidence) Requested() *v1beta1.HostReference {
	uri, err := v1beta1.ParseURI(e.SpecURI)
	if err != nil {
		return nil
	}
	return &v1beta1.HostReference{URI: uri.String()}
}

// Current returns the host that the Machine is on or has asked for. It is zero if the Machine has yet to be placed.
// It has the hypervisor's UUID once the VM has been seen there.
func (e HostEvidence) Current() Host {
	ref := e.Recorded()
	if ref == nil {
		ref = e.Requested()
	}
	if ref == nil {
		return Host{}
	}
	host := Host{HostReference: *ref}
	if SameRef(*ref, e.Location.Host.HostReference) {
		host.UUID = e.Location.Host.UUID
	}
	return host
}

// HostOf returns a LibvirtHost as a Machine would record it.
func HostOf(object *v1beta1.LibvirtHost) Host {
	host := Host{HostReference: v1beta1.HostReference{Name: object.Name}, UUID: object.Status.HypervisorUUID}
	// A UUID that a different server reports too says nothing about which of them a Machine is on.
	if meta.IsStatusConditionFalse(object.Status.Conditions, v1beta1.HostUUIDUnique) {
		host.UUID = ""
	}
	if uri, err := v1beta1.ParseURI(object.Spec.URI); err == nil {
		host.URI = uri.String()
	}
	return host
}

// Is reports whether two hosts of one namespace are the same hypervisor. The UUIDs decide that where they are equal.
// Otherwise the name or the URI has to do, since a hypervisor may never have answered, or may pick a new UUID as it
// starts.
func (h Host) Is(other Host) bool {
	switch {
	case h.UUID != "" && h.UUID == other.UUID:
		return true
	case h.Name != "" && h.Name == other.Name:
		return true
	case h.Name != "" && other.Name != "" && h.UUID != "" && other.UUID != "":
		// A recorded URI is out of date once its LibvirtHost has been given another.
		return false
	default:
		return h.URI != "" && h.URI == other.URI
	}
}
