package bootdata

import (
	"net/netip"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestTheMetaDataHasTheKeysThatOtherProvidersHave(t *testing.T) {
	guest := Guest{Name: "a.b", Hostname: "a-b", InstanceID: "id", Zone: "rack", Region: "lab", NICs: []NIC{
		{},
		{Reserved: []netip.Addr{netip.MustParseAddr("192.0.2.7")}},
		{Static: Static{Addresses: []netip.Prefix{
			netip.MustParsePrefix("198.51.100.7/24"), netip.MustParsePrefix("fd00::7/64"),
		}}},
	}}
	data, err := Build(&v1beta1.LibvirtMachineProviderConfig{CloudInit: &v1beta1.CloudInit{}}, guest, nil)
	check.NoError(t, err)
	var meta map[string]string
	check.NoError(t, yaml.Unmarshal([]byte(readISO(t, data)["meta-data"]), &meta))
	check.Equal(t, meta, map[string]string{
		"instance-id": "id", "uuid": "id", "provider-id": "libvirt:///id", "providerid": "libvirt:///id",
		"local-hostname": "a-b", "hostname": "a-b", "name": "a.b", "local-ipv4": "192.0.2.7", "local-ipv6": "fd00::7",
		"zone": "rack", "availability-zone": "rack", "region": "lab",
	})
}
