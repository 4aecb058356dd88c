package bootstraptoken

import (
	"crypto/sha256"
	"fmt"
	"testing"

	certutil "k8s.io/client-go/util/cert"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestK3sHashesTheFileOrTheRootOfAChain(t *testing.T) {
	// This is a certificate, followed by the self-signed one that issued it.
	chain, _, err := certutil.GenerateSelfSignedCertKey("server", nil, nil)
	check.NoError(t, err)
	certs, err := certutil.ParseCertsPEM(chain)
	check.NoError(t, err)
	check.Equal(t, k3sHash(chain, certs), fmt.Sprintf("%x", sha256.Sum256(certs[1].Raw)))
	root, err := certutil.EncodeCertificates(certs[1])
	check.NoError(t, err)
	check.Equal(t, k3sHash(root, certs[1:]), fmt.Sprintf("%x", sha256.Sum256(root)))
}

func TestIsHostAndPort(t *testing.T) {
	for address, want := range map[string]bool{
		"API.example:6443": true, "192.0.2.1:443": true, "[fd00::1]:6443": true,
		"": false, "api.example": false, "https://api.example:6443": false, "a;reboot:1": false, "a:1;reboot": false, "[fe80::1%$(id)]:1": false,
	} {
		check.True(t, IsHostAndPort(address) == want, "%q is not %v", address, want)
	}
}
