package tunnel_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"syscall"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/tunnel"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// listen serves on loopback until the test ends, and returns the address.
func listen(t *testing.T, handle func(net.Conn)) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				handle(conn)
			}()
		}
	}()
	return listener.Addr().String()
}

// greetAndEcho stands in for libvirtd. The greeting tells the test where it has arrived.
func greetAndEcho(stream io.ReadWriter, greeting string) {
	_, _ = io.WriteString(stream, greeting)
	_, _ = io.Copy(stream, stream)
}

func open(t *testing.T, endpoint hypervisor.Endpoint) tunnel.Tunnel {
	t.Helper()
	opened, err := tunnel.Open(t.Context(), endpoint)
	check.NoError(t, err)
	t.Cleanup(func() {
		_ = opened.Opened(nil)
		opened.Cut()
	})
	return opened
}

// dialAsLibvirt pads the name of the abstract socket, as libvirt does.
func dialAsLibvirt(t *testing.T, opened tunnel.Tunnel) (net.Conn, error) {
	t.Helper()
	u, err := url.Parse(opened.URI)
	check.NoError(t, err)
	name := u.Query().Get("socket")
	check.True(t, u.Scheme == "qemu+unix" && strings.HasPrefix(name, "@"), "%s is no abstract socket", opened.URI)
	return net.Dial("unix", name+strings.Repeat("\x00", len(syscall.RawSockaddrUnix{}.Path)-len(name)))
}

// expectEcho checks that bytes pass both ways, and returns the open connection.
func expectEcho(t *testing.T, opened tunnel.Tunnel, greeting string) net.Conn {
	t.Helper()
	conn, err := dialAsLibvirt(t, opened)
	check.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	// The padding makes a wrong greeting fail the comparison, and not block the read.
	sent := "ping" + strings.Repeat(".", 64)
	_, err = io.WriteString(conn, sent+sent)
	check.NoError(t, err)
	got := make([]byte, len(greeting+sent))
	_, err = io.ReadFull(conn, got)
	check.NoError(t, err)
	check.Equal(t, string(got), greeting+sent)
	return conn
}

func TestWhatIsLeftToLibvirtIsNotDialled(t *testing.T) {
	for uri, want := range map[string]string{
		"qemu+unix:///system?socket=/none":         "qemu+unix:///system?socket=/none",
		"qemu+tls://127.0.0.1:1/system":            "qemu+tls://127.0.0.1:1/system",
		"qemu+ssh://127.0.0.1:1/system":            "qemu+ssh://127.0.0.1:1/system?no_tty=1",
		"qemu+ssh://127.0.0.1:1/system?keyfile=/k": "qemu+ssh://127.0.0.1:1/system?keyfile=/k&no_tty=1",
		"qemu+ssh://127.0.0.1:1/system?no_tty=0":   "qemu+ssh://127.0.0.1:1/system?no_tty=0",
	} {
		check.Equal(t, open(t, hypervisor.Endpoint{URI: uri}).URI, want)
	}
}

func TestAMalformedURIIsNotQuoted(t *testing.T) {
	_, err := tunnel.Open(t.Context(), hypervisor.Endpoint{URI: "qemu+ssh://me:hunter2@127.0.0.1:x/system"})
	check.ErrorSays(t, err, "malformed")
	check.Lacks(t, err.Error(), "hunter2")
}

func TestATunnelServesOneConnectionUntilItIsCut(t *testing.T) {
	opened := open(t, hypervisor.Endpoint{URI: "qemu+tcp://" + listen(t, func(c net.Conn) { greetAndEcho(c, "tcp") }) + "/session"})
	check.Contains(t, opened.URI, ":///session?")
	conn := expectEcho(t, opened, "tcp")
	check.NoError(t, opened.Opened(nil))
	_, err := dialAsLibvirt(t, opened)
	check.ErrorIs(t, err, syscall.ECONNREFUSED)

	opened.Cut()
	_, err = io.Copy(io.Discard, conn)
	check.True(t, err == nil || errors.Is(err, syscall.ECONNRESET), "the connection ended with %v", err)
}

func TestAFailureOfLibvirtClosesTheConnectionToTheHost(t *testing.T) {
	ended := make(chan error, 1)
	opened := open(t, hypervisor.Endpoint{URI: "qemu+tcp://" + listen(t, func(c net.Conn) {
		_, err := c.Read(make([]byte, 1))
		ended <- err
	}) + "/system"})
	failure := errors.New("authentication failed")
	check.ErrorIs(t, opened.Opened(failure), failure)
	check.ErrorIs(t, <-ended, io.EOF)
}

func TestAHandshakeThatHangsEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	address := listen(t, func(c net.Conn) {
		// The client's first byte shows that the handshake has begun.
		_, _ = c.Read(make([]byte, 1))
		cancel()
		_, _ = io.Copy(io.Discard, c)
	})
	_, key := newSSHKey(t)
	_, err := tunnel.Open(ctx, hypervisor.Endpoint{
		URI: "qemu+ssh://" + address + "/system", Secret: "ns/key", Insecure: true, Credentials: hypervisor.Credentials{SSHKey: key},
	})
	check.ErrorSays(t, err, "did not finish the handshake")
}
