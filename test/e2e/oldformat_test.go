package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// oldSpec is a spec as the archived provider's users wrote it, with more lines after it.
func (w *world) oldSpec(more string) string {
	return fmt.Sprintf("apiVersion: libvirtproviderconfig/v1alpha1\nuri: %s\ndomainMemory: 192\nnetworkInterfaceName: lab\n%s",
		w.host.URI(), more)
}

func TestOldManifestsBoot(t *testing.T) {
	w := newWorld(t)
	shared := w.addVolume("shared.ign", `{"shared":true}`)
	w.Secret("ign", ignitionConfig)
	w.Secret("script", "#!/bin/sh\necho ran >/www/proof\n")
	w.CreateFromYAML("by-path", w.oldSpec(fmt.Sprintf(`
domainVCPU: 1
AutoStart: true
ignKey: %s
ignition: null
volume: {poolname: lab, baseVolumeID: %s/guest.raw, volumeSize: 1Ki, volumeName: stale}
networkInterfaceAddress: 192.168.126.12
networkInterfaceHostname: stale
networkUUID: stale`, shared, w.host.PoolDir())))
	w.CreateFromYAML("no-address", w.oldSpec(`
domainVcpu: 2
ignKey: ""
cloudInit: {userDataSecret: script, sshAccess: true}
volume: {poolName: lab, baseVolumeID: guest}
colour: blue`))

	byPath := w.Await("by-path", scene.Addressed)
	check.Equal(t, rig.IP(byPath), "192.168.126.12")
	check.Equal(t, w.fetch(byPath, "ignition"), `{"shared":true}`)
	check.Equal(t, w.virsh("list", "--autostart", "--name"), "by-path")
	check.Contains(t, w.virsh("vol-dumpxml", "--pool", rig.Lab, "by-path"),
		"<capacity unit='bytes'>41943040<", "<format type='raw'/>", "<compat>1.1<")
	w.AwaitEvent("by-path", `should be spelt "domainVcpu"`)

	noAddress := w.Await("no-address", scene.Addressed)
	check.Equal(t, w.fetch(noAddress, "proof"), "ran\n")
	check.Contains(t, w.virsh("vol-dumpxml", "--pool", rig.Lab, "no-address"), "<capacity unit='bytes'>17706254336<")
	check.Equal(t, w.inventory("name='no-address'"), nil)
	w.AwaitEvent("no-address", "sshAccess")
	w.AwaitEvent("no-address", `unknown field "spec.providerSpec.value.colour"`)

	rival := w.halt()
	rival.NetworkInterfaceAddress = "192.168.126.12"
	w.Create("rival", rival)
	w.Await("rival", scene.Waits(problem.AddressUnavailable, "192.168.126.12 is taken"))
	w.Delete("by-path")
	w.Await("rival", scene.Made)
}

func TestCreationWaitsForWhatIsMissing(t *testing.T) {
	w := newWorld(t)
	spec := w.guest()
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: "late"}
	spec.Volume = &v1beta1.Volume{PoolName: "late", BaseVolumeID: "late"}
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "late", "192.168.127.0/24"
	w.Create("a", spec)
	// Any change of the spec is tried at once, which spares the test the back-off.
	hurry := func() {
		spec.DomainMemory++
		w.ChangeSpec("a", spec)
	}

	w.Await("a", scene.Waits(problem.SecretMissing, `"late"`))
	w.Secret("late", ignitionConfig)
	w.Await("a", scene.Waits(problem.PoolUnavailable, "no storage pool"))
	poolDir := filepath.Join(w.host.Dir, "a pool's <odd>, long path")
	check.NoError(t, w.host.AddPool(w.Ctx, "late", poolDir))
	w.AfterMachines(func() { w.virsh("vol-delete --pool late late; pool-destroy late; pool-undefine late") })
	w.virsh("pool-destroy", "late")
	hurry()
	w.Await("a", scene.Waits(problem.PoolUnavailable, "is stopped"))
	w.virsh("pool-start", "late")
	hurry()
	w.Await("a", scene.Waits(problem.NetworkUnavailable, "no network"))
	check.NoError(t, w.host.Define(w.Ctx, "net-define", rig.NAT("late", 127)))
	w.AfterMachines(func() { w.virsh("net-destroy late; net-undefine late") })
	hurry()
	w.Await("a", scene.Waits(problem.NetworkUnavailable, "is stopped"))
	check.Equal(t, w.inventory("domain "), nil)
	w.virsh("net-start", "late")
	hurry()
	w.Await("a", scene.Waits(problem.BaseUnavailable))
	w.shell(`cp "$1" "$2"`, filepath.Join(w.host.PoolDir(), rig.GuestImage), filepath.Join(poolDir, "late"))
	check.Equal(t, w.fetch(w.Await("a", scene.Addressed), "ignition"), ignitionConfig)
}

func TestDeleteInAnyState(t *testing.T) {
	w := newWorld(t)
	states := map[string]string{
		"running":    "domstate running",
		"off":        "destroy off",
		"paused":     "suspend paused",
		"snapshot":   "snapshot-create-as snapshot one",
		"checkpoint": "checkpoint-create-as checkpoint one",
		"saved":      "managedsave saved",
		"undefined":  "destroy undefined; undefine undefined",
		"transient":  "undefine transient",
		"no-disk":    "vol-delete --pool lab no-disk",
	}
	for name := range states {
		w.Create(name, w.halt())
	}
	for name, command := range states {
		w.Await(name, scene.Made)
		w.virsh(command)
	}
	check.Equal(t, len(w.inventory("dhcp lab saved")), len(states))

	w.Create("nvram", w.halt())
	w.Await("nvram", scene.Made)
	w.virsh("destroy", "nvram")
	def := &libvirtxml.Domain{}
	check.NoError(t, def.Unmarshal(w.virsh("dumpxml", "nvram")))
	def.OS.Firmware = "efi"
	check.NoError(t, w.host.Define(w.Ctx, "define", def))
	w.virsh("start", "nvram")
	check.Equal(t, len(w.inventory("file lib/qemu/nvram")), 1)

	// A disk that someone attaches later is theirs.
	theirs := w.addVolume("their-disk", strings.Repeat("x", 512))
	w.virsh("attach-disk", "off", theirs, "vdz", "--config")
}
