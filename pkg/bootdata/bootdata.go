// Package bootdata builds what a guest reads on its first boot: an Ignition
// config or a NoCloud ISO. Its errors never quote user data.
package bootdata

import "github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"

// Guest is what boot data tells a guest about itself.
type Guest struct {
	Hostname string
	// InstanceID is the domain's UUID.
	InstanceID string
}

// Build returns the content of a Machine's boot volume, or nil if it has none of its own.
func Build(spec *v1beta1.LibvirtMachineProviderConfig, guest Guest, userData []byte) ([]byte, error) {
	switch kind, _ := spec.Boot(); kind {
	case v1beta1.BootIgnition:
		return userData, nil
	case v1beta1.BootCloudInit:
		return noCloud(spec, guest, userData)
	default:
		return nil, nil
	}
}
