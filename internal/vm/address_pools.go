package vm

import (
	"context"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// planIPAM gives the NICs the addresses that their IPAM pools answer with. A pool does not know what else is on the
// network, so each answer is checked.
func (v *VM) planIPAM(ctx context.Context, p *plan, req Request) error {
	for i, spec := range v.Spec.Interfaces() {
		if len(spec.AddressesFromPools) == 0 {
			continue
		}
		nic := &p.guest.NICs[i]
		var err error
		nic.Static, err = req.Static(ctx, i)
		if err != nil {
			return err
		}
		picker, err := v.newAnswerChecker(ctx, p, spec, req.Addresses)
		if err != nil {
			return err
		}
		for j, answer := range nic.Addresses {
			ip := answer.Addr()
			if why := picker.WhyUnusable(p.meta, spec, *nic, ip); why != "" {
				return address.BadAnswer(address.ClaimName(v.Owner.Name, i, j), ip, why)
			}
			p.meta.StaticAddresses = append(p.meta.StaticAddresses, address.StaticOn(spec, nic.MAC, ip, address.FromPools))
		}
		p.warnOfUnreachable(i)
	}
	return nil
}

// newAnswerChecker asks the other hosts afresh. A pool soon gives a deleted VM's address out again, and there is no
// other address to try if an old list still has that VM.
func (v *VM) newAnswerChecker(
	ctx context.Context, p *plan, spec v1beta1.NetworkInterface, addresses address.Allocator,
) (address.Picker, error) {
	var network hypervisor.Network
	if spec.Network != "" {
		var err error
		network, err = v.network(ctx, spec.Network)
		if err != nil {
			return address.Picker{}, err
		}
	}
	picker, err := v.newPicker(ctx, p, network, addresses)
	if err != nil {
		return picker, err
	}
	elsewhere, err := v.survey(ctx, true)
	picker.Book.Add(elsewhere...)
	return picker, err
}
