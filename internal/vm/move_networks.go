package vm

import (
	"context"
	"slices"

	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// planNetworks makes sure that the guest can keep its addresses on the target.
func (m *Mover) planNetworks(ctx context.Context, p *MovePlan, _ hypervisor.Domain) error {
	for _, nic := range p.defs.Saved.Devices.Interfaces {
		var err error
		switch source := ptr.Deref(nic.Source, libvirtxml.DomainInterfaceSource{}); {
		case source.Network != nil:
			err = m.planNetwork(ctx, p, source.Network.Network)
		case source.Bridge != nil:
			err = m.checkInterface(ctx, source.Bridge.Bridge)
		case source.Direct != nil:
			err = m.checkInterface(ctx, source.Direct.Dev)
		}
		if err != nil {
			return err
		}
	}
	return m.checkStaticAddressesAreFree(ctx, p)
}

// checkInterface passes a host that cannot tell. The guest would then not start there, which undoes the move.
func (m *Mover) checkInterface(ctx context.Context, name string) error {
	if isNotFound(m.Target.Client.LookUpInterface(ctx, name)) {
		return notMovable("the target has no network interface %q", name)
	}
	return nil
}

func (m *Mover) planNetwork(ctx context.Context, p *MovePlan, name string) error {
	from, err := m.Source.Cache.Network(ctx, name)
	if err != nil {
		return err
	}
	to, err := m.Target.Client.Network(ctx, name)
	switch {
	case ignoreNotFound(err) != nil:
		return err
	case !to.Active:
		return notMovable("the target has no active network %q", name)
	case from.Forward != to.Forward:
		return notMovable("network %q has the forward mode %s on the target", name, to.Forward)
	case p.Live && from.Forward != hypervisor.ForwardBridge:
		return notMovableLive("it is on the %s network %q, which ends at its host", from.Forward, name)
	case !slices.Equal(from.Subnets, to.Subnets):
		return notMovable("network %q has other subnets on the target", name)
	}
	for _, r := range p.meta.Reservations {
		if r.Network != name {
			continue
		}
		missing, obstacle := dhcp.MissingScope(to, dhcp.HostOf(r))
		if obstacle != nil {
			return notMovable("its address %s is taken on the target's network %q", r.IP, name)
		}
		for _, change := range dhcp.ChangesOf(to, dhcp.HostOf(r), missing) {
			// Two NICs may be on one network.
			if !slices.Contains(p.entries, change) {
				p.entries = append(p.entries, change)
			}
		}
	}
	return nil
}

func (m *Mover) checkStaticAddressesAreFree(ctx context.Context, p *MovePlan) error {
	others, err := m.Target.Cache.AllDomains(ctx)
	for _, other := range others {
		meta, _ := ownership.MetadataOf(other)
		if meta == nil {
			continue
		}
		for _, theirs := range meta.StaticAddresses {
			isOurs := func(ours v1beta1.StaticAddress) bool {
				return ours.IP == theirs.IP && ours.Network == theirs.Network && ours.Device == theirs.Device
			}
			if slices.ContainsFunc(p.meta.StaticAddresses, isOurs) {
				return notMovable("a VM on the target has its address %s", theirs.IP)
			}
		}
	}
	return err
}
