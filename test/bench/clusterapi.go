package main

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// clusterAPIStage has a Cluster on the real host. The benchmark does the part of Cluster API's controllers, so that
// only the provider's time counts.
type clusterAPIStage struct{ *stage }

const clusterName = "bench"

func ownedBy(owner client.Object, kind string) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace:       owner.GetNamespace(),
		Name:            owner.GetName(),
		Labels:          map[string]string{clusterv1.ClusterNameLabel: clusterName},
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(owner, clusterv1.GroupVersion.WithKind(kind))},
	}
}

func refTo(kind, name string) clusterv1.ContractVersionedObjectReference {
	return clusterv1.ContractVersionedObjectReference{APIGroup: v1alpha1.GroupVersion.Group, Kind: kind, Name: name}
}

func (b *bench) newClusterAPIStage() clusterAPIStage {
	s := b.newStage("cluster-api", rig.ManagerOptions{Args: []string{"--cluster-api"}})
	s.add(&corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: s.namespace, Name: "boot"},
		StringData: map[string]string{"format": "ignition", "value": userData},
	})
	cluster := &clusterv1.Cluster{
		ObjectMeta: metav1.ObjectMeta{Namespace: s.namespace, Name: clusterName},
		Spec:       clusterv1.ClusterSpec{InfrastructureRef: refTo(v1alpha1.ClusterKind, clusterName)},
	}
	s.add(cluster)
	s.add(&v1alpha1.LibvirtCluster{
		ObjectMeta: ownedBy(cluster, "Cluster"),
		Spec:       v1alpha1.LibvirtClusterSpec{ControlPlaneEndpoint: v1alpha1.Endpoint{Host: rig.ControlPlaneIP}},
	})
	s.kubectl("patch", "cluster/"+clusterName, "--subresource=status", "--type=merge", "-p",
		`{"status":{"initialization":{"infrastructureProvisioned":true}}}`)
	return clusterAPIStage{s}
}

// awaitVMs waits until so many LibvirtMachines have a Ready condition with a reason, or with "" until there are so
// many.
func (s clusterAPIStage) awaitVMs(want int, reason string) {
	s.await(func() bool {
		time.Sleep(10 * time.Millisecond)
		list, count := &v1alpha1.LibvirtMachineList{}, 0
		try(s.informers.List(s.ctx, list, client.UnsafeDisableDeepCopy))
		for i := range list.Items {
			if c := meta.FindStatusCondition(list.Items[i].Status.Conditions, "Ready"); reason == "" || (c != nil && c.Reason == reason) {
				count++
			}
		}
		return count == want
	})
}

// up declares the host, and down removes it again.
func (s clusterAPIStage) up() time.Duration {
	s.add(rig.LibvirtHost(s.namespace, "host", s.host.URI()))
	s.kubectl("wait", "libvirthost/host", "--for=condition=Ready")
	machines := make([]*clusterv1.Machine, burst)
	each(burst, 4, func(i int) {
		name := fmt.Sprint("c", i)
		machines[i] = &clusterv1.Machine{ObjectMeta: metav1.ObjectMeta{Namespace: s.namespace, Name: name},
			Spec: clusterv1.MachineSpec{
				ClusterName:       clusterName,
				InfrastructureRef: refTo(v1alpha1.MachineKind, name),
				Bootstrap:         clusterv1.Bootstrap{ConfigRef: refTo("BootstrapConfig", name)},
			}}
		s.add(machines[i])
		s.add(&v1alpha1.LibvirtMachine{ObjectMeta: ownedBy(machines[i], "Machine"),
			Spec: v1alpha1.LibvirtMachineSpec{VMSpec: v1alpha1.VMSpec{
				DomainMemory: 128, DomainVcpu: 1, Volume: v1alpha1.Volume{PoolName: rig.Lab, BaseVolumeID: rig.HaltImage},
				NetworkInterfaces: []v1alpha1.NetworkInterface{{Network: rig.Lab, Addresses: []string{rig.LabCIDR}}},
			}}})
	})
	s.awaitVMs(burst, string(problem.WaitingForBootstrapData))
	time.Sleep(settle)
	took := s.untilStarted(burst, func() {
		each(burst, 4, func(i int) { s.patch(machines[i], `{"spec":{"bootstrap":{"dataSecretName":"boot"}}}`) })
	})
	s.awaitVMs(burst, "Ready")
	time.Sleep(settle)
	return took
}

func (s clusterAPIStage) down() time.Duration {
	took := timed(func() {
		try(s.cluster.Client.DeleteAllOf(s.ctx, &v1alpha1.LibvirtMachine{}, client.InNamespace(s.namespace)))
		s.awaitVMs(0, "")
	})
	try(s.cluster.Client.DeleteAllOf(s.ctx, &clusterv1.Machine{}, client.InNamespace(s.namespace)))
	s.deleteHosts()
	time.Sleep(settle)
	return took
}
