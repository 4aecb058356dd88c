package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestOnlyAGuestThatIsSeenToBeOffIsOutOfService(t *testing.T) {
	w := newIdleWorld(t, lab)
	link, err := lab.Relay()
	check.NoError(t, err)
	w.AfterMachines(func() { check.NoError(t, link.Close()) })
	w.StartStandalone()
	names := []string{"fenced-gone", "fenced-off", "fenced-paused", "fenced-unreachable"}
	for _, name := range names {
		spec := w.halt()
		if name == "fenced-unreachable" {
			spec.URI = link.URI()
		}
		w.Create(name, spec)
		w.Await(name, scene.Made)
		w.addReadyNode(name)
	}
	tainted := func() []string {
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !w.IsOutOfService(name) })
	}
	w.virsh("destroy fenced-off; suspend fenced-paused")
	w.Await("fenced-off", scene.InState(hypervisor.StateShutoff))
	w.Await("fenced-paused", scene.InState(hypervisor.StatePaused))
	w.Settle()
	check.Equal(t, tainted(), nil)

	w.Manager.Kill()
	w.Start("--taint-stopped-guests")
	w.Settle()
	link.Refuse(true)
	defer link.Refuse(false)
	w.Await("fenced-unreachable", scene.Says(v1beta1.InstanceRunning, problem.HostUnreachable))
	w.Eventually("the Node has no taint", func() bool { return w.IsOutOfService("fenced-off") })
	check.Equal(t, tainted(), []string{"fenced-off"})
	link.Refuse(false)

	w.virsh("start fenced-off; undefine fenced-gone; destroy fenced-gone")
	w.Eventually("the taint has not moved", func() bool { return slices.Equal(tainted(), []string{"fenced-gone"}) })
	w.Kubectl("", "patch", "node/fenced-gone", "--subresource=status", "-p",
		fmt.Sprintf(`{"status":{"conditions":[{"type":"Ready","lastTransitionTime":%q}]}}`,
			time.Now().Add(time.Second).Format(time.RFC3339)))
	w.Eventually("a Node that is Ready again keeps the taint", func() bool { return len(tainted()) == 0 })
}
