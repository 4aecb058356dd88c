package tunnel

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"
	"golang.org/x/sys/unix"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// pinHostKeys accepts only the keys that known_hosts lists for the address.
func pinHostKeys(config *ssh.ClientConfig, address string, endpoint hypervisor.Endpoint) error {
	where := v1beta1.KnownHostsKey + " in Secret " + endpoint.Secret
	verify, err := readKnownHosts(endpoint.Credentials.KnownHosts)
	if err != nil {
		return hypervisor.Refusal("%s must be the output of ssh-keyscan", where)
	}
	// A host has several keys but presents only one, so ask for a type that known_hosts has. Checking a
	// dummy key makes the library list the known ones in its error.
	dummyKey, err := ssh.NewPublicKey(make(ed25519.PublicKey, ed25519.PublicKeySize))
	if err != nil {
		return err
	}
	mismatch, _ := errors.AsType[*knownhosts.KeyError](verify(address, &net.TCPAddr{}, dummyKey))
	lines := strings.Split(endpoint.Credentials.KnownHosts, "\n")
	isAuthority := func(known knownhosts.KnownKey) bool {
		return strings.HasPrefix(strings.TrimSpace(lines[known.Line-1]), "@cert-authority")
	}
	switch {
	case mismatch == nil || len(mismatch.Want) == 0:
		return hypervisor.Refusal("%s has no key for %s: add the output of ssh-keyscan", where, knownhosts.Normalize(address))
	case slices.ContainsFunc(mismatch.Want, isAuthority):
		// A certificate authority may have signed a key of any type.
	default:
		for _, known := range mismatch.Want {
			if known.Key.Type() == ssh.KeyAlgoRSA {
				config.HostKeyAlgorithms = append(config.HostKeyAlgorithms, ssh.KeyAlgoRSASHA512, ssh.KeyAlgoRSASHA256)
			} else {
				config.HostKeyAlgorithms = append(config.HostKeyAlgorithms, known.Key.Type())
			}
		}
	}
	config.HostKeyCallback = func(name string, remote net.Addr, key ssh.PublicKey) error {
		if verify(name, remote, key) != nil {
			return hypervisor.Refusal("the host key %s is not the one in %s: correct that if the host was reinstalled",
				ssh.FingerprintSHA256(key), where)
		}
		return nil
	}
	return nil
}

// readKnownHosts passes the text as an in-memory file, because the library only reads files.
func readKnownHosts(text string) (ssh.HostKeyCallback, error) {
	fd, err := unix.MemfdCreate("known_hosts", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(fd), "known_hosts")
	defer file.Close()
	if _, err := file.WriteString(text); err != nil {
		return nil, err
	}
	return knownhosts.New(fmt.Sprint("/proc/self/fd/", fd))
}
