package nodedrain

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi/workload"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// sureToBeBack is how long after a guest's start a Node that is Ready must have said so itself. It outlasts the time in
// which Kubernetes notices a silent kubelet.
const sureToBeBack = 2 * time.Minute

// pass is one reconcile of one Machine.
type pass struct {
	*reconciler
	machine engine.Machine
	// owner is a LibvirtMachine's Machine, or nil.
	owner *clusterv1.Machine
	// cluster is the one that the Node is in. node is nil if the Machine has none.
	cluster client.Client
	node    *corev1.Node
}

// advance does what the present phase needs, and returns the next state.
func (p *pass) advance(ctx context.Context) (maintenance.State, error) {
	state := p.machine.Maintenance
	if state.Phase == maintenance.Drained {
		return p.awaitControlPlane(ctx)
	}
	if err := p.findNode(ctx); err != nil {
		return state, err
	}
	if state.Goal == maintenance.ToStandBy {
		return p.advanceStandby(ctx)
	}
	switch state.Phase {
	case maintenance.Waiting:
		return p.awaitTurn(ctx)
	case maintenance.Draining:
		return p.drain(ctx)
	case maintenance.Unmounting:
		return p.awaitUnmount(), nil
	case maintenance.Joining:
		return p.awaitNode(ctx)
	case maintenance.Ending:
		return p.end(ctx)
	default:
		return state, nil
	}
}

func (p *pass) findNode(ctx context.Context) error {
	nodesFrom := p.cache
	p.cluster = p.Server
	if p.kind != engine.MachineAPIKind {
		cluster := client.ObjectKey{Namespace: p.machine.Namespace, Name: p.machine.ClusterID}
		kubeconfig, err := workload.ReadKubeconfig(ctx, p.Server, cluster)
		// A cluster without a kubeconfig has had no Node yet.
		if apierrors.IsNotFound(err) && (p.owner == nil || !p.owner.Status.NodeRef.IsDefined()) {
			return nil
		}
		if err == nil {
			p.cluster, err = workload.Connect(kubeconfig, p.Server.Scheme(), p.Wrap)
		}
		if err != nil {
			return fmt.Errorf("cannot reach its cluster: %w", err)
		}
		nodesFrom = p.cluster
	}
	nodes := &corev1.NodeList{}
	if err := nodesFrom.List(ctx, nodes, client.UnsafeDisableDeepCopy); err != nil {
		return fmt.Errorf("cannot read its Node: %w", err)
	}
	found := node.Machine{ProviderID: v1beta1.ProviderID(p.machine.ProviderUUID)}.NodeIn(nodes.Items)
	if found == nil {
		return nil
	}
	// The cache may lack our last write.
	p.node = &corev1.Node{}
	return p.cluster.Get(ctx, client.ObjectKeyFromObject(found), p.node)
}

func (p *pass) changeNode(ctx context.Context, change func(*corev1.Node)) error {
	if p.node == nil {
		return nil
	}
	base := p.node.DeepCopy()
	change(p.node)
	if equality.Semantic.DeepEqual(base, p.node) {
		return nil
	}
	return p.cluster.Patch(ctx, p.node, kube.LockedPatch(base))
}

// drain evicts each pod that its PodDisruptionBudget lets go. It does not wait.
func (p *pass) drain(ctx context.Context) (maintenance.State, error) {
	state := p.machine.Maintenance
	if err := p.skipRemediation(ctx, p.owner, true); err != nil || p.node == nil {
		return state.In(maintenance.Drained), err
	}
	if err := p.changeNode(ctx, node.Cordon); err != nil {
		return state, err
	}
	pods, err := node.PodsToEvict(ctx, p.cluster, p.node.Name)
	if err != nil {
		return state, err
	}
	pods = slices.DeleteFunc(pods, func(pod corev1.Pod) bool {
		// A kubelet that is down confirms no pod's end. Shutting the guest down ends it.
		isUnconfirmed := node.IsOverdue(&pod, time.Now()) && !node.IsReady(p.node)
		return isUnconfirmed || hasComeBack(&pod, time.Unix(state.Since, 0))
	})
	switch {
	case len(pods) == 0 && node.MayStillDetach(p.node):
		return state.In(maintenance.Unmounting), nil
	case len(pods) == 0:
		return state.In(maintenance.Drained), nil
	}
	if err := p.evict(ctx, pods); err != nil {
		return state, err
	}
	return waiting(state, node.DrainHold(ctx, p.cluster, pods)), nil
}

// awaitUnmount keeps the guest running for its kubelet. Kubernetes would otherwise wait six minutes before it gave a
// volume to the evicted pod's successor.
func (p *pass) awaitUnmount() maintenance.State {
	state := p.machine.Maintenance
	isInTime := time.Since(time.Unix(state.Since, 0)) < node.UnmountWithin
	if p.node != nil && node.MayStillDetach(p.node) && isInTime {
		return waiting(state, "")
	}
	return state.In(maintenance.Drained)
}

// evict does not fail if a PodDisruptionBudget refuses, since DrainHold names that.
func (p *pass) evict(ctx context.Context, pods []corev1.Pod) error {
	for i := range pods {
		if pods[i].DeletionTimestamp != nil {
			continue
		}
		err := p.cluster.SubResource("eviction").Create(ctx, &pods[i], &policyv1.Eviction{})
		if apierrors.IsForbidden(err) {
			return err
		}
	}
	return nil
}

// hasComeBack reports whether a pod has been put on the Node in spite of its cordon. Evicting it would never end.
func hasComeBack(pod *corev1.Pod, drainBegan time.Time) bool {
	return pod.CreationTimestamp.After(drainBegan) && toleratesCordon(pod)
}

func toleratesCordon(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Spec.Tolerations, func(t corev1.Toleration) bool {
		return t.Key == corev1.TaintNodeUnschedulable || (t.Key == "" && t.Operator == corev1.TolerationOpExists)
	})
}

// awaitNode does not believe a Node that may still be Ready from before its guest was shut down.
func (p *pass) awaitNode(ctx context.Context) (maintenance.State, error) {
	state := p.machine.Maintenance
	if p.node == nil {
		return p.end(ctx)
	}
	started := time.Unix(state.Since, 0)
	hasBooted := node.HasBootedSinceCordon(p.node)
	if state.TookOver {
		// The boot ID may be from the earlier maintenance's restart.
		hasBooted = hasBooted && !node.LastHeartbeat(p.node).Before(started)
	}
	isBack := hasBooted || time.Since(started) > sureToBeBack
	if isBack && node.IsReady(p.node) {
		return p.end(ctx)
	}
	return waiting(state, ""), nil
}

func (p *pass) end(ctx context.Context) (maintenance.State, error) {
	if err := p.changeNode(ctx, node.Uncordon); err != nil {
		return p.machine.Maintenance, err
	}
	return maintenance.State{}, p.skipRemediation(ctx, p.owner, false)
}

// skipValue tells our annotation from a user's.
const skipValue = "libvirt-maintenance"

// skipRemediation keeps Cluster API's health checks from deleting a Machine whose guest we shut down. owner may be nil.
func (r *reconciler) skipRemediation(ctx context.Context, owner *clusterv1.Machine, skip bool) error {
	if owner == nil {
		return nil
	}
	next := owner.DeepCopy()
	switch value, has := owner.Annotations[clusterv1.MachineSkipRemediationAnnotation]; {
	case skip && !has:
		metav1.SetMetaDataAnnotation(&next.ObjectMeta, clusterv1.MachineSkipRemediationAnnotation, skipValue)
	case !skip && value == skipValue:
		delete(next.Annotations, clusterv1.MachineSkipRemediationAnnotation)
	default:
		return nil
	}
	return r.Server.Patch(ctx, next, kube.LockedPatch(owner))
}
