package e2e

import (
	"errors"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// pairWorld has the hosts a and b on one LAN, which the manager reaches over SSH as an ordinary user.
type pairWorld struct {
	*world
	hosts map[string]*rig.Host
}

var qemuWithoutRoot = rig.HostOptions{Unprivileged: true}

// newPairWorld lets prepare change the hosts first. It may be nil.
func newPairWorld(t *testing.T, options rig.HostOptions, prepare func(a, b *rig.Host), args ...string) *pairWorld {
	t.Helper()
	hosts := map[string]*rig.Host{}
	for _, name := range []string{"a", "b"} {
		options.UUID = uuid.NewString()
		hosts[name] = newHost(t, options)
	}
	check.NoError(t, rig.JoinBridges(t.Context(), hosts["a"], hosts["b"]))
	if prepare != nil {
		prepare(hosts["a"], hosts["b"])
	}
	for _, host := range hosts {
		expectUnchanged(t, host)
	}
	w := &pairWorld{world: &world{scene.New(t, cluster), hosts["a"]}, hosts: hosts}
	w.AfterMachines(w.refreshPools)
	w.Options.Args = args
	w.StartStandalone()
	w.Secret("busy", rig.BusyUserData)
	for name, host := range hosts {
		w.AddHostOverSSH(name, host, "")
	}
	return w
}

// refreshPools has each host forget the files that the other has removed from a shared pool.
func (w *pairWorld) refreshPools() {
	for name := range w.hosts {
		for pool := range strings.FieldsSeq(w.on(name).virsh("pool-list", "--name")) {
			w.on(name).virsh("pool-refresh", pool)
		}
	}
}

func (w *pairWorld) on(host string) *world { return &world{w.Scene, w.hosts[host]} }

func mebibytes(count int64) *resource.Quantity {
	return resource.NewQuantity(count<<20, resource.BinarySI)
}

// busySpec has a root disk and a data disk in a pool.
func busySpec(pool string) *v1beta1.LibvirtMachineProviderConfig {
	spec := attachedTo(rig.AnyHost(rig.GuestImage), v1beta1.NetworkInterface{Bridge: "br0"})
	spec.CloudInit, spec.Autostart = &v1beta1.CloudInit{UserDataSecret: "busy"}, true
	spec.Volume.PoolName, spec.Volume.VolumeSize = pool, mebibytes(256)
	spec.Disks = []v1beta1.Disk{{Name: "data", Size: mebibytes(128)}}
	return spec
}

// startBusy makes a set whose older Machine is on a, has a persistent volume, and writes to its three disks.
func (w *pairWorld) startBusy(pool string) (name, handle string, guest *rig.BusyGuest) {
	w.T.Helper()
	w.StartKubelets()
	driver := w.Driver()
	w.Add(rig.MachineSet(w.Namespace, "db", 1, busySpec(pool)))
	name = w.AwaitSome(1, scene.HasNode)[0].Name
	w.Await(name, scene.On("a"))
	handle = driver.Create("data", 128, pool)
	driver.Do(driver.Publishing(handle, name))
	guest, err := w.host.KeepBusy(w.Ctx, name, 3)
	check.NoError(w.T, err)
	return name, handle, guest
}

// expectOnlyOn fails unless one host has the whole VM, and the other has nothing of it.
func (w *pairWorld) expectOnlyOn(host, name, handle, pool string) {
	w.T.Helper()
	w.Await(name, func(m *machinev1.Machine) bool { return scene.On(host)(m) && scene.Is(v1beta1.InstanceSettled)(m) })
	v := w.AwaitVolume(handle, "Ready=Attached", "CleanedUp=CleanedUp")
	check.Equal(w.T, v.Spec.Record.Current.Host, host)
	check.Contains(w.T, w.on(host).virsh("dumpxml", "--inactive", name), scene.FileOf(v))
	check.Contains(w.T, w.on(host).virsh("list", "--autostart", "--name"), name)
	check.Lacks(w.T, w.on(host).virsh("dumpxml", name), "transit")
	other := w.on(map[string]string{"a": "b", "b": "a"}[host])
	check.Equal(w.T, other.inventory("domain "+name), nil)
	if pool == rig.Lab {
		w.Eventually("the other host keeps files", func() bool {
			return len(other.inventory(name))+len(other.inventory(v.Spec.Record.ID)) == 0
		})
	}
	w.Eventually("the Node's label has not followed", func() bool {
		return strings.Contains(w.Kubectl("", "get", "node", name, "--show-labels"), v1beta1.HostLabel+"="+host)
	})
}

func (w *pairWorld) drainAndRebalance(pool string) {
	name, handle, guest := w.startBusy(pool)
	check.Contains(w.T, singleSpaced(w.plugin(0, "", "host", "drain", "a", "--yes")), name+" migrated live", "a: Empty")
	w.expectOnlyOn("b", name, handle, pool)
	check.NoError(w.T, guest.CheckUnharmed(w.Ctx))

	w.Scale("db", 2)
	w.AwaitSome(2, scene.HasNode)
	w.plugin(0, "", "host", "uncordon", "a")
	w.AwaitHost("a", "Connected")
	check.Contains(w.T, singleSpaced(w.plugin(0, "", "rebalance", "--yes")), name+" b a migrated live", name+": it is on host a")
	w.expectOnlyOn("a", name, handle, pool)
	check.NoError(w.T, guest.Finish(w.Ctx))
	check.Contains(w.T, w.plugin(0, "", "logs", name, "--uri", w.host.URI()), "The guest is up.")
	w.AwaitEvent(name, "Migrated the VM from host b to host a")
}

func TestABusyGuestIsDrainedAwayAndRebalancedBack(t *testing.T) {
	newPairWorld(t, qemuWithoutRoot, nil).drainAndRebalance(rig.Lab)
}

func sharing(t *testing.T) func(a, b *rig.Host) {
	return func(a, b *rig.Host) {
		dir := filepath.Join(a.Dir, sharedPool)
		_, err := a.Shell(t.Context(), `mkdir "$1" && cp "$2/guest" "$1"`, dir, a.PoolDir())
		check.NoError(t, errors.Join(err, a.AddPool(t.Context(), sharedPool, dir), b.AddPool(t.Context(), sharedPool, dir)))
	}
}

// This libvirt cannot be told that a local directory is shared. TestOnDebian13ABusyGuestMigrates has one that can.
func TestSlowMigrationIsOfflineOnAPoolThatLibvirtDoesNotKnowToBeShared(t *testing.T) {
	w := newPairWorld(t, qemuWithoutRoot, sharing(t))
	name, handle, guest := w.startBusy(sharedPool)
	check.Contains(t, w.plugin(1, "", "migrate", name), "Unsafe migration")
	check.NoError(t, guest.Finish(w.Ctx))
	w.plugin(0, "", "migrate", name, "--offline")
	w.expectOnlyOn("b", name, handle, sharedPool)
	check.Equal(t, w.on("b").virsh("domstate", name), "running")
}

var migrationSeed = flag.Uint64("migration-seed", 1, "The seed of the moments at which migrations are interrupted.")

func TestSlowMigrationThoughProcessesAreKilled(t *testing.T) {
	w, random := newPairWorld(t, qemuWithoutRoot, nil), rand.New(rand.NewPCG(*migrationSeed, 0))
	name, handle, guest := w.startBusy(rig.Lab)
	began := time.Now()
	w.plugin(0, "", "migrate", name)
	usual := time.Since(began)
	restart := func(host string) {
		check.NoError(t, errors.Join(w.hosts[host].KillDaemon(w.Ctx), w.hosts[host].StartDaemon(w.Ctx)))
	}
	from, to := "b", "a"
	for round := range 12 {
		w.Annotate(name, maintenance.ToAnnotation, to)
		// Each victim gets each quarter of a migration.
		time.Sleep(time.Duration((float64(round/3) + random.Float64()) * float64(usual) / 4))
		location, _ := ownership.LocationOf(w.Get(name))
		switch round % 3 {
		case 0:
			w.Manager.Kill()
			w.Start()
		case 1:
			restart(from)
		case 2:
			restart(to)
		}
		t.Logf("round %d was interrupted in the phase %q", round, location.Move.Phase)
		w.expectOnlyOn(to, name, handle, rig.Lab)
		check.NoError(t, guest.CheckUnharmed(w.Ctx))
		from, to = to, from
	}
	check.NoError(t, guest.Finish(w.Ctx))
}

// awaitMigrating waits until libvirt is copying a guest from a host.
func (w *pairWorld) awaitMigrating(host, name string) {
	w.T.Helper()
	w.Eventually("no migration has begun", func() bool {
		out, _ := w.hosts[host].Virsh(w.Ctx, "domjobinfo", name)
		return strings.Contains(out, "Outgoing migration")
	})
}

func TestSlowMigrationsThatAreRefusedOrGivenUpHarmNoGuest(t *testing.T) {
	w := newPairWorld(t, qemuWithoutRoot, nil, "--migration-timeout=4s")
	name, handle, guest := w.startBusy(rig.Lab)

	// One byte differs, and the sizes are the same.
	base := filepath.Join(w.hosts["b"].PoolDir(), rig.GuestImage)
	w.on("b").shell(`cp "$1" /run/base; printf x | dd of="$1" bs=1 seek=1000000 conv=notrunc`, base)
	check.Contains(t, w.plugin(1, "", "migrate", name), `"guest" has other content on the target`)
	w.on("b").shell(`cp /run/base "$1"`, base)
	check.Contains(t, w.plugin(3, "", "migrate", name, "--to", "c"), "c")

	w.virsh("migrate-setspeed", name, "1")
	check.Contains(t, w.plugin(1, "", "migrate", name, "--to", "b"), "it is being migrated to host b: ", "so it was given up")
	w.expectOnlyOn("a", name, handle, rig.Lab)

	w.plugin(0, "", "migrate", name, "--wait=false")
	w.awaitMigrating("a", name)
	for _, host := range []string{"a", "b"} {
		var listening string
		w.Eventually("no port is open", func() bool {
			listening = w.on(host).shell(`ss -Hltn | awk '{print $4}' | grep -vE ':(22|53)$' || true`)
			return listening != ""
		})
		check.True(t, strings.Count(listening, "127.0.0.1:") == len(strings.Fields(listening)),
			"host %s listens on %q", host, listening)
	}
	w.plugin(0, "", "migrate", name, "--cancel")
	w.expectOnlyOn("a", name, handle, rig.Lab)
	check.NoError(t, guest.Finish(w.Ctx))
}

func TestSlowMigrationTakesTheFirmwareStateAlong(t *testing.T) {
	// The rig's swtpm only runs as root.
	w := newPairWorld(t, rig.HostOptions{}, nil)
	spec := attachedTo(rig.AnyHost(rig.HaltImage), v1beta1.NetworkInterface{Bridge: "br0"})
	spec.Firmware, spec.TPM, spec.DomainMemory = v1beta1.UEFI, true, 128
	w.Secret("ign", ignitionConfig)
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	w.Create("uefi", spec)
	id := string(w.Await("uefi", scene.On("a")).UID)
	const readKey = `md5sum /var/lib/libvirt/swtpm/"$1"/tpm2/tpm2-00.permall /var/lib/libvirt/qemu/nvram/uefi_VARS.fd`

	check.Contains(t, w.plugin(0, "", "migrate", "uefi"), "it is on host b")
	w.plugin(0, "", "stop", "uefi", "--force", "--uri", w.hosts["b"].URI())
	w.Await("uefi", scene.InState(hypervisor.StateShutoff))
	before := w.on("b").shell(readKey, id)
	check.Contains(t, w.plugin(0, "", "migrate", "uefi"), "it is on host a")
	check.Equal(t, w.shell(readKey, id), before)
	check.Equal(t, w.virsh("domstate", "uefi"), "shut off")
	check.Equal(t, w.on("b").inventory("uefi"), nil)
	w.virsh("start", "uefi")
}

func TestSlowMigrationOfflineShutdownAndResizeKeepTheData(t *testing.T) {
	w := newPairWorld(t, qemuWithoutRoot, nil)
	w.StartKubelets()
	spec := rig.AnyHost(rig.GuestImage)
	spec.Autostart, spec.Disks = true, []v1beta1.Disk{{Name: "data", Size: mebibytes(64)}}
	w.Add(rig.MachineSet(w.Namespace, "db", 1, spec))
	name := w.AwaitSome(1, scene.HasNode)[0].Name
	m := w.Await(name, scene.Addressed)
	w.inGuest(m, "echo orders >/dev/vdb; sync")
	expectBack := func(host, cpus string) {
		t.Helper()
		w.Await(name, func(m *machinev1.Machine) bool {
			return scene.On(host)(m) && scene.Is(v1beta1.InstanceSettled)(m) && !maintenance.StateOf(m).IsUnderWay()
		})
		check.Equal(t, w.on(host).inGuest(m, "head -c 6 /dev/vdb; grep -c ^processor /proc/cpuinfo"), "orders"+cpus)
		check.Equal(t, w.on(host).virsh("list", "--autostart", "--name"), name)
		check.Lacks(t, w.Kubectl("", "get", "node", name, "-o", "yaml"), "unschedulable", "scale-down-disabled")
	}

	check.Contains(t, singleSpaced(w.plugin(0, "", "host", "drain", "a", "--yes")),
		name+` shut down, copied and started again, because it is on the nat network "lab"`, "a: Empty")
	expectBack("b", "1")
	check.Equal(t, w.inventory(name), nil)

	check.Contains(t, w.plugin(0, "", "host", "drain", "b", "--shut-down", "--yes"), "b: ShutDown: its guests are off")
	check.Contains(t, w.Kubectl("", "get", "node", name), "SchedulingDisabled")
	check.Equal(t, w.on("b").virsh("list", "--name")+w.on("b").virsh("list", "--all", "--autostart", "--name"), "")
	w.plugin(0, "", "host", "uncordon", "b")
	expectBack("b", "1")

	w.SetRollout("db", "rollout=InPlace")
	w.ChangeTemplate("db", `{"domainVcpu":2}`)
	check.Contains(t, w.plugin(0, "", "rollout", "status", "db"), "1 to resize", "db: Complete")
	expectBack("b", "2")

	// It outgrows its host.
	w.plugin(0, "", "host", "uncordon", "a")
	full := w.Host("b").Status.Capacity.Memory().Value()>>20 - 200
	w.ChangeHost("b", func(spec *v1beta1.LibvirtHostSpec) { spec.ReservedMemory = mebibytes(full) })
	w.AwaitHost("b", "Connected")
	w.ChangeTemplate("db", `{"domainMemory":256}`)
	check.Contains(t, w.plugin(0, "", "rollout", "status", "db"), "db: Complete")
	expectBack("a", "2")
	check.Contains(t, w.virsh("dominfo", name), "262144 KiB")
}
