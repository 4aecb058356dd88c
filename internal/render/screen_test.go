package render

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAnX86GuestWithoutGraphicsKeepsAVideoDevice(t *testing.T) {
	x86 := host("x86_64", "pc", true)
	noVNC, noVGA := x86, x86
	noVNC.VNC, noVGA.VGA = false, false
	for want, inputs := range map[int][]Input{
		1: {input(t, x86, "graphics: None"), input(t, noVNC, "")},
		0: {input(t, noVGA, "graphics: None"), input(t, host("aarch64", "virt", true), "graphics: None")},
	} {
		for _, in := range inputs {
			def, err := Domain(in)
			check.NoError(t, err)
			check.Equal(t, len(def.Devices.Graphics), 0)
			check.Equal(t, len(def.Devices.Videos), want)
		}
	}
}
