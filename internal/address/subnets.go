package address

import (
	"net/netip"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// SubnetFor returns a subnet that overlaps a prefix, and prefers one with DHCP. It is zero if there is none.
func SubnetFor(subnets []hypervisor.Subnet, prefix netip.Prefix) (found hypervisor.Subnet) {
	for _, subnet := range subnets {
		if subnet.Gateway.Overlaps(prefix) && (subnet.DHCP || !found.Gateway.IsValid()) {
			found = subnet
		}
	}
	return found
}

// AwaitsRestart is the problem of an address that would only work before, or only after, the network's next
// start.
func AwaitsRestart(network string, prefix netip.Prefix) error {
	return problem.Of(problem.NetworkUnavailable,
		"network %q was edited but not restarted, and its live and saved definitions disagree on the subnet for %s", network, Describe(prefix)).
		Fix("undo the edit, or restart the network with virsh net-destroy and net-start")
}

// Describe writes a prefix of one address without its length.
func Describe(prefix netip.Prefix) string {
	if prefix.IsSingleIP() {
		return prefix.Addr().String()
	}
	return prefix.String()
}
