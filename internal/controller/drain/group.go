package drain

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

// group is a MachineDeployment or a control plane, with its Machines.
type group struct {
	owner   *unstructured.Unstructured
	members []member
	hosts   machineset.Hosts
}

func (p clusterPlan) groupOf(m member, owner *unstructured.Unstructured, all []member) group {
	g := group{owner: owner, hosts: p.hosts}
	for _, other := range all {
		if other.isSiblingOf(m) {
			g.members = append(g.members, other)
		}
	}
	return g
}

func (g group) count(holds func(member) bool) int {
	count := 0
	for _, m := range g.members {
		if holds(m) {
			count++
		}
	}
	return count
}

// stays reports whether no drain or deletion is going to take a Machine.
func (g group) stays(m member) bool {
	return !m.isDeleting() && !g.hosts.Empties(m.Namespace, m.host())
}

// waitsFor names the other Machines that are not available, or returns "".
func (g group) waitsFor(m member) string {
	var names []string
	for _, other := range g.members {
		if other.UID != m.UID && !other.isAvailable() {
			names = append(names, other.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	slices.Sort(names)
	return "it waits for Machines that are not known to be available (" + problem.JoinFew(names, ", ") + ")"
}

func (g group) tally() replacement.Tally {
	return replacement.TallyOf(g.owner, g.hosts.Cause(g.owner), g.members)
}

// move is what a drain can do next for one Machine of a group.
type move struct {
	// waits says why write is nil, if that is known.
	waits string
	write func(context.Context, client.Client) error
	// begins is whether the write begins a replacement.
	begins bool
}

// isHalted reports whether too many of the group's replacements have come to nothing.
func (g group) isHalted() bool {
	tally := g.tally()
	lasting := g.count(func(m member) bool { return tally.IsNew(m) && g.stays(m) })
	underWay := g.count(func(m member) bool { return m.isDeleting() || m.isMarked() })
	// A loop must not raise its own limit, so no more count as under way than the group has replicas.
	return tally.Allowance(lasting, min(underWay, replicasOf(g.owner))) <= 0
}

// stepOf returns the step that makes a Machine's next move.
func (p clusterPlan) stepOf(
	m member, owner *unstructured.Unstructured, action string, next func(group, member) move,
) Step {
	g := p.groupOf(m, owner, p.members)
	planned := next(g, m)
	if planned.begins && g.isHalted() {
		return left(g.tally().Refusal(title(owner)))
	}
	step := Step{Action: action, Waits: planned.waits}
	if planned.write != nil {
		step.run = func(ctx context.Context, c client.Client) error { return p.makeMove(ctx, c, m, owner, next) }
	}
	return step
}

// makeMove decides again from the API server itself, since the cache may lack the last move, and then writes.
func (p clusterPlan) makeMove(
	ctx context.Context, c client.Client, m member, planned *unstructured.Unstructured, next func(group, member) move,
) error {
	owner := &unstructured.Unstructured{}
	owner.SetGroupVersionKind(planned.GroupVersionKind())
	if err := c.Get(ctx, client.ObjectKeyFromObject(planned), owner); err != nil {
		return err
	}
	all, err := readCluster(ctx, c, m)
	if err != nil {
		return err
	}
	g := p.groupOf(m, owner, all)
	isCurrent := slices.ContainsFunc(g.members, func(now member) bool {
		return now.UID == m.UID && now.ResourceVersion == m.ResourceVersion &&
			now.vm != nil && now.vm.ResourceVersion == m.vm.ResourceVersion
	})
	if !isCurrent || owner.GetGeneration() != planned.GetGeneration() || isOwnerPaused(owner) {
		return nil
	}
	decided := next(g, m)
	switch {
	case decided.write == nil, decided.begins && g.isHalted():
		return nil
	case !decided.begins:
		return decided.write(ctx, c)
	}
	// Nothing is begun unless it can be counted. The count comes afterwards, since a refused write begins nothing.
	if err := machineset.StoreTally(ctx, c, owner, g.tally()); err != nil {
		return err
	}
	if err := decided.write(ctx, c); err != nil {
		return err
	}
	return machineset.StoreTally(ctx, c, owner, g.tally().Plus(1))
}
