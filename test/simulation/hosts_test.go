package simulation

import (
	"context"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// These events happen on the hosts, or to their LibvirtHosts.

// runningGuest picks a guest of ours on one of the hosts. The metadata is nil if there is none.
func (w *world) runningGuest(hosts ...*host) (*host, hypervisor.Domain, *ownership.Metadata) {
	h, _ := pick(w, hosts)
	d, _ := pick(w, slices.DeleteFunc(h.domains(), func(d hypervisor.Domain) bool {
		return d.State != hypervisor.StateRunning || d.Metadata == ""
	}))
	mark, _ := ownership.MetadataOf(d)
	return h, d, mark
}

// minMigration is the least time that a migration takes. A manager asks each host once, so it cannot find a guest
// that migrates twice while it asks.
const minMigration = 30 * time.Second

func (w *world) migrate(*cluster) {
	from, d, mark := w.runningGuest(w.a, w.a, w.b, w.b, w.unknown)
	to, _ := pick(w, []*host{w.a, w.a, w.b, w.b, w.unknown})
	flags, _ := pick(w, []fake.Migration{{}, {Persistent: true}, {Persistent: true, UndefineSource: true}})
	if mark != nil && from != to {
		w.migrateTo(from, to, d, flags)
	}
}

func (w *world) migrateTo(from, to *host, d hypervisor.Domain, flags fake.Migration) {
	w.locked(func() {
		g := w.guests[d.UUID]
		if time.Since(g.migrated) > minMigration && from.MigrateByHand(d.UUID, to.Host, flags) == nil {
			w.noteLocked("%s (%s) is migrated from %s to %s, %+v", d.Name, d.UUID, from.name, to.name, flags)
			g.migrated = time.Now()
		}
	})
}

func (w *world) stopGuest(*cluster) {
	h, d, mark := w.runningGuest(w.hosts()...)
	if mark != nil && h.SetState(d.UUID, hypervisor.StateShutoff, hypervisor.CauseGuestShutdown) == nil {
		w.note("%s (%s) on %s shuts down", d.Name, d.UUID, h.name)
	}
}

// addUnmanagedVM defines a stopped domain whose disk is an overlay on a guest's.
func (w *world) addUnmanagedVM(*cluster) {
	h, d, mark := w.runningGuest(w.a, w.b, w.c)
	if mark == nil {
		return
	}
	uuid := string(w.newUID())
	name := unmanagedPrefix + uuid[31:]
	overlay := hypervisor.VolumeSpec{
		Pool: fake.Lab, Name: name, Format: hypervisor.QCOW2, Capacity: 1 << 20,
		Backing: hypervisor.Backing{Path: d.Disks[0].Path, Format: hypervisor.QCOW2},
	}
	disk := libvirtxml.DomainDisk{
		Source: &libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: poolDir + "/" + name}},
	}
	def := &libvirtxml.Domain{
		Name: name, UUID: uuid, Devices: &libvirtxml.DomainDeviceList{Disks: []libvirtxml.DomainDisk{disk}},
	}
	w.locked(func() {
		// No check can see an overlay that is made after it.
		if now, _ := h.Domain(context.Background(), d.UUID); now.Active() {
			w.noteLocked("%s on %s rests on %s", name, h.name, d.Name)
			check.NoError(w.t, h.CreateVolume(context.Background(), overlay))
			check.NoError(w.t, h.DefineDomain(context.Background(), def))
		}
	})
}

// changeReachability leaves a host's guests running.
func (w *world) changeReachability(c *cluster) {
	h, _ := pick(w, c.hosts)
	w.setDown(h, w.random.IntN(3) == 0)
}

// rebootHost makes libvirt forget which guests have been migrated away.
func (w *world) rebootHost(c *cluster) {
	h, _ := pick(w, c.hosts)
	// With restartPolicy or autostart, only QEMU's lock keeps the old definition of a guest from starting if no manager
	// has seen it migrated by hand.
	if slices.ContainsFunc(h.domains(), func(d hypervisor.Domain) bool {
		wasMigrated := d.Cause == hypervisor.CauseMigration
		startsWithHost := h.HasAutostart(d.UUID) && w.wasMigratedByHand(d.UUID)
		return wasMigrated && (d.Name == restarting || startsWithHost)
	}) {
		return
	}
	w.reboot(h)
}

func (w *world) wasMigratedByHand(uuid string) (was bool) {
	w.locked(func() { was = w.guests[uuid] != nil && !w.guests[uuid].migrated.IsZero() })
	return was
}

func (w *world) reboot(h *host) {
	w.note("host %s reboots", h.name)
	w.setDown(h, true)
	h.Reboot()
	w.setDown(h, false)
}

func (w *world) createMachineSet(*cluster) {
	name, _ := pick(w, []string{webSet, database})
	w.production.createMachineSet(name)
}

func (c *cluster) createMachineSet(name string) {
	set := rig.MachineSet(namespace, name, 2, specFor(name, nil))
	if !c.destroyed && c.client.Create(context.Background(), set) == nil {
		c.world.note("%s creates the MachineSet %s", c.name, name)
	}
}

func (w *world) drainHost(*cluster) {
	h, _ := pick(w, w.production.hosts)
	w.production.setHostSpec(h, v1beta1.LibvirtHostSpec{Drain: true})
}

func (w *world) shutDownHost(*cluster) {
	h, _ := pick(w, w.production.hosts)
	w.production.setHostSpec(h, v1beta1.LibvirtHostSpec{Drain: true, ShutDown: true})
}

// retireHost is a mistake if the host answers, as it mostly does.
func (w *world) retireHost(*cluster) {
	h, _ := pick(w, w.production.hosts)
	if w.random.IntN(3) == 0 {
		w.setDown(h, true)
	}
	w.production.setHostSpec(h, v1beta1.LibvirtHostSpec{Retired: true})
}

func (w *world) uncordonHost(*cluster) {
	h, _ := pick(w, w.production.hosts)
	w.production.setHostSpec(h, v1beta1.LibvirtHostSpec{})
}

// setHostSpec writes the fields as a tool such as Flux does, which asks nobody.
func (c *cluster) setHostSpec(h *host, spec v1beta1.LibvirtHostSpec) {
	c.world.locked(func() {
		c.world.noteLocked("%s sets host %s to drain: %t, retired: %t", c.name, h.name, spec.Drain, spec.Retired)
		h.drained = h.drained || spec.Drain
		h.retired = h.retired || spec.Retired
	})
	object := &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: h.name}}
	c.patch(object, `{"spec":{"drain":%t,"retired":%t,"shutDown":%t}}`, spec.Drain, spec.Retired, spec.ShutDown)
}
