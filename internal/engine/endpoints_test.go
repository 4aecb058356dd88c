package engine

import (
	"net/netip"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAnEndpointIsOnlyGivenToAMachineThatAsksForThatVeryAddress(t *testing.T) {
	e, ip := &Engine{addresses: newIPAllocator()}, netip.MustParseAddr("192.0.2.9")
	claim := func(address string) bool {
		spec := &v1beta1.LibvirtMachineProviderConfig{
			NetworkInterfaces: []v1beta1.NetworkInterface{{AddressRanges: []string{address}}},
		}
		return addressClaims{allocator: e.addresses, machine: Machine{Key: Key{Namespace: "ns"}, UID: "machine", Spec: spec}}.Claim(ip)
	}
	for range 2 {
		check.True(t, e.ClaimEndpoint("first", ip), "a cluster cannot claim its own address")
	}
	check.True(t, !e.ClaimEndpoint("second", ip), "two clusters have one endpoint")
	check.True(t, !claim("192.0.2.2-192.0.2.20/24"), "a range gave a Machine the endpoint")
	check.True(t, claim("192.0.2.9/24"), "the control plane's Machine cannot have it")
	e.TrackEndpoint("first", netip.Addr{})
	check.True(t, !e.ClaimEndpoint("second", ip), "a cluster got a Machine's address")
}

func TestNothingElseGetsAnAddressOfABlock(t *testing.T) {
	e := &Engine{addresses: newIPAllocator()}
	block, err := address.ParseBlock("192.0.2.9-192.0.2.12")
	check.NoError(t, err)
	spec := &v1beta1.LibvirtMachineProviderConfig{
		NetworkInterfaces: []v1beta1.NetworkInterface{{AddressRanges: []string{"192.0.2.10/24"}}},
	}
	claims := addressClaims{allocator: e.addresses, machine: Machine{UID: "machine", Spec: spec}}
	check.True(t, e.ClaimBlock("first", block), "a free block cannot be claimed")
	check.True(t, !claims.Claim(block[1]), "a Machine got an address of the block")
	check.True(t, !e.ClaimEndpoint("first", block[1]), "an endpoint is in the block")
	check.True(t, !e.ClaimBlock("second", block[3:]), "two blocks overlap")
	e.TrackBlock("first", nil)
	check.True(t, claims.Claim(block[1]), "the block has not been freed")
	check.True(t, !e.ClaimBlock("second", block), "a block has a Machine's address")
}
