//go:build hosts

package e2e

import (
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestOnAHostThatDeprecatesPC(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{}))
	// Debian's QEMU does not say so, as RHEL's does. libvirt believes its cache of what QEMU has said.
	check.NoError(t, w.host.KillDaemon(w.Ctx))
	w.shell(`sed -i "/<machine .*name='pc-i440fx/ { s/ deprecated='yes'//; s|/>| deprecated='yes'/>| ` +
		`}" /var/cache/libvirt/qemu/capabilities/*.xml`)
	check.NoError(t, w.host.StartDaemon(w.Ctx))
	w.Start()
	w.createRestartDelete("a", w.guest(), func(*machinev1.Machine) {
		check.Contains(t, w.virsh("dumpxml", "a"), "machine='pc-q35-")
		w.Await("a", scene.Addressed)
	})
	old := w.halt()
	old.MachineType = "pc"
	check.Contains(t, w.check(0, w.manifestOf(1, old)), `warning features the host's QEMU deprecates the machine type "pc"`)
}
