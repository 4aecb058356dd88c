package scene

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/controller/machineset"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// Kubelets stands in for the kubelets of a namespace's Machines, and for the scheduler.
type Kubelets struct {
	*Scene

	mu sync.Mutex
	// down is met by the Machines whose kubelet does not run.
	down Goal
}

// StartKubelets gives each provisioned Machine a Ready Node, and runs and stops the namespace's pods on those Nodes.
func (s *Scene) StartKubelets() *Kubelets {
	k := &Kubelets{Scene: s, down: func(*machinev1.Machine) bool { return false }}
	ctx, cancel := context.WithCancel(s.Ctx)
	var running sync.WaitGroup
	running.Go(func() {
		// As with a real kubelet, a write that fails is made again in the next round.
		wait.UntilWithContext(ctx, func(ctx context.Context) { _ = k.sync(ctx) }, 200*time.Millisecond)
	})
	s.AfterMachines(func() {
		cancel()
		running.Wait()
	})
	return k
}

// SetDown stops the kubelets of the Machines that meet a goal, and starts the others. Their Nodes are at once not
// Ready.
func (k *Kubelets) SetDown(goal Goal) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.down = goal
}

func (k *Kubelets) sync(ctx context.Context) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	c, machines, nodes, pods := k.Cluster.Client, &machinev1.MachineList{}, &corev1.NodeList{}, &corev1.PodList{}
	err := cmp.Or(c.List(ctx, machines, client.InNamespace(k.Namespace)),
		c.List(ctx, nodes), c.List(ctx, pods, client.InNamespace(k.Namespace)))
	if err != nil {
		return err
	}
	var errs []error
	var schedulable []string
	for i := range machines.Items {
		m := &machines.Items[i]
		at := slices.IndexFunc(nodes.Items, func(n corev1.Node) bool { return n.Name == m.Name })
		up := !k.down(m) && !StandbyIn(maintenance.Saved, maintenance.Waking)(m)
		switch {
		case at >= 0:
			errs = append(errs, k.setReady(ctx, &nodes.Items[at], up))
		case up && Made(m) && m.DeletionTimestamp == nil:
			errs = append(errs, c.Create(ctx, rig.ReadyNode(m)))
		}
		// Only a wake-up needs a heartbeat.
		if up && StandbyIn(maintenance.Rejoining)(m) {
			errs = append(errs, k.renewLease(ctx, m.Name))
		}
		if at >= 0 && up {
			errs = append(errs, k.runPods(ctx, m.Name, pods.Items))
			if !nodes.Items[at].Spec.Unschedulable {
				schedulable = append(schedulable, m.Name)
			}
		}
	}
	return errors.Join(append(errs, k.schedule(ctx, pods.Items, schedulable))...)
}

func (k *Kubelets) renewLease(ctx context.Context, node string) error {
	lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: corev1.NamespaceNodeLease, Name: node}}
	_, err := controllerutil.CreateOrUpdate(ctx, k.Cluster.Client, lease, func() error {
		lease.Spec.RenewTime = new(metav1.NowMicro())
		return nil
	})
	return err
}

func (k *Kubelets) setReady(ctx context.Context, node *corev1.Node, ready bool) error {
	if machineset.IsNodeReady(node) == ready {
		return nil
	}
	condition := corev1.NodeCondition{
		Type: corev1.NodeReady, Status: corev1.ConditionUnknown, LastTransitionTime: metav1.Now(),
	}
	if ready {
		condition.Status, condition.LastHeartbeatTime = corev1.ConditionTrue, metav1.Now()
	}
	others := slices.DeleteFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady
	})
	node.Status.Conditions = slices.Insert(others, 0, condition)
	return k.Cluster.Client.Status().Update(ctx, node)
}

func (k *Kubelets) runPods(ctx context.Context, node string, pods []corev1.Pod) error {
	var errs []error
	for _, pod := range pods {
		switch {
		case pod.Spec.NodeName != node:
		case pod.DeletionTimestamp != nil:
			errs = append(errs,
				k.Cluster.Client.Delete(ctx, &pod, client.GracePeriodSeconds(0), client.Preconditions{UID: &pod.UID}))
		case pod.Status.Phase != corev1.PodRunning:
			pod.Status.Phase, pod.Status.Conditions = corev1.PodRunning,
				[]corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
			errs = append(errs, k.Cluster.Client.Status().Update(ctx, &pod))
		}
	}
	return errors.Join(errs...)
}

// schedule binds one pod to the Node that has the fewest.
func (k *Kubelets) schedule(ctx context.Context, pods []corev1.Pod, nodes []string) error {
	count := map[string]int{}
	for i := range pods {
		count[pods[i].Spec.NodeName]++
	}
	i := slices.IndexFunc(pods, func(pod corev1.Pod) bool { return pod.Spec.NodeName == "" })
	if i < 0 || len(nodes) == 0 {
		return nil
	}
	target := corev1.ObjectReference{Name: slices.MinFunc(nodes, func(a, b string) int { return count[a] - count[b] })}
	return k.Cluster.Client.SubResource("binding").
		Create(ctx, &pods[i], &corev1.Binding{ObjectMeta: metav1.ObjectMeta{Name: pods[i].Name}, Target: target})
}
