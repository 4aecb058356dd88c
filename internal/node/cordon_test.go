package node

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestUncordonLeavesANodeAsItWas(t *testing.T) {
	for _, unschedulable := range []bool{false, true} {
		for _, key := range []string{"note", noScaleDownAnnotation} {
			before := &corev1.Node{Spec: corev1.NodeSpec{Unschedulable: unschedulable}}
			before.Annotations = map[string]string{key: "true"}
			n := before.DeepCopy()
			Cordon(n)
			Cordon(n)
			check.True(t, n.Spec.Unschedulable && n.Annotations[noScaleDownAnnotation] == "true", "the Node is %+v", n)
			Uncordon(n)
			Uncordon(n)
			check.Equal(t, n, before)
		}
	}
}

func TestANodeHasBootedOnceItsBootIDChanges(t *testing.T) {
	n := &corev1.Node{}
	n.Status.NodeInfo.BootID = "first"
	Cordon(n)
	check.Equal(t, HasBootedSinceCordon(n), false)
	n.Status.NodeInfo.BootID = "second"
	Cordon(n)
	check.Equal(t, HasBootedSinceCordon(n), true)
}
