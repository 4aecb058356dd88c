package e2e

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// workload has a pod for each of six Nodes, of which none may be evicted.
const workload = `
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 6
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: db, image: localhost/none}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db}
spec: {minAvailable: 6, selector: {matchLabels: {app: db}}}
`

// fleetWorld has a MachineSet of six with rollouts, on the hosts a, b and c, with stand-in kubelets.
type fleetWorld struct {
	*world
	hosts    map[string]*rig.Host
	kubelets *scene.Kubelets
	// crashes is nil if the manager is left alone.
	crashes *rand.Rand
	kills   int
}

var even = map[string]int{"a": 2, "b": 2, "c": 2}

func newFleetWorld(t *testing.T, crashes *rand.Rand) *fleetWorld {
	t.Helper()
	hosts := map[string]*rig.Host{}
	for _, name := range []string{"a", "b", "c"} {
		hosts[name] = newHost(t, rig.HostOptions{UUID: uuid.NewString()})
		_, err := hosts[name].Shell(t.Context(), `cp "$1/halt" "$1/new"; cp "$1/halt" "$1/bad"`, hosts[name].PoolDir())
		check.NoError(t, err)
		_, err = hosts[name].Virsh(t.Context(), "pool-refresh", rig.Lab)
		check.NoError(t, err)
		expectUnchanged(t, hosts[name])
	}
	controllers, err := cluster.StartControllers("garbagecollector", "statefulset",
		"disruption", "podgc", "nodelifecycle", "taint-eviction-controller")
	check.NoError(t, err)
	t.Cleanup(controllers.Kill)
	w := &fleetWorld{world: &world{scene.New(t, cluster), hosts["a"]}, hosts: hosts, crashes: crashes}
	w.StartStandalone()
	for name, host := range hosts {
		w.AddHost(name, host.URI())
	}
	w.kubelets = w.StartKubelets()
	w.kubelets.SetDown(scene.HasBase("bad"))
	spec := rig.AnyHost(rig.HaltImage)
	spec.Autostart = true
	w.Add(rig.MachineSet(w.Namespace, "workers", 6, spec))
	w.SetRollout("workers", "rollout=RollingUpdate")
	w.Until(func() error { return w.AllMeet(scene.Any, even) })
	return w
}

// await waits for a check to pass, and meanwhile kills the manager at random moments if the test is about that.
func (w *fleetWorld) await(passes func() error) {
	w.T.Helper()
	// The manager's life grows, so that the work ends on a slow machine too.
	longest := time.Second
	nextKill := time.Now()
	w.Until(func() error {
		if w.crashes != nil && time.Now().After(nextKill) {
			w.Manager.Kill()
			w.Start()
			w.kills++
			longest += 250 * time.Millisecond
			nextKill = time.Now().Add(time.Duration(w.crashes.Int64N(int64(longest))))
		}
		return passes()
	})
}

// run runs a plugin command that follows the manager's work. It does not wait if the manager is to be killed meanwhile.
func (w *fleetWorld) run(stdin string, args ...string) string {
	w.T.Helper()
	return singleSpaced(w.plugin(0, stdin, append(args, fmt.Sprint("--wait=", w.crashes == nil))...))
}

func TestSlowDayTwo(t *testing.T) { newFleetWorld(t, nil).doAllJobs() }

func TestSlowDayTwoThoughTheManagerIsKilled(t *testing.T) {
	newFleetWorld(t, rand.New(rand.NewPCG(1, 2))).doAllJobs()
}

func TestSlowAPausedRestartResumesAndAvoidsACordonedHost(t *testing.T) {
	w := newFleetWorld(t, nil)
	old, extremes := w.Machines(), w.WatchExtremes()
	isNew := func(m *machinev1.Machine) bool {
		return !slices.ContainsFunc(old, func(o machinev1.Machine) bool { return o.UID == m.UID })
	}
	w.plugin(0, "", "host", "cordon", "a")
	w.plugin(0, "", "rollout", "pause", "workers")
	w.plugin(0, "", "rollout", "restart", "workers")
	w.Until(func() error { return w.RolloutSays("workers", "Paused") })
	check.NoError(t, w.AllMeet(func(m *machinev1.Machine) bool { return !isNew(m) }, even))

	check.Contains(t, w.run("", "rollout", "resume", "workers"), "workers: Complete")
	w.Until(func() error { return w.AllMeet(isNew, map[string]int{"b": 3, "c": 3}) })
	check.Equal(t, extremes(), scene.Extremes{FewestReady: 6, MostMachines: 7, Created: 6})
}

func (w *fleetWorld) doAllJobs() {
	for _, job := range []func(){w.rollOut, w.drainAndRebalance, w.stopAtABadImage, w.retire} {
		kills := w.kills
		job()
		w.T.Log("the manager was killed", w.kills-kills, "times")
	}
	// The test has changed the template three times, so nothing else has written to the spec.
	check.Equal(w.T, w.MachineSet("workers").Generation, 4)
}

func (w *fleetWorld) rollOut() {
	extremes := w.WatchExtremes()
	w.ChangeTemplate("workers", `{"volume":{"baseVolumeID":"new"}}`)
	if w.crashes == nil {
		check.Contains(w.T, w.plugin(0, "", "rollout", "status", "workers"),
			"workers: Progressing: 6 of 6 Machines ready, 3 outdated", "workers: Complete")
	}
	w.await(func() error { return w.AllMeet(scene.HasBase("new"), even) })
	check.Equal(w.T, extremes(), scene.Extremes{FewestReady: 6, MostMachines: 7, Created: 6})
}

func (w *fleetWorld) drainAndRebalance() {
	extremes := w.WatchExtremes()
	check.Contains(w.T, w.plugin(3, "n\n", "host", "drain", "a"), "replaced by MachineSet workers", "nothing was changed")
	check.True(w.T, w.Host("a").IsSchedulable(), "the answer was ignored")
	w.run("y\n", "host", "drain", "a")
	w.await(func() error {
		return cmp.Or(w.AllMeet(scene.Any, map[string]int{"b": 3, "c": 3}), w.DrainSays("a", "True Empty"))
	})
	check.Equal(w.T, w.inventory("domain "), nil)
	check.Contains(w.T, w.statusLines(), "a Cordoned,Empty ")

	w.plugin(0, "", "host", "uncordon", "a")
	w.AwaitHost("a", "Connected")
	check.Contains(w.T, w.run("", "rebalance", "--yes"), " b a replaced", " c a replaced")
	w.await(func() error { return w.AllMeet(scene.Any, even) })
	check.Equal(w.T, extremes(), scene.Extremes{FewestReady: 6, MostMachines: 7, Created: 4})
	check.Contains(w.T, w.run("", "rebalance"), "would not make the spread more even")
}

func (w *fleetWorld) stopAtABadImage() {
	extremes := w.WatchExtremes()
	w.SetRollout("workers", "progress-deadline=5s")
	w.ChangeTemplate("workers", `{"volume":{"baseVolumeID":"bad"}}`)
	w.await(func() error {
		return w.RolloutSays("workers", "False NodeNotReady", "6 of 6 Machines ready, 6 outdated")
	})
	bad := w.AwaitSome(1, scene.HasBase("bad"))[0].Name
	check.Contains(w.T, w.plugin(1, "", "rollout", "status", "workers"), bad+" has had no Ready Node")

	w.SetRollout("workers", "progress-deadline-")
	w.ChangeTemplate("workers", `{"volume":{"baseVolumeID":"new"}}`)
	w.await(func() error { return cmp.Or(w.AllMeet(scene.HasBase("new"), even), w.RolloutSays("workers", "True")) })
	check.Equal(w.T, extremes(), scene.Extremes{FewestReady: 6, MostMachines: 7, Created: 1})
}

// podsRun returns an error unless the workload's six pods run, and none on these Nodes.
func (w *fleetWorld) podsRun(notOn ...string) error {
	pods := &corev1.PodList{}
	check.NoError(w.T, w.Cluster.Client.List(w.Ctx, pods, client.InNamespace(w.Namespace)))
	running := slices.DeleteFunc(pods.Items, func(pod corev1.Pod) bool {
		return pod.Status.Phase != corev1.PodRunning || slices.Contains(notOn, pod.Spec.NodeName)
	})
	if len(running) != 6 {
		return fmt.Errorf("%d pods run", len(running))
	}
	return nil
}

func (w *fleetWorld) retire() {
	w.Kubectl(workload, "apply", "-f", "-")
	// After a failure, its budget would hold up the deletion of every Machine.
	defer w.Kubectl(workload, "delete", "-f", "-")
	w.Until(func() error { return w.podsRun() })
	lost := w.AwaitSome(2, scene.OnHost("a"))
	check.Contains(w.T, w.plugin(3, "", "host", "retire", "a", "--yes"), "use kubectl libvirt host drain a")
	w.host.Stop()
	w.kubelets.SetDown(scene.OnHost("a"))
	w.AwaitHost("a", string(problem.HostUnreachable))
	// This drain can never end.
	w.BeginDelete(lost[0].Name)
	w.Await(lost[0].Name, scene.InPhase(machinev1.PhaseDeleting))
	check.Contains(w.T, w.plugin(1, "", "explain", lost[0].Name), "PodDisruptionBudget", "kubectl libvirt host retire")

	began := time.Now()
	check.Contains(w.T, w.run("", "host", "retire", "a", "--yes"), lost[1].Name+" deleted without a drain")
	w.await(func() error {
		return cmp.Or(w.AllMeet(scene.Any, map[string]int{"b": 3, "c": 3}),
			w.DrainSays("a", "True Retired"), w.podsRun(lost[0].Name, lost[1].Name))
	})
	w.T.Log("its Machines were gone, and their pods ran elsewhere, after", time.Since(began))
	check.Contains(w.T, w.Kubectl("", "get", "events"), "TaintManagerEviction")
	check.Lacks(w.T, w.Kubectl("", "get", "nodes"), lost[0].Name, lost[1].Name)
	check.Contains(w.T, w.plugin(3, "", "host", "uncordon", "a"), "bring it back first")

	check.NoError(w.T, w.host.Reboot(w.Ctx))
	w.await(func() error { return w.DrainSays("a", "True Returned", lost[0].Name, lost[1].Name) })
	check.Equal(w.T, w.virsh("list", "--name")+w.virsh("list", "--name", "--all", "--autostart"), "")
	if w.crashes == nil {
		w.AwaitEvent("a", "Warning OldVMStopped")
	}
	check.Lacks(w.T, w.prune(0, "orphans", lost[0].Name), lost[1].Name)
	check.Equal(w.T, w.inventory("domain "), []string{"domain " + lost[1].Name})
	check.Contains(w.T, w.prune(3, "orphans", w.Machines()[0].Name), "no orphan is named")
	w.prune(0, "orphans")
	w.plugin(0, "", "host", "uncordon", "a")
	w.AwaitHost("a", "Connected")
}
