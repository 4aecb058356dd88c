package fake

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// hotplugged holds the paths of a domain's attached disks by their serials, for each of its definitions.
type hotplugged struct{ live, saved map[string]string }

func (d *domain) hotpluggedSources() (sources []hypervisor.Source) {
	paths := sets.New(slices.Collect(maps.Values(d.attached.saved))...)
	if d.Active() {
		paths.Insert(slices.Collect(maps.Values(d.attached.live))...)
	}
	for _, file := range sets.List(paths) {
		sources = append(sources, hypervisor.Source{Path: file})
	}
	return sources
}

// with returns a copy, since a migrated domain shares its maps with the old definition.
func with(disks map[string]string, serial, file string) map[string]string {
	changed := map[string]string{serial: file}
	for other, otherFile := range disks {
		if other != serial {
			changed[other] = otherFile
		}
	}
	maps.DeleteFunc(changed, func(_, file string) bool { return file == "" })
	return changed
}

// checkMayOpen fails if a file is missing, or if QEMU's lock keeps a domain from writing to it.
func (h *Host) checkMayOpen(name, uuid string) error {
	f := h.fileAt(name)
	if f == nil {
		return fmt.Errorf("cannot access storage file %q", name)
	}
	if slices.ContainsFunc(f.openedBy, func(o opener) bool { return o.uuid != uuid && o.isRunning() }) {
		return hypervisor.ErrLocked
	}
	return nil
}

// openHotplugged gives a starting guest the disks of its persistent definition.
func (h *Host) openHotplugged(d *domain) error {
	for _, name := range d.attached.saved {
		if err := h.checkMayOpen(name, d.UUID); err != nil {
			return err
		}
	}
	d.attached.live = d.attached.saved
	for serial, name := range d.attached.live {
		f := h.fileAt(name)
		f.openedBy = append(f.openedBy, opener{h, d.UUID, serial})
	}
	return nil
}

// Attachment implements hypervisor.Client.
func (h *Host) Attachment(_ context.Context, uuid, serial string) (found hypervisor.Attachment, err error) {
	err = h.withDomain(uuid, func(d *domain) error {
		found = hypervisor.Attachment{
			Active: d.Active(), HasSavedMemory: d.Cause == hypervisor.CauseSaved, Saved: d.attached.saved[serial],
		}
		if d.Active() {
			found.Live = d.attached.live[serial]
		}
		return nil
	})
	return found, err
}

// AttachDisk implements hypervisor.Client.
func (h *Host) AttachDisk(_ context.Context, uuid string, disk *libvirtxml.DomainDisk) error {
	name := hypervisor.PathOf(disk)
	return h.withDomain(uuid, func(d *domain) error {
		if d.attached.saved[disk.Serial] == "" {
			d.attached.saved = with(d.attached.saved, disk.Serial, name)
			h.emit(hypervisor.Event{Domain: uuid})
		}
		if !d.Active() || d.attached.live[disk.Serial] != "" {
			return nil
		}
		if err := h.checkMayOpen(name, uuid); err != nil {
			return err
		}
		d.attached.live = with(d.attached.live, disk.Serial, name)
		f := h.fileAt(name)
		f.openedBy = append(f.openedBy, opener{h, uuid, disk.Serial})
		h.emit(hypervisor.Event{Domain: uuid})
		return nil
	})
}

// DetachDisk implements hypervisor.Client.
func (h *Host) DetachDisk(_ context.Context, uuid, serial string, scope hypervisor.Scope) error {
	return h.changeDomain(uuid, func(d *domain) error {
		if scope.Saved {
			d.attached.saved = with(d.attached.saved, serial, "")
		}
		if scope.Live {
			d.attached.live = with(d.attached.live, serial, "")
		}
		return nil
	})
}

// GrowDisk implements hypervisor.Client.
func (h *Host) GrowDisk(_ context.Context, uuid, name string, capacity uint64) error {
	return h.withDomain(uuid, func(d *domain) error {
		f := h.fileAt(name)
		if f == nil || !d.Active() || !d.describe().Uses(hypervisor.Volume{Path: name}) {
			return notFound("disk", name)
		}
		if len(f.content) == 0 {
			f.capacity = max(f.capacity, capacity)
			return nil
		}
		return f.grow(capacity)
	})
}

// WriteDisk simulates a guest that replaces the content of an attached disk.
func (h *Host) WriteDisk(uuid, serial, content string) error {
	return h.withDomain(uuid, func(d *domain) error {
		f := h.fileAt(d.attached.live[serial])
		if f == nil || !d.Active() {
			return notFound("disk", serial)
		}
		f.content = []byte(content)
		if f.format == hypervisor.QCOW2 {
			f.content = qcow2Of(f.capacity, f.content)
		}
		f.modified = time.Now().Round(0)
		f.touch()
		return nil
	})
}

// ReadFile returns what a guest would read from a file, without the zeros at its end.
func (h *Host) ReadFile(name string) (content string, exists bool) {
	defer h.lockFiles()()
	f := h.fileAt(name)
	if f == nil {
		return "", false
	}
	return strings.TrimRight(string(f.disk()), "\x00"), true
}
