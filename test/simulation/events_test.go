package simulation

import (
	"slices"
	"time"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

var names = []string{"m1", "m2", "m3", "m4"}

func pick[T any](w *world, from []T) (choice T, ok bool) {
	if len(from) == 0 {
		return choice, false
	}
	return from[w.random.IntN(len(from))], true
}

// event does one random thing.
func (w *world) event() error {
	if w.usesClusterAPI() && w.random.IntN(20) == 0 {
		if err := w.clusterAPIEvent(); err != nil {
			return err
		}
	}
	c, _ := pick(w, w.clusters())
	switch roll := w.random.IntN(1000); {
	case roll < 770:
		return w.answerCall()
	case roll < 885:
		mgr, _ := pick(w, c.managers)
		if m, ok := pick(w, sorted(c.machines)); ok {
			w.reconcile(mgr, m)
		}
	case roll < 915:
		w.createMachine(c)
	case roll < 927:
		w.deleteMachine(c)
	case roll < 945:
		w.hurtManager(c)
	case roll < 955:
		w.pass(time.Duration(w.random.IntN(20)) * time.Second)
	case roll < 961 && !w.usesClusterAPI():
		w.backUpOrRestore()
	case roll < 976:
		w.migrate()
	case roll < 984:
		w.stopGuest()
	case roll < 988:
		w.addUnmanagedVM()
	case roll < 998:
		h, _ := pick(w, w.hosts)
		h.unreachable = w.hostsFail && w.random.IntN(3) == 0
		w.note("host %s is unreachable: %t", h.name, h.unreachable)
	default:
		return w.rareEvent()
	}
	return w.checkInvariants()
}

func (w *world) answerCall() error {
	// A run of calls takes a job far enough for the faults to meet every part of it.
	for range 1 + w.random.IntN(3) {
		c, ok := pick(w, w.scheduler.runnable())
		if !ok {
			return nil
		}
		v := succeed
		if roll := w.random.IntN(200); roll < 2 {
			v = []verdict{fail, loseReply}[roll]
		}
		if err := w.step(c, v); err != nil {
			return err
		}
	}
	return nil
}

func (w *world) createMachine(c *cluster) {
	name, _ := pick(w, names)
	if h, _ := pick(w, c.hosts); c.machines[name] == nil && w.takesNewMachines(c) {
		c.machines[name] = &machine{name: name, uid: w.newUID(), specHost: h.name}
		w.note("%s creates %s on %s", c.name, name, h.name)
	}
}

func (w *world) takesNewMachines(c *cluster) bool {
	if c.kind != "" {
		return c.object != nil && !c.isPaused()
	}
	return c != w.standby || w.production.destroyed
}

func (w *world) deleteMachine(c *cluster) {
	if m, ok := pick(w, sorted(c.machines)); ok && !c.isPaused() && (c.kind == "" || !m.deleting) {
		w.beginDelete(c, m)
	}
}

func (w *world) beginDelete(c *cluster, m *machine) {
	w.note("%s deletes %s", c.name, m.name)
	m.deleting = true
	// Deleting a copy must do no harm while the original is there.
	w.mayGo.Insert(m.uid)
	if (c == w.standby && w.production.destroyed) || c.kind != "" {
		w.mayGo.Insert(m.location.DomainUUID)
	}
}

func (w *world) hurtManager(c *cluster) {
	m, _ := pick(w, c.managers)
	switch roll := w.random.IntN(4); {
	case m.paused:
		m.paused, m.cutOff = false, roll < 2
		w.note("a manager of %s resumes, cut off: %t", c.name, m.cutOff)
		return
	case roll == 0:
		m.killed.Store(true)
		w.note("a manager of %s is killed", c.name)
	case roll == 1:
		m.cutOff = true
		w.note("a manager of %s loses the API server", c.name)
	default:
		m.paused = true
		w.note("a manager of %s is paused", c.name)
	}
	if w.random.IntN(4) > 0 {
		w.pass(leaseDuration + time.Second)
	}
}

// copyOf keeps a Machine's spec and annotations, and drops its UID and status.
func (w *world) copyOf(old machine) *machine {
	return &machine{
		name: old.name, uid: w.newUID(), specHost: old.specHost, home: old.location.Host.Name,
		evidence: vm.Evidence{ProviderUUID: old.evidence.ProviderUUID}, location: old.location,
	}
}

func (w *world) backUpOrRestore() {
	if len(w.backup) == 0 && !w.production.destroyed {
		w.note("production is backed up")
		for _, m := range sorted(w.production.machines) {
			if !m.deleting {
				w.backup = append(w.backup, *m)
			}
		}
		return
	}
	for _, old := range w.backup {
		if w.standby.machines[old.name] == nil {
			w.note("%s (%s) is restored", old.name, old.uid[30:])
			w.standby.machines[old.name] = w.copyOf(old)
		}
	}
	w.backup = nil
}

// runningGuest picks a guest of ours on one of the hosts.
func (w *world) runningGuest(hosts []*host) (*host, hypervisor.Domain, *vm.Mark) {
	h, _ := pick(w, hosts)
	d, _ := pick(w, slices.DeleteFunc(h.domains(), func(d hypervisor.Domain) bool { return !d.Active() || d.Mark == "" }))
	meta, _ := vm.MarkOf(d)
	return h, d, meta
}

func (w *world) migrate() {
	from, d, meta := w.runningGuest(w.hosts[:2])
	if meta == nil || meta.Installation == w.neighbour.name || w.orphaned.Has(d.UUID) {
		return
	}
	// A manager queries each host once, so it cannot locate a guest that migrates twice in that time.
	jobs := slices.DeleteFunc(slices.Clone(w.jobs), func(j *job) bool { return j.done.Load() || j.machine.name != d.Name })
	if slices.ContainsFunc(jobs, func(j *job) bool { return j.sawMigration }) {
		return
	}
	to := w.hosts[1-slices.Index(w.hosts, from)]
	flags, _ := pick(w, []fake.Migration{{}, {Persistent: true}, {Persistent: true, UndefineSource: true}})
	if from.Migrate(d.UUID, to.Host, flags) == nil {
		w.note("%s (%s) is migrated to %s, %+v", d.Name, d.UUID[30:], to.name, flags)
		w.migrated.Insert(d.UUID)
		for _, j := range jobs {
			j.sawMigration = true
		}
	}
}

func (w *world) stopGuest() {
	if h, d, meta := w.runningGuest(w.hosts); meta != nil {
		w.note("%s on %s shuts down", d.Name, h.name)
		_ = h.SetState(d.UUID, hypervisor.StateShutoff, hypervisor.CauseGuestShutdown)
	}
}

// addUnmanagedVM defines a stopped domain that uses a guest's disk in a way that its XML does not show.
func (w *world) addUnmanagedVM() {
	h, d, meta := w.runningGuest(w.hosts)
	if meta == nil || w.mayGo.Has(d.UUID) {
		return
	}
	uuid := w.newUID()
	name, disk := "unmanaged-"+uuid[30:], d.Disks[0].Path
	overlay := hypervisor.VolumeSpec{Pool: fake.Lab, Name: name, Format: hypervisor.QCOW2, Capacity: 1 << 20, Backing: hypervisor.Backing{Path: disk, Format: hypervisor.QCOW2}}
	file := poolDir + "/" + name
	switch roll := w.random.IntN(3); {
	case roll == 0 || w.hostsFail:
		_ = h.CreateVolume(ctx, overlay)
	case roll == 1:
		overlay.Pool, file = "outside", "/pools/outside/"+name
		h.AddPool(overlay.Pool, "dir")
		_ = h.CreateVolume(ctx, overlay)
		h.RemovePool(overlay.Pool)
	default:
		file = "/links/" + name
		h.Symlink(disk, file)
	}
	w.note("%s on %s rests on %s through %s", name, h.name, d.Name, file)
	_ = h.DefineDomain(ctx, &libvirtxml.Domain{Name: name, UUID: uuid, Devices: &libvirtxml.DomainDeviceList{
		Disks: []libvirtxml.DomainDisk{{Source: &libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: file}}}},
	}})
}

// rareEvent is a disaster at any moment, or in a settled world a host's reboot or a long wait.
func (w *world) rareEvent() error {
	roll := w.random.IntN(4)
	if roll == 0 && !w.usesClusterAPI() {
		w.note("production is destroyed")
		w.production.destroyed = true
		for _, m := range w.production.managers {
			m.killed.Store(true)
		}
		for _, m := range w.standby.machines {
			if m.deleting {
				w.mayGo.Insert(m.location.DomainUUID)
			}
		}
		return nil
	}
	if roll == 1 {
		return w.outwaitHolders()
	}
	if err := w.settle(); err != nil {
		return err
	}
	h, _ := pick(w, w.hosts)
	w.note("host %s reboots", h.name)
	h.Reboot()
	return nil
}

// outwaitHolders lets every holder that is asked and does not answer be dropped.
func (w *world) outwaitHolders() error {
	if err := w.settle(); err != nil {
		return err
	}
	w.pass(holderTimeout + time.Minute)
	return w.settle()
}
