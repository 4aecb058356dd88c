// Package machinetemplate keeps in each LibvirtMachineTemplate's status what the cluster autoscaler needs to scale up
// from zero, and prefetches its image if it asks for that.
package machinetemplate

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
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

type reconciler struct {
	client.Client
	filter clusterapi.WatchFilter
}

// Add adds the controllers to a manager.
func Add(mgr ctrlmanager.Manager, filter clusterapi.WatchFilter) error {
	r := reconciler{mgr.GetClient(), filter}
	if err := addLabelPublisher(mgr, r); err != nil {
		return err
	}
	beside := handler.EnqueueRequestsFromMapFunc(r.templatesBeside)
	return ctrl.NewControllerManagedBy(mgr).For(&v1alpha1.LibvirtMachineTemplate{}).
		Watches(&v1beta1.LibvirtHost{}, beside).
		Watches(&clusterv1.Cluster{}, beside, ctrlbuilder.WithPredicates(clusterapi.ClusterChanged)).
		Watches(&v1alpha1.LibvirtCluster{}, beside, ctrlbuilder.WithPredicates(predicate.GenerationChangedPredicate{})).
		WithOptions(controller.Options{
			ReconciliationTimeout: time.Minute, RateLimiter: kube.RetryLimiter(50*time.Millisecond, 10*time.Second),
		}).
		Complete(reconcile.AsReconciler(mgr.GetClient(), r))
}

func (r reconciler) templatesBeside(ctx context.Context, obj client.Object) (requests []reconcile.Request) {
	templates := &v1alpha1.LibvirtMachineTemplateList{}
	// The cache only fails as the manager stops.
	_ = r.List(ctx, templates, client.InNamespace(obj.GetNamespace()), client.UnsafeDisableDeepCopy)
	for i := range templates.Items {
		requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&templates.Items[i])})
	}
	return requests
}

func (r reconciler) Reconcile(
	ctx context.Context, template *v1alpha1.LibvirtMachineTemplate,
) (reconcile.Result, error) {
	cluster, err := kube.Find[clusterv1.Cluster](ctx, r, template.Namespace, clusterapi.OwnerName(template, "Cluster"))
	decoded := clusterapi.DecodeSpec(template.Spec.Template.Spec, clusterapi.TemplateSpecPath)
	if err != nil || !r.filter.Allows(template) || clusterapi.IsPaused(cluster, template) || len(decoded.Errors) > 0 {
		return reconcile.Result{}, err
	}
	spec := decoded.Config
	hosts, err := r.hostsFor(ctx, cluster, template.Namespace, spec)
	if err != nil {
		return reconcile.Result{}, err
	}
	base := template.DeepCopy()
	template.Status = v1alpha1.LibvirtMachineTemplateStatus{
		Conditions: template.Status.Conditions,
		Capacity: corev1.ResourceList{
			corev1.ResourceCPU:              *resource.NewQuantity(spec.DomainVcpu, resource.DecimalSI),
			corev1.ResourceMemory:           *resource.NewQuantity(spec.DomainMemory<<20, resource.BinarySI),
			corev1.ResourceEphemeralStorage: *resource.NewQuantity(int64(spec.Volume.Size()), resource.BinarySI),
		},
		NodeInfo: v1alpha1.NodeInfo{
			Architecture: v1beta1.KubernetesArch(placement.Architecture(spec, hosts)), OperatingSystem: string(corev1.Linux),
		},
	}
	if gpus := placement.GPUs(spec, hosts); gpus > 0 {
		template.Status.Capacity[placement.GPUResource] = *resource.NewQuantity(int64(gpus), resource.DecimalSI)
	}
	if equality.Semantic.DeepEqual(base.Status, template.Status) {
		return reconcile.Result{}, nil
	}
	return reconcile.Result{}, client.IgnoreNotFound(r.Status().Patch(ctx, template, client.MergeFrom(base)))
}

// hostsFor returns the hosts that a spec and its cluster select.
func (r reconciler) hostsFor(
	ctx context.Context, cluster *clusterv1.Cluster, namespace string, spec *v1beta1.LibvirtMachineProviderConfig,
) ([]v1beta1.LibvirtHost, error) {
	selector, err := r.narrow(ctx, cluster, spec.HostSelector)
	if err != nil {
		return nil, err
	}
	return fleet.Matching(ctx, r, namespace, selector)
}

// narrow adds the selector of the template's cluster, if it has one yet.
func (r reconciler) narrow(
	ctx context.Context, cluster *clusterv1.Cluster, selector *metav1.LabelSelector,
) (*metav1.LabelSelector, error) {
	if cluster == nil {
		return selector, nil
	}
	infrastructure, err := kube.Find[v1alpha1.LibvirtCluster](ctx, r,
		cluster.Namespace, clusterapi.LibvirtClusterName(cluster))
	if infrastructure == nil {
		return selector, err
	}
	return clusterapi.Narrow(infrastructure.Spec.HostSelector, selector), nil
}
