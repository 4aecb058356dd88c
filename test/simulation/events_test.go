package simulation

import (
	"math"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
)

// event is one thing that can happen. It does nothing where it does not apply.
type event struct {
	weight int
	happen func(*world, *cluster)
}

var events = []event{
	{30, (*world).createMachine},
	{12, (*world).deleteMachine},
	{2, (*world).removeFinalizers},
	{12, (*world).hurtManager},
	{3, (*world).keepManagersDown},
	{1, (*world).keepAllManagersDown},
	{8, (*world).backUpOrRestore},
	{14, (*world).moveCluster},
	{1, (*world).destroyProduction},
	{2, (*world).takeOver},
	{10, (*world).migrate},
	{12, (*world).askToMigrate},
	{2, (*world).shutDownHost},
	{4, (*world).stopGuest},
	{2, (*world).addUnmanagedVM},
	{6, (*world).changeReachability},
	{2, (*world).rebootHost},
	{4, (*world).createMachineSet},
	{4, (*world).drainHost},
	{4, (*world).retireHost},
	{5, (*world).uncordonHost},
	{4, (*world).pruneOrphans},
	{4, (*world).pruneImages},
	{6, (*world).wait},
}

// happen does one thing, and lets so little time pass that the next one often meets a job under way.
func (w *world) happen(c *cluster, events []event) {
	w.locked(func() { w.callsFail = true })
	total := 0
	for _, e := range events {
		total += e.weight
	}
	roll := w.random.IntN(total)
	for _, e := range events {
		roll -= e.weight
		if roll < 0 {
			e.happen(w, c)
			break
		}
	}
	w.locked(func() { w.checkHosts(nil) })
	w.pass(w.randomDuration(50*time.Millisecond, 10*time.Second))
}

// randomDuration makes each order of magnitude between the two equally likely.
func (w *world) randomDuration(shortest, longest time.Duration) time.Duration {
	return time.Duration(float64(shortest) * math.Pow(float64(longest/shortest), w.random.Float64()))
}

func (w *world) wait(*cluster) { w.pass(w.randomDuration(10*time.Second, 2*time.Minute)) }

func (w *world) createMachine(c *cluster) {
	name, _ := pick(w, machineNames)
	h, _ := pick(w, c.hosts)
	if _, exists := c.machine(name); !exists && w.takesNewMachines(c) {
		c.createMachine(name, h)
	}
}

func (w *world) takesNewMachines(c *cluster) bool {
	if c.api == clusterAPI {
		return c.clusterObject() != nil && !c.isPaused()
	}
	return c != w.standby || w.production.destroyed
}

func (w *world) deleteMachine(c *cluster) {
	if m, ok := pick(w, c.machines()); ok && !c.isPaused() {
		c.deleteMachine(m)
	}
}

// removeFinalizers makes an orphan.
func (w *world) removeFinalizers(c *cluster) {
	if m, ok := pick(w, c.singleMachines()); ok && m.providerID() != "" && !m.isDeleting() && !c.isPaused() {
		w.note("%s is removed without its VM", m)
		m.removeFinalizers()
	}
}

func (w *world) hurtManager(c *cluster) {
	p, ok := pick(w, c.managers)
	roll := w.random.IntN(5)
	switch {
	case !ok:
	case p.isPaused() || p.cutOff.Load():
		w.note("%s goes on", p.name)
		p.cutOff.Store(false)
		p.resume()
	case roll == 0:
		w.note("%s is killed", p.name)
		p.kill()
	case roll == 1:
		w.note("%s is terminated", p.name)
		p.terminate()
	case roll == 2:
		w.note("%s loses the API server", p.name)
		p.cutOff.Store(true)
	default:
		w.note("%s is paused", p.name)
		p.pause()
	}
}

// keepManagersDown leaves one cluster without a manager while the others go on, now and then for longer than any
// timeout.
func (w *world) keepManagersDown(c *cluster) {
	outage := w.randomDuration(10*time.Second, 3*time.Hour)
	w.note("%s has no manager for %s", c.name, outage)
	c.killManagers()
	c.downUntil = time.Now().Add(outage)
	if w.random.IntN(4) == 0 {
		w.pass(min(outage, 5*time.Minute))
	}
}

// keepAllManagersDown lets up to a year go by. The managers then come back one after another.
func (w *world) keepAllManagersDown(*cluster) {
	outage := w.randomDuration(time.Minute, 365*24*time.Hour)
	w.note("no cluster has a manager for %s", outage)
	for _, c := range w.liveClusters() {
		c.killManagers()
		c.downUntil = time.Now().Add(outage + w.randomDuration(time.Second, time.Hour))
	}
	w.skip(outage)
}

func (w *world) backUpOrRestore(*cluster) {
	switch {
	case w.api == clusterAPI:
	case len(w.backup) > 0:
		w.restore()
	case !w.production.destroyed:
		w.backUp()
	}
}

func (w *world) backUp() {
	w.note("production is backed up")
	w.volumeBackup = w.production.volumes()
	for _, m := range w.production.singleMachines() {
		if !m.isDeleting() {
			w.backup = append(w.backup, m.Unstructured)
		}
	}
}

func (w *world) restore() {
	for _, original := range w.backup {
		if _, exists := w.standby.machine(original.GetName()); !exists {
			w.standby.createCopy(original)
		}
	}
	for _, original := range w.volumeBackup {
		w.standby.createVolumeCopy(original)
	}
	w.backup, w.volumeBackup = nil, nil
}

func (w *world) destroyProduction(*cluster) {
	if w.api == machineAPI && !w.production.destroyed && len(w.standby.machines()) > 0 {
		w.note("production is destroyed")
		w.production.destroyed = true
		w.production.killManagers()
	}
}

// takeOver is right once production is destroyed. Before that it is a mistake, which production's manager must answer.
func (w *world) takeOver(*cluster) {
	if len(w.standby.machines()) == 0 || w.move != nil {
		return
	}
	if w.production.destroyed {
		w.locked(func() { w.givenUp = w.production })
		w.standby.plugin("take-over", "--yes", "--wait=false")
		return
	}
	w.settle()
	w.standby.plugin("take-over", "--yes", "--wait=false")
	w.pass(2 * ownership.DefaultHolderTimeout)
}

func (w *world) pruneOrphans(c *cluster) { c.plugin("orphans", "--prune", "--yes") }

func (w *world) pruneImages(c *cluster) { c.plugin("images", "--prune") }
