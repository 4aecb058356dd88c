// Package problem sorts errors into the three kinds that a Machine can meet:
// invalid (it can never work), waiting (something is missing, and users are
// told what), and transient (any other error).
package problem

import (
	"errors"
	"fmt"
)

// Reason names a problem in conditions and metrics, so the set is closed.
type Reason string

// The reasons. docs/how-to/troubleshooting.md has a remedy for each.
const (
	InvalidSpec        Reason = "InvalidSpec"
	Transient          Reason = "Retrying"
	HostUnreachable    Reason = "HostUnreachable"
	NoHostFits         Reason = "NoHostFits"
	HostUnsuitable     Reason = "HostUnsuitable"
	HostNotAllowed     Reason = "HostNotAllowed"
	SecretMissing      Reason = "SecretMissing"
	UserDataInvalid    Reason = "UserDataInvalid"
	PoolUnavailable    Reason = "PoolUnavailable"
	PoolFull           Reason = "PoolFull"
	BaseUnavailable    Reason = "BaseUnavailable"
	ImportingImage     Reason = "ImportingImage"
	ImageUnavailable   Reason = "ImageUnavailable"
	WaitingForAddress  Reason = "WaitingForAddress"
	IgnKeyUnavailable  Reason = "IgnKeyUnavailable"
	NetworkUnavailable Reason = "NetworkUnavailable"
	AddressUnavailable Reason = "AddressUnavailable"
	DuplicateAddress   Reason = "DuplicateAddress"
	NameClash          Reason = "NameClash"
	StartFailed        Reason = "StartFailed"
	TokenExpired       Reason = "BootstrapTokenExpired"
	Drifted            Reason = "Drifted"
	RestartPending     Reason = "RestartPending"
	ShuttingDown       Reason = "ShuttingDown"
	WaitingForVolumes  Reason = "WaitingForVolumes"
	LocationUnknown    Reason = "LocationUnknown"
	WaitingForHolder   Reason = "WaitingForHolder"
	Shared             Reason = "Shared"
	Migrating          Reason = "Migrating"
	NotMovable         Reason = "NotMovable"
	NotMovableLive     Reason = "NotMovableLive"
	InMaintenance      Reason = "InMaintenance"
	WaitingForStandby  Reason = "WaitingForStandby"
	// These are only for Cluster API's objects.
	WaitingForCluster       Reason = "WaitingForCluster"
	WaitingForBootstrapData Reason = "WaitingForBootstrapData"
	WaitingForMachines      Reason = "WaitingForMachines"
	// These are only for LibvirtVolumes.
	NotAllowed         Reason = "NotAllowed"
	QuotaExceeded      Reason = "QuotaExceeded"
	Copying            Reason = "Copying"
	VolumeInUse        Reason = "InUse"
	VolumeMissing      Reason = "DataMissing"
	NoSuchVM           Reason = "NoSuchVM"
	WaitingForDecision Reason = "WaitingForDecision"
)

// Problem is an error with a reason, and a message written for users: its cause, a colon, and its remedy.
type Problem struct {
	Reason Reason
	// Cause says what is wrong. Remedy says what the user can do about it, and may be empty.
	Cause, Remedy string
	wrapped       error
}

// Of returns a Problem with a cause, to which Fix adds the remedy. The format is that of fmt.Errorf.
func Of(reason Reason, format string, args ...any) *Problem {
	cause := fmt.Errorf(format, args...)
	return &Problem{Reason: reason, Cause: cause.Error(), wrapped: cause}
}

// Fix returns the problem with a remedy.
func (p *Problem) Fix(format string, args ...any) error {
	p.Remedy = fmt.Sprintf(format, args...)
	return p
}

// New returns a Problem that has no remedy. The format is that of fmt.Errorf.
func New(reason Reason, format string, args ...any) error { return Of(reason, format, args...) }

func (p *Problem) Error() string {
	if p.Remedy == "" {
		return p.Cause
	}
	return p.Cause + ": " + p.Remedy
}

func (p *Problem) Unwrap() error { return p.wrapped }

// CauseOf returns an error's message without its remedy.
func CauseOf(err error) string {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p.Cause
	}
	return err.Error()
}

// RemedyOf returns what the user can do about an error, or "".
func RemedyOf(err error) string {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p.Remedy
	}
	return ""
}

// ReasonOf returns an error's reason: Transient if it has none, and "" for nil.
func ReasonOf(err error) Reason {
	if err == nil {
		return ""
	}
	if p, ok := errors.AsType[*Problem](err); ok {
		return p.Reason
	}
	return Transient
}

// IsProgress reports whether the wait is a normal step, and nothing is wrong.
func (r Reason) IsProgress() bool {
	return r == ShuttingDown || r == ImportingImage || r == WaitingForAddress || r == WaitingForHolder ||
		r == WaitingForCluster || r == WaitingForBootstrapData || r == WaitingForMachines ||
		r == Copying || r == WaitingForVolumes || r == Migrating || r == InMaintenance || r == WaitingForStandby
}
