package api

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) bootsOf(m *machinev1.Machine) int { return w.host.Boots(string(m.UID)) }

// newMaintenanceWorld has the host a, whose guests shut down when they are asked to.
func newMaintenanceWorld(t *testing.T) (*world, *scene.Kubelets) {
	t.Helper()
	w := newFleetWorld(t)
	w.host.HeedPowerButton()
	w.AddHost("a", w.host.URI)
	return w, w.StartKubelets()
}

func TestAResizeInPlaceWaitsForBudgetsAndRestartsOneGuestAtATime(t *testing.T) {
	w, _ := newMaintenanceWorld(t)
	w.Add(rig.MachineSet(w.Namespace, "workers", 2, withDataDisk(rig.AnyHost(rig.HaltImage))))
	machines := w.AwaitSome(2, scene.HasNode)
	first, second := &machines[0], &machines[1]
	// No controller gives this budget a status, so it allows no eviction.
	w.Kubectl("", "create", "poddisruptionbudget", "db", "--selector=run=db", "--min-available=1")
	w.Kubectl("", "run", "db", "--image=localhost/none",
		"--overrides", fmt.Sprintf(`{"spec":{"nodeName":%q}}`, first.Name))
	w.Kubectl("", "wait", "pod/db", "--for=condition=Ready", "--timeout=2m")
	extremes := w.WatchExtremes()

	w.SetRollout("workers", "rollout=InPlace")
	w.ChangeTemplate("workers", twoCPUs)
	w.awaitRollout("waiting for "+first.Name+" to be resized", "PodDisruptionBudget "+w.Namespace+"/db")
	check.Equal(t, []int{w.bootsOf(first), w.bootsOf(second)}, []int{1, 1})

	w.Kubectl("", "delete", "poddisruptionbudget/db")
	w.awaitRollout("True")
	check.Equal(t, []int{w.bootsOf(first), w.bootsOf(second)}, []int{2, 2})
	check.Equal(t, extremes().Created, 0)
	check.Lacks(t, w.Kubectl("", "get", "nodes", first.Name, second.Name), "SchedulingDisabled")
}

func TestAResizeAfterWhichTheNodeStaysDownCanBeTakenBack(t *testing.T) {
	w, kubelets := newMaintenanceWorld(t)
	w.Add(rig.MachineSet(w.Namespace, "workers", 1, rig.AnyHost(rig.HaltImage)))
	m := &w.AwaitSome(1, scene.HasNode)[0]
	w.Kubectl("", "run", "web", "--image=localhost/none", "--overrides", `{"spec":{"terminationGracePeriodSeconds":1}}`)
	w.Kubectl("", "wait", "pod/web", "--for=condition=Ready", "--timeout=2m")
	// The pod is never confirmed to have ended.
	kubelets.SetDown(scene.Any)
	w.Kubectl("", "wait", "node/"+m.Name, "--for=condition=Ready=Unknown", "--timeout=2m")
	w.SetRollout("workers", "rollout=InPlace")
	w.ChangeTemplate("workers", twoCPUs)
	w.Await(m.Name, isIn(maintenance.Joining))

	w.ChangeTemplate("workers", `{"domainVcpu":1}`)
	w.Change(m.Name, func(m *machinev1.Machine) {
		state := maintenance.StateOf(m)
		state.Since -= 115
		state.SetOn(m)
	})
	w.Eventually("the guest is not restarted", func() bool { return w.bootsOf(m) == 3 })
	w.Await(m.Name, isIn(maintenance.Joining))
	kubelets.SetDown(func(*machinev1.Machine) bool { return false })
	w.awaitRollout("True")
	check.Lacks(t, w.Kubectl("", "get", "node", m.Name), "SchedulingDisabled")
}

func isIn(phase maintenance.Phase) scene.Goal {
	return func(m *machinev1.Machine) bool { return maintenance.StateOf(m).Phase == phase }
}

func TestAGuestRunsUntilItsVolumesAreUnmounted(t *testing.T) {
	w, _ := newMaintenanceWorld(t)
	w.addWithRole("db", "worker")
	w.SetInUse("db", "pv-data")
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.ShutDown = true })
	w.awaitDrainOfA("False Draining", "has yet to let go of its persistent volumes")
	check.True(t, scene.Is(v1beta1.InstanceRunning)(w.Get("db")), "the guest is off")
	w.SetInUse("db")
	w.awaitDrainOfA("True ShutDown")
}

func TestAnOfflineMigrationThatFailsCostsOneRestart(t *testing.T) {
	w, _ := newMaintenanceWorld(t)
	m := w.addWithRole("db", "worker")
	target := w.addHost()
	var isRepaired atomic.Bool
	target.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == string(hypervisor.StartPaused) && !isRepaired.Load() {
			return errors.New("no such machine type")
		}
		return run(ctx)
	})
	w.AddHost("b", target.URI)
	w.AwaitHost("b", "Connected")
	w.drainA()
	w.awaitDrainOfA("False Blocked", "no such machine type", maintenance.GivenUpAnnotation)
	w.Await("db", isIn(""))
	w.Manager.Stop()
	w.Kubectl("", "patch", "machine", "db", "--subresource=status", "--type=merge", "-p", `{"status":{"conditions":null}}`)
	w.Start()
	w.Await("db", scene.Says(v1beta1.InstanceSettled, problem.NotMovable, "no such machine type"))
	check.Equal(t, w.bootsOf(m), 2)

	isRepaired.Store(true)
	w.Kubectl("", "annotate", "machine", "db", maintenance.GivenUpAnnotation+"-")
	w.awaitDrainOfA("True Empty")
}

func TestAskingForReplacementCallsOffADrainsMigration(t *testing.T) {
	w, _ := newMaintenanceWorld(t)
	w.addWithRole("db", "worker")
	w.AddGuardedPod("db", "db")
	w.AddHost("b", w.addHost().URI)
	w.AwaitHost("b", "Connected")
	w.drainA()
	w.Await("db", isIn(maintenance.Draining))
	w.Annotate("db", maintenance.OnDrainAnnotation, "Replace")
	w.Await("db", isIn(""))
	w.Kubectl("", "delete", "poddisruptionbudget/db")
	check.Equal(t, maintenance.RequestOf(w.Get("db")), maintenance.Request{})
	check.Lacks(t, w.Kubectl("", "get", "node", "db"), "SchedulingDisabled")
}

// addWithRole returns a Machine without a set, once it has a Node.
func (w *world) addWithRole(name, role string) *machinev1.Machine {
	w.T.Helper()
	m := rig.Machine(w.Namespace, name, rig.AnyHost(rig.HaltImage))
	m.Labels["machine.openshift.io/cluster-api-machine-role"] = role
	w.Add(m)
	return w.Await(name, scene.HasNode)
}

func TestAMemberThatIsDownDoesNotCountForTheManagersOwnQuorum(t *testing.T) {
	w, kubelets := newMaintenanceWorld(t)
	w.addWithRole("member-0", "master")
	w.AddHost("b", w.addHost().URI)
	w.AddHost("c", w.addHost().URI)
	w.AwaitHost("b", "Connected")
	w.AwaitHost("c", "Connected")
	w.addWithRole("member-1", "master")
	w.addWithRole("member-2", "master")
	kubelets.SetDown(func(m *machinev1.Machine) bool { return m.Name == "member-2" })
	w.Kubectl("", "wait", "node/member-2", "--for=condition=Ready=Unknown", "--timeout=2m")

	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.ShutDown = true })
	w.awaitDrainOfA("False Blocked", "the manager's own control plane needs it")
	check.Equal(t, maintenance.StateOf(w.Get("member-0")).Phase, maintenance.Waiting)
	kubelets.SetDown(func(*machinev1.Machine) bool { return false })
	w.awaitDrainOfA("True ShutDown")
}

func TestTheManagerPausesNoGuestThatItRestsOn(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("a", w.host.URI)
	kubelets := w.StartKubelets()
	expectRefusal := func(name, text string) {
		t.Helper()
		w.Annotate(name, maintenance.FromAnnotation, "a")
		w.Await(name, func(m *machinev1.Machine) bool {
			settled := conditions.Get(m, v1beta1.InstanceSettled)
			return settled != nil && strings.Contains(settled.Message, text)
		})
		w.Annotate(name, maintenance.FromAnnotation, "")
	}
	w.addWithRole("member-0", "master")
	w.addWithRole("member-1", "master")
	expectRefusal("member-0", "give that three members")

	w.addWithRole("member-2", "master")
	kubelets.SetDown(func(m *machinev1.Machine) bool { return m.Name == "member-2" })
	expectRefusal("member-1", "it waits for member-2 to be back")

	w.addWithRole("under-the-manager", "worker")
	ownPod, err := os.Hostname()
	check.NoError(t, err)
	// A manager outside a pod looks for its own in that namespace.
	w.Kubectl("", "run", ownPod, "-n", "default", "--image=localhost/none",
		"--overrides", `{"spec":{"nodeName":"under-the-manager"}}`)
	defer w.Kubectl("", "delete", "pod", ownPod, "-n", "default", "--force")
	expectRefusal("under-the-manager", "the manager runs on its Node")
}

func TestTheManagersOwnControlPlaneIsNotShutDown(t *testing.T) {
	w, _ := newMaintenanceWorld(t)
	m := w.addWithRole("master", "master")
	w.AddHost("b", w.addHost().URI)
	w.AwaitHost("b", "Connected")

	w.drainA()
	w.awaitDrainOfA("False Blocked", "the manager's own control plane would stop")
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.ShutDown = true })
	w.awaitDrainOfA("False Blocked", "the manager's own control plane needs it")
	check.Equal(t, w.bootsOf(m), 1)
	check.Lacks(t, w.Kubectl("", "get", "node", "master"), "SchedulingDisabled")
}

func TestAnIncomingDomainThatHasLostItsMachineIsPruned(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("a", w.host.URI)
	uuid := string(w.boot("m", rig.AnyHost(rig.HaltImage)).UID)
	w.Manager.Stop()
	w.Abandon("m")
	domain, err := w.host.Domain(w.Ctx, uuid)
	check.NoError(t, err)
	mark, err := ownership.MetadataOf(domain)
	check.NoError(t, err)
	mark.Transit = &ownership.Transit{Role: ownership.Incoming}
	text, err := mark.Encode()
	check.NoError(t, errors.Join(err, w.host.SetMetadata(w.Ctx, uuid, text),
		w.host.SetState(uuid, hypervisor.StatePaused, hypervisor.CauseUser)))

	w.pruneOrphans(0, "--yes")
	_, err = w.host.Domain(w.Ctx, uuid)
	check.ErrorIs(t, err, hypervisor.ErrNotFound)
	_, err = w.host.Volume(w.Ctx, rig.Lab, "m")
	check.ErrorIs(t, err, hypervisor.ErrNotFound)
	w.Start()
}

func TestARawFileIsNotMigratedOffline(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("a", w.host.URI)
	uuid := string(w.boot("m", withDataDisk(rig.AnyHost(rig.HaltImage))).UID)
	defs, err := w.host.Definitions(w.Ctx, uuid)
	check.NoError(t, err)
	defs.Saved.Devices.Disks[1].Driver.Type = string(hypervisor.Raw)
	check.NoError(t, errors.Join(w.host.Act(w.Ctx, uuid, hypervisor.PowerOff), w.host.DefineDomain(w.Ctx, defs.Saved)))
	w.AddHost("b", w.addHost().URI)
	w.AwaitHost("b", "Connected")
	w.Annotate("m", maintenance.ToAnnotation, "b")
	w.Await("m", scene.Says(v1beta1.InstanceSettled, problem.NotMovable, "m_disk-data", "is a raw file"))
}
