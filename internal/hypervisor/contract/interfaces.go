package contract

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func (s *suite) interfaces(t *testing.T) {
	network, err := s.Network(s.ctx, lab)
	check.NoError(t, err)
	check.NoError(t, s.LookUpInterface(s.ctx, network.Bridge))
	check.ErrorIs(t, s.LookUpInterface(s.ctx, "none"), hypervisor.ErrNotFound)
}
