package vm

import (
	"context"
	"encoding/json"
	"net/netip"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAnLVMPoolGetsRawVolumes(t *testing.T) {
	host, m := fake.New(), newMachine("a")
	host.AddPool("vg", "logical")
	m.spec.Volume = &v1beta1.Volume{PoolName: "vg", BaseVolumeID: "/pools/lab/halt"}
	check.NoError(t, m.create(host, nil))
	root, err := host.Download(ctx, "vg", "a", 0, 4)
	check.True(t, err == nil && string(root) == "\xfa\xf4\xeb\xfd", "the root disk holds %q, %v", root, err)
	config, err := host.Download(ctx, "vg", "a.ignition", 0, 1<<30)
	check.True(t, err == nil && json.Valid(config), "the whole device is not JSON: %v", err)
	check.NoError(t, m.on(host, nil).Destroy(ctx))
	check.Equal(t, host.Inventory(), emptyHost)
}

func TestTwoNICsOnOneNetworkGetTwoAddresses(t *testing.T) {
	host, m := fake.New(), newMachine("a")
	nic := m.spec.Interfaces()[0]
	m.spec.NetworkInterfaces = []v1beta1.NetworkInterface{nic, nic}
	check.NoError(t, m.create(host, nil))
	check.NoError(t, host.Boot(m.uid))
	check.Equal(t, m.observe(t, host).IPs, []netip.Addr{labIP(51), labIP(52)})
}

func TestACreateNoticesThatItsImageWasPruned(t *testing.T) {
	host, m := fake.New(), newMachine("a")
	m.spec.Volume = &v1beta1.Volume{PoolName: fake.Lab, Image: &v1beta1.Image{SHA256: strings.Repeat("a", 64)}}
	req := request()
	req.Image = func(context.Context, hypervisor.Pool) (hypervisor.Volume, error) {
		return hypervisor.Volume{Backing: hypervisor.Backing{Path: "/pools/lab/halt"}}, nil
	}
	check.ErrorSays(t, m.on(host, nil).Ensure(ctx, req), "pruned")
	check.Equal(t, host.Inventory(), emptyHost)
}
