package take

import (
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// TestDayTwo leaves a MachineSet at each step of a replacement, a drain under way, and a retired host with an old VM.
func TestDayTwo(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "day-two")
	w.Start()
	for _, name := range []string{"a", "draining", "retired"} {
		w.AddHost(name, w.startHost(name).URI(), func(h *v1beta1.LibvirtHost) { h.Labels = map[string]string{name: "true"} })
	}
	for _, name := range []string{"surge", "handed-over", "delete-first", "paused"} {
		w.Add(rig.MachineSet(w.Namespace, name, 1, onHostsLabelled("a")))
	}
	w.Add(rig.MachineSet(w.Namespace, "drained", 1, onHostsLabelled("draining")))
	w.addPrefetchingSet()
	for _, m := range w.AwaitSome(5, scene.Made) {
		w.Add(rig.ReadyNode(&m))
	}
	w.AwaitSome(5, scene.HasNode)

	w.retireHost()
	w.replaceMachines()
	w.Kubectl("", "label", "libvirthost/a", "draining=true")
	w.command("host drain draining --yes --wait=false")
	w.AwaitSome(1, isNewFor("drained"))
	w.Settle()

	w.Manager.Kill()
	check.NoError(t, w.hosts["retired"].StartDaemon(w.Ctx))
	w.save()
	w.saveCommands("", "status -o json", "rollout status surge --watch=false -o json", "orphans -o json",
		"host drain draining --dry-run", "rollout resume paused", "host cordon a", "host uncordon a")
}

func onHostsLabelled(key string) *v1beta1.LibvirtMachineProviderConfig {
	spec := rig.AnyHost(rig.HaltImage)
	spec.HostSelector = &metav1.LabelSelector{MatchLabels: map[string]string{key: "true"}}
	return spec
}

// isNewFor is met by a set's Machine that runs and has no Node yet.
func isNewFor(set string) scene.Goal {
	return func(m *machinev1.Machine) bool {
		return strings.HasPrefix(m.Name, set+"-") && scene.Made(m) && m.Status.NodeRef == nil
	}
}

func isOldOf(set string) scene.Goal {
	return func(m *machinev1.Machine) bool { return strings.HasPrefix(m.Name, set+"-") && m.Status.NodeRef != nil }
}

// addPrefetchingSet adds a set without Machines, which has its image imported and its capacity published.
func (w *world) addPrefetchingSet() {
	w.T.Helper()
	spec := onHostsLabelled("a")
	spec.Volume = &v1beta1.Volume{PoolName: rig.Lab, Image: w.serveHaltImage()}
	set := rig.MachineSet(w.Namespace, "prefetching", 0, spec)
	set.Annotations = map[string]string{v1beta1.Group + "/prefetch-image": "true"}
	set.Spec.Template.Spec.Labels = map[string]string{"tier": "old"}
	w.Add(set)
	w.Kubectl("", "wait", "machineset/prefetching", "--for=condition=ImagePrefetched", "--timeout=2m")
}

func (w *world) retireHost() {
	w.T.Helper()
	w.Create("released", onHostsLabelled("retired"))
	w.Await("released", scene.Made)
	check.NoError(w.T, w.hosts["retired"].KillDaemon(w.Ctx))
	w.AwaitHost("retired", "HostUnreachable")
	w.command("host retire retired --yes")
}

// replaceMachines begins a replacement in each of four sets. A hook holds the old Machines that are deleted.
func (w *world) replaceMachines() {
	w.T.Helper()
	for _, set := range []string{"handed-over", "delete-first"} {
		w.Change(w.AwaitSome(1, isOldOf(set))[0].Name, func(m *machinev1.Machine) {
			m.Spec.LifecycleHooks.PreTerminate = []machinev1.LifecycleHook{{Name: "hold", Owner: "samples"}}
		})
	}

	w.SetRollout("surge", "rollout=RollingUpdate", "progress-deadline=20m")
	w.command("rollout restart surge")
	w.AwaitSome(1, isNewFor("surge"))

	old := w.AwaitSome(1, isOldOf("handed-over"))[0].Name
	w.Annotate(old, v1beta1.Group+"/replace", "true")
	w.Add(rig.ReadyNode(&w.AwaitSome(1, isNewFor("handed-over"))[0]))
	w.Await(old, scene.InPhase(machinev1.PhaseDeleting))

	old = w.AwaitSome(1, isOldOf("delete-first"))[0].Name
	w.SetRollout("delete-first", "rollout=RollingUpdate", "max-surge=0", "max-unavailable=1")
	w.ChangeTemplate("delete-first", `{"domainVcpu":2}`)
	w.Await(old, scene.InPhase(machinev1.PhaseDeleting))

	w.command("rollout pause paused")
	w.SetRollout("paused", "rollout=RollingUpdate")
	w.ChangeTemplate("paused", `{"domainVcpu":2}`)
	w.Until(func() error { return w.RolloutSays("paused", "Paused") })
}
