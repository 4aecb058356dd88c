package plugin

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// nodeReadyCondition is copied from a LibvirtMachine's Machine, since its Node is in another cluster.
const nodeReadyCondition machinev1.ConditionType = clusterv1.MachineNodeReadyCondition

func isLibvirtMachine(m *machinev1.Machine) bool { return m.Kind == v1alpha1.MachineKind }

// viewOf returns a LibvirtMachine in the form of a Machine API Machine, which is what the commands take. owner may be nil.
func viewOf(m *v1alpha1.LibvirtMachine, owner *clusterv1.Machine) *machinev1.Machine {
	view, decoded := clusterapi.AsMachine(m), clusterapi.DecodeSpec(m.Spec.VMSpec, clusterapi.MachineSpecPath)
	// Both always encode.
	spec, _ := json.Marshal(decoded.Config)
	view.Spec.ProviderSpec.Value = &runtime.RawExtension{Raw: spec}
	view.Status.ProviderStatus, _ = v1beta1.EncodeStatus(&v1beta1.LibvirtMachineProviderStatus{
		InstanceID: v1beta1.DomainUUID(m.Spec.ProviderID), InstanceState: m.Status.InstanceState, Host: m.Status.Host, Resources: m.Status.Resources,
		Warnings: slices.Concat(decoded.Warnings, m.Status.Warnings),
	})
	if owner == nil {
		return view
	}
	if owner.Status.NodeRef.IsDefined() {
		view.Status.NodeRef = &corev1.ObjectReference{Kind: "Node", Name: owner.Status.NodeRef.Name}
		if ptr.Deref(view.Status.Phase, "") == machinev1.PhaseProvisioned {
			view.Status.Phase = new(machinev1.PhaseRunning)
		}
	}
	// Cluster API only deletes the LibvirtMachine once the Machine's Node has been drained.
	view.DeletionTimestamp = cmp.Or(view.DeletionTimestamp, owner.DeletionTimestamp)
	for _, c := range owner.Status.Conditions {
		if c.Type == clusterv1.MachineNodeReadyCondition || c.Type == clusterv1.MachineDeletingCondition {
			view.Status.Conditions = append(view.Status.Conditions,
				machinev1.Condition{Type: machinev1.ConditionType(c.Type), Status: corev1.ConditionStatus(c.Status), Reason: c.Reason, Message: c.Message})
		}
	}
	return view
}

// workloadNodeOf returns a LibvirtMachine's Node as Cluster API last saw it, or nil.
func workloadNodeOf(m *machinev1.Machine) *corev1.Node {
	ready := cmp.Or(conditions.Get(m, nodeReadyCondition), &machinev1.Condition{})
	if m.Status.NodeRef == nil || ready.Reason == clusterv1.MachineNodeDeletedReason {
		return nil
	}
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: m.Status.NodeRef.Name},
		Status:     corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: ready.Status}}},
	}
}

// libvirtMachine takes the name of a LibvirtMachine, or that of its Machine.
func (a *app) libvirtMachine(ctx context.Context, key client.ObjectKey) (*machinev1.Machine, error) {
	m := &v1alpha1.LibvirtMachine{}
	err := a.Get(ctx, key, m)
	if apierrors.IsNotFound(err) {
		if owner, _ := clusterapi.Find[clusterv1.Machine](ctx, a, key.Namespace, key.Name); owner != nil && owner.Spec.InfrastructureRef.Kind == v1alpha1.MachineKind {
			err = a.Get(ctx, client.ObjectKey{Namespace: key.Namespace, Name: owner.Spec.InfrastructureRef.Name}, m)
		}
	}
	if err != nil {
		return nil, err
	}
	// Without its Machine, only the Node is missing.
	owner, _ := clusterapi.Find[clusterv1.Machine](ctx, a, key.Namespace, clusterapi.OwnerName(m, "Machine"))
	return viewOf(m, owner), nil
}

func (a *app) libvirtMachines(ctx context.Context) (views []machinev1.Machine, _ error) {
	machines, owners := &v1alpha1.LibvirtMachineList{}, &clusterv1.MachineList{}
	if err := a.List(ctx, machines, client.InNamespace(a.namespace())); err != nil || len(machines.Items) == 0 {
		return nil, err
	}
	if err := a.List(ctx, owners, client.InNamespace(a.namespace())); err != nil && !isUnavailable(err) {
		return nil, err
	}
	byKey := map[client.ObjectKey]*clusterv1.Machine{}
	for i := range owners.Items {
		byKey[client.ObjectKeyFromObject(&owners.Items[i])] = &owners.Items[i]
	}
	for i := range machines.Items {
		m := &machines.Items[i]
		views = append(views, *viewOf(m, byKey[client.ObjectKey{Namespace: m.Namespace, Name: clusterapi.OwnerName(m, "Machine")}]))
	}
	return views, nil
}
