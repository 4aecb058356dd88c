package nodedrain

import (
	"context"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
)

const (
	// wakePoll is the rate while a scale-up waits for a Node, and savedPoll that for the pods of a saved standby.
	wakePoll  = 200 * time.Millisecond
	savedPoll = 10 * time.Second
	// settleTime lets a standby that is awake get its DaemonSets' pods and its certificates, or join its set.
	settleTime = 15 * time.Second
	// saveRetry is how long a standby stays awake after a save has failed.
	saveRetry = 5 * time.Minute
	// heartbeatAge is how old a running kubelet's last heartbeat may be. It renews its Lease every 10 seconds.
	heartbeatAge = 15 * time.Second
	// clockSlack allows for heartbeats and hardware clocks, which have whole seconds.
	clockSlack = 3 * time.Second
)

// advanceStandby is advance for a standby.
func (p *pass) advanceStandby(ctx context.Context) (maintenance.State, error) {
	state := p.machine.Maintenance
	switch {
	case state.Phase == maintenance.Ending:
		if err := p.setSuspended(ctx, false); err != nil {
			return state, err
		}
		return p.end(ctx)
	case state.IsWaking():
		return p.awaitWakeUp(ctx)
	case state.Phase == maintenance.WakeFailed || state.Phase == maintenance.Saving || !p.machine.Standby:
		return state, nil
	case !p.Engine.HasSeenAsStandby(p.machine.UID):
		// The Machine may be from a backup, and its Node in service.
		return state, nil
	case p.node == nil && state.Phase == maintenance.Booting:
		return waiting(state, ""), nil
	case p.node == nil:
		return state.FailedToWake("its Node has been deleted"), nil
	}
	if err := p.changeNode(ctx, node.Cordon); err != nil {
		return state, err
	}
	switch {
	case state.Phase == maintenance.Saved:
		return p.wakeForPods(ctx)
	case state.Phase == maintenance.Booting && node.IsReady(p.node):
		return state.In(maintenance.Awake), nil
	case state.Phase == maintenance.Awake && !node.IsReady(p.node):
		return state.In(maintenance.Booting), nil
	case state.Phase == maintenance.Awake:
		return p.prepareToSave(ctx)
	default:
		return waiting(state, ""), nil
	}
}

func (p *pass) setSuspended(ctx context.Context, isSuspended bool) error {
	if p.node == nil {
		return nil
	}
	base := p.node.DeepCopy()
	if !node.SetSuspended(p.node, isSuspended) {
		return nil
	}
	// This kind of patch leaves the kubelet's conditions alone.
	return p.cluster.Status().Patch(ctx, p.node, client.StrategicMergeFrom(base))
}

// prepareToSave evicts the pods that came before the cordon, and has the guest saved once no pod needs it.
func (p *pass) prepareToSave(ctx context.Context) (maintenance.State, error) {
	state := p.machine.Maintenance
	awakeFor := time.Since(time.Unix(state.Since, 0))
	if state.NeedsUser && awakeFor < saveRetry {
		return state, p.setSuspended(ctx, false)
	}
	pods, err := node.PodsOn(ctx, p.cluster, p.node.Name)
	if err != nil {
		return state, err
	}
	strays := slices.DeleteFunc(slices.Clone(pods), func(pod corev1.Pod) bool {
		return !node.IsEvictedByADrain(&pod) || toleratesCordon(&pod)
	})
	if err := p.evict(ctx, strays); err != nil {
		return state, err
	}
	need, err := p.whoNeedsTheGuest(ctx, pods)
	if err != nil {
		return state, err
	}
	maySave := need == "" && awakeFor > settleTime
	if err := p.setSuspended(ctx, maySave); err != nil || !maySave {
		return waiting(state, need), err
	}
	return state.In(maintenance.Saving), nil
}

func (p *pass) wakeForPods(ctx context.Context) (maintenance.State, error) {
	state := p.machine.Maintenance
	pods, err := node.PodsOn(ctx, p.cluster, p.node.Name)
	if err != nil {
		return state, err
	}
	need, err := p.whoNeedsTheGuest(ctx, pods)
	if err != nil || need == "" {
		return waiting(state, ""), err
	}
	return state.Woken(), nil
}

// whoNeedsTheGuest names a pod, a DaemonSet or a volume that would wait for a saved guest, or returns "".
func (p *pass) whoNeedsTheGuest(ctx context.Context, pods []corev1.Pod) (string, error) {
	for i := range pods {
		pod := &pods[i]
		name := client.ObjectKeyFromObject(pod).String()
		switch {
		case pod.DeletionTimestamp != nil:
			return "pod " + name + " is terminating", nil
		case pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed:
			continue
		case node.IsEvictedByADrain(pod):
			return "pod " + name + " is on its Node, and belongs to no DaemonSet", nil
		case pod.Status.Phase == corev1.PodPending:
			return "pod " + name + " is pending", nil
		case node.DaemonSetOf(pod) == "":
			continue
		}
		daemons, err := kube.Find[appsv1.DaemonSet](ctx, p.cluster, pod.Namespace, node.DaemonSetOf(pod))
		if err != nil {
			return "", err
		}
		if daemons != nil && isRollingOut(daemons) {
			return "DaemonSet " + client.ObjectKeyFromObject(daemons).String() + " is being rolled out", nil
		}
	}
	// A saved guest could not let go of the volume, and its pod could start nowhere else.
	if attached := p.node.Status.VolumesAttached; len(attached) > 0 {
		return "volume " + string(attached[0].Name) + " is attached to its Node", nil
	}
	return "", nil
}

// isRollingOut matters even once the standby has its new pod. That counts against maxUnavailable while it is saved.
func isRollingOut(daemons *appsv1.DaemonSet) bool {
	return daemons.Spec.UpdateStrategy.Type == appsv1.RollingUpdateDaemonSetStrategyType &&
		daemons.Status.UpdatedNumberScheduled < daemons.Status.DesiredNumberScheduled
}

// awaitWakeUp looks at the Node before the deadline, which may have passed while no manager ran.
func (p *pass) awaitWakeUp(ctx context.Context) (maintenance.State, error) {
	state := p.machine.Maintenance
	began := time.UnixMilli(state.WakeBegan)
	var obstacle string
	switch {
	case state.Phase == maintenance.Waking:
		obstacle = "its host has not restored the guest"
	case p.node == nil || !node.IsReady(p.node):
		obstacle = "its Node has not become Ready"
	case !p.hasCurrentHeartbeat(ctx, began):
		obstacle = "its kubelet has sent no heartbeat with the right time"
	default:
		next := state.In(maintenance.Awake)
		next.WakeMillis = time.Since(began).Milliseconds()
		return next, nil
	}
	if time.Since(began) > maintenance.WakeTimeout {
		return state.FailedToWake(fmt.Sprintf("%s within %s", obstacle, maintenance.WakeTimeout)), nil
	}
	return waiting(state, ""), nil
}

// hasCurrentHeartbeat shows that the kubelet runs again, and that the guest's clock has been set.
func (p *pass) hasCurrentHeartbeat(ctx context.Context, wakeBegan time.Time) bool {
	isCurrent := func(heartbeat time.Time) bool {
		return heartbeat.Add(clockSlack).After(wakeBegan) && time.Since(heartbeat) < heartbeatAge
	}
	if isCurrent(node.LastHeartbeat(p.node)) {
		return true
	}
	// A kubelet only writes its Node's status if that has changed. The next poll tries a failed read again.
	lease, _ := kube.Find[coordinationv1.Lease](ctx, p.cluster, corev1.NamespaceNodeLease, p.node.Name)
	return lease != nil && lease.Spec.RenewTime != nil && isCurrent(lease.Spec.RenewTime.Time)
}

func countWakeUp(last, next maintenance.State) {
	switch {
	case last.Phase == next.Phase:
	case next.Phase == maintenance.WakeFailed:
		metrics.WakesFailed.Inc()
	case last.Phase == maintenance.Rejoining:
		metrics.WakeSeconds.Observe(float64(next.WakeMillis) / 1000)
	}
}
