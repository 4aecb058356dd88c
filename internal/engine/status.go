package engine

import (
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// State is the stage that a Machine has reached.
type State int

const (
	// Pending means that there is no answer yet. The engine enqueues the Machine when there is one.
	Pending State = iota
	// Waiting means that a problem is in the way. The engine tries again by itself, unless the spec is invalid.
	Waiting
	// Provisioned means that the VM exists.
	Provisioned
	// Gone means that there is no VM: after Delete because it is done, and after Reconcile because someone removed it.
	Gone
)

// Status is the result of a call.
type Status struct {
	State State
	// Problem is set while Waiting. With Gone, it is set if the Machine was released, and says why its VM may be left.
	Problem error
	// Connected is whether the call found its connection to the Machine's host open.
	Connected bool

	// Unsettled says how a migration or a restart stands. With Provisioned, nil means that there is none.
	Unsettled error
	// OutOfService is whether Reconcile has found the guest off or gone, and its Node is to be tainted for that.
	OutOfService bool

	// The following are set with Provisioned.

	VM vm.Observation
	// HostName names the VM's LibvirtHost, or is empty if it has none. Host is that object, or nil.
	HostName string
	Host     *v1beta1.LibvirtHost
	// Sharing says which other copy of the Machine holds the VM too, or is nil.
	Sharing    error
	Uniqueness Uniqueness
	// Drift says why the VM is not what the spec asks for, or is nil.
	Drift error
	// Events reports what the engine has done or found since the last such status.
	Events []problem.Event

	// AddressesInUse is set with Gone if the VM lives on under another copy of the Machine.
	AddressesInUse bool
}

// IsLocationUnknown reports whether the guest may run on another host than the one that the Machine has recorded.
func (s Status) IsLocationUnknown() bool {
	return problem.ReasonOf(s.Problem) == problem.LocationUnknown
}

// pendingError is the engine's one way to say "not done yet". It never reaches a front end, which sees the state
// Pending.
type pendingError struct {
	why string
	// retryAfter is when to enqueue the Machine. It is 0 if something else will do so.
	retryAfter time.Duration
}

func (p *pendingError) Error() string { return p.why }

func pending(why string, retryAfter time.Duration) error { return &pendingError{why, retryAfter} }

func isPending(err error) bool {
	_, is := errors.AsType[*pendingError](err)
	return is
}
