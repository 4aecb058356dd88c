package clusterapi

import (
	"cmp"
	"context"
	"maps"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// goneReason is that of a VM which someone has removed from its host.
const goneReason = "Gone"

// AsMachine returns a LibvirtMachine's metadata, addresses and conditions in the form of a Machine API Machine, so that
// the plugin and the metrics describe both alike. The result has no providerSpec and no providerStatus.
func AsMachine(m *v1alpha1.LibvirtMachine) *machinev1.Machine {
	view := &machinev1.Machine{
		TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.MachineKind}, ObjectMeta: m.ObjectMeta,
		Status: machinev1.MachineStatus{Addresses: m.Status.Addresses},
	}
	view.Labels = map[string]string{machinev1.MachineClusterIDLabel: m.Labels[clusterv1.ClusterNameLabel]}
	maps.Copy(view.Labels, m.Labels)
	view.Annotations = map[string]string{v1beta1.InstanceStateAnnotation: m.Status.InstanceState}
	if len(m.Status.Conditions) > 0 {
		view.Status.Phase = new(machinev1.PhaseProvisioning)
	}
	if m.Spec.ProviderID != "" {
		view.Spec.ProviderID, view.Status.Phase = &m.Spec.ProviderID, new(machinev1.PhaseProvisioned)
		view.Annotations[v1beta1.InstanceStateAnnotation] = cmp.Or(m.Status.InstanceState, "Unknown")
	}
	for _, c := range m.Status.Conditions {
		if c.Type == instanceRunning && c.Reason == goneReason {
			view.Status.Phase = new(machinev1.PhaseFailed)
		}
		view.Status.Conditions = append(view.Status.Conditions, machinev1.Condition{
			Type: machinev1.ConditionType(c.Type), Status: corev1.ConditionStatus(c.Status), Reason: c.Reason, Message: c.Message, LastTransitionTime: c.LastTransitionTime,
		})
	}
	return view
}

// Lister lists the LibvirtMachines that a manager reconciles, for its metrics.
type Lister struct {
	Cache       client.Reader
	WatchFilter WatchFilter
}

// ListMachines returns them as AsMachine does.
func (l Lister) ListMachines(ctx context.Context) (machines []machinev1.Machine, _ error) {
	list := &v1alpha1.LibvirtMachineList{}
	err := l.Cache.List(ctx, list, client.UnsafeDisableDeepCopy)
	for i := range list.Items {
		if l.WatchFilter.Allows(&list.Items[i]) {
			machines = append(machines, *AsMachine(&list.Items[i]))
		}
	}
	return machines, err
}
