package rig

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	goruntime "runtime"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sys/unix"
)

// Dial connects from inside the host's network, where its guests are.
func (h *Host) Dial(ctx context.Context, network, address string) (conn net.Conn, err error) {
	err = h.inNetwork(func() error {
		conn, err = (&net.Dialer{Timeout: 2 * time.Second}).DialContext(ctx, network, address)
		return err
	})
	return conn, err
}

// Listen listens inside the host's network.
func (h *Host) Listen(address string) (listener net.Listener, err error) {
	err = h.inNetwork(func() error {
		listener, err = net.Listen("tcp", address)
		return err
	})
	return listener, err
}

// inNetwork moves this thread there and back. A socket stays where it was made.
func (h *Host) inNetwork(run func() error) error {
	goruntime.LockOSThread()
	defer goruntime.UnlockOSThread()
	home, err := os.Open("/proc/thread-self/ns/net")
	if err != nil {
		return err
	}
	defer home.Close()
	there, err := os.Open(fmt.Sprintf("/proc/%d/ns/net", h.init.PID()))
	if err != nil {
		return err
	}
	defer there.Close()
	if err := unix.Setns(int(there.Fd()), unix.CLONE_NEWNET); err != nil {
		return err
	}
	return errors.Join(run(), unix.Setns(int(home.Fd()), unix.CLONE_NEWNET))
}

// Fetch returns a file that a guest serves, such as ignition, user-data or boot-id.
func (h *Host) Fetch(ctx context.Context, ip, file string) (string, error) {
	return h.request(ctx, http.MethodGet, ip, file, "")
}

// RunInGuest runs a shell script in a guest.
func (h *Host) RunInGuest(ctx context.Context, ip, script string) (string, error) {
	out, err := h.request(ctx, http.MethodPost, ip, "cgi-bin/run", script)
	return strings.TrimSpace(out), err
}

func (h *Host) request(ctx context.Context, method, ip, file, body string) (text string, err error) {
	guest := &http.Client{
		Timeout: 20 * time.Second, Transport: &http.Transport{DialContext: h.Dial, DisableKeepAlives: true},
	}
	// A guest has its lease a moment before it answers.
	err = Until(ctx, func() error {
		text, err = Request(ctx, guest, method, "http://"+net.JoinHostPort(ip, "80")+"/"+file, body)
		return err
	})
	return text, err
}

// Request returns the body of an answer, and an error unless it is 200.
func Request(ctx context.Context, via *http.Client, method, address, body string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	response, err := via.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", address, response.Status)
	}
	return string(text), err
}

// RunOverSSH runs a shell script in a Debian guest, and returns all that it printed.
func (h *Host) RunOverSSH(ctx context.Context, user, ip string, key SSHKey, script string) ([]byte, error) {
	conn, err := h.Dial(ctx, "tcp", net.JoinHostPort(ip, "22"))
	if err != nil {
		return nil, err
	}
	return RunInSSHSession(conn, user, key, script)
}

// RunInSSHSession is RunOverSSH on a connection, which it closes.
func RunInSSHSession(conn net.Conn, user string, key SSHKey, script string) ([]byte, error) {
	defer conn.Close()
	secured, channels, requests, err := ssh.NewClientConn(conn, "guest", &ssh.ClientConfig{
		User: user, Auth: []ssh.AuthMethod{ssh.PublicKeys(key.Signer)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	session, err := ssh.NewClient(secured, channels, requests).NewSession()
	if err != nil {
		return nil, err
	}
	return session.CombinedOutput(script)
}
