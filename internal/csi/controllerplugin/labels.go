package controllerplugin

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/cluster"
	ctrlcontroller "sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// labeler keeps the labels on the Nodes that the PersistentVolumes' node affinities name.
type labeler struct {
	volumes client.Reader
	nodes   client.Client
	cluster string
}

func nodeMetadata() *metav1.PartialObjectMetadata {
	node := &metav1.PartialObjectMetadata{}
	node.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("Node"))
	return node
}

// runLabeler needs no election, since every replica writes the same.
func runLabeler(ctx context.Context, o options, managers, served connection) error {
	mgr, err := ctrlmanager.New(served.config, ctrlmanager.Options{
		Scheme: served.client.Scheme(), Metrics: metricsserver.Options{BindAddress: "0"},
	})
	if err != nil {
		return err
	}
	volumes, err := cluster.New(managers.config, func(c *cluster.Options) {
		c.Scheme, c.Cache.DefaultNamespaces = managers.client.Scheme(), map[string]cache.Config{o.namespace: {}}
	})
	if err != nil {
		return err
	}
	all := handler.EnqueueRequestsFromMapFunc(func(context.Context, client.Object) []reconcile.Request {
		return []reconcile.Request{{}}
	})
	err = errors.Join(mgr.Add(volumes), ctrl.NewControllerManagedBy(mgr).Named("storage-labels").
		Watches(nodeMetadata(), all, ctrlbuilder.WithPredicates(predicate.LabelChangedPredicate{})).
		WatchesRawSource(source.Kind[client.Object](volumes.GetCache(), &v1beta1.LibvirtVolume{}, all)).
		WithOptions(ctrlcontroller.Options{
			ReconciliationTimeout: time.Minute, RateLimiter: kube.RetryLimiter(100*time.Millisecond, 10*time.Second),
		}).
		Complete(&labeler{volumes: volumes.GetCache(), nodes: mgr.GetClient(), cluster: o.cluster}))
	if err != nil {
		return err
	}
	return mgr.Start(ctx)
}

func (l *labeler) Reconcile(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
	volumes, nodes := &v1beta1.LibvirtVolumeList{}, &metav1.PartialObjectMetadataList{}
	nodes.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("NodeList"))
	err := errors.Join(l.volumes.List(ctx, volumes, client.UnsafeDisableDeepCopy), l.nodes.List(ctx, nodes))
	if err != nil {
		return reconcile.Result{}, err
	}
	own := slices.DeleteFunc(volumes.Items, func(v v1beta1.LibvirtVolume) bool { return !v.BelongsTo(l.cluster) })
	byHost := labelsByHost(own)
	var errs []error
	for i := range nodes.Items {
		node := &nodes.Items[i]
		node.TypeMeta = nodeMetadata().TypeMeta
		before := node.DeepCopy()
		maps.DeleteFunc(node.Labels, func(key, _ string) bool { return strings.HasPrefix(key, volumeid.StorageLabelPrefix) })
		for key := range byHost[node.Labels[v1beta1.HostLabel]] {
			metav1.SetMetaDataLabel(&node.ObjectMeta, key, "true")
		}
		if !maps.Equal(before.Labels, node.Labels) {
			errs = append(errs, client.IgnoreNotFound(l.nodes.Patch(ctx, node, client.MergeFrom(before))))
		}
	}
	return reconcile.Result{}, errors.Join(errs...)
}

// labelsByHost returns the labels for each host's Nodes. A host that has a volume can always run its pod, even if it
// can take no other.
func labelsByHost(volumes []v1beta1.LibvirtVolume) map[string]sets.Set[string] {
	byHost := map[string]sets.Set[string]{}
	add := func(host, label string) {
		if byHost[host] == nil {
			byHost[host] = sets.New[string]()
		}
		byHost[host].Insert(label)
	}
	for i := range volumes {
		v := &volumes[i]
		for _, host := range v.Status.AllowedHosts {
			add(host, volumeid.StorageLabel(v.Spec.PoolName, v.Spec.HostSelector))
		}
		for _, host := range v.Spec.Record.Current.Hosts() {
			if !slices.Contains(v.Status.AllowedHosts, host) {
				add(host, volumeid.VolumeLabel(v.Name))
			}
		}
	}
	return byHost
}

// topologyOf returns the alternatives that become a PersistentVolume's node affinity, which can never change.
func topologyOf(v *v1beta1.LibvirtVolume) (all []*csipb.Topology) {
	ofClass := volumeid.StorageLabel(v.Spec.PoolName, v.Spec.HostSelector)
	for _, label := range []string{ofClass, volumeid.VolumeLabel(v.Name)} {
		all = append(all, &csipb.Topology{Segments: map[string]string{volumeid.NodeLabel: "true", label: "true"}})
	}
	return all
}
