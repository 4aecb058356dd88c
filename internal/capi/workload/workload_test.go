package workload

import (
	"cmp"
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAKubeconfigMayNameNoFileAndNoProgram(t *testing.T) {
	kubeconfig := func(cluster, user string) []byte {
		return fmt.Appendf(nil, `{kind: Config, apiVersion: v1, current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}],
 clusters: [{name: c, cluster: {server: "https://api.example", %s}}], users: [{name: u, user: {%s}}]}`, cluster, user)
	}
	config, err := configOf(kubeconfig("", "token: hunter2"))
	check.NoError(t, err)
	check.Equal(t, config.BearerToken, "hunter2")
	for _, user := range []string{"tokenFile: token", "client-key: key", "client-certificate: cert", "exec: {command: login}", "auth-provider: {name: oidc}"} {
		_, err := configOf(kubeconfig("", user))
		check.ErrorIs(t, err, errNotInline)
	}
	_, err = configOf(kubeconfig("certificate-authority: ca", ""))
	check.ErrorIs(t, err, errNotInline)
	for _, broken := range []string{"", "token: [hunter2"} {
		_, err = configOf([]byte(broken))
		check.ErrorIs(t, err, errNoKubeconfig)
	}
}

func TestWhichNodeIsAMachines(t *testing.T) {
	const ours, other = "00000001-0000-4000-8000-000000000001", "00000002-0000-4000-8000-000000000002"
	nodeWith := func(name, providerID, systemUUID string, created int64) corev1.Node {
		return corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: name, CreationTimestamp: metav1.Unix(created, 0)},
			Spec:       corev1.NodeSpec{ProviderID: providerID}, Status: corev1.NodeStatus{NodeInfo: corev1.NodeSystemInfo{SystemUUID: systemUUID}},
		}
	}
	machine := node.Machine{ProviderID: v1beta1.ProviderID(ours), Names: []string{"guest"}}
	for _, tc := range []struct {
		nodes []corev1.Node
		want  string
	}{
		{[]corev1.Node{nodeWith("new", "", ours, 2), nodeWith("linked", machine.ProviderID, "", 1)}, "linked"},
		{[]corev1.Node{nodeWith("guest", "", "", 3), nodeWith("new", "", ours, 2), nodeWith("old", "", ours, 1)}, "new"},
		{[]corev1.Node{nodeWith("guest", "", "", 1)}, "guest"},
		{[]corev1.Node{nodeWith("guest", "", other, 1)}, ""},
		{[]corev1.Node{nodeWith("guest", v1beta1.ProviderID(other), ours, 1)}, ""},
	} {
		check.Equal(t, cmp.Or(nodeOf(machine, tc.nodes), &corev1.Node{}).Name, tc.want)
	}
}
