package clusterapi

import (
	"encoding/base64"
	"regexp"
	"testing"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

func TestTheSchemaOfRoutes(t *testing.T) {
	t.Parallel()
	for fields, want := range map[string]string{
		`routes: [{to: default, via: 192.0.2.1, metric: 5}, {to: "fd00::/8"}], searchDomains: [lab.example]`: "",

		`gateways: [192.0.2.1]`:                             "DHCP brings its own",
		`addressRanges: [192.0.2.5/24], gateways: [router]`: "must be IP addresses",
		`excludedAddresses: [192.0.2.7]`:                    "chooses by itself",
		`routes: [{via: 192.0.2.1}]`:                        "routes[0].to: Required",
		`routes: [{to: 10.0.0.0/8, metric: -1}]`:            "routes[0].metric",
		`searchDomains: ["a b"]`:                            "searchDomains[0]",
	} {
		expect(t, fields, dryRun(t, v1alpha1.MachineKind, validVM, "networkInterfaces: [{bridge: br0, "+fields+"}]"), want)
	}
}

// ignitionFiles returns the text of all the files in a config.
func ignitionFiles(t *testing.T, config string) (all string) {
	t.Helper()
	for _, match := range regexp.MustCompile(`base64,([^"]*)`).FindAllStringSubmatch(config, -1) {
		content, err := base64.StdEncoding.DecodeString(match[1])
		check.NoError(t, err)
		all += string(content)
	}
	return all
}

// What a guest makes of its files is tested in test/guestnetwork.
func TestRangesAndRoutesAndAPoolThatOverlapsThem(t *testing.T) {
	w := newWorld(t)
	host := w.addHosts("a")["a"]
	w.addCluster("routes", givenEndpoint("198.51.100.80"))
	w.addBootstrapData("data", "ignition", ignitionConfig)
	w.addMachine("routes", "ranged", "data", func(vm *v1alpha1.LibvirtMachine, _ *clusterv1.Machine) {
		vm.Spec.NetworkInterfaces = []v1alpha1.NetworkInterface{{
			Bridge: "br0", AddressRanges: []v1alpha1.AddressRange{"198.51.100.70/32", "198.51.100.71-198.51.100.72/32", "fd00:26::7/64"},
			ExcludedAddresses: []string{"198.51.100.70/31"}, Gateways: []string{"203.0.113.1", "fd00:26::1"},
			Routes: []v1beta1.Route{{To: "10.0.0.0/8", Via: "203.0.113.2", Metric: 7}}, SearchDomains: []string{"lab.example"},
		}, {Network: rig.Lab, Model: "E1000", MTU: 1400}}
	})
	check.Equal(t, ipOf(w.awaitVM("ranged", isReady)), "198.51.100.72")
	check.Contains(t, ignitionFiles(t, w.bootData(host, "ranged.ignition")), "gateway=203.0.113.1", "gateway=fd00:26::1",
		"10.0.0.0/8,203.0.113.2,7", "Domains=lab.example", "MTUBytes=1400", "RouteMetric=2100")

	pool := v1alpha1.PoolReference{Group: "ipam.cluster.x-k8s.io", Resource: "InClusterIPPool", Name: "lan"}
	w.addMachine("routes", "pooled", "data",
		withNIC(v1alpha1.NetworkInterface{Bridge: "br0", AddressesFromPools: []v1alpha1.PoolReference{pool}}))
	w.addCluster("second",
		v1alpha1.LibvirtClusterSpec{ControlPlaneAddress: v1alpha1.AddressSource{AddressFromPool: &pool}})
	w.answerClaim("pooled-claim-0-0", "routes", "198.51.100.80")
	w.answerClaim("second-claim-0-0", "second", "198.51.100.72")
	w.awaitVM("pooled", waits(problem.DuplicateAddress))
	w.await("libvirtcluster/second", `{.status.conditions[?(@.type=="Ready")].reason}`, string(problem.DuplicateAddress))
	check.Equal(t, w.virsh(host, "list", "--all", "--name"), "ranged")

	w.Kubectl("", "delete", "ipaddressclaims,ipaddresses.ipam.cluster.x-k8s.io", "--all")
	w.answerClaim("pooled-claim-0-0", "routes", "198.51.100.81")
	w.answerClaim("second-claim-0-0", "second", "198.51.100.82")
	check.Equal(t, ipOf(w.awaitVM("pooled", isReady)), "198.51.100.81")
	w.await("cluster/second", "{.spec.controlPlaneEndpoint.host}", "198.51.100.82")
	w.deleteCluster("second")
	w.deleteCluster("routes")
}
