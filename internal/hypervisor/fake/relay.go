package fake

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// relaying holds the hosts that live migrations can reach, by their URIs.
var relaying sync.Map

// RelayMigrations makes the host one that is reached over SSH, at a URI.
func (h *Host) RelayMigrations(uri string) {
	h.ChangeFacts(func(facts *hypervisor.Host) { facts.RelaysMigrations = true })
	relaying.Store(uri, h)
}

// Migrate implements hypervisor.Client. Each of its later phases is a call of its own to an interceptor, under the
// name that libvirt has for it, so that a test can lose the call or its answer.
func (h *Host) Migrate(ctx context.Context, uuid string, migration hypervisor.Migration) error {
	stored, isKnown := relaying.Load(migration.Target.URI)
	if !isKnown {
		return fmt.Errorf("a host is not reached by SSH: %w", hypervisor.ErrRejected)
	}
	target := stored.(*Host)
	var leaving domain
	err := h.phase(ctx, "MigratePerform", uuid, func(d *domain) error {
		if d.State != hypervisor.StateRunning {
			return fmt.Errorf("the domain is not running: %w", hypervisor.ErrRejected)
		}
		d.State, d.Cause = hypervisor.StatePaused, hypervisor.CauseMigration
		leaving = *d
		return h.mirrorDisks(d, target, migration)
	})
	if err == nil {
		err = target.phase(ctx, "MigrateFinish", uuid, func(d *domain) error { return target.arrive(d, leaving) })
	}
	// libvirt does not report that this phase has failed.
	_ = h.phase(ctx, "MigrateConfirm", uuid, func(d *domain) error {
		switch {
		case err == nil:
			d.State = hypervisor.StateShutoff
			h.emit(hypervisor.Event{Domain: uuid, Migrated: true})
		case d.State == hypervisor.StatePaused && d.Cause == hypervisor.CauseMigration:
			return d.resume()
		}
		return nil
	})
	return err
}

func (h *Host) phase(ctx context.Context, name, uuid string, change func(*domain) error) error {
	unlock := h.lock()
	isDown, around := h.down, h.around
	unlock()
	run := func(context.Context) error { return h.changeDomain(uuid, change) }
	switch {
	case isDown:
		return errDown
	case around != nil:
		return around(ctx, hypervisor.Call{Op: name, Writes: true, Domain: uuid}, run)
	default:
		return run(ctx)
	}
}

// mirrorDisks compares no base images, as libvirt does not. The file system's lock guards the target's files too.
func (h *Host) mirrorDisks(d *domain, target *Host, migration hypervisor.Migration) error {
	def, err := d.definitionWith(d.attached.live, d.Size())
	if err != nil {
		return err
	}
	for i, disk := range def.Devices.Disks {
		if !slices.Contains(migration.Mirrored, disk.Target.Dev) {
			continue
		}
		from, to := h.fileAt(hypervisor.PathOf(&disk)), target.fileAt(hypervisor.PathOf(&migration.Live.Devices.Disks[i]))
		if to == nil || to == from || to.capacity != from.capacity {
			return fmt.Errorf("the target has no disk for %s: %w", disk.Target.Dev, hypervisor.ErrRejected)
		}
		// The header names the target's own backing image.
		header := len(from.content) - len(from.disk())
		to.content = slices.Concat(to.content[:min(header, l1Offset)], from.content[min(header, l1Offset):])
		to.touch()
	}
	return nil
}

// arrive needs the domain to have been defined.
func (h *Host) arrive(d *domain, leaving domain) error {
	if err := h.startPaused(d); err != nil {
		return fmt.Errorf("%w: %w", err, hypervisor.ErrRejected)
	}
	if leaving.Size() != d.Size() {
		d.nextSize = new(d.Size())
		d.MemoryMiB, d.VCPUs = leaving.MemoryMiB, leaving.VCPUs
	}
	d.firmware, d.boots, d.Agent, d.addresses = leaving.firmware, leaving.boots, leaving.Agent, leaving.addresses
	return nil
}

// MigrationProgress implements hypervisor.Client. A fake's migration takes no time.
func (h *Host) MigrationProgress(_ context.Context, uuid string) (hypervisor.MigrationProgress, error) {
	return hypervisor.MigrationProgress{}, notFound("migration of domain", uuid)
}

func (h *Host) startPaused(d *domain) error {
	if d.Active() {
		return errors.New("the domain is running already")
	}
	if err := h.start(d); err != nil {
		return err
	}
	d.State, d.Cause = hypervisor.StatePaused, hypervisor.CauseUser
	return nil
}

func (d *domain) resume() error {
	if !d.Active() {
		return errors.New("the domain is not running")
	}
	d.State, d.Cause = hypervisor.StateRunning, ""
	return nil
}
