package machineapi

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/leftovers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
)

func (f *frontend) RecordLeftovers(ctx context.Context, left ownership.Leftovers) error {
	return leftovers.StoreFor(ctx, f.server, &machinev1.Machine{}, left)
}
