// Package tunnel carries libvirt's protocol to a remote host in Go.
//
// libvirt's own transports cannot give up on a host that drops packets. Here
// every dial has a deadline, and libvirt only sees a local socket.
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

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

const dialTimeout = 4 * time.Second

// Open returns the URI for libvirt to connect to. The caller passes the outcome
// of that to release, which returns it with any better explanation.
func Open(ctx context.Context, endpoint hypervisor.Endpoint) (uri string, release func(error) error, err error) {
	u, err := url.Parse(endpoint.URI)
	if err != nil {
		return "", nil, errors.New("the URI is malformed")
	}
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()

	var remote io.ReadWriteCloser
	switch transport(u) {
	case "tcp":
		remote, err = dialTCP(ctx, u, "16509")
	default:
		return direct(u), func(err error) error { return err }, nil
	}
	if err != nil {
		return "", nil, err
	}
	return relay(remote, u.Path)
}

func transport(u *url.URL) string {
	if _, name, ok := strings.Cut(u.Scheme, "+"); ok {
		return name
	}
	if u.Host != "" {
		return "tls"
	}
	return "unix"
}

// direct leaves the transport to libvirt, but keeps ssh from prompting.
func direct(u *url.URL) string {
	if transport(u) == "ssh" && !u.Query().Has("no_tty") {
		u.RawQuery = strings.TrimPrefix(u.RawQuery+"&no_tty=1", "&")
	}
	return u.String()
}

func dialTCP(ctx context.Context, u *url.URL, defaultPort string) (net.Conn, error) {
	address := net.JoinHostPort(cmp.Or(u.Hostname(), "localhost"), cmp.Or(u.Port(), defaultPort))
	return (&net.Dialer{}).DialContext(ctx, "tcp", address)
}
