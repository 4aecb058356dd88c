package ownership

import (
	"cmp"
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// LocationAnnotation holds a Location as JSON. It is in the metadata because a backup may drop the status.
const LocationAnnotation = v1beta1.Group + "/location"

// maxFormerHosts bounds the annotation.
const maxFormerHosts = 16

// Location is what is needed to find a Machine's VM again. The JSON names are a stored format.
type Location struct {
	// Machine is the Machine's name, so that a manifest copied under another name finds nothing.
	Machine    string `json:"machine"`
	DomainUUID string `json:"domainUUID,omitempty"`
	Host       Host   `json:"host,omitzero"`
	// FormerHosts are those that the VM was migrated from. They may still have its definition and DHCP entries.
	FormerHosts []Host    `json:"formerHosts,omitempty"`
	Migration   Migration `json:"migration,omitempty"`
	// JustMoved is set from a migration until the autostart setting has been applied where the guest is now.
	JustMoved bool `json:"justMoved,omitempty"`
	// Removed is set once a manager has seen that the domain was removed, and not migrated.
	Removed bool `json:"removed,omitempty"`
	// DiskModified is the root disk's modification time, in Unix nanoseconds, as of when the domain was found removed, or
	// stopped for no known reason. If that changes, the guest runs somewhere.
	DiskModified int64 `json:"diskModified,omitempty"`
	// Shared is whether the VM had other holders when it was last seen.
	Shared   bool     `json:"shared,omitempty"`
	TakeOver TakeOver `json:"takeOver,omitzero"`
	Move     Move     `json:"move,omitzero"`
}

// Host is a hypervisor, and how it was reached.
type Host struct {
	v1beta1.HostReference
	UUID string `json:"uuid,omitempty"`
	// AutostartOff is set on a former host once it can no longer autostart the old definition.
	AutostartOff bool `json:"autostartOff,omitempty"`
}

// Migration records the migration state of a VM that is not running on its host. We store it because
// libvirt forgets it when it restarts.
type Migration string

const (
	// Departed means that it was migrated away, and has been found on no known host.
	Departed Migration = "Departed"
	// Returned means that it ended on another host, which leaves this host's old definition as the only one.
	Returned Migration = "Returned"
)

// SameRef reports whether two references name one host. A LibvirtHost's uri may change.
func SameRef(a, b v1beta1.HostReference) bool {
	return a.Name == b.Name && (a.Name != "" || a.URI == b.URI)
}

// NameOf returns the name of a host's LibvirtHost, or its URI if it has none.
func NameOf(host v1beta1.HostReference) string { return cmp.Or(host.Name, host.URI) }

// LocationOf returns an object's location, and whether it has the annotation for its own name.
func LocationOf(obj metav1.Object) (_ Location, annotated bool) {
	var l Location
	text := obj.GetAnnotations()[LocationAnnotation]
	if text == "" || json.Unmarshal([]byte(text), &l) != nil || l.Machine != obj.GetName() {
		return Location{Machine: obj.GetName()}, false
	}
	l.DomainUUID = v1beta1.CanonicalUUID(l.DomainUUID)
	return l, true
}

// SetOn writes the annotation.
func (l Location) SetOn(obj *metav1.ObjectMeta) {
	l.Machine = obj.Name
	// Strings and booleans always encode.
	text, _ := json.Marshal(l)
	metav1.SetMetaDataAnnotation(obj, LocationAnnotation, string(text))
}

// Ref returns the recorded host, or nil.
func (l Location) Ref() *v1beta1.HostReference {
	if l.Host.HostReference == (v1beta1.HostReference{}) {
		return nil
	}
	return &l.Host.HostReference
}

// Hosts returns every host that the VM is known to have been on.
func (l Location) Hosts() []Host {
	if l.Ref() == nil {
		return l.FormerHosts
	}
	return append(slices.Clone(l.FormerHosts), l.Host)
}

// WasOn reports whether the VM is known to have been on a host.
func (l Location) WasOn(ref *v1beta1.HostReference) bool {
	return ref != nil && slices.ContainsFunc(l.Hosts(), func(h Host) bool { return SameRef(h.HostReference, *ref) })
}

// MayAutostartElsewhere reports whether a former host may still start the guest when it boots.
func (l Location) MayAutostartElsewhere() bool {
	return slices.ContainsFunc(l.FormerHosts, func(h Host) bool { return !h.AutostartOff })
}

// WithMove returns the location in another phase of a move. A move leaves nothing behind, so it adds no former host.
func (l Location) WithMove(move Move) Location {
	l.Move = move
	if move.HoldsGuest() {
		l.Host, l.Migration, l.DiskModified = move.Home(), "", 0
	}
	return l
}

// FoundOn returns the location, updated for a domain that has just been found on a host.
func (l Location) FoundOn(host Host, domain hypervisor.Domain) Location {
	old := l.Host
	if l.Ref() != nil && l.DomainUUID == domain.UUID &&
		!SameRef(old.HostReference, host.HostReference) && old.UUID != host.UUID {
		former := slices.DeleteFunc(slices.Clone(l.FormerHosts), func(h Host) bool {
			return SameRef(h.HostReference, host.HostReference)
		})
		l.FormerHosts, l.Migration = append(former[max(len(former)-maxFormerHosts+1, 0):], old), Returned
		l.JustMoved = true
	}
	if domain.Active() || (domain.Cause != hypervisor.CauseMigration && (domain.Cause != "" || l.Migration == Returned)) {
		l.Migration = ""
	}
	if domain.Active() || domain.Cause != "" || l.Removed || !SameRef(l.Host.HostReference, host.HostReference) {
		l.DiskModified = 0
	}
	l.DomainUUID, l.Host, l.Removed = domain.UUID, host, false
	return l
}
