package replacement

import (
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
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

// Missing counts the Machines that the MachineSet controller has yet to create.
func (s Set) Missing() int { return max(Replicas(s.MachineSet)-len(s.members())-len(s.Leaving()), 0) }

// validate returns the set's settings, and why nothing may be replaced.
func (s Set) validate() (Settings, error) {
	settings, errs := SettingsOf(s.MachineSet)
	errs = append(errs, ValidateTemplate(s.MachineSet)...)
	if slices.ContainsFunc(s.Machines, settings.isDue) || len(s.toResize(settings)) > 0 {
		errs = append(errs, v1beta1.DecodeSpec(s.Spec.Template.Spec.ProviderSpec.Value,
			field.NewPath("spec", "template", "spec", "providerSpec", "value")).Errors...)
	}
	if len(errs) > 0 {
		return settings, errs.ToAggregate()
	}
	return settings, nil
}

func countAvailable(machines []*Machine) (count int) {
	for _, m := range machines {
		count += oneIf(m.Available)
	}
	return count
}
