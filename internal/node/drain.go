package node

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// PodsOn returns a Node's pods. server must not cache.
func PodsOn(ctx context.Context, server client.Reader, node string) ([]corev1.Pod, error) {
	pods := &corev1.PodList{}
	err := server.List(ctx, pods, client.MatchingFields{"spec.nodeName": node})
	return pods.Items, err
}

// PodsToEvict returns a Node's pods, apart from those that a drain leaves. server must not cache.
func PodsToEvict(ctx context.Context, server client.Reader, node string) ([]corev1.Pod, error) {
	pods, err := PodsOn(ctx, server, node)
	return slices.DeleteFunc(pods, func(pod corev1.Pod) bool { return !IsEvictedByADrain(&pod) }), err
}

// DrainHold names the pods that hold up a drain, and the PodDisruptionBudgets behind that. It returns "" for none.
func DrainHold(ctx context.Context, server client.Reader, pods []corev1.Pod) string {
	var holds []string
	budgets := map[string]*policyv1.PodDisruptionBudgetList{}
	for i := range pods {
		pod := &pods[i]
		if budgets[pod.Namespace] == nil {
			budgets[pod.Namespace] = &policyv1.PodDisruptionBudgetList{}
			// A reader that may not list them can still name the pods that do not end.
			_ = server.List(ctx, budgets[pod.Namespace], client.InNamespace(pod.Namespace))
		}
		hold := holdOf(pod, budgets[pod.Namespace].Items, time.Now())
		if hold != "" {
			holds = append(holds, hold)
		}
	}
	slices.Sort(holds)
	return problem.JoinFew(holds, "; ")
}

// IsEvictedByADrain is false for the pods of DaemonSets, and for static pods.
func IsEvictedByADrain(pod *corev1.Pod) bool {
	return DaemonSetOf(pod) == "" && !metav1.HasAnnotation(pod.ObjectMeta, corev1.MirrorPodAnnotationKey)
}

// DaemonSetOf returns the name of a pod's DaemonSet, or "".
func DaemonSetOf(pod *corev1.Pod) string {
	owner := metav1.GetControllerOfNoCopy(pod)
	if owner == nil || owner.Kind != "DaemonSet" {
		return ""
	}
	return owner.Name
}

// IsOverdue reports whether a deleted pod has outlived its grace period, whose end is the time of its deletion.
func IsOverdue(pod *corev1.Pod, now time.Time) bool {
	return pod.DeletionTimestamp != nil && now.After(pod.DeletionTimestamp.Time)
}

// holdOf says why a pod does not leave its Node, or returns "". It follows the API server's rules for an eviction.
func holdOf(pod *corev1.Pod, all []policyv1.PodDisruptionBudget, now time.Time) string {
	name := client.ObjectKeyFromObject(pod).String()
	isOverdue := IsOverdue(pod, now)
	unguardedPhases := []corev1.PodPhase{corev1.PodPending, corev1.PodSucceeded, corev1.PodFailed}
	isEvictable := slices.Contains(unguardedPhases, pod.Status.Phase)
	switch budgets := budgetsOf(pod, all); {
	case isOverdue && len(pod.Finalizers) > 0:
		return fmt.Sprintf("pod %s waits for its finalizer %s", name, pod.Finalizers[0])
	case isOverdue:
		return fmt.Sprintf("pod %s has outlived its grace period, so its kubelet may be down", name)
	case pod.DeletionTimestamp != nil, isEvictable, len(budgets) == 0:
		return ""
	case len(budgets) > 1:
		return fmt.Sprintf("pod %s cannot be evicted, since it has two PodDisruptionBudgets (%s, %s)", name, budgets[0].Name, budgets[1].Name)
	case allowsEviction(budgets[0], pod):
		return ""
	default:
		return fmt.Sprintf("PodDisruptionBudget %s/%s does not allow the eviction of pod %s", pod.Namespace, budgets[0].Name, name)
	}
}

func budgetsOf(pod *corev1.Pod, all []policyv1.PodDisruptionBudget) []policyv1.PodDisruptionBudget {
	return slices.DeleteFunc(slices.Clone(all), func(budget policyv1.PodDisruptionBudget) bool {
		selector, err := metav1.LabelSelectorAsSelector(budget.Spec.Selector)
		return err != nil || !selector.Matches(labels.Set(pod.Labels))
	})
}

func allowsEviction(budget policyv1.PodDisruptionBudget, pod *corev1.Pod) bool {
	status := budget.Status
	isReady := slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
	alwaysAllows := ptr.Deref(budget.Spec.UnhealthyPodEvictionPolicy, "") == policyv1.AlwaysAllow
	isMet := status.DesiredHealthy > 0 && status.CurrentHealthy >= status.DesiredHealthy
	if !isReady && (alwaysAllows || isMet) {
		return true
	}
	return status.ObservedGeneration >= budget.Generation && status.DisruptionsAllowed > 0
}
