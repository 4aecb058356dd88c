package workload

import (
	"fmt"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAKubeconfigMayNameNoFileAndNoProgram(t *testing.T) {
	kubeconfig := func(cluster, user string) []byte {
		return fmt.Appendf(nil,
			`{kind: Config, apiVersion: v1, current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}],
 clusters: [{name: c, cluster: {server: "https://api.example", %s}}], users: [{name: u, user: {%s}}]}`, cluster, user)
	}
	config, err := configOf(kubeconfig("", "token: hunter2"))
	check.NoError(t, err)
	check.Equal(t, config.BearerToken, "hunter2")
	for _, user := range []string{
		"tokenFile: token", "client-key: key", "client-certificate: cert", "exec: {command: login}", "auth-provider: {name: oidc}",
	} {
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
