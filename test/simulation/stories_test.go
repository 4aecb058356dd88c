package simulation

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// Random events prove nothing unless they lead somewhere. These stories show that each kind does.

// expect fails the story unless a condition comes to hold.
func (w *world) expect(what string, limit time.Duration, holds func() bool) {
	if w.await(limit, holds) {
		return
	}
	for _, m := range w.liveMachines() {
		w.note("%s says %s", m, m.conditions())
	}
	w.fail(fmt.Errorf("after %s it is not so that %s", limit, what))
}

// running returns the guests on a host whose names start with a prefix.
func (h *host) running(prefix string) []hypervisor.Domain {
	return slices.DeleteFunc(h.domains(), func(d hypervisor.Domain) bool {
		return d.State != hypervisor.StateRunning || !strings.HasPrefix(d.Name, prefix)
	})
}

func (h *host) has(text string) bool {
	return slices.ContainsFunc(h.Inventory(), func(item string) bool { return strings.Contains(item, text) })
}

// provision creates a Machine, and returns it once it has its providerID.
func (c *cluster) provision(name string, h *host) (m machine) {
	c.createMachine(name, h)
	c.world.expect(name+" is provisioned", time.Minute, func() bool {
		m, _ = c.machine(name)
		return m.providerID() != ""
	})
	return m
}

func (c *cluster) deleteSingleMachines() {
	for _, m := range c.singleMachines() {
		c.deleteMachine(m)
	}
}

func TestANameThatHasBeenUsedOnOneHostIsFreeOnAnotherOfTheSamePool(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		w.production.provision(database, w.a)
		check.NoError(t, w.b.RefreshPool(t.Context(), fake.Lab))
		w.deleteMachines()
		w.production.provision(database, w.b)
	})
}

func TestACopyWaitsForAYearAndThenTakesOver(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		w.production.provision(database, w.a)
		w.backUp()
		w.production.destroyed = true
		w.production.killManagers()
		w.restore()
		w.pass(time.Minute)
		w.standby.deleteSingleMachines()
		w.pass(2 * time.Hour)
		w.standby.killManagers()
		w.neighbour.killManagers()
		w.skip(365 * 24 * time.Hour)
		w.pass(5 * time.Minute)
		w.expect("the guest runs", 0, func() bool { return len(w.a.running(database)) == 1 })

		w.takeOver(nil)
		w.expect("the VM is gone", 2*time.Minute, func() bool { return !w.a.has(database) })
	})
}

func TestADeletionAfterAMoveNeedsNoWait(t *testing.T) {
	t.Parallel()
	simulate(t, 1, clusterAPI, func(w *world) {
		w.production.provision(plain, w.a)
		w.beginMove(w.production, w.standby)
		w.finishMove()
		w.pass(time.Second)
		w.standby.deleteSingleMachines()
		w.expect("the VM is gone", 10*time.Second, func() bool { return !w.a.has(plain) })
	})
}

func TestADrainReplacesWhatHasNoDataDiskAndCopiesTheRest(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		w.production.setHostSpec(w.c, v1beta1.LibvirtHostSpec{Drain: true})
		w.production.createMachineSet(webSet)
		w.production.createMachineSet(database)
		w.expect("each set has a Machine on a", time.Minute, func() bool { return len(w.a.running("")) == 2 })
		w.pass(2 * time.Minute)
		uuid := w.a.running(database)[0].UUID
		w.production.setHostSpec(w.a, v1beta1.LibvirtHostSpec{Drain: true})
		w.expect("the web Machine has left", 5*time.Minute, func() bool {
			return len(w.a.running(webSet)) == 0 && len(w.b.running(webSet)) == 2
		})
		w.expect("the database has kept its VM", 5*time.Minute, func() bool {
			isSame := func(d hypervisor.Domain) bool { return d.UUID == uuid }
			return slices.ContainsFunc(w.b.running(database), isSame) && len(w.a.domains()) == 0
		})
	})
}

func TestADeletionOutlastsAFormerHostsRestartAndRecordsALongerOutage(t *testing.T) {
	t.Parallel()
	for _, outage := range []time.Duration{20 * time.Second, 10 * time.Minute} {
		simulate(t, 1, machineAPI, func(w *world) {
			w.production.provision(plain, w.a)
			w.migrateTo(w.a, w.b, w.a.running(plain)[0], fake.Migration{Persistent: true, UndefineSource: true})
			w.pass(2 * time.Minute)
			w.setDown(w.a, true)
			w.production.deleteSingleMachines()
			w.pass(outage)
			w.setDown(w.a, false)
			w.expect("the Machine is gone", 5*time.Minute, func() bool { return len(w.production.machines()) == 0 })
			if outage > time.Minute {
				w.pruneOrphans(w.production)
			}
			w.expect("its DHCP entry is gone", time.Minute, func() bool { return !w.a.has(plain) })
		})
	}
}

func TestOnlyADeadHostIsRetired(t *testing.T) {
	t.Parallel()
	for _, api := range []api{machineAPI, clusterAPI} {
		simulate(t, 1, api, func(w *world) {
			w.production.provision(database, w.a)
			w.pass(2 * time.Minute)
			w.production.setHostSpec(w.a, v1beta1.LibvirtHostSpec{Retired: true})
			w.pass(10 * time.Minute)
			w.expect("the guest runs", 0, func() bool { return len(w.a.running(database)) == 1 })

			// The field that was set by mistake does not make an outage a death.
			w.setDown(w.a, true)
			w.a.Reboot()
			w.pass(20 * time.Minute)
			w.expect("the Machine stays", 0, func() bool { return len(w.production.machines()) == 1 })

			w.production.setHostSpec(w.a, v1beta1.LibvirtHostSpec{})
			w.pass(time.Minute)
			w.production.setHostSpec(w.a, v1beta1.LibvirtHostSpec{Retired: true})
			w.expect("the Machine is gone", 20*time.Minute, func() bool { return len(w.production.machines()) == 0 })
			w.deleteEverything()
			w.expect("its disks are pruned", 0, func() bool { return !w.a.has(database) })
		})
	}
}

func TestPruneKeepsAnImageUntilNoClusterUsesIt(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		const image = "mapi-image-"
		w.neighbour.provision(imported, w.b)
		w.pass(time.Hour)
		<-w.production.plugin("images", "--prune")
		w.expect("the image is kept", 0, func() bool { return w.b.has(image) })

		w.neighbour.deleteSingleMachines()
		w.pass(time.Hour)
		<-w.neighbour.plugin("images", "--prune")
		w.expect("the image is gone", 0, func() bool { return !w.b.has(image) })
	})
}

func TestTheInvariantsNoticeHarm(t *testing.T) {
	t.Parallel()
	ctx := context.Background()
	stop := func(w *world, m machine) { check.NoError(t, w.a.Act(ctx, m.domainUUID(), hypervisor.PowerOff)) }
	deleteVolume := func(w *world, name string) { check.NoError(t, w.a.DeleteVolume(ctx, fake.Lab, name)) }
	for says, harm := range map[string]func(*world, machine){
		"uses it": func(w *world, _ machine) { deleteVolume(w, plain) },
		"that Machine was not deleted": func(w *world, m machine) {
			stop(w, m)
			deleteVolume(w, plain)
		},
		"rests on it": func(w *world, m machine) {
			stop(w, m)
			deleteVolume(w, fake.BaseImage)
		},
		"runs on a and on b": func(w *world, m machine) {
			check.NoError(t, w.a.MigrateByHand(m.domainUUID(), w.b.Host, fake.Migration{}))
			check.NoError(t, w.a.Act(ctx, m.domainUUID(), hypervisor.Start))
		},
		"nothing reports it": func(w *world, _ machine) {
			check.NoError(t,
				w.c.CreateVolume(ctx, hypervisor.VolumeSpec{Pool: fake.Lab, Name: database, Format: hypervisor.Raw}))
			w.deleteEverything()
		},
	} {
		_, broken := run(t, 1, machineAPI, func(w *world) {
			harm(w, w.production.provision(plain, w.a))
			w.locked(func() { w.checkHosts(nil) })
		})
		check.ErrorSays(t, broken, says)
	}
}
