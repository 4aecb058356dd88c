// Package machinenode runs internal/node and internal/bootstraptoken for the Machine API's Machines.
package machinenode

import (
	"context"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"github.com/openshift/machine-api-operator/pkg/controller/machineset"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// linkAnnotation is where the nodelink controller names a Node's Machine.
const linkAnnotation = "machine.openshift.io/machine"

func plain(m *machinev1.Machine) node.Machine {
	names := append(node.NamesIn(m.Status.Addresses), m.Name)
	return node.Machine{
		ProviderID: ptr.Deref(m.Spec.ProviderID, ""), Names: names, NodeName: nodeNameOf(m),
		Zone: m.Labels[maomachine.MachineAZLabelName], Region: m.Labels[maomachine.MachineRegionLabelName],
		InstanceType: m.Labels[maomachine.MachineInstanceTypeLabelName], Host: m.Labels[v1beta1.HostLabel],
		OutOfService: !node.OutOfServiceSince(m).IsZero(),
	}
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

// isBack reports whether someone has brought a failed Machine's guest back. Its VM is never observed again, so only its Node can tell.
func isBack(m *machinev1.Machine, n *corev1.Node) bool {
	return m.DeletionTimestamp == nil && machineset.IsNodeReady(n) && machineset.GetReadyCondition(&n.Status).LastTransitionTime.After(node.OutOfServiceSince(m))
}

func linkedMachine(n *corev1.Node) (client.ObjectKey, bool) {
	namespace, name, linked := strings.Cut(n.Annotations[linkAnnotation], "/")
	return client.ObjectKey{Namespace: namespace, Name: name}, linked
}

// InitializeLinked initializes a Node that the nodelink controller is about to write. That saves a write
// for each Node, and a conflict between the two.
func InitializeLinked(ctx context.Context, cache client.Reader, n *corev1.Node) {
	m := &machinev1.Machine{}
	if key, linked := linkedMachine(n); linked && cache.Get(ctx, key, m, client.UnsafeDisableDeepCopy) == nil && !isEnding(m) {
		plain(m).Initialize(n)
	}
}
