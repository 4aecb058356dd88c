package clusterapi

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func summaryOf(m *v1alpha1.LibvirtMachine) machine.Summary {
	summary := machine.Summary{Deleting: m.DeletionTimestamp != nil, Conditions: m.Status.Conditions}
	if m.Spec.ProviderID != "" {
		summary.InstanceState = cmp.Or(m.Status.InstanceState, "Unknown")
	}
	switch {
	case summary.Condition(machine.InstanceRunning).Reason == machine.ReasonGone:
		summary.Phase = "Failed"
	case m.Spec.ProviderID != "":
		summary.Phase = string(clusterv1.MachinePhaseProvisioned)
	case len(m.Status.Conditions) > 0:
		summary.Phase = string(clusterv1.MachinePhaseProvisioning)
	}
	return summary
}

// Lister lists the LibvirtMachines that a manager reconciles, for its metrics.
func Lister(cache client.Reader, filter WatchFilter) machine.Lister {
	return func(ctx context.Context) (summaries []machine.Summary, _ error) {
		list := &v1alpha1.LibvirtMachineList{}
		err := cache.List(ctx, list, client.UnsafeDisableDeepCopy)
		for i := range list.Items {
			if filter.Allows(&list.Items[i]) {
				summaries = append(summaries, summaryOf(&list.Items[i]))
			}
		}
		return summaries, err
	}
}

// ViewOf describes a LibvirtMachine for the plugin. owner is its Machine, and may be nil.
func ViewOf(m *v1alpha1.LibvirtMachine, owner *clusterv1.Machine) machine.View {
	spec := DecodeSpec(m.Spec.VMSpec, MachineSpecPath)
	view := machine.View{
		Object:      m,
		ObjectMeta:  m.ObjectMeta,
		Summary:     summaryOf(m),
		ClusterAPI:  true,
		Paused:      meta.IsStatusConditionTrue(m.Status.Conditions, clusterv1.PausedCondition),
		Cluster:     m.Labels[clusterv1.ClusterNameLabel],
		Spec:        spec.Config,
		Warnings:    slices.Concat(spec.Warnings, m.Status.Warnings),
		Remedies:    m.Status.Remedies,
		Provisioned: m.Spec.ProviderID != "",
		ProviderID:  m.Spec.ProviderID,
		InstanceID:  v1beta1.DomainUUID(m.Spec.ProviderID),
		Addresses:   m.Status.Addresses,
		Host:        machine.HostOfLibvirtMachine(m),
		StatusHost:  m.Status.Host,
		Resources:   m.Status.Resources,
	}
	if owner == nil {
		return view
	}
	// Cluster API only deletes the LibvirtMachine once the Machine's Node has been drained.
	view.Deleting = view.Deleting || owner.DeletionTimestamp != nil
	ownerSummary := machine.Summary{Conditions: owner.Status.Conditions}
	view.DeletionWait = ownerSummary.Condition(clusterv1.MachineDeletingCondition)
	view.Outdated = meta.IsStatusConditionFalse(owner.Status.Conditions, clusterv1.MachineUpToDateCondition)
	view.NodeName = owner.Status.NodeRef.Name
	if view.NodeName == "" {
		return view
	}
	if view.Phase == string(clusterv1.MachinePhaseProvisioned) {
		view.Phase = string(clusterv1.MachinePhaseRunning)
	}
	view.WorkloadNode = nodeFrom(view.NodeName, ownerSummary.Condition(clusterv1.MachineNodeReadyCondition))
	return view
}

// nodeFrom returns as much of a Node as its Machine's condition NodeReady shows, or nil if it has been deleted.
func nodeFrom(name string, ready metav1.Condition) *corev1.Node {
	if ready.Reason == clusterv1.MachineNodeDeletedReason {
		return nil
	}
	n := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}
	n.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionStatus(ready.Status)}}
	return n
}
