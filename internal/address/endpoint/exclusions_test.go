package endpoint

import (
	"net/netip"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAClusterKeepsOffItsNICsRoutersAndExclusions(t *testing.T) {
	const shared = "192.0.2.1-192.0.2.40/24"
	c := Chooser{Claim: func(netip.Addr) bool { return true }}
	nics := []v1beta1.NetworkInterface{{
		Gateways: []string{"fd00::1", "192.0.2.1"}, Routes: []v1beta1.Route{{To: "10.0.0.0/8", Via: "192.0.2.2"}},
		ExcludedAddresses: []string{"192.0.2.3-192.0.2.9", "192.0.2.12"},
	}}
	// The second range is excluded as a whole, which sets it aside for the cluster.
	for text, want := range map[string]string{shared: "192.0.2.10", "192.0.2.5-192.0.2.9/24": "192.0.2.5"} {
		ip, err := c.InRange(text, nics)
		check.NoError(t, err)
		check.Equal(t, ip.String(), want)
	}

	r, err := iprange.Parse(shared)
	check.NoError(t, err)
	block, err := c.Block(BlockRequest{
		Range: r, Size: 3, Avoid: ServersOf(nics), Excluded: address.ExcludedFrom(r, nics),
		Claim: func(address.Block) bool { return true },
	})
	check.NoError(t, err)
	check.Equal(t, block.String(), "192.0.2.13-192.0.2.15")
}
