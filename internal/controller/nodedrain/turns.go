package nodedrain

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func isControlPlane(m engine.Machine) bool { return m.Constraints.AvoidSiblings }

// others returns the other Machines of the Machine's cluster.
func (p *pass) others(ctx context.Context) ([]engine.Machine, error) {
	all, err := p.Engine.MachinesIn(ctx, p.kind, p.machine.Namespace)
	return slices.DeleteFunc(all, func(m engine.Machine) bool {
		return m.UID == p.machine.UID || m.ClusterID != p.machine.ClusterID || m.Deleting
	}), err
}

// firstName returns that of the first Machine, in the order of the names, for which something holds, or "".
func firstName(machines []engine.Machine, holds func(engine.Machine) bool) (name string) {
	for _, m := range machines {
		if holds(m) && (name == "" || m.Name < name) {
			name = m.Name
		}
	}
	return name
}

// awaitTurn lets the drain begin unless too much of the cluster would be down then.
func (p *pass) awaitTurn(ctx context.Context) (maintenance.State, error) {
	state := p.machine.Maintenance
	others, err := p.others(ctx)
	if err != nil {
		return state, err
	}
	if state.Goal == maintenance.ToStayOff {
		return p.awaitTurnToStayOff(ctx, others)
	}
	needed, err := p.whyManagerCannotWait(ctx, others)
	if err != nil || needed != "" {
		return waitingForUser(state, needed), err
	}
	// A rollout has counted a worker that is resized against its set's budget.
	if state.Goal == maintenance.ToResize && !isControlPlane(p.machine) {
		return state.In(maintenance.Draining), nil
	}
	sibling := firstName(others, func(m engine.Machine) bool {
		areMembers := isControlPlane(m) && isControlPlane(p.machine)
		return (areMembers && isDisrupted(m)) || (m.Family == p.machine.Family && m.Maintenance.IsDisruptive())
	})
	if sibling == "" && isControlPlane(p.machine) {
		sibling, err = p.memberThatIsDown(ctx, others)
	}
	if err != nil || sibling != "" {
		return waiting(state, "it waits for "+sibling+" to be back"), err
	}
	return state.In(maintenance.Draining), nil
}

// memberThatIsDown names another member of the control plane whose Node is not known to be Ready, or returns "".
func (p *pass) memberThatIsDown(ctx context.Context, others []engine.Machine) (string, error) {
	if p.node == nil {
		return "", nil
	}
	nodes := &corev1.NodeList{}
	err := p.cluster.List(ctx, nodes)
	return firstName(others, func(m engine.Machine) bool { return isControlPlane(m) && !hasReadyNode(m, nodes) }), err
}

func hasReadyNode(m engine.Machine, nodes *corev1.NodeList) bool {
	n := node.Machine{ProviderID: v1beta1.ProviderID(m.ProviderUUID)}.NodeIn(nodes.Items)
	return n != nil && node.IsReady(n)
}

// awaitTurnToStayOff has the workers go first, since their drains need the control plane.
func (p *pass) awaitTurnToStayOff(ctx context.Context, others []engine.Machine) (maintenance.State, error) {
	state := p.machine.Maintenance
	needed, err := p.whyManagerNeedsIt(ctx, others)
	if err != nil || needed != "" {
		return waitingForUser(state, needed), err
	}
	worker := firstName(others, func(m engine.Machine) bool { return !isControlPlane(m) && isYetToBeDrained(m) })
	if isControlPlane(p.machine) && worker != "" {
		return waiting(state, "it waits for the worker "+worker), nil
	}
	return state.In(maintenance.Draining), nil
}

// isYetToBeDrained reports whether a Machine is going to be shut down, and still needs its cluster's API server.
func isYetToBeDrained(m engine.Machine) bool {
	state := m.Maintenance
	isAsked := m.Request.Evacuate == maintenance.ShutDown && !state.NeedsUser
	return isAsked && state.Phase != maintenance.Drained && state.Phase != maintenance.Off
}

// findManager reports whether the manager works in the Machine's cluster, and whether its pod is on the Machine's Node.
func (p *pass) findManager(ctx context.Context) (isOwnCluster, isOwnNode bool, _ error) {
	own := &corev1.Pod{}
	err := p.cluster.Get(ctx, client.ObjectKey{Namespace: cmp.Or(p.OwnPod.Namespace, "default"), Name: p.OwnPod.Name}, own)
	return p.kind == engine.MachineAPIKind || err == nil, own.Spec.NodeName == p.node.Name, client.IgnoreNotFound(err)
}

const tooFewMembers = "the manager's own control plane would stop with its guest: give that three members first"

// canSpareAMember reports whether two other members would keep a control plane's quorum.
func canSpareAMember(others []engine.Machine) bool {
	return len(slices.DeleteFunc(slices.Clone(others), func(m engine.Machine) bool { return !isControlPlane(m) })) >= 2
}

// isDisrupted reports whether we may have paused a guest, or have begun to shut it down.
func isDisrupted(m engine.Machine) bool {
	return m.Location.Move.HoldsGuest() || m.Maintenance.IsDisruptive()
}

// whyManagerCannotWait returns why the manager would stop working if the guest were off even for a moment, or "".
func (p *pass) whyManagerCannotWait(ctx context.Context, others []engine.Machine) (string, error) {
	if p.node == nil {
		return "", nil
	}
	isOwnCluster, isOwnNode, err := p.findManager(ctx)
	if err != nil {
		return "", err
	}
	if isOwnCluster && isControlPlane(p.machine) && !canSpareAMember(others) {
		return tooFewMembers, nil
	}
	if !isOwnNode {
		return "", nil
	}
	nodes := &corev1.NodeList{}
	err = p.cluster.List(ctx, nodes)
	canTakeOver := func(n corev1.Node) bool { return n.Name != p.node.Name && !n.Spec.Unschedulable && node.IsReady(&n) }
	if slices.ContainsFunc(nodes.Items, canTakeOver) {
		return "", err
	}
	return "the manager runs on its Node, and no other Node could take that pod: add one first", err
}

// whyManagerNeedsIt returns why nothing would start the guest again if it were shut down, or "".
func (p *pass) whyManagerNeedsIt(ctx context.Context, others []engine.Machine) (string, error) {
	if p.node == nil {
		return "", nil
	}
	isOwnCluster, isOwnNode, err := p.findManager(ctx)
	if err != nil {
		return "", err
	}
	const remedy = "let it shut down with its host, and give it autostart"
	if isOwnNode {
		return "the manager runs on its Node: move the manager's pod, or " + remedy, nil
	}
	if !isOwnCluster || !isControlPlane(p.machine) {
		return "", nil
	}
	nodes := &corev1.NodeList{}
	if err := p.cluster.List(ctx, nodes); err != nil {
		return "", err
	}
	members, staying := 1, 0
	for _, m := range others {
		if isControlPlane(m) {
			members++
		}
		if isControlPlane(m) && hasReadyNode(m, nodes) && !isGoingDown(m) {
			staying++
		}
	}
	if 2*staying <= members {
		return "the manager's own control plane needs it: bring any other member back, or " + remedy, nil
	}
	return "", nil
}

func isGoingDown(m engine.Machine) bool {
	return m.Request.Evacuate == maintenance.ShutDown || m.Maintenance.IsUnderWay() || m.Stopped || isDisrupted(m)
}

// awaitControlPlane keeps a control plane's members running until all that are to stay off have been drained.
func (p *pass) awaitControlPlane(ctx context.Context) (maintenance.State, error) {
	state := p.machine.Maintenance
	if state.Goal != maintenance.ToStayOff || !isControlPlane(p.machine) {
		return state.In(maintenance.Off), nil
	}
	others, err := p.others(ctx)
	member := firstName(others, isYetToBeDrained)
	if err != nil || member != "" {
		return waiting(state, "it waits for "+member+" to be drained"), err
	}
	return state.In(maintenance.Off), nil
}
