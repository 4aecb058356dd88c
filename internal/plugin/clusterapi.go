package plugin

import (
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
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

func (a *app) libvirtMachines(ctx context.Context, namespace string) (views []machine.View, _ error) {
	machines, owners := &v1alpha1.LibvirtMachineList{}, &clusterv1.MachineList{}
	if err := a.List(ctx, machines, client.InNamespace(namespace)); err != nil || len(machines.Items) == 0 {
		return nil, err
	}
	if err := a.List(ctx, owners, client.InNamespace(namespace)); err != nil && !kube.IsUnavailable(err) {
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

// usesClusterAPI reports whether the namespace has any of our Cluster API objects that the user may list.
func (a *app) usesClusterAPI(ctx context.Context) bool {
	return slices.ContainsFunc([]client.ObjectList{
		&v1alpha1.LibvirtMachineTemplateList{}, &v1alpha1.LibvirtClusterList{}, &v1alpha1.LibvirtMachineList{},
	}, func(list client.ObjectList) bool {
		err := a.List(ctx, list, client.InNamespace(a.namespace()), client.Limit(1))
		return err == nil && meta.LenList(list) > 0
	})
}

// clusterAPIRollouts says what takes the place of the rollout commands.
const clusterAPIRollouts = "Cluster API does its own rollouts. Follow them with clusterctl describe cluster NAME, " +
	"and control them with clusterctl alpha rollout restart, pause or resume"
