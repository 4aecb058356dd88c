package fleet_test

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestOnlyAControlPlaneMachineLeavesItsDomainAndOnlyForAFreeHost(t *testing.T) {
	for name, c := range map[string]struct {
		isControlPlane bool
		domains, want  []string
	}{
		"a host in the domain comes first": {true, []string{"b", "b", "b", "b"}, []string{"b1", "b2", "a", "b1"}},
		"one domain for all":               {true, []string{"a", "a", "a", "a"}, []string{"a", "b1", "b2", "a"}},
		"a domain that does not exist":     {true, []string{"a", "c"}, []string{"a", ""}},
		"workers":                          {false, []string{"a", "a"}, []string{"a", "a"}},
	} {
		t.Run(name, func(t *testing.T) {
			inLab(t, []string{"a", "b1", "b2"}, func(t *testing.T, l *lab) {
				for name, host := range l.objects {
					host.Labels[corev1.LabelTopologyZone] = name[:1]
				}
				for i, domain := range c.domains {
					placed, err := l.Allocate(t.Context(), fleet.Demand{
						UID: types.UID(fmt.Sprint(i)), Namespace: "ns", Group: "group", Spec: sized(1024),
						Constraints: fleet.Constraints{AvoidSiblings: c.isControlPlane, FailureDomain: domain},
					}, nil)
					check.True(t, placed == c.want[i] && (err == nil) == (placed != ""), "Machine %d got %q and %v", i, placed, err)
				}
			})
		})
	}
}

func TestAControlPlaneMachineLeavesADomainWhoseOnlyHostHasASiblingAndRefusesIt(t *testing.T) {
	inLab(t, []string{"a", "b"}, func(t *testing.T, l *lab) {
		demand := fleet.Demand{
			UID: "first", Namespace: "ns", Group: "group", Spec: sized(1024),
			Constraints: fleet.Constraints{AvoidSiblings: true, FailureDomain: fleet.FailureDomainOf(l.objects["a"])},
		}
		_, err := l.Allocate(t.Context(), demand, nil)
		check.NoError(t, err)
		demand.UID = "second"
		placed, err := l.Allocate(t.Context(), demand, map[string]string{"a": "short of memory"})
		check.NoError(t, err)
		check.Equal(t, placed, "b")
	})
}
