// Package ownership holds the records that say who holds a VM and where it is, for the cases
// where there is more than one answer: a Machine restored from a backup, and a migrated VM.
package ownership

import (
	"context"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Witness follows one domain on one connection. With the zero value, nothing has been seen.
type Witness struct {
	// OnDomain is called whenever the connection shows the domain.
	OnDomain func()
	// ConfirmRemoval is called for a domain that is missing. It reports whether the connection has been open since it
	// last showed the domain, and has reported no migration.
	ConfirmRemoval func(context.Context) bool
}

// SawDomain notes that the connection has just shown the domain.
func (w Witness) SawDomain() {
	if w.OnDomain != nil {
		w.OnDomain()
	}
}

// SawRemoval reports whether a domain that is missing was seen to be removed, and not migrated.
func (w Witness) SawRemoval(ctx context.Context) bool {
	return w.ConfirmRemoval != nil && w.ConfirmRemoval(ctx)
}

// MovedError means that the VM is on another host now. The caller should record that host and retry there.
type MovedError struct{ To v1beta1.HostReference }

func (e *MovedError) Error() string { return "the VM is now on host " + NameOf(e.To) }

// ErrOtherHypervisor means that a URI leads to another hypervisor than the one that has the VM.
var ErrOtherHypervisor = errors.New("its URI leads to another hypervisor")

// ErrStarted means that a create cannot be rolled back, because its guest may have run.
var ErrStarted = errors.New("the guest has been started, so its VM is kept")
