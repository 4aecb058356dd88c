package node

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// Addresses lists a guest's IPs and names, the first of which is its host name. A stopped guest has none, unless it
// has a static address. A running guest keeps those that it had before while nobody can see them, as when its network
// restarts.
func Addresses(names []string, o vm.Observation, before []corev1.NodeAddress) (addresses []corev1.NodeAddress) {
	switch {
	case len(o.IPs) > 0:
	case !o.Active():
		return nil
	case slices.ContainsFunc(before, func(a corev1.NodeAddress) bool { return a.Type == corev1.NodeInternalIP }):
		return before
	}
	for _, ip := range o.IPs {
		addresses = append(addresses, corev1.NodeAddress{Type: corev1.NodeInternalIP, Address: ip.String()})
	}
	addresses = append(addresses, corev1.NodeAddress{Type: corev1.NodeHostName, Address: names[0]})
	for _, name := range names {
		addresses = append(addresses, corev1.NodeAddress{Type: corev1.NodeInternalDNS, Address: name})
	}
	return addresses
}
