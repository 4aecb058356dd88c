package machineset

import (
	"context"
	"fmt"
	"maps"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/autoscaler"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	openshiftPrefix = "machine.openshift.io/"

	// The hosts' architectures and devices may be unknown at first, and may change.
	unknownResync = 3 * time.Second
	knownResync   = time.Minute
	capacityRetry = time.Second
)

type capacityReconciler struct {
	client.Client
	fleet *fleet.Fleet
	pool  *hosts.Pool
}

// AddCapacity adds the controller that keeps the annotations by which the cluster autoscaler scales a set up from zero.
func AddCapacity(mgr ctrlmanager.Manager, f *fleet.Fleet, pool *hosts.Pool) error {
	changed := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.AnnotationChangedPredicate{})
	return ctrl.NewControllerManagedBy(mgr).Named("machineset-capacity").
		For(&machinev1.MachineSet{}, ctrlbuilder.WithPredicates(changed)).
		WithOptions(controller.Options{MaxConcurrentReconciles: 4, ReconciliationTimeout: time.Minute}).
		Complete(reconcile.AsReconciler(mgr.GetClient(), capacityReconciler{mgr.GetClient(), f, pool}))
}

func (r capacityReconciler) Reconcile(ctx context.Context, set *machinev1.MachineSet) (reconcile.Result, error) {
	value := set.Spec.Template.Spec.ProviderSpec.Value
	decoded := v1beta1.DecodeSpec(value, nil)
	if v1beta1.IsForeign(value) || len(decoded.Errors) > 0 || set.DeletionTimestamp != nil {
		return reconcile.Result{}, nil
	}
	spec, base := decoded.Config, set.DeepCopy()
	annotate := func(key, value string) { metav1.SetMetaDataAnnotation(&set.ObjectMeta, key, value) }
	annotate(openshiftPrefix+"vCPU", fmt.Sprint(spec.DomainVcpu))
	annotate(openshiftPrefix+"memoryMb", fmt.Sprint(spec.DomainMemory))
	var matching []v1beta1.LibvirtHost
	if spec.HostSelector != nil && r.fleet.Hosts != nil {
		var err error
		matching, err = fleet.Matching(ctx, r.fleet.Hosts, set.Namespace, spec.HostSelector)
		if err != nil {
			return reconcile.Result{}, err
		}
	}
	annotate(openshiftPrefix+"GPU", fmt.Sprint(placement.GPUs(spec, matching)))
	annotate(autoscaler.Prefix+"cpu", fmt.Sprint(spec.DomainVcpu))
	annotate(autoscaler.Prefix+"memory", fmt.Sprint(spec.DomainMemory, "Mi"))
	annotate(autoscaler.Prefix+"gpu-count", fmt.Sprint(placement.GPUs(spec, matching)))
	autoscaler.Publish(&set.ObjectMeta, optionalValues(set, spec, matching))

	result := reconcile.Result{RequeueAfter: unknownResync}
	if arch := r.architecture(ctx, spec, matching); arch != "" {
		others := set.Annotations[autoscaler.LabelsKey]
		annotate(autoscaler.LabelsKey, autoscaler.WithLabel(others, corev1.LabelArchStable, v1beta1.KubernetesArch(arch)))
		result.RequeueAfter = knownResync
	}
	if maps.Equal(base.Annotations, set.Annotations) {
		return result, nil
	}
	// The lists hold users' entries too, which a patch made from a stale cache would drop.
	if err := r.Patch(ctx, set, kube.LockedPatch(base)); apierrors.IsConflict(err) {
		return reconcile.Result{RequeueAfter: capacityRetry}, nil
	} else if err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	return result, nil
}

// architecture returns the one that the set's Machines will have, or "" if that is not known.
func (r capacityReconciler) architecture(
	ctx context.Context, spec *v1beta1.LibvirtMachineProviderConfig, matching []v1beta1.LibvirtHost,
) string {
	if uri, err := v1beta1.ParseURI(spec.URI); err == nil && spec.Architecture == "" {
		session, err := r.pool.Host(hypervisor.Endpoint{URI: uri.String()}).Session()
		if err != nil {
			return ""
		}
		facts, _ := session.Cache.Host(ctx)
		return facts.Arch
	}
	return placement.Architecture(spec, matching)
}
