package simulation

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/fake"
)

var ctx = klog.NewContext(context.Background(), logr.Discard())

const poolDir = "/pools/" + fake.Lab

type host struct {
	*fake.Host
	name        string
	unreachable bool
}

func (h *host) ref() v1beta1.HostReference { return v1beta1.HostReference{Name: h.name, URI: h.name} }

func (h *host) domains() []hypervisor.Domain {
	all, _ := h.AllDomains(ctx)
	return all
}

// world is three hosts, of which a and b share their pool, and three clusters. The standby gets
// Machines only by a restore from production. The neighbour uses the same names, and knows only b.
type world struct {
	random    *rand.Rand
	scheduler scheduler
	// fenced is false to show that the simulation finds what the fence prevents.
	fenced bool
	// hostsFail is false where unmanaged domains may hide their use of a disk on another host.
	hostsFail bool

	hosts                          []*host
	production, standby, neighbour *cluster
	backup                         []machine
	// move is the clusterctl move that is under way, or nil.
	move  *move
	jobs  []*job
	count int

	// started holds the disk of each guest that has run, and mayGo the domains that a deleted Machine may destroy.
	started map[string]firstDisk
	mayGo   sets.Set[string]
	// migrated and orphaned hold domain UUIDs. None is in both: docs/faults.md says what such an orphan can leave behind.
	migrated, orphaned sets.Set[string]
	warnings           []string
	history            []string
}

func newWorld(seed uint64, fenced bool) *world {
	w := &world{random: rand.New(rand.NewPCG(seed, 0)), fenced: fenced, started: map[string]firstDisk{}, mayGo: sets.New[string]()}
	w.migrated, w.orphaned = sets.New[string](), sets.New[string]()
	w.hostsFail = w.random.IntN(2) == 0
	for _, name := range []string{"a", "b", "c"} {
		w.hosts = append(w.hosts, &host{Host: fake.New(), name: name})
	}
	shared := w.hosts[0].Mount(poolDir, nil)
	w.hosts[0].Mount(poolDir, shared)
	w.hosts[1].Mount(poolDir, shared)
	w.production = &cluster{name: "production", hosts: w.hosts, machines: map[string]*machine{}}
	w.standby = &cluster{name: "standby", hosts: w.hosts, machines: map[string]*machine{}}
	w.neighbour = &cluster{name: "neighbour", hosts: w.hosts[1:2], machines: map[string]*machine{}}
	w.pass(0)
	return w
}

// useClusterAPI makes management clusters of production and the standby. The neighbour keeps the Machine API.
func (w *world) useClusterAPI() {
	w.production.kind, w.standby.kind = v1alpha1.MachineKind, v1alpha1.MachineKind
	w.production.object = &clusterObject{uid: w.newUID()}
}

func (w *world) usesClusterAPI() bool { return w.production.kind != "" }

func (w *world) clusters() []*cluster {
	return slices.DeleteFunc([]*cluster{w.production, w.standby, w.neighbour}, func(c *cluster) bool { return c.destroyed })
}

func (w *world) host(name string) *host {
	return w.hosts[slices.IndexFunc(w.hosts, func(h *host) bool { return h.name == name })]
}

func (w *world) note(format string, args ...any) {
	w.history = append(w.history, fmt.Sprintf(format, args...))
}

func (w *world) newUID() string {
	w.count++
	return fmt.Sprintf("00000000-0000-4000-8000-%012d", w.count)
}

// pass lets time go by, during which leaders renew their leases and no call is answered.
func (w *world) pass(d time.Duration) {
	for end := time.Now().Add(d); ; time.Sleep(min(time.Until(end), 5*time.Second)) {
		synctest.Wait()
		for _, c := range w.clusters() {
			c.elect()
		}
		if !time.Now().Before(end) {
			return
		}
	}
}

func sorted(machines map[string]*machine) []*machine {
	return slices.SortedFunc(maps.Values(machines), func(a, b *machine) int { return cmp.Compare(a.name, b.name) })
}

// reconcile starts a job, unless the manager has one for that Machine.
func (w *world) reconcile(mgr *manager, m *machine) {
	if old := mgr.jobs[m.name]; (old != nil && !old.done.Load()) || mgr.paused || mgr.killed.Load() || (m.failed && !m.deleting) {
		return
	}
	mgr.listen()
	j := w.newJob(mgr, m)
	w.note("job %d: %s reconciles %s (%s, deleting: %t, last error: %v)", j.id, mgr.cluster.name, m.name, m.uid[30:], m.deleting, m.lastErr)
	go j.run()
	synctest.Wait()
}

func (w *world) newJob(mgr *manager, m *machine) *job {
	w.count++
	j := &job{id: w.count, world: w, manager: mgr, machine: m}
	mgr.jobs[m.name] = j
	w.jobs = append(slices.DeleteFunc(w.jobs, func(j *job) bool { return j.done.Load() }), j)
	return j
}

// step answers one call, and checks the invariants if it may have changed a host.
func (w *world) step(c *pendingCall, v verdict) error {
	w.note("job %d: %s (%d)", c.job.id, c.name, v)
	w.scheduler.release(c, v)
	if !changesHost.MatchString(c.name) {
		return nil
	}
	for _, cl := range w.clusters() {
		cl.leader().listen()
	}
	return w.checkInvariants()
}

var changesHost = regexp.MustCompile(`Create|Delete|Upload|Define|Undefine|Start|PowerOff`)

// drain answers calls until no job has one left.
func (w *world) drain() error {
	for calls := w.scheduler.runnable(); len(calls) > 0; calls = w.scheduler.runnable() {
		if err := w.step(calls[w.random.IntN(len(calls))], succeed); err != nil {
			return err
		}
	}
	return nil
}

// settle ends all faults, and reconciles every Machine a few times.
func (w *world) settle() error {
	w.note("settle")
	for _, h := range w.hosts {
		h.unreachable = false
	}
	for _, c := range w.clusters() {
		for _, m := range c.managers {
			m.paused, m.cutOff = false, false
		}
	}
	if err := w.drain(); err != nil {
		return err
	}
	w.pass(2 * leaseDuration)
	for range 3 {
		for _, c := range w.clusters() {
			for _, m := range sorted(c.machines) {
				w.reconcile(c.leader(), m)
			}
		}
		if err := w.drain(); err != nil {
			return err
		}
	}
	return nil
}

// stop ends every goroutine.
func (w *world) stop() {
	for _, j := range w.jobs {
		j.manager.killed.Store(true)
	}
	// A call to another host can outlive its job, if the job gave up waiting for it.
	synctest.Wait()
	for _, c := range w.scheduler.pending {
		c.job.manager.killed.Store(true)
	}
	for calls := w.scheduler.runnable(); len(calls) > 0; calls = w.scheduler.runnable() {
		w.scheduler.release(calls[0], fail)
	}
}
