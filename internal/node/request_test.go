package node

import (
	"crypto/ed25519"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"net/netip"
	"net/url"
	"testing"

	certificatesv1 "k8s.io/api/certificates/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestOnlyAKubeletsOwnRequestPasses(t *testing.T) {
	type spec = certificatesv1.CertificateSigningRequestSpec
	identity := Identity{Names: []string{"a", "a.lab.test", "kubernetes.default.svc", "web.shop.svc.cluster.local"}}
	identity.IPs = []netip.Addr{netip.MustParseAddr("192.0.2.7"), netip.MustParseAddr("169.254.0.7")}
	judge := func(change func(*x509.CertificateRequest, *spec)) error {
		request := &x509.CertificateRequest{
			Subject:  pkix.Name{CommonName: "system:node:a", Organization: []string{nodesGroup}},
			DNSNames: []string{"a", "A.lab.test"}, IPAddresses: []net.IP{net.ParseIP("192.0.2.7")},
		}
		csr := &certificatesv1.CertificateSigningRequest{Spec: spec{
			Username: "system:node:a", Groups: []string{nodesGroup},
			Usages: []certificatesv1.KeyUsage{certificatesv1.UsageDigitalSignature, certificatesv1.UsageServerAuth},
		}}
		change(request, &csr.Spec)
		der, err := x509.CreateCertificateRequest(nil, request, ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
		check.NoError(t, err)
		if csr.Spec.Request == nil {
			csr.Spec.Request = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE REQUEST", Bytes: der})
		}
		name, err := requester(csr)
		if err != nil {
			return err
		}
		_, err = identity.check(name, csr)
		return err
	}
	check.NoError(t, judge(func(*x509.CertificateRequest, *spec) {}))
	check.NoError(t, judge(func(_ *x509.CertificateRequest, s *spec) {
		s.Usages = append(s.Usages, certificatesv1.UsageKeyEncipherment)
	}))
	for want, change := range map[string]func(*x509.CertificateRequest, *spec){
		`"alice" is not a Node`:         func(_ *x509.CertificateRequest, s *spec) { s.Username = "alice" },
		`"system:node:a" is not a Node`: func(_ *x509.CertificateRequest, s *spec) { s.Groups = nil },
		`the Node's name "b"`:           func(_ *x509.CertificateRequest, s *spec) { s.Username = "system:node:b" },
		"usages": func(_ *x509.CertificateRequest, s *spec) {
			s.Usages = append(s.Usages, certificatesv1.UsageClientAuth)
		},
		"not a PEM":   func(_ *x509.CertificateRequest, s *spec) { s.Request = []byte("x") },
		"common name": func(r *x509.CertificateRequest, _ *spec) { r.Subject.CommonName = "system:node:b" },
		"organization": func(r *x509.CertificateRequest, _ *spec) {
			r.Subject.Organization = []string{nodesGroup, "system:masters"}
		},
		"URI":                    func(r *x509.CertificateRequest, _ *spec) { r.URIs = []*url.URL{{Scheme: "spiffe", Host: "a"}} },
		"no name and no address": func(r *x509.CertificateRequest, _ *spec) { r.DNSNames, r.IPAddresses = nil, nil },
		`the name "*.lab.test"`:  func(r *x509.CertificateRequest, _ *spec) { r.DNSNames[1] = "*.lab.test" },
		"for the API server":     func(r *x509.CertificateRequest, _ *spec) { r.DNSNames[1] = "kubernetes.default.svc" },
		"or a Service":           func(r *x509.CertificateRequest, _ *spec) { r.DNSNames[1] = "web.shop.svc.cluster.local" },
		"no one computer":        func(r *x509.CertificateRequest, _ *spec) { r.IPAddresses[0] = net.ParseIP("169.254.0.7") },
		"the address 192.0.2.1": func(r *x509.CertificateRequest, _ *spec) {
			r.IPAddresses = append(r.IPAddresses, net.ParseIP("192.0.2.1"))
		},
	} {
		check.ErrorSays(t, judge(change), want)
	}
}
