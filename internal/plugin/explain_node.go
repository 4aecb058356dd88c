package plugin

import (
	"context"
	"fmt"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machinenode"
)

// nodeOf returns a Machine's Node. If it has none, it returns a Node that could be mistaken for it. Both may be nil.
func (a *app) nodeOf(ctx context.Context, view machine.View) (own, lookalike *corev1.Node) {
	m, isMachineAPI := view.Object.(*machinev1.Machine)
	if !isMachineAPI {
		return view.WorkloadNode, nil
	}
	nodes := &corev1.NodeList{}
	if a.List(ctx, nodes) != nil {
		return nil, nil
	}
	return nodeAmong(m, nodes.Items)
}

func nodeAmong(m *machinev1.Machine, nodes []corev1.Node) (own, lookalike *corev1.Node) {
	own = machinenode.NodeIn(m, nodes)
	if own != nil {
		return own, nil
	}
	ips := sets.New(ipsOf(m.Status.Addresses)...)
	for i, n := range nodes {
		linked := m.Status.NodeRef != nil && m.Status.NodeRef.Name == n.Name
		if linked || n.Name == m.Name || ips.HasAny(ipsOf(n.Status.Addresses)...) {
			return nil, &nodes[i]
		}
	}
	return nil, nil
}

// ofLookalike is the diagnosis of a Machine that has no Node, and shares its name or an address with one.
func ofLookalike(n *corev1.Node) diagnosis {
	return stopped(stepNode, "NoNode",
		fmt.Sprintf("the guest is up and has no Node: the providerID and systemUUID of Node %s do not show that it runs in this VM", n.Name),
		"If that Node is another computer's, check that the user data joins the cluster, under a name of its own. "+
			"If it is this guest's, delete it, and restart the kubelet with the Machine's providerID in --provider-id.")
}
