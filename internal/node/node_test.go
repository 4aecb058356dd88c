package node

import (
	"slices"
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
	ours, theirs := v1beta1.ProviderID(domain), v1beta1.ProviderID(other)
	const machineID = "0123456789abcdef0123456789abcdef"
	for name, c := range map[string]struct {
		node *corev1.Node
		want bool
	}{
		"its providerID":                       {newNode("x", ours, ""), true},
		"its providerID, and a machine-id":     {newNode("x", ours, machineID), true},
		"its systemUUID":                       {newNode("x", "", domain), true},
		"in capitals":                          {newNode("x", "", "00112233-4455-6677-8899-AABBCCDDEEFF"), true},
		"with swapped bytes":                   {newNode("x", "", "33221100-5544-7766-8899-aabbccddeeff"), true},
		"with swapped bytes, and a providerID": {newNode("x", ours, "33221100-5544-7766-8899-aabbccddeeff"), true},
		"with k3s's providerID":                {newNode("x", "k3s://x", domain), true},
		"only linked":                          {newNode("linked", "", ""), false},
		"linked, with a machine-id":            {newNode("linked", "", machineID), false},
		"linked, with another systemUUID":      {newNode("linked", "", other), false},
		"another VM's providerID":              {newNode("linked", theirs, domain), false},
		"taken over by another VM's kubelet":   {newNode("linked", ours, other), false},
	} {
		check.True(t, Machine{ProviderID: ours, NodeName: "linked"}.Owns(c.node) == c.want, "%s: want %v", name, c.want)
		check.True(t, !Machine{NodeName: "linked"}.Owns(c.node), "%s: a Machine without a VM owns it", name)
	}
}

func TestWhichOfSeveralNodesIsAMachines(t *testing.T) {
	m := Machine{ProviderID: v1beta1.ProviderID(domain), NodeName: "linked"}
	createdAt := func(seconds int64, node *corev1.Node) corev1.Node {
		node.CreationTimestamp = metav1.Unix(seconds, 0)
		return *node
	}
	best := []corev1.Node{
		createdAt(1, newNode("with-id", m.ProviderID, "")),
		createdAt(2, newNode("linked", "", domain)),
		createdAt(4, newNode("newer", "", domain)),
		createdAt(3, newNode("older", "", domain)),
		createdAt(3, newNode("older-too", "", domain)),
	}
	foreign := createdAt(5, newNode("foreign", "", other))
	for i := range best {
		nodes := append(slices.Clone(best[i:]), foreign)
		check.Equal(t, m.NodeIn(nodes).Name, best[i].Name)
		slices.Reverse(nodes)
		check.Equal(t, m.NodeIn(nodes).Name, best[i].Name)
	}
	check.Equal(t, m.NodeIn([]corev1.Node{foreign}), nil)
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
	check.Equal(t, node.Labels, map[string]string{
		corev1.LabelTopologyZone: "b", corev1.LabelTopologyRegion: "theirs", corev1.LabelInstanceTypeStable: "k3s",
	})
}
