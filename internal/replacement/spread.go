package replacement

import (
	"cmp"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
)

// Member is a Machine of either API, as far as its group's spread goes.
type Member struct {
	Name, Host, Zone string
	Created          time.Time
	// IsHeld is whether it cannot leave its host.
	IsHeld bool
}

// placed is a Member, or what can describe itself as one.
type placed interface {
	comparable
	member() Member
}

func (m Member) member() Member { return m }

func (m *Machine) member() Member {
	return Member{Name: m.Name, Host: m.host(), Zone: m.zone(), Created: m.CreationTimestamp.Time}
}

// spread counts a group's Machines in each zone and on each host.
type spread[T placed] struct{ inZone, onHost map[string]int }

func spreadOf[T placed](machines []T) spread[T] {
	s := spread[T]{map[string]int{}, map[string]int{}}
	for _, m := range machines {
		s.add(m.member(), 1)
	}
	return s
}

func (s spread[T]) add(m Member, n int) {
	if m.Host != "" {
		s.inZone[m.Zone] += n
		s.onHost[m.Host] += n
	}
}

// mostCrowdedFirst is placement in reverse: it goes by zones, then by hosts, and then takes the oldest.
func (s spread[T]) mostCrowdedFirst(a, b Member) int {
	return cmp.Or(s.inZone[b.Zone]-s.inZone[a.Zone], s.onHost[b.Host]-s.onHost[a.Host],
		a.Created.Compare(b.Created), cmp.Compare(a.Name, b.Name))
}

// take removes the first of some Machines, by an order and then by the spread, and stops counting it.
func (s spread[T]) take(from *[]T, order func(a, b T) int) T {
	first := slices.MinFunc(*from, func(a, b T) int {
		if by := order(a, b); by != 0 {
			return by
		}
		return s.mostCrowdedFirst(a.member(), b.member())
	})
	*from = slices.DeleteFunc(*from, func(m T) bool { return m == first })
	s.add(first.member(), -1)
	return first
}

// trueFirst compares two Machines by one property.
func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// Surplus returns the Machines to delete if a set has more than it asks for. In order, it takes those that:
//  1. have just been replaced, by a surge Machine or by a standby;
//  2. a user has annotated for deletion;
//  3. have failed;
//  4. are outdated or being replaced;
//  5. have no Ready Node;
//  6. are in the zone, and then on the host, with the most Machines.
func (s Set) Surplus() (surplus []*Machine) {
	members := s.members()
	counts := spreadOf(members)
	unpromoted := s.beingReplaced()
	isReplaced := func(m *Machine) bool {
		return m.isDisplaced() || (MethodOf(m) == Surge && MetadataOf(m).DeleteNext && !unpromoted.Has(m.UID))
	}
	for len(members) > Replicas(s.MachineSet) {
		surplus = append(surplus, counts.take(&members, func(a, b *Machine) int {
			return cmp.Or(trueFirst(isReplaced(a), isReplaced(b)),
				trueFirst(a.hasUsersDeleteAnnotation(), b.hasUsersDeleteAnnotation()),
				trueFirst(HasFailed(a.Machine), HasFailed(b.Machine)), trueFirst(a.isUnwanted(), b.isUnwanted()),
				trueFirst(!a.Available, !b.Available))
		}))
	}
	return surplus
}

func (m *Machine) isUnwanted() bool { return m.Outdated || m.isRequested() || MethodOf(m) != "" }

// Move names a Machine that a rebalance takes off its host, and the host that it or its replacement is to go to.
type Move struct{ Machine, To string }

// Rebalance returns the fewest moves that even out a group's spread. hosts are those that it may use, and need is one
// Machine's. It counts the moves in hosts. For a control plane, a host of its own comes before the zones.
func Rebalance(members []Member, need placement.Need, hosts []placement.Host, isControlPlane bool) (moves []Move) {
	members = slices.Clone(members)
	counts := spreadOf(members)
	for len(members) > 0 {
		m := counts.take(&members, func(a, b Member) int { return trueFirst(!a.IsHeld, !b.IsHeld) })
		for i := range hosts {
			hosts[i].Siblings = counts.onHost[hosts[i].Name]
			hosts[i].LastResort = isControlPlane && hosts[i].Siblings > 0
		}
		to, err := placement.Choose(need, hosts)
		if err != nil || m.Host == "" || !counts.isBetter(to, m, isControlPlane) {
			counts.add(m, 1)
			continue
		}
		counts.add(Member{Host: to.Name, Zone: to.Zone}, 1)
		to.Take(need)
		moves = append(moves, Move{Machine: m.Name, To: to.Name})
	}
	return moves
}

// isBetter reports whether a Machine that is not counted would be less crowded on another host.
func (s spread[T]) isBetter(to *placement.Host, m Member, isControlPlane bool) bool {
	byZone, byHost := s.inZone[to.Zone]-s.inZone[m.Zone], s.onHost[to.Name]-s.onHost[m.Host]
	if isControlPlane {
		return cmp.Or(byHost, byZone) < 0
	}
	return cmp.Or(byZone, byHost) < 0
}
