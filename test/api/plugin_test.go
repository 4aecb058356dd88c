package api

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

// plugin runs kubectl libvirt in this process, and expects an exit code.
func (w *world) plugin(code int, stdin string, args ...string) string {
	w.T.Helper()
	var out strings.Builder
	streams := genericiooptions.IOStreams{In: strings.NewReader(stdin), Out: &out, ErrOut: &out}
	args = append([]string{"--kubeconfig", w.Cluster.Kubeconfig, "-n", w.Namespace}, args...)
	got := plugin.Run(w.Ctx, args, streams, sim.Connect, nil)
	check.True(w.T, got == code, "%v ended with %d:\n%s", args, got, out.String())
	return strings.Join(strings.Fields(out.String()), " ")
}

func withGPUs(count int) func(*v1beta1.LibvirtHost) {
	return func(h *v1beta1.LibvirtHost) {
		for bus := range count {
			h.Spec.PCIDevices = append(h.Spec.PCIDevices,
				v1beta1.PCIDevice{Name: "l4", Addresses: []string{fmt.Sprintf("0000:%02x:00.0", bus)}})
		}
	}
}

func (w *world) awaitFreeGPUs(host string, count int32) {
	w.T.Helper()
	w.Eventually("the host's status has other free devices", func() bool {
		return maps.Equal(w.Host(host).Status.FreeDevices, map[string]int32{"l4": count})
	})
}

func TestThePluginCountsFreeDevices(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("a", w.host.URI, withGPUs(2))
	spec := rig.AnyHost(rig.HaltImage)
	spec.PCIDevices = []v1beta1.PCIDeviceRequest{{Name: "l4"}}
	w.Add(rig.MachineSet(w.Namespace, "gpu", 2, spec))
	w.AwaitSome(2, scene.Made)
	applied := w.Kubectl("", "get", "machineset/gpu", "-o", "yaml")
	check.Contains(t, w.plugin(0, applied, "check", "-f", "-"), "ok placement", "ok devices")
	check.Contains(t, w.plugin(0, applied, "render", "-f", "-"), "<hostdev")
	check.Contains(t, w.plugin(1, strings.ReplaceAll(applied, "replicas: 2", "replicas: 3"), "check", "-f", "-"), "short of device l4")

	w.AddHost("b", w.addHost().URI, withGPUs(1))
	w.Create("single", spec)
	w.Await("single", scene.Made)
	w.awaitFreeGPUs("b", 0)
	check.Contains(t, w.plugin(0, "", "rebalance", "--dry-run"), "would not make the spread more even")
	w.Delete("single")
	w.awaitFreeGPUs("b", 1)
	check.Contains(t, w.plugin(0, "", "rebalance", "--dry-run"), " a b")
	check.Equal(t, strings.Count(w.plugin(0, "", "host", "drain", "a", "--dry-run"), "short of device l4"), 1)
}

func TestARetirementLastsUntilTheOldVMsAreStopped(t *testing.T) {
	w, m := newLoneWorld(t, rig.AnyHost(rig.HaltImage))
	w.killA()
	w.retireA()
	w.awaitDrainOfA("True Retired")
	var refuses atomic.Bool
	refuses.Store(true)
	w.host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == string(hypervisor.PowerOff) && refuses.Load() {
			return errors.New("the process does not end")
		}
		return run(ctx)
	})
	w.host.SetDown(false)
	w.AwaitHost("a", "Cordoned")
	w.awaitDrainOfA("False Blocked", "is not stopped")
	check.Contains(t, w.plugin(3, "", "host", "uncordon", "a"), "stays retired", "its old VM single is not stopped")

	// From Git, nobody is refused. The manager then goes on trying.
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Retired = false })
	retired := func() *metav1.Condition {
		return meta.FindStatusCondition(w.Host("a").Status.Conditions, fleet.RetiredCondition)
	}
	w.Eventually("the manager has given up", func() bool {
		c := retired()
		return c != nil && strings.Contains(c.Message, "spec.retired is unset")
	})
	refuses.Store(false)
	w.Eventually("the condition stays", func() bool { return retired() == nil })
	domain, err := w.host.Domain(w.Ctx, string(m.UID))
	check.NoError(t, err)
	check.Equal(t, domain.State, hypervisor.StateShutoff)
	w.plugin(0, "", "orphans", "--prune", "--yes", "--skip-other-namespaces")
}
