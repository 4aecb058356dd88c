package tunnel

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func dialTLS(ctx context.Context, u *url.URL, endpoint hypervisor.Endpoint) (io.ReadWriteCloser, error) {
	credentials := endpoint.Credentials
	pair, err := tls.X509KeyPair([]byte(credentials.Cert), []byte(credentials.Key))
	if err != nil {
		return nil, hypervisor.Refusal("%s and %s in Secret %s must be a certificate and its key, in PEM",
			v1beta1.CertKey, v1beta1.TLSKeyKey, endpoint.Secret)
	}
	config := &tls.Config{
		ServerName: hostOf(u), RootCAs: x509.NewCertPool(), InsecureSkipVerify: endpoint.Insecure,
		GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) { return &pair, nil },
	}
	if !config.RootCAs.AppendCertsFromPEM([]byte(credentials.CA)) && !endpoint.Insecure {
		return nil, hypervisor.Refusal("%s in Secret %s must hold the CA of the host's certificate, in PEM", v1beta1.CAKey, endpoint.Secret)
	}
	return dial(ctx, u, "16514", func(conn net.Conn) (io.ReadWriteCloser, error) {
		secured := tls.Client(conn, config)
		err := secured.Handshake()
		if bad, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
			// Drop the current time from the text. Otherwise every attempt would look like a new error.
			why, _, _ := strings.Cut(bad.Err.Error(), ": current time")
			return nil, hypervisor.Refusal("the host's certificate is not trusted (%s): check %s in Secret %s, and the name in the uri",
				why, v1beta1.CAKey, endpoint.Secret)
		}
		if err != nil {
			return nil, fmt.Errorf("the TLS handshake failed: %w", err)
		}
		// libvirtd sends this byte once it has accepted our certificate.
		verdict := []byte{0}
		if _, err := io.ReadFull(secured, verdict); err != nil || verdict[0] != 1 {
			return nil, hypervisor.Refusal("the host refused our certificate: check %s in Secret %s", v1beta1.CertKey, endpoint.Secret)
		}
		return secured, nil
	})
}
