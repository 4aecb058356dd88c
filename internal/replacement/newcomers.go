package replacement

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// isNewcomer reports whether a member has nothing on any host yet, so that deleting it loses nothing.
func (m *Machine) isNewcomer() bool {
	if !m.isMember() || v1beta1.IsMade(m.Machine) || HasFailed(m.Machine) || m.Outdated {
		return false
	}
	location, _ := ownership.LocationOf(m)
	return location.Ref() == nil && !metav1.HasAnnotation(m.ObjectMeta, v1beta1.AdoptAnnotation)
}

// isDisplaced reports whether a standby takes a member's place.
func (m *Machine) isDisplaced() bool {
	return MetadataOf(m).DeleteNext && MethodOf(m) == "" && !m.Outdated
}

// IsSettled is false while the MachineSet controller has Machines to create or to delete.
func (s Set) IsSettled() bool { return len(s.members())+len(s.Leaving()) == Replicas(s.MachineSet) }

// Newcomers returns the members whose place a standby could take, oldest first. displaced are those whose place one has
// taken, and which the MachineSet controller has yet to delete.
func (s Set) Newcomers() (waiting, displaced []*Machine) {
	hasTooMany := len(s.members()) > Replicas(s.MachineSet)
	for _, m := range s.where((*Machine).isNewcomer) {
		if hasTooMany && m.isDisplaced() {
			displaced = append(displaced, m)
		} else {
			waiting = append(waiting, m)
		}
	}
	slices.SortFunc(waiting, func(a, b *Machine) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	return waiting, displaced
}

// ShortOfRoom returns the members and surge Machines that wait for something which deleting a standby may free.
func (s Set) ShortOfRoom() []*Machine {
	return s.where(func(m *Machine) bool { return m.DeletionTimestamp == nil && m.hasNoRoom() })
}

// RivalForDeletion names a member that the MachineSet controller might delete in place of one that we annotate, or
// returns "". standalone is as for Plan.
func (s Set) RivalForDeletion(standalone bool) string {
	if standalone && s.Spec.DeletePolicy == "" {
		return ""
	}
	return cmp.Or(sortedNames(s.where(func(m *Machine) bool {
		hasError := m.Status.ErrorReason != nil || m.Status.ErrorMessage != nil
		return m.isMember() && (hasError || m.hasUsersDeleteAnnotation())
	}))...)
}

// Displace returns the updates after which some newcomers have our DeleteAnnotation, and no other member has.
func (s Set) Displace(newcomers []*Machine) map[*Machine]Metadata {
	updates := map[*Machine]Metadata{}
	for _, m := range s.members() {
		want := MetadataOf(m)
		want.DeleteNext = slices.Contains(newcomers, m)
		if want != MetadataOf(m) {
			updates[m] = want
		}
	}
	return updates
}
