package fake

import (
	"testing"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/contract"
)

func TestContractOfAnEditedNetwork(t *testing.T) {
	host := New()
	contract.RunEditedNetwork(t, host, func(edit func(*libvirtxml.Network)) { host.EditNetwork(Lab, edit) })
}
