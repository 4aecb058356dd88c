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

// With a BIOS and no video device, the GRUB of Debian's cloud images never gets as far as the kernel.
func TestOnX86GRUBBootsWithoutGraphics(t *testing.T) {
	w := newWorld(t)
	image, err := os.ReadFile(rig.Path("bin", "guest", "grub.qcow2"))
	check.NoError(t, err)
	w.addVolume("grub", string(image))
	for name, firmware := range map[string]v1beta1.Firmware{"bios": v1beta1.BIOS, "uefi": v1beta1.UEFI} {
		spec := rig.Spec(w.host.URI(), "grub")
		spec.Firmware, spec.Graphics, spec.DomainMemory = firmware, v1beta1.GraphicsNone, 384
		w.Create(name, spec)
	}
	for name, efi := range map[string]string{"bios": "", "uefi": "efi"} {
		check.Equal(t, w.inGuest(w.Await(name, scene.Addressed), "ls /sys/firmware | grep efi"), efi)
		check.Lacks(t, w.virsh("dumpxml", name), "<graphics")
	}
	// The NIC's name comes from its slot, which is the one that it has without a video device.
	check.Equal(t, w.inGuest(w.Get("bios"), "realpath /sys/class/net/eth0 | cut -d/ -f5"), "0000:00:02.0")
}
