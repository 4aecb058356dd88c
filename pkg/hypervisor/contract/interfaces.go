package contract

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func (s *suite) interfaces(t *testing.T) {
	network, err := s.Network(s.ctx, lab)
	check.NoError(t, err)
	check.NoError(t, hypervisor.LookUpInterface(s.ctx, s.Client, network.Bridge))
	check.ErrorIs(t, hypervisor.LookUpInterface(s.ctx, s.Client, "none"), hypervisor.ErrNotFound)
}
