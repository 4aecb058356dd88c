package bootdata

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/netip"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// metaData is the NoCloud ISO's file of that name. It has some values under several keys, since user data that was
// written for other providers reads them there.
type metaData struct {
	InstanceID string `json:"instance-id"`
	UUID       string `json:"uuid"`

	LocalHostname string `json:"local-hostname"`
	Hostname      string `json:"hostname"`
	Name          string `json:"name"`

	ProviderID       string `json:"provider-id"`
	Metal3ProviderID string `json:"providerid"`

	LocalIPv4 string `json:"local-ipv4,omitempty"`
	LocalIPv6 string `json:"local-ipv6,omitempty"`

	AvailabilityZone string `json:"availability-zone,omitempty"`
	Zone             string `json:"zone,omitempty"`
	Region           string `json:"region,omitempty"`

	PublicKeys []string `json:"public-keys,omitempty"`
	Cluster
}

func metaDataOf(spec *v1beta1.LibvirtMachineProviderConfig, guest Guest) metaData {
	providerID := v1beta1.ProviderID(guest.InstanceID)
	meta := metaData{
		InstanceID:       guest.InstanceID,
		UUID:             guest.InstanceID,
		LocalHostname:    guest.Hostname,
		Hostname:         guest.Hostname,
		Name:             cmp.Or(guest.Name, guest.Hostname),
		ProviderID:       providerID,
		Metal3ProviderID: providerID,
		AvailabilityZone: guest.Zone,
		Zone:             guest.Zone,
		Region:           guest.Region,
		PublicKeys:       sshKeys(spec),
		Cluster:          guest.Cluster,
	}
	for _, ip := range guest.addresses() {
		if ip.Is4() {
			meta.LocalIPv4 = cmp.Or(meta.LocalIPv4, ip.String())
		} else {
			meta.LocalIPv6 = cmp.Or(meta.LocalIPv6, ip.String())
		}
	}
	return meta
}

// MetaDataKeys returns the keys of a guest's meta-data, in order.
func MetaDataKeys(spec *v1beta1.LibvirtMachineProviderConfig, guest Guest) []string {
	var values map[string]any
	// Strings and numbers always encode and decode.
	text, _ := json.Marshal(metaDataOf(spec, guest))
	_ = json.Unmarshal(text, &values)
	return slices.Sorted(maps.Keys(values))
}

// addresses returns those that are known before the guest boots, in the order of its NICs.
func (g Guest) addresses() (addresses []netip.Addr) {
	for _, nic := range g.NICs {
		addresses = append(addresses, nic.Reserved...)
		for _, prefix := range nic.Addresses {
			addresses = append(addresses, prefix.Addr())
		}
	}
	return addresses
}
