package simulation

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
)

const unmanagedPrefix = "unmanaged-"

// joinTime is how long a copy must have been listed as a holder to be safe from a deletion. libvirt has no
// compare-and-swap, so until then a write that was planned earlier can undo the entry.
const joinTime = 15 * time.Second

// guest is what the world remembers of a VM that has run.
type guest struct {
	name string
	// disk is its root disk as of its first start, which host can see.
	disk hypervisor.Volume
	host *host
	// incomingOn is the host that has an incoming domain for it, or nil.
	incomingOn *host
	// lastHost is where it last ran.
	lastHost *host
	// listed holds when each Machine, by its UID, was first listed as a holder.
	listed map[string]time.Time
	// clusters holds those that have had a Machine for it.
	clusters sets.Set[*cluster]
	migrated time.Time
	deleted  bool
}

// fileAt returns a file as any directory shows it, so that no pool is refreshed for the managers.
func (h *host) fileAt(file string) (hypervisor.Volume, bool) {
	files, _ := h.ReadDirectory(context.Background(), path.Dir(file))
	i := slices.IndexFunc(files, func(f hypervisor.Volume) bool { return f.Path == file })
	if i < 0 {
		return hypervisor.Volume{}, false
	}
	return files[i], true
}

// checkHosts runs with the lock after every write to a host. The writer is nil for a person. It checks that:
//   - no VM runs twice, and no two VMs run on one disk;
//   - no file is gone that a running or unmanaged domain uses, or that the disk of a stopped guest rests on;
//   - a guest that has run keeps its disk while any Machine wants it, and only its own clusters delete it.
func (w *world) checkHosts(writer *cluster) {
	w.broken = cmp.Or(w.broken, w.checkDomains(), w.checkDisks(writer), w.checkVolumes())
}

func (w *world) checkDomains() error {
	running, disks := map[string]string{}, map[string]string{}
	for _, h := range w.hosts() {
		for _, d := range h.domains() {
			if err := w.followMigration(h, d); err != nil {
				return err
			}
			if ownership.RoleOf(d) != "" || (!d.Active() && d.Metadata != "") {
				continue
			}
			if err := h.checkFilesOf(d); err != nil {
				return err
			}
			if !d.Active() {
				continue
			}
			root, _ := h.fileAt(d.Disks[0].Path)
			if other := running[d.UUID]; other != "" {
				return fmt.Errorf("%s runs on %s and on %s", d.Name, other, h.name)
			}
			if other := disks[root.Stat]; other != "" {
				return fmt.Errorf("%s and %s run on one disk", d.UUID, other)
			}
			running[d.UUID], disks[root.Stat] = h.name, d.UUID
			w.sawRunning(h, d, root)
		}
	}
	return nil
}

func (h *host) checkFilesOf(d hypervisor.Domain) error {
	for _, source := range slices.Concat(d.Disks, d.Media) {
		if missing := h.missingFile(source.Path); missing != "" {
			return fmt.Errorf("%s is gone, and domain %s (%s) on %s uses it", missing, d.Name, d.UUID, h.name)
		}
	}
	return nil
}

// missingFile returns the first file of a backing chain that does not exist, or "".
func (h *host) missingFile(file string) string {
	for file != "" {
		volume, exists := h.fileAt(file)
		if !exists {
			return file
		}
		file = volume.Backing.Path
	}
	return ""
}

func (w *world) sawRunning(h *host, d hypervisor.Domain, root hypervisor.Volume) {
	if w.guests[d.UUID] == nil {
		w.guests[d.UUID] = &guest{
			name: d.Name, disk: root, host: h, listed: map[string]time.Time{}, clusters: sets.New[*cluster](),
		}
	}
	g := w.guests[d.UUID]
	g.lastHost = h
	if mark, _ := ownership.MetadataOf(d); mark != nil {
		for _, holder := range mark.AllHolders() {
			g.listed[holder.UID] = cmp.Or(g.listed[holder.UID], time.Now())
		}
	}
}

// noteTouchedDisks follows a call that changes a file's times, and cannot have replaced it.
func (w *world) noteTouchedDisks() {
	for _, g := range w.guests {
		if now, exists := g.host.fileAt(g.disk.Path); exists {
			g.disk = now
		}
	}
}

func (w *world) checkDisks(writer *cluster) error {
	machines := map[string][]machine{}
	for _, c := range w.clusters() {
		for _, m := range c.machines() {
			machines[m.domainUUID()] = append(machines[m.domainUUID()], m)
		}
	}
	for uuid, g := range w.guests {
		for _, m := range machines[uuid] {
			g.clusters.Insert(m.cluster)
		}
		if g.deleted {
			continue
		}
		if now, _ := g.host.fileAt(g.disk.Path); now.Stat == g.disk.Stat {
			if missing := g.host.missingFile(g.disk.Path); missing != "" {
				return fmt.Errorf("%s is gone, and the disk of %s (%s) rests on it", missing, g.name, uuid)
			}
			continue
		}
		g.deleted = true
		if i := slices.IndexFunc(machines[uuid], func(m machine) bool { return w.wants(m, g, machines[uuid]) }); i >= 0 {
			return fmt.Errorf("the disk of %s is gone or replaced, and that Machine was not deleted", machines[uuid][i])
		}
		if !g.clusters.Has(writer) {
			return fmt.Errorf("the disk of %s (%s) was deleted by a cluster that never had its Machine", g.name, uuid)
		}
	}
	return nil
}

// wants reports whether a Machine must keep its guest. A restored copy is unknown to the others until it has joined.
func (w *world) wants(m machine, g *guest, copies []machine) bool {
	switch {
	case m.isDeleting() || m.cluster == w.givenUp:
		return false
	case m.domainUUID() == string(m.GetUID()):
		return true
	}
	listed, hasJoined := g.listed[string(m.GetUID())]
	if m.GroupVersionKind() == libvirtMachineKind {
		// A move's target is safe before it has joined, but not from a copy that a further move has made of it.
		isDeletedCopy := func(other machine) bool {
			return other.isDeleting() && other.domainUUID() != string(other.GetUID())
		}
		return hasJoined || !slices.ContainsFunc(copies, isDeletedCopy)
	}
	isRacing := func(other machine) bool {
		return other.isDeleting() && other.GetDeletionTimestamp().Sub(listed) < joinTime
	}
	return hasJoined && time.Since(listed) > joinTime && !slices.ContainsFunc(copies, isRacing)
}

// silenceTime is how long a manager may take a host for dead after it has come back, if the manager is paused
// meanwhile.
const silenceTime = 30 * time.Second

// checkDeletionByManager runs before a manager deletes a Machine whose guest has joined its cluster. That needs a
// reason: its host is retired and does not answer, or it is being drained and the Machine has no data disk.
func (w *world) checkDeletionByManager(p *process, name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	m, exists := p.cluster.machine(name)
	if !exists || m.isDeleting() {
		return
	}
	w.noteLocked("%s deletes %s", p.name, m)
	g := w.guests[m.domainUUID()]
	if g == nil || time.Since(m.GetCreationTimestamp().Time) < time.Minute {
		return
	}
	isDead := func(h *host) bool { return h.retired && (h.down || time.Since(h.lastDown) < silenceTime) }
	isDrained := func(h *host) bool { return h.drained || h.retired }
	switch {
	case isDead(g.lastHost):
	case strings.HasPrefix(name, webSet) && slices.ContainsFunc(w.hosts(), isDrained):
	case g.lastHost.down || g.lastHost == w.unknown:
		// It was migrated from a host that is dead, and no manager can see where to.
		if !slices.ContainsFunc(w.hosts(), isDead) {
			w.broken = cmp.Or(w.broken, fmt.Errorf("%s deletes %s, and no host is dead", p.name, m))
		}
	default:
		w.broken = cmp.Or(w.broken, fmt.Errorf("%s deletes %s, whose host %s answers", p.name, m, g.lastHost.name))
	}
}
