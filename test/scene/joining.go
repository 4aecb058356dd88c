package scene

import (
	"crypto/ed25519"
	"crypto/x509/pkix"
	"net"
	"strings"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	certutil "k8s.io/client-go/util/cert"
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
	check.NoError(s.T,
		s.Cluster.Client.List(s.Ctx, secrets, client.MatchingFields{"type": string(corev1.SecretTypeBootstrapToken)}))
	for _, secret := range secrets.Items {
		if name, ours := strings.CutPrefix(string(secret.Data["description"]), "Joins Machine "+s.Namespace+"/"); ours {
			check.True(s.T, tokens[name].Name == "", "Machine %s has two tokens", name)
			tokens[name] = secret
		}
	}
	return tokens
}

// RequestCertificate asks for a serving certificate as a Node's kubelet, and returns the request's name.
func (s *Scene) RequestCertificate(node string, namesAndIPs ...string) string {
	s.T.Helper()
	var names []string
	var ips []net.IP
	for _, text := range namesAndIPs {
		if ip := net.ParseIP(text); ip != nil {
			ips = append(ips, ip)
		} else {
			names = append(names, text)
		}
	}
	user, groups := "system:node:"+node, []string{"system:nodes"}
	_, key, err := ed25519.GenerateKey(nil)
	check.NoError(s.T, err)
	request, err := certutil.MakeCSR(key, &pkix.Name{CommonName: user, Organization: groups}, names, ips)
	check.NoError(s.T, err)
	config := rest.CopyConfig(s.Cluster.Config)
	config.Impersonate = rest.ImpersonationConfig{UserName: user, Groups: groups}
	kubelet, err := client.New(config, client.Options{})
	check.NoError(s.T, err)
	csr := &certificatesv1.CertificateSigningRequest{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "csr-"},
		Spec: certificatesv1.CertificateSigningRequestSpec{
			Request: request, SignerName: certificatesv1.KubeletServingSignerName,
			Usages: []certificatesv1.KeyUsage{certificatesv1.UsageDigitalSignature, certificatesv1.UsageServerAuth},
		},
	}
	s.Until(func() error { return kubelet.Create(s.Ctx, csr) })
	return csr.Name
}
