package machineapi

import (
	"context"
	"errors"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ClaimAddresses lists a NIC's IPAddressClaims in the status before it creates them, so that a delete finds them.
func (f *frontend) ClaimAddresses(ctx context.Context, plain engine.Machine, index int) (bootdata.Static, error) {
	var machine *machinev1.Machine
	nic := plain.Spec.Interfaces()[index]
	err := f.retryOnConflict(ctx, plain.Key, func(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
		if m.UID != plain.UID || m.DeletionTimestamp != nil {
			return errors.New("the Machine has been deleted")
		}
		machine = m
		status.AddressClaims = sets.List(sets.New(status.AddressClaims...).Insert(ipam.Names(ipam.OwnerOf(m), index, nic)...))
		return f.patchStatus(ctx, m, status)
	})
	if err != nil {
		return bootdata.Static{}, err
	}
	return ipam.Claim(ctx, f.server, ipam.OwnerOf(machine), index, nic)
}

// releaseClaims gives the addresses back, once no VM can hold them. If the VM lives on under
// another copy of the Machine, it only detaches the claims, so that they outlast this one.
func (s *scope) releaseClaims(ctx context.Context, server client.Client, stillUsed bool) error {
	// A restored Machine has lost its list of claims, so the spec names them too.
	// One that never got as far as a claim must not touch those of another Machine with its name.
	var spec *v1beta1.LibvirtMachineProviderConfig
	if location, _ := ownership.LocationOf(s.machine); v1beta1.IsMade(s.machine) || location.DomainUUID != "" || len(s.status.AddressClaims) > 0 {
		spec = s.plain.Spec
	}
	kept, err := ipam.Release(ctx, server, ipam.OwnerOf(s.machine), s.status.AddressClaims, spec, stillUsed)
	for _, name := range kept {
		s.warn(engine.ReasonLeftBehind, "%s", ipam.KeptMessage(name))
	}
	return err
}
