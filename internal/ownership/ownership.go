// Package ownership holds the records that say who holds a VM and where it is, for the cases
// where there is more than one answer: a Machine restored from a backup, and a migrated VM.
package ownership

import (
	"context"
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/inuse"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Env is what a VM needs to know beyond its own host. With the zero value, there is no other host.
type Env struct {
	// Home is the host that the VM's client is connected to.
	Home v1beta1.HostReference
	// Peers lists the other known hosts.
	Peers func(ctx context.Context) ([]peers.Host, error)
	Files *inuse.Checker
	// HolderTimeout is how long another holder has to answer. Zero means DefaultHolderTimeout.
	HolderTimeout time.Duration

	Location Location
	// SaveLocation stores the location on the Machine.
	SaveLocation func(ctx context.Context, next Location) error
	// Warn reports something that a delete leaves behind.
	Warn func(message string)
}

// MovedError means that the VM is on another host now. The caller should record that host and retry there.
type MovedError struct{ To v1beta1.HostReference }

func (e *MovedError) Error() string { return "the VM is now on host " + NameOf(e.To) }

// ErrOtherHypervisor means that a URI leads to another hypervisor than the one that has the VM.
var ErrOtherHypervisor = errors.New("its URI leads to another hypervisor")

// ErrStarted means that a create cannot be rolled back, because its guest may have run.
var ErrStarted = errors.New("the guest has been started, so its VM is kept")
