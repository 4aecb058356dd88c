package drain

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/capi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/message"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// deleteValue tells our delete-machine annotation from a user's.
const deleteValue = "libvirt-drain"

var (
	deploymentKind   = clusterv1.GroupVersion.WithKind("MachineDeployment")
	controlPlaneKind = schema.GroupVersionKind{Group: "controlplane.cluster.x-k8s.io", Version: "v1beta2", Kind: "KubeadmControlPlane"}
)

// replace has Cluster API replace a Machine, in one of two ways:
//   - if its MachineDeployment may run short, the Machine is deleted;
//   - otherwise a rollout is started, which is Cluster API's only way to create the new Machine first.
func (p hostPlan) replace(ctx context.Context, m *clusterv1.Machine) (Step, error) {
	if owner := metav1.GetControllerOfNoCopy(m); owner != nil && owner.Kind == controlPlaneKind.Kind {
		return p.rollOut(ctx, m, controlPlaneKind, owner.Name)
	}
	deployment, err := capi.Find[clusterv1.MachineDeployment](ctx, p.Server, m.Namespace, m.Labels[clusterv1.MachineDeploymentNameLabel])
	switch {
	case deployment == nil:
		return left("", "it has no MachineDeployment or KubeadmControlPlane: replace it yourself"), err
	case ptr.Deref(deployment.Spec.Paused, false):
		return left("", "MachineDeployment "+deployment.Name+" is paused"), nil
	case maxUnavailable(deployment) == 0:
		return p.rollOut(ctx, m, deploymentKind, deployment.Name)
	}
	step := Step{Action: "deleted, as far as maxUnavailable allows, and replaced by MachineDeployment " + deployment.Name}
	step.Waits, err = whyNotSpare(ctx, p.Cache, m, deployment)
	step.run = func(ctx context.Context, c client.Client) error {
		// This asks the API server itself, since the cache may lack the last deletion.
		if why, err := whyNotSpare(ctx, c, m, deployment); why != "" || err != nil {
			return err
		}
		return remove(ctx, c, m)
	}
	return step, err
}

func maxUnavailable(deployment *clusterv1.MachineDeployment) int {
	strategy := deployment.Spec.Rollout.Strategy
	if strategy.Type == clusterv1.OnDeleteMachineDeploymentStrategyType {
		return 1
	}
	// If it is missing or invalid, 0 is the default and the safest.
	n, _ := intstr.GetScaledValueFromIntOrPercent(strategy.RollingUpdate.MaxUnavailable, int(ptr.Deref(deployment.Spec.Replicas, 1)), false)
	return n
}

// siblingsOf returns the other Machines of a Machine's MachineDeployment or control plane.
func siblingsOf(ctx context.Context, from client.Reader, m *clusterv1.Machine) ([]clusterv1.Machine, error) {
	label, list := clusterv1.MachineDeploymentNameLabel, &clusterv1.MachineList{}
	if m.Labels[label] == "" {
		label = clusterv1.MachineControlPlaneNameLabel
	}
	err := from.List(ctx, list, client.InNamespace(m.Namespace), client.MatchingLabels{label: m.Labels[label]})
	return slices.DeleteFunc(list.Items, func(other clusterv1.Machine) bool { return other.UID == m.UID }), err
}

func isAvailable(m clusterv1.Machine) bool {
	return m.DeletionTimestamp == nil && meta.IsStatusConditionTrue(m.Status.Conditions, clusterv1.MachineAvailableCondition)
}

// waitsFor names the Machines that are not available, or returns "".
func waitsFor(machines []clusterv1.Machine) string {
	var names []string
	for _, m := range machines {
		if !isAvailable(m) {
			names = append(names, m.Name)
		}
	}
	if slices.Sort(names); len(names) == 0 {
		return ""
	}
	return "it waits for Machines that are not available (" + message.List(names, ", ") + ")"
}

// whyNotSpare returns why a MachineDeployment cannot do without a Machine now, or "".
func whyNotSpare(ctx context.Context, from client.Reader, m *clusterv1.Machine, deployment *clusterv1.MachineDeployment) (string, error) {
	siblings, err := siblingsOf(ctx, from, m)
	available := slices.DeleteFunc(slices.Clone(siblings), func(m clusterv1.Machine) bool { return !isAvailable(m) })
	switch {
	case !isAvailable(*m):
		return "", err
	// Cluster API's own rollout spends the same budget.
	case deployment.Spec.Rollout.Strategy.Type != clusterv1.OnDeleteMachineDeploymentStrategyType && slices.ContainsFunc(siblings, func(m clusterv1.Machine) bool { return isOutdated(&m) }):
		return "it waits for a rollout of Cluster API's to end", err
	case len(available) < int(ptr.Deref(deployment.Spec.Replicas, 1))-maxUnavailable(deployment):
		return cmp.Or(waitsFor(siblings), "it waits for a new Machine"), err
	default:
		return "", err
	}
}

func isOutdated(m *clusterv1.Machine) bool {
	return meta.IsStatusConditionFalse(m.Status.Conditions, clusterv1.MachineUpToDateCondition)
}

// readRolloutTime returns a MachineDeployment or a control plane, and its spec.rollout.after or zero.
func readRolloutTime(ctx context.Context, from client.Reader, kind schema.GroupVersionKind, key client.ObjectKey) (*unstructured.Unstructured, time.Time, error) {
	owner := &unstructured.Unstructured{}
	owner.SetGroupVersionKind(kind)
	err := from.Get(ctx, key, owner)
	text, _, _ := unstructured.NestedString(owner.Object, "spec", "rollout", "after")
	after, _ := time.Parse(time.RFC3339, text)
	return owner, after, err
}

// rollOut sets spec.rollout.after, unless a rollout is going to replace the Machine anyway, and has the Machine go first.
func (p hostPlan) rollOut(ctx context.Context, m *clusterv1.Machine, kind schema.GroupVersionKind, name string) (Step, error) {
	key, title := client.ObjectKey{Namespace: m.Namespace, Name: name}, kind.Kind+" "+name
	isCovered := func(after time.Time) bool { return isOutdated(m) || m.CreationTimestamp.Time.Before(after) }
	_, after, err := readRolloutTime(ctx, p.Server, kind, key)
	if !isCovered(after) && m.Annotations[clusterv1.DeleteMachineAnnotation] == deleteValue {
		// Setting it again would fight with whatever manages the object, and each round would create a Machine.
		return left("", "the rollout of "+title+" was undone: set its spec.rollout.after where it is managed"), err
	}
	siblings, listErr := siblingsOf(ctx, p.Cache, m)
	step := Step{Action: "replaced by a rollout of all the Machines of " + title, Waits: waitsFor(siblings)}
	if after.After(time.Now()) && !isOutdated(m) {
		step.Waits = "its spec.rollout.after is " + after.Format(time.RFC3339)
	}
	step.run = func(ctx context.Context, c client.Client) error {
		// The step for another of its Machines may have set it since.
		owner, after, err := readRolloutTime(ctx, c, kind, key)
		now := time.Now().UTC().Truncate(time.Second)
		if err != nil || (!isCovered(after) && !isCovered(now)) {
			return err
		}
		if !isCovered(after) {
			base := owner.DeepCopy()
			err = unstructured.SetNestedField(owner.Object, now.Format(time.RFC3339), "spec", "rollout", "after")
			if err = cmp.Or(err, c.Patch(ctx, owner, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}))); err != nil {
				return err
			}
		}
		return edit(ctx, c, m, func(m *clusterv1.Machine) {
			if !metav1.HasAnnotation(m.ObjectMeta, clusterv1.DeleteMachineAnnotation) {
				metav1.SetMetaDataAnnotation(&m.ObjectMeta, clusterv1.DeleteMachineAnnotation, deleteValue)
			}
		})
	}
	return step, cmp.Or(err, listErr)
}

// withdraw takes our annotation off the Cluster API Machines of a host that is no longer being drained.
func (p hostPlan) withdraw(ctx context.Context, c client.Client) error {
	machines := &v1alpha1.LibvirtMachineList{}
	errs := []error{p.list(ctx, machines)}
	for i := range machines.Items {
		m := &machines.Items[i]
		if hostOf(m) != p.host.Name {
			continue
		}
		owner, err := capi.Find[clusterv1.Machine](ctx, p.Cache, m.Namespace, capi.OwnerName(m, "Machine"))
		if owner != nil && owner.Annotations[clusterv1.DeleteMachineAnnotation] == deleteValue {
			err = edit(ctx, c, owner, func(m *clusterv1.Machine) { delete(m.Annotations, clusterv1.DeleteMachineAnnotation) })
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}
