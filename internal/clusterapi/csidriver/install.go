package csidriver

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	manifests "github.com/machine-api-libvirt/machine-api-provider-libvirt/config/components/csi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi/workload"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// checksumAnnotation shows that the manager has written an object, and what it wrote.
	checksumAnnotation = v1beta1.Group + "/checksum"
	fieldOwner         = "machine-api-provider-libvirt"
)

func (r *reconciler) install(ctx context.Context, cluster *clusterv1.Cluster, own *v1alpha1.LibvirtCluster) error {
	image, err := r.Image(ctx)
	if err != nil {
		return fmt.Errorf("find the CSI driver's image (set --csi-image): %w", err)
	}
	kubeconfig, err := workload.ReadKubeconfig(ctx, r.Server, client.ObjectKeyFromObject(cluster))
	if err != nil {
		return err
	}
	// This refuses a kubeconfig that would have the plugin's pod run a program.
	remote, err := workload.Connect(kubeconfig, r.Server.Scheme(), r.Wrap)
	if err != nil {
		return err
	}
	d := driver{cluster: cluster.Name, owner: own, image: image, kubeconfigSum: checksum(kubeconfig)}
	beside, besideErr := d.controllerObjects()
	inside, insideErr := d.nodeObjects()
	if err := errors.Join(besideErr, insideErr); err != nil {
		return err
	}
	if err := errors.Join(applyAll(ctx, r.Server, beside), applyAll(ctx, remote, inside)); err != nil {
		return fmt.Errorf("install the CSI driver: %w", err)
	}
	return d.createStorageClass(ctx, remote)
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func applyAll(ctx context.Context, c client.Client, objects []client.Object) error {
	for _, obj := range objects {
		if err := apply(ctx, c, obj); err != nil {
			return err
		}
	}
	return nil
}

// apply writes an object only if it is missing, or if the manager has written it and now wants another. So it leaves a
// user's own object of that name alone, and a user's edits last until the next upgrade.
func apply(ctx context.Context, c client.Client, obj client.Object) error {
	text, err := json.Marshal(obj)
	if err != nil {
		return err
	}
	wanted := &unstructured.Unstructured{}
	if err := wanted.UnmarshalJSON(text); err != nil {
		return err
	}
	unstructured.RemoveNestedField(wanted.Object, "status")
	wanted.SetAnnotations(map[string]string{checksumAnnotation: checksum(text)})
	present := wanted.DeepCopy()
	err = c.Get(ctx, client.ObjectKeyFromObject(wanted), present)
	if written := present.GetAnnotations()[checksumAnnotation]; !apierrors.IsNotFound(err) {
		if err != nil || written == "" || written == checksum(text) {
			return err
		}
	}
	return c.Apply(ctx, client.ApplyConfigurationFromUnstructured(wanted),
		client.FieldOwner(fieldOwner), client.ForceOwnership)
}

// createStorageClass never changes one, since its parameters cannot change.
func (d driver) createStorageClass(ctx context.Context, remote client.Client) error {
	class, pools := &storagev1.StorageClass{}, d.owner.Spec.Volumes.Pools()
	if err := decode(manifests.StorageClass, class); err != nil || len(pools) == 0 {
		return err
	}
	if err := remote.Get(ctx, client.ObjectKeyFromObject(class), &storagev1.StorageClass{}); !apierrors.IsNotFound(err) {
		return err
	}
	class.Parameters["poolName"] = pools[0]
	return client.IgnoreAlreadyExists(remote.Create(ctx, class))
}
