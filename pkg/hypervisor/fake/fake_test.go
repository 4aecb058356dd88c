package fake

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/contract"
)

func TestContract(t *testing.T) { contract.Run(t, New().Connect, hypervisor.Endpoint{}) }
