package simulation

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// faults are the events after which every volume must still work without a person's help.
var faults = []event{
	{15, (*world).createMachine},
	{5, (*world).deleteMachine},
	{25, (*world).hurtManager},
	{8, (*world).moveCluster},
	{3, (*world).stopGuest},
	{6, (*world).changeReachability},
	{2, (*world).rebootHost},
	{3, (*world).drainHost},
	{5, (*world).uncordonHost},
	{2, (*world).pruneOrphans},
}

func TestEveryVolumeStillFollowsItsPodAfterAnyFault(t *testing.T) {
	forEachSeed(t, func(w *world) {
		for _, h := range w.production.hosts {
			w.production.provision(map[*host]string{w.a: plain, w.b: restarting, w.c: database}[h], h)
		}
		for range eventsPerSeed {
			c := w.production
			if w.api == clusterAPI && c.clusterObject() == nil {
				c = w.standby
			}
			w.happen(c, slices.Concat(faults, volumeEvents))
		}
		w.deleteMachines()
		for _, c := range w.liveClusters() {
			if len(c.volumes()) > 0 {
				c.takeVolumesTo(w.c, plain)
				c.takeVolumesTo(w.b, database)
			}
		}
		w.deleteEverything()
		w.expect("no volume has left a file", 0, func() bool { return len(w.storedFiles()) == 0 })
	})
}

// takeVolumesTo attaches each volume to a new Machine, and deletes that.
func (c *cluster) takeVolumesTo(h *host, machineName string) {
	w, m := c.world, c.provision(machineName, h)
	for _, v := range c.volumes() {
		if v.DeletionTimestamp != nil {
			continue
		}
		// Kubernetes would ask again, since a take-over drops the request.
		w.expect("the volume is held", 3*time.Minute, func() bool { return c.volume(v.Name).Spec.Record.CheckedBy == v.UID })
		c.ask(v, m.domainUUID(), v1beta1.Attach)
		c.expectVolume(v.Name, "Attached")
	}
	w.writeToVolumes(c)
	w.deleteMachines()
}

func (c *cluster) expectVolume(name, reason string) {
	if !c.world.await(3*time.Minute, func() bool { return readyReason(c.volume(name)) == reason }) {
		c.world.fail(fmt.Errorf("the volume is not %s: %+v", reason, c.volume(name)))
	}
}

// attachNewVolume returns a volume on a Machine's host, to which its guest has written.
func (c *cluster) attachNewVolume(m machine, h *host) string {
	name := c.createVolume(claimNames[0], h)
	c.ask(c.volume(name), m.domainUUID(), v1beta1.Attach)
	c.expectVolume(name, "Attached")
	c.world.writeToVolumes(c)
	return name
}

func TestARestoredVolumeWaitsForATakeOverAndFindsItsNewestCopy(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		name := w.production.attachNewVolume(w.production.provision(plain, w.a), w.a)
		w.standby.createVolumeCopy(w.production.volume(name))
		w.standby.expectVolume(name, string(problem.WaitingForHolder))
		w.deleteMachines()
		w.production.takeVolumesTo(w.c, database)
		w.production.destroyed = true
		w.production.killManagers()
		w.pass(24 * time.Minute)
		w.standby.expectVolume(name, string(problem.WaitingForHolder))

		<-w.standby.plugin("take-over", "--yes")
		w.standby.expectVolume(name, "Detached")
		w.expect("the copy on c is current", 0, func() bool { return w.standby.volume(name).Spec.Record.Current.Host == w.c.name })
		w.standby.takeVolumesTo(w.a, plain)
	})
}

func TestAVolumeOfADeadHostWaitsAndIsNotCreatedAgain(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		c := w.production
		name := c.attachNewVolume(c.provision(database, w.c), w.c)
		w.pass(2 * time.Minute)
		w.setDown(w.c, true)
		w.c.Reboot()
		w.pass(time.Minute)
		c.setHostSpec(w.c, v1beta1.LibvirtHostSpec{Retired: true})
		w.expect("the Machine is gone", 20*time.Minute, func() bool { return len(c.machines()) == 0 })
		c.ask(c.volume(name), c.provision(plain, w.a).domainUUID(), v1beta1.Attach)
		w.pass(time.Hour)
		c.expectVolume(name, string(problem.HostUnreachable))
		w.expect("no other host has a file", 0, func() bool { return !w.a.has("mapi-volume") })

		w.setDown(w.c, false)
		c.expectVolume(name, "Attached")
	})
}

func TestAVolumeOfADeadHostCanBeDeleted(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		c := w.production
		w.pass(time.Minute)
		name := c.createVolume(claimNames[0], w.c)
		c.expectVolume(name, "Detached")
		w.setDown(w.c, true)
		c.deleteWithData(c.volume(name))
		w.pass(10 * time.Minute)
		c.expectVolume(name, string(problem.HostUnreachable))
		c.setHostSpec(w.c, v1beta1.LibvirtHostSpec{Retired: true})
		w.expect("the object is gone", 5*time.Minute, func() bool { return c.volume(name) == nil })
		w.deleteEverything()
	})
}

func TestDeletingAVolumesObjectKeepsItsDataListed(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		c := w.production
		name := c.attachNewVolume(c.provision(plain, w.a), w.a)
		c.delete(c.volume(name))
		w.deleteMachines()
		w.pass(time.Hour)
		w.expect("it waits for a decision", 0, func() bool {
			return strings.Contains(fmt.Sprint(c.volume(name)), string(problem.WaitingForDecision))
		})
		c.patch(c.volume(name), `{"metadata":{"annotations":{%q:"true"}}}`, v1beta1.ReleaseAnnotation)
		w.expect("the object is gone", time.Minute, func() bool { return c.volume(name) == nil })
		w.deleteEverything()
		w.expect("the files stay", 0, func() bool { return len(w.currentCopies()) == 1 })
	})
}

func TestAReplacementPrefersTheHostOfItsPredecessorsVolume(t *testing.T) {
	t.Parallel()
	simulate(t, 1, machineAPI, func(w *world) {
		c := w.production
		c.setHostSpec(w.a, v1beta1.LibvirtHostSpec{Drain: true})
		c.setHostSpec(w.b, v1beta1.LibvirtHostSpec{Drain: true})
		w.pass(10 * time.Second)
		c.createMachineSet(webSet)
		w.expect("both Machines are on c", time.Minute, func() bool { return len(w.c.running(webSet)) == 2 })
		c.setHostSpec(w.a, v1beta1.LibvirtHostSpec{})
		w.pass(time.Minute)
		first := c.machines()[0]
		c.attachNewVolume(first, w.c)
		c.deleteMachine(first)
		w.pass(2 * time.Minute)
		w.expect("the replacement is on c, although a is empty", 0, func() bool { return len(w.c.running(webSet)) == 2 })
		c.patch(c.server.Objects(machinev1.GroupVersion.WithKind("MachineSet"))[0], `{"spec":{"replicas":3}}`)
		w.expect("a further Machine is spread as ever", time.Minute, func() bool { return len(w.a.running(webSet)) == 1 })
	})
}

func TestTheVolumeInvariantsNoticeHarm(t *testing.T) {
	t.Parallel()
	for says, harm := range map[string]func(*world, attachedDisk){
		"was written": func(w *world, disk attachedDisk) {
			check.NoError(t, w.a.WriteDisk(disk.domainUUID, disk.serial, "old"))
		},
		"has 2 current copies": func(w *world, _ attachedDisk) {
			for _, f := range w.storedFiles() {
				spec := hypervisor.VolumeSpec{Pool: fake.Lab, Name: f.Name(), Format: hypervisor.Raw}
				check.NoError(t, w.c.CreateVolume(context.Background(), spec))
			}
		},
	} {
		_, broken := run(t, 1, machineAPI, func(w *world) {
			w.production.attachNewVolume(w.production.provision(plain, w.a), w.a)
			harm(w, w.attachedDisks()[0])
			w.locked(func() { w.checkHosts(nil) })
		})
		check.ErrorSays(t, broken, says)
	}
}
