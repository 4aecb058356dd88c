package scene

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// AllowJoining gives the manager the roles of config/joining, and publishes cluster-info as kubeadm does.
func (s *Scene) AllowJoining() {
	s.T.Helper()
	check.NoError(s.T, s.Cluster.AllowJoining(s.Ctx))
}

// Tokens returns the bootstrap tokens of the namespace's Machines, by the Machine's name.
func (s *Scene) Tokens() map[string]corev1.Secret {
	s.T.Helper()
	secrets, tokens := &corev1.SecretList{}, map[string]corev1.Secret{}
	check.NoError(s.T, s.Cluster.Client.List(s.Ctx, secrets, client.MatchingFields{"type": string(corev1.SecretTypeBootstrapToken)}))
	for _, secret := range secrets.Items {
		if name, ours := strings.CutPrefix(string(secret.Data["description"]), "Joins Machine "+s.Namespace+"/"); ours {
			check.True(s.T, tokens[name].Name == "", "Machine %s has two tokens", name)
			tokens[name] = secret
		}
	}
	return tokens
}
