package vm

import (
	"context"
	"fmt"
	"slices"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata/hostname"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata/userdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// plan describes everything that a create will do. It is computed before anything is changed.
type plan struct {
	meta    *ownership.Metadata
	domain  *libvirtxml.Domain
	volumes []plannedVolume
	entries []dhcp.Changes
	input   render.Input
	guest   bootdata.Guest
	// newLeases are the leases that the guest will need. In a dry run, they include the earlier replicas'.
	newLeases []newLease
	// pools holds the storage pools that have been read so far.
	pools map[string]hypervisor.Pool
	// warnings name what will probably not work as the user expects, but does not stop the create.
	warnings []string
}

func (p *plan) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(p.warnings, warning) {
		p.warnings = append(p.warnings, warning)
	}
}

// Preview returns the domain that Ensure would define, or why it would wait. It changes nothing.
func (v *VM) Preview(ctx context.Context, req Request) (*libvirtxml.Domain, error) {
	p, err := v.plan(ctx, req)
	if err != nil {
		return nil, err
	}
	return p.domain, nil
}

// plan changes nothing on the host, so a Machine that has to wait leaves nothing behind. The steps with
// side effects elsewhere (starting an image import, claiming an IPAM address) run after the other checks.
func (v *VM) plan(ctx context.Context, req Request) (*plan, error) {
	host, err := v.Cache.Host(ctx)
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
		meta: v.newMetadata(v.UID), guest: req.Guest, pools: map[string]hypervisor.Pool{},
		input: render.Input{Name: v.Owner.Name, UUID: v.UID, Spec: v.Spec, Host: host, Type: req.Type},
	}
	p.meta.Endpoint = req.Guest.Cluster.EndpointHost
	p.meta.LoadBalancers = req.Guest.Cluster.LoadBalancers
	p.guest.Name = v.Owner.Name
	p.guest.Hostname = v.hostname()
	p.guest.Namespace = v.Owner.Namespace
	p.guest.InstanceID = v.UID
	for _, step := range []func(context.Context, *plan, Request) error{
		v.planPools, v.planInterfaces, v.planDevices, v.planRoot, v.planIPAM,
	} {
		if err := step(ctx, p, req); err != nil {
			return nil, err
		}
	}
	v.planDisks(p)
	if err := v.planBootData(ctx, p, userData); err != nil {
		return nil, err
	}
	v.planConsoleLog(p, req)
	if err := v.checkFree(ctx, p); err != nil {
		return nil, err
	}
	p.input.Mark, err = p.meta.Encode()
	if err != nil {
		return nil, err
	}
	p.domain, err = render.Domain(p.input)
	return p, err
}

func (v *VM) planDevices(ctx context.Context, p *plan, req Request) error {
	if len(v.Spec.PCIDevices) == 0 {
		return nil
	}
	var err error
	p.input.PCI, err = req.Devices(ctx)
	return err
}

func (v *VM) planBootData(ctx context.Context, p *plan, userData []byte) error {
	pool := v.Spec.Volume.PoolName
	kind, _ := v.Spec.Boot()
	if kind == v1beta1.BootSharedIgnition {
		shared, err := v.lookUpOrRefresh(ctx, pool, v.Spec.IgnKey)
		if isNotFound(err) {
			return problem.Of(problem.IgnKeyUnavailable, "Ignition volume %q is not in pool %q or at that path", v.Spec.IgnKey, pool).
				Fix("upload it, or correct ignKey")
		}
		if err != nil {
			return err
		}
		p.input.BootData = render.File{Path: shared.Path, Block: isDevice(shared.Path)}
		p.warnOfIgnitionDevice(kind)
		return v.checkMayRead(ctx, shared, ignKeyField)
	}
	for _, warning := range append(userdata.WarningsFor(v.Spec, p.guest, userData),
		hostname.Warnings(v.Owner.Name, v.Spec, userData)...) {
		p.warn("%s", warning)
	}
	content, err := bootdata.Build(v.Spec, p.guest, userData)
	if err != nil || content == nil {
		return err
	}
	name := cloudInitVolume(v.Owner.Name)
	if kind == v1beta1.BootIgnition {
		pool, name = v.ignitionPool(), ignitionVolume(v.Owner.Name)
	}
	p.input.BootData = p.addVolume(plannedVolume{
		VolumeSpec: hypervisor.VolumeSpec{Pool: pool, Name: name, Format: hypervisor.Raw, Capacity: uint64(len(content))},
		content:    content,
	})
	p.warnOfIgnitionDevice(kind)
	return nil
}
