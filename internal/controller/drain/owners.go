package drain

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

const (
	deploymentKind   = "MachineDeployment"
	controlPlaneKind = "KubeadmControlPlane"
)

// owners are what a Cluster API Machine belongs to. Each is nil if there is none.
type owners struct {
	cluster        *clusterv1.Cluster
	infrastructure *v1alpha1.LibvirtCluster
	// set is its MachineSet, and group its MachineDeployment or control plane.
	set, group *unstructured.Unstructured
}

func title(obj *unstructured.Unstructured) string { return obj.GetKind() + " " + obj.GetName() }

func (p clusterPlan) ownersOf(ctx context.Context, m member) (o owners, err error) {
	o.cluster, err = kube.Find[clusterv1.Cluster](ctx, p.Cache, m.Namespace, m.Spec.ClusterName)
	if o.cluster == nil {
		return o, err
	}
	o.infrastructure, err = kube.Find[v1alpha1.LibvirtCluster](ctx, p.Cache,
		m.Namespace, clusterapi.LibvirtClusterName(o.cluster))
	if err != nil {
		return o, err
	}
	o.group, err = p.controllerOf(ctx, m)
	if o.group == nil || o.group.GetKind() != "MachineSet" {
		return o, err
	}
	o.set = o.group
	o.group, err = p.controllerOf(ctx, o.set)
	return o, err
}

// controllerOf returns the MachineSet, MachineDeployment or control plane that controls an object, or nil.
// It asks the API server once for each.
func (p clusterPlan) controllerOf(ctx context.Context, obj metav1.Object) (*unstructured.Unstructured, error) {
	ref := metav1.GetControllerOfNoCopy(obj)
	if ref == nil {
		return nil, nil
	}
	known, asked := p.controllers[ref.UID]
	if asked {
		return known, nil
	}
	kind := schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind)
	switch {
	case kind.Group == clusterv1.GroupVersion.Group && (kind.Kind == "MachineSet" || kind.Kind == deploymentKind):
		kind.Version = clusterv1.GroupVersion.Version
	case kind.Group != controlPlaneGroup:
		return nil, nil
	}
	owner := &unstructured.Unstructured{}
	owner.SetGroupVersionKind(kind)
	err := p.Server.Get(ctx, client.ObjectKey{Namespace: obj.GetNamespace(), Name: ref.Name}, owner)
	if client.IgnoreNotFound(err) != nil {
		return nil, fmt.Errorf("read %s %s: %w", ref.Kind, ref.Name, err)
	}
	if err != nil {
		owner = nil
	}
	p.controllers[ref.UID] = owner
	return owner, nil
}

// whatIsPaused names the first of a Machine's objects that is paused in any way, or returns "".
func (o owners) whatIsPaused(m member) string {
	switch {
	case clusterapi.IsPaused(o.cluster, o.cluster) || isPaused(o.cluster, o.cluster.Status.Conditions):
		return "Cluster " + o.cluster.Name
	case o.infrastructure != nil && isPaused(o.infrastructure, o.infrastructure.Status.Conditions):
		return "LibvirtCluster " + o.infrastructure.Name
	}
	for _, owner := range []*unstructured.Unstructured{o.group, o.set} {
		if owner != nil && isOwnerPaused(owner) {
			return title(owner)
		}
	}
	switch {
	case isPaused(m, m.Status.Conditions):
		return "Machine " + m.Name
	case isPaused(m.vm, m.vm.Status.Conditions):
		return "LibvirtMachine " + m.vm.Name
	default:
		return ""
	}
}

func isPaused(obj metav1.Object, conditions []metav1.Condition) bool {
	return clusterapi.IsPaused(nil, obj) || clusterapi.HasMoved(obj) ||
		meta.IsStatusConditionTrue(conditions, clusterv1.PausedCondition)
}

func isOwnerPaused(owner *unstructured.Unstructured) bool {
	paused, _, _ := unstructured.NestedBool(owner.Object, "spec", "paused")
	conditions, _, _ := unstructured.NestedSlice(owner.Object, "status", "conditions")
	return paused || isPaused(owner, nil) || slices.ContainsFunc(conditions, func(c any) bool {
		fields, _ := c.(map[string]any)
		return fields["type"] == clusterv1.PausedCondition && fields["status"] == string(metav1.ConditionTrue)
	})
}

// replicasOf returns how many Machines a MachineSet, a MachineDeployment or a control plane asks for.
func replicasOf(owner *unstructured.Unstructured) int {
	replicas, found, _ := unstructured.NestedInt64(owner.Object, "spec", "replicas")
	if !found {
		return 1
	}
	return int(replicas)
}
