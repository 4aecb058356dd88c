package replacement

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/types"
)

// Plan is a set's next steps, in the order of its fields. No progress is stored anywhere but on the Machines,
// and each step is one write, so a new plan can follow on from any of them.
type Plan struct {
	// Update holds the Machines whose Metadata must change.
	Update map[*Machine]Metadata
	// Delete holds old Machines that go first, and surge Machines that are no longer wanted.
	Delete []*Machine
	// Promote holds the surge Machines that join the set. It then has too many, and deletes the ones that they replace.
	Promote []*Machine
	// Replace holds the Machines for which a surge Machine is created.
	Replace []*Machine
	// Resize holds the Machines that are given the template in place.
	Resize []*Machine
}

// Begins counts the replacements that the plan begins.
func (p Plan) Begins() int {
	begun := len(p.Replace)
	for _, m := range p.Delete {
		begun += oneIf(!IsSurge(m))
	}
	return begun
}

// IsEmpty reports whether there is nothing to write.
func (p Plan) IsEmpty() bool {
	return len(p.Update)+len(p.Delete)+len(p.Promote)+len(p.Replace)+len(p.Resize) == 0
}

type planner struct {
	Set
	Settings
	Plan
	standalone bool
	want       map[*Machine]*Metadata
	// spare is how many more Machines may become unavailable. It is negative if too many are already.
	spare int
	// waiting holds the Machines whose replacement has yet to begin.
	waiting []*Machine
}

// Plan returns the next steps. standalone says that the MachineSet controller is in this process, and asks Surplus and
// Leaving.
func (s Set) Plan(standalone bool) Plan {
	settings, err := s.validate()
	p := &planner{Set: s, Settings: settings, standalone: standalone, want: map[*Machine]*Metadata{}}
	isSettled := s.IsSettled()
	for _, m := range s.Machines {
		p.want[m] = new(MetadataOf(m))
		p.want[m].Outdated = m.Outdated
		// No standby has taken its place after all. This holds in a rollout that is paused, too.
		if m.isDisplaced() && isSettled {
			p.want[m].DeleteNext = false
		}
	}

	isPaused := WhySetIsPaused(s.MachineSet) != ""
	// The budgets can only be counted in a set that is settled.
	if err == nil && !isPaused && isSettled {
		p.planReplacements()
	}

	p.Update = map[*Machine]Metadata{}
	for m, want := range p.want {
		if m.DeletionTimestamp == nil && *want != MetadataOf(m) {
			p.Update[m] = *want
		}
	}
	return p.Plan
}

// planReplacements goes on with the replacements that have begun, and then begins as many more as it may.
func (p *planner) planReplacements() {
	mustBeAvailable := Replicas(p.MachineSet) - p.MaxUnavailable
	p.spare = countAvailable(p.members()) - mustBeAvailable
	// The steps below set these again on each Machine that still needs them.
	for _, m := range p.members() {
		p.want[m].Method = ""
		p.want[m].DeleteNext = false
	}

	withSurge := p.sortDueMachines()
	for _, surge := range p.surging() {
		p.advance(surge, withSurge[surge.replaces()])
		// A second surge Machine for the same old one is not needed.
		delete(withSurge, surge.replaces())
	}
	p.beginReplacements()
	p.beginResizes()
	if !p.standalone {
		p.annotateOutdated()
	}
}

// sortDueMachines returns the Machines that are to be replaced and have a surge Machine. It adds the others to waiting.
func (p *planner) sortDueMachines() map[types.UID]*Machine {
	withSurge := map[types.UID]*Machine{}
	replaced := p.beingReplaced()
	free, _ := p.due(p.Settings)
	for _, m := range free {
		if replaced.Has(m.UID) {
			withSurge[m.UID] = m
		} else {
			p.waiting = append(p.waiting, m)
		}
	}
	return withSurge
}

// advance decides what becomes of a surge Machine. old is nil if its Machine is no longer to be replaced.
func (p *planner) advance(surge, old *Machine) {
	if WhyMachineIsPaused(surge.Machine) != "" {
		return
	}
	canStay := !surge.Outdated && !surge.OnDrainingHost && !surge.isRequested()
	oldIsLeaving := slices.ContainsFunc(p.Leaving(), func(m *Machine) bool { return m.UID == surge.replaces() })
	switch {
	case canStay && old != nil:
		p.promoteIfReady(surge, old)
	case canStay && oldIsLeaving && p.standalone:
		// Someone else has deleted the old Machine, so this one takes its place as it is.
		p.spare += oneIf(surge.Available)
		p.Promote = append(p.Promote, surge)
	default:
		p.Delete = append(p.Delete, surge)
	}
}

// promoteIfReady lets a surge Machine join the set in place of an old one, if the budget allows that.
func (p *planner) promoteIfReady(surge, old *Machine) {
	// If the set is short because a waiting Machine is unavailable, that one is replaced instead, or neither ever would
	// be.
	unavailable := slices.IndexFunc(p.waiting, func(m *Machine) bool { return !m.Available })
	if unavailable >= 0 && p.spare < 0 && surge.Available && old.Available {
		old = p.waiting[unavailable]
		p.waiting = slices.Delete(p.waiting, unavailable, unavailable+1)
	}
	p.want[old].Method = Surge

	// If the new Machine cannot be placed and maxUnavailable allows it, delete the old one first to make room.
	needsTheRoom := surge.hasNoRoom() && p.MaxUnavailable > 0
	if !surge.Available && !needsTheRoom {
		return
	}
	loss := oneIf(old.Available) - oneIf(surge.Available)
	if loss >= 0 && loss > p.spare {
		return
	}
	p.spare -= loss
	p.want[old].DeleteNext = !old.hasUsersDeleteAnnotation()
	p.Promote = append(p.Promote, surge)
}

// beginReplacements begins as many as the budgets allow.
func (p *planner) beginReplacements() {
	// A Machine that is being deleted still counts for maxSurge.
	surgeRoom := Replicas(p.MachineSet) + p.MaxSurge - len(p.Machines)
	isStaying := func(m *Machine) bool { return m.DeletionTimestamp == nil && p.want[m].Method == "" }
	spread := spreadOf(p.where(isStaying))
	isOnItsWay := func(m *Machine) bool { return m.isMember() && !m.Available && !p.isDue(m) }
	coming := len(p.Leaving()) + len(p.where(isOnItsWay))

	for range min(len(p.waiting), p.allowance(p.Settings)) {
		m := spread.take(&p.waiting, mostUrgentFirst)
		maySurge := surgeRoom > 0 && (p.spare >= 0 || !m.Available)
		// A Machine that is known to be down costs no budget. It still may only go first while few new ones are coming.
		canBeSpared := coming < p.MaxUnavailable && (m.Down || p.spare >= oneIf(m.Available))
		switch {
		case maySurge:
			surgeRoom--
			p.want[m].Method = Surge
			p.Replace = append(p.Replace, m)
		case canBeSpared && len(p.Promote) == 0:
			// Not together with a promotion, or the set would count the new Machine in place of this one.
			p.spare -= oneIf(m.Available)
			coming++
			p.want[m].Method = DeleteFirst
			p.Delete = append(p.Delete, m)
		default:
			return
		}
	}
}

func mostUrgentFirst(a, b *Machine) int {
	return cmp.Or(
		trueFirst(a.Down, b.Down),
		trueFirst(!a.Available, !b.Available),
		trueFirst(a.OnDrainingHost, b.OnDrainingHost),
	)
}

// autoscalerAnnotation is on each MachineSet that the cluster autoscaler manages.
const autoscalerAnnotation = "machine.openshift.io/cluster-api-autoscaler-node-group-max-size"

// annotateOutdated has outdated Machines go first when the set shrinks. A MachineSet controller in another process
// takes any one of the annotated Machines, so this gives way whenever a user, the autoscaler or a replacement needs a
// particular one deleted.
func (p *planner) annotateOutdated() {
	members := p.members()
	if p.Spec.DeletePolicy != "" || p.Annotations[autoscalerAnnotation] != "" ||
		slices.ContainsFunc(members, func(m *Machine) bool { return m.hasUsersDeleteAnnotation() || p.isDue(m) }) {
		return
	}
	for _, m := range members {
		p.want[m].DeleteNext = m.Outdated && !p.InPlace
	}
}
