package replacement

import (
	"cmp"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Set is a MachineSet with its Machines, which include its surge Machines and those that are being deleted.
type Set struct {
	*machinev1.MachineSet
	Machines []*Machine
	// Cause is that of the set's Tally.
	Cause string
}

func (s Set) where(keep func(*Machine) bool) []*Machine {
	return slices.DeleteFunc(slices.Clone(s.Machines), func(m *Machine) bool { return !keep(m) })
}

func (s Set) members() []*Machine { return s.where((*Machine).isMember) }

func (s Set) surging() []*Machine {
	return s.where(func(m *Machine) bool { return m.DeletionTimestamp == nil && IsSurge(m) })
}

// beingReplaced returns the UIDs of the Machines that have a surge Machine.
func (s Set) beingReplaced() sets.Set[types.UID] {
	uids := sets.New[types.UID]()
	for _, surge := range s.surging() {
		uids.Insert(surge.replaces())
	}
	return uids
}

// Leaving returns the deleted Machines for which the set must create no new one yet, or it would exceed maxSurge.
// Either we deleted them first, or someone else did while they had a surge Machine, which then takes their place.
func (s Set) Leaving() []*Machine {
	replaced := s.beingReplaced()
	leaving := s.where(func(m *Machine) bool {
		return m.DeletionTimestamp != nil && (MethodOf(m) == DeleteFirst || replaced.Has(m.UID))
	})
	return leaving[:min(len(leaving), max(Replicas(s.MachineSet)-len(s.members()), 0))]
}

// Metadata is the label and the annotations that we keep on a Machine.
type Metadata struct {
	Outdated bool
	Method   Method
	// DeleteNext is whether it has our DeleteAnnotation.
	DeleteNext bool
}

// MetadataOf returns what a Machine has now.
func MetadataOf(m metav1.Object) Metadata {
	return Metadata{m.GetLabels()[OutdatedLabel] == "true", MethodOf(m), m.GetAnnotations()[DeleteAnnotation] == DeleteValue}
}

// ApplyTo is the reverse of MetadataOf. It leaves a user's DeleteAnnotation, unless DeleteNext is set.
func (want Metadata) ApplyTo(m *metav1.ObjectMeta) {
	delete(m.Labels, OutdatedLabel)
	delete(m.Annotations, MethodAnnotation)
	if MetadataOf(m).DeleteNext {
		delete(m.Annotations, DeleteAnnotation)
	}
	if want.Outdated {
		metav1.SetMetaDataLabel(m, OutdatedLabel, "true")
	}
	if want.Method != "" {
		metav1.SetMetaDataAnnotation(m, MethodAnnotation, string(want.Method))
	}
	if want.DeleteNext {
		metav1.SetMetaDataAnnotation(m, DeleteAnnotation, DeleteValue)
	}
}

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
func (p Plan) IsEmpty() bool { return len(p.Update)+len(p.Delete)+len(p.Promote)+len(p.Replace) == 0 }

type planner struct {
	Set
	Settings
	Plan
	standalone bool
	want       map[*Machine]*Metadata
	// spare is how many more Machines may become unavailable. It is negative if too many are already.
	spare int
}

// validate returns the set's settings, and why nothing may be replaced.
func (s Set) validate() (Settings, error) {
	settings, errs := SettingsOf(s.MachineSet)
	errs = append(errs, ValidateTemplate(s.MachineSet)...)
	if slices.ContainsFunc(s.Machines, settings.isDue) {
		errs = append(errs, v1beta1.DecodeSpec(s.Spec.Template.Spec.ProviderSpec.Value, field.NewPath("spec", "template", "spec", "providerSpec", "value")).Errors...)
	}
	if len(errs) > 0 {
		return settings, errs.ToAggregate()
	}
	return settings, nil
}

// Plan returns the next steps. standalone says that the MachineSet controller is in this process, and asks Surplus and Leaving.
func (s Set) Plan(standalone bool) Plan {
	settings, err := s.validate()
	p := &planner{Set: s, Settings: settings, standalone: standalone, Plan: Plan{Update: map[*Machine]Metadata{}}, want: map[*Machine]*Metadata{}}
	for _, m := range s.Machines {
		p.want[m] = new(MetadataOf(m))
		p.want[m].Outdated = m.Outdated
	}
	// While the MachineSet controller has Machines to create or delete, the budgets cannot be counted.
	isPaused := WhySetIsPaused(s.MachineSet) != ""
	if err == nil && !isPaused && len(s.members())+len(s.Leaving()) == Replicas(s.MachineSet) {
		p.spare = countAvailable(s.members()) - (Replicas(s.MachineSet) - p.MaxUnavailable)
		p.start(p.advance())
		if !standalone {
			p.annotateOutdated()
		}
	}
	for m, want := range p.want {
		if m.DeletionTimestamp == nil && *want != MetadataOf(m) {
			p.Update[m] = *want
		}
	}
	return p.Plan
}

// advance deals with the surge Machines that exist, and returns the Machines whose replacement has yet to begin.
func (p *planner) advance() []*Machine {
	wanted, replaced := map[types.UID]*Machine{}, p.beingReplaced()
	var waiting []*Machine
	for _, m := range p.members() {
		p.want[m].Method, p.want[m].DeleteNext = "", false
	}
	free, _ := p.due(p.Settings)
	for _, m := range free {
		if replaced.Has(m.UID) {
			wanted[m.UID] = m
		} else {
			waiting = append(waiting, m)
		}
	}
	for _, surge := range p.surging() {
		old := wanted[surge.replaces()]
		delete(wanted, surge.replaces())
		suits := !surge.Outdated && !surge.OnDrainingHost && !surge.isRequested()
		switch {
		case WhyMachineIsPaused(surge.Machine) != "":
		case suits && old != nil:
			waiting = p.promoteIfReady(surge, old, waiting)
		case suits && p.standalone && slices.ContainsFunc(p.Leaving(), func(m *Machine) bool { return m.UID == surge.replaces() }):
			p.spare, p.Promote = p.spare+oneIf(surge.Available), append(p.Promote, surge)
		default:
			p.Delete = append(p.Delete, surge)
		}
	}
	return waiting
}

// promoteIfReady returns the Machines that wait afterwards.
func (p *planner) promoteIfReady(surge, old *Machine, waiting []*Machine) []*Machine {
	// If the set is short because a waiting Machine is unavailable, that one is replaced instead, or neither ever would be.
	if i := slices.IndexFunc(waiting, func(m *Machine) bool { return !m.Available }); i >= 0 && surge.Available && old.Available && p.spare < 0 {
		old = waiting[i]
		waiting = slices.Delete(waiting, i, i+1)
	}
	p.want[old].Method = Surge
	// If the new Machine cannot be placed and maxUnavailable allows it, the old one is deleted first to make room.
	loss := oneIf(old.Available) - oneIf(surge.Available)
	if (surge.Available || (surge.hasNoRoom() && p.MaxUnavailable > 0)) && (p.spare >= loss || loss < 0) {
		p.spare -= loss
		p.want[old].DeleteNext = !old.hasUsersDeleteAnnotation()
		p.Promote = append(p.Promote, surge)
	}
	return waiting
}

// start begins as many replacements as the budgets allow. A Machine that is being deleted still counts for maxSurge.
func (p *planner) start(waiting []*Machine) {
	room := Replicas(p.MachineSet) + p.MaxSurge - len(p.Machines)
	counts := spreadOf(p.where(func(m *Machine) bool { return m.DeletionTimestamp == nil && p.want[m].Method == "" }))
	// A Machine that is known to be down costs no budget. It still may only go first while few new ones are on their way.
	coming := len(p.Leaving()) + len(p.where(func(m *Machine) bool { return m.isMember() && !m.Available && !p.isDue(m) }))
	for range min(len(waiting), p.allowance(p.Settings)) {
		m := counts.take(&waiting, func(a, b *Machine) int {
			return cmp.Or(trueFirst(a.Down, b.Down), trueFirst(!a.Available, !b.Available), trueFirst(a.OnDrainingHost, b.OnDrainingHost))
		})
		switch {
		case room > 0 && (p.spare >= 0 || !m.Available):
			room--
			p.want[m].Method, p.Replace = Surge, append(p.Replace, m)
		case len(p.Promote) == 0 && coming < p.MaxUnavailable && (p.spare >= oneIf(m.Available) || m.Down):
			// Not together with a promotion, or the set would count the new Machine in place of this one.
			p.spare, coming = p.spare-oneIf(m.Available), coming+1
			p.want[m].Method, p.Delete = DeleteFirst, append(p.Delete, m)
		default:
			return
		}
	}
}

// autoscalerAnnotation is on each MachineSet that the cluster autoscaler manages.
const autoscalerAnnotation = "machine.openshift.io/cluster-api-autoscaler-node-group-max-size"

// annotateOutdated has outdated Machines go first when the set shrinks. A MachineSet controller in another process takes any
// one of the annotated Machines, so this gives way whenever a user, the autoscaler or a replacement needs a particular one deleted.
func (p *planner) annotateOutdated() {
	members := p.members()
	if p.Spec.DeletePolicy != "" || p.Annotations[autoscalerAnnotation] != "" ||
		slices.ContainsFunc(members, func(m *Machine) bool { return m.hasUsersDeleteAnnotation() || p.isDue(m) }) {
		return
	}
	for _, m := range members {
		p.want[m].DeleteNext = m.Outdated
	}
}

func countAvailable(machines []*Machine) (count int) {
	for _, m := range machines {
		count += oneIf(m.Available)
	}
	return count
}
