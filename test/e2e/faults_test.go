package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestKillAtAnyMoment(t *testing.T) {
	w := newWorld(t)
	w.Secret("ign", ignitionConfig)
	spec := w.halt()
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	// The kills come later each time, until one is too late.
	killUntil := func(done func() bool) {
		for delay := 20 * time.Millisecond; !done(); delay = delay * 3 / 2 {
			time.Sleep(delay)
			w.Manager.Kill()
			w.Start()
		}
	}
	names := []string{"a", "b", "c"}
	for _, name := range names {
		w.Create(name, spec)
	}
	killUntil(func() bool { return scene.Made(w.Get("a")) && scene.Made(w.Get("b")) && scene.Made(w.Get("c")) })
	for _, name := range names {
		check.Equal(t, w.virsh("domstate", name), "running")
		check.Equal(t, len(w.inventory("name='"+name+"'")), 2)
		data, err := os.ReadFile(filepath.Join(w.host.PoolDir(), name+".ignition"))
		check.NoError(t, err)
		check.Equal(t, string(data), ignitionConfig)
	}
	check.Equal(t, len(w.inventory("dhcp ")), 2*len(names))
	for _, name := range names {
		w.BeginDelete(name)
	}
	killUntil(func() bool { return len(w.Machines()) == 0 })
}

var unreachable = scene.Says(v1beta1.HostReachable, problem.HostUnreachable)

func TestAHungHostHoldsUpNoOther(t *testing.T) {
	sick := newHost(t, rig.HostOptions{})
	expectUnchanged(t, sick)
	w := newWorld(t, "--max-concurrent-reconciles=1")
	spec := rig.Spec(sick.URI(), rig.HaltImage)
	spec.NetworkInterfaceAddress = ""
	for _, name := range []string{"old", "leaving"} {
		w.Create(name, spec)
		w.Await(name, scene.Made)
	}

	check.NoError(t, sick.Hang(w.Ctx))
	t.Cleanup(func() { check.NoError(t, sick.Resume(w.Ctx)) })
	w.BeginDelete("leaving")
	for i := range 6 {
		w.Create(fmt.Sprint("new-", i), spec)
	}
	w.Create("healthy", w.halt())
	w.Await("healthy", scene.Made)
	w.Await("old", unreachable)
	w.Await("new-5", scene.Waits(problem.HostUnreachable))
	w.Await("leaving", scene.Says(v1beta1.InstanceDeleted, problem.HostUnreachable))

	// A manager that starts while the host hangs is ready, and is stuck on nothing.
	check.Equal(t, w.Manager.Stop(), 0)
	w.Start("--max-concurrent-reconciles=1")
	w.Delete("healthy")
	w.Delete("new-0")

	check.NoError(t, sick.Resume(w.Ctx))
	for _, name := range []string{"old", "new-1", "new-5"} {
		w.Await(name, func(m *machinev1.Machine) bool { return scene.Made(m) && scene.Is(v1beta1.HostReachable)(m) })
	}
	w.Delete("leaving")
}

func TestACutCableIsNotAMissingVM(t *testing.T) {
	relay := newRelay(t, lab)
	w := newWorld(t)
	w.Create("a", rig.Spec(relay.URI(), rig.HaltImage))
	w.Create("b", rig.Spec(relay.URI(), rig.HaltImage))
	w.Await("a", scene.Made)
	w.Await("b", scene.Made)
	check.Equal(t, relay.Accepted.Load(), 1)

	relay.Cut.Store(true)
	w.Await("a", unreachable)
	w.virsh("destroy", "b")
	relay.Cut.Store(false)
	w.Await("a", scene.Made)
	w.Await("b", scene.InState(hypervisor.StateShutoff))
}

func TestDaemonRestartAndHostReboot(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{}))
	w.Start()
	always := w.halt()
	always.RestartPolicy = v1beta1.RestartAlways
	w.Create("always", always)
	w.Create("never", w.halt())
	w.Await("always", scene.Made)
	w.Await("never", scene.Made)
	run := w.virsh("domid", "never")

	check.NoError(t, w.host.KillDaemon(w.Ctx))
	w.Await("never", unreachable)
	check.NoError(t, w.host.StartDaemon(w.Ctx))
	w.Await("never", scene.Made)
	check.Equal(t, w.virsh("domid", "never"), run)

	check.NoError(t, w.host.Reboot(w.Ctx))
	w.Await("never", scene.InState(hypervisor.StateShutoff))
	w.AwaitEvent("always", "Restarted")
	w.Await("always", scene.Made)
	check.Equal(t, w.virsh("list", "--name"), "always")

	// A lost DHCP entry is put back, and a restart of the network loses none.
	entries := w.inventory("dhcp ")
	r := rig.Status(w.Get("never")).Resources.Reservations[0]
	w.virsh("net-update", rig.Lab, "delete", "ip-dhcp-host", "<host ip='"+r.IP+"'/>", "--live", "--config")
	w.virsh("net-destroy", rig.Lab)
	w.Await("always", scene.Says(v1beta1.InstanceUpToDate, problem.NetworkUnavailable))
	w.virsh("net-start", rig.Lab)
	w.Await("always", scene.Is(v1beta1.InstanceUpToDate))
	w.Eventually("the entry is not back", func() bool { return slices.Equal(w.inventory("dhcp "), entries) })
}

func TestAFullPoolAndAFailedStart(t *testing.T) {
	w := newWorld(t)
	small := filepath.Join(w.host.Dir, "small")
	w.shell(`mkdir -p "$1"; mount -t tmpfs -o size=1m,mode=755 small "$1"; head -c 1048576 /dev/zero >"$1/filler"`, small)
	check.NoError(t, w.host.AddPool(w.Ctx, "small", small))
	w.AfterMachines(func() { w.virsh("pool-destroy small; pool-undefine small") })
	// QEMU is not root here, and so cannot enter this directory.
	locked := filepath.Join(w.host.Dir, "locked")
	check.NoError(t, w.host.AddPool(w.Ctx, "locked", locked))
	w.AfterMachines(func() { w.virsh("pool-destroy locked; pool-undefine locked") })
	check.NoError(t, os.Chmod(locked, 0o700))
	for _, pool := range []string{"small", "locked"} {
		spec := w.halt()
		spec.Volume = &v1beta1.Volume{PoolName: pool, BaseVolumeID: filepath.Join(w.host.PoolDir(), rig.HaltImage)}
		w.Create(pool, spec)
	}

	w.Await("small", scene.Waits(problem.PoolFull))
	w.Await("locked", scene.Waits(problem.StartFailed, "Permission denied"))
	w.virsh("vol-delete", "--pool", "small", "filler")
	check.NoError(t, os.Chmod(locked, 0o711))
	w.Await("small", scene.Made)
	w.Await("locked", scene.Made)
	w.DeleteAll()
	check.Equal(t, append(w.inventory("volume small/"), w.inventory("volume locked/")...), nil)
}

func TestGuestsOutlastAnAPIServerOutage(t *testing.T) {
	w := newIdleWorld(t, lab)
	relay := w.BehindRelay()
	w.Start()
	w.Create("running", w.halt())
	w.Create("stopped", w.halt())
	w.AwaitSome(2, scene.Made)
	run := w.virsh("domid", "running")

	relay.Refuse(true)
	w.virsh("destroy", "stopped")
	w.Create("new", w.halt())
	w.Eventually("no request has failed", func() bool { return w.Metric("rest_client_requests_total", "<error>", "PATCH") >= 1 })
	relay.Refuse(false)
	w.Await("new", scene.Made)
	w.Await("stopped", scene.InState(hypervisor.StateShutoff))
	check.Equal(t, w.virsh("domid", "running"), run)
}
