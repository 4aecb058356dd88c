package machine

import (
	"net/netip"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// staticIPsAnnotation lists a VM's static addresses, with commas between them. A move or a restore drops the status,
// and a manager that cannot reach the VM's host yet would otherwise give them to another VM.
const staticIPsAnnotation = v1beta1.Group + "/static-addresses"

// StaticIPsOf returns the addresses in the annotation.
func StaticIPsOf(obj metav1.Object) (ips []netip.Addr) {
	for text := range strings.SplitSeq(obj.GetAnnotations()[staticIPsAnnotation], ",") {
		if ip, err := netip.ParseAddr(text); err == nil {
			ips = append(ips, ip)
		}
	}
	return ips
}

// SetStaticIPs stores addresses in the annotation, or removes it if there are none.
func SetStaticIPs(obj *metav1.ObjectMeta, addresses []v1beta1.StaticAddress) {
	if len(addresses) == 0 {
		delete(obj.Annotations, staticIPsAnnotation)
		return
	}
	var ips []string
	for _, address := range addresses {
		ips = append(ips, address.IP)
	}
	metav1.SetMetaDataAnnotation(obj, staticIPsAnnotation, strings.Join(ips, ","))
}
