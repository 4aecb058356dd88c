package replacement

import (
	"cmp"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
)

// spread counts a set's Machines in each zone and on each host.
type spread struct{ inZone, onHost map[string]int }

func spreadOf(machines []*Machine) spread {
	s := spread{map[string]int{}, map[string]int{}}
	for _, m := range machines {
		s.add(m, 1)
	}
	return s
}

func (s spread) add(m *Machine, n int) {
	if m.host() != "" {
		s.inZone[m.zone()] += n
		s.onHost[m.host()] += n
	}
}

// mostCrowdedFirst is placement in reverse: it goes by zones, then by hosts, and then takes the oldest.
func (s spread) mostCrowdedFirst(a, b *Machine) int {
	return cmp.Or(s.inZone[b.zone()]-s.inZone[a.zone()], s.onHost[b.host()]-s.onHost[a.host()],
		a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
}

// take removes the first of some Machines, by an order and then by the spread, and stops counting it.
func (s spread) take(from *[]*Machine, order func(a, b *Machine) int) *Machine {
	first := slices.MinFunc(*from, func(a, b *Machine) int {
		if by := order(a, b); by != 0 {
			return by
		}
		return s.mostCrowdedFirst(a, b)
	})
	*from = slices.DeleteFunc(*from, func(m *Machine) bool { return m == first })
	s.add(first, -1)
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
//  1. have just been replaced;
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
		return MethodOf(m) == Surge && MetadataOf(m).DeleteNext && !unpromoted.Has(m.UID)
	}
	for len(members) > Replicas(s.MachineSet) {
		surplus = append(surplus, counts.take(&members, func(a, b *Machine) int {
			return cmp.Or(trueFirst(isReplaced(a), isReplaced(b)),
				trueFirst(a.hasUsersDeleteAnnotation(), b.hasUsersDeleteAnnotation()),
				trueFirst(a.isFailed(), b.isFailed()), trueFirst(a.isUnwanted(), b.isUnwanted()),
				trueFirst(!a.Available, !b.Available))
		}))
	}
	return surplus
}

func (m *Machine) isUnwanted() bool { return m.Outdated || m.isRequested() || MethodOf(m) != "" }

// Move is a Machine that a rebalance replaces, and the host that placement is expected to choose for the new one.
type Move struct {
	Machine *Machine
	To      string
	// Held says why the manager will not replace it yet, or is "".
	Held string
}

// Rebalance returns the fewest replacements that even out a set's spread. hosts are those that its template selects,
// and need is one Machine's. It counts the moves in hosts.
func (s Set) Rebalance(need placement.Need, hosts []placement.Host) (moves []Move) {
	members := s.members()
	counts := spreadOf(members)
	held := map[*Machine]string{}
	for _, m := range members {
		held[m] = s.WhyHeld(m)
	}
	for len(members) > 0 {
		m := counts.take(&members, func(a, b *Machine) int { return trueFirst(held[a] == "", held[b] == "") })
		for i := range hosts {
			hosts[i].Siblings = counts.onHost[hosts[i].Name]
		}
		to, err := placement.Choose(need, hosts)
		if err != nil || m.host() == "" ||
			cmp.Or(counts.inZone[to.Zone]-counts.inZone[m.zone()], to.Siblings-counts.onHost[m.host()]) >= 0 {
			counts.add(m, 1)
			continue
		}
		counts.inZone[to.Zone]++
		counts.onHost[to.Name]++
		to.Take(need)
		moves = append(moves, Move{Machine: m, To: to.Name, Held: held[m]})
	}
	return moves
}
