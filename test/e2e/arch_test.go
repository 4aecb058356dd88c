//go:build hosts

package e2e

import (
	"os"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// These print the config from where Ignition reads it. On a disk, Ignition also drops the padding.
const (
	ignitionFromFWCfg = "cat /sys/firmware/qemu_fw_cfg/by_name/opt/com.coreos/config/raw"
	ignitionFromDisk  = `tr -d '\0' </dev/$(grep -lx ignition /sys/block/vd*/serial | cut -d/ -f4)`
)

func TestOnArm64(t *testing.T)   { guestsBootOn(t, "aarch64", ignitionFromFWCfg) }
func TestOnS390x(t *testing.T)   { guestsBootOn(t, "s390x", ignitionFromDisk) }
func TestOnPPC64LE(t *testing.T) { guestsBootOn(t, "ppc64le", ignitionFromDisk) }

// guestsBootOn boots one guest with Ignition and one with cloud-init data, on a host of the given architecture.
func guestsBootOn(t *testing.T, arch, readIgnition string) {
	t.Helper()
	w := newIdleWorld(t, newHost(t, rig.OfArchitecture(arch)))
	w.Start()
	image, err := os.ReadFile(rig.Path("bin", "guest", arch, "guest.qcow2"))
	check.NoError(t, err)
	w.addVolume(arch, string(image))
	const userData = "#cloud-config\nhostname: cloud-init\n"
	w.Secret("ignition", ignitionConfig)
	w.Secret("cloud-init", userData)
	ignition := rig.Spec(w.host.URI(), arch)
	ignition.Architecture, ignition.DomainMemory = v1beta1.KubernetesArch(arch), 512
	cloudInit := *ignition
	ignition.Ignition = &v1beta1.Ignition{UserDataSecret: "ignition"}
	cloudInit.CloudInit = &v1beta1.CloudInit{UserDataSecret: "cloud-init"}
	w.Create("ignition", ignition)
	w.Create("cloud-init", &cloudInit)

	first, second := w.Await("ignition", scene.Addressed), w.Await("cloud-init", scene.Addressed)
	check.Equal(t, w.inGuest(first, "uname -m; hostname"), arch+"\nignition")
	check.Equal(t, w.inGuest(first, readIgnition), ignitionConfig)
	check.Equal(t, w.fetch(second, "user-data"), userData)
	w.Eventually("the console log lacks the guest's output", func() bool {
		return w.shell(`grep -c "The guest is up" "$1" || true`, w.host.PoolDir()+"/ignition_console") == "1"
	})
}
