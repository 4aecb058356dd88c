package node

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestWhatHoldsAPodOnItsNode(t *testing.T) {
	type budgets = []policyv1.PodDisruptionBudget
	now := time.Now()
	deleteIn := func(pod *corev1.Pod, d time.Duration) { pod.DeletionTimestamp = new(metav1.NewTime(now.Add(d))) }
	for name, tc := range map[string]struct {
		change func(*corev1.Pod, budgets)
		want   string
	}{
		"a spent budget":    {func(*corev1.Pod, budgets) {}, "PodDisruptionBudget ns/one does not allow the eviction of pod ns/db"},
		"a budget to spare": {func(_ *corev1.Pod, b budgets) { b[0].Status.DisruptionsAllowed = 1 }, ""},
		"another pod's":     {func(p *corev1.Pod, _ budgets) { p.Labels = nil }, ""},
		"two budgets":       {func(_ *corev1.Pod, b budgets) { b[1].Spec.Selector = b[0].Spec.Selector }, "(one, two)"},
		"a pending pod":     {func(p *corev1.Pod, _ budgets) { p.Status.Phase = corev1.PodPending }, ""},
		"an unready pod that may always go": {func(p *corev1.Pod, b budgets) {
			p.Status.Conditions, b[0].Spec.UnhealthyPodEvictionPolicy = nil, new(policyv1.AlwaysAllow)
		}, ""},
		"a pod that is ending":    {func(p *corev1.Pod, _ budgets) { deleteIn(p, time.Second) }, ""},
		"a pod that does not end": {func(p *corev1.Pod, _ budgets) { deleteIn(p, -time.Second) }, "its kubelet may be down"},
		"a finalizer": {func(p *corev1.Pod, _ budgets) {
			deleteIn(p, -time.Second)
			p.Finalizers = []string{"example.com/backup"}
		}, "its finalizer example.com/backup"},
	} {
		t.Run(name, func(t *testing.T) {
			pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "db", Labels: map[string]string{"app": "db"}}}
			pod.Status.Phase = corev1.PodRunning
			pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
			all := budgets{{ObjectMeta: metav1.ObjectMeta{Name: "one"}}, {ObjectMeta: metav1.ObjectMeta{Name: "two"}}}
			all[0].Spec.Selector = &metav1.LabelSelector{MatchLabels: pod.Labels}
			tc.change(pod, all)
			hold := holdOf(pod, all, now)
			check.Contains(t, hold, tc.want)
			check.Equal(t, hold == "", tc.want == "")
		})
	}
}
