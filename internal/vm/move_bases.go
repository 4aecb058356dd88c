package vm

import (
	"cmp"
	"context"
	"errors"
	"path"
	"strings"

	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/deadline"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
)

// libvirt does not compare the images under an overlay. With a wrong one a migration succeeds, and the guest then reads
// other data. This file proves that the target's are the same.

// planChain returns the images that an overlay will rest on on the target.
func (m *Mover) planChain(
	ctx context.Context, p *MovePlan, disk *libvirtxml.DomainDisk, backing hypervisor.Backing, isShared bool,
) (*render.Backing, error) {
	named := hypervisor.SourceOf(ptr.Deref(disk.BackingStore, libvirtxml.DomainDiskBackingStore{}).Source)
	if named.Path != "" && path.Clean(named.Path) != path.Clean(backing.Path) {
		return nil, notMovable("its definition names the base image %s, and its disk %s", named.Path, backing.Path)
	}
	from, err := m.Source.volumeToCompare(ctx, hypervisor.Source{Path: backing.Path})
	if err != nil {
		return nil, err
	}
	if sum := image.ChecksumOf(from.Name); sum != "" {
		return m.planImportedBase(ctx, p, from, sum, isShared)
	}
	// The header of a shared overlay stays as it is.
	name := from.Name
	if isShared {
		name = from.Path
	}
	var chain *render.Backing
	link := &chain
	for range maxChainDepth {
		to, err := m.equalOnTarget(ctx, p, from, from.Pool, name)
		if err != nil {
			return nil, err
		}
		*link = &render.Backing{File: render.File{Path: to.Path, Block: isDevice(to.Path)}, Format: backing.Format}
		if backing.Format == hypervisor.Raw || from.Backing.Path == "" {
			return chain, nil
		}
		link, backing, name = &(*link).Backing, from.Backing, to.Backing.Path
		from, err = m.Source.volumeToCompare(ctx, hypervisor.Source{Path: backing.Path})
		if err != nil {
			return nil, err
		}
	}
	return nil, notMovable("the backing chain of its disk is a loop, or too long")
}

// planImportedBase goes by the checksum, which each import has verified. It imports the image if the spec names it.
func (m *Mover) planImportedBase(
	ctx context.Context, p *MovePlan, from hypervisor.Volume, sum string, isShared bool,
) (*render.Backing, error) {
	site, err := m.Target.site(ctx, from.Pool)
	if err != nil {
		return nil, err
	}
	if _, err := storage.VolumeNames(ctx, site.Client, site.Pool); err != nil {
		return nil, err
	}
	marker, err := image.Find(ctx, site.Client, from.Pool, sum)
	wanted := m.Source.Spec.Volume.Image
	switch {
	case isNotFound(err) && wanted != nil && strings.EqualFold(wanted.Checksum(), sum):
		marker, err = p.Image(ctx, site.Pool)
	case isNotFound(err):
		err = notMovable("the target lacks the image that its disk rests on, and its spec names another")
	}
	if err != nil {
		return nil, err
	}
	if isShared && marker.Backing.Path != from.Path {
		return nil, notMovable("its disk is in a shared pool, and the target has its image at another path")
	}
	p.imported = append(p.imported, marker)
	return &render.Backing{File: render.File{Path: marker.Backing.Path}, Format: marker.Backing.Format}, nil
}

// volumeToCompare returns a file that the guest reads.
func (v *VM) volumeToCompare(ctx context.Context, source hypervisor.Source) (hypervisor.Volume, error) {
	found, err := v.volumeAt(ctx, source)
	if isNotFound(err) {
		return found, notMovable("it reads %s, which is in no storage pool, and so cannot be compared",
			cmp.Or(source.Path, source.Volume)).Fix("make that directory a pool on both hosts")
	}
	return found, err
}

// equalOnTarget returns the target's volume of a name or a path, if that has the same bytes as one of the source's.
func (m *Mover) equalOnTarget(
	ctx context.Context, p *MovePlan, from hypervisor.Volume, pool, name string,
) (hypervisor.Volume, error) {
	to, err := m.Target.lookUpOrRefresh(ctx, pool, name)
	if isNotFound(err) {
		return to, notMovable("the target lacks %q, which its guest reads", name).Fix("copy it to pool %q there", pool)
	}
	if err != nil {
		return to, err
	}
	defer deadline.Pause(ctx)()
	isEqual, err := p.Bases.AreEqual(ctx,
		image.Located{Volume: from, Host: m.Source.Env.Home.URI, Client: m.Source.Client},
		image.Located{Volume: to, Host: m.Target.Env.Home.URI, Client: m.Target.Client})
	if err == nil && !isEqual {
		err = notMovable("%q has other content on the target, and its guest reads that file", name).Fix("make the two the same")
	}
	return to, err
}

// secureImages keeps a prune from deleting the imported images under the overlays that have just been created.
func (m *Mover) secureImages(ctx context.Context, p *MovePlan) error {
	for _, marker := range p.imported {
		if marker.Pool != p.meta.Volumes[0].Pool {
			if err := image.Claim(ctx, m.Target.Client, marker, p.facts.UUID); err != nil {
				return err
			}
		}
		now, err := image.Find(ctx, m.Target.Client, marker.Pool, image.ChecksumOf(path.Base(marker.Backing.Path)))
		if err != nil || now.Backing != marker.Backing {
			return cmp.Or(ignoreNotFound(err), errors.New("the image was pruned just now"))
		}
	}
	return nil
}
