package rig

import (
	"cmp"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// SSHKey is a key pair in the formats of its files.
type SSHKey struct {
	Private, Public string
	Signer          ssh.Signer
}

// must is for calls that only fail when the system has no randomness.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// NewSSHKey makes a key.
func NewSSHKey() SSHKey {
	key := ed25519.NewKeyFromSeed([]byte(rand.Text() + rand.Text())[:ed25519.SeedSize])
	signer := must(ssh.NewSignerFromKey(key))
	return SSHKey{
		Private: string(pem.EncodeToMemory(must(ssh.MarshalPrivateKey(key, "")))),
		Public:  strings.TrimSpace(string(ssh.MarshalAuthorizedKey(signer.PublicKey()))),
		Signer:  signer,
	}
}

// Certificate is a certificate and its key, in PEM.
type Certificate struct {
	Cert, Key string
	parsed    *x509.Certificate
	key       crypto.Signer
}

// NewCA makes a certificate authority.
func NewCA() *Certificate {
	return issue(&x509.Certificate{IsCA: true, KeyUsage: x509.KeyUsageCertSign}, nil)
}

// ParseCA reads a certificate authority that someone else has made.
func ParseCA(cert, key []byte) (*Certificate, error) {
	pair, err := tls.X509KeyPair(cert, key)
	if err != nil {
		return nil, err
	}
	return &Certificate{Cert: string(cert), Key: string(key), parsed: pair.Leaf, key: pair.PrivateKey.(crypto.Signer)}, nil
}

// Issue makes a certificate for a client, or for a server on loopback and at more addresses.
func (ca *Certificate) Issue(more ...net.IP) *Certificate {
	return issue(&x509.Certificate{
		KeyUsage:    x509.KeyUsageDigitalSignature | x509.KeyUsageKeyEncipherment,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
		IPAddresses: append(more, net.IPv4(127, 0, 0, 1)),
	}, ca)
}

// IssueForNames makes a certificate for a server with these host names.
func (ca *Certificate) IssueForNames(names ...string) *Certificate {
	return issue(&x509.Certificate{
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth}, DNSNames: names,
	}, ca)
}

func issue(template *x509.Certificate, ca *Certificate) *Certificate {
	template.Subject.CommonName, template.BasicConstraintsValid = rand.Text(), true
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(24*time.Hour)
	c := &Certificate{parsed: template, key: must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))}
	ca = cmp.Or(ca, c)
	der := must(x509.CreateCertificate(rand.Reader, template, ca.parsed, c.key.Public(), ca.key))
	c.parsed = must(x509.ParseCertificate(der))
	c.Cert = string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
	c.Key = string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(c.key))}))
	return c
}

// Save writes tls.crt and tls.key into a new directory.
func (ca *Certificate) Save(dir string) error {
	return cmp.Or(os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, "tls.crt"), []byte(ca.Cert), 0o600),
		os.WriteFile(filepath.Join(dir, "tls.key"), []byte(ca.Key), 0o600))
}
