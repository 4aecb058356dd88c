package bootstraptoken

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/x509"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/tools/clientcmd"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// cluster is how a guest finds the API server, and recognises it.
type cluster struct{ apiServer, kubeadmHash, k3sHash string }

// discover does not use the manager's own connection, whose address only works inside the cluster.
// kubeadm publishes the address and the CA in cluster-info. Elsewhere, as with k3s, the address is one
// of the Service kubernetes, and the CA is the one that pods get.
func (i *Issuer) discover(ctx context.Context) (c cluster, _ error) {
	server, ca, err := ClusterInfo(ctx, i.Client)
	c.apiServer = cmp.Or(i.APIServer, server)
	if err == nil && len(ca) == 0 {
		var text string
		text, err = publicValue(ctx, i.Client, "kube-root-ca.crt", "ca.crt")
		ca = []byte(text)
	}
	if err == nil && c.apiServer == "" {
		c.apiServer, err = i.endpoint(ctx)
	}
	if err != nil {
		return c, err
	}
	if !IsHostAndPort(c.apiServer) {
		return c, problem.Of(problem.UserDataInvalid, "the cluster does not publish an address of its API server").
			Fix("run the manager with --bootstrap-api-server")
	}
	certs, err := certutil.ParseCertsPEM(ca)
	if err != nil {
		return c, problem.Of(problem.UserDataInvalid, "the cluster does not publish its CA certificate").
			Fix("check the ConfigMaps cluster-info and kube-root-ca.crt in the namespace kube-public")
	}
	c.kubeadmHash = fmt.Sprintf("sha256:%x", sha256.Sum256(certs[0].RawSubjectPublicKeyInfo))
	c.k3sHash = k3sHash(ca, certs)
	return c, nil
}

// k3sHash covers the whole file if k3s made the CA itself, and only the root of a custom chain.
func k3sHash(file []byte, certs []*x509.Certificate) string {
	root := slices.IndexFunc(certs, func(c *x509.Certificate) bool { return bytes.Equal(c.RawIssuer, c.RawSubject) })
	if len(certs) > 1 && root >= 0 {
		file = certs[root].Raw
	}
	return fmt.Sprintf("%x", sha256.Sum256(file))
}

// publicValue returns "" if the ConfigMap does not exist.
func publicValue(ctx context.Context, from client.Reader, name, key string) (string, error) {
	configMap := &corev1.ConfigMap{}
	err := from.Get(ctx, client.ObjectKey{Namespace: metav1.NamespacePublic, Name: name}, configMap)
	return configMap.Data[key], client.IgnoreNotFound(err)
}

// ClusterInfo returns the API server's host and port, and its CA, as kubeadm publishes them. Elsewhere both are empty.
func ClusterInfo(ctx context.Context, from client.Reader) (server string, ca []byte, _ error) {
	text, err := publicValue(ctx, from, "cluster-info", "kubeconfig")
	if err != nil {
		return "", nil, err
	}
	config, err := clientcmd.Load([]byte(text))
	if err != nil {
		return "", nil, fmt.Errorf("read the ConfigMap kube-public/cluster-info: %w", err)
	}
	// kubeadm itself accepts only one.
	for _, only := range config.Clusters {
		if u, err := url.Parse(only.Server); err == nil && u.Host != "" {
			server = net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), "443"))
		}
		ca = only.CertificateAuthorityData
	}
	return server, ca, nil
}

// endpoint returns "" if no API server is ready.
func (i *Issuer) endpoint(ctx context.Context) (string, error) {
	slice := &discoveryv1.EndpointSlice{}
	err := i.Client.Get(ctx, client.ObjectKey{Namespace: metav1.NamespaceDefault, Name: "kubernetes"}, slice)
	for _, endpoint := range slice.Endpoints {
		if ptr.Deref(endpoint.Conditions.Ready, true) && len(endpoint.Addresses) > 0 && len(slice.Ports) > 0 {
			return net.JoinHostPort(endpoint.Addresses[0], fmt.Sprint(ptr.Deref(slice.Ports[0].Port, 443))), nil
		}
	}
	return "", client.IgnoreNotFound(err)
}

// IsHostAndPort is strict, because the address goes into shell scripts and YAML unquoted.
func IsHostAndPort(address string) bool {
	if ip, err := netip.ParseAddrPort(address); err == nil {
		return ip.Addr().Zone() == ""
	}
	host, port, err := net.SplitHostPort(address)
	_, portErr := strconv.ParseUint(port, 10, 16)
	return err == nil && portErr == nil && len(validation.IsDNS1123Subdomain(strings.ToLower(host))) == 0
}
