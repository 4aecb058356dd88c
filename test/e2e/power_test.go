package e2e

import (
	"fmt"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestSlowStopStartAndReboot(t *testing.T) {
	w := newIdleWorld(t, lab)
	w.StartStandalone("--taint-stopped-guests")
	spec := w.guest()
	spec.RestartPolicy, spec.Autostart = v1beta1.RestartAlways, true
	w.Create("power", spec)
	w.Create("other", w.halt())
	w.Change("other", func(m *machinev1.Machine) { m.Labels["role"] = "idle" })
	w.Await("power", scene.Addressed)
	w.addReadyNode("power")
	listed := w.statusLines("-l", "role=idle")
	check.Contains(t, listed, "other")
	check.Lacks(t, listed, "power")
	w.plugin(2, "", "status", "-l", "a==b==c")

	awaitBoots := func(count int) {
		w.Eventually(fmt.Sprint("it has not booted ", count, " times"), func() bool {
			out, err := w.pluginCommand("logs", "power").Output()
			return err == nil && strings.Count(string(out), "The guest is up.") == count
		})
	}
	awaitBoots(1)
	w.plugin(0, "", "reboot", "power")
	awaitBoots(2)
	w.plugin(0, "", "reboot", "--force", "power")
	awaitBoots(3)

	w.plugin(0, "", "stop", "power")
	w.Eventually("the Node has no taint", func() bool { return w.IsOutOfService("power") })
	// The manager taints the Node only once it has decided not to start the guest.
	check.Equal(t, w.virsh("list", "--name", "--inactive", "--no-autostart"), "power")
	check.Contains(t, w.plugin(3, "", "reboot", "power"), "kubectl libvirt start power")
	all := strings.SplitAfter(strings.TrimSuffix(w.plugin(0, "", "logs", "power"), "\n"), "\n")
	check.Equal(t, strings.TrimSuffix(w.plugin(0, "", "logs", "--tail=3", "power"), "\n"), strings.Join(all[len(all)-3:], ""))
	check.Equal(t, w.plugin(0, "", "logs", "--tail=0", "power"), "")

	w.plugin(0, "", "start", "power")
	w.Eventually("the Node keeps the taint", func() bool { return !w.IsOutOfService("power") })
	check.Equal(t, w.virsh("list", "--name", "--autostart"), "power")
	w.virsh("destroy", "power")
	w.Eventually("its restartPolicy does not apply again", func() bool { return w.virsh("domstate", "power") == "running" })

	// This guest ignores the power button.
	check.Contains(t, w.plugin(3, "", "stop", "--timeout=1s", "other"), "use --force")
	w.plugin(0, "", "stop", "--force", "other")
	w.Await("other", scene.InState(hypervisor.StateShutoff))
}
