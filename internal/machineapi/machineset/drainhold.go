package machineset

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

// DrainHold names the pods that hold up the drain of a deleted Machine's Node, and the PodDisruptionBudgets behind
// that. It returns "" if there are none, or if they cannot be read. server must not cache.
func DrainHold(ctx context.Context, server client.Reader, m *machinev1.Machine) string {
	if m.DeletionTimestamp == nil || replacement.DeletionWait(m, "").Reason != replacement.Draining {
		return ""
	}
	pods, err := node.PodsToEvict(ctx, server, m.Status.NodeRef.Name)
	if err != nil {
		return ""
	}
	return node.DrainHold(ctx, server, pods)
}

// AddDrainHold fills in the DrainHold of the Machine whose deletion a set's status names.
func AddDrainHold(ctx context.Context, server client.Reader, set replacement.Set) {
	m := set.FirstDeleted()
	if m != nil {
		m.DrainHold = DrainHold(ctx, server, m.Machine)
	}
}
