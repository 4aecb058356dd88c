package simulation

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// fileAt returns a file as any directory shows it, so that no pool is refreshed for the managers.
func (h *host) fileAt(file string) (hypervisor.Volume, bool) {
	files, _ := h.ReadDirectory(ctx, path.Dir(file))
	i := slices.IndexFunc(files, func(f hypervisor.Volume) bool { return f.Path == file })
	if i < 0 {
		return hypervisor.Volume{}, false
	}
	return files[i], true
}

// checkInvariants holds after every step:
//   - no VM runs twice, and no two VMs run on one disk;
//   - no file is gone that a running or unmanaged domain uses;
//   - a guest that has run keeps its first disk, until a Machine that may destroy it is deleted.
func (w *world) checkInvariants() error {
	running, disks := map[string]string{}, map[string]string{}
	for _, h := range w.hosts {
		for _, d := range h.domains() {
			if other := running[d.UUID]; d.Active() && other != "" {
				return fmt.Errorf("%s runs on %s and on %s", d.Name, other, h.name)
			}
			if d.Active() || d.Mark == "" {
				if err := h.checkFiles(d); err != nil {
					return err
				}
			}
			if !d.Active() {
				continue
			}
			root, _ := h.fileAt(d.Disks[0].Path)
			if other := disks[root.Stat]; other != "" {
				return fmt.Errorf("%s and %s run on one disk", d.UUID, other)
			}
			running[d.UUID], disks[root.Stat] = h.name, d.UUID
			if _, known := w.started[d.UUID]; !known {
				w.started[d.UUID] = firstDisk{h, root}
			}
		}
	}
	return w.checkFirstDisks()
}

func (w *world) checkFirstDisks() error {
	for _, uuid := range slices.Sorted(maps.Keys(w.started)) {
		first := w.started[uuid]
		if now, _ := first.host.fileAt(first.Path); now.Stat != first.Stat && !w.mayGo.Has(uuid) {
			return fmt.Errorf("the disk of %s (%s) is gone or replaced, and its Machine was not deleted", first.Name, uuid[30:])
		}
	}
	return nil
}

type firstDisk struct {
	host *host
	hypervisor.Volume
}

func (h *host) checkFiles(d hypervisor.Domain) error {
	for _, source := range slices.Concat(d.Disks, d.Media) {
		for file := source.Path; file != ""; {
			found, ok := h.fileAt(file)
			if !ok {
				return fmt.Errorf("%s is gone, and domain %s on %s rests on it", file, d.Name, h.name)
			}
			file = found.Backing.Path
		}
	}
	return nil
}

// finish deletes every Machine, and checks that all that stays is reported.
func (w *world) finish() error {
	for w.move != nil {
		w.advanceMove()
	}
	for _, c := range w.clusters() {
		for _, m := range sorted(c.machines) {
			w.beginDelete(c, m)
		}
	}
	for range 2 {
		if err := w.settle(); err != nil {
			return err
		}
		if slices.ContainsFunc(w.clusters(), func(c *cluster) bool { return len(c.machines) > 0 }) {
			w.pass(2 * holderTimeout)
		}
	}
	if err := w.settle(); err != nil {
		return err
	}
	reported, err := w.reportedByMachines()
	if err != nil {
		return err
	}
	for _, h := range w.hosts {
		reported = append(reported, w.reportedAsOrphans(h)...)
	}
	for _, h := range w.hosts {
		for _, item := range h.Inventory() {
			if !slices.Contains(reported, item) && !w.isAccountedFor(h, item) {
				return fmt.Errorf("%s is left on %s, and nothing reports it", item, h.name)
			}
		}
	}
	return nil
}

// isAccountedFor reports whether an inventory line, such as "domain m1", "volume lab/m1_console" or
// "dhcp lab m1 192.168.126.51", is someone else's or was named in a warning.
func (w *world) isAccountedFor(h *host, item string) bool {
	fields := strings.Fields(item)
	kind, name := fields[0], path.Base(fields[min(len(fields)-1, 2)])
	warned := func(text string) bool {
		return slices.ContainsFunc(w.warnings, func(warning string) bool { return strings.Contains(warning, text) })
	}
	return name == fake.BaseImage || strings.HasPrefix(name, "unmanaged-") || w.isExcused(kind, name) ||
		(kind == "volume" && warned(strconv.Quote(name))) || (kind == "dhcp" && warned("Host "+h.name+" cannot be reached"))
}

// isExcused covers the two leftovers that docs/faults.md names for a cluster that is destroyed: the
// lock of a create that had not defined its domain, and what only its Machines knew of.
func (w *world) isExcused(kind, name string) bool {
	return w.production.destroyed && slices.ContainsFunc(sorted(w.production.machines), func(m *machine) bool {
		return kind != "domain" && strings.HasPrefix(name, m.name)
	})
}

// itemsOf returns the inventory lines that belong to a VM, on any host.
func (w *world) itemsOf(name string) (items []string) {
	for _, h := range w.hosts {
		for _, item := range h.Inventory() {
			if strings.Contains(item, " "+name) || strings.Contains(item, "/"+name) {
				items = append(items, item)
			}
		}
	}
	return items
}

// reportedByMachines returns what belongs to Machines whose deletion waits for a person, and says why.
func (w *world) reportedByMachines() (items []string, _ error) {
	for _, c := range w.clusters() {
		for _, m := range sorted(c.machines) {
			unknownHost := problem.ReasonOf(m.lastErr) == problem.LocationUnknown
			deadLock := problem.ReasonOf(m.lastErr) == problem.NameClash && w.production.destroyed
			if !unknownHost && !deadLock {
				return nil, fmt.Errorf("%s of %s is never deleted: %w", m.name, c.name, m.lastErr)
			}
			items = append(items, w.itemsOf(m.name)...)
		}
	}
	return items, nil
}

// reportedAsOrphans returns what belongs to the domains that the standby's orphan report lists.
func (w *world) reportedAsOrphans(h *host) (items []string) {
	inventory := &orphans.Census{Installation: w.standby.name}
	found := slices.Concat(inventory.Find(h.domains()), inventory.FindForeign(h.domains()))
	if w.usesClusterAPI() {
		found = slices.Concat(w.production.reported(h), w.standby.reported(h))
	}
	for _, o := range found {
		items = append(items, w.itemsOf(o.Domain.Name)...)
	}
	return items
}
