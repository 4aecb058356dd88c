package nodedrain

import (
	"context"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// oneLease is a cluster from which only that can be read.
type oneLease struct {
	client.Client
	lease *coordinationv1.Lease
}

func (c oneLease) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	if key != client.ObjectKeyFromObject(c.lease) {
		return apierrors.NewNotFound(coordinationv1.Resource("leases"), key.Name)
	}
	c.lease.DeepCopyInto(into.(*coordinationv1.Lease))
	return nil
}

func TestAWakeUpEndsWithAHeartbeatThatHasTheRightTime(t *testing.T) {
	const never = 24 * time.Hour
	for name, tc := range map[string]struct {
		// Each is how long ago that was.
		began, status, lease time.Duration
		isReady              bool
		want                 maintenance.Phase
	}{
		"a new status":              {5 * time.Second, time.Second, never, true, maintenance.Awake},
		"a new lease":               {5 * time.Second, never, time.Second, true, maintenance.Awake},
		"Ready from before":         {time.Second, 8 * time.Second, 8 * time.Second, true, maintenance.Rejoining},
		"not Ready":                 {5 * time.Second, time.Second, time.Second, false, maintenance.Rejoining},
		"a clock that is behind":    {time.Minute, 30 * time.Second, 30 * time.Second, true, maintenance.Rejoining},
		"a clock that stays behind": {2 * time.Minute, time.Minute, time.Minute, true, maintenance.WakeFailed},
		"no manager ran meanwhile":  {time.Hour, 5 * time.Minute, 9 * time.Second, true, maintenance.Awake},
	} {
		t.Run(name, func(t *testing.T) {
			now := time.Now()
			lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: corev1.NamespaceNodeLease, Name: "n"}}
			lease.Spec.RenewTime = new(metav1.NewMicroTime(now.Add(-tc.lease)))
			ready := corev1.NodeCondition{Type: corev1.NodeReady, LastHeartbeatTime: metav1.NewTime(now.Add(-tc.status))}
			if tc.isReady {
				ready.Status = corev1.ConditionTrue
			}
			p := &pass{cluster: oneLease{lease: lease}, node: &corev1.Node{}}
			p.node.Name, p.node.Status.Conditions = "n", []corev1.NodeCondition{ready}
			p.machine.Maintenance = maintenance.State{Phase: maintenance.Rejoining, WakeBegan: now.Add(-tc.began).UnixMilli()}
			next, err := p.awaitWakeUp(t.Context())
			check.NoError(t, err)
			check.Equal(t, next.Phase, tc.want)
		})
	}
}
