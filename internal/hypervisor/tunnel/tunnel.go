// Package tunnel carries libvirt's protocol to a remote host in Go.
//
// libvirt's own transports cannot give up on a host that drops packets, and
// need keys in files and a user that the system knows. Here every dial has a
// deadline, keys stay in memory, and libvirt only sees a local socket.
package tunnel

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	dialTimeout      = 4 * time.Second
	handshakeTimeout = 20 * time.Second
)

// Tunnel is a transport to a host.
type Tunnel struct {
	// URI is what libvirt connects to.
	URI string
	// Opened must be called with the result of connecting to URI. It returns that error, or a more
	// specific one.
	Opened func(error) error
	// Cut makes every call on the connection fail. It does nothing where libvirt dials by itself.
	Cut func()
}

// Open dials a host, unless that is best left to libvirt.
func Open(ctx context.Context, endpoint hypervisor.Endpoint) (Tunnel, error) {
	u, err := url.Parse(endpoint.URI)
	if err != nil {
		return Tunnel{}, errors.New("the URI is malformed")
	}
	var remote io.ReadWriteCloser
	switch transport := v1beta1.Transport(u); {
	case transport == "tcp":
		remote, err = dial(ctx, u, "16509", func(conn net.Conn) (io.ReadWriteCloser, error) { return conn, nil })
	case HasOwnSSH(endpoint):
		remote, err = dialSSH(ctx, u, endpoint)
	case transport == "tls" && endpoint.Secret != "":
		remote, err = dialTLS(ctx, u, endpoint)
	default:
		return Tunnel{URI: direct(u), Opened: func(err error) error { return err }, Cut: func() {}}, nil
	}
	if err != nil {
		return Tunnel{}, err
	}
	return relay(remote, u.Path)
}

// direct leaves the transport to libvirt, but keeps ssh from prompting.
func direct(u *url.URL) string {
	if u.Scheme == "qemu+ssh" && !u.Query().Has("no_tty") {
		u.RawQuery = strings.TrimPrefix(u.RawQuery+"&no_tty=1", "&")
	}
	return u.String()
}

func hostOf(u *url.URL) string { return cmp.Or(u.Hostname(), "localhost") }

// dial connects, and runs a handshake under a deadline.
func dial(
	ctx context.Context, u *url.URL, defaultPort string, handshake func(net.Conn) (io.ReadWriteCloser, error),
) (io.ReadWriteCloser, error) {
	conn, err := (&net.Dialer{Timeout: dialTimeout}).DialContext(ctx, "tcp",
		net.JoinHostPort(hostOf(u), cmp.Or(u.Port(), defaultPort)))
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	inTime := context.AfterFunc(ctx, func() { _ = conn.Close() })
	stream, err := handshake(conn)
	if !inTime() {
		err = errors.New("the host accepted the connection, and did not finish the handshake")
	}
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	return tunneledStream{stream, stream, conn}, nil
}

// tunneledStream is a stream inside a connection. Closing it closes the connection, which cannot block.
type tunneledStream struct {
	io.Reader
	io.Writer
	io.Closer
}

// HasOwnSSH reports whether we log in to a host ourselves, and so can forward ports there.
func HasOwnSSH(endpoint hypervisor.Endpoint) bool {
	u, err := url.Parse(endpoint.URI)
	return err == nil && v1beta1.Transport(u) == "ssh" && endpoint.Secret != ""
}
