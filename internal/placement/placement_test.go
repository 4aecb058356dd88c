package placement

import (
	"strconv"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

var small, roomy = Need{Size: Size{1, 100}}, Size{100, 10_000}

func TestWhyNothingFits(t *testing.T) {
	_, err := Choose(small, []Host{
		{FilterReason: FilterReasonOf(problem.New(problem.HostUnreachable, "x"))},
		{FilterReason: FilterReasonOf(problem.Of(problem.PoolUnavailable, `storage pool "p" is stopped`).Fix("start it"))},
		{Allocatable: Size{1, 99}}, {Allocatable: roomy, Allocated: Size{0, 20_000}}, {Allocatable: Size{0, 100}},
		{Allocatable: roomy, MaxMachines: new(int32(0))},
	})
	check.Equal(t, err.Error(),
		`0/6 hosts fit: 2 short of memory, 1 at maxMachines, 1 short of CPU, 1 unreachable, 1 where storage pool "p" is stopped`+
			": add a host, make room on one, or ask for less")
	check.Equal(t, FilterReasonOf(problem.New(problem.SecretMissing, "x")), "")
}

func TestTheRemedyIsForWhatTheHostsLack(t *testing.T) {
	stopped := problem.Of(problem.PoolUnavailable, "the pool is stopped").Fix("start it")
	failed := Host{FilterReason: FilterReasonOf(stopped)}
	for want, hosts := range map[string][]Host{
		"start it": {failed, failed},
		"start it; or add a host, make room on one, or ask for less": {failed, {}},
	} {
		_, err := Choose(small, hosts)
		check.Equal(t, problem.RemedyOf(WithRemedies(err, []error{stopped, stopped})), want)
	}
	_, err := Choose(small, []Host{{FilterReason: "cordoned"}})
	check.Equal(t, WithRemedies(err, nil).Error(), "0/1 hosts fit: 1 cordoned")
}

func TestAForecastSharesTheRoomOfOneHypervisor(t *testing.T) {
	spec := &v1beta1.LibvirtMachineProviderConfig{DomainVcpu: 2, Volume: &v1beta1.Volume{}}
	a := &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Name: "a"}, Status: v1beta1.LibvirtHostStatus{
		Conditions:     []metav1.Condition{{Type: v1beta1.HostReady, Status: metav1.ConditionTrue}},
		Allocatable:    corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("3")},
		Networks:       []v1beta1.HostNetwork{{Name: "default", Active: true}},
		HypervisorUUID: "one",
	}}
	alias := a.DeepCopy()
	alias.Name = "b"
	var forecast Forecast
	objects := []*v1beta1.LibvirtHost{a, alias}
	chosen, err := Choose(NeedOf(spec), forecast.Candidates(spec, objects))
	check.NoError(t, err)
	forecast.Take(NeedOf(spec), chosen.Name, objects)
	_, err = Choose(NeedOf(spec), forecast.Candidates(spec, objects))
	check.ErrorSays(t, err, "2 short of CPU")
}

func TestOrderOfPreference(t *testing.T) {
	for want, hosts := range map[string][]Host{
		"other-zone": {
			{Zone: "a", Siblings: 1, FilterReason: "cordoned"}, {Zone: "a"}, {Name: "other-zone", Zone: "b", Allocated: Size{0, 9000}},
		},
		"no-sibling": {{Siblings: 1}, {Name: "no-sibling", Allocated: Size{0, 9000}}},
		"emptiest":   {{Allocated: Size{0, 2}}, {Name: "emptiest", Allocated: Size{0, 1}}},
	} {
		for i := range hosts {
			hosts[i].Allocatable = roomy
		}
		got, err := Choose(small, hosts)
		check.NoError(t, err)
		check.Equal(t, got.Name, want)
	}
}

func TestFillingNeverOverbooksAndSpreads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hosts, room := make([]Host, rapid.IntRange(1, 6).Draw(t, "hosts")), 0
		for i := range hosts {
			size := Size{rapid.Int64Range(0, 9).Draw(t, "cpus"), rapid.Int64Range(0, 900).Draw(t, "memory")}
			hosts[i] = Host{Name: strconv.Itoa(i), Allocatable: size}
			room += int(min(size.CPUs, size.MemoryMiB/small.MemoryMiB))
		}
		for range room {
			chosen, err := Choose(small, hosts)
			check.NoError(t, err)
			for _, h := range hosts {
				check.True(t, h.FilterReasonFor(small) != "" || h.Siblings >= chosen.Siblings, "chose %+v over %+v", chosen, h)
			}
			chosen.Allocated, chosen.Siblings = chosen.Allocated.Plus(small.Size), chosen.Siblings+1
		}
		_, err := Choose(small, hosts)
		check.Equal(t, problem.ReasonOf(err), problem.NoHostFits)
	})
}

func TestALastResortIsChosenOnlyWhenNoOtherHostFits(t *testing.T) {
	need, room := Need{Size: Size{1, 1}}, Size{8, 8}
	hosts := []Host{{Name: "a", Allocatable: room, LastResort: true}, {Name: "b", Allocatable: room, Siblings: 3}}
	chosen, err := Choose(need, hosts)
	check.NoError(t, err)
	check.Equal(t, chosen.Name, "b")

	hosts[1].Allocated = room
	chosen, err = Choose(need, hosts)
	check.NoError(t, err)
	check.Equal(t, chosen.Name, "a")
}
