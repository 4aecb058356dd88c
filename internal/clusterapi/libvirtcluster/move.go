package libvirtcluster

import (
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// moveLabel has clusterctl move take an object along that no Cluster owns.
	moveLabel = "clusterctl.cluster.x-k8s.io/move"
	// secretResync notices a Secret that has been replaced, since Secrets are not watched.
	secretResync = 30 * time.Second
)

// moveLabeler labels the LibvirtHosts that a cluster may use, and their Secrets. An owner reference would move them
// too, but would also delete them with the cluster.
type moveLabeler struct {
	client.Client
	filter clusterapi.WatchFilter
}

func addMoveLabeler(mgr ctrlmanager.Manager, options clusterapi.Options) error {
	l := moveLabeler{mgr.GetClient(), options.WatchFilter}
	changed := ctrlbuilder.WithPredicates(predicate.Or[client.Object](predicate.GenerationChangedPredicate{},
		predicate.LabelChangedPredicate{}))
	return ctrl.NewControllerManagedBy(mgr).Named("move-labels").For(&v1beta1.LibvirtHost{}, changed).
		Watches(&v1alpha1.LibvirtCluster{}, handler.EnqueueRequestsFromMapFunc(l.hostsBeside), changed).
		Watches(&v1alpha1.LibvirtMachine{}, handler.EnqueueRequestsFromMapFunc(hostOf),
			ctrlbuilder.WithPredicates(predicate.LabelChangedPredicate{})).
		WithOptions(controller.Options{
			ReconciliationTimeout: time.Minute, RateLimiter: kube.RetryLimiter(50*time.Millisecond, 10*time.Second),
		}).
		Complete(reconcile.AsReconciler(mgr.GetClient(), l))
}

func (l moveLabeler) hostsBeside(ctx context.Context, obj client.Object) (requests []reconcile.Request) {
	// The cache only fails as the manager stops.
	hosts, _ := fleet.Matching(ctx, l, obj.GetNamespace(), &metav1.LabelSelector{})
	for i := range hosts {
		requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&hosts[i])})
	}
	return requests
}

func hostOf(_ context.Context, m client.Object) []reconcile.Request {
	if host := m.GetLabels()[v1beta1.HostLabel]; host != "" {
		return []reconcile.Request{{NamespacedName: client.ObjectKey{Namespace: m.GetNamespace(), Name: host}}}
	}
	return nil
}

func (l moveLabeler) Reconcile(ctx context.Context, host *v1beta1.LibvirtHost) (reconcile.Result, error) {
	clusters, machines := &v1alpha1.LibvirtClusterList{}, &v1alpha1.LibvirtMachineList{}
	if err := errors.Join(
		l.List(ctx, clusters, client.InNamespace(host.Namespace), client.UnsafeDisableDeepCopy),
		l.List(ctx, machines, client.InNamespace(host.Namespace),
			client.MatchingLabels{v1beta1.HostLabel: host.Name}, client.UnsafeDisableDeepCopy),
	); err != nil {
		return reconcile.Result{}, err
	}
	selected := slices.ContainsFunc(clusters.Items, func(c v1alpha1.LibvirtCluster) bool {
		return l.filter.Allows(&c) && placement.Selects(c.Spec.HostSelector, host)
	})
	if !selected &&
		!slices.ContainsFunc(machines.Items, func(m v1alpha1.LibvirtMachine) bool { return l.filter.Allows(&m) }) {
		return reconcile.Result{}, nil
	}
	if err := l.label(ctx, host); err != nil || host.Spec.CredentialsSecret == "" {
		return reconcile.Result{}, err
	}
	secret, err := kube.Find[corev1.Secret](ctx, l, host.Namespace, host.Spec.CredentialsSecret)
	if secret != nil {
		err = l.label(ctx, secret)
	}
	if err != nil {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: secretResync}, nil
}

func (l moveLabeler) label(ctx context.Context, obj client.Object) error {
	if _, has := obj.GetLabels()[moveLabel]; has {
		return nil
	}
	base := obj.DeepCopyObject().(client.Object)
	obj.SetLabels(labels.Merge(obj.GetLabels(), labels.Set{moveLabel: ""}))
	return client.IgnoreNotFound(l.Patch(ctx, obj, client.MergeFrom(base)))
}
