package placement

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Selects reports whether a selector picks a host. A nil selector picks every host, and an invalid one none.
func Selects(selector *metav1.LabelSelector, host *v1beta1.LibvirtHost) bool {
	parsed, err := metav1.LabelSelectorAsSelector(cmp.Or(selector, &metav1.LabelSelector{}))
	return err == nil && parsed.Matches(labels.Set(host.Labels))
}

// HostHasAllFor reports whether a host has the architecture, the features, the pools, the networks and the devices that
// a spec needs.
func HostHasAllFor(host *v1beta1.LibvirtHost, spec *v1beta1.LibvirtMachineProviderConfig) bool {
	status := host.Status
	lacks := func(feature string) bool { return slices.Contains(status.MissingFeatures, feature) }
	hasPool := func(name string) bool {
		return name == "" || slices.ContainsFunc(status.Pools, func(p v1beta1.HostPool) bool {
			return p.Name == name && p.Active
		})
	}
	hasNetwork := func(name string) bool {
		return name == "" || slices.ContainsFunc(status.Networks, func(n v1beta1.HostNetwork) bool {
			return n.Name == name && n.Active
		})
	}
	_, devicesErr := PickDevices(host.Spec.PCIDevices, spec.DeviceCounts(), nil)
	switch {
	case spec.Architecture != "" &&
		v1beta1.KubernetesArch(spec.Architecture) != v1beta1.KubernetesArch(status.Architecture),
		spec.Firmware == v1beta1.UEFI && lacks("UEFI"), spec.Firmware == v1beta1.UEFISecureBoot && lacks("SecureBoot"), spec.TPM && lacks("TPM"),
		!hasPool(spec.Volume.PoolName), slices.ContainsFunc(spec.Disks, func(d v1beta1.Disk) bool {
			return !hasPool(d.PoolName)
		}),
		slices.ContainsFunc(spec.Interfaces(), func(nic v1beta1.NetworkInterface) bool { return !hasNetwork(nic.Network) }):
		return false
	default:
		return devicesErr == nil
	}
}
