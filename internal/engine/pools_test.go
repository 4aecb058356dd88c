package engine

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func withNIC(t *testing.T, text string) func(*Machine) {
	return func(m *Machine) {
		m.Spec.NetworkInterfaceName, m.Spec.NetworkInterfaceAddress, m.Spec.CloudInit = "", "", &v1beta1.CloudInit{}
		check.NoError(t, json.Unmarshal([]byte("["+text+"]"), &m.Spec.NetworkInterfaces))
	}
}

const pooledNIC = `{"bridge": "br0", "addressesFromPools": [{"name": "lan"}]}`

func TestAMachineWaitsWhileItsPoolsAnswerIsInUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t, otherURI)
		bed.add("ranged", withNIC(t, `{"bridge": "br0", "addressRanges": ["192.0.2.7/24"]}`), onOtherHost)
		bed.engine.TrackEndpoint("other", netip.MustParseAddr("192.0.2.8"))
		bed.engine.TrackBlock("other", address.Block{netip.MustParseAddr("192.0.2.9")})
		bed.add("pooled", withNIC(t, pooledNIC))
		for _, answer := range []string{"192.0.2.8/24", "192.0.2.9/24", "192.0.2.7/24"} {
			bed.answers.Store("pooled", answer)
			pass(maxCheckDelay)
			checkWaits(t, bed.status("pooled"), problem.DuplicateAddress)
		}
		bed.delete("ranged")
		pass(maxCheckDelay)
		check.Equal(t, fmt.Sprint(bed.status("pooled").VM.IPs), "[192.0.2.7]")
	})
}

func TestARestoredMachineIsNoRivalOfItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		bed.answers.Store("a", "192.0.2.7/24")
		bed.add("a", withNIC(t, pooledNIC), func(m *Machine) { m.StaticIPs = []netip.Addr{netip.MustParseAddr("192.0.2.7")} })
		check.Equal(t, fmt.Sprint(bed.status("a").VM.IPs), "[192.0.2.7]")
	})
}
