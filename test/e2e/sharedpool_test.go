package e2e

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// newSharingHosts starts two hosts that have sharedPool on one directory at one path, with a base image in it.
func newSharingHosts(t *testing.T) (a, b *rig.Host, poolDir string) {
	t.Helper()
	// libvirt migrates only between hosts whose UUIDs differ, and these may have the same firmware.
	a, b = newHost(t, rig.HostOptions{UUID: uuid.NewString()}), newHost(t, rig.HostOptions{UUID: uuid.NewString()})
	poolDir = filepath.Join(a.Dir, sharedPool)
	base, err := os.ReadFile(filepath.Join(a.PoolDir(), rig.HaltImage))
	check.NoError(t,
		cmp.Or(err, os.Mkdir(poolDir, 0o755), os.WriteFile(filepath.Join(poolDir, rig.HaltImage), base, 0o644)))
	for _, host := range []*rig.Host{a, b} {
		check.NoError(t, host.AddPool(t.Context(), sharedPool, poolDir))
	}
	return a, b, poolDir
}

func onSharedPool(spec *v1beta1.LibvirtMachineProviderConfig) *v1beta1.LibvirtMachineProviderConfig {
	spec.Volume.PoolName = sharedPool
	return spec
}

func filesIn(t *testing.T, dir string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	check.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// migrations is a namespace with the LibvirtHosts a and b, whose Machines all begin on a.
type migrations struct {
	*scene.Scene
	a, b    *world
	poolDir string
}

func newMigrations(t *testing.T) *migrations {
	t.Helper()
	a, b, poolDir := newSharingHosts(t)
	s := scene.New(t, cluster)
	s.StartStandalone()
	s.AddHost("a", a.URI())
	s.AddHost("b", b.URI(), func(h *v1beta1.LibvirtHost) { h.Spec.Unschedulable = true })
	s.AwaitHost("b", "Cordoned")
	return &migrations{s, &world{s, a}, &world{s, b}, poolDir}
}

func (m *migrations) create(names ...string) {
	m.T.Helper()
	spec := onSharedPool(rig.AnyHost(rig.HaltImage))
	spec.RestartPolicy, spec.Autostart = v1beta1.RestartAlways, true
	for _, name := range names {
		m.Create(name, spec)
	}
	for _, name := range names {
		m.Await(name, scene.On("a"))
	}
}

func (m *migrations) migrate(name string, flags ...string) {
	m.T.Helper()
	check.NoError(m.T, m.a.host.Migrate(m.Ctx, name, m.b.host, flags...))
}

func (m *migrations) expectNothingLeft() {
	m.T.Helper()
	m.DeleteAll()
	check.Equal(m.T, filesIn(m.T, m.poolDir), []string{rig.HaltImage})
	for _, w := range []*world{m.a, m.b} {
		check.Equal(m.T, append(w.inventory("domain "), w.inventory("dhcp ")...), nil)
	}
}

func TestAMachineFollowsItsVM(t *testing.T) {
	m := newMigrations(t)
	flags := map[string][]string{
		"moved": {"--persistent", "--undefinesource"}, "copied": {"--persistent"}, "transient": nil,
	}
	m.create("moved", "copied", "transient", "unseen", "deleted")
	for name := range flags {
		m.migrate(name, flags[name]...)
		check.Equal(t, rig.Status(m.Await(name, scene.On("b"))).Host.Name, "b")
		m.AwaitEvent(name, "Followed the VM from host a to host b")
	}
	m.Eventually("the old definitions would start at a's next boot", func() bool {
		return m.a.virsh("list", "--all", "--autostart", "--name") == "deleted\nunseen" ||
			m.a.virsh("list", "--all", "--autostart", "--name") == "unseen\ndeleted"
	})
	m.Eventually("b has not got the autostart", func() bool { return len(strings.Fields(m.b.virsh("list", "--autostart", "--name"))) == 2 })

	// While no manager watches, and the source then forgets why its domains are off.
	m.Manager.Kill()
	m.migrate("unseen", "--persistent")
	m.migrate("deleted", "--persistent", "--undefinesource")
	m.BeginDelete("deleted")
	check.NoError(t, cmp.Or(m.a.host.KillDaemon(m.Ctx), m.a.host.StartDaemon(m.Ctx)))
	m.Start()
	m.Await("unseen", scene.On("b"))
	m.Delete("deleted")
	check.Equal(t, m.a.virsh("list", "--name"), "")
	check.Lacks(t, m.Manager.Log(), "Started the guest again", "did not start")

	// It is restarted where it is now.
	m.b.virsh("destroy", "copied")
	m.AwaitEvent("copied", "Restarted")
	check.Equal(t, m.b.virsh("domstate", "copied"), "running")
	check.Equal(t, m.a.virsh("list", "--name"), "")
	m.expectNothingLeft()
}

func TestAMigratedVMIsNotGoneWhileAHostIsSilent(t *testing.T) {
	m := newMigrations(t)
	m.create("kept", "deleted", "evacuated")
	m.Manager.Kill()
	m.migrate("kept", "--persistent", "--undefinesource")
	m.migrate("deleted", "--persistent")
	check.NoError(t, m.b.host.KillDaemon(m.Ctx))
	m.BeginDelete("deleted")
	files := filesIn(t, m.poolDir)

	m.Start()
	m.Await("kept", scene.Says(v1beta1.InstanceRunning, problem.LocationUnknown, "host b"))
	m.Await("deleted", scene.Says(v1beta1.InstanceDeleted, problem.LocationUnknown, "host b"))
	check.Equal(t, filesIn(t, m.poolDir), files)
	check.NoError(t, m.b.host.StartDaemon(m.Ctx))
	m.Await("kept", scene.On("b"))
	m.Delete("deleted")

	// The source is emptied and shut down before a manager observes it.
	m.Manager.Kill()
	m.migrate("evacuated", "--persistent", "--undefinesource")
	check.NoError(t, m.a.host.KillDaemon(m.Ctx))
	m.Start()
	m.Await("evacuated", scene.On("b"))
	check.NoError(t, m.a.host.StartDaemon(m.Ctx))
	m.AwaitHost("a", "Connected")
	m.expectNothingLeft()
}

func TestAVMOnAnUnknownHostKeepsItsDisks(t *testing.T) {
	m := newMigrations(t)
	m.Kubectl("", "delete", "libvirthost", "b")
	m.create("away", "defined", "unseen", "removed")
	files := filesIn(t, m.poolDir)

	m.migrate("away", "--persistent", "--undefinesource")
	m.migrate("defined", "--persistent")
	for _, name := range []string{"away", "defined"} {
		lost := m.Await(name, scene.Says(v1beta1.InstanceRunning, problem.LocationUnknown, "not known"))
		check.Equal(t, conditions.Get(lost, v1beta1.InstanceRunning).Status, corev1.ConditionUnknown)
		check.Equal(t, lost.Labels[v1beta1.HostLabel], "")
	}
	check.Lacks(t, m.a.virsh("list", "--all", "--autostart", "--name"), "defined")
	// libvirt tells of a migration once, so the next manager must know from the Machine.
	m.Manager.Kill()
	m.migrate("unseen", "--persistent", "--undefinesource")
	m.a.virsh("destroy removed; undefine removed")
	m.BeginDelete("away")
	m.Start()
	m.Await("away", scene.Says(v1beta1.InstanceDeleted, problem.LocationUnknown, "not known"))
	// These two look the same, and only a person knows which is which.
	for _, name := range []string{"unseen", "removed"} {
		m.Await(name, scene.Says(v1beta1.InstanceRunning, problem.LocationUnknown, "no manager was watching"))
		m.BeginDelete(name)
		m.Await(name, scene.Says(v1beta1.InstanceDeleted, problem.LocationUnknown, "no manager was watching"))
	}
	check.Equal(t, filesIn(t, m.poolDir), files)

	// QEMU's lock on the disk outweighs a person's mistake.
	m.Annotate("unseen", ownership.RemovedAnnotation, string(m.Get("unseen").UID))
	m.Await("unseen", scene.Says(v1beta1.InstanceDeleted, problem.LocationUnknown, `has volume "unseen" open`))

	_, command, _ := strings.Cut(conditions.Get(m.Get("removed"), v1beta1.InstanceDeleted).Message, "run kubectl ")
	m.Kubectl("", strings.Fields(command)...)
	m.Delete("removed")
	check.Lacks(t, strings.Join(filesIn(t, m.poolDir), " "), "removed")

	m.AddHost("b", m.b.host.URI())
	m.expectNothingLeft()
}

func TestTwoNamespacesCreateOneNameInASharedPool(t *testing.T) {
	a, b, poolDir := newSharingHosts(t)
	// Neither manager knows of the other's host.
	competitors := []*world{{scene.New(t, cluster), a}, {scene.New(t, cluster), b}}
	for _, w := range competitors {
		w.Start()
	}
	const rounds = 12
	for i := range rounds {
		for _, w := range competitors {
			spec := onSharedPool(w.halt())
			spec.NetworkInterfaceAddress = ""
			w.Create(fmt.Sprint("m", i), spec)
		}
	}
	for i := range rounds {
		name, winner := fmt.Sprint("m", i), -1
		competitors[0].Eventually(name+" has no winner", func() bool {
			winner = slices.IndexFunc(competitors, func(w *world) bool { return scene.Made(w.Get(name)) })
			return winner >= 0
		})
		loser := competitors[1-winner]
		loser.Await(name, scene.Waits(problem.NameClash))
		loser.Delete(name)
		// The guest's QEMU still has the very file that is in the pool.
		open := competitors[winner].shell(`ls -l /proc/"$(cat /run/libvirt/qemu/"$1".pid)"/fd`, name)
		check.Contains(t, open, filepath.Join(poolDir, name)+"\n")
		check.Lacks(t, open, filepath.Join(poolDir, name)+" (deleted)")
	}
	for _, w := range competitors {
		w.DeleteAll()
	}
	check.Equal(t, filesIn(t, poolDir), []string{rig.HaltImage})
}

func TestANameIsFreeOnceItsFilesHaveBeenDeletedBehindLibvirtsBack(t *testing.T) {
	w := newWorld(t)
	file := filepath.Join(w.host.PoolDir(), "reused")
	check.NoError(t, os.WriteFile(file, []byte("someone's disk"), 0o644))
	w.Create("reused", w.halt())
	w.Await("reused", scene.Waits(problem.NameClash))
	// To libvirt, this is the same as a deletion through another host.
	check.NoError(t, os.Remove(file))
	w.Await("reused", scene.Made)
}

func TestAURIThatLeadsToAnotherHypervisorMakesMachinesWait(t *testing.T) {
	other := newHost(t, rig.HostOptions{UUID: uuid.NewString()})
	expectUnchanged(t, other)
	route, err := rig.StartSwitchboard(lab)
	check.NoError(t, err)
	t.Cleanup(func() { check.NoError(t, route.Close()) })
	w := newWorld(t)
	for _, name := range []string{"kept", "deleted"} {
		w.Create(name, rig.Spec(route.URI(), rig.HaltImage))
	}
	w.AwaitSome(2, scene.Made)

	route.Switch(other)
	w.Await("kept", scene.Says(v1beta1.HostReachable, problem.HostUnreachable, "another hypervisor"))
	w.BeginDelete("deleted")
	w.Await("deleted", scene.Says(v1beta1.InstanceDeleted, problem.HostUnreachable, "another hypervisor"))
	route.Switch(lab)
	w.Await("kept", func(m *machinev1.Machine) bool { return scene.Made(m) && scene.Is(v1beta1.HostReachable)(m) })
	w.Delete("deleted")
	check.Equal(t, w.inventory("deleted"), nil)
}
