package plugin

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// libvirtMachine takes the name of a LibvirtMachine, or that of its Machine.
func (a *app) libvirtMachine(ctx context.Context, key client.ObjectKey) (machine.View, error) {
	m := &v1alpha1.LibvirtMachine{}
	err := a.Get(ctx, key, m)
	if apierrors.IsNotFound(err) {
		if owner, _ := kube.Find[clusterv1.Machine](ctx, a, key.Namespace, key.Name); owner != nil &&
			owner.Spec.InfrastructureRef.Kind == v1alpha1.MachineKind {
			err = a.Get(ctx, client.ObjectKey{Namespace: key.Namespace, Name: owner.Spec.InfrastructureRef.Name}, m)
		}
	}
	if err != nil {
		return machine.View{}, err
	}
	// Without its Machine, only the Node is missing.
	owner, _ := kube.Find[clusterv1.Machine](ctx, a, key.Namespace, clusterapi.OwnerName(m, "Machine"))
	return clusterapi.ViewOf(m, owner), nil
}

func (a *app) libvirtMachines(ctx context.Context) (views []machine.View, _ error) {
	machines, owners := &v1alpha1.LibvirtMachineList{}, &clusterv1.MachineList{}
	if err := a.List(ctx, machines, client.InNamespace(a.namespace())); err != nil || len(machines.Items) == 0 {
		return nil, err
	}
	if err := a.List(ctx, owners, client.InNamespace(a.namespace())); err != nil && !kube.IsUnavailable(err) {
		return nil, err
	}
	byKey := map[client.ObjectKey]*clusterv1.Machine{}
	for i := range owners.Items {
		byKey[client.ObjectKeyFromObject(&owners.Items[i])] = &owners.Items[i]
	}
	for i := range machines.Items {
		m := &machines.Items[i]
		views = append(views,
			clusterapi.ViewOf(m, byKey[client.ObjectKey{Namespace: m.Namespace, Name: clusterapi.OwnerName(m, "Machine")}]))
	}
	return views, nil
}
