package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// prune runs orphans or images with --prune and --yes. It leaves out the hosts that other tests have declared.
func (w *world) prune(code int, command string, args ...string) string {
	w.T.Helper()
	return w.plugin(code, "", append([]string{command, "--prune", "--yes", "--skip-other-namespaces"}, args...)...)
}

func TestAnImageThatAnotherTenantsHostUsesIsKept(t *testing.T) {
	a, b, poolDir := newSharingHosts(t)
	// This cluster has no other test's hosts.
	ours := &world{newSecondCluster(t).Scene, a}
	ours.AddHost("a", a.URI())
	// The guest is another cluster's, and its overlay is in a pool that only b has.
	theirs := &world{scene.New(t, cluster), b}
	theirs.Start()
	spec := theirs.fromImage(theirs.ServeImage(theirs.packed("halt.qcow2", "cat")), theirs.halt())
	spec.Volume.Image.PoolName = sharedPool
	theirs.Create("tenant", spec)
	theirs.Await("tenant", scene.Made)
	ours.virsh("pool-refresh", sharedPool)
	facts, err := hypervisor.ParseCapabilities(theirs.virsh("capabilities"))
	check.NoError(t, err)
	uuid := facts.UUID

	check.Contains(t, ours.plugin(3, "", "images", "--prune"), "a host that is not known here", uuid)
	// A person who says that this host is gone is wrong, and QEMU's lock shows it.
	check.Contains(t, ours.plugin(3, "", "images", "--prune", "--skip-host", uuid), "has it open")

	neighbour := &world{scene.New(t, ours.Cluster), b}
	neighbour.AddHost("b", b.URI())
	check.Contains(t, ours.plugin(3, "", "images", "--prune"), `domain "tenant" on host `+neighbour.Namespace+"/b")
	theirs.virsh("destroy tenant; start tenant")

	theirs.DeleteAll()
	check.Contains(t, ours.plugin(0, "", "images", "--prune"), "removed")
	check.Equal(t, filesIn(t, poolDir), []string{rig.HaltImage})
}

func TestADeadHostsFilesAreRemovedFromASharedPool(t *testing.T) {
	m := newMigrations(t)
	m.Secret("ign", ignitionConfig)
	spec := onSharedPool(rig.AnyHost(rig.HaltImage))
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	m.Create("lost", spec)
	m.Await("lost", scene.On("a"))

	// An unmanaged VM's disk is no base image, although the VM is on the other host.
	disk := filepath.Join(m.poolDir, "unmanaged")
	m.a.shell(`cp "$1" "$2"`, filepath.Join(m.poolDir, rig.HaltImage), disk)
	m.b.defineOn("unmanaged", disk)
	m.Create("reader", onSharedPool(rig.AnyHost("unmanaged")))
	m.Await("reader", scene.Waits(problem.NoHostFits, "belongs to another VM"))
	m.Delete("reader")
	m.b.virsh("undefine", "unmanaged")
	check.NoError(t, os.Remove(disk))

	m.a.host.Stop()
	m.AwaitHost("a", string(problem.HostUnreachable))
	m.ChangeHost("a", func(spec *v1beta1.LibvirtHostSpec) { spec.Retired = true })
	m.AwaitSome(0, scene.Any)
	check.Contains(t, m.a.plugin(0, "", "orphans"), "Leftovers", "shared/lost.ignition")
	check.Contains(t, m.a.prune(0, "orphans"), "removed")
	check.Equal(t, filesIn(t, m.poolDir), []string{rig.HaltImage})
	check.Equal(t, strings.Count(m.a.plugin(0, "", "orphans"), "\n"), 1)
}
