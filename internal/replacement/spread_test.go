package replacement

import (
	"slices"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestTheOrderInWhichASetShrinks(t *testing.T) {
	w := newModel(9)
	w.Machines[8].Annotations = map[string]string{OldDeleteAnnotation: "yes"}
	w.Machines[7].Status.Phase = new(machinev1.PhaseFailed)
	w.Machines[5].Outdated = true
	w.Machines[4].Available = false
	w.Spec.Replicas = new(int32(3))
	// The first four leave a with three Machines, and b and c with one each.
	check.Equal(t, names(w.Surplus()), []string{"m09", "m08", "m06", "m05", "m01", "m04"})
}

func drawSpread(t *rapid.T) *model {
	w := newModel(rapid.IntRange(1, 12).Draw(t, "replicas"))
	for _, m := range w.Machines {
		m.Labels[v1beta1.HostLabel] = rapid.SampledFrom(hostNames).Draw(t, "host")
	}
	return w
}

func TestShrinkingTakesFromTheFullestHost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawSpread(t)
		w.Spec.Replicas = new(int32(0))
		for _, m := range w.Surplus() {
			check.Equal(t, spreadOf(w.Machines).onHost[m.host()], slices.Max(w.spread()))
			w.Machines = w.where(func(other *Machine) bool { return other != m })
		}
		check.Equal(t, len(w.Machines), 0)
	})
}

func emptyHosts() (hosts []placement.Host) {
	for _, name := range hostNames {
		hosts = append(hosts, placement.Host{Name: name, Allocatable: placement.Size{CPUs: 99, MemoryMiB: 99}})
	}
	return hosts
}

func (s Set) rebalance(need placement.Need, hosts []placement.Host) []Move {
	var members []Member
	for _, m := range s.Machines {
		members = append(members, m.member())
	}
	return Rebalance(members, need, hosts, false)
}

var small = placement.Need{Size: placement.Size{CPUs: 1, MemoryMiB: 1}}

func TestARebalanceEvensTheSpreadWithTheFewestMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawSpread(t)
		replicas, fewest := len(w.Machines), 0
		for i, count := range slices.Sorted(slices.Values(w.spread())) {
			fewest += max(count-(replicas+i)/len(hostNames), 0)
		}
		moves := w.rebalance(small, emptyHosts())
		check.Equal(t, len(moves), fewest)
		for _, m := range w.Machines {
			if slices.ContainsFunc(moves, func(move Move) bool { return move.Machine == m.Name }) {
				m.Annotations = map[string]string{RequestAnnotation: "true"}
			}
		}
		w.run(t, func() { check.True(t, w.ready() >= replicas, "only %d are Ready", w.ready()) })
		check.True(t, slices.Max(w.spread())-slices.Min(w.spread()) <= 1, "the spread is %v", w.spread())
	})
}

func TestARebalanceMovesOnlyWhatFits(t *testing.T) {
	w, hosts := newModel(6), emptyHosts()
	for _, m := range w.Machines {
		m.Labels[v1beta1.HostLabel] = "a"
	}
	hosts[1].FilterReason, hosts[2].Allocatable.MemoryMiB = "cordoned", 1
	moves := w.rebalance(small, hosts)
	check.Equal(t, len(moves), 1)
	check.Equal(t, moves[0].To, "c")
}

func TestARebalanceMovesOnlyAsManyAsThereAreFreeDevices(t *testing.T) {
	w, hosts, need := newModel(6), emptyHosts(), small
	for _, m := range w.Machines {
		m.Labels[v1beta1.HostLabel] = "a"
	}
	need.Devices, hosts[2].FreeDevices = map[string]int{"l4": 1}, map[string]int{"l4": 1}
	moves := w.rebalance(need, hosts)
	check.Equal(t, len(moves), 1)
	check.Equal(t, moves[0].To, "c")
}
