package node

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const (
	domain = "00112233-4455-6677-8899-aabbccddeeff"
	other  = "10112233-4455-6677-8899-aabbccddeeff"
)

func newNode(name, providerID, systemUUID string) *corev1.Node {
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: corev1.NodeSpec{ProviderID: providerID},
		Status: corev1.NodeStatus{NodeInfo: corev1.NodeSystemInfo{SystemUUID: systemUUID}},
	}
}

func TestWhichNodeAMachineOwns(t *testing.T) {
	for name, c := range map[string]struct {
		linkedTo string
		node     *corev1.Node
		want     bool
	}{
		"its providerID":            {"", newNode("x", v1beta1.ProviderID(domain), ""), true},
		"its systemUUID":            {"", newNode("x", "", domain), true},
		"in capitals":               {"", newNode("x", "", "00112233-4455-6677-8899-AABBCCDDEEFF"), true},
		"with swapped bytes":        {"", newNode("x", "", "33221100-5544-7766-8899-aabbccddeeff"), true},
		"with k3s's providerID":     {"", newNode("x", "k3s://x", domain), true},
		"linked, and with its name": {"a", newNode("a", "", "a machine-id"), true},
		"only its name":             {"", newNode("a", "", ""), false},
		"only linked":               {"x", newNode("x", "", other), false},
		"another VM's providerID":   {"a", newNode("a", v1beta1.ProviderID(other), domain), false},
		"a second Node":             {"a", newNode("x", "", domain), false},
	} {
		m := Machine{ProviderID: v1beta1.ProviderID(domain), Names: []string{"a"}, NodeName: c.linkedTo}
		check.True(t, m.Owns(c.node) == c.want, "%s: want %v", name, c.want)
	}
}

func TestInitializeKeepsOthersValuesAndUpdatesOurs(t *testing.T) {
	m := Machine{ProviderID: v1beta1.ProviderID(domain), Zone: "a", Region: "lab", InstanceType: "2cpu", Host: "one"}
	node := newNode("x", "k3s://x", domain)
	node.Labels = map[string]string{corev1.LabelInstanceTypeStable: "k3s"}
	node.Spec.Taints = []corev1.Taint{{Key: uninitializedTaint}, {Key: "gpu"}}
	check.True(t, m.Initialize(node) && !m.Initialize(node), "it must change the Node once")
	check.Equal(t, node.Spec, corev1.NodeSpec{ProviderID: "k3s://x", Taints: []corev1.Taint{{Key: "gpu"}}})
	check.Equal(t, node.Labels, map[string]string{
		corev1.LabelTopologyZone: "a", corev1.LabelTopologyRegion: "lab", corev1.LabelInstanceTypeStable: "k3s", v1beta1.HostLabel: "one",
	})

	node.Labels[corev1.LabelTopologyRegion] = "theirs"
	m.Zone, m.Region, m.Host = "b", "elsewhere", ""
	check.True(t, m.Initialize(node) && !m.Initialize(node), "it must change the Node once")
	check.Equal(t, node.Labels, map[string]string{corev1.LabelTopologyZone: "b", corev1.LabelTopologyRegion: "theirs", corev1.LabelInstanceTypeStable: "k3s"})
}
