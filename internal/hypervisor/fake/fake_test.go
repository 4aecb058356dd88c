package fake

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/contract"
)

func TestContract(t *testing.T) { contract.Run(t, New().Connect, hypervisor.Endpoint{}) }
