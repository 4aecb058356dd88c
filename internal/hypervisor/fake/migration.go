package fake

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Migration holds the flags of virsh migrate --live.
type Migration struct{ Persistent, UndefineSource bool }

// MigrateByHand moves a running guest to another host, which must see its files at the same paths.
func (h *Host) MigrateByHand(uuid string, to *Host, flags Migration) error {
	var moved domain
	if err := h.withDomain(uuid, func(d *domain) error {
		moved = *d
		return nil
	}); err != nil || !moved.Active() {
		return cmp.Or(err, errors.New("the domain is not running"))
	}
	if err := to.receive(&moved, flags.Persistent); err != nil {
		return err
	}
	return h.withDomain(uuid, func(d *domain) error {
		d.State, d.Cause = hypervisor.StateShutoff, hypervisor.CauseMigration
		if flags.UndefineSource || d.transient {
			delete(h.domains, uuid)
		}
		h.emit(hypervisor.Event{Domain: uuid, Migrated: true})
		return nil
	})
}

func (h *Host) receive(d *domain, persistent bool) error {
	defer h.lockFiles()()
	for _, other := range h.domains {
		if other.Name == d.Name && (other.UUID != d.UUID || other.Active()) {
			return fmt.Errorf("domain %q: %w", d.Name, hypervisor.ErrExists)
		}
	}
	old := h.domains[d.UUID]
	d.transient, d.autostart = !persistent && old == nil, old != nil && old.autostart
	if err := h.start(d); err != nil {
		return err
	}
	h.domains[d.UUID] = d
	h.emit(hypervisor.Event{Domain: d.UUID})
	return nil
}

// Reboot stops every guest, forgets why, and starts those that have autostart.
func (h *Host) Reboot() {
	defer h.lockFiles()()
	for uuid, d := range h.domains {
		d.State, d.Cause = hypervisor.StateShutoff, ""
		if d.transient {
			delete(h.domains, uuid)
		} else if d.autostart {
			// A guest that cannot start stays off.
			_ = h.start(d)
		}
		h.emit(hypervisor.Event{Domain: uuid})
	}
}
