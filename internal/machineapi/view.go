package machineapi

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func summaryOf(m *machinev1.Machine) machine.Summary {
	summary := machine.Summary{
		Deleting:      m.DeletionTimestamp != nil,
		Phase:         ptr.Deref(m.Status.Phase, ""),
		InstanceState: m.Annotations[v1beta1.InstanceStateAnnotation],
	}
	if maintenance.IsStandby(m) {
		summary.Standby = maintenance.StateOf(m)
	}
	for _, c := range m.Status.Conditions {
		summary.Conditions = append(summary.Conditions, standardCondition(c))
	}
	return summary
}

// Lister lists the Machines in a cache, for the metrics.
func Lister(cache client.Reader) machine.Lister {
	return func(ctx context.Context) (summaries []machine.Summary, _ error) {
		list := &machinev1.MachineList{}
		err := cache.List(ctx, list, client.UnsafeDisableDeepCopy)
		for i := range list.Items {
			summaries = append(summaries, summaryOf(&list.Items[i]))
		}
		return summaries, err
	}
}

// ViewOf describes a Machine for the plugin. A providerStatus that cannot be decoded counts as empty.
func ViewOf(m *machinev1.Machine) machine.View {
	status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	if err != nil {
		status = &v1beta1.LibvirtMachineProviderStatus{}
	}
	view := machine.View{
		Object:       m,
		ObjectMeta:   m.ObjectMeta,
		Summary:      summaryOf(m),
		Cluster:      m.Labels[machinev1.MachineClusterIDLabel],
		Spec:         v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil).Config,
		Warnings:     status.Warnings,
		Remedies:     status.Remedies,
		Failure:      ptr.Deref(m.Status.ErrorMessage, ""),
		Provisioned:  v1beta1.IsMade(m),
		ProviderID:   ptr.Deref(m.Spec.ProviderID, ""),
		InstanceID:   status.InstanceID,
		Addresses:    m.Status.Addresses,
		Host:         machine.HostOf(m),
		StatusHost:   status.Host,
		Resources:    status.Resources,
		DeletionWait: standardCondition(replacement.DeletionWait(m, "")),
	}
	if m.Status.NodeRef != nil {
		view.NodeName = m.Status.NodeRef.Name
	}
	return view
}
