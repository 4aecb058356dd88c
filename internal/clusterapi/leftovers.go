package clusterapi

import (
	"context"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/leftovers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

func (f *frontend) RecordLeftovers(ctx context.Context, left ownership.Leftovers) error {
	return leftovers.StoreFor(ctx, f.server, &v1alpha1.LibvirtMachine{}, left)
}
