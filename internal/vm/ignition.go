package vm

import (
	"cmp"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ignitionPool returns "" unless the VM has an Ignition volume of its own.
func (v *VM) ignitionPool() string {
	if kind, _ := v.Spec.Boot(); kind != v1beta1.BootIgnition {
		return ""
	}
	return cmp.Or(v.Spec.Ignition.PoolName, v.Spec.Volume.PoolName)
}

// warnOfIgnitionDevice is needed because fw_cfg offers a device whole, and Linux reads it a page at a time,
// each time from its first byte.
func (p *plan) warnOfIgnitionDevice(kind v1beta1.BootKind) {
	const slow = "is a logical volume, and a guest can take hours to read all of it (usually 4 MiB) through fw_cfg"
	switch {
	case !p.input.BootData.Block || !render.UsesFirmwareConfig(p.input.Host):
	case kind == v1beta1.BootIgnition:
		p.warn("the Ignition config %s: name a directory pool in ignition.poolName", slow)
	case kind == v1beta1.BootSharedIgnition:
		p.warn("ignKey %s: keep the config in a directory pool, and give its path", slow)
	}
}
