package tunnel_test

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/pem"
	"errors"
	"net"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/tunnel"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func newSSHKey(t *testing.T) (_ ssh.Signer, inPEM string) {
	t.Helper()
	_, key, err := ed25519.GenerateKey(nil)
	check.NoError(t, err)
	signer, err := ssh.NewSignerFromKey(key)
	check.NoError(t, err)
	block, err := ssh.MarshalPrivateKey(key, "")
	check.NoError(t, err)
	return signer, string(pem.EncodeToMemory(block))
}

// sshHost starts a server that pretends to have these sockets, and returns an endpoint that it accepts.
// It opens no socket and runs no command: it only greets with the name of the one that was asked for.
func sshHost(t *testing.T, path string, sockets ...string) (_ hypervisor.Endpoint, address string) {
	t.Helper()
	user, userPEM := newSSHKey(t)
	config := &ssh.ServerConfig{PublicKeyCallback: func(c ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		if c.User() != "virt" || !bytes.Equal(key.Marshal(), user.PublicKey().Marshal()) {
			return nil, errors.New("not authorized")
		}
		return &ssh.Permissions{}, nil
	}}
	// The client prefers ECDSA, so it must ask for the kind of key that known_hosts has.
	unlisted, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	check.NoError(t, err)
	unlistedSigner, err := ssh.NewSignerFromKey(unlisted)
	check.NoError(t, err)
	listed, _ := newSSHKey(t)
	config.AddHostKey(unlistedSigner)
	config.AddHostKey(listed)
	address = listen(t, func(conn net.Conn) {
		_, channels, requests, err := ssh.NewServerConn(conn, config)
		if err != nil {
			return
		}
		go ssh.DiscardRequests(requests)
		for offer := range channels {
			go serveChannel(offer, sockets)
		}
	})
	return hypervisor.Endpoint{URI: "qemu+ssh://virt@" + address + path, Secret: "ns/key", Credentials: hypervisor.Credentials{
		SSHKey: userPEM, KnownHosts: knownhosts.Line([]string{address}, listed.PublicKey()),
	}}, address
}

func serveChannel(offer ssh.NewChannel, sockets []string) {
	var target struct {
		Name string
		Rest []byte `ssh:"rest"`
	}
	session := offer.ChannelType() == "session"
	if !session && (ssh.Unmarshal(offer.ExtraData(), &target) != nil || !slices.Contains(sockets, target.Name)) {
		_ = offer.Reject(ssh.ConnectionFailed, "no such socket")
		return
	}
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	defer channel.Close()
	if session {
		if r := <-requests; r != nil {
			_ = r.Reply(r.Type == "exec" && ssh.Unmarshal(r.Payload, &target) == nil, nil)
		}
	}
	greetAndEcho(channel, target.Name)
}

func TestSSHFindsTheDaemon(t *testing.T) {
	const monolithic, modular = "/var/run/libvirt/libvirt-sock", "/var/run/libvirt/virtqemud-sock"
	for _, c := range []struct {
		path, want string
		sockets    []string
	}{
		{"/system", monolithic, []string{modular, monolithic}},
		{"/system", modular, []string{modular}},
		{"/system", "virt-ssh-helper qemu:///system", nil},
		{"/session", "virt-ssh-helper qemu:///session", []string{monolithic}},
		{"/system?socket=/custom", "/custom", []string{monolithic, "/custom"}},
	} {
		t.Run(c.want, func(t *testing.T) {
			endpoint, _ := sshHost(t, c.path, c.sockets...)
			expectEcho(t, open(t, endpoint), c.want)
		})
	}
}

func TestSSHErrorsSayWhatToFix(t *testing.T) {
	good, address := sshHost(t, "/system")
	other, otherPEM := newSSHKey(t)
	for want, change := range map[string]func(*hypervisor.Endpoint){
		"must be an SSH private key":        func(e *hypervisor.Endpoint) { e.Credentials.SSHKey = "hunter2" },
		"must be the output of ssh-keyscan": func(e *hypervisor.Endpoint) { e.Credentials.KnownHosts = "hunter2" },
		"has no key for":                    func(e *hypervisor.Endpoint) { e.Credentials.KnownHosts = "" },
		"authorized_keys of virt":           func(e *hypervisor.Endpoint) { e.Credentials.SSHKey = otherPEM },
		"authorized_keys of root":           func(e *hypervisor.Endpoint) { e.URI = strings.Replace(e.URI, "virt@", "", 1) },
		"open /missing over SSH":            func(e *hypervisor.Endpoint) { e.URI += "?socket=/missing" },
		"is not the one in known_hosts in Secret ns/key": func(e *hypervisor.Endpoint) {
			e.Credentials.KnownHosts = knownhosts.Line([]string{address}, other.PublicKey())
		},
	} {
		t.Run(want, func(t *testing.T) {
			endpoint := good
			change(&endpoint)
			_, err := tunnel.Open(t.Context(), endpoint)
			check.ErrorSays(t, err, want)
			check.Lacks(t, err.Error(), "hunter2")
		})
	}
}

func TestInsecureSSHNeedsNoKnownHosts(t *testing.T) {
	endpoint, _ := sshHost(t, "/system?socket=/custom", "/custom")
	endpoint.Insecure, endpoint.Credentials.KnownHosts = true, ""
	expectEcho(t, open(t, endpoint), "/custom")
}
