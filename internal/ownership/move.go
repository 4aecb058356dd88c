package ownership

import (
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Move records a migration that a manager has begun. Each phase is written before anything is done in it. The JSON
// names and the phases are a stored format.
type Move struct {
	Phase MovePhase `json:"phase"`
	From  Host      `json:"from"`
	To    Host      `json:"to"`
	// By is the UID of the Machine that is carrying the move out. A copy of that Machine has another.
	By string `json:"by"`
	// Live is whether the guest's memory is copied, and Runs whether the guest is to run on the target.
	Live bool `json:"live,omitempty"`
	Runs bool `json:"runs,omitempty"`
	// Autostart is the domain's setting as it was before.
	Autostart bool `json:"autostart,omitempty"`
}

// MovePhase is empty if there is no move.
type MovePhase string

// A move that succeeds goes through the first three phases. One that fails ends with the other two.
const (
	// Copying fills a domain on the target, where the guest never runs in this phase.
	Copying MovePhase = "Copying"
	// Switching stops the guest on the source, and then lets it run on the target.
	Switching MovePhase = "Switching"
	// ClearingSource removes what the VM has left there.
	ClearingSource MovePhase = "ClearingSource"
	// Restoring lets the guest go on where it was.
	Restoring MovePhase = "Restoring"
	// ClearingTarget removes the unfinished copy.
	ClearingTarget MovePhase = "ClearingTarget"
)

// HoldsGuest reports whether the guest may be paused, so that nothing else may be done to the VM.
func (m Move) HoldsGuest() bool {
	return m.Phase != "" && m.Phase != ClearingSource && m.Phase != ClearingTarget
}

// Home returns the host whose domain counts as the VM.
func (m Move) Home() Host {
	if m.Phase == Switching || m.Phase == ClearingSource {
		return m.To
	}
	return m.From
}

// Transit is in the ownership metadata of the one of a move's two domains that is not the VM. A record may be from an
// old backup, so only this allows a move to remove a domain.
type Transit struct {
	Role Role `xml:"role,attr"`
	// SharedPools are those that have the very same files on both hosts. Their volumes stay.
	SharedPools []string `xml:"sharedPool"`
}

// Role is a stored format.
type Role string

const (
	// Incoming is a domain whose guest has never run on this host.
	Incoming Role = "incoming"
	// Outgoing is one whose guest has left for good.
	Outgoing Role = "outgoing"
)

// RoleOf returns "" unless a domain is only a part of a move.
func RoleOf(domain hypervisor.Domain) Role {
	meta, _ := MetadataOf(domain)
	if meta == nil || meta.Transit == nil {
		return ""
	}
	return meta.Transit.Role
}
