package vm

import (
	"context"
	"path"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
)

// maxChainDepth is libvirt's own limit.
const maxChainDepth = 200

// planBackingChain names the images under the root disk in the domain, on a host with AppArmor. QEMU's
// profile is written by virt-aa-helper, which is itself confined: outside a few directories it cannot read an
// overlay's header, and so allows only what the XML names.
//
// Elsewhere the chain is left to libvirt, so that an administrator can still rebase a stopped guest's disk.
func (v *VM) planBackingChain(ctx context.Context, p *plan, base hypervisor.Volume) error {
	image := p.volumes[0].Backing
	if p.input.Host.SecurityDriver != "apparmor" {
		return nil
	}
	link := &p.input.Disks[0].Backing
	// An image on the network has no path, and needs no rule.
	for depth := 0; path.IsAbs(image.Path); depth++ {
		if depth == maxChainDepth {
			return problem.Of(problem.BaseUnavailable, "the backing chain of base image %q is a loop, or too long", base.Name).
				Fix("flatten it with qemu-img convert")
		}
		*link = &render.Backing{File: render.File{Path: image.Path, Block: isDevice(image.Path)}, Format: image.Format}
		link = &(*link).Backing
		var err error
		image, err = v.imageUnder(ctx, p, image, base)
		if err != nil {
			return err
		}
	}
	return nil
}

// imageUnder returns an image's own backing image, or the zero value if it has none that we can see.
func (v *VM) imageUnder(
	ctx context.Context, p *plan, image hypervisor.Backing, base hypervisor.Volume,
) (hypervisor.Backing, error) {
	switch {
	// An import refuses an image that has a backing file.
	case image.Format == hypervisor.Raw, v.Spec.Volume.Image != nil:
		return hypervisor.Backing{}, nil
	case image.Path == base.Path:
		return base.Backing, nil
	}
	volume, err := v.Client.VolumeByKey(ctx, image.Path)
	if isNotFound(err) {
		p.warn("the base image rests on %s, which is in no storage pool, so AppArmor may deny QEMU any image under that one: "+
			"make its directory a pool", image.Path)
	}
	return volume.Backing, ignoreNotFound(err)
}

// isDevice goes by the path, which is all that an image's header says of its backing image.
func isDevice(file string) bool {
	return strings.HasPrefix(file, "/dev/") && !strings.HasPrefix(file, "/dev/shm/")
}
