package clusterapi

import (
	"cmp"
	"net/netip"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// staticIPsAnnotation lists a VM's static addresses, with commas between them. A move drops the status, and a manager
// that cannot reach the VM's host yet would otherwise give them to another VM.
const staticIPsAnnotation = v1beta1.Group + "/static-addresses"

func staticIPsOf(m *v1alpha1.LibvirtMachine) (ips []netip.Addr) {
	for text := range strings.SplitSeq(m.Annotations[staticIPsAnnotation], ",") {
		if ip, err := netip.ParseAddr(text); err == nil {
			ips = append(ips, ip)
		}
	}
	return ips
}

// setStaticIPs takes them from resources, which may be nil.
func setStaticIPs(m *v1alpha1.LibvirtMachine, resources *v1beta1.Resources) {
	var ips []string
	for _, address := range cmp.Or(resources, &v1beta1.Resources{}).StaticAddresses {
		ips = append(ips, address.IP)
	}
	if delete(m.Annotations, staticIPsAnnotation); len(ips) > 0 {
		metav1.SetMetaDataAnnotation(&m.ObjectMeta, staticIPsAnnotation, strings.Join(ips, ","))
	}
}
