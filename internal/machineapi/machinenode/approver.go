package machinenode

import (
	"context"
	"errors"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
)

// controlPlaneLabels mark a Node that runs an API server. A kubelet may not set them on its own Node.
var controlPlaneLabels = []string{"node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"}

// AddApprover adds the controller that approves kubelets' serving certificates. It fills in the approver's Client and
// Cluster.
func AddApprover(mgr ctrlmanager.Manager, approver *node.Approver) error {
	cache := mgr.GetClient()
	approver.Client = cache
	approver.Cluster = func(ctx context.Context) (node.Cluster, error) { return clusterIn(ctx, cache) }
	return ctrl.NewControllerManagedBy(mgr).Named("kubelet-serving-approver").
		For(&certificatesv1.CertificateSigningRequest{}).
		Complete(approver)
}

func clusterIn(ctx context.Context, cache client.Reader) (node.Cluster, error) {
	nodes, machines := &corev1.NodeList{}, &machinev1.MachineList{}
	err := errors.Join(cache.List(ctx, nodes, client.UnsafeDisableDeepCopy),
		cache.List(ctx, machines, client.UnsafeDisableDeepCopy))
	if err != nil {
		return node.Cluster{}, err
	}
	byName := map[string]*corev1.Node{}
	for i := range nodes.Items {
		byName[nodes.Items[i].Name] = &nodes.Items[i]
	}
	cluster := node.Cluster{Nodes: nodes.Items}
	for i := range machines.Items {
		m := &machines.Items[i]
		if domainOf(m) != "" && !isEnding(m) {
			cluster.Machines = append(cluster.Machines, node.Member{
				Machine: plain(m), Object: m, Addresses: m.Status.Addresses, ControlPlane: isControlPlane(m, byName[nodeNameOf(m)]),
			})
		}
	}
	return cluster, nil
}

// isControlPlane reports whether a Machine's Node, which may be nil, has a control plane label. A label that the
// Machine itself has put there does not count.
func isControlPlane(m *machinev1.Machine, n *corev1.Node) bool {
	if n == nil || !Owns(m, n) {
		return false
	}
	for _, label := range controlPlaneLabels {
		_, onNode := n.Labels[label]
		_, fromMachine := m.Spec.Labels[label]
		if onNode && !fromMachine {
			return true
		}
	}
	return false
}
