// Package machine has what is the same for a Machine of either API: what the engine is told about it, what is reported
// on it, which host it is on, and how the plugin and the metrics see it. A front end only translates.
package machine

import (
	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// HostOf returns the host that a Machine API Machine is on or has asked for. It is zero until the Machine is placed.
func HostOf(m *machinev1.Machine) ownership.Host {
	location, _ := ownership.LocationOf(m)
	evidence := ownership.HostEvidence{
		UID: m.UID, Provisioned: v1beta1.IsMade(m), Location: location, Label: m.Labels[v1beta1.HostLabel],
	}
	if status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus); err == nil {
		evidence.Status = status.Host
	}
	// Decoding the spec is the slow part, and few Machines need it.
	if evidence.Recorded() == nil {
		evidence.SpecURI = v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil).Config.URI
	}
	return evidence.Current()
}

// HostOfLibvirtMachine is HostOf for Cluster API.
func HostOfLibvirtMachine(m *v1alpha1.LibvirtMachine) ownership.Host {
	location, _ := ownership.LocationOf(m)
	evidence := ownership.HostEvidence{
		UID:         m.UID,
		Provisioned: m.Spec.ProviderID != "",
		Status:      m.Status.Host,
		Location:    location,
		Label:       m.Labels[v1beta1.HostLabel],
	}
	return evidence.Current()
}
