package e2e

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/contract"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/libvirt"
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
	files, err := filepath.Glob(rig.Path("internal", "render", "testdata", "*.xml"))
	check.NoError(t, err)
	check.True(t, len(files) > 0, "there are no golden files")
	for _, file := range files {
		_, err := rig.Output(t.Context(), "", "virt-xml-validate", file, "domain")
		check.NoError(t, err)
	}
}

func TestAPoolOrNetworkThatIsMadeAgainIsFound(t *testing.T) {
	w := newIdleWorld(t, lab)
	c, err := libvirt.Connect(w.Ctx, hypervisor.Endpoint{URI: lab.URI()}, func(hypervisor.Event) {})
	check.NoError(t, err)
	defer c.Close()
	for n := range 2 {
		poolDir := filepath.Join(lab.Dir, fmt.Sprint("again", n))
		check.NoError(t, errors.Join(lab.AddPool(w.Ctx, "again", poolDir), lab.Define(w.Ctx, "net-define", rig.NAT("again", 140+n))))
		pool, poolErr := c.Pool(w.Ctx, "again")
		network, err := c.Network(w.Ctx, "again")
		w.virsh("pool-destroy again; pool-undefine again; net-undefine again")
		check.NoError(t, errors.Join(poolErr, err))
		check.Equal(t, []string{pool.Path, network.Subnets[0].Gateway.String()},
			[]string{poolDir, fmt.Sprintf("192.168.%d.1/24", 140+n)})
	}
	_, err = c.Pool(w.Ctx, "again")
	check.ErrorIs(t, err, hypervisor.ErrNotFound)
}
