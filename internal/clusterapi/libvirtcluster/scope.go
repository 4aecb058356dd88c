package libvirtcluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// scope is one reconcile of one LibvirtCluster.
type scope struct {
	*reconciler
	object *v1alpha1.LibvirtCluster
	// cluster may be nil during a deletion.
	cluster *clusterv1.Cluster
	// status is what report will write, and events are what it emits once it has.
	status v1alpha1.LibvirtClusterStatus
	events []problem.Event
}

// change patches the object's metadata or spec, if anything changes, with an optimistic lock.
func (s *scope) change(ctx context.Context, change func(*v1alpha1.LibvirtCluster)) error {
	next := s.object.DeepCopy()
	change(next)
	if equality.Semantic.DeepEqual(s.object, next) {
		return nil
	}
	if err := s.Patch(ctx, next, kube.LockedPatch(s.object), client.FieldOwner(fieldOwner)); err != nil {
		return err
	}
	s.object = next
	return nil
}

func (s *scope) provision(ctx context.Context) error {
	if err := s.change(ctx, func(c *v1alpha1.LibvirtCluster) {
		controllerutil.AddFinalizer(c, clusterapi.Finalizer)
	}); err != nil {
		return err
	}
	if known := s.object.Endpoint(); known.Host != "" {
		if err := s.storeEndpoint(ctx, known); err != nil {
			return err
		}
	}
	selector := clusterapi.Narrow(s.object.Spec.HostSelector, nil)
	if _, err := metav1.LabelSelectorAsSelector(selector); err != nil {
		return problem.New(problem.InvalidSpec, "spec.hostSelector: %w", err)
	}
	hosts, err := fleet.Matching(ctx, s, s.object.Namespace, selector)
	if err != nil {
		return err
	}
	if len(hosts) == 0 {
		s.status.FailureDomains = nil
		return problem.Of(problem.NoHostFits, "no LibvirtHost in the namespace matches hostSelector").Fix("add one (see kubectl libvirt init)")
	}
	controlPlane, err := s.readControlPlane(ctx)
	if err != nil {
		return err
	}
	endpointErr := s.ensureEndpoint(ctx, hosts, controlPlane)
	// A hosted control plane may wait for the infrastructure before it supplies the endpoint.
	isHosted := controlPlane.shape == clusterapi.Hosted
	if endpointErr == nil || isHosted {
		err = s.ensureBlock(ctx, controlPlane)
	}
	if only := endpoint.ReservationOf(s.object).Host; only != "" {
		hosts = slices.DeleteFunc(hosts, func(h v1beta1.LibvirtHost) bool { return h.Name != only })
	}
	s.status.FailureDomains = failureDomains(hosts, controlPlane)
	s.reportSpread(hosts, controlPlane)
	// It comes from the spec, since a move drops the status. Asking for a block later does not undo it.
	if (s.object.Endpoint().Host != "" || isHosted) && !clusterapi.LacksBlock(s.object.Spec) {
		s.status.Initialization.Provisioned = true
	}
	return cmp.Or(err, endpointErr)
}

// delete waits for the Machines, since deleting a namespace deletes all of a cluster's objects at once.
func (s *scope) delete(ctx context.Context) error {
	if !controllerutil.ContainsFinalizer(s.object, clusterapi.Finalizer) {
		return nil
	}
	machines, err := clusterapi.MachinesOf(ctx, s, s.object.Namespace, clusterapi.ClusterNameOf(s.object))
	if err != nil {
		return err
	}
	if len(machines) > 0 {
		return problem.New(problem.WaitingForMachines, "its deletion waits for that of the cluster's LibvirtMachines")
	}
	if err := s.retainVolumes(ctx); err != nil {
		return err
	}
	if err := s.releaseEndpoint(ctx); err != nil && s.object.Annotations[v1beta1.ReleaseAnnotation] == "true" {
		s.warn("Released", "Released the LibvirtCluster as its annotation asks, so its control plane address may still be reserved: %v", err)
	} else if err != nil {
		return err
	}
	return client.IgnoreNotFound(s.change(ctx, func(c *v1alpha1.LibvirtCluster) {
		controllerutil.RemoveFinalizer(c, clusterapi.Finalizer)
	}))
}

// retainVolumes keeps a later cluster of the same name from having this one's volumes.
func (s *scope) retainVolumes(ctx context.Context) error {
	name := clusterapi.ClusterNameOf(s.object)
	// A cluster that lives on with another LibvirtCluster keeps them.
	isReplaced := s.cluster != nil && s.cluster.DeletionTimestamp == nil
	if name == "" || isReplaced {
		return nil
	}
	volumes, err := clusterapi.VolumesOf(ctx, s.Server, s.object.Namespace, name)
	if kube.IsUnavailable(err) {
		return nil
	}
	for i := range volumes {
		retained := volumes[i].DeepCopy()
		retained.Spec.Retained = true
		err = errors.Join(err, client.IgnoreNotFound(s.Server.Patch(ctx, retained, client.MergeFrom(&volumes[i]))))
	}
	return err
}

func (s *scope) warn(reason, format string, args ...any) {
	kube.Emit(s.Recorder, s.object, problem.Event{Warning: true, Reason: reason, Message: fmt.Sprintf(format, args...)})
}

// report writes the status. obstacle is nil if the cluster's infrastructure is ready.
func (s *scope) report(ctx context.Context, paused bool, obstacle error) error {
	conditions := clusterapi.Conditions{List: &s.status.Conditions, Generation: s.object.Generation}
	reason := problem.ReasonOf(obstacle)
	conditions.SetPaused(paused)
	isNew := false
	switch {
	case paused:
	case obstacle == nil:
		conditions.Set(clusterv1.ReadyCondition, metav1.ConditionTrue, clusterv1.ReadyReason, "")
	case reason == problem.HostUnreachable:
		isNew = conditions.Set(clusterv1.ReadyCondition, metav1.ConditionUnknown, string(reason), obstacle.Error())
	default:
		isNew = conditions.Set(clusterv1.ReadyCondition, metav1.ConditionFalse, string(reason), obstacle.Error())
	}
	if equality.Semantic.DeepEqual(s.object.Status, s.status) {
		return nil
	}
	next := s.object.DeepCopy()
	next.Status = s.status
	err := s.Status().Patch(ctx, next, client.MergeFromWithOptions(s.object, client.MergeFromWithOptimisticLock{}))
	if err != nil {
		return err
	}
	for _, event := range s.events {
		kube.Emit(s.Recorder, s.object, event)
	}
	if isNew && !reason.IsProgress() {
		s.warn(string(reason), "%v", obstacle)
	}
	return nil
}
