package api

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

var isSaved = scene.StandbyIn(maintenance.Saved)

// addPool makes the set "workers" on host a, and waits until its standbys are in a phase.
func (w *world) addPool(replicas, standbys int, phase maintenance.Phase) []machinev1.Machine {
	w.T.Helper()
	w.AddHost("a", w.host.URI)
	w.Secret("data", "#cloud-config")
	spec := rig.AnyHost(rig.HaltImage)
	spec.CloudInit, spec.Autostart = &v1beta1.CloudInit{UserDataSecret: "data"}, true
	spec.RestartPolicy = v1beta1.RestartAlways
	set := rig.MachineSet(w.Namespace, "workers", int32(replicas), spec)
	set.Annotations = map[string]string{standby.Annotation: fmt.Sprint(standbys)}
	w.Add(set)
	return w.AwaitSome(standbys, scene.StandbyIn(phase))
}

func (w *world) nodeYAML(name string) string { return w.Kubectl("", "get", "node", name, "-o", "yaml") }

func TestAScaleUpWakesStandbysFirstAndThePoolRefills(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	saved := w.addPool(1, 2, maintenance.Saved)
	w.AwaitStandbysSay("workers", "True", "2 of 2")
	first := &saved[0]
	check.Contains(t, w.nodeYAML(first.Name), "unschedulable: true", "type: Suspended", "scale-down-disabled")
	check.Equal(t, w.host.HasAutostart(string(first.UID)), false)
	check.Equal(t, w.MachineSet("workers").Status.Replicas, 1)
	check.Equal(t, w.Metric("mapi_libvirt_machines", `state="Standby"`, `reason="Saved"`), 2)
	check.Contains(t, w.plugin(0, "", "status"), "LAST WAKE-UP REASON workers 2 2 2", first.Name+" Standby a")
	check.Contains(t, w.plugin(3, "", "migrate", first.Name), "is a standby")
	check.Contains(t, w.plugin(0, "", "explain", first.Name), "has been saved", "Fix: Nothing.")

	w.Scale("workers", 4)
	w.AwaitSome(4, scene.Serves)
	for _, m := range saved {
		check.True(t, scene.Serves(w.Get(m.Name)), "%s has not joined the set", m.Name)
		check.Equal(t, w.Get(m.Name).Annotations[maomachine.ExcludeNodeDrainingAnnotation], "")
		check.Equal(t, w.bootsOf(&m), 1)
		check.Equal(t, w.host.HasAutostart(string(m.UID)), true)
		check.Lacks(t, w.nodeYAML(m.Name), "unschedulable", "Suspended", "scale-down-disabled")
	}
	check.Equal(t, w.Count("mapi_libvirt_standby_wake_seconds_count"), 2)
	check.Contains(t, w.plugin(0, "", "status", "-o", "json"), `"lastWakeUpSeconds"`)
	w.AwaitStandbysSay("workers", "False Filling", "once the set has its own Machines")
	// The pause before a refill counts from this annotation.
	for _, m := range saved {
		w.Annotate(m.Name, v1beta1.Group+"/promoted", "")
	}
	w.AwaitSome(2, scene.StandbyIn(maintenance.Awake, maintenance.Saved))
	// The two Machines that waited for a standby have had no VM.
	check.Equal(t, w.Count("mapi_libvirt_calls_total", `operation="DefineDomain"`), 6)

	// No garbage collector runs here, so the members stay.
	w.Kubectl("", "delete", "machineset", "workers")
	w.AwaitPool(4, 0)
}

func TestStandbysBesideAnotherMachineSetControllerThoughTheManagerIsKilled(t *testing.T) {
	w, random := newIdleWorld(t), rand.New(rand.NewPCG(1, 0))
	w.Grant(rig.HostsRole)
	w.Start()
	w.StartKubelets()
	w.runMachineSetController()
	kept := w.addPool(1, 3, maintenance.Saved)
	kept = append(kept, w.AwaitSome(1, scene.Serves)...)
	// Unless a new Machine is annotated in time, this policy deletes the one that serves.
	w.Kubectl("", "patch", "machineset", "workers", "--type=merge", "-p", `{"spec":{"deletePolicy":"Oldest"}}`)

	for replicas := 2; replicas <= 4; replicas++ {
		w.Scale("workers", replicas)
		time.Sleep(time.Duration(random.Float64() * float64(500*time.Millisecond)))
		w.Manager.Kill()
		w.Start()
		w.AwaitSome(replicas, scene.Serves)
	}
	w.SetRollout("workers", "standby=0")
	w.AwaitPool(4, 0)
	for _, m := range kept {
		check.Equal(t, w.Get(m.Name).UID, m.UID)
	}
}

func TestAMachineIsCreatedAsUsualIfAWakeUpFails(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	broken := w.addPool(0, 1, maintenance.Saved)[0]
	w.host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == string(hypervisor.Start) && call.Domain == string(broken.UID) {
			return errors.New("the save image is cut short")
		}
		return run(ctx)
	})
	w.Scale("workers", 1)
	check.True(t, w.AwaitSome(1, scene.Serves)[0].UID != broken.UID, "the broken standby serves")
	w.AwaitStandbysSay("workers", "False", broken.Name, "has failed to wake", "cut short")
	check.Contains(t, w.plugin(1, "", "explain", broken.Name), "cut short", "about to be replaced")
	check.Equal(t, w.Count("mapi_libvirt_standby_wake_failures_total"), 1)
}

func TestAStandbyThatCannotBeSavedStaysAwakeAndCanJoin(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	w.host.FillDiskForSaves()
	m := w.addPool(0, 1, maintenance.Awake)[0]
	w.Await(m.Name, scene.Says(v1beta1.InstanceSettled, problem.InMaintenance, "it cannot be saved", "0 MiB free"))
	w.AwaitStandbysSay("workers", "False NotSaved", "0 MiB free")
	w.Scale("workers", 1)
	check.Equal(t, w.AwaitSome(1, scene.Serves)[0].UID, m.UID)
}

func TestAStandbyWakesForItsDaemonSetAndTripsNoHealthCheck(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	w.Add(&machinev1.MachineHealthCheck{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "all"},
		Spec: machinev1.MachineHealthCheckSpec{UnhealthyConditions: []machinev1.UnhealthyCondition{
			{Type: corev1.NodeReady, Status: corev1.ConditionUnknown, Timeout: metav1.Duration{Duration: time.Second}},
		}},
	})
	m := w.addPool(1, 1, maintenance.Saved)[0]
	w.Kubectl("", "wait", "machinehealthcheck/all", "--for=jsonpath={.status.expectedMachines}=1", "--timeout=2m")

	own := map[string]string{"app": "agent"}
	pod := corev1.PodSpec{NodeName: m.Name, Containers: []corev1.Container{{Name: "c", Image: "localhost/none"}}}
	name := metav1.ObjectMeta{Namespace: w.Namespace, Name: "agent"}
	daemons := &appsv1.DaemonSet{ObjectMeta: name, Spec: appsv1.DaemonSetSpec{
		Selector: &metav1.LabelSelector{MatchLabels: own},
		Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: own}, Spec: pod},
	}}
	w.Add(daemons)
	setUpdated := func(count int32) {
		daemons.Status.DesiredNumberScheduled, daemons.Status.UpdatedNumberScheduled = 2, count
		check.NoError(t, w.Cluster.Client.Status().Update(w.Ctx, daemons))
	}
	setUpdated(1)
	owner := metav1.NewControllerRef(daemons, appsv1.SchemeGroupVersion.WithKind("DaemonSet"))
	name.OwnerReferences = []metav1.OwnerReference{*owner}
	w.Add(&corev1.Pod{ObjectMeta: name, Spec: pod})
	w.Await(m.Name, scene.Says(v1beta1.InstanceSettled, problem.InMaintenance, "awake", "/agent is being rolled out"))
	check.Contains(t, w.nodeYAML(m.Name), "unschedulable: true")
	setUpdated(2)
	check.Equal(t, w.Await(m.Name, isSaved).UID, m.UID)
	check.Equal(t, w.bootsOf(&m), 1)
}

func TestAStandbyIsAwakeWhileAVolumeIsAttachedToItsNode(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	m := w.addPool(0, 1, maintenance.Awake)[0]
	setAttached := func(volumes string) {
		w.Kubectl("", "patch", "node", m.Name, "--subresource=status", "-p", `{"status":{"volumesAttached":`+volumes+`}}`)
	}
	setAttached(`[{"name":"data","devicePath":""}]`)
	w.Await(m.Name, scene.Says(v1beta1.InstanceSettled, problem.InMaintenance, "awake", "volume data is attached"))
	setAttached("null")
	w.Await(m.Name, isSaved)
}

func TestStandbysAreReplacedForADrainAndForANewTemplate(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	w.addPool(0, 1, maintenance.Awake)
	w.AddHost("b", w.addHost().URI)
	w.AwaitHost("b", "Connected")
	check.Contains(t, w.plugin(0, "", "host", "drain", "a", "--yes"), "deleted, because it is a standby", "a: Empty")
	w.AwaitSome(1, scene.On("b"))
	w.ChangeTemplate("workers", twoCPUs)
	w.AwaitSome(1, hasTwoCPUs)
	w.AwaitPool(0, 1)
	w.SetRollout("workers", "standby=many")
	w.AwaitStandbysSay("workers", "False InvalidSpec", "from 0 to 100")
	w.AwaitPool(0, 1)
}

func TestAStandbyOnARetiredHostIsReplacedElsewhere(t *testing.T) {
	w := newFleetWorld(t)
	kubelets := w.StartKubelets()
	lost := w.addPool(0, 1, maintenance.Saved)[0]
	kubelets.SetDown(func(m *machinev1.Machine) bool { return m.UID == lost.UID })
	w.AddHost("b", w.addHost().URI)
	w.AwaitHost("b", "Connected")
	w.killA()
	w.retireA()
	check.True(t, w.AwaitSome(1, scene.On("b"))[0].UID != lost.UID, "the standby of the dead host is on b")
	w.AwaitPool(0, 1)

	// Its saved memory holds a Node's keys.
	w.host.SetDown(false)
	w.Manager.Kill()
	w.Start("--orphan-policy=delete", "--orphan-grace-period=1s")
	w.Eventually("the saved guest stays", func() bool { return domainsOn(w.host)[0] == 0 })
}

func TestADeletedStandbyIsDrainedWithinItsBudgets(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	standbys := w.addPool(0, 2, maintenance.Awake)
	for i, m := range standbys {
		w.AddGuardedPod(fmt.Sprint("db", i), m.Name)
	}
	// The second is as a manager leaves it that is killed while it asks for the drain.
	w.Manager.Stop()
	w.Kubectl("", "annotate", "machine", standbys[1].Name, maintenance.NoDrainAnnotation+"-")
	w.Kubectl("", "patch", "machine", standbys[1].Name, "--subresource=status", "--type=json", "-p",
		`[{"op":"add","path":"/status/conditions/-","value":`+
			`{"type":"Drained","status":"True","lastTransitionTime":"2026-01-01T00:00:00Z"}}]`)
	w.SetRollout("workers", "standby=0")
	w.Start()

	for i, m := range standbys {
		w.AwaitDrain(m.Name)
		check.Contains(t, w.plugin(1, "", "explain", m.Name), fmt.Sprintf("PodDisruptionBudget %s/db%d", w.Namespace, i))
		domain, err := w.host.Domain(w.Ctx, string(m.UID))
		check.NoError(t, err)
		check.Equal(t, domain.State, hypervisor.StateRunning)
	}
	w.Kubectl("", "delete", "poddisruptionbudgets", "--all")
	w.AwaitPool(0, 0)
	check.Equal(t, w.Kubectl("", "get", "pods", "-o", "name"), "")
}

func TestADrainWaitsForTheStandbyOfAPausedSet(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	m := w.addPool(0, 1, maintenance.Awake)[0]
	w.AddHost("b", w.addHost().URI)
	w.AwaitHost("b", "Connected")
	w.Kubectl("", "annotate", "machineset", "workers", "cluster.x-k8s.io/paused=")
	w.AwaitStandbysSay("workers", "False Unused")
	check.Contains(t, w.plugin(0, "", "host", "drain", "a", "--dry-run"), m.Name, "paused")
}

func TestARebalanceLeavesStandbysAlone(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	w.addPool(1, 2, maintenance.Awake)
	w.AddHost("b", w.addHost().URI)
	w.AwaitHost("b", "Connected")
	check.Contains(t, w.plugin(0, "", "rebalance", "--dry-run"), "would not make the spread more even")
}

func TestAnOldBackupOfAStandbyCostsNoVMThatHasServed(t *testing.T) {
	w := newFleetWorld(t)
	w.StartKubelets()
	backups := w.addPool(0, 2, maintenance.Saved)
	w.Scale("workers", 2)
	w.AwaitSome(2, scene.Serves)
	w.Manager.Stop()
	w.Kubectl("", "delete", "machineset", "workers")
	// As when etcd is restored.
	for _, backup := range backups {
		w.Change(backup.Name, func(m *machinev1.Machine) {
			m.Labels, m.Annotations, m.OwnerReferences = backup.Labels, backup.Annotations, nil
		})
	}
	unseen, deleted := backups[0].Name, backups[1].Name
	w.Kubectl("", "patch", "machine", unseen, "--subresource=status", "--type=merge", "-p", `{"status":{"conditions":null}}`)
	w.Kubectl("", "run", "web", "--image=localhost/none", fmt.Sprintf(`--overrides={"spec":{"nodeName":%q}}`, deleted))
	w.BeginDelete(deleted)
	w.Start()

	w.AwaitEvent(unseen, "has been put into service")
	w.Await(deleted, scene.Says(v1beta1.InstanceDeleted, problem.Drifted, "has been put into service"))
	for _, backup := range backups {
		domain, err := w.host.Domain(w.Ctx, string(backup.UID))
		check.NoError(t, err)
		check.Equal(t, domain.State, hypervisor.StateRunning)
		check.Lacks(t, w.nodeYAML(backup.Name), "unschedulable")
	}
	check.Equal(t, maintenance.IsStandby(w.Get(unseen)), false)
	check.Equal(t, w.Kubectl("", "get", "pod/web", "-o", "jsonpath={.metadata.deletionTimestamp}"), "")

	// As the message says. The Node serves, so it is drained first.
	w.Kubectl("", "label", "machine", deleted, maintenance.StandbyKey+"-")
	w.AwaitEvent(deleted, "Deleted Machine")
	check.Equal(t, w.Kubectl("", "get", "pods", "-o", "name"), "")
}
