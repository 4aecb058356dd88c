package plugin

import (
	"testing"

	"github.com/google/uuid"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestExplainTakesNoOtherComputersNodeForTheMachines(t *testing.T) {
	domain := uuid.NewString()
	m := machineWith()
	m.Spec.ProviderID = new(v1beta1.ProviderID(domain))
	m.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: "192.0.2.7"}}
	m.Status.NodeRef = &corev1.ObjectReference{Name: "n"}
	n := corev1.Node{}
	n.Name, n.Status.Addresses = "n", m.Status.Addresses
	n.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	causeWith := func(systemUUID string) string {
		n.Status.NodeInfo.SystemUUID = systemUUID
		info := machineInfo{machine: machineapi.ViewOf(m)}
		info.node, info.lookalike = nodeAmong(m, []corev1.Node{n})
		return withAddress(info).Cause
	}
	check.Equal(t, causeWith(domain), "")
	check.Contains(t, causeWith(uuid.NewString()), "Node n do not show that it runs in this VM")
	m.Status.NodeRef = nil
	check.Contains(t, causeWith(uuid.NewString()), "Node n do not show that it runs in this VM")
}
