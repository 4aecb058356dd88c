package clusterapi

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// owners holds the objects that a LibvirtMachine depends on. Each is nil if it does not exist.
type owners struct {
	machine        *clusterv1.Machine
	cluster        *clusterv1.Cluster
	libvirtCluster *v1alpha1.LibvirtCluster
}

func ownersOf(ctx context.Context, cache client.Reader, m *v1alpha1.LibvirtMachine) (o owners, err error) {
	o.machine, err = kube.Find[clusterv1.Machine](ctx, cache, m.Namespace, OwnerName(m, "Machine"))
	if err != nil {
		return o, err
	}
	o.cluster, err = kube.Find[clusterv1.Cluster](ctx, cache, m.Namespace, m.Labels[clusterv1.ClusterNameLabel])
	if o.cluster == nil {
		return o, err
	}
	o.libvirtCluster, err = kube.Find[v1alpha1.LibvirtCluster](ctx, cache, m.Namespace, LibvirtClusterName(o.cluster))
	return o, err
}

// LibvirtClusterName returns "" for a cluster with another provider's infrastructure, which may still have
// LibvirtMachines.
func LibvirtClusterName(cluster *clusterv1.Cluster) string {
	ref := cluster.Spec.InfrastructureRef
	if ref.Kind == v1alpha1.ClusterKind && ref.APIGroup == v1alpha1.GroupVersion.Group {
		return ref.Name
	}
	return ""
}

// whyNotReady returns what the creation of a VM has to wait for, or nil.
func (o owners) whyNotReady() error {
	switch {
	case o.machine == nil:
		return problem.New(problem.WaitingForCluster, "waiting for a Machine to own the LibvirtMachine")
	case o.cluster == nil:
		return problem.New(problem.WaitingForCluster, "waiting for Cluster %q", o.machine.Spec.ClusterName)
	case !ptr.Deref(o.cluster.Status.Initialization.InfrastructureProvisioned, false),
		o.libvirtCluster == nil && LibvirtClusterName(o.cluster) != "":
		return problem.New(problem.WaitingForCluster, "waiting for the infrastructure of Cluster %q", o.cluster.Name)
	case o.awaitsEndpoint():
		return problem.New(problem.WaitingForCluster, "waiting for the control plane endpoint of Cluster %q", o.cluster.Name)
	case o.bootstrapSecret() == "":
		return problem.New(problem.WaitingForBootstrapData,
			"waiting for the Machine's bootstrap data, which a worker only gets once the control plane is up")
	default:
		return nil
	}
}

// awaitsEndpoint reports whether a worker's control plane has yet to supply the endpoint, which goes in the meta-data.
func (o owners) awaitsEndpoint() bool {
	isWorker := !metav1.HasLabel(o.machine.ObjectMeta, clusterv1.MachineControlPlaneLabel)
	return isWorker && o.cluster.Spec.ControlPlaneRef.IsDefined() && o.cluster.Spec.ControlPlaneEndpoint.Host == ""
}

func (o owners) bootstrapSecret() string {
	if o.machine == nil {
		return ""
	}
	return ptr.Deref(o.machine.Spec.Bootstrap.DataSecretName, "")
}
