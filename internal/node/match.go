package node

import (
	"slices"

	"github.com/google/uuid"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Owns reports whether a Node runs in the Machine's VM. Its providerID or its systemUUID must name that VM, and neither
// may name another. Names, addresses and stored links prove nothing: two hosts can hand out the same address, and a
// kubelet takes over any Node that has its name.
func (m Machine) Owns(node *corev1.Node) bool {
	domain := v1beta1.DomainUUID(m.ProviderID)
	if domain == "" {
		return false
	}
	byProviderID := v1beta1.DomainUUID(node.Spec.ProviderID)
	if slices.Contains(systemUUIDs(node), domain) {
		return byProviderID == "" || byProviderID == domain
	}
	return byProviderID == domain && !hasFirmwareUUID(node)
}

// NodeIn returns the Machine's Node, or nil. A guest whose name has changed owns several. Then it prefers the one that
// has the providerID, then the one that is linked, then the newest.
func (m Machine) NodeIn(nodes []corev1.Node) *corev1.Node {
	var best *corev1.Node
	for i := range nodes {
		if m.Owns(&nodes[i]) && (best == nil || m.prefers(&nodes[i], best)) {
			best = &nodes[i]
		}
	}
	return best
}

func (m Machine) prefers(a, b *corev1.Node) bool {
	switch {
	case (a.Spec.ProviderID == m.ProviderID) != (b.Spec.ProviderID == m.ProviderID):
		return a.Spec.ProviderID == m.ProviderID
	case a.Name == m.NodeName || b.Name == m.NodeName:
		return a.Name == m.NodeName
	case !a.CreationTimestamp.Equal(&b.CreationTimestamp):
		return a.CreationTimestamp.After(b.CreationTimestamp.Time)
	default:
		return a.Name < b.Name
	}
}

// DomainUUIDs returns the domains that a Node names by its providerID or its systemUUID. Only their Machines can own
// it.
func DomainUUIDs(node *corev1.Node) []string {
	domains := systemUUIDs(node)
	byProviderID := v1beta1.DomainUUID(node.Spec.ProviderID)
	if byProviderID != "" && !slices.Contains(domains, byProviderID) {
		domains = append(domains, byProviderID)
	}
	return domains
}

// systemUUIDs returns a Node's systemUUID in both byte orders. With SMBIOS before 2.6, Linux swaps the bytes of the
// first three fields.
func systemUUIDs(node *corev1.Node) []string {
	id, err := uuid.Parse(node.Status.NodeInfo.SystemUUID)
	if err != nil || id == uuid.Nil {
		return nil
	}
	swapped := id
	slices.Reverse(swapped[0:4])
	slices.Reverse(swapped[4:6])
	slices.Reverse(swapped[6:8])
	return []string{id.String(), swapped.String()}
}

// hasFirmwareUUID reports whether a Node's systemUUID identifies a computer. Where the firmware has no UUID, as on
// s390x, the kubelet reports /etc/machine-id instead, which has no dashes.
func hasFirmwareUUID(node *corev1.Node) bool {
	return len(systemUUIDs(node)) > 0 && len(node.Status.NodeInfo.SystemUUID) == len(uuid.Nil.String())
}
