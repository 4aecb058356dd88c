package nodedrain

import (
	"context"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// AllowPause implements engine.PauseGuard.
func (r *reconciler) AllowPause(ctx context.Context, m engine.Machine) (release func(), _ error) {
	release = func() {}
	owner, _, err := r.ownerOf(ctx, m)
	if err != nil || (owner != nil && !owner.Status.NodeRef.IsDefined()) {
		return release, err
	}
	p := &pass{reconciler: r, machine: m, owner: owner}
	if err := p.findNode(ctx); err != nil || p.node == nil {
		return release, err
	}
	isOwnCluster, isOwnNode, err := p.findManager(ctx)
	switch {
	case err != nil:
		return nil, err
	case isOwnCluster && isControlPlane(m):
		return p.allowPauseOfMember(ctx, isOwnNode)
	case isOwnNode:
		return nil, errOwnNode
	default:
		return release, nil
	}
}

var errOwnNode = problem.Of(problem.NotMovableLive, "the manager runs on its Node").Fix("move the manager's pod")

// allowPauseOfMember lets the members of the manager's own control plane take turns, while the others keep its quorum.
func (p *pass) allowPauseOfMember(ctx context.Context, isOwnNode bool) (release func(), _ error) {
	others, err := p.others(ctx)
	switch {
	case err != nil:
		return nil, err
	case !canSpareAMember(others):
		return nil, problem.New(problem.NotMovable, tooFewMembers)
	case isOwnNode:
		return nil, errOwnNode
	}
	busy := firstName(others, func(m engine.Machine) bool { return isControlPlane(m) && isDisrupted(m) })
	if busy == "" {
		busy, err = p.memberThatIsDown(ctx, others)
	}
	switch {
	case err != nil:
		return nil, err
	case busy != "":
		return nil, problem.New(problem.Migrating, "it waits for %s to be back", busy)
	case !p.pausingMember.TryAcquire(1):
		return nil, problem.New(problem.Migrating, "it waits for another member of the control plane to be migrated")
	}
	return func() { p.pausingMember.Release(1) }, nil
}
