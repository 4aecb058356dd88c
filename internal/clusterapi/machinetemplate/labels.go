package machinetemplate

import (
	"context"
	"maps"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/autoscaler"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// labelsResync notices a change of the hosts' zones, and a template that is created after its MachineDeployment.
const labelsResync = time.Minute

// labelPublisher tells the autoscaler the labels of a MachineDeployment's Nodes, for which a template's status has no
// place.
type labelPublisher struct{ reconciler }

func addLabelPublisher(mgr ctrlmanager.Manager, r reconciler) error {
	changed := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.AnnotationChangedPredicate{})
	return ctrl.NewControllerManagedBy(mgr).Named("machinedeployment-capacity").
		For(&clusterv1.MachineDeployment{}, ctrlbuilder.WithPredicates(changed)).
		WithOptions(controller.Options{ReconciliationTimeout: time.Minute}).
		Complete(reconcile.AsReconciler(mgr.GetClient(), labelPublisher{r}))
}

func (p labelPublisher) Reconcile(ctx context.Context, md *clusterv1.MachineDeployment) (reconcile.Result, error) {
	ref := md.Spec.Template.Spec.InfrastructureRef
	isAutoscaled := md.Annotations[clusterv1.AutoscalerMaxSizeAnnotation] != ""
	if !isAutoscaled || ref.Kind != v1alpha1.MachineTemplateKind || !p.filter.Allows(md) || md.DeletionTimestamp != nil {
		return reconcile.Result{}, nil
	}
	err := p.publish(ctx, md)
	if apierrors.IsConflict(err) {
		return reconcile.Result{RequeueAfter: time.Second}, nil
	} else if err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	return reconcile.Result{RequeueAfter: labelsResync}, nil
}

func (p labelPublisher) publish(ctx context.Context, md *clusterv1.MachineDeployment) error {
	cluster, err := kube.Find[clusterv1.Cluster](ctx, p, md.Namespace, md.Spec.ClusterName)
	if err != nil || clusterapi.IsPaused(cluster, md) {
		return err
	}
	machineSpec := md.Spec.Template.Spec
	template, err := kube.Find[v1alpha1.LibvirtMachineTemplate](ctx, p, md.Namespace, machineSpec.InfrastructureRef.Name)
	if template == nil {
		return err
	}
	spec := clusterapi.DecodeSpec(template.Spec.Template.Spec, clusterapi.TemplateSpecPath).Config
	hosts, err := p.hostsFor(ctx, cluster, md.Namespace, spec)
	if err != nil {
		return err
	}
	hosts = slices.DeleteFunc(hosts, func(host v1beta1.LibvirtHost) bool {
		return machineSpec.FailureDomain != "" && fleet.FailureDomainOf(&host) != machineSpec.FailureDomain
	})
	base := md.DeepCopy()
	autoscaler.Publish(&md.ObjectMeta, autoscaler.Values{
		Labels: autoscaler.LabelEntries(autoscaler.NodeLabels(spec, hosts)),
	})
	if maps.Equal(base.Annotations, md.Annotations) {
		return nil
	}
	// The list holds users' entries too, which a patch made from a stale cache would drop.
	return p.Patch(ctx, md, kube.LockedPatch(base))
}
