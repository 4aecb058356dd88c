package e2e

import (
	"path/filepath"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/contract"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/libvirt"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

func TestContract(t *testing.T) {
	expectUnchanged(t, lab)
	t.Run("socket", func(t *testing.T) { contract.Run(t, libvirt.Connect, hypervisor.Endpoint{URI: lab.URI()}) })
	t.Run("tcp", func(t *testing.T) { contract.Run(t, libvirt.Connect, hypervisor.Endpoint{URI: newRelay(t, lab).URI()}) })
}

func newRelay(t *testing.T, host *rig.Host) *rig.Relay {
	t.Helper()
	relay, err := host.Relay()
	check.NoError(t, err)
	t.Cleanup(func() { check.NoError(t, relay.Close()) })
	return relay
}

func TestRenderedDomainsPassLibvirtsSchema(t *testing.T) {
	files, err := filepath.Glob(rig.Path("pkg", "render", "testdata", "*.xml"))
	check.NoError(t, err)
	check.True(t, len(files) > 0, "there are no golden files")
	for _, file := range files {
		_, err := rig.Output(t.Context(), "", "virt-xml-validate", file, "domain")
		check.NoError(t, err)
	}
}
