package managers

import (
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestWhatIsSaidOfAManager(t *testing.T) {
	now := time.Now()
	watching := func(namespace string) liveness.Leases {
		return liveness.Leases{{
			ObjectMeta: metav1.ObjectMeta{
				Labels: map[string]string{liveness.WatchedNamespaceLabel: namespace, string(liveness.ClusterAPI): "false"},
			},
			Spec: coordinationv1.LeaseSpec{
				HolderIdentity: new("a"), RenewTime: new(metav1.NewMicroTime(now)), LeaseDurationSeconds: new(int32(15)),
			},
		}}
	}
	host := v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Namespace: "ns"}}
	host.Status.Conditions = []metav1.Condition{{Type: v1beta1.HostReady, LastTransitionTime: metav1.NewTime(now)}}
	fleet.Claim{Manager: fleet.Manager{Kinds: []string{engine.MachineAPIKind}}}.SetOn(&host)
	written := []v1beta1.LibvirtHost{host}
	for _, tc := range []struct {
		survey Survey
		api    liveness.API
		state  liveness.State
		says   string
	}{
		{Survey{leases: watching("")}, liveness.MachineAPI, liveness.Running, ""},
		{Survey{leases: watching("other")}, liveness.AnyAPI, liveness.Unwatched, "no manager watches namespace ns, only other"},
		{Survey{leases: watching("ns"), hosts: written}, liveness.ClusterAPI, liveness.Unwatched, "--cluster-api"},
		{Survey{leases: watching("other"), hosts: written}, liveness.MachineAPI, liveness.Unknown, "only other, unless"},
		{Survey{}, liveness.MachineAPI, liveness.Unknown, "no manager has been seen"},
		{Survey{hosts: written}, liveness.MachineAPI, liveness.Unknown, "--leader-elect"},
	} {
		tc.survey.now = now
		verdict := tc.survey.Of("ns", tc.api)
		check.Equal(t, verdict.State, tc.state)
		check.Contains(t, verdict.String(), tc.says)
	}
}
