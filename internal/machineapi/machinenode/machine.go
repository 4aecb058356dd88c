// Package machinenode runs internal/node and internal/node/bootstraptoken for the Machine API's Machines.
package machinenode

import (
	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"github.com/openshift/machine-api-operator/pkg/controller/machineset"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func plain(m *machinev1.Machine) node.Machine {
	return node.Machine{
		ProviderID: providerIDOf(m), NodeName: nodeNameOf(m),
		Zone: m.Labels[maomachine.MachineAZLabelName], Region: m.Labels[maomachine.MachineRegionLabelName],
		InstanceType: m.Labels[maomachine.MachineInstanceTypeLabelName], Host: m.Labels[v1beta1.HostLabel],
		OutOfService: !node.OutOfServiceSince(m).IsZero(),
	}
}

// providerIDOf returns a Machine's providerID. The archived provider set none, so for a Machine of its that is deleted
// before it has been taken over, it is derived from the status.
func providerIDOf(m *machinev1.Machine) string {
	providerID := ptr.Deref(m.Spec.ProviderID, "")
	if providerID != "" || m.DeletionTimestamp == nil {
		return providerID
	}
	status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	if err != nil || status.InstanceID == "" {
		return ""
	}
	return v1beta1.ProviderID(status.InstanceID)
}

func nodeNameOf(m *machinev1.Machine) string {
	if m.Status.NodeRef == nil {
		return ""
	}
	return m.Status.NodeRef.Name
}

func domainOf(m *machinev1.Machine) string {
	return v1beta1.DomainUUID(ptr.Deref(m.Spec.ProviderID, ""))
}

// isEnding reports whether a Machine's VM is gone, or about to go.
func isEnding(m *machinev1.Machine) bool {
	return m.DeletionTimestamp != nil || ptr.Deref(m.Status.Phase, "") == machinev1.PhaseFailed
}

// isBack reports whether someone has brought a failed Machine's guest back. Its VM is never observed again, so only its
// Node can tell.
func isBack(m *machinev1.Machine, n *corev1.Node) bool {
	return m.DeletionTimestamp == nil && machineset.IsNodeReady(n) &&
		machineset.GetReadyCondition(&n.Status).LastTransitionTime.After(node.OutOfServiceSince(m))
}
