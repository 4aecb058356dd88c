package engine

import (
	"context"
	"net/netip"
	"testing"
	"testing/synctest"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func fromRange(m *Machine) {
	m.Spec.NetworkInterfaceName, m.Spec.NetworkInterfaceAddress, m.Spec.CloudInit = "", "", &v1beta1.CloudInit{}
	m.Spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0", AddressRanges: []string{"192.0.2.7-192.0.2.10/24"}}}
}

func TestAnAddressThatAnotherManagerHasIsSkippedOrReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		theirs := make(chan []address.Use, 1)
		has := func(ip string) []address.Use {
			return []address.Use{{IP: netip.MustParseAddr(ip), Owner: "theirs", Holder: "other/b", Settled: true}}
		}
		theirs <- has("192.0.2.7")
		bed.engine.options.OtherAddresses = func(context.Context) ([]address.Use, error) {
			uses := <-theirs
			theirs <- uses
			return uses, nil
		}
		bed.add("a", fromRange)
		pass(2 * auditInterval)
		check.Equal(t, bed.status("a").VM.IPs, []netip.Addr{netip.MustParseAddr("192.0.2.8")})
		check.Equal(t, bed.status("a").Uniqueness, Uniqueness{Known: true})

		<-theirs
		theirs <- has("192.0.2.8")
		pass(auditInterval)
		check.ErrorSays(t, bed.status("a").Uniqueness.Duplicate, "Machine other/b has address 192.0.2.8 too")

		<-theirs
		theirs <- nil
		pass(auditInterval)
		check.Equal(t, bed.status("a").Uniqueness, Uniqueness{Known: true})
	})
}
