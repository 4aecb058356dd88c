package machineapi

import (
	"context"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

const unmountPoll = time.Second

// checkUnmounted returns a problem while a deleted Machine's Node is about to unmount a persistent volume. A drain ends
// before that. Cutting the power then could lose writes, and Kubernetes would wait six minutes before it moved the
// volume.
func (a *Actuator) checkUnmounted(ctx context.Context, m *machinev1.Machine) error {
	drainEnded := m.DeletionTimestamp.Time
	for _, c := range m.Status.Conditions {
		if c.Type == machinev1.MachineDrained {
			drainEnded = c.LastTransitionTime.Time
		}
	}
	if m.Status.NodeRef == nil || time.Since(drainEnded) > node.UnmountWithin {
		return nil
	}
	own, err := kube.Find[corev1.Node](ctx, a.Server, "", m.Status.NodeRef.Name)
	if own == nil {
		return err
	}
	if node.MayStillUnmount(own) {
		return problem.New(problem.WaitingForVolumes, "waiting for the Node to unmount its persistent volumes")
	}
	return nil
}
