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

// The reasons. docs/troubleshooting.md has a cure for each.
const (
	InvalidSpec        Reason = "InvalidSpec"
	Transient          Reason = "Retrying"
	HostUnreachable    Reason = "HostUnreachable"
	NoHostFits         Reason = "NoHostFits"
	HostUnsuitable     Reason = "HostUnsuitable"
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
	NameClash          Reason = "NameClash"
	StartFailed        Reason = "StartFailed"
	Drifted            Reason = "Drifted"
	ShuttingDown       Reason = "ShuttingDown"
	LocationUnknown    Reason = "LocationUnknown"
	WaitingForHolder   Reason = "WaitingForHolder"
)

// Problem is an error with a reason, and a message written for users.
type Problem struct {
	Reason Reason
	cause  error
}

// New returns a Problem. The format is that of fmt.Errorf.
func New(reason Reason, format string, args ...any) error {
	return &Problem{Reason: reason, cause: fmt.Errorf(format, args...)}
}

func (p *Problem) Error() string { return p.cause.Error() }
func (p *Problem) Unwrap() error { return p.cause }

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
	return r == ShuttingDown || r == ImportingImage || r == WaitingForAddress || r == WaitingForHolder
}
