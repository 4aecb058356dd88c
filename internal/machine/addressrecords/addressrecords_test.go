package addressrecords

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestARestoredMachineKeepsItsAddressesFromOtherManagers(t *testing.T) {
	restored := &unstructured.Unstructured{}
	restored.SetAnnotations(map[string]string{v1beta1.Group + "/static-addresses": "198.51.100.1,2001:db8::1"})
	var ips []string
	for _, use := range usesOfLibvirtMachine(restored) {
		ips = append(ips, use.IP.String())
	}
	check.Equal(t, ips, []string{"198.51.100.1", "2001:db8::1"})
}
