package vm

import (
	"context"
	"slices"
	"strconv"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// planRanges gives a NIC the first free address of each family in its ranges. network is zero for a bridge or a
// macvtap device. Nothing on the host changes for such an address, apart from our own domain's metadata.
func (v *VM) planRanges(
	ctx context.Context,
	p *plan,
	spec v1beta1.NetworkInterface,
	network hypervisor.Network,
	nic *bootdata.NIC,
	addresses address.Allocator,
) error {
	picker, err := v.newPicker(ctx, p, network, addresses)
	if err != nil {
		return err
	}
	elsewhere, err := v.addressesElsewhere(ctx, addresses)
	if err != nil {
		return err
	}
	picker.Book.Add(elsewhere...)
	picker.Lost = v.addressesLost
	for _, ranges := range iprange.Families(spec.AddressRanges) {
		chosen, err := picker.ChooseInRanges(p.meta, ranges, spec)
		if err != nil {
			return err
		}
		nic.Addresses = append(nic.Addresses, chosen)
		record := address.StaticOn(spec, nic.MAC, chosen.Addr(), address.FromRanges)
		p.meta.StaticAddresses = append(p.meta.StaticAddresses, record)
	}
	return nil
}

// addressesElsewhere returns what Machines have recorded, and what the other hosts had when they were last seen. It
// only waits for those hosts after an address has been lost, since their last state has then proved too old.
func (v *VM) addressesElsewhere(ctx context.Context, addresses address.Allocator) ([]address.Use, error) {
	uses, err := v.survey(ctx, v.addressesLost > 0)
	if err != nil {
		return nil, err
	}
	hosts, err := v.peers(ctx)
	for _, host := range hosts {
		domains := slices.DeleteFunc(host.LastSeen.Domains(), func(d hypervisor.Domain) bool {
			return wasDeleted(d, addresses)
		})
		uses = append(uses, address.UsesOnHost(host.Name, domains)...)
	}
	return uses, err
}

// wasDeleted recognises a VM that has been deleted since its host was last listed. Only a MAC that comes from
// the domain's UUID shows that, because no later VM can have it.
func wasDeleted(d hypervisor.Domain, addresses address.Allocator) bool {
	for i, nic := range d.NICs {
		if addresses.Released(nic.MAC) && nic.MAC == address.MACOf(d.UUID, strconv.Itoa(i)) {
			return true
		}
	}
	return false
}
