//go:build hosts

package e2e

import (
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestOnSELinux(t *testing.T) {
	e := newEmulated(t, "selinux")
	// An emulated guest needs QEMU to run the code that it translates.
	e.run(t, "cd /sys/fs/selinux; echo 1 >booleans/virt_use_execmem; echo 1 >commit_pending_bools")
	check.Equal(t, e.run(t, "getenforce"), "Enforcing")
	e.addDirectory(t, rig.Lab, "/var/lib/libvirt/images")
	passesTheContract(t, e.Host.URI())
	e.run(t, "mkdir /var/log/libvirt/qemu/consoles")
	e.addPool(t, "consoles", "dir", "--target", "/var/log/libvirt/qemu/consoles")

	w := e.world(t)
	spec := e.spec(v1beta1.Volume{PoolName: rig.Lab, BaseVolumeID: rig.HaltImage})
	const remedy = "set consoleLogPoolName to a directory pool under /var/log/libvirt/qemu"
	check.Contains(t, w.check(0, w.manifestOf(1, spec)), "the security driver is selinux", remedy)
	w.createRestartDelete("first", spec, func(*machinev1.Machine) {
		check.Contains(t, e.labelOf(t, "first"), ":svirt_")
		w.offersIgnition("first")
		w.AwaitEvent("first", remedy)
		check.Contains(t, w.plugin(3, "", "logs", "first"), remedy)
	})

	// The refusal is remembered, so this one starts at the first attempt.
	starts := func() float64 { return w.Count("mapi_libvirt_calls_total", `"Start"`) }
	before := starts()
	w.Create("second", spec)
	w.Await("second", scene.Made)
	w.AwaitEvent("second", remedy)
	check.Equal(t, starts()-before, 1)

	spec.ConsoleLogPoolName = "consoles"
	w.Create("logged", spec)
	w.Await("logged", scene.Made)
	check.Contains(t, w.virsh("dumpxml", "logged"), "<log file='/var/log/libvirt/qemu/consoles/logged_console'")
	w.plugin(0, "", "logs", "logged")
}
