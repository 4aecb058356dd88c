package machineapi

import (
	"context"
	"errors"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ClaimAddresses lists a NIC's IPAddressClaims in the status before it creates them, so that a delete finds them.
func (f *frontend) ClaimAddresses(
	ctx context.Context, engineMachine engine.Machine, index int,
) (bootdata.Static, error) {
	var owner ipam.Owner
	nic := engineMachine.Spec.Interfaces()[index]
	err := f.retryOnConflict(ctx, engineMachine.Key,
		func(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
			if m.UID != engineMachine.UID || m.DeletionTimestamp != nil {
				return errors.New("the Machine has been deleted")
			}
			owner = ipam.OwnerOf(m)
			status.AddressClaims = ipam.WithNames(status.AddressClaims, owner, index, nic)
			return f.patchStatus(ctx, m, status)
		})
	if err != nil {
		return bootdata.Static{}, err
	}
	return ipam.Claim(ctx, f.Server, owner, index, nic)
}
