package workload

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// ListPersistentVolumes reads those of a workload cluster, with the kubeconfig that Cluster API keeps for it.
func ListPersistentVolumes(
	ctx context.Context, from client.Reader, cluster client.ObjectKey,
) (*corev1.PersistentVolumeList, error) {
	kubeconfig, err := ReadKubeconfig(ctx, from, cluster)
	if err != nil {
		return nil, err
	}
	config, err := configOf(kubeconfig)
	if err != nil {
		return nil, err
	}
	remote, err := corev1client.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	return remote.PersistentVolumes().List(ctx, metav1.ListOptions{})
}
