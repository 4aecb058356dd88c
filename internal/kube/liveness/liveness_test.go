package liveness

import (
	"strings"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestOf(t *testing.T) {
	now := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	ago := func(seconds int) time.Time { return now.Add(-time.Duration(seconds) * time.Second) }
	lease := func(watched, holder string, renewed time.Time) coordinationv1.Lease {
		return coordinationv1.Lease{
			ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{WatchedNamespaceLabel: watched}},
			Spec: coordinationv1.LeaseSpec{
				HolderIdentity: &holder, RenewTime: new(metav1.NewMicroTime(renewed)), LeaseDurationSeconds: new(int32(15)),
			},
		}
	}
	otherAPI := lease("ns", "a", now)
	otherAPI.Labels[string(MachineAPI)] = "false"
	for name, tc := range map[string]struct {
		leases              Leases
		lastWrite, lastSeen time.Time
		want                State
	}{
		"no lease":                    {want: Unknown},
		"another namespace's":         {leases: Leases{lease("other", "a", now)}, want: Unwatched},
		"another's, and a write":      {leases: Leases{lease("other", "a", now)}, lastWrite: ago(1), want: Unknown},
		"another's, expired":          {leases: Leases{lease("other", "a", ago(99))}, want: Unknown},
		"the other API's":             {leases: Leases{otherAPI}, want: Unwatched},
		"renewed":                     {leases: Leases{lease("ns", "a", ago(14))}, want: Running},
		"renewed, for all namespaces": {leases: Leases{lease("ns", "a", ago(99)), lease("", "b", now)}, want: Running},
		"expired": {
			leases: Leases{lease("ns", "a", ago(16)), lease("", "b", ago(99))}, lastWrite: ago(10), want: Stopped, lastSeen: ago(16),
		},
		"released":                      {leases: Leases{lease("ns", "", ago(1))}, want: Stopped, lastSeen: ago(1)},
		"expired before the last write": {leases: Leases{lease("ns", "a", ago(99))}, lastWrite: ago(50), want: Unknown},
	} {
		t.Run(name, func(t *testing.T) {
			state, lastSeen := tc.leases.Of("ns", MachineAPI, tc.lastWrite, now)
			check.Equal(t, state, tc.want)
			check.Equal(t, lastSeen, tc.lastSeen)
		})
	}
}

func TestAnyVersionFitsALabel(t *testing.T) {
	for version, want := range map[string]string{
		"v1.2.3-4-gabc": "v1.2.3-4-gabc", "(devel)": "devel", "v0.0.0+dirty": "v0.0.0_dirty",
		strings.Repeat("1.", 40): strings.Repeat("1.", 31) + "1",
	} {
		check.Equal(t, VersionLabelValue(version), want)
	}
}
