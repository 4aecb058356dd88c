package simulation

import (
	"fmt"
	"path"
	"slices"
	"testing"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// askToMigrate may also change or cancel a migration that is under way.
func (w *world) askToMigrate(c *cluster) {
	to, _ := pick(w, c.hosts)
	target, _ := pick(w, []string{to.name, to.name, to.name, ""})
	if m, exists := c.machine(movable); exists {
		m.askToMigrate(target, w.random.IntN(4) == 0)
	}
}

func (m machine) askToMigrate(host string, offline bool) {
	m.cluster.world.note("%s is to migrate to %q, offline: %t", m, host, offline)
	m.cluster.patch(m.Unstructured, `{"metadata":{"annotations":{%q:%q,%q:"%t"}}}`,
		maintenance.ToAnnotation, host, maintenance.OfflineAnnotation, offline)
}

// followMigration notes that an incoming domain has become the VM, whose disks are those on its host from then on.
func (w *world) followMigration(h *host, d hypervisor.Domain) error {
	g, role := w.guests[d.UUID], ownership.RoleOf(d)
	switch {
	case role != "" && d.State == hypervisor.StateRunning:
		return fmt.Errorf("the %s domain of %s runs on %s", role, d.Name, h.name)
	case g == nil:
	case role == ownership.Incoming:
		g.incomingOn = h
	case role == "" && g.incomingOn == h:
		g.incomingOn, g.host, g.lastHost = nil, h, h
		g.disk, _ = h.fileAt(d.Disks[0].Path)
		for _, source := range d.Media {
			if file, isVolume := volumeid.ParseFile(path.Base(source.Path)); isVolume {
				w.carried.Insert(storedFile{file, w.ownerOfPool(h)})
			}
		}
	}
	return nil
}

// ownerOfPool returns the host through which storedFiles sees a host's pool.
func (w *world) ownerOfPool(h *host) *host {
	if h == w.c {
		return h
	}
	return w.a
}

// hasOnly reports whether the movable Machine's guest runs on one host, and no other has a domain for it.
func (w *world) hasOnly(h *host) bool {
	hasDomain := func(other *host) bool { return other != h && other.has("domain "+movable) }
	m, _ := w.production.machine(movable)
	location, _ := ownership.LocationOf(m)
	return len(h.running(movable)) == 1 && !slices.ContainsFunc(w.hosts(), hasDomain) && location.Move.Phase == "" &&
		!maintenance.StateOf(m).IsUnderWay()
}

func TestADeletionDoesNotKeepAVMForATargetThatHasGoneDown(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		w.production.setHostSpec(w.c, v1beta1.LibvirtHostSpec{Drain: true})
		w.pass(time.Minute)
		m := w.production.provision(movable, w.a)
		w.production.setHostSpec(w.c, v1beta1.LibvirtHostSpec{})
		w.pass(time.Minute)
		m.askToMigrate(w.c.name, false)
		for end := time.Now().Add(time.Minute); !w.c.has("domain "+movable) && time.Now().Before(end); {
			w.pass(time.Millisecond)
		}
		w.setDown(w.c, true)
		w.pass(time.Minute)
		w.production.deleteMachine(m)
		w.expect("the guest is off", 5*time.Minute, func() bool { return len(w.a.running(""))+len(w.b.running("")) == 0 })
		w.expect("the Machine waits for c", 0, func() bool { return len(w.production.machines()) == 1 })
		w.setDown(w.c, false)
		w.expect("all is gone", 5*time.Minute, func() bool {
			return len(w.production.machines()) == 0 && !w.c.has(movable) && !w.a.has(movable)
		})
	})
}

func TestAGuestThatWasOffDoesNotStartWithAHostThatIsShutDown(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		m := w.production.provision(movable, w.a)
		m.askToMigrate(w.c.name, false)
		w.expect("it is on c", time.Minute, func() bool { return w.hasOnly(w.c) })
		check.NoError(t, w.c.SetState(m.domainUUID(), hypervisor.StateShutoff, hypervisor.CauseGuestShutdown))
		w.pass(time.Minute)
		w.production.setHostSpec(w.c, v1beta1.LibvirtHostSpec{ShutDown: true})
		w.expect("autostart is off", time.Minute, func() bool { return !w.c.HasAutostart(m.domainUUID()) })
		w.production.setHostSpec(w.c, v1beta1.LibvirtHostSpec{})
		w.expect("autostart is on", time.Minute, func() bool { return w.c.HasAutostart(m.domainUUID()) })
		w.pass(time.Minute)
		w.expect("it stays off", 0, func() bool { return len(w.c.running("")) == 0 })
	})
}

func TestAGuestThatHasLeftForAnUnknownHostDoesNotStartWithItsOldOne(t *testing.T) {
	t.Parallel()
	for _, api := range []api{machineAPI, clusterAPI} {
		simulate(t, 1, api, func(w *world) {
			uuid := w.production.provision(movable, w.a).domainUUID()
			w.migrateTo(w.a, w.unknown, w.a.running(movable)[0], fake.Migration{})
			w.expect("autostart is off", time.Minute, func() bool { return !w.a.HasAutostart(uuid) })
			w.reboot(w.a)
			w.pass(time.Minute)
			w.migrateTo(w.unknown, w.a, w.unknown.running(movable)[0], fake.Migration{})
			w.expect("autostart is on", time.Minute, func() bool { return w.a.HasAutostart(uuid) })
		})
	}
}

// Host c has its own pool, and a and b share theirs.
func TestAMigrationEndsWellWheneverItsManagerIsHurt(t *testing.T) {
	forEachSeed(t, func(w *world) {
		c := w.production
		m := c.provision(movable, w.a)
		w.pass(time.Minute)
		at := w.a
		m.askToMigrate(at.name, false)
		w.expect("it is on a", time.Minute, func() bool { return w.hasOnly(at) })
		c.attachNewVolume(m, at)
		for range 12 {
			at, _ = pick(w, slices.DeleteFunc(slices.Clone(c.hosts), func(h *host) bool { return h == at }))
			w.locked(func() { w.callsFail = true })
			m.askToMigrate(at.name, false)
			w.pass(time.Duration(w.random.Int64N(int64(3 * time.Second))))
			w.hurtManager(c)
			w.writeToVolumes(c)
			w.pass(w.randomDuration(time.Second, time.Minute))
			w.writeToVolumes(c)
			w.settle()
			w.expect("it is on "+at.name, 5*time.Minute, func() bool { return w.hasOnly(at) })
			w.expect("it has not been restarted, and starts with its host", 0, func() bool {
				return at.Boots(m.domainUUID()) == 1 && at.HasAutostart(m.domainUUID())
			})
		}
		w.deleteEverything()
	})
}

func TestAVolumeThatIsAskedForDuringAMigrationFollowsTheVM(t *testing.T) {
	forEachSeed(t, func(w *world) {
		c := w.production
		m := c.provision(movable, w.a)
		m.askToMigrate(w.a.name, false)
		w.expect("it is on a", time.Minute, func() bool { return w.hasOnly(w.a) })
		name := c.createVolume(claimNames[0], w.a)
		for _, to := range []*host{w.c, w.a, w.c, w.a} {
			w.pass(time.Minute)
			m.askToMigrate(to.name, false)
			w.pass(w.randomDuration(time.Millisecond, time.Second))
			c.ask(c.volume(name), m.domainUUID(), v1beta1.Attach)
			w.pass(w.randomDuration(time.Millisecond, time.Second))
			w.hurtManager(c)
			w.settle()
			w.expect("it is on "+to.name, 5*time.Minute, func() bool { return w.hasOnly(to) })
			c.expectVolume(name, "Attached")
			w.writeToVolumes(c)
			c.ask(c.volume(name), m.domainUUID(), v1beta1.Detach)
		}
	})
}
