package machinenode

import (
	"context"
	"errors"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// linkAnnotation is where the nodelink controller names a Node's Machine.
	linkAnnotation = "machine.openshift.io/machine"

	// domainIndex finds Machines and Nodes in the cache by the UUID of a domain.
	domainIndex = "domainUUID"
	// nodeIndex finds Machines by the name of the Node that they are linked to.
	nodeIndex = "linkedNode"
)

// addIndexes adds the indexes that NodeOf and MachinesNamedBy need. The cache has not started, so it does not wait.
func addIndexes(indexer client.FieldIndexer) error {
	ctx := context.Background()
	return errors.Join(
		indexer.IndexField(ctx, &machinev1.Machine{}, domainIndex, func(obj client.Object) []string {
			return []string{domainOf(obj.(*machinev1.Machine))}
		}),
		indexer.IndexField(ctx, &machinev1.Machine{}, nodeIndex, func(obj client.Object) []string {
			return []string{nodeNameOf(obj.(*machinev1.Machine))}
		}),
		indexer.IndexField(ctx, &corev1.Node{}, domainIndex, func(obj client.Object) []string {
			return node.DomainUUIDs(obj.(*corev1.Node))
		}),
	)
}

// Owns reports whether a Node runs in a Machine's VM.
func Owns(m *machinev1.Machine, n *corev1.Node) bool { return plain(m).Owns(n) }

// NodeIn returns a Machine's Node among some, or nil.
func NodeIn(m *machinev1.Machine, nodes []corev1.Node) *corev1.Node { return plain(m).NodeIn(nodes) }

// NodeOf returns a copy of a Machine's Node from the manager's cache, or nil.
func NodeOf(ctx context.Context, cache client.Reader, m *machinev1.Machine) (*corev1.Node, error) {
	machine := plain(m)
	nodes, err := NodesNaming(ctx, cache, v1beta1.DomainUUID(machine.ProviderID))
	return machine.NodeIn(nodes), err
}

// NodesNaming returns the Nodes in the manager's cache whose providerID or systemUUID names a domain.
func NodesNaming(ctx context.Context, cache client.Reader, domainUUID string) ([]corev1.Node, error) {
	nodes := &corev1.NodeList{}
	err := cache.List(ctx, nodes, client.MatchingFields{domainIndex: domainUUID})
	return nodes.Items, err
}

// MachinesNamedBy returns the Machines in the manager's cache whose domain a Node names. The caller must not change
// them.
func MachinesNamedBy(ctx context.Context, cache client.Reader, n *corev1.Node) ([]machinev1.Machine, error) {
	var named []machinev1.Machine
	for _, uuid := range node.DomainUUIDs(n) {
		machines := &machinev1.MachineList{}
		err := cache.List(ctx, machines, client.MatchingFields{domainIndex: uuid}, client.UnsafeDisableDeepCopy)
		if err != nil {
			return nil, err
		}
		named = append(named, machines.Items...)
	}
	return named, nil
}

// ProvenLink returns the Node to drain and delete with a Machine, whatever its nodeRef says. It is nil if there is
// none.
func ProvenLink(
	ctx context.Context, cache, server client.Reader, m *machinev1.Machine,
) (*corev1.ObjectReference, error) {
	n, err := NodeOf(ctx, cache, m)
	if err == nil && n == nil && m.Status.NodeRef != nil {
		// The cache may be behind the controller that made the link.
		n = &corev1.Node{}
		err = server.Get(ctx, client.ObjectKey{Name: m.Status.NodeRef.Name}, n)
	}
	if err != nil || n == nil || !Owns(m, n) || mayBeOriginals(m, n) {
		return nil, client.IgnoreNotFound(err)
	}
	return referenceTo(n), nil
}

// mayBeOriginals reports whether a Machine is a copy of one that may still use the VM and its Node. That is so if the
// VM and the Node were there first, unless the Machine has been seen to be the VM's only holder.
func mayBeOriginals(m *machinev1.Machine, n *corev1.Node) bool {
	cameLater := domainOf(m) != string(m.UID) && !n.CreationTimestamp.After(m.CreationTimestamp.Time)
	onlyHolder := conditions.IsTrue(m, v1beta1.MachineCreated) && !conditions.IsFalse(m, v1beta1.InstanceOwned)
	// A Machine without a providerID is the archived provider's, and has no copies.
	return domainOf(m) != "" && cameLater && !onlyHolder
}

func referenceTo(n *corev1.Node) *corev1.ObjectReference {
	if n == nil {
		return nil
	}
	return &corev1.ObjectReference{Kind: "Node", Name: n.Name, UID: n.UID}
}

func linkedMachine(n *corev1.Node) (client.ObjectKey, bool) {
	namespace, name, linked := strings.Cut(n.Annotations[linkAnnotation], "/")
	return client.ObjectKey{Namespace: namespace, Name: name}, linked
}
