package csidriver

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi/workload"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// reclaim deletes the volumes of a deleted cluster that its own PersistentVolumes give up. It runs while Cluster API
// deletes the workers, which it does before the control plane. A volume goes once its VM has.
func (r *reconciler) reclaim(ctx context.Context, cluster *clusterv1.Cluster, volumes []v1beta1.LibvirtVolume) error {
	volumes = slices.DeleteFunc(volumes, func(v v1beta1.LibvirtVolume) bool {
		return v.DeletionTimestamp != nil || v.Spec.Record.CheckedBy != v.UID
	})
	if len(volumes) == 0 {
		return nil
	}
	list, err := workload.ListPersistentVolumes(ctx, r.Server, client.ObjectKeyFromObject(cluster))
	if err != nil {
		return fmt.Errorf("the cluster's remaining volumes are kept, since their reclaim policies cannot be read: %w", err)
	}
	givenUp := handlesToDelete(list.Items)
	var errs []error
	for i := range volumes {
		if givenUp.Has(volumes[i].Name) {
			errs = append(errs, client.IgnoreNotFound(r.deleteWithData(ctx, &volumes[i])))
		}
	}
	return errors.Join(errs...)
}

// handlesToDelete leaves out a volume that any PersistentVolume retains.
func handlesToDelete(all []corev1.PersistentVolume) sets.Set[string] {
	deleted, retained := sets.New[string](), sets.New[string]()
	for _, pv := range all {
		switch source := pv.Spec.CSI; {
		case source == nil || source.Driver != volumeid.Driver:
		case pv.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimDelete:
			deleted.Insert(source.VolumeHandle)
		default:
			retained.Insert(source.VolumeHandle)
		}
	}
	return deleted.Difference(retained)
}

func (r *reconciler) deleteWithData(ctx context.Context, cached *v1beta1.LibvirtVolume) error {
	v := cached.DeepCopy()
	metav1.SetMetaDataAnnotation(&v.ObjectMeta, v1beta1.DeleteDataAnnotation, string(v.UID))
	if err := r.Server.Patch(ctx, v, client.MergeFrom(cached)); err != nil {
		return err
	}
	return r.Server.Delete(ctx, v, client.Preconditions{UID: &cached.UID})
}
