package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// newSecondCluster starts another API server, and returns a namespace in it that uses the host lab.
func newSecondCluster(t *testing.T) *world {
	t.Helper()
	second, err := rig.StartCluster(t.Context(), t.TempDir())
	check.NoError(t, err)
	t.Cleanup(second.Stop)
	return &world{scene.New(t, second), lab}
}

func (w *world) metadata(domain string) string {
	w.T.Helper()
	return w.virsh("metadata", domain, hypervisor.MetadataNamespace)
}

func TestRestoreIntoASecondCluster(t *testing.T) {
	prod := newWorld(t, "--orphan-policy=delete", "--orphan-grace-period=0s")
	second := newSecondCluster(t)
	spec := prod.halt()
	spec.ShutdownGracePeriod = &metav1.Duration{Duration: time.Second}
	names := []string{"copied", "copied-briefly", "handed-over", "survivor", "seen-before"}
	for _, name := range names {
		prod.Create(name, spec)
	}
	backup := map[string]*machinev1.Machine{}
	for _, name := range names {
		backup[name] = prod.Await(name, scene.Made)
	}
	prod.Create("newer", spec)
	prod.Await("newer", scene.Made)
	const runsOfAll = "domid copied; domid copied-briefly; domid handed-over; domid survivor; domid newer"
	runs := prod.virsh(runsOfAll)

	// A drill, while production runs. One copy is deleted before its manager has seen it.
	second.Restore(backup["copied-briefly"])
	second.BeginDelete("copied-briefly")
	second.Start("--orphan-policy=delete", "--orphan-grace-period=0s", "--holder-timeout=3s")
	for _, name := range []string{"copied", "handed-over", "seen-before"} {
		second.Restore(backup[name])
		second.Await(name, scene.Made)
		prod.AwaitEvent(name, "Warning Shared")
		second.Await(name, scene.Says(v1beta1.InstanceOwned, problem.Shared))
	}
	check.Contains(t, second.plugin(1, "", "take-over", "--yes"), "Not taken over", "copied, handed-over, seen-before")
	for _, name := range []string{"copied", "copied-briefly"} {
		second.Delete(name)
		second.AwaitEvent(name, "Warning LeftBehind x1: The VM, its volumes and its addresses are kept")
		check.Lacks(t, prod.metadata(name), "holder")
		prod.Await(name, scene.Made)
	}
	prod.Await("copied", scene.Is(v1beta1.InstanceOwned))
	// It holds the other way round too, and production's collector leaves the VM alone.
	prod.Delete("handed-over")
	prod.Eventually("production does not report the VM", func() bool { return prod.Metric("mapi_libvirt_foreign_vms") == 1 })
	check.Equal(t, prod.virsh(runsOfAll), runs)
	second.Delete("handed-over")
	prod.Delete("copied")
	prod.Delete("copied-briefly")
	check.Equal(t, prod.inventory("domain "), []string{"domain newer", "domain seen-before", "domain survivor"})

	// A disaster: production never answers again.
	prod.Manager.Kill()
	second.Restore(backup["survivor"])
	second.Await("survivor", scene.Says(v1beta1.InstanceOwned, problem.WaitingForHolder, "kubectl libvirt take-over -n "+second.Namespace))
	second.Eventually("the newer VM is not counted", func() bool { return second.Metric("mapi_libvirt_foreign_vms") == 1 })
	check.Contains(t, second.Manager.Log(), "belongs to another installation", `domain="newer"`)
	check.Contains(t, second.prune(0, "orphans"), "newer", "kept: another installation's")

	// Production has never answered for the one, and answered a moment ago for the other. Neither shows that it is gone.
	for _, name := range []string{"survivor", "seen-before"} {
		second.BeginDelete(name)
		second.Await(name, scene.Says(v1beta1.InstanceDeleted, problem.WaitingForHolder, "take-over"))
		check.Equal(t, second.virsh("domstate", name), "running")
	}
	check.Contains(t, second.plugin(3, "n\n", "take-over"), "survivor", "deleted with its disks", "nothing was changed")
	check.Contains(t, second.plugin(0, "y\n", "take-over"), "sole holders")
	second.DeleteAll()
	check.Equal(t, append(second.inventory("survivor"), second.inventory("seen-before")...), nil)
	check.Equal(t, second.virsh("domstate", "newer"), "running")

	// If production does come back, it cannot know what became of a VM that it never shared.
	prod.Start()
	prod.Delete("seen-before")
	prod.Await("survivor", scene.Says(v1beta1.InstanceRunning, problem.LocationUnknown))
	prod.BeginDelete("survivor")
	prod.Await("survivor", scene.Says(v1beta1.InstanceDeleted, problem.LocationUnknown))
	prod.Annotate("survivor", ownership.RemovedAnnotation, string(backup["survivor"].UID))
	// Nor can it tell that the disks have been deleted, and are not just out of sight.
	prod.Await("survivor", scene.Says(v1beta1.InstanceDeleted, problem.PoolUnavailable))
	prod.Annotate("survivor", v1beta1.ReleaseAnnotation, "true")
}

func TestTwoHoldersThatAreDeletedTogetherLeaveNothing(t *testing.T) {
	original, copied := newWorld(t), newWorld(t)
	for i := range 6 {
		spec := original.halt()
		spec.NetworkInterfaceAddress = ""
		original.Create(fmt.Sprint("both-", i), spec)
	}
	for _, m := range original.AwaitSome(6, scene.Made) {
		copied.Restore(&m)
	}
	for _, w := range []*world{original, copied} {
		w.AwaitSome(6, scene.Says(v1beta1.InstanceOwned, problem.Shared))
	}
	for i := range 6 {
		original.BeginDelete(fmt.Sprint("both-", i))
		copied.BeginDelete(fmt.Sprint("both-", i))
	}
	original.DeleteAll()
	copied.DeleteAll()
	check.Equal(t, original.inventory("both-"), nil)
}

func TestABackupTakenDuringACreateFindsItsVM(t *testing.T) {
	w := newWorld(t)
	w.Create("a", w.halt())
	backup := w.Await("a", scene.Made)
	run := w.virsh("domid", "a")
	w.Manager.Kill()
	w.Abandon("a")
	providerID := *backup.Spec.ProviderID
	backup.Spec.ProviderID, backup.Finalizers = nil, nil
	w.Restore(backup)
	w.Start()
	check.Equal(t, *w.Await("a", scene.Made).Spec.ProviderID, providerID)
	check.Equal(t, w.virsh("domid", "a"), run)
}

// addArchivedProvidersLease holds the lease as the archived provider would, for an hour.
func (w *world) addArchivedProvidersLease() {
	w.T.Helper()
	w.Kubectl(
		`{"apiVersion":"coordination.k8s.io/v1","kind":"Lease","metadata":{"name":"cluster-api-provider-libvirt-leader"},
		"spec":{"holderIdentity":"archived","leaseDurationSeconds":3600}}`, "create", "-f", "-")
}

func TestTakingOverWhatTheArchivedProviderLeft(t *testing.T) {
	w := newIdleWorld(t, lab)
	w.addArchivedProvidersLease()
	w.Start("--leader-elect")
	// All of this happens while we stand by, and creation times have whole seconds.
	time.Sleep(time.Second)
	uuids := map[string]string{}
	for i, name := range []string{"no-lease", "no-lease-deleted", "half-made", "reused"} {
		uuids[name] = w.addUnmanagedVM(name, 11+i)
	}
	w.virsh("destroy half-made; undefine half-made; destroy reused; undefine reused --remove-all-storage")
	for _, name := range []string{"no-lease", "no-lease-deleted", "half-made"} {
		w.addArchivedMachine(name, "")
	}
	w.BeginDelete("no-lease-deleted")
	w.Create("reused", w.halt())
	shared := w.halt()
	shared.IgnKey = w.addVolume("shared.ign", "{}")
	run := w.virsh("domid", "no-lease")

	w.Kubectl("", "delete", "lease", "cluster-api-provider-libvirt-leader")
	check.Equal(t, *w.Await("no-lease", scene.Made).Spec.ProviderID, "libvirt:///"+uuids["no-lease"])
	check.Equal(t, w.virsh("domid", "no-lease"), run)
	w.Delete("no-lease-deleted")
	check.Equal(t, w.inventory("no-lease-deleted"), nil)
	w.Await("half-made", scene.Made)

	// The entry that its delete left stays, and is not in the way.
	w.Await("reused", scene.Made)
	w.Delete("reused")
	check.Equal(t, len(w.inventory("name='reused' ip='192.168.126.14'")), 1)

	// A guest that only DHCP can name needs the entry gone, and the message's command does that.
	w.Create("reused", shared)
	message := conditions.Get(w.Await("reused", scene.Waits(problem.NameClash, "--live")), v1beta1.MachineCreated).Message
	_, command, _ := strings.Cut(message, "virsh ")
	w.virsh(command)
	w.Await("reused", scene.Made)
}
