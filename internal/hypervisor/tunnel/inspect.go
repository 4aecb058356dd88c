package tunnel

import (
	"context"
	"errors"
	"io"
	"net"
	"net/url"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// maxOSReleaseBytes is far more than any distribution's file has.
const maxOSReleaseBytes = 16 << 10

// HostKey is the key that an SSH server has presented. Nothing has verified it.
type HostKey struct {
	Type, Fingerprint string
	// KnownHosts is the key as a line of that file.
	KnownHosts string
}

// ScanHostKey does what ssh-keyscan does, for one key. It does not log in.
func ScanHostKey(ctx context.Context, u *url.URL) (found HostKey, _ error) {
	errScanned := errors.New("the key has been read")
	config := &ssh.ClientConfig{HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
		found = HostKey{key.Type(), ssh.FingerprintSHA256(key), knownhosts.Line([]string{sshAddress(u)}, key) + "\n"}
		return errScanned
	}, HostKeyAlgorithms: []string{
		// This is OpenSSH's order, so people see the fingerprint that ssh has shown them.
		ssh.KeyAlgoED25519, ssh.KeyAlgoECDSA256, ssh.KeyAlgoECDSA384, ssh.KeyAlgoECDSA521,
		ssh.KeyAlgoRSASHA512, ssh.KeyAlgoRSASHA256,
	}}
	_, err := dial(ctx, u, "22", func(conn net.Conn) (io.ReadWriteCloser, error) {
		_, _, _, err := ssh.NewClientConn(conn, sshAddress(u), config)
		return nil, err
	})
	if errors.Is(err, errScanned) {
		return found, nil
	}
	return HostKey{}, err
}

// OSRelease logs in to a host over SSH, and returns its /etc/os-release. That is empty if the account cannot run
// commands.
func OSRelease(ctx context.Context, u *url.URL, endpoint hypervisor.Endpoint) (text string, _ error) {
	stream, err := logIn(ctx, u, endpoint, func(remote *ssh.Client) (io.ReadWriteCloser, error) {
		text = outputOf(remote, "cat /etc/os-release")
		return nil, nil
	})
	if err != nil {
		return "", err
	}
	_ = stream.Close()
	return text, nil
}

func outputOf(remote *ssh.Client, command string) string {
	session, err := remote.NewSession()
	if err != nil {
		return ""
	}
	out, err := session.StdoutPipe()
	if err != nil || session.Start(command) != nil {
		return ""
	}
	text, _ := io.ReadAll(io.LimitReader(out, maxOSReleaseBytes))
	return string(text)
}
