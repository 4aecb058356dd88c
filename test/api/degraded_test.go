package api

import (
	"context"
	"errors"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// newLopsidedWorld has the hosts "big", which is w.host and wins every placement, and "small".
func newLopsidedWorld(t *testing.T) *world {
	t.Helper()
	w := newFleetWorld(t)
	w.AddHost("big", w.host.URI)
	w.AddHost("small", w.addHost().URI, withRoom(4))
	w.AwaitHost("big", "Connected")
	w.AwaitHost("small", "Connected")
	return w
}

func (w *world) expectProvisionedOn(name, host string) {
	w.T.Helper()
	check.Equal(w.T, w.Await(name, scene.Made).Labels[v1beta1.HostLabel], host)
}

func TestAHostWhoseStorageHangsIsPassedOverUntilItAnswers(t *testing.T) {
	for _, op := range []string{"Pool", "Volume", "CreateVolume"} {
		t.Run(op, func(t *testing.T) {
			w := newLopsidedWorld(t)
			_, release := hold(w.host, op)
			defer release()
			w.Create("first", rig.AnyHost(rig.HaltImage))
			host := w.AwaitHost("big", "Degraded: libvirt has not answered the call "+op)
			check.True(t, meta.IsStatusConditionFalse(host.Status.Conditions, v1beta1.HostReady), "the host is ready")

			w.Create("second", rig.AnyHost(rig.HaltImage))
			w.expectProvisionedOn("second", "small")
			w.ChangeHost("small", func(s *v1beta1.LibvirtHostSpec) { s.Unschedulable = true })
			w.AwaitHost("small", "Cordoned")
			w.Create("third", rig.AnyHost(rig.HaltImage))
			w.Await("third", scene.Waits(problem.NoHostFits, "0/2 hosts fit: 1 cordoned, 1 not answering"))

			release()
			w.AwaitHost("big", "Connected")
			w.expectProvisionedOn("third", "big")
			w.Await("first", scene.Made)
		})
	}
}

func TestAMachineWhoseReadTimesOutGoesToAnotherHost(t *testing.T) {
	w := newLopsidedWorld(t)
	_, release := hold(w.host, "Volume")
	defer release()
	w.Create("a", rig.AnyHost(rig.HaltImage))
	w.expectProvisionedOn("a", "small")
	w.AwaitHost("big", "Degraded")
}

func TestAHostThatHangsWhileItsPoolsAreListedSaysSo(t *testing.T) {
	w := newFleetWorld(t)
	_, release := hold(w.host, "AllPools")
	defer release()
	w.AddHost("only", w.host.URI)
	w.AwaitHost("only", "Degraded: libvirt has not answered the call AllPools")
	release()
	check.Equal(t, len(w.AwaitHost("only", "Connected").Status.Pools), 1)
}

func (w *world) failCalls(op string) {
	w.host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == op {
			return errors.New("stale file handle")
		}
		return run(ctx)
	})
}

func TestAHostThatFailsAMachineBoundToItIsPassedOverByTheNext(t *testing.T) {
	w := newLopsidedWorld(t)
	w.failCalls("CreateVolume")
	w.Create("first", rig.AnyHost(rig.HaltImage))
	w.AwaitHost("big", "Degraded: creates fail here")
	w.Create("second", rig.AnyHost(rig.HaltImage))
	w.expectProvisionedOn("second", "small")
	w.host.Intercept(nil)
	w.Await("first", scene.Made)
}

func TestAHostThatKeepsFailingCreatesIsPassedOver(t *testing.T) {
	w := newLopsidedWorld(t)
	w.failCalls("Volume")
	w.Create("first", rig.AnyHost(rig.HaltImage))
	w.expectProvisionedOn("first", "small")

	w.ChangeHost("small", func(s *v1beta1.LibvirtHostSpec) { s.Unschedulable = true })
	w.AwaitHost("small", "Cordoned")
	w.Create("second", rig.AnyHost(rig.HaltImage))
	w.Await("second", scene.Waits(problem.NoHostFits, "0/2 hosts fit: 1 cordoned, 1 where a libvirt call fails", "stale file handle"))
	w.AwaitHost("big", "Degraded: creates fail here")

	w.host.Intercept(nil)
	w.expectProvisionedOn("second", "big")
	w.AwaitHost("big", "Connected")
}
