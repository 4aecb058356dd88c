package node

import (
	"testing"

	"github.com/google/uuid"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestOnlyOurOwnOutOfServiceTaintIsRemoved(t *testing.T) {
	m := Machine{ProviderID: v1beta1.ProviderID(uuid.NewString()), NodeName: "a", OutOfService: true}
	n := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "a"}, Spec: corev1.NodeSpec{ProviderID: m.ProviderID}}
	check.Equal(t, []bool{m.SyncTaint(n), m.SyncTaint(n)}, []bool{true, false})
	check.Equal(t, n.Spec.Taints[0].ToString(), "node.kubernetes.io/out-of-service=libvirt:NoExecute")
	m.OutOfService = false
	check.Equal(t, []bool{m.SyncTaint(n), m.SyncTaint(n)}, []bool{true, false})
	check.Equal(t, n.Spec.Taints, nil)

	n.Spec.Taints = []corev1.Taint{{
		Key: corev1.TaintNodeOutOfService, Value: "nodeshutdown", Effect: corev1.TaintEffectNoExecute,
	}}
	for _, m.OutOfService = range []bool{true, false} {
		check.True(t, !m.SyncTaint(n), "a user's taint was changed")
	}
}

func TestAnotherVMsNodeIsNotTainted(t *testing.T) {
	m := Machine{ProviderID: v1beta1.ProviderID(uuid.NewString()), NodeName: "a", OutOfService: true}
	n := &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: "a"}, Spec: corev1.NodeSpec{ProviderID: v1beta1.ProviderID(uuid.NewString())},
	}
	check.True(t, !m.SyncTaint(n), "it has the taints %v", n.Spec.Taints)
}
