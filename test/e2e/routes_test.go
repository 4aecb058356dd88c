package e2e

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// What a guest makes of its files is tested in test/guestnetwork.
func TestRangesAndRoutesAndAPoolThatOverlapsThem(t *testing.T) {
	w := newWorld(t)
	withNIC := func(nic v1beta1.NetworkInterface) *v1beta1.LibvirtMachineProviderConfig {
		spec := onNetwork(w.halt(), rig.Lab)
		spec.CloudInit, spec.NetworkInterfaces[0] = &v1beta1.CloudInit{}, nic
		return spec
	}
	bootData := func(name string) string {
		return w.shell(`grep -a -o '{"version":2.*}' "$1/$2_cloud-init"`, w.host.PoolDir(), name)
	}
	w.Create("ranged", withNIC(v1beta1.NetworkInterface{
		Network: rig.Lab, AddressRanges: []string{"198.51.100.70/32", "198.51.100.71-198.51.100.72/32", "fd00:26::7/64"},
		ExcludedAddresses: []string{"198.51.100.70/31"}, Gateways: []string{"203.0.113.1", "fd00:26::1"},
		Routes: []v1beta1.Route{{To: "10.0.0.0/8", Via: "203.0.113.2", Metric: 7}}, SearchDomains: []string{"lab.example"},
	}))
	check.Equal(t, ipsOf(w.Await("ranged", scene.Addressed)), []string{"198.51.100.72", "fd00:26::7"})
	check.Contains(t, bootData("ranged"), `"via":"203.0.113.1","metric":50,"on-link":true`, `"via":"fd00:26::1"`,
		`"via":"203.0.113.2","metric":7`, "lab.example")

	const claim = "pooled-claim-0-0"
	w.Create("pooled", withNIC(v1beta1.NetworkInterface{Network: rig.Lab, AddressesFromPools: scene.FromPool}))
	w.AnswerClaim(claim, "198.51.100.72/32", "203.0.113.1")
	w.Await("pooled", scene.Waits(problem.DuplicateAddress, "198.51.100.72, which belongs to "+w.Namespace+"/ranged"))
	check.Equal(t, w.inventory("pooled"), nil)
	w.Kubectl("", "delete", "ipaddressclaim/"+claim, "ipaddresses.ipam.cluster.x-k8s.io/"+claim)
	w.AnswerClaim(claim, "198.51.100.73/32", "203.0.113.1")
	check.Equal(t, ipsOf(w.Await("pooled", scene.Addressed)), []string{"198.51.100.73"})
	check.Contains(t, bootData("pooled"), `"via":"203.0.113.1","metric":50,"on-link":true`)
}
