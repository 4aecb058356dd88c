package tunnel_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"testing"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/tunnel"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// certificate is self-signed, and so its own CA.
type certificate struct{ cert, key string }

func newCertificate(t *testing.T, ip string, validFor time.Duration) certificate {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	check.NoError(t, err)
	template := &x509.Certificate{
		NotBefore:   time.Now().Add(-48 * time.Hour),
		NotAfter:    time.Now().Add(validFor),
		IPAddresses: []net.IP{net.ParseIP(ip)},
	}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	check.NoError(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	check.NoError(t, err)
	return certificate{
		string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert})),
		string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	}
}

// tlsHost starts a server, and returns an endpoint that it accepts. libvirtd's verdict on a good client is the byte 1.
func tlsHost(t *testing.T, server certificate, verdict string) hypervisor.Endpoint {
	t.Helper()
	pair, err := tls.X509KeyPair([]byte(server.cert), []byte(server.key))
	check.NoError(t, err)
	client := newCertificate(t, "127.0.0.1", time.Hour)
	config := &tls.Config{
		Certificates: []tls.Certificate{pair}, ClientAuth: tls.RequireAndVerifyClientCert, ClientCAs: x509.NewCertPool(),
	}
	config.ClientCAs.AppendCertsFromPEM([]byte(client.cert))
	address := listen(t, func(conn net.Conn) { greetAndEcho(tls.Server(conn, config), verdict+"tls") })
	return hypervisor.Endpoint{
		URI:         "qemu+tls://" + address + "/system",
		Secret:      "ns/tls",
		Credentials: hypervisor.Credentials{CA: server.cert, Cert: client.cert, Key: client.key},
	}
}

func TestTLSKeepsTheVerdictFromLibvirt(t *testing.T) {
	endpoint := tlsHost(t, newCertificate(t, "127.0.0.1", time.Hour), "\x01")
	expectEcho(t, open(t, endpoint), "tls")
	endpoint.Insecure, endpoint.Credentials.CA = true, ""
	expectEcho(t, open(t, endpoint), "tls")
}

func TestTLSErrorsSayWhatToFix(t *testing.T) {
	server, other := newCertificate(t, "127.0.0.1", time.Hour), newCertificate(t, "127.0.0.1", time.Hour)
	changed := func(change func(*hypervisor.Credentials)) hypervisor.Endpoint {
		endpoint := tlsHost(t, server, "\x01")
		change(&endpoint.Credentials)
		return endpoint
	}
	for name, c := range map[string]struct {
		endpoint hypervisor.Endpoint
		want     string
	}{
		"another key":     {changed(func(c *hypervisor.Credentials) { c.Key = other.key }), "must be a certificate and its key"},
		"no CA":           {changed(func(c *hypervisor.Credentials) { c.CA = "" }), "must hold the CA"},
		"another CA":      {changed(func(c *hypervisor.Credentials) { c.CA = other.cert }), "unknown authority"},
		"another client":  {changed(func(c *hypervisor.Credentials) { c.Cert, c.Key = other.cert, other.key }), "refused our certificate"},
		"a bad verdict":   {tlsHost(t, server, "\x00"), "refused our certificate"},
		"another name":    {tlsHost(t, newCertificate(t, "127.0.0.2", time.Hour), "\x01"), "is valid for 127.0.0.2"},
		"an expired host": {tlsHost(t, newCertificate(t, "127.0.0.1", -time.Hour), "\x01"), "has expired"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := tunnel.Open(t.Context(), c.endpoint)
			check.ErrorSays(t, err, c.want, "Secret ns/tls")
			// A time in the message would rewrite the status at every attempt.
			check.Lacks(t, err.Error(), "current time")
		})
	}
}
