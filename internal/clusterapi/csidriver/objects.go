package csidriver

import (
	"path"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	manifests "github.com/machine-api-libvirt/machine-api-provider-libvirt/config/components/csi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi/workload"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

const kubeconfigDirectory = "/etc/cluster"

// driver is what the objects of one cluster's driver are made from, beside config/components/csi.
type driver struct {
	cluster              string
	owner                *v1alpha1.LibvirtCluster
	image, kubeconfigSum string
}

// decode reads a manifest's documents into objects, in order.
func decode(manifest string, into ...client.Object) error {
	decoder := utilyaml.NewYAMLToJSONDecoder(strings.NewReader(manifest))
	for _, obj := range into {
		if err := decoder.Decode(obj); err != nil {
			return err
		}
	}
	return nil
}

// controllerObjects returns those that go beside the LibvirtCluster, and are deleted with it.
func (d driver) controllerObjects() ([]client.Object, error) {
	binding, deployment := &rbacv1.RoleBinding{}, &appsv1.Deployment{}
	all := []client.Object{&corev1.ServiceAccount{}, &rbacv1.Role{}, binding, deployment}
	if err := decode(manifests.Controller, all...); err != nil {
		return nil, err
	}
	name := d.cluster + "-libvirt-csi"
	for _, obj := range all {
		obj.SetNamespace(d.owner.Namespace)
		obj.SetName(name)
		obj.SetOwnerReferences([]metav1.OwnerReference{{
			APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.ClusterKind, Name: d.owner.Name, UID: d.owner.UID,
		}})
	}
	binding.RoleRef.Name = name
	binding.Subjects[0].Namespace, binding.Subjects[0].Name = d.owner.Namespace, name

	template := &deployment.Spec.Template
	template.Labels[clusterv1.ClusterNameLabel] = d.cluster
	deployment.Spec.Selector.MatchLabels = template.Labels
	// The sidecars read the kubeconfig once, and Cluster API renews its certificate.
	template.Annotations = map[string]string{checksumAnnotation: d.kubeconfigSum}
	template.Spec.ServiceAccountName = name
	// A namespace's quota may not allow it.
	template.Spec.PriorityClassName = ""
	template.Spec.TopologySpreadConstraints[0].LabelSelector.MatchLabels = template.Labels
	d.pointAtCluster(&template.Spec)
	return all, nil
}

func (d driver) pointAtCluster(pod *corev1.PodSpec) {
	const volume = "kubeconfig"
	kubeconfig := path.Join(kubeconfigDirectory, workload.KubeconfigKey)
	pod.Volumes = append(pod.Volumes, corev1.Volume{Name: volume, VolumeSource: corev1.VolumeSource{
		Secret: &corev1.SecretVolumeSource{SecretName: workload.KubeconfigSecret(d.cluster)},
	}})
	for i := range pod.Containers {
		container := &pod.Containers[i]
		mount := corev1.VolumeMount{Name: volume, MountPath: kubeconfigDirectory, ReadOnly: true}
		container.VolumeMounts = append(container.VolumeMounts, mount)
		if isPlugin := i == 0; isPlugin {
			container.Image = d.image
			container.Args = append(container.Args, "--cluster="+d.cluster, "--cluster-kubeconfig="+kubeconfig)
		} else {
			container.Args = append(container.Args,
				"--kubeconfig="+kubeconfig, "--leader-election-namespace="+metav1.NamespaceSystem)
		}
	}
}

// nodeObjects returns those that go into the workload cluster.
func (d driver) nodeObjects() ([]client.Object, error) {
	daemons := &appsv1.DaemonSet{}
	all := []client.Object{&storagev1.CSIDriver{}, daemons}
	if err := decode(manifests.Node, all...); err != nil {
		return nil, err
	}
	daemons.Spec.Template.Spec.Containers[0].Image = d.image
	return all, nil
}
