package simulation

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// api is the API of the Machines that people create. MachineSets are always the Machine API's.
type api string

const (
	machineAPI api = "MachineAPI"
	clusterAPI api = "ClusterAPI"
)

const poolDir = "/pools/" + fake.Lab

type host struct {
	*fake.Host
	name string
	// socket is unique among the hosts of all worlds.
	socket string

	// The world's lock guards the rest.

	// down is whether nobody can reach it, and lastDown when that last changed.
	down     bool
	lastDown time.Time
	// drained and retired are whether production has ever set those fields.
	drained, retired bool
}

func (h *host) uri() string { return "qemu+unix:///system?socket=/" + h.socket }

var hostCount atomic.Int64

func newHost(name string) *host {
	h := &host{Host: fake.New(), name: name, socket: fmt.Sprint(name, hostCount.Add(1))}
	h.RelayMigrations(h.uri())
	h.HeedPowerButton()
	return h
}

func (h *host) domains() []hypervisor.Domain {
	// Only a connection can fail.
	all, _ := h.AllDomains(context.Background())
	return all
}

// world has four hosts and three clusters.
//
// Hosts a and b share their pool with a host that no cluster knows, and c has its own. The standby gets Machines by a
// restore or a move from production. The neighbour uses the same names and images, and knows only b.
type world struct {
	t    *testing.T
	dir  string
	seed uint64
	api  api
	// random is for the story alone.
	random *rand.Rand
	began  time.Time
	uids   atomic.Int64

	a, b, c, unknown               *host
	production, standby, neighbour *cluster
	backup                         []*unstructured.Unstructured
	volumeBackup                   []*v1beta1.LibvirtVolume
	// oldSpecs holds what a restore of etcd may bring back.
	oldSpecs map[types.UID]*v1beta1.LibvirtVolumeSpec
	// move is the clusterctl move that is under way, or nil.
	move *move

	ending     chan struct{}
	skips      chan time.Duration
	goroutines sync.WaitGroup

	// mu guards the rest, and is held across each write to a host and the check that follows it.
	mu sync.Mutex
	// callsFail is whether a few calls fail at random.
	callsFail bool
	guests    map[string]*guest
	// contents holds what was last written to each volume, and condemned those whose data may go, by their IDs.
	contents  map[string]string
	condemned sets.Set[string]
	// carried holds the copies of volumes that a migrated VM has, which are current even before they have a marker.
	carried sets.Set[storedFile]
	// givenUp is the cluster that a person has rightly declared gone for good, or nil.
	givenUp *cluster
	// inventories holds each host's inventory as of the last line of the history.
	inventories map[*host]sets.Set[string]
	history     []string
	broken      error
}

func newWorld(t *testing.T, dir string, seed uint64, api api) *world {
	w := &world{
		t: t, dir: dir, seed: seed, api: api, random: rand.New(rand.NewPCG(seed, 0)), began: time.Now(),
		ending: make(chan struct{}), guests: map[string]*guest{},
		inventories: map[*host]sets.Set[string]{}, skips: make(chan time.Duration),
		oldSpecs: map[types.UID]*v1beta1.LibvirtVolumeSpec{}, contents: map[string]string{}, condemned: sets.New[string](),
		carried: sets.New[storedFile](),
	}
	w.a, w.b, w.c, w.unknown = newHost("a"), newHost("b"), newHost("c"), newHost("unknown")
	shared := w.a.Mount(poolDir, nil)
	for _, h := range []*host{w.a, w.b, w.unknown} {
		h.Mount(poolDir, shared)
	}
	w.production = w.newCluster("production", api, w.a, w.b, w.c)
	w.standby = w.newCluster("standby", api, w.a, w.b, w.c)
	w.neighbour = w.newCluster("neighbour", machineAPI, w.b)
	if api == clusterAPI {
		w.production.createClusterObject(false)
	}
	w.goroutines.Go(w.runGuests)
	return w
}

func (w *world) hosts() []*host { return []*host{w.a, w.b, w.c, w.unknown} }

func (w *world) clusters() []*cluster { return []*cluster{w.production, w.standby, w.neighbour} }

// liveClusters leaves out one that has been destroyed.
func (w *world) liveClusters() []*cluster {
	return slices.DeleteFunc(w.clusters(), func(c *cluster) bool { return c.destroyed })
}

func (w *world) newUID() types.UID {
	return types.UID(fmt.Sprintf("00000000-0000-4000-8000-%012d", w.uids.Add(1)))
}

// locked runs a function with the world's lock.
func (w *world) locked(run func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	run()
}

func (w *world) note(format string, args ...any) { w.locked(func() { w.noteLocked(format, args...) }) }

func (w *world) noteLocked(format string, args ...any) {
	if w.broken == nil {
		line := fmt.Sprintf("%10.3f ", time.Since(w.began).Seconds()) + fmt.Sprintf(format, args...)
		w.history = append(w.history, strings.ReplaceAll(line, "00000000-0000-4000-8000-0000000", "#"))
	}
}

// fail records a broken invariant, unless one has been recorded.
func (w *world) fail(err error) { w.locked(func() { w.broken = cmp.Or(w.broken, err) }) }

// describeChange returns the lines of a host's inventory that a call has added or removed, or the metadata that it
// has written. It needs the lock.
func (w *world) describeChange(h *host, call hypervisor.Call) string {
	if call.Op == "SetMark" {
		d, _ := h.Domain(context.Background(), call.Domain)
		if mark, _ := ownership.MetadataOf(d); mark != nil {
			return fmt.Sprintf(" %s, provisioned: %t, holders %s", d.Name, mark.Provisioned, describeHolders(mark))
		}
	}
	before, now := w.inventories[h], sets.New(h.Inventory()...)
	w.inventories[h] = now
	return fmt.Sprintf(" +%v -%v", sets.List(now.Difference(before)), sets.List(before.Difference(now)))
}

func describeHolders(mark *ownership.Metadata) (all []string) {
	for _, h := range mark.AllHolders() {
		all = append(all, fmt.Sprintf("%s(%s asked:%t)", h.UID, h.State, h.Asked != 0))
	}
	return all
}

func (w *world) outcome() (history []string, broken error) {
	w.locked(func() { history, broken = slices.Clone(w.history), w.broken })
	return history, broken
}

// pass lets time go by. Meanwhile a manager that has ended is replaced, unless its cluster is to stay without one.
func (w *world) pass(d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end); {
		if _, broken := w.outcome(); broken != nil {
			return
		}
		for _, c := range w.liveClusters() {
			c.superviseManagers()
		}
		time.Sleep(min(time.Until(end), 5*time.Second))
	}
}

// skip lets time go by in one step, while no manager runs.
func (w *world) skip(d time.Duration) {
	w.skips <- d
	time.Sleep(d)
}

// await lets time go by until a condition holds, and reports whether it did within a limit.
func (w *world) await(limit time.Duration, holds func() bool) bool {
	for range limit / time.Second {
		if holds() {
			return true
		}
		w.pass(time.Second)
	}
	return holds()
}

// settle ends all faults, and gives the managers time to catch up.
func (w *world) settle() {
	w.note("all faults end")
	w.locked(func() { w.callsFail = false })
	for _, h := range w.hosts() {
		w.setDown(h, false)
	}
	for _, c := range w.liveClusters() {
		c.downUntil = time.Time{}
		for _, m := range c.managers {
			m.resume()
			m.cutOff.Store(false)
		}
	}
	w.pass(time.Minute)
}

func (w *world) setDown(h *host, down bool) {
	w.locked(func() {
		if h.down != down {
			w.noteLocked("host %s is down: %t", h.name, down)
			h.down, h.lastDown = down, time.Now()
			h.SetDown(down)
		}
	})
}

// stop ends every goroutine.
func (w *world) stop() {
	for _, c := range w.clusters() {
		c.killManagers()
	}
	close(w.ending)
	w.goroutines.Wait()
	// The libraries have goroutines that end only when their timers next fire.
	time.Sleep(time.Hour)
	network.forget(w)
}

func pick[T any](w *world, from []T) (choice T, ok bool) {
	if len(from) == 0 {
		return choice, false
	}
	return from[w.random.IntN(len(from))], true
}
