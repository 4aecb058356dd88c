package vm

import (
	"context"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/render"
)

// plan is all that a create will do, worked out before it does any of it.
type plan struct {
	mark    *Mark
	domain  *libvirtxml.Domain
	volumes []plannedVolume
	entries []hypervisor.DHCPChange
	input   render.Input
}

// plan changes nothing, so a Machine that has to wait leaves no trace.
func (v *VM) plan(ctx context.Context, req Request) (*plan, error) {
	host, err := v.View.Host(ctx)
	if err != nil {
		return nil, err
	}
	if err := render.Check(v.Spec, host, req.Type); err != nil {
		return nil, err
	}
	userData, err := req.UserData(ctx)
	if err != nil {
		return nil, err
	}
	p := &plan{
		mark:  v.newMark(v.UID),
		input: render.Input{Name: v.Owner.Name, UUID: v.UID, Spec: v.Spec, Host: host, Type: req.Type},
	}
	pool, err := v.pool(ctx, v.Spec.Volume.PoolName)
	if err != nil {
		return nil, err
	}
	if err := v.planRoot(ctx, p, pool); err != nil {
		return nil, err
	}
	if err := v.planInterfaces(ctx, p, req.Addresses); err != nil {
		return nil, err
	}
	if err := v.planBootData(ctx, p, pool, userData); err != nil {
		return nil, err
	}
	if err := v.checkFree(ctx, p.volumes); err != nil {
		return nil, err
	}
	if p.input.Mark, err = p.mark.encode(); err != nil {
		return nil, err
	}
	p.domain, err = render.Domain(p.input)
	return p, err
}

func (p *plan) addVolume(pool hypervisor.Pool, volume plannedVolume) render.File {
	volume.Pool = pool.Name
	p.volumes = append(p.volumes, volume)
	p.mark.Volumes = append(p.mark.Volumes, volume.ref())
	return render.File{Path: pool.VolumePath(volume.Name), Block: !pool.HoldsFiles()}
}

func (v *VM) planRoot(ctx context.Context, p *plan, pool hypervisor.Pool) error {
	id := v.Spec.Volume.BaseVolumeID
	base, err := v.lookUpOrRefresh(ctx, pool.Name, id)
	switch {
	case missing(err):
		return problem.New(problem.BaseUnavailable,
			"base image %q is not in pool %q or at that path: upload it, or correct volume.baseVolumeID", id, pool.Name)
	case err != nil:
		return err
	case base.Format != hypervisor.Raw && base.Format != hypervisor.QCOW2:
		return problem.New(problem.BaseUnavailable, "base image %q has the format %s: convert it to qcow2 or raw", id, base.Format)
	}
	file := p.addVolume(pool, plannedVolume{VolumeSpec: hypervisor.VolumeSpec{
		Name:     rootVolume(v.Owner.Name),
		Format:   hypervisor.QCOW2,
		Capacity: max(v.Spec.Volume.Size(), base.Capacity),
		Backing:  hypervisor.Backing{Path: base.Path, Format: base.Format},
	}})
	p.input.Disks = append(p.input.Disks, render.Disk{File: file, Format: hypervisor.QCOW2})
	return nil
}

func (v *VM) planBootData(ctx context.Context, p *plan, pool hypervisor.Pool, userData []byte) error {
	kind, _ := v.Spec.Boot()
	if kind == v1beta1.BootSharedIgnition {
		shared, err := v.lookUpOrRefresh(ctx, pool.Name, v.Spec.IgnKey)
		if missing(err) {
			return problem.New(problem.IgnKeyUnavailable,
				"Ignition volume %q is not in pool %q or at that path: upload it, or correct ignKey", v.Spec.IgnKey, pool.Name)
		}
		p.input.BootData = render.File{Path: shared.Path}
		return err
	}
	content, err := bootdata.Build(v.Spec, bootdata.Guest{Hostname: v.Owner.Name, InstanceID: v.UID}, userData)
	if err != nil || content == nil {
		return err
	}
	name := ignitionVolume(v.Owner.Name)
	if kind == v1beta1.BootCloudInit {
		name = cloudInitVolume(v.Owner.Name)
	}
	p.input.BootData = p.addVolume(pool, plannedVolume{
		VolumeSpec: hypervisor.VolumeSpec{Name: name, Format: hypervisor.Raw, Capacity: uint64(len(content))},
		content:    content,
	})
	return nil
}
