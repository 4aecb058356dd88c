package fake

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

type domain struct {
	hypervisor.Domain
	addresses []hypervisor.GuestAddress
	// backing is the files under its disks, which libvirt only shows while it runs.
	backing   []hypervisor.Source
	autostart bool
	// transient is whether it has no saved definition, and so vanishes when it stops.
	transient bool
	attached  hotplugged
	// nextSize is nil unless the guest has been resized.
	nextSize *hypervisor.Size
	// definition is the XML that it was defined with. The fields above have what has changed since.
	definition string
	firmware   hypervisor.FirmwareState
	// boots counts the guest's starts, which a migration is not.
	boots int
}

func (d *domain) describe() hypervisor.Domain {
	described := d.Domain
	if d.Active() && len(d.backing) > 0 {
		described.Media = slices.Concat(d.Media, d.backing)
	}
	for _, source := range d.hotpluggedSources() {
		described.Private = append(slices.Clip(described.Private), source)
		if volumeid.IsFile(source.Path) {
			described.Media = append(slices.Clip(described.Media), source)
		} else {
			described.Disks = append(slices.Clip(described.Disks), source)
		}
	}
	if d.nextSize != nil && !d.Active() {
		described.MemoryMiB, described.VCPUs = d.nextSize.MemoryMiB, d.nextSize.VCPUs
	}
	return described
}

func (h *Host) withDomain(uuid string, use func(*domain) error) error {
	defer h.lockFiles()()
	d := h.domains[uuid]
	if d == nil {
		return notFound("domain", uuid)
	}
	return use(d)
}

func (h *Host) changeDomain(uuid string, change func(*domain) error) error {
	return h.withDomain(uuid, func(d *domain) error {
		defer h.emit(hypervisor.Event{Domain: uuid})
		err := change(d)
		if d.transient && !d.Active() {
			delete(h.domains, uuid)
		}
		return err
	})
}

// Domain implements hypervisor.Client.
func (h *Host) Domain(_ context.Context, uuid string) (found hypervisor.Domain, err error) {
	err = h.withDomain(uuid, func(d *domain) error {
		found = d.describe()
		return nil
	})
	return found, err
}

// DomainByName implements hypervisor.Client.
func (h *Host) DomainByName(_ context.Context, name string) (hypervisor.Domain, error) {
	defer h.lock()()
	for _, d := range h.domains {
		if d.Name == name {
			return d.describe(), nil
		}
	}
	return hypervisor.Domain{}, notFound("domain", name)
}

// AllDomains implements hypervisor.Client.
func (h *Host) AllDomains(context.Context) ([]hypervisor.Domain, error) {
	defer h.lock()()
	var all []hypervisor.Domain
	for _, uuid := range slices.Sorted(maps.Keys(h.domains)) {
		all = append(all, h.domains[uuid].describe())
	}
	return all, nil
}

// DefineDomain implements hypervisor.Client.
func (h *Host) DefineDomain(_ context.Context, def *libvirtxml.Domain) error {
	defer h.lockFiles()()
	for _, d := range h.domains {
		if (d.Name == def.Name) != (d.UUID == def.UUID) {
			return fmt.Errorf("domain %q: %w", d.Name, hypervisor.ErrExists)
		}
	}
	d, err := newDomain(def)
	if err != nil {
		return err
	}
	if d.VCPUs > h.facts.MaxVCPUs["q35"] {
		return fmt.Errorf("%d CPUs: %w", d.VCPUs, hypervisor.ErrRejected)
	}
	d.State = hypervisor.StateShutoff
	if old := h.domains[def.UUID]; old != nil {
		d.State, d.Cause = old.State, old.Cause
	}
	h.domains[def.UUID] = d
	h.emit(hypervisor.Event{Domain: def.UUID})
	return nil
}

// SetMetadata implements hypervisor.Client.
func (h *Host) SetMetadata(_ context.Context, uuid, mark string) error {
	return h.changeDomain(uuid, func(d *domain) error {
		d.Metadata = mark
		return nil
	})
}

// Act implements hypervisor.Client. A guest ignores the power button, unless HeedPowerButton has been called.
func (h *Host) Act(_ context.Context, uuid string, action hypervisor.Action) error {
	switch action {
	case hypervisor.AbortMigration:
		return h.withDomain(uuid, func(*domain) error { return nil })
	case hypervisor.PressPower:
		return h.pressPower(uuid)
	case hypervisor.Reboot, hypervisor.Reset:
		return h.withDomain(uuid, func(d *domain) error {
			if !d.Active() {
				return errors.New("domain is not running")
			}
			return nil
		})
	case hypervisor.EnableAutostart, hypervisor.DisableAutostart:
		return h.withDomain(uuid, func(d *domain) error {
			d.autostart = action == hypervisor.EnableAutostart
			return nil
		})
	}
	return h.changeDomain(uuid, func(d *domain) error {
		switch {
		case action == hypervisor.Save && !d.Active():
			return errors.New("domain is not running")
		case action == hypervisor.Save:
			d.State, d.Cause = hypervisor.StateShutoff, hypervisor.CauseSaved
		case action == hypervisor.Start && !d.Active() && d.Cause == hypervisor.CauseSaved:
			return h.start(d)
		case action == hypervisor.Start && !d.Active():
			d.boots++
			return h.start(d)
		case action == hypervisor.StartPaused:
			return h.startPaused(d)
		case action == hypervisor.Resume:
			return d.resume()
		case action == hypervisor.PowerOff && d.Active():
			d.State, d.Cause = hypervisor.StateShutoff, hypervisor.CausePoweredOff
		case action == hypervisor.RemoveConsoleLog:
			isLog := func(s hypervisor.Source) bool { return s.Path == d.ConsoleLog }
			d.Private = slices.DeleteFunc(slices.Clone(d.Private), isLog)
			d.ConsoleLog = ""
		case action == hypervisor.CloseVNCPort:
			d.OpenVNC = false
		case action == hypervisor.Undefine:
			delete(h.domains, uuid)
		}
		return nil
	})
}

func (h *Host) start(d *domain) error {
	d.Cause, d.backing = hypervisor.CauseStartFailed, nil
	for _, source := range slices.Concat(d.Disks, d.Media) {
		for name := source.Path; name != ""; {
			f := h.fileAt(name)
			if f == nil {
				return fmt.Errorf("cannot access storage file %q", name)
			}
			name = f.backing.Path
			if name != "" {
				d.backing = append(d.backing, hypervisor.Source{Path: name})
			}
		}
	}
	for _, nic := range d.NICs {
		if n := h.networks[nic.Network]; nic.Network != "" && (n == nil || n.live == nil) {
			return fmt.Errorf("network %q is not active", nic.Network)
		}
	}
	if err := h.openHotplugged(d); err != nil {
		return err
	}
	size := d.describe().Size()
	d.MemoryMiB, d.VCPUs = size.MemoryMiB, size.VCPUs
	d.State, d.Cause = hypervisor.StateRunning, ""
	for _, disk := range slices.Concat(d.Disks, d.backing) {
		if f := h.fileAt(disk.Path); f != nil {
			f.openedBy = append(f.openedBy, opener{host: h, uuid: d.UUID})
		}
	}
	return nil
}

// SpaceForSaves implements hypervisor.Client.
func (h *Host) SpaceForSaves(context.Context) (uint64, error) {
	defer h.lock()()
	if h.isDiskForSavesFull {
		return 0, nil
	}
	return 1 << 40, nil
}

// FillDiskForSaves leaves no room for a guest's memory.
func (h *Host) FillDiskForSaves() {
	defer h.lock()()
	h.isDiskForSavesFull = true
}

// NextSize implements hypervisor.Client.
func (h *Host) NextSize(_ context.Context, uuid string) (size hypervisor.Size, err error) {
	err = h.withDomain(uuid, func(d *domain) error {
		size = ptr.Deref(d.nextSize, d.Size())
		return nil
	})
	return size, err
}

// SetNextSize implements hypervisor.Client.
func (h *Host) SetNextSize(_ context.Context, uuid string, size hypervisor.Size) error {
	return h.changeDomain(uuid, func(d *domain) error {
		d.nextSize = &size
		return nil
	})
}

// GuestAddresses implements hypervisor.Client. Only an agent knows any.
func (h *Host) GuestAddresses(
	_ context.Context, uuid string, source hypervisor.AddressSource,
) (found []hypervisor.GuestAddress, err error) {
	err = h.withDomain(uuid, func(d *domain) error {
		if source == hypervisor.FromAgent && !d.Agent {
			return errors.New("the guest agent is not connected")
		}
		if source == hypervisor.FromAgent {
			found = d.addresses
		}
		return nil
	})
	return found, err
}

// SetState simulates the guest stopping, crashing or being paused.
func (h *Host) SetState(uuid string, state hypervisor.State, cause hypervisor.Cause) error {
	return h.changeDomain(uuid, func(d *domain) error {
		d.State, d.Cause = state, cause
		return nil
	})
}

// StartAgent simulates a guest agent that reports these addresses.
func (h *Host) StartAgent(uuid string, addresses ...hypervisor.GuestAddress) error {
	return h.changeDomain(uuid, func(d *domain) error {
		d.Agent, d.addresses = true, addresses
		return nil
	})
}

// HeedPowerButton makes the host's guests shut down at once when they are asked to.
func (h *Host) HeedPowerButton() {
	defer h.lock()()
	h.heedsPowerButton = true
}

func (h *Host) pressPower(uuid string) error {
	return h.withDomain(uuid, func(d *domain) error {
		if h.heedsPowerButton && d.State == hypervisor.StateRunning {
			d.State, d.Cause = hypervisor.StateShutoff, hypervisor.CauseGuestShutdown
			h.emit(hypervisor.Event{Domain: uuid})
		}
		return nil
	})
}

// Boots counts how often a guest has been started, on any host from which it has been migrated too.
func (h *Host) Boots(uuid string) int {
	defer h.lock()()
	return cmp.Or(h.domains[uuid], &domain{}).boots
}

// HasAutostart reports whether a guest is started when its host boots.
func (h *Host) HasAutostart(uuid string) bool {
	defer h.lock()()
	return cmp.Or(h.domains[uuid], &domain{}).autostart
}
