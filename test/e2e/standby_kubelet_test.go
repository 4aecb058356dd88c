//go:build slow

package e2e

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

var standbySeed = flag.Uint64("standby-seed", 1, "The seed of the moments at which the manager of standbys is killed.")

// expectPodWithTheRightTime has the scheduler place a pod on a Node, and compares that pod's clock with ours.
func (w *world) expectPodWithTheRightTime(node string) {
	w.T.Helper()
	pod := rig.BusyboxPod(node, "date +%s")
	pod.Spec.NodeSelector = map[string]string{corev1.LabelHostname: node}
	before := time.Now()
	w.Add(pod)
	var inPod int64
	w.Until(func() error {
		time.Sleep(500 * time.Millisecond)
		logs, err := w.Cluster.Kubectl(w.Ctx, "", "-n", pod.Namespace, "logs", pod.Name)
		_, scanErr := fmt.Sscan(logs, &inPod)
		return errors.Join(err, scanErr)
	})
	// The guest's clock is set to a whole second, and date prints one.
	isRight := inPod >= before.Unix()-2 && inPod <= time.Now().Unix()
	check.True(w.T, isRight, "the pod's clock said %s, between %s and now", time.Unix(inPod, 0), before)
	w.T.Logf("pod %s has run after %s", pod.Name, time.Since(before))
}

func TestAKubeletThatWasSavedForTenMinutesIsWoken(t *testing.T) {
	const set = "workers"
	w, random := newKubeadmWorld(t), rand.New(rand.NewPCG(*standbySeed, 0))
	check.NoError(t, w.Cluster.InstallForJoining(w.Ctx))
	// It holds no lease, so each restarted manager acts at once.
	start := func() { w.Start(rig.JoiningArgs...) }
	start()
	agent := rig.NodeAgent()
	w.Add(agent)
	image := w.serveSampleImage(w.packed("node.qcow2", "zstd -1"))
	w.Add(rig.UserData(w.Namespace, rig.KubeadmSecret, rig.KubeadmUserData))
	spec := rig.KubeadmWorker(w.host.URI(), "")
	spec.Volume.PoolName, spec.Volume.Image = "default", &image
	w.Add(rig.MachineSet(w.Namespace, set, 0, spec))
	w.SetRollout(set, "standby=2")
	isSaved := scene.StandbyIn(maintenance.Saved)
	w.AwaitSome(2, scene.Made)
	w.KillManagerWhile(random, time.Minute, start, func() bool { return w.CountMachines(isSaved) < 2 })
	saved := w.AwaitSome(2, isSaved)
	bootIDs := func() string {
		return w.Kubectl("", "get", "nodes", saved[0].Name, saved[1].Name, "-o", "jsonpath={..bootID}")
	}
	before := bootIDs()

	w.Kubectl("", "-n", agent.Namespace, "rollout", "restart", "daemonset", agent.Name)
	for _, m := range saved {
		w.Await(m.Name, scene.StandbyIn(maintenance.Rejoining, maintenance.Awake))
	}
	w.AwaitSome(2, isSaved)
	check.NoError(t, w.Cluster.Client.Get(w.Ctx, client.ObjectKeyFromObject(agent), agent))
	check.Equal(t, []int64{agent.Status.ObservedGeneration, int64(agent.Status.UpdatedNumberScheduled)}, []int64{2, 2})

	time.Sleep(10 * time.Minute)
	check.Equal(t, w.virsh("list", "--name"), "")
	check.Contains(t, w.Kubectl("", "get", "nodes"), "NotReady,SchedulingDisabled")
	w.Scale(set, 1)
	first := w.AwaitSome(1, scene.Serves)[0]
	w.SetRollout(set, "standby=1")
	w.expectPodWithTheRightTime(first.Name)

	w.Scale(set, 2)
	w.KillManagerWhile(random, 3*time.Second, start, func() bool { return w.CountMachines(scene.Serves) < 2 })
	for _, m := range saved {
		check.Equal(t, ipsOf(w.Await(m.Name, scene.Serves)), ipsOf(&m))
		if m.Name != first.Name {
			w.expectPodWithTheRightTime(m.Name)
		}
	}
	check.Equal(t, bootIDs(), before)
	w.AwaitPool(2, 1)
	check.Contains(t, w.plugin(0, "", "status"), "STANDBYS OF")

	w.SetRollout(set, "standby=0")
	w.Scale(set, 0)
	w.AwaitPool(0, 0)
	check.Equal(t, w.savedGuests(), nil)
	w.prune(0, "images")
}
