package vm

import (
	"context"
	"fmt"
	"net/netip"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

type nicSpec = v1beta1.NetworkInterface

func pooled(nic nicSpec) nicSpec {
	nic.AddressesFromPools = []machinev1.AddressesFromPool{{Name: "pool"}}
	return nic
}

// answering returns a request in which every pool of a Machine answers with one address.
func (m *machine) answering(ip string) Request {
	req := request()
	req.Guest.Cluster = bootdata.Cluster{EndpointHost: "192.0.2.80", LoadBalancers: "192.0.2.90-192.0.2.99"}
	req.Static = func(_ context.Context, nic int) (bootdata.Static, error) {
		static := address.NICOf(m.spec.NetworkInterfaces[nic]).Static
		static.Addresses = []netip.Prefix{netip.MustParsePrefix(ip + "/24")}
		return static, nil
	}
	return req
}

func TestAPoolsAnswerThatIsInUseMakesNoVM(t *testing.T) {
	onBridge, onLab := pooled(nicSpec{Bridge: "br0"}), pooled(nicSpec{Network: fake.Lab})
	host, first := fake.New(), machineWith("first", onBridge)
	check.NoError(t, first.on(host, nil).Ensure(ctx, first.answering("192.0.2.20")))
	check.NoError(t, machineWith("ranged", bridged).create(host, nil))
	check.NoError(t, machineAt("reserved", labCIDR).create(host, nil))
	leased := machineAt("leased")
	leased.boot(t, host)
	for _, tc := range []struct {
		nics     []nicSpec
		ip, want string
	}{
		{[]nicSpec{onBridge}, "192.0.2.80", "is the cluster's control plane endpoint"},
		{[]nicSpec{onBridge}, "192.0.2.95", "is kept for the cluster's Services"},
		{[]nicSpec{onBridge}, "192.0.2.2", "belongs to default/ranged"},
		{[]nicSpec{onBridge}, "192.0.2.20", "belongs to default/first"},
		{[]nicSpec{onBridge, onBridge}, "192.0.2.30", "the Machine has already"},
		{[]nicSpec{onBridge, bridged}, "192.0.2.4", "the Machine has already"},
		{[]nicSpec{pooled(nicSpec{Bridge: "br0", Gateway: "192.0.2.1"})}, "192.0.2.1", "is a router"},
		{[]nicSpec{pooled(nicSpec{Bridge: "br0", ExcludedAddresses: []string{"192.0.2.32/28"}})}, "192.0.2.40", "is in excludedAddresses"},
		{[]nicSpec{onLab}, "192.168.126.1", `of network "lab"`},
		{[]nicSpec{onLab}, "192.168.126.51", "gives to another guest by DHCP"},
		{[]nicSpec{onLab}, leased.observe(t, host).IPs[0].String(), "gives to another guest by DHCP"},
	} {
		m := machineWith("late", tc.nics...)
		err := m.on(host, nil).Ensure(ctx, m.answering(tc.ip))
		check.ErrorSays(t, err, `IPAddressClaim "late-claim-`, tc.ip, tc.want, "delete the claim")
		check.Equal(t, problem.ReasonOf(err), problem.DuplicateAddress)
		check.Lacks(t, fmt.Sprint(host.Inventory()), "late")
	}

	elsewhere := machineWith("elsewhere", pooled(nicSpec{Bridge: "br1"}))
	check.NoError(t, elsewhere.on(host, nil).Ensure(ctx, elsewhere.answering("192.0.2.20")))
}

func TestAPoolsAnswerThatARangeGivesOutMeanwhileMakesNoVM(t *testing.T) {
	host, slow, quick := fake.New(), machineWith("slow", pooled(nicSpec{Bridge: "br0"})), machineWith("quick", bridged)
	racing := hypervisor.Intercept(host, func(
		ctx context.Context, call hypervisor.Call, run func(context.Context) error,
	) error {
		if call.Op == "DefineDomain" {
			check.NoError(t, quick.create(host, nil))
		}
		return run(ctx)
	})
	check.ErrorSays(t, slow.on(racing, nil).Ensure(ctx, slow.answering("192.0.2.2")), "belongs to default/quick")
	check.Lacks(t, fmt.Sprint(host.Inventory()), "slow")
}

func TestAGatewayOfAFamilyThatNoPoolHasGetsAWarning(t *testing.T) {
	m := machineWith("a", pooled(nicSpec{Bridge: "br0", Gateways: []string{"192.0.2.1", "fd00::1"}}))
	p, err := m.on(fake.New(), nil).plan(ctx, m.answering("192.0.2.7"))
	check.NoError(t, err)
	check.Contains(t, strings.Join(p.warnings, "\n"), "no address of the family of fd00::1")
	check.Lacks(t, strings.Join(p.warnings, "\n"), "192.0.2.1")
}
