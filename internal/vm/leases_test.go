package vm

import (
	"cmp"
	"fmt"
	"testing"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var rangeOfTwo = withRanges([2]int{200, 201})

func staticOnly(def *libvirtxml.Network) {
	def.IPs[0].DHCP = &libvirtxml.NetworkDHCP{Hosts: []libvirtxml.NetworkDHCPHost{{MAC: theirMAC, IP: "192.168.126.9"}}}
}

func TestAGuestThatGetsNoLeaseSaysWhy(t *testing.T) {
	for _, addresses := range [][]string{{labCIDR}, nil} {
		host := labWith(rangeOfTwo)
		a, b, c := machineAt("a", addresses...), machineAt("b", addresses...), machineAt("c", addresses...)
		check.NoError(t, a.create(host, nil))
		check.Equal(t, b.networkWarnings(t, host), "")
		check.NoError(t, b.create(host, nil))
		check.Contains(t, c.networkWarnings(t, host), "more guests than the 2 leases")
		check.NoError(t, c.create(host, nil))
		check.NoError(t, c.observe(t, host).RepairError)

		check.NoError(t, cmp.Or(host.Boot(a.uid), host.Boot(b.uid), host.Boot(c.uid)))
		check.NoError(t, b.observe(t, host).RepairError)
		for _, err := range []error{c.observe(t, host).RepairError, machineAt("d", addresses...).create(host, nil)} {
			check.Equal(t, problem.ReasonOf(err), problem.AddressUnavailable)
			check.ErrorSays(t, err, "its limit of 2 leases", "widen")
		}
	}
}

func TestAtTheLimitOnlyAnOldLeaseCanBeTakenOver(t *testing.T) {
	host, old := labWith(rangeOfTwo), machineAt("old", "192.168.126.60")
	unmanaged, err := addDomain(host, "unmanaged", theirMAC)
	check.NoError(t, cmp.Or(err, host.Boot(unmanaged)))
	old.boot(t, host)
	check.NoError(t, old.on(host, nil).Destroy(ctx))
	check.ErrorSays(t, machineAt("a", "192.168.126.51").create(host, nil), "its limit of 2 leases")

	m := newMachine("a")
	check.NoError(t, m.create(host, nil))
	check.NoError(t, cmp.Or(m.observe(t, host).RepairError, host.Boot(m.uid)))
	check.Equal(t, fmt.Sprint(m.observe(t, host).IPs), "[192.168.126.60]")

	// A further NIC may not be meant to use DHCP.
	second := machineAt("b")
	second.spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0"}, {Network: fake.Lab}}
	check.Contains(t, second.networkWarnings(t, host), "its limit of 2 leases")
}

func TestStaticOnlyDHCPServesOnlyReservations(t *testing.T) {
	host, reserved, other := labWith(staticOnly), newMachine("a"), machineAt("b")
	reserved.boot(t, host)
	check.NoError(t, reserved.observe(t, host).RepairError)
	check.Equal(t, fmt.Sprint(reserved.observe(t, host).IPs), "[192.168.126.51]")

	check.Contains(t, other.networkWarnings(t, host), "has no IPv4 DHCP range")
	other.boot(t, host)
	check.ErrorSays(t, other.observe(t, host).RepairError, "has no IPv4 DHCP range")
}

func TestCheckCountsTheLeasesOfEveryReplica(t *testing.T) {
	for name, c := range map[string]struct {
		host      *fake.Host
		addresses []string
		fit       int
		want      string
	}{
		"reserved":           {labWith(rangeOfTwo), []string{labCIDR}, 2, "limit of 2 leases"},
		"dynamic":            {labWith(rangeOfTwo), nil, 2, "limit of 2 leases"},
		"two ranges":         {labWith(withRanges([2]int{51, 52}, [2]int{200, 202})), []string{labCIDR}, 5, "limit of 5 leases"},
		"IPv6 adds no IPv4":  {labWith(rangeOfTwo, withIPv6(true)), nil, 2, "every address in the IPv4 DHCP range"},
		"IPv6 adds leases":   {labWith(rangeOfTwo, withIPv6(true)), []string{labCIDR, "fd00::/64"}, 129, "limit of 258 leases"},
		"static-only DHCP":   {labWith(staticOnly), []string{labCIDR}, 204, "no address is free"},
		"one static address": {labWith(withoutDHCP), []string{"192.168.126.7"}, 1, "is taken"},
	} {
		t.Run(name, func(t *testing.T) {
			failure := func(replicas int) (err error) {
				req := request()
				req.Addresses = eachOnce{}
				for _, finding := range machineAt("a", c.addresses...).on(c.host, nil).Check(ctx, req, replicas) {
					if finding.Subject == "network" || finding.Subject == "addresses" {
						err = cmp.Or(err, finding.Err)
					}
				}
				return err
			}
			check.NoError(t, failure(c.fit))
			check.ErrorSays(t, failure(c.fit+1), fmt.Sprintf("%d of %d", c.fit, c.fit+1), c.want)
		})
	}
}
