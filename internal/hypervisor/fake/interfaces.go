package fake

import (
	"context"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// LookUpInterface implements hypervisor.Client. The host's only interfaces are its networks' bridges.
func (h *Host) LookUpInterface(_ context.Context, name string) error {
	defer h.lock()()
	for _, network := range h.networks {
		if network.live != nil && network.describe().Bridge == name {
			return nil
		}
	}
	return fmt.Errorf("interface %q: %w", name, hypervisor.ErrNotFound)
}
