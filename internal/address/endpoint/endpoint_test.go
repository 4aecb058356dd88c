package endpoint

import (
	"cmp"
	"context"
	"encoding/xml"
	"net/netip"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func anyAddress(netip.Addr) bool { return true }

func domainWith(t *testing.T, meta ownership.Metadata) hypervisor.Domain {
	t.Helper()
	meta.Version, meta.DomainUUID = 2, "00000000-0000-4000-8000-000000000001"
	text, err := xml.Marshal(meta)
	check.NoError(t, err)
	return hypervisor.Domain{Name: "theirs", UUID: meta.DomainUUID, Metadata: string(text)}
}

func TestARangeSkipsTheRouterAndWhatOtherManagersVMsHave(t *testing.T) {
	c := Chooser{
		Domains: []hypervisor.Domain{
			domainWith(t, ownership.Metadata{
				Endpoint: "192.0.2.1", Resources: v1beta1.Resources{StaticAddresses: []v1beta1.StaticAddress{{IP: "192.0.2.2"}}},
			}),
		},
		Claim: func(ip netip.Addr) bool { return ip.String() != "192.0.2.3" },
	}
	ip, err := c.InRange("192.0.2.0-192.0.2.9/24", []v1beta1.NetworkInterface{{Gateway: "192.0.2.4", Nameservers: []string{"192.0.2.5"}}})
	check.NoError(t, err)
	check.Equal(t, ip.String(), "192.0.2.6")
	_, err = c.InRange("192.0.2.1-192.0.2.3/24", nil)
	check.Equal(t, problem.ReasonOf(err), problem.AddressUnavailable)
}

func TestANetworkGivesEachUsableAddressOnceAndThoseOfItsDHCPRangeLast(t *testing.T) {
	at := func(n byte) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, n}) }
	network := hypervisor.Network{
		Subnets: []hypervisor.Subnet{{Gateway: netip.PrefixFrom(at(9), 29), DHCP: true}},
		Ranges:  []hypervisor.AddressRange{{First: at(12), Last: at(14)}},
		Entries: []hypervisor.DHCPEntry{{DHCPHost: hypervisor.DHCPHost{IP: at(11)}}},
	}
	var given []netip.Addr
	c := Chooser{Claim: func(ip netip.Addr) bool { return !slices.Contains(given, ip) }}
	for {
		ip, err := c.inNetwork(network, []hypervisor.Lease{{IP: at(13)}})
		if err != nil {
			break
		}
		given = append(given, ip)
	}
	check.Equal(t, given, []netip.Addr{at(10), at(14), at(12)})
}

func TestAReservationTouchesOnlyItsOwnEntry(t *testing.T) {
	host, ctx := fake.New(), t.Context()
	before := host.Inventory()
	ip, err := Chooser{Claim: anyAddress}.OnHost(ctx, host, fake.Lab)
	check.NoError(t, err)
	ours, late := NewReservation("a", fake.Lab, ip), NewReservation("a", fake.Lab, ip)
	check.NoError(t, cmp.Or(ours.Ensure(ctx, host, host), ours.Ensure(ctx, host, host)))
	reserved := host.Inventory()
	check.True(t, len(reserved) > len(before), "nothing was reserved")

	check.Equal(t, problem.ReasonOf(late.Ensure(ctx, host, host)), problem.AddressUnavailable)
	_, err = late.Release(ctx, host)
	check.NoError(t, err)
	check.Equal(t, host.Inventory(), reserved)

	keptFor, err := ours.Release(ctx, withDomain{host, domainWith(t, ownership.Metadata{Endpoint: ip.String()})})
	check.NoError(t, err)
	check.Equal(t, keptFor, "theirs")
	check.Equal(t, host.Inventory(), reserved)
	_, err = ours.Release(ctx, host)
	check.NoError(t, err)
	check.Equal(t, host.Inventory(), before)
}

type withDomain struct {
	hypervisor.Client
	domain hypervisor.Domain
}

func (w withDomain) AllDomains(context.Context) ([]hypervisor.Domain, error) {
	return []hypervisor.Domain{w.domain}, nil
}

func TestTheAnnotationIsAStoredFormatAndOnlyCountsUnderItsOwnName(t *testing.T) {
	obj := &metav1.ObjectMeta{Name: "lab", Annotations: map[string]string{
		"libvirtproviderconfig.openshift.io/endpoint-reservation": `{"cluster":"lab","host":"a","network":"default",` +
			`"ip":"192.0.2.9","mac":"52:00:00:00:00:01"}`,
	}}
	check.Equal(t, ReservationOf(obj), Reservation{
		"lab", "a", v1beta1.Reservation{Network: "default", IP: "192.0.2.9", MAC: "52:00:00:00:00:01"},
	})
	obj.Name = "copy"
	check.Equal(t, ReservationOf(obj), Reservation{})
}

func TestABlockIsTheLowestRunThatNothingElseHas(t *testing.T) {
	c := Chooser{Domains: []hypervisor.Domain{
		domainWith(t, ownership.Metadata{Endpoint: "192.0.2.3", LoadBalancers: "192.0.2.6-192.0.2.7"}),
	}}
	r, err := iprange.Parse("192.0.2.1-192.0.2.14/24")
	check.NoError(t, err)
	request := BlockRequest{
		Range: r, Size: 3, Avoid: sets.New(netip.MustParseAddr("192.0.2.10")),
		Claim: func(block address.Block) bool { return block[0].String() != "192.0.2.11" },
	}
	block, err := c.Block(request)
	check.NoError(t, err)
	check.Equal(t, block.String(), "192.0.2.12-192.0.2.14")
	request.Size = 5
	_, err = c.Block(request)
	check.Equal(t, problem.ReasonOf(err), problem.AddressUnavailable)
}
