package drain

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Move is a Machine that a rebalance takes off its host.
type Move struct {
	Subject
	maintenance.Choice
	// Object is the Machine or the LibvirtMachine, and Set the name of a Machine's MachineSet, or "".
	Object   client.Object
	Set      string
	From, To string
}

// Rebalancing is the plan of a rebalance.
type Rebalancing struct {
	Moves []Move
	// Groups counts the sets and control planes that were looked at. LeftOut says why others were not.
	Groups  int
	LeftOut []string
}

// spreadGroup is Machines that are spread over the hosts together.
type spreadGroup struct {
	kind, name     string
	isControlPlane bool
	members        []spreadMember
	// whyLeftOut is "" unless the group's Machines are changing.
	whyLeftOut string
}

type spreadMember struct {
	Move
	candidate maintenance.Candidate
	// hosts are all that the Machine may use, whether or not they are schedulable.
	hosts []*v1beta1.LibvirtHost
}

// Rebalance returns the fewest moves that spread a namespace's sets and control planes evenly. With a name, it looks
// only at the MachineSets and MachineDeployments of that name.
func (p Planner) Rebalance(ctx context.Context, namespace, name string) (result Rebalancing, _ error) {
	plan, err := p.planFor(ctx, &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Namespace: namespace}})
	if err != nil {
		return result, err
	}
	plan.hosts.All = slices.DeleteFunc(plan.hosts.All, func(h v1beta1.LibvirtHost) bool { return h.Name == "" })
	groups, err := plan.machineAPIGroups(ctx)
	more, moreErr := plan.clusterAPIGroups(ctx)
	// It is enough that the user may read one of the two APIs.
	if err != nil && (moreErr != nil || !apierrors.IsForbidden(err)) {
		return result, err
	}
	if moreErr != nil && !apierrors.IsForbidden(moreErr) {
		return result, moreErr
	}
	// Each group has the room that the earlier ones have left.
	var forecast placement.Forecast
	for _, g := range slices.Concat(groups, more) {
		if name != "" && g.name != name {
			continue
		}
		result.Groups++
		if g.whyLeftOut != "" {
			result.LeftOut = append(result.LeftOut, g.kind+" "+g.name+" is left out, because "+g.whyLeftOut)
			continue
		}
		result.Moves = append(result.Moves, g.rebalance(&forecast)...)
	}
	return result, nil
}

func (g spreadGroup) rebalance(forecast *placement.Forecast) (moves []Move) {
	if len(g.members) == 0 || g.members[0].candidate.Spec.HostSelector == nil ||
		g.members[0].candidate.Spec.Volume == nil {
		return nil
	}
	var members []replacement.Member
	byName := map[string]spreadMember{}
	for _, m := range g.members {
		byName[m.Machine] = m
		members = append(members, replacement.Member{
			Name: m.Machine, Host: m.From, Created: m.Object.GetCreationTimestamp().Time,
			Zone:   cmp.Or(m.candidate.From, &v1beta1.LibvirtHost{}).Labels[corev1.LabelTopologyZone],
			IsHeld: maintenance.Choose(m.candidate).Method == "",
		})
	}
	spec, hosts := g.members[0].candidate.Spec, g.members[0].hosts
	need := placement.NeedOf(spec)
	for _, planned := range replacement.Rebalance(members, need, forecast.Candidates(spec, hosts), g.isControlPlane) {
		forecast.Take(need, planned.To, hosts)
		m := byName[planned.Machine]
		m.candidate.Hosts = slices.DeleteFunc(slices.Clone(m.candidate.Hosts), func(h *v1beta1.LibvirtHost) bool {
			return h.Name != planned.To
		})
		m.To, m.Choice = planned.To, maintenance.Choose(m.candidate)
		moves = append(moves, m.Move)
	}
	return moves
}

func (g *spreadGroup) add(m machine.View, member spreadMember) {
	member.Object, member.From = m.Object, m.Host.Name
	request := member.candidate.Request
	switch {
	case m.Deleting || !m.Provisioned:
		g.whyLeftOut = cmp.Or(g.whyLeftOut, stillChanging)
	case request.Leaves(m.Host.Name) || request.Resize || maintenance.StateOf(m.Object).IsUnderWay():
		g.whyLeftOut = cmp.Or(g.whyLeftOut, m.Name+" is being migrated or restarted")
	}
	g.members = append(g.members, member)
}

const stillChanging = "it is still replacing or scaling"

func (p hostPlan) machineAPIGroups(ctx context.Context) ([]spreadGroup, error) {
	machines, sets := &machinev1.MachineList{}, &machinev1.MachineSetList{}
	if err := errors.Join(p.list(ctx, machines), p.list(ctx, sets)); err != nil {
		return nil, err
	}
	groups := groupsByName{}
	for i := range sets.Items {
		if set := &sets.Items[i]; set.Namespace == p.host.Namespace && machineset.IsOurs(set) {
			groups.get("MachineSet", set.Name).whyLeftOut = p.whySetIsLeftOut(set, machines.Items)
		}
	}
	for i := range machines.Items {
		m := &machines.Items[i]
		// A standby is never migrated, and serves nothing that would need spreading.
		if maintenance.IsStandby(m) {
			continue
		}
		set := setOf(m, sets.Items)
		member := spreadMember{Move: Move{Subject: SubjectOf(m)}}
		var g *spreadGroup
		switch {
		case m.Namespace != p.host.Namespace || !v1beta1.IsOurs(m):
			continue
		case set != nil:
			g, member.Set = groups.get("MachineSet", set.Name), set.Name
		case machineapi.IsControlPlane(m):
			g = groups.get("the control plane of", m.Labels[machinev1.MachineClusterIDLabel])
		default:
			continue
		}
		g.isControlPlane = machineapi.IsControlPlane(m)
		member.candidate = p.hosts.CandidateOf(set, m)
		member.hosts = p.hosts.Selected(m.Namespace, member.candidate.Spec.HostSelector)
		g.add(machineapi.ViewOf(m), member)
	}
	return groups.sorted(), nil
}

func (p hostPlan) whySetIsLeftOut(set *machinev1.MachineSet, all []machinev1.Machine) string {
	inNamespace := slices.DeleteFunc(slices.Clone(all), func(m machinev1.Machine) bool {
		return m.Namespace != set.Namespace
	})
	// Whether the Nodes are Ready does not matter here.
	loader := machineset.Loader{Node: func(string) *corev1.Node { return nil }, Hosts: p.hosts}
	switch status := loader.Load(set, inNamespace).Status(time.Now()); {
	case status.Reason == replacement.InvalidSpec:
		return "it is not valid"
	case status.ToReplace > 0 || status.Machines != status.Desired:
		return stillChanging
	default:
		return replacement.WhySetIsPaused(set)
	}
}

func (p hostPlan) clusterAPIGroups(ctx context.Context) ([]spreadGroup, error) {
	plan, err := p.withClusterAPI(ctx)
	if err != nil {
		return nil, err
	}
	groups := groupsByName{}
	for _, m := range plan.members {
		deployment := m.Labels[clusterv1.MachineDeploymentNameLabel]
		if m.Namespace != p.host.Namespace || m.vm == nil || (deployment == "" && !m.isControlPlane()) {
			continue
		}
		o, err := plan.ownersOf(ctx, m)
		if err != nil {
			return nil, err
		}
		if o.cluster == nil || endpointHostOf(o).Name != "" {
			continue
		}
		kind, name := deploymentKind, deployment
		if m.isControlPlane() {
			kind, name = "the control plane of", m.Spec.ClusterName
		}
		g := groups.get(kind, name)
		g.isControlPlane = m.isControlPlane()
		if paused := o.whatIsPaused(m); paused != "" {
			g.whyLeftOut = paused + " is paused"
		}
		member := spreadMember{Move: Move{Subject: m.subject()}, candidate: plan.candidateOf(m, o)}
		member.candidate.WhyNotReplaced = "a rebalance replaces no Machine of Cluster API's: delete it yourself"
		member.hosts = m.hostsOfSuccessor(o).among(p.hosts)
		g.add(m.view(), member)
	}
	return groups.sorted(), nil
}

// groupsByName holds groups by their kind and name.
type groupsByName map[string]*spreadGroup

func (all groupsByName) get(kind, name string) *spreadGroup {
	key := kind + " " + name
	if all[key] == nil {
		all[key] = &spreadGroup{kind: kind, name: name}
	}
	return all[key]
}

func (all groupsByName) sorted() (groups []spreadGroup) {
	for _, key := range slices.Sorted(maps.Keys(all)) {
		groups = append(groups, *all[key])
	}
	return groups
}
