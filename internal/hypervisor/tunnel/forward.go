package tunnel

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Forwarder carries TCP connections from the loopback of one host to the same port on the loopback of another, through
// an SSH connection to each.
type Forwarder struct {
	from, to login
}

// login is an SSH connection.
type login struct {
	client *ssh.Client
	io.Closer
}

func openLogin(ctx context.Context, endpoint hypervisor.Endpoint) (opened login, _ error) {
	u, err := url.Parse(endpoint.URI)
	if err != nil || !HasOwnSSH(endpoint) {
		return login{}, fmt.Errorf("a host is not reached by SSH with a credentialsSecret: %w", hypervisor.ErrRejected)
	}
	opened.Closer, err = logIn(ctx, u, endpoint, func(client *ssh.Client) (io.ReadWriteCloser, error) {
		opened.client = client
		return nil, nil
	})
	return opened, err
}

// NewForwarder logs in to both hosts.
func NewForwarder(ctx context.Context, from, to hypervisor.Endpoint) (*Forwarder, error) {
	source, err := openLogin(ctx, from)
	if err != nil {
		return nil, err
	}
	target, err := openLogin(ctx, to)
	if err != nil {
		return nil, errors.Join(err, source.Close())
	}
	return &Forwarder{from: source, to: target}, nil
}

// Close ends all that is being forwarded.
func (f *Forwarder) Close() {
	// Nothing is left to flush.
	_, _ = f.from.Close(), f.to.Close()
}

// Forward opens a free port, and returns its address.
func (f *Forwarder) Forward() (string, error) {
	giveUp := time.AfterFunc(handshakeTimeout, f.Close)
	defer giveUp.Stop()
	listener, err := f.from.client.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", fmt.Errorf("sshd forwards no port (%s), so allow that with AllowTcpForwarding yes: %w",
			err.Error(), hypervisor.ErrRejected)
	}
	address := listener.Addr().String()
	// With GatewayPorts yes, sshd listens on all addresses whatever it is asked. Another loopback address shows that.
	probe, err := f.from.client.Dial("tcp", strings.Replace(address, "127.0.0.1", "127.0.0.2", 1))
	if err == nil {
		_ = probe.Close()
		return "", fmt.Errorf("sshd would open the port on the LAN, so set GatewayPorts to no or clientspecified: %w",
			hypervisor.ErrRejected)
	}
	go f.serve(listener, address)
	return address, nil
}

func (f *Forwarder) serve(listener net.Listener, address string) {
	for {
		incoming, err := listener.Accept()
		if err != nil {
			return
		}
		go func() {
			outgoing, err := f.to.client.Dial("tcp", address)
			if err != nil {
				klog.ErrorS(err, "Cannot reach the port of a migration on its target: does sshd allow TCP forwarding?")
				_ = incoming.Close()
				return
			}
			splice(incoming, outgoing)
		}()
	}
}
