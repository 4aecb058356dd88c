package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

const standbySet = "workers"

func (s *stage) scaleTo(replicas int) {
	s.kubectl("scale", "machinesets.machine.openshift.io", standbySet, fmt.Sprint("--replicas=", replicas))
}

func (s *stage) keepStandbys(count int) {
	s.kubectl("annotate", "--overwrite", "machinesets.machine.openshift.io", standbySet, fmt.Sprint(standby.Annotation, "=", count))
}

// namesOf returns those of the Machines that meet a goal.
func (s *stage) namesOf(goal scene.Goal) (names []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name, m := range s.machines {
		if goal(m) {
			names = append(names, name)
		}
	}
	return names
}

// wake has small guests, and plays their kubelets. It ends when libvirt says that they all run.
func (b *bench) wake() {
	const count = 5
	s := b.newStage("wake", rig.ManagerOptions{Args: []string{"--standalone"}})
	defer s.close()
	s.add(rig.MachineSet(s.namespace, standbySet, 0, specFor(b.host.URI(), rig.GuestImage)))
	var ours, byHand []time.Duration
	for range b.runs {
		s.keepStandbys(count)
		s.awaitCount(count, standbySet, scene.Addressed)
		names := s.namesOf(scene.Any)
		for _, name := range names {
			m := get(kube.Find[machinev1.Machine](s.ctx, s.cluster.Client, s.namespace, name))
			s.add(rig.ReadyNode(m))
		}
		s.awaitCount(count, standbySet, scene.StandbyIn(maintenance.Saved))
		s.quietDisk()
		ours = append(ours, s.untilStarted(count, func() {
			s.patch(rig.MachineSet(s.namespace, standbySet, 0, nil), fmt.Sprintf(`{"spec":{"replicas":%d}}`, count))
		}))
		s.awaitCount(count, standbySet, scene.StandbyIn(maintenance.Rejoining))

		s.manager.Stop()
		virsh := func(command string) {
			each(count, count, func(i int) { get(s.host.Virsh(s.ctx, command, names[i])) })
		}
		virsh("managedsave")
		s.quietDisk()
		byHand = append(byHand, s.untilStarted(count, func() { virsh("start") }))
		s.keepStandbys(0)
		s.scaleTo(0)
		s.start()
		s.awaitCount(0, standbySet, scene.Any)
	}
	ratioRow("Five standbys woken at once", ours, byHand, "five virsh start", 1.2)
}

// quietDisk keeps the writes of a save from slowing what is measured next.
func (s *stage) quietDisk() {
	syscall.Sync()
	time.Sleep(settle)
}

// waking is the way from a command to a running pod. Each time is from that command.
type waking struct{ domainRunning, nodeReady, uncordoned, podRunning time.Duration }

// withoutGuest leaves out the waits for the kubelet, which vary by more than all the rest takes.
func (w waking) withoutGuest() time.Duration { return w.domainRunning + w.uncordoned - w.nodeReady }

// standbyStage has a control plane from kubeadm, with its scheduler, and real kubelets.
type standbyStage struct{ *stage }

func (b *bench) standby() {
	own := *b
	own.host = get(rig.StartHost(b.ctx, filepath.Join(b.dir, b.unique("host")), b.hostOptions))
	defer own.host.Stop()
	own.floor = newFloor(own.host)
	defer own.floor.close()
	cluster := get(rig.StartKubeadmCluster(b.ctx, filepath.Join(own.host.Dir, "cluster"), own.host))
	defer cluster.Stop()
	own.cluster = cluster.Cluster
	try(cluster.InstallForJoining(b.ctx))
	get(rig.Output(b.ctx, "", "cp", rig.Path("bin", "guest", "node.qcow2"), filepath.Join(own.host.PoolDir(), "node")))
	options := rig.ManagerOptions{Args: rig.JoiningArgs}
	s := standbyStage{own.stageIn(rig.HomeNamespace, options)}
	defer s.close()
	// The API server refuses a pod until the controller manager has created this.
	s.kubectl("wait", "--for=create", "--timeout=2m", "-n", "default", "serviceaccount/default")
	s.add(rig.NodeAgent())
	s.add(rig.UserData(s.namespace, rig.KubeadmSecret, rig.KubeadmUserData))
	s.add(rig.MachineSet(s.namespace, standbySet, 0, rig.KubeadmWorker(own.host.URI(), "node")))

	var cold, ours, byHand []waking
	for range b.longRuns {
		cold = append(cold, s.untilPodRuns(func() { s.scaleTo(1) }))
		s.empty()
		s.keepStandbys(1)
		s.awaitCount(1, standbySet, scene.StandbyIn(maintenance.Saved))
		name := s.namesOf(scene.Any)[0]
		s.awaitUnreachable(name)
		ours = append(ours, s.untilPodRuns(func() { s.scaleTo(1) }))
		s.keepStandbys(0)
		s.awaitCount(1, standbySet, scene.Any)
		byHand = append(byHand, s.wakeByHand(name))
		s.empty()
	}
	podRunning := func(w waking) time.Duration { return w.podRunning }
	afterReady := func(w waking) time.Duration { return w.podRunning - w.nodeReady }
	ratioRow("From kubectl scale to a running pod, with a standby", column(ours, podRunning), column(cold, podRunning), "a cold boot", 0.1)
	moreRow("The same, against waking and uncordoning it by hand", column(ours, podRunning), column(byHand, podRunning))
	moreRow("The same, only until the guest runs and from the Ready Node until it is uncordoned",
		column(ours, waking.withoutGuest), column(byHand, waking.withoutGuest))
	reportRow("From the Ready Node to the running pod", "%s, and by hand %s",
		spread(column(ours, afterReady)), spread(column(byHand, afterReady)))
}

func (s standbyStage) empty() {
	s.scaleTo(0)
	s.awaitCount(0, standbySet, scene.Any)
}

// awaitUnreachable waits until Kubernetes treats a Node as it does after hours.
func (s standbyStage) awaitUnreachable(name string) {
	s.await(func() bool {
		time.Sleep(time.Second)
		return !node.IsReady(get(kube.Find[corev1.Node](s.ctx, s.cluster.Client, "", name)))
	})
	// The node controller may leave this taint out of a cluster that has no other Node.
	s.kubectl("taint", "--overwrite", "node", name, corev1.TaintNodeUnreachable+":NoExecute")
}

func (s standbyStage) wakeByHand(name string) waking {
	s.kubectl("cordon", name)
	get(s.host.Virsh(s.ctx, "managedsave", name))
	s.awaitUnreachable(name)
	return s.untilPodRuns(func() {
		get(s.host.Virsh(s.ctx, "start", name))
		s.kubectl("uncordon", name)
	})
}

func (s standbyStage) awaitNode(goal func(corev1.Node) bool) {
	s.await(func() bool {
		time.Sleep(20 * time.Millisecond)
		nodes := &corev1.NodeList{}
		try(s.informers.List(s.ctx, nodes, client.UnsafeDisableDeepCopy))
		return slices.ContainsFunc(nodes.Items, goal)
	})
}

// untilPodRuns creates a pod that no Node can take yet, runs a command, and removes the pod once that has run.
func (s standbyStage) untilPodRuns(command func()) (w waking) {
	pod := rig.BusyboxPod(s.unique("pod"), "true")
	s.add(pod)
	s.quietDisk()
	began := time.Now()
	w.domainRunning = s.untilStarted(1, command)
	s.awaitNode(func(n corev1.Node) bool { return node.IsReady(&n) })
	w.nodeReady = time.Since(began)
	s.awaitNode(func(n corev1.Node) bool { return !n.Spec.Unschedulable })
	w.uncordoned = time.Since(began)
	s.await(func() bool {
		time.Sleep(100 * time.Millisecond)
		try(s.cluster.Client.Get(s.ctx, client.ObjectKeyFromObject(pod), pod))
		return pod.Status.Phase == corev1.PodRunning
	})
	w.podRunning = time.Since(began)
	s.kubectl("delete", "pod", "-n", pod.Namespace, pod.Name)
	return w
}
