package engine

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAStaticAddressIsUniqueAcrossHosts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		static := func(m *Machine) {
			m.Spec.NetworkInterfaceAddress, m.Spec.CloudInit = "192.168.126.7", &v1beta1.CloudInit{}
		}
		bed := newTestBed(t, otherURI)
		for _, host := range bed.hosts {
			host.AddNetwork(fake.Lab, hypervisor.Subnet{Gateway: netip.MustParsePrefix("192.168.126.1/24")})
		}
		bed.add("a", static)
		bed.add("b", static, onOtherHost)
		checkWaits(t, bed.status("b"), problem.AddressUnavailable)
		bed.delete("a")
		pass(maxCheckDelay)
		check.Equal(t, bed.status("b").VM.IPs, []netip.Addr{netip.MustParseAddr("192.168.126.7")})
	})
}

func TestAnAddressFromARangeIsUniqueAcrossHosts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inRange := func(m *Machine) {
			m.Spec.NetworkInterfaceName, m.Spec.NetworkInterfaceAddress, m.Spec.CloudInit = "", "", &v1beta1.CloudInit{}
			m.Spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0", AddressRanges: []string{"192.0.2.7-192.0.2.8/24"}}}
		}
		bed := newTestBed(t, otherURI)
		bed.add("a", inRange)
		bed.add("b", inRange, onOtherHost)
		bed.add("c", inRange, onOtherHost)
		check.Equal(t, bed.status("b").VM.IPs, []netip.Addr{netip.MustParseAddr("192.0.2.8")})
		checkWaits(t, bed.status("c"), problem.AddressUnavailable)
		bed.delete("a")
		pass(maxCheckDelay)
		check.Equal(t, bed.status("c").VM.IPs, []netip.Addr{netip.MustParseAddr("192.0.2.7")})
	})
}

func TestAGuestLearnsThatOthersTookTheLastLease(t *testing.T) {
	for _, address := range []string{"192.168.126.0/24", ""} {
		synctest.Test(t, func(t *testing.T) {
			bed := newTestBed(t)
			bed.host.EditNetwork(fake.Lab, func(def *libvirtxml.Network) { def.IPs[0].DHCP.Ranges[0].Start = "192.168.126.254" })
			bed.host.SetNetworkActive(fake.Lab, true)
			for _, name := range []string{"slow", "quick"} {
				bed.add(name, func(m *Machine) { m.Spec.NetworkInterfaceAddress = address })
			}
			pass(time.Minute)
			check.NoError(t, bed.status("slow").Drift)
			check.NoError(t, bed.host.Boot(bed.machine("quick").ProviderUUID))
			pass(time.Second)
			check.ErrorSays(t, bed.status("slow").Drift, "its limit of 1 leases")
			check.NoError(t, bed.status("quick").Drift)
		})
	}
}
